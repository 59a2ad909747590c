format: 2
title: 'einsum of an empty int8 tensor raises RuntimeError: expected scalar type T but found T'
kind: error
severity: minor
reason: eager's own answer is not settled
signature: inductor/error/eager's own answer is not settled/matmul
replay: python -m fuzz replay crashes/minor/error-einsum-4470f0.yaml
program:
  inputs:
    x: {dtype: int8, shape: [0, 2, 2, 2], values: []}
    a: {dtype: int8, shape: [2, 0, 2], values: []}
  body:
    - y = einsum('abcd,caz->dcb', x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: expected scalar type torch.int8 but found torch.int64
  frames: [_meta_registrations.common_meta_baddbmm_bmm, _meta_registrations.meta_bmm]
  exception: RuntimeError
first_wrong_stage: eager
triggers:
  - {ops: [einsum], traits: [empty, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
also_named:
  - 'inductor/error/RuntimeError: expected scalar type T but found T in _meta_registrations.common_meta_baddbmm_bmm
    < _meta_registrations.meta_bmm'
upstream: null
