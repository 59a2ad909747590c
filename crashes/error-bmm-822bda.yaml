format: 3
title: 'bmm of an empty int64 tensor on a later call raises RuntimeError: expected scalar type T but found T'
kind: error
severity: bug
reason: 'RuntimeError: expected scalar type T but found T in _meta_registrations.common_meta_baddbmm_bmm < _meta_registrations.meta_bmm'
signature: 'inductor/meta aten.bmm.default/error/RuntimeError: expected scalar type T but found T in _meta_registrations'
replay: python -m fuzz replay crashes/error-bmm-822bda.yaml
program:
  inputs:
    x: {dtype: int64, shape: [1, 0, 1], values: []}
    a: {dtype: int64, shape: [1, 1, 1], values: [0]}
  body:
    - y = bmm(x, a)
  outputs: [y]
  later_calls:
    - inputs:
        x: {dtype: float32, shape: [1, 0, 1], values: []}
        a: {dtype: int64, shape: [1, 1, 1], values: [0]}
compile: {backend: inductor, device: cpu}
divergence:
  message: expected scalar type torch.float32 but found torch.int64
  frames: [_meta_registrations.common_meta_baddbmm_bmm, _meta_registrations.meta_bmm]
  exception: RuntimeError
  raised_in: common_meta_baddbmm_bmm (_meta_registrations.py)
first_wrong_stage: eager
blame: common_meta_baddbmm_bmm, in the meta function of aten.bmm.default (_meta_registrations.py:5179)
cured_by: [meta aten.bmm.default]
related:
  - dtype-to-matmul-627683.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.bmm]
    harm: error
    words: 'RuntimeError: expected scalar type T but found T in _meta_registrations'
    gist: expected scalar type T but found T
    needs: [a later call with other dtypes, integer]
    may_need: [empty]
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.bmm]
    harm: error
    words: 'RuntimeError: expected scalar type T but found T in _meta_registrations'
    gist: expected scalar type T but found T
    needs: [a later call with other dtypes, integer]
    may_need: [empty]
triggers:
  - {ops: [bmm], traits: [a later call with other dtypes, empty, integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
