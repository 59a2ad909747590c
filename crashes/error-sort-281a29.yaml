format: 3
title: 'sort with dynamic shapes with triton.decompose_sort_ops raises AssertionError: cannot override persistent reduction with unknown dynamic rnumel (triton-interpreter@sm90, simulated)'
kind: error
severity: bug
reason: 'AssertionError: cannot override persistent reduction with unknown dynamic rnumel in triton.apply_feature_required_overrides < triton.create_kernel_choices'
signature: 'inductor/triton/aten.sort/AssertionError: cannot override persistent reduction with unknown dynamic rnumel in triton/dynamic,triton.decompose_sort_ops'
replay: python -m fuzz replay crashes/error-sort-281a29.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
  body:
    - y1, y2 = sort(x)
  outputs: [y2]
compile: {backend: triton-interpreter@sm90, device: cpu, dynamic: true, options: {triton.decompose_sort_ops: true}}
divergence:
  message: cannot override persistent reduction with unknown dynamic rnumel
  frames: [triton.apply_feature_required_overrides, triton.create_kernel_choices]
  exception: AssertionError
  raised_in: apply_feature_required_overrides (_inductor/codegen/triton.py)
first_wrong_stage: triton-interpreter@sm90
blame: raised in apply_feature_required_overrides (_inductor/codegen/triton.py)
cured_by: [feature persistent reductions, lowering aten.sort.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aten.sort]
    harm: error
    words: 'AssertionError: cannot override persistent reduction with unknown dynamic rnumel in triton'
    gist: cannot override persistent reduction with unknown dynamic rnumel
    needs: [dynamic, triton.decompose_sort_ops]
triggers:
  - {ops: [sort], traits: [dynamic, triton.decompose_sort_ops]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      sort = torch.ops.aten.sort.default(arg1_1)
      getitem_1 = sort[1]
      return (getitem_1,)
upstream: null
