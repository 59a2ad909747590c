format: 3
title: matmul then softmax then matmul returns the wrong strides
kind: stride
severity: bug
signature: inductor/pattern _sfdp_replacement_N
replay: python -m fuzz replay crashes/stride-softmax-matmul-2d2b78.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
        -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
    b: {dtype: float32, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0, -1.0,
        7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = transpose(y2, -2, -1)
    - y5 = matmul(y1, y4)
    - y6 = softmax(y5, dim=-1)
    - y7 = matmul(y6, y3)
  outputs: [y7]
compile: {backend: inductor, device: cpu}
divergence:
  where: y7
  eager: [8, 4, 2, 1]
  compiled: [8, 2, 4, 1]
  breaks: a later view(-1) raises
first_wrong_stage: inductor
blame: _sfdp_replacement_23 (_inductor/fx_passes/fuse_attention.py:712)
cured_by: [pattern _sfdp_replacement_23]
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_sfdp_replacement_23]
    harm: stride
    may_need: [dtype=, half_to_float=False, keepdim=True, memory_format=, particular arguments, particular
        values, size 1, size=, strided, varied values]
    entry: _sfdp_replacement_23
    lines: {_sfdp_replacement_23: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15]}
triggers:
  - {ops: [matmul, permute, softmax, transpose], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
      permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
      permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.0)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      return (getitem,)
upstream: null
