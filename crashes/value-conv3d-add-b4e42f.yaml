format: 3
title: conv3d then add with alpha=2 with freezing in a module under no_grad returns 1.5, not 2
kind: value
severity: bug
signature: inductor/pattern/folded_op/result/alpha=,freezing,module,under-no_grad,varied values
replay: python -m fuzz replay crashes/value-conv3d-add-b4e42f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [-1.0]}
    a: {dtype: float32, shape: [1, 1, 1, 1, 1], held: parameter, values: [0.0]}
    b: {dtype: float32, shape: [1], values: [1.0]}
  around:
    - no_grad()
  body:
    - y1 = conv3d(x, a, b)
    - y2 = add(y1, 0.5, alpha=2)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: y2
  element: [0, 0, 0, 0, 0]
  eager: 2.0
  compiled: 1.5
  float64: 2.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:503)
cured_by: [pattern folded_op]
related:
  - value-mm-mul-fef34e.yaml
  - error-mm-mul-7956f7.yaml
  - value-mm-div-974f9a.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [folded_op]
    harm: result
    needs: [alpha=, freezing, module, under-no_grad, varied values]
    may_need: [dilation=, groups=, groups=1, other=, output_padding=, padding=, size 1, stride=, transposed=False]
    entry: binary_folding_init
    lines: {binary_folding_init/_check_conv_and_broadcast_op: [3, 6, 8, 9, 10, 15, 18, 19, 23, 25, 44,
        47], binary_folding_init/_create_new_conv_node: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15,
        17, 45], binary_folding_init/_is_foldable_pattern: [1, 2, 3, 4, 5, 17, 18], binary_folding_init/folded_op: [
        5, 6, 7, 8, 9, 10, 19, 20, 21, 22, 23, 24, 25, 31, 32, 37, 38, 39], binary_folding_init/resize_scalar_or_tensor_to_shape: [
        1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 36]}
triggers:
  - {ops: [conv3d], traits: [freezing, module, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg1_1, arg2_1):
      expand_default = self._frozen_param1
      _reorder_convolution_weight = self._frozen_param2
      add_tensor = torch.ops.aten.add.Tensor(arg2_1, expand_default)
      _convolution_pointwise_default = torch.ops.mkldnn._convolution_pointwise.default(arg1_1, _reorder_convolution_weight, add_tensor, [0, 0, 0], [1, 1, 1], [1, 1, 1], 1, 'none', [], '')
      inductor_force_stride_order_default = torch.ops.prims.inductor_force_stride_order.default(_convolution_pointwise_default, (1, 1, 1, 1, 1))
      return (inductor_force_stride_order_default,)
upstream: null
