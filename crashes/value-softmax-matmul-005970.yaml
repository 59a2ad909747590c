format: 3
title: matmul then softmax then matmul on NaN, inf or huge values returns 0, not nan
kind: value
severity: bug
signature: inductor/pattern/_sfdp_replacement_23/result/extreme
replay: python -m fuzz replay crashes/value-softmax-matmul-005970.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 2, 3], values: [-0.5, 2.0, 0.0, 0.0, 2.0, .nan, 2.0, 0.0, -1.0,
        -0.5, -0.0, 2.5]}
    a: {dtype: float32, shape: [1, 2, 2, 3], values: [3.0, 2.0, -6.0, -3.0, 5.0, -1.0, -2.0, 0.0, -4.0,
        1.0, 4.0, -5.0]}
    b: {dtype: float32, shape: [1, 2, 2, 3], values: [-3.0, -2.0, 6.0, 2.0, 5.0, 3.0, 4.0, 1.0, 0.0, -1.0,
        -4.0, -5.0]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = permute(y2, [0, 1, 3, 2])
    - y5 = matmul(y1, y4)
    - y6 = softmax(y5, dim=-1)
    - y7 = matmul(y6, y3)
  outputs: [y7]
compile: {backend: inductor, device: cpu}
divergence:
  where: y7
  element: [0, 1, 0, 0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 3 of 12
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _sfdp_replacement_23 (_inductor/fx_passes/fuse_attention.py:722)
cured_by: [pattern _sfdp_replacement_23]
related:
  - value-safe_softmax-matmul-cd2484.yaml
  - value-softmax-matmul-558d19.yaml
  - value-softmax-matmul-b4534c.yaml
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - value-softmax-bmm-65c515.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_sfdp_replacement_23]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [dtype=, half_to_float=False, keepdim=True, particular arguments, size 1, size=, strided]
    entry: _sfdp_replacement_23
    lines: {_sfdp_replacement_23: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_sfdp_replacement_23]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [dtype=, half_to_float=False, keepdim=True, particular arguments, size 1, size=, strided]
    entry: _sfdp_replacement_23
    lines: {_sfdp_replacement_23: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15]}
triggers:
  - {ops: [matmul, permute, softmax], traits: [extreme, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
      permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
      permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.0)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      return (getitem,)
other_programs:
  - title: matmul then softmax then matmul on NaN, inf or huge values returns 0, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 2, 2, 3], values: [-0.5, 2.0, 0.0, 0.0, 2.0, .nan, 2.0, 0.0, -1.0,
            -0.5, -0.0, 2.5]}
        a: {dtype: float32, shape: [1, 2, 2, 3], values: [3.0, 2.0, -6.0, -3.0, 5.0, -1.0, -2.0, 0.0,
            -4.0, 1.0, 4.0, -5.0]}
        b: {dtype: float32, shape: [1, 2, 2, 3], values: [-3.0, -2.0, 6.0, 2.0, 5.0, 3.0, 4.0, 1.0, 0.0,
            -1.0, -4.0, -5.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = permute(y2, [0, 1, 3, 2])
        - y5 = matmul(y1, y4)
        - y6 = softmax(y5, dim=-1)
        - y7 = matmul(y6, y3)
      outputs: [y7]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y7
      element: [0, 1, 0, 0]
      eager: .nan
      compiled: 0.0
      float64: .nan
      wrong: 3 of 12
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _sfdp_replacement_23 (_inductor/fx_passes/fuse_attention.py:712)
    cured_by: [pattern _sfdp_replacement_23]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_23]
        harm: result
        needs: [extreme, particular values, varied values]
        may_need: [dtype=, half_to_float=False, keepdim=True, particular arguments, size 1, size=, strided]
        entry: _sfdp_replacement_23
        lines: {_sfdp_replacement_23: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15]}
    triggers:
      - {ops: [matmul, permute, softmax], traits: [extreme, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.0)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
upstream: null
