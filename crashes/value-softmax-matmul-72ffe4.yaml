format: 3
title: mul then softmax then matmul returns -6, not 0
kind: value
severity: bug
signature: inductor/pattern/_sfdp_replacement_2/result
replay: python -m fuzz replay crashes/value-softmax-matmul-72ffe4.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
        -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
    b: {dtype: float32, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0, -1.0,
        7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
  body:
    - y1 = transpose(x, -2, -1)
    - y2 = matmul(a, y1)
    - y3 = mul(y2, 8.0)
    - y4 = softmax(y3, dim=-2)
    - y5 = matmul(y4, b)
  outputs: [y5]
compile: {backend: inductor, device: cpu}
divergence:
  where: y5
  element: [1, 1, 1, 1]
  eager: 0.0
  compiled: -6.0
  float64: -9.073647636504521e-160
  wrong: 11 of 16
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: _sfdp_replacement_2 (_inductor/fx_passes/fuse_attention.py:83)
cured_by: [pattern _sfdp_replacement_2]
related:
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - value-softmax-bmm-65c515.yaml
  - stride-softmax-matmul-2d2b78.yaml
  - value-to-matmul-838f83.yaml
  - value-softmax-matmul-e9aca8.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_sfdp_replacement_2]
    harm: result
    may_need: [dtype=, half_to_float=False, keepdim=True, other=, size 1, size=, strided]
    entry: _sfdp_replacement_2
    lines: {_sfdp_replacement_2: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
triggers:
  - {ops: [matmul, mul, softmax, transpose], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(arg1_1, arg0_1, arg2_1, scale = 8.0)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      return (getitem,)
also_named:
  - inductor/pattern/_sfdp_replacement_23/result/particular arguments
  - inductor/pattern/_sfdp_replacement_27/result/particular arguments
other_programs:
  - title: matmul then softmax then matmul returns -2.999, not 0.8065
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
        a: {dtype: float32, shape: [1, 2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
        b: {dtype: float32, shape: [1, 2, 2, 2], values: [-1.0, 0.0, 4.0, 3.0, 2.0, 1.0, -2.0, -3.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = permute(y2, [0, 1, 3, 2])
        - y5 = matmul(y1, y4)
        - y6 = softmax(y5, dim=2)
        - y7 = matmul(y6, y3)
      outputs: [y7]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y7
      element: [0, 1, 0, 1]
      eager: 0.8064541220664978
      compiled: -2.9992597103118896
      float64: 0.8064540803820266
      wrong: 7 of 8
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: _sfdp_replacement_23 (_inductor/fx_passes/fuse_attention.py:712)
    cured_by: [pattern _sfdp_replacement_23]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_23]
        harm: result
        needs: [particular arguments]
        may_need: [dtype=, half_to_float=False, keepdim=True, size 1, size=, strided]
        entry: _sfdp_replacement_23
        lines: {_sfdp_replacement_23: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15]}
    triggers:
      - {ops: [matmul, permute, softmax], traits: [strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.0)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
  - title: matmul then softmax then matmul of a strided float16 tensor returns -1.354, not -4.176
    kind: value
    severity: bug
    program:
      inputs:
        x0_0: {dtype: float16, shape: [4, 13, 2, 1], values: {recipe: random, seed: 373}}
        x1: {dtype: float16, shape: [1, 4, 5, 2], values: {recipe: random, seed: 44}}
        x2: {dtype: float16, shape: [1, 4, 5, 2], values: {recipe: random, seed: 840}}
      setup:
        - x0_1 = permute(x0_0, [3, 0, 1, 2])
        - x0 = x0_1[:, :, 3::2]
      body:
        - v0 = permute(x0, [0, 2, 1, 3])
        - v1 = permute(x1, [0, 2, 1, 3])
        - v2 = permute(x2, [0, 2, 1, 3])
        - v3 = permute(v1, [0, 1, 3, 2])
        - v4 = matmul(v0, v3)
        - v8 = softmax(v4, dim=2)
        - v10 = matmul(v8, v2)
      outputs: [v10]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v10
      element: [0, 0, 0, 1]
      eager: -4.17578125
      compiled: -1.3544921875
      float64: -4.176934729125017
      wrong: 39 of 40
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: _sfdp_replacement_27 (_inductor/fx_passes/fuse_attention.py:853)
    cured_by: [pattern _sfdp_replacement_27]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_27]
        harm: result
        needs: [particular arguments]
        may_need: [dtype=, half_to_float=False, keepdim=True, size 1, size=, strided]
        entry: partialize_and_update_signature
        lines: {_sfdp_replacement_27: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 16], partialize_and_update_signature/wrapper: [
            1]}
    triggers:
      - {ops: [matmul, permute, softmax], traits: [half, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.0)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
upstream: null
# This join is model-labelled.
same_as:
  - inductor/pattern/_sfdp_replacement_2/result
  - inductor/pattern/_sfdp_replacement_23/result/particular arguments
  - inductor/pattern/_sfdp_replacement_27/result/particular arguments
