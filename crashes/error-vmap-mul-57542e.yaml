format: 3
title: 'vmap in while_loop with lt and mul raises SpecViolationError: Node.meta lazy_load_decompositions is missing val field (export)'
kind: error
severity: bug
reason: 'SpecViolationError: Node.meta lazy_load_decompositions is missing val field. in verifier.check < exported_program._validate'
signature: 'export/error/SpecViolationError: Node.meta lazy_load_decompositions is missing val field. in verifier'
replay: python -m fuzz replay crashes/error-vmap-mul-57542e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [0.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
    b: {dtype: float32, shape: [], values: [1.0]}
  body:
    - step: y10, y11 = while_loop(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = lt(y1, 1)
          outputs: [y3]
        - parameters: [y4, y5]
          body:
            - y6 = add(y4, 1)
            - step: y9 = vmap(y5)
              regions:
                - parameters: [y7]
                  body:
                    - y8 = mul(b, y7)
                  outputs: [y8]
          outputs: [y6, y9]
  outputs: [y11]
compile: {backend: export, device: cpu}
divergence:
  message: Node.meta lazy_load_decompositions is missing val field.
  frames: [verifier.check, exported_program._validate]
  exception: SpecViolationError
  raised_in: check (_export/verifier.py)
first_wrong_stage: export
blame: raised in check (_export/verifier.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: export
    harm: error
    words: 'SpecViolationError: Node.meta lazy_load_decompositions is missing val field. in verifier'
    gist: Node.meta lazy_load_decompositions is missing val field.
    may_need: [0-d]
  - release: 2.13.0+cpu
    stage: export
    harm: error
    words: 'RuntimeError: Either your tensor may have escaped from inside a function being in module'
    gist: Either your tensor may have escaped from inside a function being vmapped and this is a user
      error , or there is an internal functorch error in gen_vmap_plumbing Please file an issue if it
      looks like the latter
    may_need: [0-d]
triggers:
  - {ops: [lt, mul, vmap, while_loop], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
