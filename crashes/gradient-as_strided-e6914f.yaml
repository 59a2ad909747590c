format: 3
title: as_strided with storage_offset=2 after the caller overwrites its input gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/dynamo/result/op as_strided,under-overwriting
replay: python -m fuzz replay crashes/gradient-as_strided-e6914f.yaml
program:
  inputs:
    base: {dtype: float32, shape: [3, 17], requires_grad: true, values: {recipe: small-integers, seed: 272}}
  setup:
    - x = base[1:]
  around:
    - overwriting()
  body:
    - y = as_strided(x, [8, 3, 1], [3, 6, 0], storage_offset=2)
  outputs: [y]
  backward: true
  cotangents: [687]
compile: {backend: inductor, device: cpu}
divergence:
  where: base
  element: [0, 11]
  eager: 0.0
  compiled: -14.0
  float64: 0.0
  wrong: 3 of 51
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: eager
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: result
    needs: [op as_strided, under-overwriting]
    may_need: [device=, dtype=, end=, fill_value=, fill_value=0, input_sizes=, integer, layout=, length=,
      memory_format=, op _unsafe_view, op alias, op arange, op clone, op detach, op full, op index_add,
      op iota, op new_zeros, op slice_backward, op slice_scatter, op squeeze, op view, particular sizes,
      pin_memory=False, requires_grad=False, size 1, size=, size=negative, sliced, start=, start=0, start=1,
      step=, step=1, storage_offset=, storage_offset=0, stride=, strided]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: result
    needs: [op as_strided, under-overwriting]
    may_need: [device=, dtype=, end=, fill_value=, fill_value=0, input_sizes=, integer, layout=, length=,
      memory_format=, op _unsafe_view, op alias, op arange, op clone, op detach, op full, op index_add,
      op iota, op new_zeros, op slice_backward, op slice_scatter, op squeeze, op view, particular sizes,
      pin_memory=False, requires_grad=False, size 1, size=, size=negative, sliced, start=, start=0, start=1,
      step=, step=1, storage_offset=, storage_offset=0, stride=, strided]
triggers:
  - {ops: [as_strided], traits: [backward, under-overwriting]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
also_named:
  - inductor/dynamo/result/op as_strided,storage_offset=1,under-overwriting
other_programs:
  - title: as_strided with storage_offset=1 of a 0-d tensor after the caller overwrites its input gives
      the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [3], requires_grad: true, values: [1.0, 2.0, 0.0]}
      setup:
        - x = select(base, 0, 2)
      around:
        - overwriting()
      body:
        - y = as_strided(x, [1], [0], storage_offset=1)
      outputs: [y]
      backward: true
      cotangents: [852]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: base
      element: [1]
      eager: 0.0
      compiled: -1.0
      float64: 0.0
      wrong: 1 of 3
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: dynamo
        harm: result
        needs: [op as_strided, storage_offset=1, under-overwriting]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, index=, input_sizes=, layout=, op
            alias, op clone, op copy, op detach, op full, op new_zeros, op select_backward, op select_scatter,
          op squeeze, op view, particular arguments, particular sizes, pin_memory=False, size 1, size=,
          'size=[]', sliced, storage_offset=, storage_offset=0, stride=, 'stride=[]']
    triggers:
      - {ops: [as_strided], traits: [backward, under-overwriting]}
upstream: null
# This join is model-labelled.
same_as: ['inductor/dynamo/result/op as_strided,storage_offset=1,under-overwriting']
