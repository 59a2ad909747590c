format: 3
title: grad in cond with sum returns 0, not 1 (triton-interpreter, interpreted)
kind: value
severity: bug
signature: inductor/dynamo/value/cond+grad+sum/backward,fused
replay: python -m fuzz replay crashes/value-grad-sum-d23e3f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [0.0]}
    a: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
  body:
    - step: y7 = cond(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = neg(y1)
          outputs: [y2]
        - parameters: [y3]
          body:
            - step: y6 = grad(y3, argnums=[0])
              regions:
                - parameters: [y4]
                  body:
                    - y5 = sum(y4)
                  outputs: [y5]
          outputs: [y6]
  outputs: [y7]
  backward: true
compile: {backend: triton-interpreter, device: cpu}
divergence:
  where: y7
  element: [0]
  eager: 1.0
  compiled: 0.0
  float64: 1.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: eager
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: result
    needs: [op cond, op grad, op sum, particular values]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: result
    needs: [op cond, op grad, op sum, particular values]
triggers:
  - {ops: [cond, grad, sum], traits: [backward]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1):
      sum_1 = torch.ops.aten.sum.default(arg0_1)
      ones_like = torch.ops.aten.ones_like.default(sum_1, pin_memory = False, memory_format = torch.preserve_format)
      expand = torch.ops.aten.expand.default(ones_like, [1])
      return (expand,)
also_named:
  - inductor/dynamo/result/op cond,op grad,op sum,op to
other_programs:
  - title: grad in cond with to and sum of a bfloat16 tensor returns 0, not 1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: bool, shape: [], values: [false]}
        a: {dtype: bfloat16, shape: [1, 1], requires_grad: true, values: [-3.125]}
      body:
        - step: y9 = cond(x, a)
          regions:
            - parameters: [y1]
              body:
                - y2 = neg(y1)
              outputs: [y2]
            - parameters: [y3]
              body:
                - y4 = to(y3, float32)
                - step: y7 = grad(y4, argnums=[0])
                  regions:
                    - parameters: [y5]
                      body:
                        - y6 = sum(y5)
                      outputs: [y6]
                - y8 = to(y7, bfloat16)
              outputs: [y8]
      outputs: [y9]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y9
      element: [0, 0]
      eager: 1.0
      compiled: 0.0
      float64: 1.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: dynamo
        harm: result
        needs: [op cond, op grad, op sum, op to]
    triggers:
      - {ops: [cond, grad, sum, to], traits: [backward, bool, half]}
    generated: |-
      def forward(self, arg0_1):
          _to_copy = torch.ops.aten._to_copy.default(arg0_1, dtype = torch.float32)
          sum_1 = torch.ops.aten.sum.default(_to_copy)
          ones_like = torch.ops.aten.ones_like.default(sum_1, pin_memory = False, memory_format = torch.preserve_format)
          expand = torch.ops.aten.expand.default(ones_like, [1, 1])
          _to_copy_1 = torch.ops.aten._to_copy.default(expand, dtype = torch.bfloat16)
          return (_to_copy_1,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/dynamo/result/op cond,op grad,op sum,op to']
