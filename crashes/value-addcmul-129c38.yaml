format: 3
title: addcmul_ with value=0.5 of an int64 tensor returns -37, not -1
kind: value
severity: bug
signature: inductor/dynamo/value/addcmul_/integer
replay: python -m fuzz replay crashes/value-addcmul-129c38.yaml
program:
  inputs:
    x: {dtype: int64, shape: [1], values: [-1]}
    a: {dtype: int64, shape: [1], values: [-73]}
    b: {dtype: int64, shape: [1], values: [1]}
  body:
    - addcmul_(x, a, b, value=0.5)
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0]
  eager: -1
  compiled: -37
  float64: -1
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: eager
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: result
    needs: [integer, op addcmul, value=]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: result
    needs: [integer, op addcmul, value=]
triggers:
  - {ops: [addcmul], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, L_x_ : torch.Tensor, L_a_ : torch.Tensor, L_b_ : torch.Tensor):
      l_x_ = L_x_
      l_a_ = L_a_
      l_b_ = L_b_
      mul = torch.mul(l_a_, l_b_)
      fma_default = torch.ops.prims.fma.default(mul, 0.5, l_x_)
      copy_ = l_x_.copy_(fma_default)
      return ()
upstream: null
