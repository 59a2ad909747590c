format: 3
title: 'setitem then cumsum of a 0-d tensor raises IndexError: tuple index out of range'
kind: error
severity: bug
reason: 'IndexError: tuple index out of range in post_grad.repl < proxy_tensor.wrapped'
signature: 'inductor/pattern/pointless_cumsum_replacement/IndexError: tuple index out of range in post_grad'
replay: python -m fuzz replay crashes/error-setitem-cumsum-36b24e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [-1.0]}
  body:
    - x[...] = -2
    - y = cumsum(x, dim=-1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: tuple index out of range
  frames: [post_grad.repl, proxy_tensor.wrapped]
  exception: IndexError
  raised_in: repl (_inductor/fx_passes/post_grad.py)
first_wrong_stage: inductor
blame: pointless_cumsum_replacement (_inductor/fx_passes/post_grad.py:988)
cured_by: [pattern pointless_cumsum_replacement]
related:
  - stride-full-cumsum-b48bd7.yaml
  - dtype-full-cumsum-547057.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [pointless_cumsum_replacement]
    harm: error
    words: 'IndexError: tuple index out of range in post_grad'
    gist: tuple index out of range
    may_need: [0-d, dim=negative, particular arguments, particular sizes]
triggers:
  - {ops: [cumsum, setitem], traits: []}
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
upstream: null
