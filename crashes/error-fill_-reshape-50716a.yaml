format: 2
title: 'fill_ then reshape on arguments that share storage raises RuntimeError: is not tracked with...'
kind: error
severity: bug
reason: 'RuntimeError: N is not tracked with proxy for in proxy_tensor.get_proxy_slot < proxy_tensor.inner'
signature: 'inductor/error/RuntimeError: N is not tracked with proxy for in proxy_tensor'
replay: python -m fuzz replay crashes/error-fill_-reshape-50716a.yaml
program:
  inputs:
    b: 3
    base: {dtype: float32, shape: [161], values: {recipe: small-integers, seed: 0}}
  setup:
    - x = as_strided(base, [3, 3, 3, 1, 3], [54, 18, 6, 6, 2], 0)
    - a = as_strided(base, [3, 3, 3, 1, 3], [27, 9, 3, 3, 1], 1)
  body:
    - fill_(x, -1)
    - y = reshape(a, [b, -1])
  outputs: [y]
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  frames: [proxy_tensor.get_proxy_slot, proxy_tensor.inner]
  exception: RuntimeError
  message: s34*s56**3 (<class 'torch.SymInt'>, 140353118417040)is not tracked with proxy for <torch.fx.experimental.proxy_tensor.PythonKeyTracer
    object at 0x7fa681a61010>
  raised_in: get_proxy_slot (fx/experimental/proxy_tensor.py)
first_wrong_stage: aot_eager
blame: raised in get_proxy_slot (fx/experimental/proxy_tensor.py)
triggers:
  - {ops: [fill_, reshape], traits: [aliased, dynamic, fused, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
also_named:
  - 'inductor/error/RuntimeError: N is not tracked with proxy for in proxy_tensor.get_proxy_slot < proxy_tensor.inner'
other_programs:
  - title: 'fill_, reshape raises RuntimeError: s0*s1*s56**2 (<class ''torch.SymInt''>, 140102953587664)is
      not tracked with proxy for <torch.fx.experimental.pro'
    kind: error
    severity: bug
    reason: 'RuntimeError: N is not tracked with proxy for in proxy_tensor.get_proxy_slot < proxy_tensor.inner'
    program:
      inputs:
        base: {dtype: float32, shape: [5, 3, 3, 4, 6], values: {recipe: small-integers, seed: 153}}
        b: 3
      setup:
        - x = base[:, :, :, ::2]
        - view = view(base, [-1])
        - view2 = view[167:491]
        - a = view(view2, [3, 3, 3, 2, 6])
      body:
        - fill_(x, -1)
        - y = reshape(a, [b, -1])
      outputs: [y]
    compile: {backend: inductor, device: cpu, dynamic: true}
    divergence:
      frames: [proxy_tensor.get_proxy_slot, proxy_tensor.inner]
      exception: RuntimeError
      message: s0*s1*s56**2 (<class 'torch.SymInt'>, 140102953587664)is not tracked with proxy for <torch.fx.experimental.proxy_tensor.PythonKeyTracer
        object at 0x7f6c42b2a7d0>
    first_wrong_stage: aot_eager
    triggers:
      - {ops: [fill_, reshape], traits: [aliased, dynamic, fused, strided]}
upstream: null
