format: 3
title: max_pool1d with return_indices on NaN, inf or huge values returns the wrong index
kind: value
severity: bug
signature: inductor/decomposition aten.adaptive_max_pool2d.default/value/extreme
replay: python -m fuzz replay crashes/value-max_pool1d-f215ff.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2], values: [.nan, .nan]}
  body:
    - y1, y2 = max_pool1d(x, 2, return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0]
  eager: 1
  compiled: 0
  float64: 1
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _low_memory_max_pool_with_offsets, in the code for prims._low_memory_max_pool_with_offsets.default (_inductor/lowering.py:6312)
cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
related:
  - error-max_pool1d-ce61cc.yaml
  - error-adaptive_max_pool3d-574ff9.yaml
  - value-max_pool3d-603c24.yaml
  - error-adaptive_max_pool1d-7aa808.yaml
  - value-max_pool3d-f5239d.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [prims._low_memory_max_pool_with_offsets]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, size 1, stride=]
    entry: _low_memory_max_pool_with_offsets
    lines: {_low_memory_max_pool_with_offsets: [9, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 32]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [prims._low_memory_max_pool_with_offsets]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, size 1, stride=]
    entry: _low_memory_max_pool_with_offsets
    lines: {_low_memory_max_pool_with_offsets: [9, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 32], _max_pool_with_offsets: [10, 11, 12, 14, 15, 19, 23, 24, 26, 27, 30, 31,
        34, 36, 45, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59, 60, 61, 62, 63, 65, 68, 72], _max_pool_with_offsets/<genexpr>: [
        0], _max_pool_with_offsets/<listcomp>: [0, 1, 2, 4], _max_pool_with_offsets/fn_inner: [1, 2, 3,
        5, 7], _max_pool_with_offsets/fn_inner/<listcomp>: [0, 1, 2], max_pool_checks: [3, 5, 7, 10, 11,
        12, 13, 15, 16, 17, 18, 19, 20, 22, 23, 24, 26], should_fallback_max_pool_with_indices: [1, 2,
        3]}
triggers:
  - {ops: [max_pool1d], traits: [extreme]}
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
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         int64_t* out_ptr0,
                         int64_t* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
              IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp1 = x0;
                          auto tmp2 = c10::convert<int64_t>(tmp1);
                          auto tmp3 = at::vec::VectorizedN<int64_t,2>::arange(tmp2, 1);
                          tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x0, static_cast<int64_t>(2L));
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
                  auto tmp2 = 2L;
                  auto tmp3 = c10::convert<int64_t>(tmp2);
                  auto tmp4 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp1) + static_cast<std::make_unsigned_t<int64_t>>(tmp3));
                  auto tmp5 = tmp1 < 0;
                  auto tmp6 = tmp5 ? tmp4 : tmp1;
                  auto tmp7 = tmp6;
                  auto tmp8 = c10::convert<int64_t>(tmp7);
                  TORCH_CHECK((0 <= tmp8) & (tmp8 < 2L), "index out of bounds: 0 <= tmp8 < 2L");
  ...
also_named:
  - inductor/cpp/gradient/adaptive_max_pool3d/backward,extreme
  - inductor/cpp/value/max_pool/extreme
  - inductor/decomposition aten.adaptive_max_pool3d.default/value/extreme
  - inductor/decomposition/aten.adaptive_max_pool2d/result/extreme,particular arguments
  - inductor/decomposition/aten.adaptive_max_pool3d/result/particular arguments,particular values
  - inductor/decomposition/value/adaptive_max_pool/extreme
  - inductor/lowering prims._low_memory_max_pool_with_offsets.default/value/extreme
other_programs:
  - title: adaptive_max_pool3d on NaN, inf or huge values gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [-.inf, .nan, 3.4028234663852886e+38,
            .inf, -0.0, .nan, .nan, -.inf, 2.5, -0.5, 2.5, 1.0, -3.4028234663852886e+38, -3.4028234663852886e+38,
            -.inf, -0.0]}
      body:
        - y1, y2 = adaptive_max_pool3d(x, [2, 1, 1])
      outputs: [y1]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0, 1, 0, 1]
      eager: 0.0
      compiled: 1.0
      float64: 0.0
      wrong: 1 of 16
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _max_pool_with_offsets, in the lowering of prims._low_memory_max_pool_with_offsets.default
      (_inductor/lowering.py:6277)
    cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [prims._low_memory_max_pool_with_offsets]
        harm: result
        needs: [extreme, particular arguments, particular values, varied values]
        may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, particular sizes, stride=]
        entry: _low_memory_max_pool_with_offsets
        lines: {_low_memory_max_pool_with_offsets: [9, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 32], _max_pool_with_offsets: [10, 11, 12, 14, 15, 19, 23, 24, 26, 27,
            30, 31, 34, 36, 45, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59, 60, 61, 62, 63, 65,
            68, 72], _max_pool_with_offsets/<genexpr>: [0], _max_pool_with_offsets/<listcomp>: [0, 1,
            2, 4], _max_pool_with_offsets/fn_inner: [1, 2, 3, 5, 7], _max_pool_with_offsets/fn_inner/<listcomp>: [
            0, 1, 2], _pool_argmax_inner_fn: [3, 4, 5, 6, 8, 11, 15], _pool_argmax_inner_fn/inner_fn_with_index: [
            1, 2], max_pool_checks: [3, 5, 7, 10, 11, 12, 13, 15, 17, 19, 21, 23, 25, 28, 29, 30, 33],
          should_fallback_max_pool_with_indices: [1, 2, 3]}
      - release: 2.13.0+cpu
        stage: lowering
        parts: [prims._low_memory_max_pool_with_offsets]
        harm: result
        needs: [extreme, particular arguments, particular values, varied values]
        may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, particular sizes, stride=]
        entry: _low_memory_max_pool_with_offsets
        lines: {_low_memory_max_pool_with_offsets: [9, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 32], _max_pool_with_offsets: [10, 11, 12, 14, 15, 19, 23, 24, 26, 27,
            30, 31, 34, 36, 45, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59, 60, 61, 62, 63, 65,
            68, 72], _max_pool_with_offsets/<genexpr>: [0], _max_pool_with_offsets/<listcomp>: [0, 1,
            2, 4], _max_pool_with_offsets/fn_inner: [1, 2, 3, 5, 7], _max_pool_with_offsets/fn_inner/<listcomp>: [
            0, 1, 2], max_pool_checks: [3, 5, 7, 10, 11, 12, 13, 15, 16, 17, 18, 19, 20, 22, 23, 24, 26],
          should_fallback_max_pool_with_indices: [1, 2, 3]}
    triggers:
      - {ops: [adaptive_max_pool3d], traits: [backward, extreme]}
  - title: adaptive_max_pool2d with return_indices on NaN, inf or huge values returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 1, 2], values: [.nan, .nan, .nan, .nan]}
      body:
        - y1, y2 = adaptive_max_pool2d(x, [1, 1], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 0]
      eager: 1
      compiled: 0
      float64: 1
      wrong: 2 of 2
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: adaptive_max_pool2d, in the decomposition of aten.adaptive_max_pool2d.default (_decomp/decompositions.py:3201)
    cured_by: [decomposition aten.adaptive_max_pool2d.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.adaptive_max_pool2d]
        harm: result
        needs: [extreme, particular arguments, particular values, varied values]
        may_need: [output_size=]
        entry: adaptive_max_pool2d
        lines: {adaptive_max_pool2d: [6, 7, 8, 9, 11, 12, 13, 14, 20, 21, 22, 25, 35, 36, 37, 38]}
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.adaptive_max_pool2d]
        harm: result
        needs: [extreme, particular arguments, particular values, varied values]
        may_need: [output_size=]
        entry: adaptive_max_pool2d
        lines: {adaptive_max_pool2d: [6, 7, 8, 9, 11, 12, 13, 14, 20, 21, 22, 25, 35, 36, 37, 38]}
    triggers:
      - {ops: [adaptive_max_pool2d], traits: [extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          view = torch.ops.aten.view.default(arg0_1, [2, 2])
          argmax = torch.ops.aten.argmax.default(view, -1)
          unsqueeze = torch.ops.aten.unsqueeze.default(argmax, -1)
          unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1)
          return (unsqueeze_1,)
  - title: adaptive_max_pool3d with return_indices on NaN, inf or huge values returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1, 8, 1], values: [0.5, 0.5, .nan, 0.5, .nan, 2.0, -0.0, 2.5]}
      body:
        - y1, y2 = adaptive_max_pool3d(x, [1, 1, 1], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 0, 0]
      eager: 4
      compiled: 2
      float64: 4
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: adaptive_max_pool3d, in the decomposition of aten.adaptive_max_pool3d.default (_inductor/decomposition.py:260)
    cured_by: [decomposition aten.adaptive_max_pool3d.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.adaptive_max_pool3d]
        harm: result
        needs: [particular arguments, particular values, varied values]
        may_need: [extreme, output_size=]
        entry: adaptive_max_pool3d
        lines: {adaptive_max_pool3d: [5, 6, 7, 9, 10, 12]}
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.adaptive_max_pool3d]
        harm: result
        needs: [particular arguments, particular values, varied values]
        may_need: [extreme, output_size=]
        entry: adaptive_max_pool3d
        lines: {adaptive_max_pool3d: [38, 39, 40, 41, 42, 43, 45]}
    triggers:
      - {ops: [adaptive_max_pool3d], traits: [extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          view = torch.ops.aten.view.default(arg0_1, [1, 8])
          argmax = torch.ops.aten.argmax.default(view, -1)
          unsqueeze = torch.ops.aten.unsqueeze.default(argmax, -1)
          unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1)
          unsqueeze_2 = torch.ops.aten.unsqueeze.default(unsqueeze_1, -1)
          inductor_force_stride_order_1 = torch.ops.prims.inductor_force_stride_order.default(unsqueeze_2, [1, 1, 1, 1])
          return (inductor_force_stride_order_1,)
  - title: max_pool1d with return_indices on NaN, inf or huge values returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 2], values: [.nan, .nan]}
      body:
        - y1, y2 = max_pool1d(x, 2, return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0]
      eager: 1
      compiled: 0
      float64: 1
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _max_pool_with_offsets, in the lowering of prims._low_memory_max_pool_with_offsets.default
      (_inductor/lowering.py:5534)
    cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: lowering
        parts: [prims._low_memory_max_pool_with_offsets]
        harm: result
        needs: [extreme, particular values, varied values]
        may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, size 1, stride=]
        entry: _low_memory_max_pool_with_offsets
        lines: {_low_memory_max_pool_with_offsets: [9, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 32], _max_pool_with_offsets: [10, 11, 12, 14, 15, 19, 23, 24, 26, 27,
            30, 31, 34, 36, 45, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59, 60, 61, 62, 63, 65,
            68, 72], _max_pool_with_offsets/<genexpr>: [0], _max_pool_with_offsets/<listcomp>: [0, 1,
            2, 4], _max_pool_with_offsets/fn_inner: [1, 2, 3, 5, 7], _max_pool_with_offsets/fn_inner/<listcomp>: [
            0, 1, 2], max_pool_checks: [3, 5, 7, 10, 11, 12, 13, 15, 16, 17, 18, 19, 20, 22, 23, 24, 26],
          should_fallback_max_pool_with_indices: [1, 2, 3]}
    triggers:
      - {ops: [max_pool1d], traits: [extreme]}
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
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                              tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x0, static_cast<int64_t>(2L));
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
                      auto tmp2 = 2L;
                      auto tmp3 = c10::convert<int64_t>(tmp2);
                      auto tmp4 = int64_t(tmp1 + tmp3);
                      auto tmp5 = tmp1 < 0;
                      auto tmp6 = tmp5 ? tmp4 : tmp1;
                      auto tmp7 = tmp6;
                      auto tmp8 = c10::convert<int64_t>(tmp7);
                      TORCH_CHECK((0 <= tmp8) & (tmp8 < 2L), "index out of bounds: 0 <= tmp8 < 2L");
                      in_out_ptr0[static_cast<int64_t>(0L)] = tmp8;
                  }
              }
      ...
  - title: adaptive_max_pool3d on NaN, inf or huge values gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [-.inf, .nan, 3.4028234663852886e+38,
            .inf, -0.0, .nan, .nan, -.inf, 2.5, -0.5, 2.5, 1.0, -3.4028234663852886e+38, -3.4028234663852886e+38,
            -.inf, -0.0]}
      body:
        - y1, y2 = adaptive_max_pool3d(x, [2, 1, 1])
      outputs: [y1]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0, 1, 0, 1]
      eager: 0.0
      compiled: 1.0
      float64: 0.0
      wrong: 1 of 16
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _max_pool_with_offsets, in the lowering of prims._low_memory_max_pool_with_offsets.default
      (_inductor/lowering.py:5534)
    cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: lowering
        parts: [prims._low_memory_max_pool_with_offsets]
        harm: result
        needs: [extreme, particular arguments, particular values, varied values]
        may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, particular sizes, stride=]
        entry: _low_memory_max_pool_with_offsets
        lines: {_low_memory_max_pool_with_offsets: [9, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 32], _max_pool_with_offsets: [10, 11, 12, 14, 15, 19, 23, 24, 26, 27,
            30, 31, 34, 36, 45, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59, 60, 61, 62, 63, 65,
            68, 72], _max_pool_with_offsets/<genexpr>: [0], _max_pool_with_offsets/<listcomp>: [0, 1,
            2, 4], _max_pool_with_offsets/fn_inner: [1, 2, 3, 5, 7], _max_pool_with_offsets/fn_inner/<listcomp>: [
            0, 1, 2], max_pool_checks: [3, 5, 7, 10, 11, 12, 13, 15, 16, 17, 18, 19, 20, 22, 23, 24, 26],
          should_fallback_max_pool_with_indices: [1, 2, 3]}
    triggers:
      - {ops: [adaptive_max_pool3d], traits: [backward, extreme]}
  - title: adaptive_max_pool2d with return_indices on NaN, inf or huge values returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 1, 2], values: [.nan, .nan, .nan, .nan]}
      body:
        - y1, y2 = adaptive_max_pool2d(x, [1, 1], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 0]
      eager: 1
      compiled: 0
      float64: 1
      wrong: 2 of 2
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: adaptive_max_pool2d, in the decomposition of aten.adaptive_max_pool2d.default (_decomp/decompositions.py:3108)
    cured_by: [decomposition aten.adaptive_max_pool2d.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.adaptive_max_pool2d]
        harm: result
        needs: [extreme, particular arguments, particular values, varied values]
        may_need: [output_size=]
        entry: adaptive_max_pool2d
        lines: {adaptive_max_pool2d: [6, 7, 8, 9, 11, 12, 13, 14, 20, 21, 22, 25, 35, 36, 37, 38]}
    triggers:
      - {ops: [adaptive_max_pool2d], traits: [extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          view = torch.ops.aten.view.default(arg0_1, [2, 2])
          argmax = torch.ops.aten.argmax.default(view, -1)
          unsqueeze = torch.ops.aten.unsqueeze.default(argmax, -1)
          unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1)
          return (unsqueeze_1,)
  - title: adaptive_max_pool3d with return_indices on NaN, inf or huge values returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1, 8, 1], values: [0.5, 0.5, .nan, 0.5, .nan, 2.0, -0.0, 2.5]}
      body:
        - y1, y2 = adaptive_max_pool3d(x, [1, 1, 1], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 0, 0]
      eager: 4
      compiled: 2
      float64: 4
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: adaptive_max_pool3d, in the decomposition of aten.adaptive_max_pool3d.default (_decomp/decompositions.py:3164)
    cured_by: [decomposition aten.adaptive_max_pool3d.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.adaptive_max_pool3d]
        harm: result
        needs: [particular arguments, particular values, varied values]
        may_need: [extreme, output_size=]
        entry: adaptive_max_pool3d
        lines: {adaptive_max_pool3d: [38, 39, 40, 41, 42, 43, 45]}
    triggers:
      - {ops: [adaptive_max_pool3d], traits: [extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          view = torch.ops.aten.view.default(arg0_1, [1, 8])
          argmax = torch.ops.aten.argmax.default(view, -1)
          unsqueeze = torch.ops.aten.unsqueeze.default(argmax, -1)
          unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1)
          unsqueeze_2 = torch.ops.aten.unsqueeze.default(unsqueeze_1, -1)
          return (unsqueeze_2,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/decomposition/aten.adaptive_max_pool2d/result/extreme,particular arguments', 'inductor/decomposition/aten.adaptive_max_pool3d/result/particular
    arguments,particular values']
