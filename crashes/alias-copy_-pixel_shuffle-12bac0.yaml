format: 3
title: full then copy_ with freezing in a module under no_grad returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pass remove_noop_ops/alias
replay: python -m fuzz replay crashes/alias-copy_-pixel_shuffle-12bac0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], held: parameter, values: [-1.0]}
  around:
    - no_grad()
  body:
    - y = full([1, 1], -1.0)
    - copy_(y, x)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: remove_noop_ops (_inductor/fx_passes/post_grad.py:1277)
cured_by: [pass remove_noop_ops]
related:
  - alias-clone-copy-5ae61f.yaml
  - error-softmax-matmul-d42798.yaml
  - alias-copy_-pixel_shuffle-2124ff.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [remove_noop_ops]
    harm: alias
    needs: [freezing, module, under-no_grad]
    may_need: [device=, dtype=, fill_value=, op copy, op full, particular arguments, particular values,
      pin_memory=False, size=, varied values]
    entry: remove_noop_ops
    lines: {remove_noop_ops: [37, 50, 52]}
triggers:
  - {ops: [copy_, full], traits: [freezing, module, under-no_grad]}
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
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self):
      arg0_1 = self._frozen_param0
      full_default = torch.ops.aten.full.default([1, 1], -1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      return (arg0_1,)
also_named:
  - inductor/lowering/alias/getitem/fused
  - inductor/lowering/alias/pixel_shuffle/fused
upstream: null
