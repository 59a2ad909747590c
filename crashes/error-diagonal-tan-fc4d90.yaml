format: 3
title: 'diagonal then tan_ of an expanded tensor raises RuntimeError: more than one element of the written-to tensor refers to a single memory location'
kind: error
severity: bug
reason: 'RuntimeError: more than one element of the written-to tensor refers to a single memory location in _meta_registrations.meta_copy_ < functional_tensor.__torch_dispatch__'
signature: 'inductor/error/RuntimeError: more than one element of the written-to tensor refers to a in _meta_registrations'
replay: python -m fuzz replay crashes/error-diagonal-tan-fc4d90.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 1], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = expand(base, [2, 2, 2])
  body:
    - y = diagonal(x, dim1=-1)
    - tan_(y)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: more than one element of the written-to tensor refers to a single memory location
  frames: [_meta_registrations.meta_copy_, functional_tensor.__torch_dispatch__]
  exception: RuntimeError
  raised_in: meta_copy_ (_meta_registrations.py)
first_wrong_stage: inductor
blame: raised in meta_copy_ (_meta_registrations.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'RuntimeError: more than one element of the written-to tensor refers to a in _meta_registrations'
    gist: more than one element of the written-to tensor refers to a single memory location
    may_need: [strided]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'RuntimeError: more than one element of the written-to tensor refers to a in _meta_registrations'
    gist: more than one element of the written-to tensor refers to a single memory location
    may_need: [strided]
triggers:
  - {ops: [diagonal, tan], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
also_named:
  - 'inductor/error/RuntimeError: more than one element of the written-to tensor refers to a single memory
    location in _meta_registrations.meta_copy_ < functional_tensor.__torch_dispatch__'
upstream: null
