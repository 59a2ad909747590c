format: 3
title: 'channel_shuffle of an empty complex64 tensor on a later call raises AssertionError: wrong size or stride from aten.reshape.default (triton-interpreter@sm90, simulated)'
kind: error
severity: bug
reason: 'AssertionError: wrong size or stride from aten.reshape.default in output_code.__call__ < codegen._compiled_forward'
signature: 'inductor/triton/AssertionError: wrong size or stride from aten.reshape.default in output_code/a later call with other offsets'
replay: python -m fuzz replay crashes/error-channel_shuffle-fc2f9b.yaml
program:
  inputs:
    base: {dtype: complex64, shape: [2, 5, 2, 1, 0, 1], requires_grad: true, values: []}
  setup:
    - x = diagonal(base, 1, -2, -1)
  body:
    - y = channel_shuffle(x, 5)
  outputs: [y]
  later_calls:
    - inputs:
        base2: {dtype: complex64, shape: [3], requires_grad: true, values: [-3+1j, 2-2j, -1j]}
      setup:
        - x = as_strided(base2, [2, 5, 2, 1, 0], [10, 2, 1, 1, 2], 3)
  backward: true
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  message: wrong size or stride from aten.reshape.default
  frames: [output_code.__call__, codegen._compiled_forward]
  exception: AssertionError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: triton-interpreter@sm90
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    harm: error
    words: 'AssertionError: wrong size or stride from aten.reshape.default in output_code'
    gist: wrong size or stride from aten.reshape.default
    needs: [a later call with other offsets]
triggers:
  - {ops: [channel_shuffle], traits: [a later call with other offsets, backward, complex, empty]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, primals_1):
      view = torch.ops.aten.view.default(primals_1, [2, 5, 2, 1, 0])
      return (view,)
upstream: null
