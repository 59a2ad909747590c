format: 1
title: full, cumsum returns strides [0, 1] where eager returns [1, 1]
kind: stride
severity: bug
signature: inductor/lowering/stride/cumsum/fused
replay: python -m fuzz replay crashes/stride-full-cumsum-b54369.yaml
program:
  inputs: {}
  body:
    - y1 = full([2, 1], 2.0)
    - y2 = cumsum(y1, dim=1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [1, 1]
  compiled: [0, 1]
first_wrong_stage: inductor
blame: 'post_grad_passes: pass_pattern_1'
triggers:
  - {ops: [cumsum], traits: [fused]}
  - {ops: [cumsum, fill], traits: [fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
