format: 3
title: no_grad with as_strided of a strided tensor gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/gradient/a gradient in place of requires_grad but no grad_fn
replay: python -m fuzz replay crashes/gradient-no_grad-as_strided-b6029b.yaml
program:
  inputs:
    base: {dtype: float32, shape: [6, 4], requires_grad: true, values: [2.0, -10.0, -1.0, -6.0, 7.0, -8.0,
        -11.0, -5.0, -2.0, -9.0, -4.0, 1.0, 10.0, 8.0, 0.0, -12.0, -7.0, 5.0, -13.0, 9.0, 6.0, -3.0, 3.0,
        4.0]}
  setup:
    - x = base[..., ::2]
  body:
    - step: y2 = no_grad()
      regions:
        - body:
            - y1 = as_strided(x, [2, 5, 4], [7, 1, 4])
          outputs: [y1]
  outputs: [y2]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: base
  element: [2, 0]
  eager: 0.0
  compiled: 3.0
  float64: 0.0
  wrong: 12 of 24
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: result
    needs: [op as_strided, op no_grad]
    may_need: [strided]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: result
    needs: [op as_strided, op no_grad]
    may_need: [strided]
triggers:
  - {ops: [as_strided, no_grad], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      as_strided = torch.ops.aten.as_strided.default(arg0_1, [2, 5, 4], [7, 1, 4])
      return (as_strided,)
also_named:
  - inductor/aot-autograd/gradient/as_strided+no_grad/backward,fused,strided
upstream: null
