format: 3
title: 'while_loop then autograd_function with lt and round raises AssertionError: Source of is None when lifting it to input of top-level'
kind: error
severity: bug
reason: 'AssertionError: Source of N is None when lifting it to input of top-level. If its an unbacked symbol, this could be because it in output_graph._lift_symbols_in_symint < output_graph._lift_basic_symbols'
signature: 'inductor/error/AssertionError: Source of N is None when lifting it to input of in output_graph'
replay: python -m fuzz replay crashes/error-autograd_function-round-c95428.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [-1.0]}
    a: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
    b: {dtype: float32, shape: [1], requires_grad: true, values: [1.0]}
  body:
    - step: y8, y9 = while_loop(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = lt(y1, 1)
          outputs: [y3]
        - parameters: [y4, y5]
          body:
            - y6 = add(y4, 1)
            - y7 = clone(b)
          outputs: [y6, y7]
    - step: y15 = autograd_function(y9, graded=[0])
      regions:
        - parameters: [y10]
          body:
            - y11 = round(y10)
          outputs: [y11]
        - parameters: [y12, y13, y14]
          body: []
          outputs: [y14]
  outputs: [y15]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: Source of 'u0 - 1' is None when lifting it to input of top-level. If it's an unbacked symbol,
    this could be because it's not tracked with lazy_bind_unbacked_symbols. Otherwise, should provide
    a source when create_graph_input for `u0 - 1` at root tracer.
  frames: [output_graph._lift_symbols_in_symint, output_graph._lift_basic_symbols]
  exception: AssertionError
  raised_in: _lift_symbols_in_symint (_dynamo/output_graph.py)
first_wrong_stage: eager
blame: raised in _lift_symbols_in_symint (_dynamo/output_graph.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: error
    words: 'AssertionError: Source of N is None when lifting it to input of in output_graph'
    gist: Source of N is None when lifting it to input of top-level. If its an unbacked symbol, this could
      be because its not tracked with lazy_bind_unbacked_symbols. Otherwise, should provide a source when
      create_graph_input for N at root tracer.
    may_need: [graded=]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: error
    words: 'AssertionError: Source of N is None when lifting it to input of in output_graph'
    gist: Source of N is None when lifting it to input of top-level. If its an unbacked symbol, this could
      be because its not tracked with lazy_bind_unbacked_symbols. Otherwise, should provide a source when
      create_graph_input for N at root tracer.
    may_need: [graded=]
triggers:
  - {ops: [autograd_function, lt, round, while_loop], traits: [backward]}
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
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
