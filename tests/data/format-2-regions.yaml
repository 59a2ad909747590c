format: 2
title: A module that trains and is then evaluated, with a branch in a context
replay: python -m fuzz replay tests/data/format-2-regions.yaml
program:
  inputs:
    w: {dtype: float32, shape: [3], requires_grad: true, held: parameter, values: [1.0, 2.0, 3.0]}
    total: {dtype: float32, shape: [3], held: buffer, values: [0.0, 0.0, 0.0]}
    x: {dtype: float32, shape: [3], values: [1.0, 1.0, 1.0]}
    flag: {dtype: bool, shape: [], values: [true]}
  setup:
    - w2 = tied(w)
  body:
    - v = mul(x, w)
    - step: no_grad()
      regions:
        - body:
            - add_(total, v)
          outputs: []
    - graph_break()
    - step: y = cond(flag, v)
      regions:
        - parameters: [a]
          body:
            - b = mul(a, w2)
          outputs: [b]
        - parameters: [c]
          body:
            - d = add(c, total)
          outputs: [d]
  outputs: [y, v]
  later_calls:
    - inputs:
        x: {dtype: float32, shape: [3], values: [2.0, 2.0, 2.0]}
        flag: {dtype: bool, shape: [], values: [false]}
      setup:
        - w2 = tied(w)
      around:
        - no_grad()
  backward: true
  cotangents: [4]
compile: {backend: inductor, device: cpu, options: {max_autotune_gemm_backends: ATEN}, fullgraph: false}
