format: 1
title: nll_loss returns strides [4, 1, 2] where eager returns [4, 2, 1]
kind: stride
severity: bug
signature: inductor/decomposition/stride/nll_loss
replay: python -m fuzz replay crashes/stride-nll_loss-c9fdaa.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    base: {dtype: int64, shape: [2, 2, 2], values: [1, 1, 1, 0, 1, 0, 0, 0]}
  setup:
    - a = permute(base, [0, 2, 1])
  body:
    - y = nll_loss(x, a, reduction='none')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [4, 2, 1]
  compiled: [4, 1, 2]
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.nll_loss2d_forward'', overload=''default'')>'
triggers:
  - {ops: [nll_loss], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
