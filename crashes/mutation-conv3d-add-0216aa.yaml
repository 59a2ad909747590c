format: 3
title: conv3d with groups=6 then add with freezing in a module under no_grad writes -15, not 7
kind: mutation
severity: bug
signature: inductor/pattern _register_binary_unary_maybe_inplace_fusion_lowering/value
replay: python -m fuzz replay crashes/mutation-conv3d-add-0216aa.yaml
program:
  inputs:
    b: {dtype: float32, shape: [18], values: [-6.0, -5.0, 3.0, -1.0, 5.0, 4.0, 9.0, 2.0, 0.0, 1.0, -2.0,
        6.0, -3.0, -4.0, -7.0, 8.0, -8.0, 7.0]}
    c: {dtype: float32, shape: [1, 18, 1, 1, 1], held: buffer, values: [-4.0, -5.0, 5.0, -1.0, -10.0,
        -2.0, -8.0, 1.0, 3.0, -9.0, -7.0, -6.0, 6.0, 4.0, 2.0, -3.0, 7.0, 0.0]}
    x: {dtype: float32, shape: [1, 6, 1, 1, 1], values: [0.0, 1.0, 3.0, 2.0, -1.0, -2.0]}
    a: {dtype: float32, shape: [18, 1, 1, 1, 1], held: parameter, values: [-4.0, -5.0, 5.0, -1.0, -10.0,
        -2.0, -8.0, 1.0, 3.0, -9.0, -7.0, -6.0, 6.0, 4.0, 2.0, -3.0, 7.0, 0.0]}
  around:
    - no_grad()
  body:
    - y1 = conv3d(x, a, b, groups=6)
    - y2 = add(y1, c)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: c
  element: [16]
  eager: 7.0
  compiled: -15.0
  float64: 7.0
  wrong: 18 of 18
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _register_binary_unary_maybe_inplace_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:883)
cured_by: [pattern _register_binary_unary_maybe_inplace_fusion_lowering]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_register_binary_unary_maybe_inplace_fusion_lowering]
    harm: result
    needs: [freezing, module, under-no_grad]
    may_need: [dilation=, groups=, output_padding=, padding=, particular arguments, particular sizes,
      size 1, stride=, transposed=False]
    entry: _register_binary_unary_maybe_inplace_fusion_lowering
    lines: {_can_be_inplace: [1, 2, 3], _register_binary_unary_maybe_inplace_fusion_lowering/fn: [8, 9,
        13, 14, 15, 16, 17, 25, 26, 27, 28, 31, 32, 33, 36]}
triggers:
  - {ops: [conv3d], traits: [freezing, module, under-no_grad]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |2-
      def call(self, args):
          arg2_1, arg3_1 = args
          args.clear()
          assert_size_stride_grouped((arg2_1, arg3_1), ((1, 6, 1, 1, 1), (18, )), ((6, 1, 1, 1, 1), (1, )), 'input')
          # Topologically Sorted Source Nodes: [y2], Original ATen: [aten.add]
          torch.ops.mkldnn._convolution_pointwise_.binary(_frozen_param1, arg2_1, _frozen_param2, arg3_1, [0, 0, 0], [1, 1, 1], [1, 1, 1], 6, 'add', 1.0, None, [None], None)
          del arg2_1
          del arg3_1
          return (_frozen_param1, )
upstream: null
