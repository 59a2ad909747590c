format: 3
title: 'mm then reshape then div of an empty tensor with enable_linear_binary_folding with freezing in a module under no_grad raises RuntimeError: Node reshape_default referenced nonexistent value neg! Run Graph.lint to diagnose such issues'
kind: error
severity: bug
reason: 'RuntimeError: Node reshape_default referenced nonexistent value neg! Run Graph.lint to diagnose such issues in interpreter.load_arg < node.map_arg'
signature: 'inductor/pattern/folded_op/RuntimeError: Node reshape_default referenced nonexistent value neg! Run Graph.lint to diagnose such in interpreter/enable_linear_binary_folding,freezing,module,under-no_grad'
replay: python -m fuzz replay crashes/error-neg-div-bdc3f8.yaml
program:
  inputs:
    b: {dtype: float32, shape: [1, 1], held: buffer, values: [1.0]}
    x: {dtype: float32, shape: [1, 1], values: [0.0]}
    a: {dtype: float32, shape: [1, 0], held: parameter, values: []}
  around:
    - no_grad()
  body:
    - y1 = mm(x, a)
    - y2 = reshape(y1, [0, 51])
    - y3 = neg(b)
    - y4 = div(y2, y3)
  outputs: [y4]
compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
divergence:
  message: Node reshape_default referenced nonexistent value neg! Run Graph.lint() to diagnose such issues
  frames: [interpreter.load_arg, node.map_arg]
  exception: RuntimeError
  raised_in: load_arg (fx/interpreter.py)
first_wrong_stage: inductor
blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:520)
cured_by: [pattern folded_op]
related:
  - value-mm-mul-fef34e.yaml
  - value-mm-div-974f9a.yaml
  - error-mm-mul-7956f7.yaml
  - value-conv3d-add-b4e42f.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [folded_op]
    harm: error
    words: 'RuntimeError: Node reshape_default referenced nonexistent value neg! Run Graph.lint to diagnose
      such in interpreter'
    gist: Node reshape_default referenced nonexistent value neg! Run Graph.lint to diagnose such issues
    needs: [enable_linear_binary_folding, freezing, module, under-no_grad]
    may_need: [dtype=, empty, particular arguments, particular sizes, size 1, size=]
triggers:
  - {ops: [div, mm, reshape], traits: [empty, enable_linear_binary_folding, freezing, module, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
