format: 3
title: matmul then _safe_softmax then matmul on NaN, inf or huge values returns 0, not nan
kind: value
severity: bug
signature: inductor/pattern _sfdp_replacement_N/value/extreme
replay: python -m fuzz replay crashes/value-safe_softmax-matmul-cd2484.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 1, 2], values: [-0.0, -0.5, .nan, 0.5]}
    a: {dtype: float32, shape: [1, 2, 1, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    b: {dtype: float32, shape: [1, 2, 1, 2], values: [1.0, 2.0, 0.0, -1.0]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = mul_scalar(y1, 0.66666)
    - y5 = transpose(y2, -2, -1)
    - y6 = mul_scalar(y5, 0.66666)
    - y7 = matmul(y4, y6)
    - y8 = _safe_softmax(y7, -1)
    - y9 = matmul(y8, y3)
  outputs: [y9]
compile: {backend: inductor, device: cpu}
divergence:
  where: y9
  element: [0, 0, 1, 0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 2 of 4
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _sfdp_replacement_30 (_inductor/fx_passes/fuse_attention.py:938)
cured_by: [pattern _sfdp_replacement_30]
related:
  - stride-softmax-matmul-2d2b78.yaml
  - value-softmax-matmul-b4534c.yaml
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - value-softmax-bmm-65c515.yaml
  - value-softmax-matmul-005970.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_sfdp_replacement_30]
    harm: result
    needs: [dim=negative, particular arguments, particular values, varied values]
    may_need: [bool, device=, dtype=, extreme, fill_value=, fill_value=0, half_to_float=False, keepdim=True,
      layout=, memory_format=, other=, other=negative, pin_memory=False, size 1, size=, strided]
    entry: _sfdp_replacement_30
    lines: {_sfdp_replacement_30: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_sfdp_replacement_30]
    harm: result
    needs: [particular arguments, particular values, varied values]
    may_need: [bool, device=, dtype=, extreme, fill_value=, fill_value=0, half_to_float=False, keepdim=True,
      layout=, memory_format=, other=, other=negative, pin_memory=False, size 1, size=, strided]
    entry: _sfdp_replacement_30
    lines: {_sfdp_replacement_30: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
triggers:
  - {ops: [_safe_softmax, matmul, mul_scalar, permute, transpose], traits: [extreme, strided]}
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
  def forward(self, arg0_1, arg1_1, arg2_1):
      permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
      permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
      permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 0.44443555560000003)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      return (getitem,)
other_programs:
  - title: matmul then _safe_softmax then matmul on NaN, inf or huge values returns 0, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 2, 1, 2], values: [-0.0, -0.5, .nan, 0.5]}
        a: {dtype: float32, shape: [1, 2, 1, 2], values: [-2.0, 1.0, 0.0, -1.0]}
        b: {dtype: float32, shape: [1, 2, 1, 2], values: [1.0, 2.0, 0.0, -1.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = mul_scalar(y1, 0.66666)
        - y5 = transpose(y2, -2, -1)
        - y6 = mul_scalar(y5, 0.66666)
        - y7 = matmul(y4, y6)
        - y8 = _safe_softmax(y7, -1)
        - y9 = matmul(y8, y3)
      outputs: [y9]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y9
      element: [0, 0, 1, 0]
      eager: .nan
      compiled: 0.0
      float64: .nan
      wrong: 2 of 4
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _sfdp_replacement_30 (_inductor/fx_passes/fuse_attention.py:928)
    cured_by: [pattern _sfdp_replacement_30]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_30]
        harm: result
        needs: [particular arguments, particular values, varied values]
        may_need: [bool, device=, dtype=, extreme, fill_value=, fill_value=0, half_to_float=False, keepdim=True,
          layout=, memory_format=, other=, other=negative, pin_memory=False, size 1, size=, strided]
        entry: _sfdp_replacement_30
        lines: {_sfdp_replacement_30: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
    triggers:
      - {ops: [_safe_softmax, matmul, mul_scalar, permute, transpose], traits: [extreme, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 0.44443555560000003)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
  - title: matmul then _safe_softmax then matmul returns 8, not 0.0009603
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
            -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
        a: {dtype: float32, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
            -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
        b: {dtype: float32, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0,
            -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = mul_scalar(y1, 0.8333250000000001)
        - y5 = transpose(y2, -2, -1)
        - y6 = mul_scalar(y5, 0.8333250000000001)
        - y7 = matmul(y4, y6)
        - y8 = _safe_softmax(y7, 0)
        - y9 = matmul(y8, y3)
      outputs: [y9]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y9
      element: [1, 1, 1, 1]
      eager: 0.0009602893842384219
      compiled: 8.0
      float64: 0.0009602895301509543
      wrong: 14 of 16
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: _sfdp_replacement_30 (_inductor/fx_passes/fuse_attention.py:928)
    cured_by: [pattern _sfdp_replacement_30]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_30]
        harm: result
        needs: [particular arguments]
        may_need: [bool, device=, dtype=, fill_value=, fill_value=0, half_to_float=False, keepdim=True,
          layout=, memory_format=, other=, other=negative, pin_memory=False, size 1, size=, strided]
        entry: _sfdp_replacement_30
        lines: {_sfdp_replacement_30: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
    triggers:
      - {ops: [_safe_softmax, matmul, mul_scalar, permute, transpose], traits: [strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 0.6944305556250001)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
upstream: null
