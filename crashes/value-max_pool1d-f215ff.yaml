format: 2
title: max_pool1d on NaN, inf or huge values returns the wrong index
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
first_wrong_stage: inductor
blame: _low_memory_max_pool_with_offsets, the lowering of prims._low_memory_max_pool_with_offsets.default (_inductor/lowering.py)
cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
triggers:
  - {ops: [max_pool], traits: [extreme]}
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
also_named:
  - inductor/cpp/gradient/adaptive_max_pool3d/backward,extreme
  - inductor/cpp/value/max_pool/extreme
  - inductor/decomposition aten.adaptive_max_pool3d.default/value/extreme
  - inductor/decomposition/value/adaptive_max_pool/extreme
  - inductor/lowering prims._low_memory_max_pool_with_offsets.default/value/extreme
other_programs:
  - title: adaptive_max_pool2d on NaN, inf or huge values returns the wrong index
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
    first_wrong_stage: aot_eager_decomp_partition
    blame: adaptive_max_pool2d, the decomposition of aten.adaptive_max_pool2d.default (_decomp/decompositions.py)
    cured_by: [decomposition aten.adaptive_max_pool2d.default]
    triggers:
      - {ops: [adaptive_max_pool], traits: [extreme]}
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
  - title: adaptive_max_pool3d on NaN, inf or huge values returns the wrong index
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
    first_wrong_stage: aot_eager_decomp_partition
    blame: adaptive_max_pool3d, the decomposition of aten.adaptive_max_pool3d.default (_inductor/decomposition.py)
    cured_by: [decomposition aten.adaptive_max_pool3d.default]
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
  - title: adaptive_max_pool3d on NaN, inf or huge values gives the gradient 1, not 0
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
      dynamo_same: false
    first_wrong_stage: inductor
    triggers:
      - {ops: [adaptive_max_pool3d], traits: [backward, extreme]}
upstream: null
