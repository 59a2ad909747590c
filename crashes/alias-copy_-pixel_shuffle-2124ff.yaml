format: 3
title: copy_ then pixel_shuffle returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pass/remove_noop_ops/alias/op pixel_shuffle
replay: python -m fuzz replay crashes/alias-copy_-pixel_shuffle-2124ff.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 1], values: [-1.0]}
    a: {dtype: float32, shape: [1, 1, 1], values: [0.0]}
  body:
    - copy_(x, a)
    - y = pixel_shuffle(x, 1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: a
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: remove_noop_ops (_inductor/fx_passes/post_grad.py:1293)
cured_by: [pass remove_noop_ops]
related:
  - alias-clone-copy-5ae61f.yaml
  - error-softmax-matmul-d42798.yaml
  - alias-getitem-clone-5c6915.yaml
  - alias-copy_-pixel_shuffle-12bac0.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [remove_noop_ops]
    harm: alias
    needs: [a write, op pixel_shuffle]
    may_need: [memory_format=, op clone, op copy, op permute, op reshape, op view, particular arguments,
      particular values, shape=, size 1, size=, upscale_factor=, upscale_factor=1, varied values]
    entry: remove_noop_ops
    lines: {remove_noop_ops: [19, 20, 33, 34, 35, 36, 50, 58, 67, 68], same_meta: [10, 11, 12, 14, 15,
        18, 19], true_noop: [3]}
triggers:
  - {ops: [pixel_shuffle], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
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
  def forward(self, arg0_1, arg1_1):
      view = torch.ops.aten.reshape.default(arg1_1, [1, 1, 1, 1, 1])
      permute = torch.ops.aten.permute.default(view, [0, 3, 1, 4, 2])
      view_1 = torch.ops.aten.reshape.default(permute, [1, 1, 1])
      copy_ = torch.ops.aten.copy_.default(arg0_1, arg1_1)
      return (view_1,)
upstream: null
