format: 3
title: max_pool3d with padding=1 and return_indices on NaN, inf or huge values returns the wrong index
kind: value
severity: bug
signature: inductor/cpp/feature vectorisation/lowering aten.max_pool3d_with_indices.default/value/extreme
replay: python -m fuzz replay crashes/value-max_pool3d-a9d27a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 3, 8, 1], values: [-0.5, 0.5, 2.5, 0.0, 1.0, 0.0, -1.0, 2.0, -0.5,
        2.5, 2.5, 0.5, 2.5, 1.0, 0.5, 1.0, -0.0, -1.0, -0.0, .inf, 1.0, -0.5, 0.5, 0.5, 2.5, 2.0, -.inf,
        -1.0, .nan, 2.0, -0.5, 0.0, 2.5, 2.0, -0.5, -0.5, 0.5, 0.0, -0.5, -0.0, -0.5, -0.5, 3.4028234663852886e+38,
        1.0, 2.0, 2.0, 2.0, -0.5]}
  body:
    - y1, y2 = max_pool3d(x, [4, 5, 2], padding=1, return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 0, 0]
  eager: 19
  compiled: 17
  float64: 19
  wrong: 2 of 4
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: vectorisation, in the code for aten.max_pool3d_with_indices.default (_inductor/codegen/cpp.py)
cured_by: [feature vectorisation, lowering aten.max_pool3d_with_indices.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [vectorisation, aten.max_pool3d_with_indices]
    harm: result
    needs: [size 1]
    may_need: [kernel_size=, padding=, particular arguments, stride=, 'stride=[]']
    entry: max_pool3d_with_indices
    lines: {CppVecKernel._adjust_argreduce_index: [1], CppVecKernel.reduction: [219], CppVecKernel.reduction_acc_type_vec: [
        6, 7, 12, 13], CppVecKernel.reduction_init_vec: [9, 10, 11, 12, 19, 20, 21, 24], CppVecOverrides.masked: [
        2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 17, 25, 26, 28, 29, 31, 32, 33, 34, 35, 36, 37, 38, 39,
        41, 42, 43, 45, 46, 47, 49, 51, 53, 54, 55, 57, 59, 60, 62, 63, 64, 65, 67, 69, 80, 81], CppVecOverrides.masked/maskify_or_vecify: [
        1, 6], TilingSelect.select_tiling: [148, 155]}
  - release: 2.13.0+cpu
    stage: cpp
    parts: [vectorisation, aten.max_pool3d_with_indices]
    harm: result
    needs: [size 1]
    may_need: [kernel_size=, padding=, particular arguments, stride=, 'stride=[]']
    entry: max_pool3d_with_indices
    lines: {CppKernel.index_indirect_depends_on/<genexpr>: [1, 4], CppKernel.scale_index_with_offset: [
        3, 4, 5, 6], CppScheduling.codegen_outer_loop_node: [189, 190, 191, 195, 196, 197, 198, 199, 200,
        201], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf: [150, 154],
      CppVecKernel._adjust_argreduce_index: [1], CppVecKernel._load_or_store_non_contiguous: [25, 26,
        28, 31, 37, 43, 65, 66, 67, 68, 69, 70, 71, 73, 74, 78, 79, 81, 82, 84, 87, 88, 89, 90, 91, 92,
        94, 95, 102, 103, 106, 107, 108, 109, 111, 112, 114, 115, 116, 117, 118, 120, 121, 124, 128, 129,
        130, 131, 132, 133, 138, 139, 140, 141], CppVecKernel._load_or_store_non_contiguous/<genexpr>: [
        0, 1, 2, 3], CppVecKernel._load_or_store_non_contiguous/get_result_size: [1, 4], CppVecKernel._load_or_store_non_contiguous/get_tiling_size: [
        1, 4], CppVecKernel._load_or_store_non_contiguous/vec_to_array: [1, 2, 3, 4, 5, 6, 7, 9, 10, 11,
        12, 14, 15, 16, 17, 18, 19, 20], CppVecKernel.indirect_assert: [1, 2, 3, 7, 8, 9, 10, 11, 12,
        13, 14, 15, 23, 24, 29, 30, 31, 32, 34, 35], CppVecKernel.reduction: [209], CppVecKernel.reduction_acc_type_vec: [
        6, 7, 12, 13], CppVecKernel.reduction_init_vec: [9, 10, 11, 12, 19, 20, 21, 24], OuterLoopFusedSchedulerNode.check_outer_fusion_loop_level_attr: [
        60], OuterLoopFusedSchedulerNode.check_outer_fusion_loop_level_attr/_inner: [24, 38]}
triggers:
  - {ops: [max_pool3d], traits: [extreme]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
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
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(1L))
                      {
                          for(int64_t x3=static_cast<int64_t>(0L); x3<static_cast<int64_t>(5L); x3+=static_cast<int64_t>(16L))
                          {
                              for(int64_t x4=static_cast<int64_t>(0L); x4<static_cast<int64_t>(2L); x4+=static_cast<int64_t>(1L))
                              {
                                  {
                                      if(C10_LIKELY(x3 >= static_cast<int64_t>(0L) && x3 < static_cast<int64_t>(5L)))
                                      {
                                          auto tmp0 = (-1L) + x2;
                                          auto tmp1 = c10::convert<int64_t>(tmp0);
                                          auto tmp2 = static_cast<int64_t>(0);
                                          auto tmp3 = tmp1 >= tmp2;
                                          auto tmp4 = static_cast<int64_t>(3);
                                          auto tmp5 = tmp1 < tmp4;
                                          auto tmp6 = tmp3 & tmp5;
                                          auto tmp7 = (-1L) + x3 + 5L*x1;
                                          auto tmp8 = c10::convert<int64_t>(tmp7);
                                          auto tmp9 = at::vec::VectorizedN<int64_t,2>::arange(tmp8, 1);
                                          auto tmp10 = at::vec::VectorizedN<int64_t,2>(tmp2);
                                          auto tmp11 = at::vec::VecMask<int64_t,2>(tmp9 >= tmp10);
                                          auto tmp12 = static_cast<int64_t>(8);
                                          auto tmp13 = at::vec::VectorizedN<int64_t,2>(tmp12);
                                          auto tmp14 = at::vec::VecMask<int64_t,2>(tmp9 < tmp13);
  ...
other_programs:
  - title: max_pool3d with padding=1 and return_indices on NaN, inf or huge values returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 3, 8, 1], values: [-0.5, 0.5, 2.5, 0.0, 1.0, 0.0, -1.0, 2.0, -0.5,
            2.5, 2.5, 0.5, 2.5, 1.0, 0.5, 1.0, -0.0, -1.0, -0.0, .inf, 1.0, -0.5, 0.5, 0.5, 2.5, 2.0,
            -.inf, -1.0, .nan, 2.0, -0.5, 0.0, 2.5, 2.0, -0.5, -0.5, 0.5, 0.0, -0.5, -0.0, -0.5, -0.5,
            3.4028234663852886e+38, 1.0, 2.0, 2.0, 2.0, -0.5]}
      body:
        - y1, y2 = max_pool3d(x, [4, 5, 2], padding=1, return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 0, 0]
      eager: 19
      compiled: 17
      float64: 19
      wrong: 2 of 4
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: vectorisation, in the code for aten.max_pool3d_with_indices.default (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation, lowering aten.max_pool3d_with_indices.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: cpp
        parts: [vectorisation, aten.max_pool3d_with_indices]
        harm: result
        needs: [size 1]
        may_need: [kernel_size=, padding=, particular arguments, stride=, 'stride=[]']
        entry: max_pool3d_with_indices
        lines: {CppKernel.index_indirect_depends_on/<genexpr>: [1, 4], CppKernel.scale_index_with_offset: [
            3, 4, 5, 6], CppScheduling.codegen_outer_loop_node: [189, 190, 191, 195, 196, 197, 198, 199,
            200, 201], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf: [150,
            154], CppVecKernel._adjust_argreduce_index: [1], CppVecKernel._load_or_store_non_contiguous: [
            25, 26, 28, 31, 37, 43, 65, 66, 67, 68, 69, 70, 71, 73, 74, 78, 79, 81, 82, 84, 87, 88, 89,
            90, 91, 92, 94, 95, 102, 103, 106, 107, 108, 109, 111, 112, 114, 115, 116, 117, 118, 120,
            121, 124, 128, 129, 130, 131, 132, 133, 138, 139, 140, 141], CppVecKernel._load_or_store_non_contiguous/<genexpr>: [
            0, 1, 2, 3], CppVecKernel._load_or_store_non_contiguous/get_result_size: [1, 4], CppVecKernel._load_or_store_non_contiguous/get_tiling_size: [
            1, 4], CppVecKernel._load_or_store_non_contiguous/vec_to_array: [1, 2, 3, 4, 5, 6, 7, 9, 10,
            11, 12, 14, 15, 16, 17, 18, 19, 20], CppVecKernel.indirect_assert: [1, 2, 3, 7, 8, 9, 10,
            11, 12, 13, 14, 15, 23, 24, 29, 30, 31, 32, 34, 35], CppVecKernel.reduction: [209], CppVecKernel.reduction_acc_type_vec: [
            6, 7, 12, 13], CppVecKernel.reduction_init_vec: [9, 10, 11, 12, 19, 20, 21, 24], OuterLoopFusedSchedulerNode.check_outer_fusion_loop_level_attr: [
            60], OuterLoopFusedSchedulerNode.check_outer_fusion_loop_level_attr/_inner: [24, 38]}
    triggers:
      - {ops: [max_pool3d], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(int64_t* in_out_ptr0,
                             const float* in_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          auto out_ptr0 = in_out_ptr0;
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
                          for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(1L))
                          {
                              for(int64_t x3=static_cast<int64_t>(0L); x3<static_cast<int64_t>(5L); x3+=static_cast<int64_t>(8L))
                              {
                                  for(int64_t x4=static_cast<int64_t>(0L); x4<static_cast<int64_t>(2L); x4+=static_cast<int64_t>(1L))
                                  {
                                      {
                                          if(C10_LIKELY(x3 >= static_cast<int64_t>(0L) && x3 < static_cast<int64_t>(5L)))
                                          {
                                              auto tmp0 = (-1L) + x2;
                                              auto tmp1 = c10::convert<int64_t>(tmp0);
                                              auto tmp2 = static_cast<int64_t>(0);
                                              auto tmp3 = tmp1 >= tmp2;
                                              auto tmp4 = static_cast<int64_t>(3);
                                              auto tmp5 = tmp1 < tmp4;
                                              auto tmp6 = tmp3 & tmp5;
                                              auto tmp7 = (-1L) + x3 + 5L*x1;
                                              auto tmp8 = c10::convert<int64_t>(tmp7);
                                              auto tmp9 = at::vec::VectorizedN<int64_t,2>::arange(tmp8, 1);
                                              auto tmp10 = at::vec::VectorizedN<int64_t,2>(tmp2);
                                              auto tmp11 = at::vec::VecMask<int64_t,2>(tmp9 >= tmp10);
                                              auto tmp12 = static_cast<int64_t>(8);
                                              auto tmp13 = at::vec::VectorizedN<int64_t,2>(tmp12);
                                              auto tmp14 = at::vec::VecMask<int64_t,2>(tmp9 < tmp13);
      ...
upstream: null
