format: 1
title: 'einsum raises RuntimeError: expected scalar type torch.int8 but found torch.int64'
kind: error
severity: bug
reason: 'RuntimeError: expected scalar type T but found T in _meta_registrations.common_meta_baddbmm_bmm < _meta_registrations.meta_bmm'
signature: 'inductor/error/RuntimeError: expected scalar type T but found T in _meta_registrations.common_meta_baddbmm_bmm < _meta_registrations.meta_bmm'
replay: python -m fuzz replay crashes/error-einsum-4470f0.yaml
program:
  inputs:
    x: {dtype: int8, shape: [0, 2, 2, 2], values: []}
    a: {dtype: int8, shape: [2, 0, 2], values: []}
  body:
    - y = einsum('abcd,caz->dcb', x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: expected scalar type torch.int8 but found torch.int64
  frames: [_meta_registrations.common_meta_baddbmm_bmm, _meta_registrations.meta_bmm]
first_wrong_stage: eager
triggers:
  - {ops: [einsum], traits: [empty, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
