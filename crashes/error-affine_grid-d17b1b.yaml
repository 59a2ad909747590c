format: 3
title: 'affine_grid raises RuntimeError: The tensor has a non-zero number of elements'
kind: error
severity: bug
reason: 'RuntimeError: The tensor has a non-zero number of elements, but its data is not allocated yet. in graph._engine_run_backward < autograd.grad'
signature: 'inductor/error/RuntimeError: The tensor has a non-zero number of elements, but its data in graph'
replay: python -m fuzz replay crashes/error-affine_grid-d17b1b.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 3], requires_grad: true, values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  body:
    - y = affine_grid(x, [1, 2, 3, 1])
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: The tensor has a non-zero number of elements, but its data is not allocated yet.
  frames: [graph._engine_run_backward, autograd.grad]
  exception: RuntimeError
  raised_in: _engine_run_backward (autograd/graph.py)
first_wrong_stage: aot_eager
blame: raised in _engine_run_backward (autograd/graph.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: The tensor has a non-zero number of elements, but its data in graph'
    gist: The tensor has a non-zero number of elements, but its data is not allocated yet.
    may_need: [0-d, align_corners=False, bool, device=, dim=negative, dtype=, end=, end=1, fill_value=,
      fill_value=1, index=, index=0, index=1, integer, layout=, length=, memory_format=, other=, other=1,
      other=negative, pad=, particular arguments, particular sizes, pin_memory=False, requires_grad=False,
      self=, self=1, size 1, size=, 'size=[]', size=negative, start=, start=0, start=negative, step=,
      step=1, steps=, stride=, strided, value=, value=0, value=1]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: The tensor has a non-zero number of elements, but its data in graph'
    gist: The tensor has a non-zero number of elements, but its data is not allocated yet.
    may_need: [0-d, align_corners=False, bool, device=, dim=negative, dtype=, end=, end=1, fill_value=,
      fill_value=1, index=, index=0, index=1, integer, layout=, length=, memory_format=, other=, other=1,
      other=negative, pad=, particular arguments, particular sizes, pin_memory=False, requires_grad=False,
      self=, self=1, size 1, size=, 'size=[]', size=negative, start=, start=0, start=negative, step=,
      step=1, steps=, stride=, strided, value=, value=0, value=1]
triggers:
  - {ops: [affine_grid], traits: [backward]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
other_programs:
  - title: 'affine_grid raises RuntimeError: The tensor has a non-zero number of elements'
    kind: error
    severity: bug
    reason: 'RuntimeError: The tensor has a non-zero number of elements, but its data is not allocated
      yet. in graph._engine_run_backward < autograd.grad'
    program:
      inputs:
        x: {dtype: float32, shape: [1, 3, 4], requires_grad: true, values: [-4.0, 0.0, -2.0, -5.0, 1.0,
            4.0, -3.0, 2.0, -6.0, -1.0, -7.0, 3.0]}
      body:
        - y = affine_grid(x, [1, 5, 1, 4, 4])
      outputs: [y]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      message: The tensor has a non-zero number of elements, but its data is not allocated yet.
      frames: [graph._engine_run_backward, autograd.grad]
      exception: RuntimeError
      raised_in: _engine_run_backward (autograd/graph.py)
    first_wrong_stage: aot_eager
    blame: raised in _engine_run_backward (autograd/graph.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: The tensor has a non-zero number of elements, but its data in graph'
        gist: The tensor has a non-zero number of elements, but its data is not allocated yet.
        may_need: [0-d, align_corners=False, bool, device=, dim=negative, dtype=, end=, end=1, fill_value=,
          fill_value=1, index=, index=0, index=1, integer, layout=, length=, memory_format=, other=, other=1,
          other=negative, pad=, particular arguments, particular sizes, pin_memory=False, requires_grad=False,
          self=, self=1, size 1, size=, 'size=[]', size=negative, start=, start=0, start=negative, step=,
          step=1, steps=, stride=, strided, value=, value=0, value=1]
      - release: 2.13.0+cpu
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: The tensor has a non-zero number of elements, but its data in graph'
        gist: The tensor has a non-zero number of elements, but its data is not allocated yet.
        may_need: [0-d, align_corners=False, bool, device=, dim=negative, dtype=, end=, end=1, fill_value=,
          fill_value=1, index=, index=0, index=1, integer, layout=, length=, memory_format=, other=, other=1,
          other=negative, pad=, particular arguments, particular sizes, pin_memory=False, requires_grad=False,
          self=, self=1, size 1, size=, 'size=[]', size=negative, start=, start=0, start=negative, step=,
          step=1, steps=, stride=, strided, value=, value=0, value=1]
    triggers:
      - {ops: [affine_grid], traits: [backward]}
upstream: null
