format: 3
title: 'sum with dynamic shapes crashes: SIGSEGV (mlx)'
kind: crash
severity: bug
signature: mlx/crash/sum/dynamic
replay: python -m fuzz replay crashes/crash-sum-7ee0fd.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], values: [-1.0]}
  body:
    - y = sum(x, dim=0)
  outputs: [y]
compile: {backend: mlx, device: cpu, dynamic: true}
divergence:
  cause: SIGSEGV
first_wrong_stage: mlx
diagnoses:
  - release: 0.32.5
    stage: mlx
    harm: result
    needs: [dynamic, op sum, size 1]
    may_need: [particular sizes]
triggers:
  - {ops: [sum], traits: [dynamic]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {mlx: 0.32.5, compiler: g++ 12.2.0}
    last: {mlx: 0.32.5, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {mlx: 0.32.5, compiler: g++ 12.2.0}
    last: {mlx: 0.32.5, compiler: g++ 12.2.0}
upstream: null
