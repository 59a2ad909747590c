format: 3
title: 'cond in scan of a transposed tensor in a module raises RuntimeError: Cannot access data pointer of Tensor . If youre using torch.compile/export/fx (export)'
kind: error
severity: bug
reason: 'RuntimeError: Cannot access data pointer of Tensor . If youre using torch.compile/export/fx, it is likely that we are errone in utils.clone_input < scan.<listcomp>'
signature: 'export/error/RuntimeError: Cannot access data pointer of Tensor . If youre using torch.compile/export/fx, in utils'
replay: python -m fuzz replay crashes/error-neg-neg-c8e539.yaml
program:
  inputs:
    b: {dtype: bool, shape: [], held: attribute, values: [false]}
    base: {dtype: float32, shape: [3, 10], values: [3.3470284938812256, 1.7745110988616943, -0.9253231883049011,
        2.1178293228149414, -0.43443289399147034, -1.807015299797058, -1.7422778606414795, -0.19058585166931152,
        3.538501024246216, 0.24220098555088043, 1.2285925149917603, 1.9392732381820679, 1.8573884963989258,
        2.5056724548339844, -0.23416249454021454, -0.46750977635383606, -0.4410414695739746, 0.45936232805252075,
        -0.45014551281929016, 1.2163103818893433, -2.63529372215271, -3.3021392822265625, 1.3128180503845215,
        -2.357393264770508, -1.4286175966262817, -0.44122031331062317, 0.025643914937973022, -1.79925537109375,
        1.6158404350280762, 0.6214840412139893]}
    x: {dtype: float32, shape: [3], values: [-1.1930863857269287, -0.4253353774547577, -2.733276128768921]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - step: y9, y10 = scan(x, a, reverse=True)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = clone(y1, memory_format=contiguous_format)
            - step: y8 = cond(b, y1)
              regions:
                - parameters: [y4]
                  body:
                    - y5 = neg(y4)
                  outputs: [y5]
                - parameters: [y6]
                  body:
                    - y7 = neg(y6)
                  outputs: [y7]
          outputs: [y3, y8]
  outputs: [y10]
compile: {backend: export, device: cpu}
divergence:
  message: 'Cannot access data pointer of Tensor (e.g. FakeTensor, FunctionalTensor). If you''re using
    torch.compile/export/fx, it is likely that we are erroneously tracing into a custom kernel. To fix
    this, please wrap the custom kernel into an opaque custom op. Please see the following for details:
    https://pytorch.org/tutorials/advanced/custom_ops_landing_page.html'
  frames: [utils.clone_input, scan.<listcomp>]
  exception: RuntimeError
  raised_in: clone_input (_dynamo/utils.py)
first_wrong_stage: export
blame: raised in clone_input (_dynamo/utils.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: export
    harm: error
    words: 'RuntimeError: Cannot access data pointer of Tensor . If youre using torch.compile/export/fx,
      in utils'
    gist: 'Cannot access data pointer of Tensor . If youre using torch.compile/export/fx, it is likely
      that we are erroneously tracing into a custom kernel. To fix this, please wrap the custom kernel
      into an opaque custom op. Please see the following for details: https://pytorch.org/tutorials/advanced/custom_ops_landing_page.html'
    needs: [module]
  - release: 2.13.0+cpu
    stage: export
    harm: error
    words: 'RuntimeError: Cannot access data pointer of Tensor . If youre using torch.compile/export/fx,
      in utils'
    gist: 'Cannot access data pointer of Tensor . If youre using torch.compile/export/fx, it is likely
      that we are erroneously tracing into a custom kernel. To fix this, please wrap the custom kernel
      into an opaque custom op. Please see the following for details: https://pytorch.org/tutorials/advanced/custom_ops_landing_page.html'
    needs: [module]
triggers:
  - {ops: [cond, scan], traits: [bool, module, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
