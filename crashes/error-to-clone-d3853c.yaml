format: 3
title: 'while_loop with div and to of an empty int64 tensor in a module raises SerializeError: getattr nodes containing tensors should not appear in the graph (export)'
kind: error
severity: bug
reason: 'SerializeError: getattr nodes containing tensors should not appear in the graph in serialize.serialize_input < serialize.serialize_inputs'
signature: 'export/error/RuntimeError: Attempting to use FunctionalTensor on its own. Instead, please use it in functional_tensor'
replay: python -m fuzz replay crashes/error-to-clone-d3853c.yaml
program:
  inputs:
    b: {dtype: int64, shape: [6, 4], held: buffer, values: [-37, 37, 76, -10, 36, -1, -75, 72, 61, 66,
        90, -83, 96, 17, 12, -31, -53, 93, -72, -87, 48, -68, -71, -69]}
    x: {dtype: int64, shape: [], values: [0]}
    a: {dtype: int64, shape: [1, 0, 6, 4], values: []}
  body:
    - step: y21, y22 = while_loop(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = lt(y1, 0)
          outputs: [y3]
        - parameters: [y4, y5]
          body:
            - y6 = add(y4, 1)
            - y7 = tensor(0)
            - step: y15, y16 = while_loop(y7, y5)
              regions:
                - parameters: [y8, y9]
                  body:
                    - y10 = lt(y8, 1)
                  outputs: [y10]
                - parameters: [y11, y12]
                  body:
                    - y13 = neg(y11)
                    - y14 = neg(y12)
                  outputs: [y13, y14]
            - y17 = ge(b, y16)
            - y18 = div(y17, y17)
            - y19 = to(y18, int64)
            - y20 = clone(y19, memory_format=contiguous_format)
          outputs: [y6, y20]
  outputs: [y22]
compile: {backend: export, device: cpu}
divergence:
  message: getattr nodes containing tensors should not appear in the graph
  frames: [serialize.serialize_input, serialize.serialize_inputs]
  exception: SerializeError
  raised_in: serialize_input (_export/serde/serialize.py)
first_wrong_stage: export
blame: raised in serialize_input (_export/serde/serialize.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: export
    harm: error
    words: 'SerializeError: getattr nodes containing tensors should not appear in the graph in serialize'
    gist: getattr nodes containing tensors should not appear in the graph
    needs: [module]
    may_need: [particular values]
  - release: 2.13.0+cpu
    stage: export
    harm: error
    words: 'SerializeError: getattr nodes containing tensors should not appear in the graph in serialize'
    gist: getattr nodes containing tensors should not appear in the graph
    needs: [module]
    may_need: [particular values]
triggers:
  - {ops: [div, ge, lt, tensor, to, while_loop], traits: [empty, integer, module]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
