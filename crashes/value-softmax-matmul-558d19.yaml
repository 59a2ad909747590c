format: 3
title: matmul then softmax then matmul returns -0.1932, not -0.8577
kind: value
severity: bug
signature: inductor/cpp/value/matmul+permute+softmax/fused,strided
replay: python -m fuzz replay crashes/value-softmax-matmul-558d19.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [1, 2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
    b: {dtype: float32, shape: [1, 2, 2, 2], values: [-1.0, 0.0, 4.0, 3.0, 2.0, 1.0, -2.0, -3.0]}
    c: {dtype: float32, shape: [1, 1, 1, 2], values: [-2.0, -1.0]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = permute(y2, [0, 1, 3, 2])
    - y5 = matmul(y1, y4)
    - y6 = add(y5, c, alpha=-1)
    - y7 = softmax(y6, dim=-1)
    - y8 = matmul(y7, y3)
  outputs: [y8]
compile: {backend: inductor, device: cpu}
divergence:
  where: y8
  element: [0, 0, 1, 0]
  eager: -0.8577224016189575
  compiled: -0.19317573308944702
  float64: -0.8577223804672998
  wrong: 4 of 8
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: _sfdp_replacement_21 (_inductor/fx_passes/fuse_attention.py:650)
cured_by: [pattern _sfdp_replacement_21]
related:
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - value-softmax-bmm-65c515.yaml
  - value-softmax-matmul-005970.yaml
  - value-softmax-matmul-72ffe4.yaml
  - dtype-to-matmul-627683.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_sfdp_replacement_21]
    harm: result
    needs: [alpha=, varied values]
    may_need: [dtype=, half_to_float=False, keepdim=True, particular arguments, size 1, size=, strided]
    entry: _sfdp_replacement_21
    lines: {_sfdp_replacement_21: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}
triggers:
  - {ops: [matmul, permute, softmax], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
      permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
      permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
      permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, attn_mask = arg3_1, scale = 1.0)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      return (getitem,)
also_named:
  - inductor/pattern _sfdp_replacement_21/value
upstream: null
