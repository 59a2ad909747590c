format: 3
title: 'index_add with alpha=1.5 raises RuntimeError: alpha argument of type cannot be safely cast to type'
kind: error
severity: bug
reason: 'RuntimeError: alpha argument of type cannot be safely cast to type ! in decompositions._index_add < decompositions.index_add'
signature: 'inductor/meta/aten.index_add/RuntimeError: alpha argument of type cannot be safely cast to type ! in decompositions/alpha='
replay: python -m fuzz replay crashes/error-index_add-d7eff9.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1], values: [0]}
    x: {dtype: int64, shape: [1], values: [0]}
    b: {dtype: int64, shape: [1], values: [1]}
  body:
    - y = index_add(x, 0, a, b, alpha=1.5)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: alpha argument of type <class 'float'> cannot be safely cast to type <class 'int'>!
  frames: [decompositions._index_add, decompositions.index_add]
  exception: RuntimeError
  raised_in: _index_add (_decomp/decompositions.py)
first_wrong_stage: eager
blame: _index_add, in the meta function of aten.index_add.default (_decomp/decompositions.py:3489)
cured_by: [meta aten.index_add.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.index_add]
    harm: error
    words: 'RuntimeError: alpha argument of type cannot be safely cast to type ! in decompositions'
    gist: alpha argument of type cannot be safely cast to type !
    needs: [alpha=]
    may_need: [integer, particular arguments]
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.index_add]
    harm: error
    words: 'RuntimeError: alpha argument of type cannot be safely cast to type ! in decompositions'
    gist: alpha argument of type cannot be safely cast to type !
    needs: [alpha=]
    may_need: [integer, particular arguments]
triggers:
  - {ops: [index_add], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
