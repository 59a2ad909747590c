format: 1
title: 'sub raises NotImplementedError: argument of type: <class ''torch.fx.node.Node''>'
kind: error
severity: minor
reason: 'unsupported: NotImplementedError: argument of type:'
signature: 'inductor/error/unsupported: NotImplementedError: argument of type:'
replay: python -m fuzz replay crashes/minor/error-sub-56c003.yaml
program:
  inputs:
    b: 0.5
    a: -2.0
    x: {dtype: float32, shape: [1], values: [1.0]}
  body:
    - y = sub(x, a, alpha=b)
  outputs: [y]
  later_calls:
    - inputs:
        b: 0.0
        a: 0.0
        x: {dtype: float32, shape: [1], values: [1.0]}
compile: {backend: inductor, device: cpu}
divergence:
  exception: NotImplementedError
  message: 'argument of type: <class ''torch.fx.node.Node''>'
  frames: [proxy.create_arg, proxy._create_arg_dict]
first_wrong_stage: aot_eager
triggers:
  - {ops: [sub], traits: [recalled]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
