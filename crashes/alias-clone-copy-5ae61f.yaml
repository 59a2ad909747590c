format: 3
title: neg then clone then copy_ returns outputs that wrongly share storage
kind: alias
severity: bug
signature: inductor/pass/remove_noop_ops/alias
replay: python -m fuzz replay crashes/alias-clone-copy-5ae61f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y1 = neg(x)
    - y2 = clone(y1)
    - copy_(y1, y2)
  outputs: [y2, y1]
compile: {backend: inductor, device: cpu}
divergence:
  where: y1
  with: y2
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: same_meta (_inductor/fx_passes/post_grad.py:1101)
cured_by: [pass remove_noop_ops]
related:
  - alias-copy_-pixel_shuffle-2124ff.yaml
  - error-softmax-matmul-d42798.yaml
  - alias-getitem-clone-5c6915.yaml
  - alias-copy_-pixel_shuffle-12bac0.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [remove_noop_ops]
    harm: alias
    needs: [a write]
    may_need: [op clone, op copy, op neg, particular values, varied values]
    entry: remove_noop_ops
    lines: {remove_noop_ops: [37, 56, 57, 63, 64, 66, 67, 68], same_meta: [2, 3, 4, 5, 6, 7, 8, 9, 10,
        11, 12, 14, 15, 18, 19], true_noop: [3]}
triggers:
  - {ops: [clone, copy_, neg], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      neg = torch.ops.aten.neg.default(arg0_1)
      return (neg, neg)
upstream: null
