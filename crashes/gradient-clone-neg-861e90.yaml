format: 3
title: cond returns a tensor with a gradient
kind: gradient
severity: bug
reason: a gradient in place of no gradient
signature: inductor/gradient/a gradient in place of no gradient
replay: python -m fuzz replay crashes/gradient-clone-neg-861e90.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [], values: [0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
    b: {dtype: float32, shape: [1], requires_grad: true, values: [1.0]}
  body:
    - step: y5 = cond(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = clone(b)
          outputs: [y2]
        - parameters: [y3]
          body:
            - y4 = neg(y3)
          outputs: [y4]
  outputs: [y5]
compile: {backend: inductor, device: cpu}
divergence:
  where: y5
  eager: no gradient
  compiled: a gradient
  aspect: history
first_wrong_stage: eager
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: result
    words: a gradient in place of no gradient
    needs: [particular values]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: result
    words: a gradient in place of no gradient
    needs: [particular values]
triggers:
  - {ops: [cond], traits: [integer]}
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
  def forward(self, arg0_1, arg1_1):
      neg = torch.ops.aten.neg.default(arg1_1)
      return (neg,)
other_programs:
  - title: cond returns a tensor with a gradient
    kind: gradient
    severity: bug
    reason: a gradient in place of no gradient
    program:
      inputs:
        x: {dtype: float32, shape: [], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
        b: {dtype: float32, shape: [1], requires_grad: true, values: [1.0]}
      body:
        - step: y5 = cond(x, a)
          regions:
            - parameters: [y1]
              body:
                - y2 = neg(y1)
              outputs: [y2]
            - parameters: [y3]
              body:
                - y4 = clone(b)
              outputs: [y4]
      outputs: [y5]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y5
      eager: no gradient
      compiled: a gradient
      aspect: history
    first_wrong_stage: eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: dynamo
        harm: result
        words: a gradient in place of no gradient
      - release: 2.13.0+cpu
        stage: dynamo
        harm: result
        words: a gradient in place of no gradient
    triggers:
      - {ops: [cond], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          clone = torch.ops.aten.clone.default(arg1_1)
          return (clone,)
upstream: null
