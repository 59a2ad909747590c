format: 1
title: A made-up finding that uses every key of format 1
kind: value
severity: bug
flaky: true
signature: inductor/cpp/value/add/strided
replay: python -m fuzz replay tests/data/format-1.yaml
program:
  inputs:
    a: {dtype: float32, shape: [3], values: [0.001, -0.0, .inf]}
    base: {dtype: float32, shape: [3, 2], requires_grad: true, values: {recipe: random, seed: 4}}
    i: {dtype: int64, shape: [2], values: {recipe: indices, seed: 1, bound: 2}}
    s: 2
  setup:
    - x = permute(base, [1, 0])
  body:
    - v = x[i]
    - y = add(v, a, alpha=s)
  outputs: [y]
  later_calls:
    - inputs:
        a: {dtype: complex64, shape: [], values: [1+2j]}
        i: {dtype: int64, shape: [1], values: [0]}
        s: 0.5
        x: {dtype: bool, shape: [1], values: [true]}
  backward: true
compile: {backend: inductor, device: cpu, dynamic: true, mode: reduce-overhead, threads: 2, options: {cpp.simdlen: 256}}
divergence: {where: y, element: [0, 1], eager: 1.0, compiled: 2.0, float64: 1.0, wrong: 1 of 6}
first_wrong_stage: inductor
blame: 'lowerings: add'
triggers:
  - {ops: [add], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 2 of 3
    first: {torch: 2.12.0, commit: abc, compiler: g++ 12.2.0}
    last: {torch: 2.13.0}
    fixed: {torch: 2.14.1}
    absent: {torch: 2.11.0}
upstream: a note
