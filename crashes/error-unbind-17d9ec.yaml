format: 3
title: 'unbind of a float16 tensor under autocast raises RuntimeError: Unexpected floating ScalarType in at::autocast::prioritize'
kind: error
severity: bug
reason: 'RuntimeError: Unexpected floating ScalarType in at::autocast::prioritize in graph._engine_run_backward < autograd.grad'
signature: inductor/setting backward_pass_autocast
replay: python -m fuzz replay crashes/error-unbind-17d9ec.yaml
program:
  inputs:
    x: {dtype: float16, shape: [1], requires_grad: true, values: [-1.0]}
  around:
    - autocast(dtype=bfloat16)
  body:
    - y, = unbind(x)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: Unexpected floating ScalarType in at::autocast::prioritize
  frames: [graph._engine_run_backward, autograd.grad]
  exception: RuntimeError
  raised_in: _engine_run_backward (autograd/graph.py)
first_wrong_stage: aot_eager
blame: backward_pass_autocast (_functorch/_aot_autograd/graph_capture_wrappers.py)
cured_by: [setting backward_pass_autocast]
diagnoses:
  - release: 2.16.0+cu132
    stage: setting
    parts: [backward_pass_autocast]
    harm: error
    words: 'RuntimeError: Unexpected floating ScalarType in at::autocast::prioritize in graph'
    gist: Unexpected floating ScalarType in at::autocast::prioritize
    needs: [half, under-autocast]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, layout=, memory_format=, particular sizes,
      pin_memory=False, size 1, size=, 'size=[]']
  - release: 2.13.0+cpu
    stage: setting
    parts: [backward_pass_autocast]
    harm: error
    words: 'RuntimeError: Unexpected floating ScalarType in at::autocast::prioritize in graph'
    gist: Unexpected floating ScalarType in at::autocast::prioritize
    needs: [half, under-autocast]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, layout=, memory_format=, particular sizes,
      pin_memory=False, size 1, size=, 'size=[]']
triggers:
  - {ops: [unbind], traits: [backward, half, under-autocast]}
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
upstream: null
