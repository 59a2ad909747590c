format: 3
title: autograd_function with getitem gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/aot-autograd/gradient/autograd_function+getitem/backward,fused
replay: python -m fuzz replay crashes/gradient-getitem-neg-73349c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
  body:
    - y1 = neg(x)
    - step: y8 = autograd_function(y1, graded=[0])
      regions:
        - parameters: [y2]
          body:
            - y3 = y2[...]
          outputs: [y3]
        - parameters: [y4, y5, y6]
          body:
            - y7 = neg(y6)
          outputs: [y7]
  outputs: [y8, y1]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0]
  eager: 1.0
  compiled: -1.0
  float64: 1.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: result
    needs: [op autograd_function, op getitem]
    may_need: [graded=, op neg]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: result
    needs: [op autograd_function, op getitem]
    may_need: [graded=, op neg]
triggers:
  - {ops: [autograd_function, getitem], traits: [backward]}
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
  def forward(self, args_list):
      args_iter = iter(args_list)
      tangents_1 = next(args_iter)
      args_list.clear()
      neg_1 = torch.ops.aten.neg.default(tangents_1)
      return (neg_1,)
upstream: null
