format: 3
title: 'while_loop with lt of an empty tensor with dynamic shapes raises GuardOnDataDependentSymNode: Could not guard on data-dependent expression <'
kind: error
severity: minor
reason: 'unsupported: GuardOnDataDependentSymNode: Could not guard on data-dependent expression N < N .'
signature: 'inductor/unsupported: GuardOnDataDependentSymNode: Could not guard on data-dependent expression N < N .'
replay: python -m fuzz replay crashes/minor/error-neg-neg-551338.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [-1.0]}
    a: {dtype: float32, shape: [0, 2], requires_grad: true, values: []}
  body:
    - step: y8, y9 = while_loop(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = lt(y1, 1)
          outputs: [y3]
        - parameters: [y4, y5]
          body:
            - y6 = neg(y4)
            - y7 = neg(y5)
          outputs: [y6, y7]
  outputs: [y9]
  backward: true
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: 'Could not guard on data-dependent expression 2*u1 - 2 < 0 (unhinted: s97*(u1 - 1) < 0).'
  frames: [symbolic_shapes._evaluate_expr, symbolic_shapes._inner_evaluate_expr]
  exception: GuardOnDataDependentSymNode
  raised_in: _evaluate_expr (fx/experimental/symbolic_shapes.py)
first_wrong_stage: aot_eager
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: GuardOnDataDependentSymNode: Could not guard on data-dependent expression N <
      N .'
triggers:
  - {ops: [lt, while_loop], traits: [backward, dynamic, empty]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, L_x_ : torch.Tensor, s97 : torch.SymInt, L_a_ : torch.Tensor):
      l_x_ = L_x_
      l_a_ = L_a_
      cond_fn_0 = self.cond_fn_0
      body_fn_0 = self.body_fn_0
      while_loop = torch.ops.higher_order.while_loop(cond_fn_0, body_fn_0, (l_x_, l_a_), (s97,))
      y8 = while_loop[0]
      y9 = while_loop[1]
      return (y9,)
upstream: null
