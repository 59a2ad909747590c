format: 3
title: 'matmul then _safe_softmax then matmul of a bool tensor raises RuntimeError: Only Tensors of floating point and complex dtype can require gradients'
kind: error
severity: bug
reason: 'RuntimeError: Only Tensors of floating point and complex dtype can require gradients in pattern_matcher.refresh_arg < _pytree.unflatten'
signature: 'inductor/error/RuntimeError: Only Tensors of floating point and complex dtype can require gradients in pattern_matcher'
replay: python -m fuzz replay crashes/error-safe_softmax-matmul-df7495.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: bool, shape: [2, 2, 2, 2], values: [false, false, true, true, false, false, true, false,
        true, true, false, true, true, false, true, false]}
    b: {dtype: float32, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0, -1.0,
        7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = mul_scalar(y1, 0.33333)
    - y5 = transpose(y2, -2, -1)
    - y6 = mul_scalar(y5, 0.33333)
    - y7 = matmul(y4, y6)
    - y8 = _safe_softmax(y7, -1)
    - y9 = matmul(y8, y3)
  outputs: [y9]
compile: {backend: inductor, device: cpu}
divergence:
  message: Only Tensors of floating point and complex dtype can require gradients
  frames: [pattern_matcher.refresh_arg, _pytree.unflatten]
  exception: RuntimeError
  raised_in: refresh_arg (_inductor/pattern_matcher.py)
first_wrong_stage: inductor
blame: _reshape_alias, in the decomposition of aten._unsafe_view.default (_decomp/decompositions.py:4861)
cured_by: [decomposition aten._unsafe_view.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten._unsafe_view]
    harm: error
    words: 'RuntimeError: Only Tensors of floating point and complex dtype can require gradients in pattern_matcher'
    gist: Only Tensors of floating point and complex dtype can require gradients
    needs: [particular arguments]
    may_need: [size=]
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten._unsafe_view]
    harm: error
    words: 'RuntimeError: Only Tensors of floating point and complex dtype can require gradients in pattern_matcher'
    gist: Only Tensors of floating point and complex dtype can require gradients
    needs: [particular arguments]
    may_need: [size=]
triggers:
  - {ops: [_safe_softmax, matmul, mul_scalar, permute, transpose], traits: [bool, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, L_x_ : torch.Tensor, L_a_ : torch.Tensor, L_b_ : torch.Tensor):
      l_x_ = L_x_
      l_a_ = L_a_
      l_b_ = L_b_
      y1 = torch.permute(l_x_, [0, 2, 1, 3])
      y2 = torch.permute(l_a_, [0, 2, 1, 3])
      y3 = torch.permute(l_b_, [0, 2, 1, 3])
      y4 = torch.ops.aten.mul.Scalar(y1, 0.33333)
      y5 = torch.transpose(y2, -2, -1)
      y6 = torch.ops.aten.mul.Scalar(y5, 0.33333)
      y7 = torch.matmul(y4, y6)
      y8 = torch.ops.aten._safe_softmax(y7, -1)
      y9 = torch.matmul(y8, y3)
      return (y9,)
also_named:
  - 'inductor/cpp/RuntimeError: Only Tensors of floating point and complex dtype can require gradients
    in pattern_matcher/bool'
other_programs:
  - title: 'linear of an empty bool tensor raises RuntimeError: Only Tensors of floating point and complex
      dtype can require gradients'
    kind: error
    severity: bug
    reason: 'RuntimeError: Only Tensors of floating point and complex dtype can require gradients in pattern_matcher.refresh_arg
      < _pytree.unflatten'
    program:
      inputs:
        a: {dtype: bool, shape: [1, 0], values: []}
        x: {dtype: bool, shape: [0, 1, 0], values: []}
      body:
        - y = linear(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: Only Tensors of floating point and complex dtype can require gradients
      frames: [pattern_matcher.refresh_arg, _pytree.unflatten]
      exception: RuntimeError
      raised_in: refresh_arg (_inductor/pattern_matcher.py)
    first_wrong_stage: inductor
    blame: raised in refresh_arg (_inductor/pattern_matcher.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'RuntimeError: Only Tensors of floating point and complex dtype can require gradients in
          pattern_matcher'
        gist: Only Tensors of floating point and complex dtype can require gradients
        needs: [bool]
        may_need: [dtype=, empty, size=]
    triggers:
      - {ops: [linear], traits: [bool, empty]}
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/RuntimeError: Only Tensors of floating point and complex dtype can require gradients
    in pattern_matcher/bool']
