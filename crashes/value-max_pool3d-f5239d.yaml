format: 3
title: max_pool3d with return_indices of a transposed tensor returns the wrong index
kind: value
severity: bug
signature: inductor/lowering aten.max_pool2d_with_indices.default/value/strided
replay: python -m fuzz replay crashes/value-max_pool3d-f5239d.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 2, 2, 1], values: [1.33258855342865, 1.412081003189087, -1.4529080390930176,
        -0.17758390307426453]}
  setup:
    - x = permute(base, [0, 2, 1, 3])
  body:
    - y1, y2 = max_pool3d(x, [2, 2, 1], return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 0, 0]
  eager: 2
  compiled: 1
  float64: 2
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _low_memory_max_pool_with_offsets, in the code for prims._low_memory_max_pool_with_offsets.default (_inductor/lowering.py:5569)
cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
related:
  - value-max_pool1d-f215ff.yaml
  - error-max_pool1d-ce61cc.yaml
  - value-max_pool3d-fb9428.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    parts: [prims._low_memory_max_pool_with_offsets]
    harm: result
    needs: [size 1, strided]
    may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, particular arguments, stride=]
    entry: _low_memory_max_pool_with_offsets
    lines: {CppVecKernel._adjust_argreduce_index: [1], CppVecKernel.reduction: [209], CppVecKernel.reduction_acc_type_vec: [
        6, 7, 12, 13], CppVecKernel.reduction_init_vec: [9, 10, 11, 12, 19, 20, 21, 24], KernelGroup.codegen_group: [
        46], _low_memory_max_pool_with_offsets: [9, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 32], _max_pool_with_offsets: [67, 70], reduction_acc_type: [5, 7], reduction_init: [
        7, 9, 10, 11, 13, 14, 15, 18, 19, 20, 23, 24, 26, 27]}
triggers:
  - {ops: [max_pool3d], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(int64_t* in_out_ptr0,
                         const float* in_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      auto out_ptr0 = in_out_ptr0;
      {
          {
              IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
              IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                          tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x0, static_cast<int64_t>(4L));
                      }
                  }
              }
              tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0.index);
          }
      }
      {
          {
              {
                  auto tmp0 = out_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = c10::convert<int8_t>(tmp0);
                  auto tmp2 = 4L;
                  auto tmp3 = c10::convert<int64_t>(tmp2);
                  auto tmp4 = int64_t(tmp1 + tmp3);
                  auto tmp5 = tmp1 < 0;
                  auto tmp6 = tmp5 ? tmp4 : tmp1;
                  auto tmp7 = tmp6;
                  auto tmp8 = c10::convert<int64_t>(tmp7);
                  TORCH_CHECK((0 <= tmp8) & (tmp8 < 4L), "index out of bounds: 0 <= tmp8 < 4L");
                  in_out_ptr0[static_cast<int64_t>(0L)] = tmp8;
              }
          }
  ...
also_named:
  - inductor/cpp/aten.max_pool2d_with_indices/result/particular arguments,strided
  - inductor/cpp/aten.max_pool3d_with_indices/result/strided
  - inductor/cpp/value/max_pool/strided
  - inductor/lowering aten.max_pool3d_with_indices.default/value/strided
  - inductor/lowering prims._low_memory_max_pool_with_offsets.default/value/strided
other_programs:
  - title: max_pool2d with return_indices of a transposed tensor returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [1, 12, 12], values: {recipe: small-integers, seed: 0}}
      setup:
        - x = permute(base, [0, 2, 1])
      body:
        - y1, y2 = max_pool2d(x, [6, 6], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 1]
      eager: 55
      compiled: 22
      float64: 55
      wrong: 2 of 4
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: the cpp stage, in the code for aten.max_pool2d_with_indices.default
    cured_by: [lowering aten.max_pool2d_with_indices.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: cpp
        parts: [aten.max_pool2d_with_indices]
        harm: result
        needs: [particular arguments, strided]
        may_need: [kernel_size=, stride=, 'stride=[]']
        entry: max_pool2d_with_indices
        lines: {CppKernel.gen_body: [5, 6, 7, 12], CppTile2DKernel.__init__: [9, 10, 11, 12, 13, 14, 16,
            17, 18, 19, 20, 21], CppTile2DKernel.codegen_inner_loops: [1, 2, 3, 4], CppTile2DKernel.gen_transposed_tile_load_store: [
            4, 5, 6, 7, 8, 9, 10, 14, 15, 16, 22, 23, 24, 31, 32, 33, 35, 37, 38, 43, 44, 48, 49, 50,
            52, 53, 56, 58], CppTile2DKernel.need_vec_transpose: [1, 2, 5, 7, 8, 9, 10, 11, 12, 13, 14],
          TilingSelect._select_tiling_indices: [42, 43, 45], TilingSelect.select_tiling: [179, 180]}
    triggers:
      - {ops: [max_pool2d], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             int64_t* out_ptr0,
                             int64_t* out_ptr1)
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
                          IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
                          IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
                          for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(6L); x2+=static_cast<int64_t>(1L))
                          {
                              for(int64_t x3=static_cast<int64_t>(0L); x3<static_cast<int64_t>(6L); x3+=static_cast<int64_t>(8L))
                              {
                                  {
                                      if(C10_LIKELY(x3 >= static_cast<int64_t>(0L) && x3 < static_cast<int64_t>(6L)))
                                      {
                                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x3 + 6L*x1 + 12L*x2 + 72L*x0), static_cast<int64_t>(6L));
                                          tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, 6*x2 + x3, static_cast<int64_t>(6L));
                                      }
                                  }
                              }
                          }
                          tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
                          out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = static_cast<int64_t>(tmp_acc0.index);
                      }
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                  {
      ...
  - title: max_pool3d with return_indices of a transposed tensor returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [3, 3, 3, 3], values: {recipe: small-integers, seed: 0}}
      setup:
        - x = permute(base, [0, 1, 3, 2])
      body:
        - y1, y2 = max_pool3d(x, [3, 3, 3], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [2, 0, 0, 0]
      eager: 11
      compiled: 15
      float64: 11
      wrong: 3 of 3
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: the cpp stage, in the code for aten.max_pool3d_with_indices.default
    cured_by: [lowering aten.max_pool3d_with_indices.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: cpp
        parts: [aten.max_pool3d_with_indices]
        harm: result
        needs: [strided]
        may_need: [kernel_size=, particular arguments, stride=, 'stride=[]']
        entry: max_pool3d_with_indices
        lines: {CppScheduling.codegen_outer_loop_node: [10, 11, 12, 13, 14, 16, 187, 189, 190, 191, 195,
            196, 197, 198, 199, 200, 201], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf: [
            4, 5, 6, 8, 17, 19, 20, 22, 133, 134, 140, 141, 142, 143, 144, 145, 147, 148, 150, 154], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf/<genexpr>: [
            0, 1, 2], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf/get_call_ranges: [
            1, 2, 3, 4, 5, 6, 7], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf/get_call_ranges/<lambda>: [
            0], max_pool3d_with_indices: [9, 10]}
    triggers:
      - {ops: [max_pool3d], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(int64_t* in_out_ptr0,
                             const float* in_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          auto out_ptr0 = in_out_ptr0;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
                      IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
                      for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(27L); x1+=static_cast<int64_t>(8L))
                      {
                          {
                              if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(24L)))
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 27L*x0), static_cast<int64_t>(8));
                                  tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x1);
                              }
                              if(C10_UNLIKELY(x1 >= static_cast<int64_t>(24L) && x1 < static_cast<int64_t>(27L)))
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 27L*x0), static_cast<int64_t>(3L));
                                  tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x1, static_cast<int64_t>(3L));
                              }
                          }
                      }
                      tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
                      in_out_ptr0[static_cast<int64_t>(x0)] = static_cast<int64_t>(tmp_acc0.index);
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(3L)))
                      {
                          auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(3L));
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/aten.max_pool2d_with_indices/result/particular arguments,strided', inductor/cpp/aten.max_pool3d_with_indices/result/strided]
