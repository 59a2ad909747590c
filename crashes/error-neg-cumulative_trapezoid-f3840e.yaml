format: 3
title: 'cond with conv1d and cumulative_trapezoid with freezing under no_grad raises AssertionError: materialize_symints: no producer for'
kind: error
severity: bug
reason: 'AssertionError: materialize_symints: no producer for X in graph._ensure_produced < graph.materialize_symints'
signature: 'inductor/cpp/feature layout optimisation/error/AssertionError: materialize_symints: no producer for X in graph'
replay: python -m fuzz replay crashes/error-neg-cumulative_trapezoid-f3840e.yaml
program:
  inputs:
    b: {dtype: float32, shape: [], values: [-1.0]}
    x: {dtype: float32, shape: [1, 2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    a: {dtype: float32, shape: [1, 2, 1], values: [1.0, 0.0]}
  around:
    - no_grad()
  body:
    - y1 = conv1d(x, a)
    - step: y4 = cond(b)
      regions:
        - body:
            - y2 = neg(y1)
          outputs: [y2]
        - body:
            - y3 = cumulative_trapezoid(y1)
          outputs: [y3]
  outputs: [y4]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: 'materialize_symints: no producer for u0'
  frames: [graph._ensure_produced, graph.materialize_symints]
  exception: AssertionError
  raised_in: _ensure_produced (fx/graph.py)
first_wrong_stage: inductor
blame: raised in _ensure_produced (fx/graph.py)
cured_by: [feature layout optimisation]
diagnoses:
  - release: 2.16.0+cu132
    stage: graph passes
    harm: error
    words: 'AssertionError: materialize_symints: no producer for N in graph'
    gist: 'materialize_symints: no producer for N'
    needs: [freezing, under-no_grad]
  - release: 2.13.0+cpu
    stage: graph passes
    harm: error
    words: 'AssertionError: materialize_symints: no producer for N in graph'
    gist: 'materialize_symints: no producer for N'
    needs: [freezing, under-no_grad]
triggers:
  - {ops: [cond, conv1d, cumulative_trapezoid], traits: [freezing, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      slice_1 = torch.ops.aten.slice.Tensor(arg0_1, -1, 0, -1)
      slice_2 = torch.ops.aten.slice.Tensor(arg0_1, -1, 1)
      add = torch.ops.aten.add.Tensor(slice_1, slice_2)
      mul = torch.ops.aten.mul.Scalar(add, 0.5)
      cumsum = torch.ops.aten.cumsum.default(mul, -1)
      return (cumsum,)
upstream: null
