format: 3
title: nextafter_ of a 0-d float64 tensor returns a tensor with no gradient
kind: gradient
severity: bug
reason: no gradient in place of a gradient
signature: inductor/aot-autograd/None in place of all zeros/float64
replay: python -m fuzz replay crashes/gradient-nextafter-7947c9.yaml
program:
  inputs:
    a: {dtype: float64, shape: [], requires_grad: true, values: [-1.0]}
    x: {dtype: float64, shape: [], values: [0.0]}
  body:
    - nextafter_(x, a)
  outputs: [x]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  eager: a gradient
  compiled: no gradient
  aspect: history
first_wrong_stage: aot_eager
related:
  - gradient-foreach_clamp_min-864aaf.yaml
  - gradient-add-sum-b8b15e.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: result
    words: no gradient in place of a gradient
    needs: [float64]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, fill_value=1, layout=, memory_format=,
      particular sizes, pin_memory=False, size=, 'size=[]']
triggers:
  - {ops: [nextafter], traits: [backward, float64]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
also_named:
  - inductor/aot-autograd/no gradient in place of a gradient/float64
upstream: null
# This join is model-labelled.
same_as:
  - inductor/aot-autograd/None in place of all zeros/float64
  - inductor/aot-autograd/no gradient in place of a gradient/float64
