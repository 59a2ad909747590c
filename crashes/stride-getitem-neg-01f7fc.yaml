format: 1
title: expand, getitem, neg_ returns strides [8, 4, 2, 1] where eager returns [0, 4, 2, 1]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/expand+getitem/fused,integer,strided
replay: python -m fuzz replay crashes/stride-getitem-neg-01f7fc.yaml
program:
  inputs: {}
  body:
    - y1 = full([2, 2, 2], 0, dtype=int8)
    - y2 = expand(y1, [2, 2, 2, 2])
    - y3 = y2[0]
    - neg_(y3)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [0, 4, 2, 1]
  compiled: [8, 4, 2, 1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [expand, getitem], traits: [fused, integer, strided]}
  - {ops: [diagonal, expand, fill_], traits: [fused, integer, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
