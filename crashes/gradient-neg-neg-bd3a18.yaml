format: 3
title: while_loop with lt gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/dynamo/gradient/lt+while_loop/backward,fused,integer
replay: python -m fuzz replay crashes/gradient-neg-neg-bd3a18.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
  body:
    - y1 = full([], 0)
    - step: y9, y10 = while_loop(y1, x)
      regions:
        - parameters: [y2, y3]
          body:
            - y4 = lt(y2, 0)
          outputs: [y4]
        - parameters: [y5, y6]
          body:
            - y7 = neg(y5)
            - y8 = neg(y6)
          outputs: [y7, y8]
  outputs: [y10]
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
first_wrong_stage: eager
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: result
    needs: [op lt, op while_loop]
    may_need: [0-d, integer, op full, operands=, 'operands=[]', particular arguments]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: result
    needs: [op lt, op while_loop]
    may_need: [0-d, integer, op full, operands=, 'operands=[]', particular arguments]
triggers:
  - {ops: [lt, while_loop], traits: [backward, integer]}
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
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
      rsub = torch.ops.aten.rsub.Scalar(arg0_1, 1)
      sub = torch.ops.aten.sub.Tensor(rsub, 1)
      _local_scalar_dense = torch.ops.aten._local_scalar_dense.default(sub)
      select = torch.ops.aten.select.int(arg2_1, 0, _local_scalar_dense)
      _local_scalar_dense_1 = torch.ops.aten._local_scalar_dense.default(sub)
      select_1 = torch.ops.aten.select.int(arg3_1, 0, _local_scalar_dense)
      neg = torch.ops.aten.neg.default(select)
      neg_1 = torch.ops.aten.neg.default(select_1)
      neg_2 = torch.ops.aten.neg.default(arg1_1)
      zeros_like = torch.ops.aten.zeros_like.default(select, pin_memory = False)
      add = torch.ops.aten.add.Tensor(arg0_1, 1)
      return (add, neg_2)
upstream: null
