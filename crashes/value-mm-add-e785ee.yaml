format: 3
title: mm then add with alpha=0.5 returns 4, not 2
kind: value
severity: bug
signature: inductor/pattern addmm/value
replay: python -m fuzz replay crashes/value-mm-add-e785ee.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    b: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
  body:
    - y1 = mm(x, a)
    - y2 = add(b, y1, alpha=0.5)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [1, 0]
  eager: 2.0
  compiled: 4.0
  float64: 2.0
  wrong: 3 of 4
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: addmm (_inductor/fx_passes/post_grad.py:1824)
cured_by: [pattern addmm]
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [addmm]
    harm: result
    needs: [alpha=]
    may_need: [dtype=]
    entry: addmm
    lines: {addmm: [21, 24], addmm/repl: [1]}
triggers:
  - {ops: [mm], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      addmm_default = torch.ops.aten.addmm.default(arg2_1, arg0_1, arg1_1)
      return (addmm_default,)
other_programs:
  - title: mm then add with alpha=3 returns 4, not 12
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
        b: {dtype: float32, shape: [2, 1], values: [1.0, 0.0]}
      body:
        - y1 = mm(x, a)
        - y2 = add(b, y1, alpha=3)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [1, 0]
      eager: 12.0
      compiled: 4.0
      float64: 12.0
      wrong: 3 of 4
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: addmm (_inductor/fx_passes/post_grad.py:1824)
    cured_by: [pattern addmm]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [addmm]
        harm: result
        needs: [alpha=]
        may_need: [dtype=, size 1]
        entry: addmm
        lines: {addmm: [21, 24], addmm/repl: [1]}
    triggers:
      - {ops: [mm], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          addmm_default = torch.ops.aten.addmm.default(arg2_1, arg0_1, arg1_1)
          return (addmm_default,)
upstream: null
