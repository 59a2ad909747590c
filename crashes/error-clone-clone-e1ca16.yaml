format: 3
title: 'cond of a strided tensor raises AssertionError: a_stride_expr:, b_stride_expr'
kind: error
severity: bug
reason: 'AssertionError: a_stride_expr:, b_stride_expr: in cond._bound_stride < cond._merge_output'
signature: 'inductor/aot-autograd/AssertionError: a_stride_expr:, b_stride_expr: in cond/strided'
replay: python -m fuzz replay crashes/error-clone-clone-e1ca16.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [0.0]}
    a: {dtype: float32, shape: [1, 2], requires_grad: true, values: [-1.0, 0.0]}
    base: {dtype: float32, shape: [2, 2], requires_grad: true, values: [1.0, 2.0, 0.0, -1.0]}
    c: {dtype: float32, shape: [1, 2], requires_grad: true, values: [-2.0, -1.0]}
  setup:
    - view = base[..., ::2]
    - b = permute(view, [1, 0])
  body:
    - step: y5 = cond(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = clone(b, memory_format=contiguous_format)
          outputs: [y2]
        - parameters: [y3]
          body:
            - y4 = clone(c)
          outputs: [y4]
  outputs: [y5]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: 'a_stride_expr:{1: 1, 2: 2}, b_stride_expr:{1: 1, 2: 2}'
  frames: [cond._bound_stride, cond._merge_output]
  exception: AssertionError
  raised_in: _bound_stride (_higher_order_ops/cond.py)
first_wrong_stage: aot_eager
blame: raised in _bound_stride (_higher_order_ops/cond.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'AssertionError: a_stride_expr:, b_stride_expr: in cond'
    gist: 'a_stride_expr:, b_stride_expr:'
    needs: [strided]
triggers:
  - {ops: [cond], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      clone = torch.ops.aten.clone.default(arg1_1)
      return (clone,)
upstream: null
