format: 3
title: matmul then _safe_softmax then matmul returns the wrong strides
kind: stride
severity: bug
signature: inductor/pattern/_sfdp_replacement_30/stride/dim=negative,particular arguments
replay: python -m fuzz replay crashes/stride-safe_softmax-matmul-057729.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [6.0, -6.0, 3.0, -2.0, -4.0,
        -7.0, -1.0, 2.0, -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [5.0, 1.0, 0.0, -8.0, -5.0,
        3.0, 6.0, -3.0, -4.0, -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
    b: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [-5.0, -4.0, 4.0, 0.0, 6.0,
        5.0, 3.0, 1.0, 2.0, -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = mul_scalar(y1, 0.33333)
    - y5 = transpose(y2, -2, -1)
    - y6 = mul_scalar(y5, 0.33333)
    - y7 = matmul(y4, y6)
    - y8 = _safe_softmax(y7, -1)
    - y9 = matmul(y8, y3)
  outputs: [y9]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: y9
  eager: [8, 4, 2, 1]
  compiled: [8, 2, 4, 1]
  breaks: a later view(-1) raises
first_wrong_stage: inductor
blame: _sfdp_replacement_30 (_inductor/fx_passes/fuse_attention.py:938)
cured_by: [pattern _sfdp_replacement_30]
related:
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - stride-softmax-matmul-2d2b78.yaml
  - value-softmax-bmm-65c515.yaml
  - value-softmax-matmul-72ffe4.yaml
  - value-safe_softmax-matmul-cd2484.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_sfdp_replacement_30]
    harm: stride
    needs: [dim=negative, particular arguments]
    may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, fill_value=0, fill_value=1, half_to_float=False,
      input_dtype=, keepdim=True, layout=, memory_format=, other=, other=negative, particular values,
      pin_memory=False, size 1, size=, 'size=[]', stride=, strided, varied values]
    entry: _sfdp_replacement_30
    lines: {_sfdp_replacement_30: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
triggers:
  - {ops: [_safe_softmax, matmul, mul_scalar, permute, transpose], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, primals_1, primals_2, primals_3):
      permute_default = torch.ops.aten.permute.default(primals_1, [0, 2, 1, 3])
      permute_default_1 = torch.ops.aten.permute.default(primals_2, [0, 2, 1, 3])
      permute_default_2 = torch.ops.aten.permute.default(primals_3, [0, 2, 1, 3])
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 0.11110888890000001)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      getitem_1 = _scaled_dot_product_flash_attention_for_cpu_default[1]
      return (getitem, permute_default, permute_default_1, permute_default_2, getitem, getitem_1)
upstream: null
