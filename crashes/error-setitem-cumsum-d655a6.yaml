format: 1
title: 'setitem, cumsum raises IndexError: tuple index out of range'
kind: error
severity: bug
reason: 'IndexError: tuple index out of range in post_grad.repl < proxy_tensor.wrapped'
signature: 'inductor/error/IndexError: tuple index out of range in post_grad.repl < proxy_tensor.wrapped'
replay: python -m fuzz replay crashes/error-setitem-cumsum-d655a6.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [-1.0]}
  body:
    - x[...] = -2
    - y = cumsum(x, dim=-1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: IndexError
  message: tuple index out of range
  frames: [post_grad.repl, proxy_tensor.wrapped]
first_wrong_stage: inductor
triggers:
  - {ops: [cumsum, setitem], traits: [fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
