format: 1
title: full, mH, cumsum_ returns strides [4, 4, 2, 1] where eager returns [4, 4, 1, 2]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/mH/fused,strided
replay: python -m fuzz replay crashes/stride-mh-cumsum-656cc5.yaml
program:
  inputs: {}
  body:
    - y1 = full([2, 1, 2, 2], 2.0)
    - y2 = mH(y1)
    - cumsum_(y2, 0)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [4, 4, 1, 2]
  compiled: [4, 4, 2, 1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [mH], traits: [fused, strided]}
  - {ops: [mH, masked_fill_], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
