format: 3
title: 'tensor to complex64 raises KeyError: T (triton-interpreter@sm90, simulated)'
kind: error
severity: bug
reason: 'KeyError: T in utils._type_of < triton_utils.signature_of'
signature: 'inductor/triton/aten.lift_fresh_copy/KeyError: T in utils/complex'
replay: python -m fuzz replay crashes/error-tensor-f6d896.yaml
program:
  inputs: {}
  body:
    - y = tensor([5, 5], dtype=complex64)
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  message: '''complex64'''
  frames: [utils._type_of, triton_utils.signature_of]
  exception: KeyError
  raised_in: _type_of (_inductor/utils.py)
first_wrong_stage: triton-interpreter@sm90
blame: raised in _type_of (_inductor/utils.py)
cured_by: [lowering aten.lift_fresh_copy.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aten.lift_fresh_copy]
    harm: error
    words: 'KeyError: T in utils'
    gist: T
    needs: [complex]
    may_need: [particular sizes]
triggers:
  - {ops: [tensor], traits: []}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self):
      _tensor_constant0 = self._tensor_constant0
      lift_fresh_copy = torch.ops.aten.lift_fresh_copy.default(_tensor_constant0)
      return (lift_fresh_copy,)
upstream: null
