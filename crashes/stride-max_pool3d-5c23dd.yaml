format: 3
title: max_pool3d with padding of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/lowering/stride/max_pool
replay: python -m fuzz replay crashes/stride-max_pool3d-5c23dd.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
        -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
  setup:
    - x = permute(base, [3, 0, 1, 2])
  body:
    - y = max_pool3d(x, [4, 2, 1], padding=[2, 1, 0])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 8, 4, 2]
  compiled: [4, 4, 2, 1]
first_wrong_stage: inductor
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    harm: stride
    needs: [op max_pool3d, particular arguments, strided]
    may_need: [ceil_mode=False, dilation=, input_size=, integer, kernel_size=, op _low_memory_max_pool_offsets_to_indices,
      op _low_memory_max_pool_with_offsets, op max_pool3d_with_indices, padding=, particular values, size
        1, stride=, 'stride=[]', varied values]
  - release: 2.13.0+cpu
    stage: layouts
    harm: stride
    needs: [op max_pool3d, particular arguments, strided]
    may_need: [ceil_mode=False, dilation=, input_size=, integer, kernel_size=, op _low_memory_max_pool_offsets_to_indices,
      op _low_memory_max_pool_with_offsets, op max_pool3d_with_indices, padding=, particular values, size
        1, stride=, 'stride=[]', varied values]
triggers:
  - {ops: [max_pool3d], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp79[16*16];
                              for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                              {
                                  auto tmp0 = static_cast<int64_t>(-2);
                                  auto tmp1 = static_cast<int64_t>(0);
                                  auto tmp2 = tmp0 >= tmp1;
                                  auto tmp3 = static_cast<int64_t>(2);
                                  auto tmp4 = tmp0 < tmp3;
                                  auto tmp5 = tmp2 & tmp4;
                                  auto tmp6 = (-1L) + 2L*x0;
                                  auto tmp7 = c10::convert<int64_t>(tmp6);
                                  auto tmp8 = tmp7 >= tmp1;
                                  auto tmp9 = tmp7 < tmp3;
                                  auto tmp10 = tmp8 & tmp9;
                                  auto tmp11 = x1 + x1_inner;
                                  auto tmp12 = c10::convert<int64_t>(tmp11);
                                  auto tmp13 = tmp12 >= tmp1;
                                  auto tmp14 = tmp12 < tmp3;
                                  auto tmp15 = tmp13 & tmp14;
                                  auto tmp16 = tmp5 & tmp10;
                                  auto tmp17 = tmp16 & tmp15;
                                  auto tmp18 = [&]
                                  {
                                      auto tmp19 = at::vec::VecMask<float,1>::from(tmp17).template loadu<float,1>(in_ptr0 + static_cast<int64_t>((-20L) + x2 + 2L*x1 + 2L*x1_inner + 8L*x0));
  ...
also_named:
  - inductor/meta/aten.max_pool3d_with_indices/stride/particular arguments,strided
other_programs:
  - title: max_pool3d with stride of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [6, 5, 2, 2], values: {recipe: small-integers, seed: 0}}
      setup:
        - x = permute(base, [3, 0, 1, 2])
      body:
        - y = max_pool3d(x, [4, 4, 2], stride=[2, 3, 1])
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2, 2, 2]
      compiled: [2, 1, 1, 1]
    first_wrong_stage: inductor
    blame: meta_max_pool3d_with_indices, in the meta function of aten.max_pool3d_with_indices.default
      (_meta_registrations.py:5903)
    cured_by: [meta aten.max_pool3d_with_indices.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.max_pool3d_with_indices]
        harm: stride
        needs: [particular arguments, strided]
        may_need: [kernel_size=, particular values, stride=, varied values]
        entry: meta_max_pool3d_with_indices
        lines: {div_rtn: [3], meta_max_pool3d_with_indices: [10, 11, 12, 14, 15, 16, 18, 19, 20, 22, 23,
            24, 26, 27, 28, 30, 31, 32, 34, 35, 36, 38, 39, 40, 42, 43, 44, 47, 48, 49, 50, 51, 53, 54,
            55, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
            82, 83, 85, 86, 90, 91, 93, 97], pooling_output_shape_pad_lr: [9, 10, 11, 12, 13, 14, 15,
            16, 17, 19, 21, 24]}
    triggers:
      - {ops: [max_pool3d], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                  {
                      {
                          float tmp_acc0 = -std::numeric_limits<float>::infinity();
                          for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(1L))
                          {
                              for(int64_t x3=static_cast<int64_t>(0L); x3<static_cast<int64_t>(8L); x3+=static_cast<int64_t>(1L))
                              {
                                  {
                                      {
                                          auto tmp0 = in_ptr0[static_cast<int64_t>(x0 + 2L*x3 + 20L*x2 + 40L*x1)];
                                          tmp_acc0 = max_propagate_nan(tmp_acc0, tmp0);
                                      }
                                  }
                              }
                          }
                          out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = tmp_acc0;
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/meta/aten.max_pool3d_with_indices/stride/particular arguments,strided']
