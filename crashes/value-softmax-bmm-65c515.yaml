format: 3
title: bmm then softmax then bmm returns -0.7629, not 2.811
kind: value
severity: bug
signature: inductor/pattern _sfdp_replacement_13/value
replay: python -m fuzz replay crashes/value-softmax-bmm-65c515.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
    b: {dtype: float32, shape: [2, 2, 2], values: [-1.0, 0.0, 4.0, 3.0, 2.0, 1.0, -2.0, -3.0]}
  body:
    - y1 = transpose(x, 1, 2)
    - y2 = bmm(a, y1)
    - y3 = softmax(y2, dim=1)
    - y4 = bmm(y3, b)
  outputs: [y4]
compile: {backend: inductor, device: cpu}
divergence:
  where: y4
  element: [0, 0, 0]
  eager: 2.81063175201416
  compiled: -0.7628706097602844
  float64: 2.8106318574201996
  wrong: 8 of 8
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: _sfdp_replacement_13 (_inductor/fx_passes/fuse_attention.py:355)
cured_by: [pattern _sfdp_replacement_13]
related:
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - value-softmax-matmul-72ffe4.yaml
  - stride-softmax-matmul-2d2b78.yaml
  - value-to-matmul-838f83.yaml
  - value-softmax-matmul-e9aca8.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_sfdp_replacement_13]
    harm: result
    needs: [particular arguments]
    may_need: [dtype=, half_to_float=False, keepdim=True, size 1, strided]
    entry: partialize_and_update_signature
    lines: {_sfdp_replacement_13: [1, 2, 3, 4, 5, 6, 7, 8], partialize_and_update_signature/wrapper: [
        1]}
triggers:
  - {ops: [bmm, softmax, transpose], traits: [strided]}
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
      unsqueeze_default = torch.ops.aten.unsqueeze.default(arg1_1, 0)
      unsqueeze_default_1 = torch.ops.aten.unsqueeze.default(arg0_1, 0)
      unsqueeze_default_2 = torch.ops.aten.unsqueeze.default(arg2_1, 0)
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(unsqueeze_default, unsqueeze_default_1, unsqueeze_default_2, scale = 1.0)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      squeeze_dim = torch.ops.aten.squeeze.dim(getitem, 0)
      return (squeeze_dim,)
other_programs:
  - title: bmm then softmax then bmm returns 3.404, not -1.664e-05
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
        a: {dtype: float32, shape: [2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
        b: {dtype: float32, shape: [2, 2, 2], values: [-1.0, 0.0, 4.0, 3.0, 2.0, 1.0, -2.0, -3.0]}
      body:
        - y1 = transpose(x, 1, 2)
        - y2 = bmm(a, y1)
        - y3 = softmax(y2, dim=0)
        - y4 = bmm(y3, b)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y4
      element: [0, 1, 0]
      eager: -1.664050250838045e-05
      compiled: 3.4039852619171143
      float64: -1.6640501930044138e-05
      wrong: 8 of 8
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: _sfdp_replacement_13 (_inductor/fx_passes/fuse_attention.py:355)
    cured_by: [pattern _sfdp_replacement_13]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_sfdp_replacement_13]
        harm: result
        needs: [particular arguments]
        may_need: [dtype=, half_to_float=False, keepdim=True, size 1, strided]
        entry: partialize_and_update_signature
        lines: {_sfdp_replacement_13: [1, 2, 3, 4, 5, 6, 7, 8], partialize_and_update_signature/wrapper: [
            1]}
    triggers:
      - {ops: [bmm, softmax, transpose], traits: [strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          unsqueeze_default = torch.ops.aten.unsqueeze.default(arg1_1, 0)
          unsqueeze_default_1 = torch.ops.aten.unsqueeze.default(arg0_1, 0)
          unsqueeze_default_2 = torch.ops.aten.unsqueeze.default(arg2_1, 0)
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(unsqueeze_default, unsqueeze_default_1, unsqueeze_default_2, scale = 1.0)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          squeeze_dim = torch.ops.aten.squeeze.dim(getitem, 0)
          return (squeeze_dim,)
upstream: null
