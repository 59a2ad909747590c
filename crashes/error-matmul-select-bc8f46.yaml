format: 3
title: 'to then matmul then select raises RuntimeError: expected scalar type T but found T'
kind: error
severity: bug
reason: 'RuntimeError: expected scalar type T but found T in output_code.__call__ < utils.call_func_at_runtime_with_args'
signature: 'inductor/pattern/_sfdp_replacement_10/RuntimeError: expected scalar type T but found T in output_code/half'
replay: python -m fuzz replay crashes/error-matmul-select-bc8f46.yaml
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
    - y4 = div(y1, 0.33333)
    - y5 = transpose(y2, -2, -1)
    - y6 = matmul(y4, y5)
    - y7 = softmax(y6, dim=-1)
    - y8 = to(y7, float16)
    - y9 = to(y3, float16)
    - y10 = matmul(y8, y9)
    - y11 = select(y10, -3, 0)
  outputs: [y11]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: expected scalar type Float but found Half
  frames: [output_code.__call__, utils.call_func_at_runtime_with_args]
  exception: RuntimeError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: _sfdp_replacement_10 (_inductor/fx_passes/fuse_attention.py:304)
cured_by: [pattern _sfdp_replacement_10]
related:
  - error-weight_norm-a82c17.yaml
  - dtype-to-matmul-627683.yaml
  - value-to-matmul-838f83.yaml
  - shape-safe_softmax-matmul-e2c5e3.yaml
  - stride-softmax-matmul-2d2b78.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_sfdp_replacement_10]
    harm: error
    words: 'RuntimeError: expected scalar type T but found T in output_code'
    gist: expected scalar type T but found T
    needs: [half]
    may_need: [0-d, device=, dim=negative, dtype=, fill_value=, fill_value=0, fill_value=1, half_to_float=False,
      index=, input_dtype=, input_sizes=, keepdim=True, layout=, memory_format=, other=, particular arguments,
      pin_memory=False, size 1, size=, 'size=[]', stride=, strided]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_sfdp_replacement_10]
    harm: error
    words: 'RuntimeError: expected scalar type T but found T in output_code'
    gist: expected scalar type T but found T
    needs: [half]
    may_need: [0-d, device=, dim=negative, dtype=, fill_value=, fill_value=0, fill_value=1, half_to_float=False,
      index=, input_dtype=, input_sizes=, keepdim=True, layout=, memory_format=, other=, particular arguments,
      pin_memory=False, size 1, size=, 'size=[]', stride=, strided]
triggers:
  - {ops: [div, matmul, permute, select, softmax, to, transpose], traits: [backward, half, strided]}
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
      _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 3.000030000300003)
      getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
      getitem_1 = _scaled_dot_product_flash_attention_for_cpu_default[1]
      select = torch.ops.aten.select.int(getitem, -3, 0)
      return (select, permute_default, permute_default_1, permute_default_2, getitem, getitem_1)
upstream: null
