format: 3
title: pinv of a complex64 tensor returns (-0.16265815496444702+0.09426218271255493j), not (0.11642410606145859+0.1476091742515564j)
kind: value
severity: bug
signature: inductor/aot-autograd/result/complex,op pinv
replay: python -m fuzz replay crashes/value-pinv-d9bf79.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [2, 2], values: [-2+2j, -3j, -1-4j, 1-5j]}
  body:
    - y = pinv(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [1, 0]
  eager: (0.11642410606145859+0.1476091742515564j)
  compiled: (-0.16265815496444702+0.09426218271255493j)
  float64: (0.11642411642411646+0.1476091476091476j)
  wrong: 2 of 4
  dynamo_same: false
  proved_by: the envelope alone
first_wrong_stage: aot_eager
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: result
    needs: [complex, op pinv]
    may_need: [op linalg_pinv]
triggers:
  - {ops: [pinv], traits: [complex]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      linalg_pinv = torch.ops.aten.linalg_pinv.atol_rtol_tensor(arg0_1)
      return (linalg_pinv,)
upstream: null
