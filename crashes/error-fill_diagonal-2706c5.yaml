format: 3
title: 'fill_diagonal_ of a strided tensor raises RuntimeError: as_strided_scatter: sizes , strides , storage offset and itemsize requiring a storage size of are out of'
kind: error
severity: bug
reason: 'RuntimeError: as_strided_scatter: sizes , strides , storage offset N and itemsize N requiring a storage size of N are out of in _prims._as_strided_scatter_meta < custom_ops.fake_impl'
signature: 'inductor/meta aten.as_strided_scatter.default/error/RuntimeError: as_strided_scatter: sizes , strides , storage offset N and itemsize N in _prims'
replay: python -m fuzz replay crashes/error-fill_diagonal-2706c5.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 4], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  setup:
    - x = base[..., ::2]
  body:
    - fill_diagonal_(x, 0.0)
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'as_strided_scatter: sizes [2], strides [6], storage offset 0  and itemsize 4 requiring a storage
    size of 28 are out of bounds for storage of size 16'
  frames: [_prims._as_strided_scatter_meta, custom_ops.fake_impl]
  exception: RuntimeError
  raised_in: _as_strided_scatter_meta (_prims/__init__.py)
first_wrong_stage: aot_eager
blame: as_strided_scatter, in the meta function of aten.as_strided_scatter.default (_refs/__init__.py:2858)
cured_by: [meta aten.as_strided_scatter.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.as_strided_scatter]
    harm: error
    words: 'RuntimeError: as_strided_scatter: sizes , strides , storage offset N and itemsize N in _prims'
    gist: 'as_strided_scatter: sizes , strides , storage offset N and itemsize N requiring a storage size
      of N are out of bounds for storage of size N'
    may_need: [size=, storage_offset=, storage_offset=0, stride=, strided, value=]
triggers:
  - {ops: [fill_diagonal_], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
also_named:
  - 'inductor/aot-autograd/RuntimeError: as_strided_scatter: sizes , strides , storage offset N and itemsize
    N in _prims'
  - 'inductor/error/RuntimeError: as_strided_scatter: sizes , strides , storage offset N and itemsize
    N requiring a storage size of N are out of in _prims._as_strided_scatter_meta < custom_ops.fake_impl'
other_programs:
  - title: 'fill_diagonal_ of a strided bfloat16 tensor raises RuntimeError: as_strided_scatter: sizes
      , strides , storage offset and itemsize requiring a storage size of are out of'
    kind: error
    severity: bug
    reason: 'RuntimeError: as_strided_scatter: sizes , strides , storage offset N and itemsize N requiring
      a storage size of N are out of in _prims._as_strided_scatter_meta < custom_ops.fake_impl'
    program:
      inputs:
        x0_0: {dtype: bfloat16, shape: [2, 3, 5], values: {recipe: small-integers, seed: 581}}
      setup:
        - x0 = select(x0_0, 1, 1)
      body:
        - fill_diagonal_(x0, -1.0)
      outputs: [x0]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'as_strided_scatter: sizes [2], strides [16], storage offset 5  and itemsize 2 requiring
        a storage size of 44 are out of bounds for storage of size 20'
      frames: [_prims._as_strided_scatter_meta, custom_ops.fake_impl]
      exception: RuntimeError
      raised_in: _as_strided_scatter_meta (_prims/__init__.py)
    first_wrong_stage: aot_eager
    blame: raised in _as_strided_scatter_meta (_prims/__init__.py)
    diagnoses:
      - release: 2.13.0+cpu
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: as_strided_scatter: sizes , strides , storage offset N and itemsize N in
          _prims'
        gist: 'as_strided_scatter: sizes , strides , storage offset N and itemsize N requiring a storage
          size of N are out of bounds for storage of size N'
        may_need: [size=, storage_offset=, stride=, strided, value=]
    triggers:
      - {ops: [fill_diagonal_], traits: [half, strided]}
upstream: null
# This join is model-labelled.
same_as:
  - 'inductor/aot-autograd/RuntimeError: as_strided_scatter: sizes , strides , storage offset N and itemsize N in _prims'
  - 'inductor/meta aten.as_strided_scatter.default/error/RuntimeError: as_strided_scatter: sizes , strides , storage offset N and itemsize N in _prims'
