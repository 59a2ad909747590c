format: 3
title: where then softmax then matmul of a bool tensor returns 0, not 1
kind: value
severity: bug
signature: inductor/pattern _sfdp_replacement_18/value
replay: python -m fuzz replay crashes/value-softmax-matmul-b4534c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [1, 2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
    b: {dtype: float32, shape: [1, 2, 2, 2], values: [-1.0, 0.0, 4.0, 3.0, 2.0, 1.0, -2.0, -3.0]}
    c: {dtype: bool, shape: [1, 1, 1, 2], values: [false, false]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = permute(y2, [0, 1, 3, 2])
    - y5 = matmul(y1, y4)
    - y6 = full([], 0.33333)
    - y7 = div(y5, y6)
    - y8 = full([], -3.4028234663852886e+38)
    - y9 = where(c, y7, y8)
    - y10 = softmax(y9, dim=-1)
    - y11 = matmul(y10, y3)
  outputs: [y11]
compile: {backend: inductor, device: cpu}
divergence:
  where: y11
  element: [0, 1, 0, 0]
  eager: 1.0
  compiled: 0.0
  float64: 1.0
  wrong: 6 of 8
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: _sfdp_pattern_18 (_inductor/fx_passes/fuse_attention.py:539)
cured_by: [pattern _sfdp_replacement_18]
related:
  - value-safe_softmax-matmul-cd2484.yaml
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - value-softmax-bmm-65c515.yaml
  - value-softmax-matmul-005970.yaml
  - value-softmax-matmul-72ffe4.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_sfdp_replacement_18]
    harm: result
    needs: [fill_value=negative, particular arguments, particular values, varied values]
    may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, half_to_float=False, keepdim=True, pin_memory=False,
      size 1, size=, 'size=[]', strided]
    entry: partialize_and_update_signature
    lines: {_sfdp_pattern_18: [3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 15, 17, 18, 20, 21, 24, 25], _sfdp_replacement_18: [
        1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15], partialize_and_update_signature/wrapper: [1]}
triggers:
  - {ops: [div, matmul, permute, softmax, where], traits: [bool, extreme, strided]}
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
      permute_default_2 = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
      permute_default = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
      permute_default_1 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
      scalar_tensor_default_1 = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      scalar_tensor_default = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, device = device(type='cpu'))
      where_self = torch.ops.aten.where.self(arg3_1, scalar_tensor_default_1, scalar_tensor_default)
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default_2, permute_default, permute_default_1, attn_mask = where_self, scale = 3.000030000300003)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      return (getitem,)
other_programs:
  - title: where then softmax then matmul of a bool tensor returns 0, not 1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
        a: {dtype: float32, shape: [1, 2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
        b: {dtype: float32, shape: [1, 2, 2, 2], values: [-1.0, 0.0, 4.0, 3.0, 2.0, 1.0, -2.0, -3.0]}
        c: {dtype: bool, shape: [1, 1, 1, 2], values: [false, false]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = permute(y2, [0, 1, 3, 2])
        - y5 = matmul(y1, y4)
        - y6 = full([], 0.33333)
        - y7 = div(y5, y6)
        - y8 = full([], -65504.0)
        - y9 = where(c, y7, y8)
        - y10 = softmax(y9, dim=-1)
        - y11 = matmul(y10, y3)
      outputs: [y11]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y11
      element: [0, 1, 0, 0]
      eager: 1.0
      compiled: 0.0
      float64: 1.0
      wrong: 6 of 8
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _sfdp_replacement_18 (_inductor/fx_passes/fuse_attention.py:548)
    cured_by: [pattern _sfdp_replacement_18]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_18]
        harm: result
        needs: [particular arguments, particular values, varied values]
        may_need: [0-d, bool, device=, dtype=, fill_value=, fill_value=negative, half_to_float=False,
          keepdim=True, pin_memory=False, size 1, size=, 'size=[]', strided]
        entry: partialize_and_update_signature
        lines: {_sfdp_replacement_18: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15], partialize_and_update_signature/wrapper: [
            1]}
    triggers:
      - {ops: [div, matmul, permute, softmax, where], traits: [bool, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
          permute_default_2 = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          scalar_tensor_default_1 = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          scalar_tensor_default = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, device = device(type='cpu'))
          where_self = torch.ops.aten.where.self(arg3_1, scalar_tensor_default_1, scalar_tensor_default)
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default_2, permute_default, permute_default_1, attn_mask = where_self, scale = 3.000030000300003)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
upstream: null
