format: 1
title: 'index_add raises RuntimeError: Index put requires the source and destination dtypes match, got Bool for the destination and Long for the sour'
kind: error
severity: bug
reason: 'RuntimeError: Index put requires the source and destination dtypes match, got T for the destination and T for the source. in runtime_wrappers.__torch_dispatch__ < _compile.inner'
signature: 'inductor/error/RuntimeError: Index put requires the source and destination dtypes match, got T for the destination and T for the source. in runtime_wrappers.__torch_dispatch__ < _compile.inner'
replay: python -m fuzz replay crashes/error-index_add-692429.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1], values: [0]}
    x: {dtype: bool, shape: [1, 1, 1], values: [true]}
    b: {dtype: bool, shape: [1, 1, 1], values: [false]}
  body:
    - y = index_add(x, -3, a, b, alpha=2)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: Index put requires the source and destination dtypes match, got Bool for the destination and
    Long for the source.
  frames: [runtime_wrappers.__torch_dispatch__, _compile.inner]
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.index_add'', overload=''default'')>'
triggers:
  - {ops: [index_add], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
