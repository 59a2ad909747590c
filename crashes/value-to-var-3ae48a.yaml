format: 3
title: var with keepdim then to then var with keepdim of a float64 tensor with var_std_reduction_dedup returns 9.3333330154418945, not 9.3333333333333339
kind: value
severity: bug
signature: inductor/pattern merge_std_var/value
replay: python -m fuzz replay crashes/value-to-var-3ae48a.yaml
program:
  inputs:
    x: {dtype: float64, shape: [3, 3, 1], values: [-2.0, 2.0, 0.0, -3.0, 3.0, -1.0, -4.0, 1.0, -5.0]}
  body:
    - y1 = var(x, [1, 2], keepdim=True)
    - y2 = to(x, float32)
    - y3 = var(y2, [1, 2], keepdim=True)
  outputs: [y1, y3]
compile: {backend: inductor, device: cpu, options: {var_std_reduction_dedup: true}}
divergence:
  where: y1
  element: [1, 0, 0]
  eager: 9.333333333333334
  compiled: 9.333333015441895
  float64: 9.333333333333334
  wrong: 2 of 3
  dynamo_same: true
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: register_var_std_reduction_dedup_pattern (_inductor/fx_passes/post_grad.py:3048)
cured_by: [pattern merge_std_var]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [merge_std_var]
    harm: result
    needs: [dtype=, float64, var_std_reduction_dedup]
    may_need: [correction=, correction=1, keepdim=True, particular arguments]
    entry: register_var_std_reduction_dedup_pattern
    lines: {register_var_std_reduction_dedup_pattern/merge_std_var: [28, 29, 31, 39, 40], register_var_std_reduction_dedup_pattern/merge_std_var/replacement: [
        1, 2, 3, 5, 6]}
triggers:
  - {ops: [to, var], traits: [float64, var_std_reduction_dedup]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      convert_element_type_default = torch.ops.prims.convert_element_type.default(arg0_1, torch.float32)
      var_correction = torch.ops.aten.var.correction(convert_element_type_default, [1, 2], correction = 1, keepdim = True)
      convert_element_type_default_1 = torch.ops.prims.convert_element_type.default(var_correction, torch.float64)
      return (convert_element_type_default_1, var_correction)
upstream: null
