format: 3
title: mm then div with enable_linear_binary_folding with freezing in a module under no_grad returns nan, not inf
kind: value
severity: bug
signature: inductor/pattern folded_op/value/extreme
replay: python -m fuzz replay crashes/value-mm-div-974f9a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3], values: [-2.0, 2.0, 0.0, -3.0, 3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [3, 1], held: buffer, values: [-1.0, 1.0, 0.0]}
  around:
    - no_grad()
  body:
    - y1 = mm(x, a)
    - y2 = div(y1, 0.0)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
divergence:
  where: y2
  element: [0, 0]
  eager: .inf
  compiled: .nan
  float64: .inf
  wrong: 3 of 3
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:520)
cured_by: [pattern folded_op]
related:
  - value-mm-mul-fef34e.yaml
  - error-mm-mul-7956f7.yaml
  - value-conv3d-add-b4e42f.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [folded_op]
    harm: result
    needs: [enable_linear_binary_folding, freezing, module, other=0, under-no_grad]
    may_need: [dtype=, other=, particular arguments]
    entry: binary_folding_init
    lines: {binary_folding_init/_check_linear_and_broadcast_op: [1, 3, 4, 6, 7, 9, 11, 13, 14, 15, 20,
        23, 24, 28, 30, 51, 54], binary_folding_init/_create_new_linear_node: [1, 3, 5, 6, 8, 10, 11,
        13, 14, 16, 17, 35, 39, 40, 41, 42, 43, 44, 46, 47, 49, 50, 67, 68], binary_folding_init/_is_foldable_pattern: [
        1, 2, 3, 4, 5, 17, 19, 20, 21, 22], binary_folding_init/folded_op: [5, 6, 7, 8, 9, 10, 19, 20,
        21, 25, 31, 32, 34, 35, 43, 44, 45], binary_folding_init/resize_scalar_or_tensor_to_shape: [1,
        2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 36]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [folded_op]
    harm: result
    needs: [enable_linear_binary_folding, freezing, module, other=0, under-no_grad]
    may_need: [dtype=, other=, particular arguments]
    entry: binary_folding_init
    lines: {binary_folding_init/_check_linear_and_broadcast_op: [1, 3, 4, 6, 7, 9, 11, 13, 14, 15, 20,
        23, 24, 28, 30, 51, 54], binary_folding_init/_create_new_linear_node: [1, 2, 4, 5, 7, 9, 10, 12,
        13, 15, 16, 34, 35, 36, 37, 38, 39, 40, 42, 43, 45, 46, 63, 64], binary_folding_init/_is_foldable_pattern: [
        1, 2, 3, 4, 5, 17, 19, 20, 21, 22], binary_folding_init/folded_op: [5, 6, 7, 8, 9, 10, 19, 20,
        21, 22, 28, 29, 31, 32, 37, 38, 39], binary_folding_init/resize_scalar_or_tensor_to_shape: [1,
        2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 36]}
triggers:
  - {ops: [div, mm], traits: [enable_linear_binary_folding, freezing, module, under-no_grad]}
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
  def forward(self, arg1_1):
      permute_default = self._frozen_param2
      _mkl_reorder_linear_weight = self._frozen_param3
      _mkl_linear = torch.ops.mkl._mkl_linear(arg1_1, _mkl_reorder_linear_weight, permute_default, None, 3)
      return (_mkl_linear,)
also_named:
  - inductor/pattern folded_op/value
  - inductor/pattern/folded_op/result/freezing,module,other=0,under-no_grad
other_programs:
  - title: mul then mm then mul with enable_linear_binary_folding with freezing in a module under no_grad
      returns -9, not 1.5
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], held: buffer, values: [-2.0, 1.0, 0.0, -1.0]}
        b: {dtype: float32, shape: [1, 2], values: [1.0, 0.0]}
        c: {dtype: float32, shape: [2, 2], held: parameter, values: [-3.0, -1.0, -2.0, 0.0]}
      around:
        - no_grad()
      body:
        - y1 = mm(x, a)
        - y2 = mul(y1, 3.0)
        - y3 = mm(b, c)
        - y4 = mul(y3, -0.5)
      outputs: [y2, y4]
    compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
    divergence:
      where: y4
      element: [0, 0]
      eager: 1.5
      compiled: -9.0
      float64: 1.5
      wrong: 2 of 2
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:520)
    cured_by: [pattern folded_op]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [folded_op]
        harm: result
        needs: [enable_linear_binary_folding, freezing, module, under-no_grad]
        may_need: [dtype=, other=]
        entry: binary_folding_init
        lines: {binary_folding_init/_check_linear_and_broadcast_op: [1, 3, 4, 6, 7, 9, 11, 13, 14, 15,
            20, 23, 24, 28, 30, 51, 54], binary_folding_init/_create_new_linear_node: [1, 3, 5, 6, 8,
            10, 11, 13, 14, 16, 17, 35, 39, 40, 41, 42, 43, 44, 46, 47, 49, 50, 67, 68], binary_folding_init/_is_foldable_pattern: [
            1, 2, 3, 4, 5, 17, 19, 20, 21, 22], binary_folding_init/folded_op: [5, 6, 7, 8, 9, 10, 19,
            20, 21, 25, 31, 32, 34, 35, 43, 44, 45], binary_folding_init/resize_scalar_or_tensor_to_shape: [
            1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 36]}
    triggers:
      - {ops: [mm, mul], traits: [enable_linear_binary_folding, freezing, module, under-no_grad]}
    generated: |-
      def forward(self, arg2_1, arg3_1):
          permute_default_1 = self._frozen_param4
          _mkl_reorder_linear_weight_1 = self._frozen_param5
          permute_default = self._frozen_param6
          _mkl_reorder_linear_weight = self._frozen_param7
          _mkl_linear_1 = torch.ops.mkl._mkl_linear(arg2_1, _mkl_reorder_linear_weight_1, permute_default_1, None, 2)
          _mkl_linear = torch.ops.mkl._mkl_linear(arg3_1, _mkl_reorder_linear_weight, permute_default, None, 1)
          return (_mkl_linear_1, _mkl_linear)
  - title: conv2d with groups=4 then div with freezing in a module under no_grad returns nan, not -inf
    kind: value
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [4, 1, 1, 2], held: buffer, values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0,
            1.0, -5.0]}
        x: {dtype: float32, shape: [2, 4, 1, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
            -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
      around:
        - no_grad()
      body:
        - y1 = conv2d(x, a, groups=4)
        - y2 = div(y1, 0.0)
      outputs: [y2]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y2
      element: [0, 0, 0, 0]
      eager: -.inf
      compiled: .nan
      float64: -.inf
      wrong: 5 of 8
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:520)
    cured_by: [pattern folded_op]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [folded_op]
        harm: result
        needs: [freezing, module, other=0, under-no_grad]
        may_need: [dilation=, groups=, other=, output_padding=, padding=, particular arguments, particular
            sizes, size 1, stride=, transposed=False]
        entry: binary_folding_init
        lines: {binary_folding_init/_check_conv_and_broadcast_op: [3, 6, 7, 9, 10, 11, 16, 19, 20, 24,
            26, 45, 48], binary_folding_init/_create_new_conv_node: [1, 5, 6, 7, 8, 22, 26, 27, 28, 29,
            30, 31, 32, 34, 35, 37, 38, 39, 51], binary_folding_init/_create_new_conv_node/<listcomp>: [
            0], binary_folding_init/_is_foldable_pattern: [1, 2, 3, 4, 5, 17, 18], binary_folding_init/folded_op: [
            5, 6, 7, 8, 9, 10, 19, 20, 21, 25, 26, 27, 28, 34, 35, 43, 44, 45], binary_folding_init/resize_scalar_or_tensor_to_shape: [
            1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 36]}
    triggers:
      - {ops: [conv2d, div], traits: [freezing, module, under-no_grad]}
    generated: |-
      def forward(self, arg1_1):
          _reorder_convolution_weight = self._frozen_param2
          _convolution_pointwise_default = torch.ops.mkldnn._convolution_pointwise.default(arg1_1, _reorder_convolution_weight, None, [0, 0], [1, 1], [1, 1], 4, 'none', [], '')
          inductor_force_stride_order_default = torch.ops.prims.inductor_force_stride_order.default(_convolution_pointwise_default, (4, 1, 1, 1))
          return (inductor_force_stride_order_default,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/folded_op/result/freezing,module,other=0,under-no_grad']
