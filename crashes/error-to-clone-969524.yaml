format: 3
title: 'cond with to of a float16 tensor raises AssertionError: a_stride_expr:, b_stride_expr'
kind: error
severity: bug
reason: 'AssertionError: a_stride_expr:, b_stride_expr: in cond._bound_stride < cond._merge_output'
signature: 'inductor/aot-autograd/AssertionError: a_stride_expr:, b_stride_expr: in cond/particular sizes'
replay: python -m fuzz replay crashes/error-to-clone-969524.yaml
program:
  inputs:
    base: {dtype: float32, shape: [32, 1, 1, 1], requires_grad: true, values: [-14.0, 9.0, -11.0, 4.0,
        11.0, 1.0, 7.0, 12.0, -8.0, 2.0, -1.0, 5.0, -6.0, 8.0, 14.0, -5.0, 0.0, 3.0, 15.0, -4.0, -3.0,
        -16.0, 10.0, 13.0, -2.0, -9.0, -10.0, 6.0, -12.0, -15.0, -13.0, -7.0]}
    x: {dtype: float32, shape: [], values: [0.0]}
    a: {dtype: float16, shape: [1, 1, 32, 1], requires_grad: true, values: [14.0, 6.0, 5.0, -13.0, -12.0,
        16.0, -4.0, 13.0, 4.0, -8.0, 8.0, 15.0, 9.0, -2.0, -3.0, 3.0, 7.0, 11.0, 2.0, 12.0, -5.0, -7.0,
        -6.0, -9.0, -1.0, -10.0, -11.0, 10.0, -14.0, 1.0, -15.0, 0.0]}
  setup:
    - view = contiguous(base, memory_format=channels_last)
    - b = permute(view, [1, 3, 0, 2])
  body:
    - step: y5 = cond(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = to(y1, float32)
          outputs: [y2]
        - parameters: [y3]
          body:
            - y4 = clone(b, memory_format=contiguous_format)
          outputs: [y4]
  outputs: [y5]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: 'a_stride_expr:{1: 1, 32: 32}, b_stride_expr:{1: 1, 32: 32}'
  frames: [cond._bound_stride, cond._merge_output]
  exception: AssertionError
  raised_in: _bound_stride (_higher_order_ops/cond.py)
first_wrong_stage: aot_eager
blame: raised in _bound_stride (_higher_order_ops/cond.py)
related:
  - error-clone-clone-d59129.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'AssertionError: a_stride_expr:, b_stride_expr: in cond'
    gist: 'a_stride_expr:, b_stride_expr:'
    needs: [particular sizes]
triggers:
  - {ops: [cond, to], traits: [backward, half]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      clone = torch.ops.aten.clone.default(arg1_1, memory_format = torch.contiguous_format)
      return (clone,)
upstream: null
