format: 3
title: floor then neg of an int64 tensor returns -4611686018427387904, not -4611686018427387903 (mlx)
kind: value
severity: bug
signature: mlx/value/bitwise_xor+ceil/fused,integer
replay: python -m fuzz replay crashes/value-floor-neg-dba929.yaml
program:
  inputs:
    x: {dtype: int64, shape: [1], values: [4611686018427387903]}
  body:
    - y1 = floor(x)
    - y2 = neg(y1)
  outputs: [y2]
compile: {backend: mlx, device: cpu}
divergence:
  where: y2
  element: [0]
  eager: -4611686018427387903
  compiled: -4611686018427387904
  float64: -4611686018427387903
  wrong: 1 of 1
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: mlx
diagnoses:
  - release: 0.32.5
    stage: mlx
    harm: result
    needs: [integer, op floor, particular values, varied values]
    may_need: [op neg]
triggers:
  - {ops: [floor], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {mlx: 0.32.5, compiler: g++ 12.2.0}
    last: {mlx: 0.32.5, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {mlx: 0.32.5, compiler: g++ 12.2.0}
    last: {mlx: 0.32.5, compiler: g++ 12.2.0}
also_named:
  - mlx/result/op bitwise_xor,op ceil,particular values
  - mlx/value/floor/fused,integer
other_programs:
  - title: bitwise_xor then ceil of an int64 tensor returns -9223372036854775808, not 9223372036854775806
      (mlx)
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: int64, shape: [1], values: [-1]}
        a: {dtype: int64, shape: [1], values: [-9223372036854775807]}
      body:
        - y1 = bitwise_xor(x, a)
        - y2 = ceil(y1)
      outputs: [y2]
    compile: {backend: mlx, device: cpu}
    divergence:
      where: y2
      element: [0]
      eager: 9223372036854775806
      compiled: -9223372036854775808
      float64: 9223372036854775806
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: mlx
    diagnoses:
      - release: 0.32.5
        stage: mlx
        harm: result
        needs: [op bitwise_xor, op ceil, particular values, varied values]
        may_need: [integer]
    triggers:
      - {ops: [bitwise_xor, ceil], traits: [integer]}
upstream: null
# This join is model-labelled.
same_as: ['mlx/result/op bitwise_xor,op ceil,particular values']
