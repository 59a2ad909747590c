format: 3
title: cond with to gives the gradient all zeros, not None
kind: gradient
severity: bug
reason: all zeros in place of None
signature: inductor/dynamo/all zeros in place of None
replay: python -m fuzz replay crashes/gradient-clone-to-d9d44c.yaml
program:
  inputs:
    a: {dtype: float16, shape: [], requires_grad: true, values: [-1.0]}
    x: {dtype: float32, shape: [], values: [0.0]}
    b: {dtype: float32, shape: [], requires_grad: true, values: [1.0]}
  body:
    - step: y5 = cond(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = clone(b)
          outputs: [y2]
        - parameters: [y3]
          body:
            - y4 = to(y3, float32)
          outputs: [y4]
  outputs: [y5]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: b
  eager: None
  compiled: all zeros
  aspect: no_gradient
first_wrong_stage: eager
related:
  - gradient-max-scatter_add-a9bef6.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: result
    words: all zeros in place of None
    may_need: [particular sizes]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: result
    words: all zeros in place of None
    may_need: [particular sizes]
triggers:
  - {ops: [cond, to], traits: [backward, half]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      _to_copy = torch.ops.aten._to_copy.default(arg1_1, dtype = torch.float32)
      _to_copy_1 = torch.ops.aten._to_copy.default(arg2_1, dtype = torch.float16, layout = torch.strided, device = device(type='cpu'))
      zeros_like = torch.ops.aten.zeros_like.default(arg0_1, pin_memory = False)
      return [zeros_like, _to_copy_1]
upstream: null
