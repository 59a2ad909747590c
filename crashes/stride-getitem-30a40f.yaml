format: 3
title: getitem of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta aten.index.Tensor/stride/tensor
replay: python -m fuzz replay crashes/stride-getitem-30a40f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1, 1, 2], values: [0.0, -1.0, -2.0, -3.0]}
    base: {dtype: int64, shape: [2, 2], values: [-2, 1, 0, -1]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = x[a, :, :, :]
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 4, 4, 4, 1]
  compiled: [4, 2, 2, 2, 1]
first_wrong_stage: inductor
blame: meta_index_Tensor, in the meta function of aten.index.Tensor (_meta_registrations.py:4174)
cured_by: [meta aten.index.Tensor]
related:
  - error-getitem-c21e14.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.index]
    harm: stride
    needs: [strided]
    may_need: [integer, particular values, varied values]
    entry: meta_index_Tensor
    lines: {meta_index_Tensor: [2, 5, 6, 7, 8, 9, 24, 27, 28, 29, 30, 33, 35, 37, 38, 45, 46, 47, 48,
        49, 50, 51, 52, 53, 55, 58, 63, 83, 84, 85, 86, 87, 88, 89, 93, 95, 107, 109, 111, 118, 119, 122,
        127], meta_index_Tensor/_restride_src: [4, 5, 7, 8, 10]}
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.index]
    harm: stride
    needs: [strided]
    may_need: [integer, particular values, varied values]
    entry: meta_index_Tensor
    lines: {meta_index_Tensor: [2, 5, 6, 7, 8, 9, 10, 12, 27, 30, 31, 32, 33, 36, 38, 40, 41, 48, 49,
        50, 51, 52, 53, 54, 55, 56, 58, 61, 66, 86, 87, 88, 89, 90, 91, 92, 96, 98, 110, 112, 114, 121,
        122, 125, 130], meta_index_Tensor/_restride_src: [4, 5, 7, 8, 10]}
triggers:
  - {ops: [getitem], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const int64_t* in_ptr0,
                         const float* in_ptr1,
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
                  #pragma GCC ivdep
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(1L))
                  {
                      {
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(x0 + 2L*x1)];
                              auto tmp1 = 2L;
                              auto tmp2 = c10::convert<int64_t>(tmp1);
                              auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                              auto tmp4 = tmp0 < 0;
                              auto tmp5 = tmp4 ? tmp3 : tmp0;
                              auto tmp6 = tmp5;
                              auto tmp7 = c10::convert<int64_t>(tmp6);
                              TORCH_CHECK((0 <= tmp7) & (tmp7 < 2L), "index out of bounds: 0 <= tmp7 < 2L");
                              auto tmp9 = in_ptr1[static_cast<int64_t>(x2 + 2L*tmp5)];
                              out_ptr0[static_cast<int64_t>(x2 + 2L*x1 + 4L*x0)] = tmp9;
                          }
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/lowering/stride/getitem:tensor
  - inductor/meta/aten.index/stride/particular sizes,size 1
other_programs:
  - title: getitem returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [1, 31, 1], values: [-5.0, 10.0, 13.0, -9.0, -4.0, 15.0, -3.0, -7.0,
            12.0, 5.0, 2.0, 11.0, 14.0, -2.0, 8.0, 7.0, 9.0, -10.0, -11.0, 3.0, 4.0, -6.0, -8.0, -12.0,
            0.0, 6.0, -13.0, 1.0, -14.0, -1.0, 16.0]}
        a: {dtype: int64, shape: [2], values: [0, -1]}
      setup:
        - view = transpose(base, 0, 2)
        - x = transpose(view, -2, -1)
      body:
        - y = x[:, a, :]
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [62, 31, 1]
      compiled: [1, 1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: inductor
    blame: meta_index_Tensor, in the meta function of aten.index.Tensor (_meta_registrations.py:4173)
    cured_by: [meta aten.index.Tensor]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.index]
        harm: stride
        needs: [particular sizes, size 1]
        may_need: [integer, particular values, varied values]
        entry: meta_index_Tensor
        lines: {meta_index_Tensor: [123, 124, 125, 126]}
      - release: 2.13.0+cpu
        stage: meta
        parts: [aten.index]
        harm: stride
        needs: [particular sizes, size 1]
        may_need: [integer, particular values, varied values]
        entry: meta_index_Tensor
        lines: {meta_index_Tensor: [126, 127, 128, 129]}
    triggers:
      - {ops: [getitem], traits: [integer]}
    generated: |-
      extern "C"  void  kernel(const int64_t* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(31L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                  {
                      {
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(x1)];
                              auto tmp9 = in_ptr1[static_cast<int64_t>(x0)];
                              auto tmp1 = 1L;
                              auto tmp2 = c10::convert<int64_t>(tmp1);
                              auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                              auto tmp4 = tmp0 < 0;
                              auto tmp5 = tmp4 ? tmp3 : tmp0;
                              auto tmp6 = tmp5;
                              auto tmp7 = c10::convert<int64_t>(tmp6);
                              TORCH_CHECK((0 <= tmp7) & (tmp7 < 1L), "index out of bounds: 0 <= tmp7 < 1L");
                              out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = tmp9;
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/meta/aten.index/stride/particular sizes,size 1']
