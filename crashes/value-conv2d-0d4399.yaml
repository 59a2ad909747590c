format: 3
title: conv2d of a strided tensor with freezing in a module under no_grad returns 3, not 1
kind: value
severity: bug
signature: inductor/pattern convolution/value
replay: python -m fuzz replay crashes/value-conv2d-0d4399.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [2, 2, 1, 2], held: parameter, values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0,
        3.0, -3.0]}
    base: {dtype: float32, shape: [4], values: [1.0, 2.0, 0.0, -1.0]}
  setup:
    - b = base[..., ::2]
  around:
    - no_grad()
  body:
    - y = conv2d(x, a, b)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: y
  element: [0, 1, 0, 0]
  eager: 1.0
  compiled: 3.0
  float64: 1.0
  wrong: 2 of 4
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _register_weight_pack_pass (_inductor/fx_passes/mkldnn_fusion.py:1527)
cured_by: [pattern convolution]
related:
  - error-conv3d-16ff61.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [convolution]
    harm: result
    needs: [freezing, module, strided, under-no_grad, varied values]
    may_need: [dilation=, groups=, groups=1, output_padding=, padding=, stride=, transposed=False]
    entry: _register_weight_pack_pass
    lines: {CpuMkldnnDeviceOp.pack_conv_weight: [8, 9, 13, 14, 15], _register_weight_pack_pass: [1, 2,
        3, 5, 53, 54, 55, 57, 107, 108, 109, 110, 111, 112, 113, 114, 116, 117, 119, 120, 121, 122, 124],
      _register_weight_pack_pass/convolution: [5, 6, 10, 11, 12, 13, 14, 15, 16, 17, 18, 22, 23, 24, 25,
        26, 27, 28, 36, 37, 38, 39, 41, 42, 44, 45, 46, 47, 48, 49]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [convolution]
    harm: result
    needs: [freezing, module, strided, under-no_grad, varied values]
    may_need: [dilation=, groups=, groups=1, output_padding=, padding=, stride=, transposed=False]
    entry: _register_weight_pack_pass
    lines: {CpuMkldnnDeviceOp.pack_conv_weight: [8, 9, 13, 14, 15], _register_weight_pack_pass: [1, 2,
        3, 5, 49, 50, 51, 53, 103, 104, 105, 106, 107, 108, 109, 110, 112, 113, 115, 116, 117, 118, 120],
      _register_weight_pack_pass/convolution: [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 19, 20, 21, 22,
        23, 24, 25, 32, 33, 34, 35, 37, 38, 40, 41, 42, 43, 44, 45]}
triggers:
  - {ops: [conv2d], traits: [freezing, module, strided, under-no_grad]}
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
  def forward(self, arg1_1, arg2_1):
      _reorder_convolution_weight = self._frozen_param2
      _convolution_pointwise_default = torch.ops.mkldnn._convolution_pointwise.default(arg1_1, _reorder_convolution_weight, arg2_1, [0, 0], [1, 1], [1, 1], 1, 'none', [], '')
      inductor_force_stride_order_default = torch.ops.prims.inductor_force_stride_order.default(_convolution_pointwise_default, (4, 2, 1, 1))
      return (inductor_force_stride_order_default,)
other_programs:
  - title: conv3d with groups=2 of a strided tensor with freezing in a module under no_grad returns -60,
      not -62
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2, 2], values: [8.0, -2.0, -14.0, -5.0, -10.0, 3.0, -12.0,
            -15.0, 9.0, 7.0, -9.0, 13.0, -6.0, -13.0, -8.0, 10.0, -3.0, 6.0, 4.0, -4.0, -16.0, -11.0,
            1.0, -17.0, 14.0, 5.0, 2.0, -7.0, -1.0, 11.0, 12.0, 0.0]}
        a: {dtype: float32, shape: [2, 1, 1, 2, 2], held: parameter, values: [-4.0, -1.0, 1.0, 0.0, 2.0,
            -2.0, 3.0, -3.0]}
        base: {dtype: float32, shape: [4], values: [1.0, 2.0, 0.0, -1.0]}
      setup:
        - b = base[..., ::2]
      around:
        - no_grad()
      body:
        - y = conv3d(x, a, b, groups=2)
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y
      element: [0, 1, 0, 0, 0]
      eager: -62.0
      compiled: -60.0
      float64: -62.0
      wrong: 4 of 8
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _register_weight_pack_pass (_inductor/fx_passes/mkldnn_fusion.py:1453)
    cured_by: [pattern convolution]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [convolution]
        harm: result
        needs: [freezing, module, strided, under-no_grad]
        may_need: [dilation=, groups=, output_padding=, padding=, particular arguments, particular sizes,
          size 1, stride=, transposed=False]
        entry: _register_weight_pack_pass
        lines: {CpuMkldnnDeviceOp.pack_conv_weight: [8, 9, 13, 14, 15], _register_weight_pack_pass/convolution: [
            5, 6, 10, 11, 12, 13, 14, 15, 16, 17, 18, 22, 23, 24, 25, 26, 27, 28, 36, 37, 38, 39, 41,
            42, 44, 45, 46, 47, 48, 49]}
    triggers:
      - {ops: [conv3d], traits: [freezing, module, strided, under-no_grad]}
    generated: |-
      def forward(self, arg1_1, arg2_1):
          _reorder_convolution_weight = self._frozen_param1
          _convolution_pointwise_default = torch.ops.mkldnn._convolution_pointwise.default(arg1_1, _reorder_convolution_weight, arg2_1, [0, 0, 0], [1, 1, 1], [1, 1, 1], 2, 'none', [], '')
          inductor_force_stride_order_default = torch.ops.prims.inductor_force_stride_order.default(_convolution_pointwise_default, (4, 2, 1, 1, 1))
          return (inductor_force_stride_order_default,)
upstream: null
