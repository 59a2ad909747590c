format: 3
title: while_loop in cond with add_ and lt on NaN, inf or huge values under no_grad writes 0.0001, not 2
kind: mutation
severity: bug
signature: inductor/aot-autograd/feature functionalization/value/cond
replay: python -m fuzz replay crashes/mutation-neg-neg-b47f93.yaml
program:
  inputs:
    base: {dtype: float32, shape: [31, 10], values: {recipe: special, seed: 947}}
    base2: {dtype: bool, shape: [3, 2], values: [true, true, true, true, true, true]}
    a: {dtype: float32, shape: [10, 13], values: [0.0, .nan, 0.0, .nan, .nan, 0.0, -0.0, .nan, .nan, .nan,
        0.0, .nan, 0.0, .nan, -0.0, 0.0, 0.0, 0.0, .nan, 0.0, .nan, -0.0, 0.0, .nan, -0.0, 0.0, 0.0, -0.0,
        0.0, .nan, 0.0, .nan, 0.0, .nan, 0.0, 0.0, 0.0, -0.0, 0.0, .nan, .nan, 0.0, 0.0, -0.0, .nan, 0.0,
        0.0, 0.0, .nan, .nan, .nan, 0.0, .nan, 0.0, .nan, .nan, .nan, 0.0, -0.0, 0.0, .nan, -0.0, .nan,
        0.0, .nan, 0.0, 0.0, 0.0, 0.0, -0.0, 0.0, 0.0, .nan, 0.0, .nan, 0.0, 0.0, 0.0, .nan, 0.0, .nan,
        .nan, 0.0, 0.0, -0.0, .nan, .nan, .nan, .nan, 0.0, .nan, .nan, -0.0, .nan, -0.0, -0.0, -0.0, .nan,
        .nan, .nan, .nan, .nan, -0.0, .nan, .nan, 0.0, .nan, 0.0, .nan, .nan, .nan, 0.0, -0.0, 0.0, .nan,
        0.0, .nan, 0.0, 0.0, .nan, .nan, -0.0, .nan, -0.0, .nan, 0.0, 0.0, 0.0, 0.0, .nan]}
  setup:
    - view = view(base, [-1])
    - view2 = view[113:115]
    - b = view(view2, [2])
    - view3 = diagonal(base2, -1, -2, -1)
    - x = select(view3, 0, 1)
  around:
    - no_grad()
  body:
    - step: y16 = cond(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = tensor(0)
            - step: y12, y13 = while_loop(y2, y1)
              regions:
                - parameters: [y3, y4]
                  body:
                    - add_(b, 1)
                    - y5 = lt(y3, 1)
                  outputs: [y5]
                - parameters: [y6, y7]
                  body:
                    - y8 = add(y6, 1)
                    - y9 = neg(y7)
                    - y10 = neg(y9)
                    - y11 = neg(y10)
                  outputs: [y8, y11]
          outputs: [y13]
        - parameters: [y14]
          body:
            - y15 = neg(y14)
          outputs: [y15]
  outputs: [y16]
compile: {backend: inductor, device: cpu}
divergence:
  where: base
  element: [114]
  eager: 2.0001001358032227
  compiled: 9.999999747378752e-05
  float64: 2.000099999997474
  wrong: 2 of 310
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
related:
  - alias-unsafe_split_with_sizes-neg-48d70f.yaml
  - alias-neg-reshape-b22fdb.yaml
  - stride-getitem-neg-01f7fc.yaml
  - stride-rrelu-55b2a4.yaml
  - value-unfold-neg-0ae3bf.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    parts: [functionalization]
    harm: result
    needs: [op add, op cond, op lt, op tensor, op while_loop, under-no_grad]
  - release: 2.13.0+cpu
    stage: aot-autograd
    parts: [functionalization]
    harm: result
    needs: [op add, op cond, op lt, op tensor, op while_loop, under-no_grad]
triggers:
  - {ops: [add, cond, lt, tensor, while_loop], traits: [bool, extreme, under-no_grad]}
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
  def forward(self, arg0_1, arg1_1, arg2_1):
      add = torch.ops.aten.add.Tensor(arg0_1, 1)
      neg = torch.ops.aten.neg.default(arg1_1)
      neg_1 = torch.ops.aten.neg.default(neg)
      neg_2 = torch.ops.aten.neg.default(neg_1)
      return (add, neg_2)
other_programs:
  - title: while_loop in cond with add_ and lt on NaN, inf or huge values under no_grad writes 0.0001,
      not 2
    kind: mutation
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [31, 10], values: {recipe: special, seed: 947}}
        base2: {dtype: bool, shape: [3, 2], values: [true, true, true, true, true, true]}
        a: {dtype: float32, shape: [10, 13], values: [0.0, .nan, 0.0, .nan, .nan, 0.0, -0.0, .nan, .nan,
            .nan, 0.0, .nan, 0.0, .nan, -0.0, 0.0, 0.0, 0.0, .nan, 0.0, .nan, -0.0, 0.0, .nan, -0.0, 0.0,
            0.0, -0.0, 0.0, .nan, 0.0, .nan, 0.0, .nan, 0.0, 0.0, 0.0, -0.0, 0.0, .nan, .nan, 0.0, 0.0,
            -0.0, .nan, 0.0, 0.0, 0.0, .nan, .nan, .nan, 0.0, .nan, 0.0, .nan, .nan, .nan, 0.0, -0.0,
            0.0, .nan, -0.0, .nan, 0.0, .nan, 0.0, 0.0, 0.0, 0.0, -0.0, 0.0, 0.0, .nan, 0.0, .nan, 0.0,
            0.0, 0.0, .nan, 0.0, .nan, .nan, 0.0, 0.0, -0.0, .nan, .nan, .nan, .nan, 0.0, .nan, .nan,
            -0.0, .nan, -0.0, -0.0, -0.0, .nan, .nan, .nan, .nan, .nan, -0.0, .nan, .nan, 0.0, .nan, 0.0,
            .nan, .nan, .nan, 0.0, -0.0, 0.0, .nan, 0.0, .nan, 0.0, 0.0, .nan, .nan, -0.0, .nan, -0.0,
            .nan, 0.0, 0.0, 0.0, 0.0, .nan]}
      setup:
        - view = view(base, [-1])
        - view2 = view[113:115]
        - b = view(view2, [2])
        - view3 = diagonal(base2, -1, -2, -1)
        - x = select(view3, 0, 1)
      around:
        - no_grad()
      body:
        - step: y16 = cond(x, a)
          regions:
            - parameters: [y1]
              body:
                - y2 = tensor(0)
                - step: y12, y13 = while_loop(y2, y1)
                  regions:
                    - parameters: [y3, y4]
                      body:
                        - add_(b, 1)
                        - y5 = lt(y3, 1)
                      outputs: [y5]
                    - parameters: [y6, y7]
                      body:
                        - y8 = add(y6, 1)
                        - y9 = neg(y7)
                        - y10 = neg(y9)
                        - y11 = neg(y10)
                      outputs: [y8, y11]
              outputs: [y13]
            - parameters: [y14]
              body:
                - y15 = neg(y14)
              outputs: [y15]
      outputs: [y16]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: base
      element: [114]
      eager: 2.0001001358032227
      compiled: 9.999999747378752e-05
      float64: 2.000099999997474
      wrong: 2 of 310
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.13.0+cpu
        stage: aot-autograd
        parts: [functionalization]
        harm: result
        needs: [op add, op cond, op lt, op tensor, op while_loop, under-no_grad]
    triggers:
      - {ops: [add, cond, lt, tensor, while_loop], traits: [bool, extreme, under-no_grad]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          add = torch.ops.aten.add.Tensor(arg0_1, 1)
          neg = torch.ops.aten.neg.default(arg1_1)
          neg_1 = torch.ops.aten.neg.default(neg)
          neg_2 = torch.ops.aten.neg.default(neg_1)
          return (add, neg_2)
upstream: null
