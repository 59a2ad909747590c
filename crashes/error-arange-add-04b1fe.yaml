format: 3
title: 'arange then add raises RejectedByTriton: ValueError: Scalar is out of range for type T (triton-interpreter@sm90, simulated)'
kind: error
severity: bug
reason: 'RejectedByTriton: ValueError: Scalar N is out of range for type T in output_code.__call__ < runtime_wrappers.__call__'
signature: 'inductor/triton/aten.add/RejectedByTriton: ValueError: Scalar N is out of range for type T in output_code'
replay: python -m fuzz replay crashes/error-arange-add-04b1fe.yaml
program:
  inputs: {}
  body:
    - y1 = arange(47)
    - y2 = add(y1, 2147483648)
  outputs: [y2]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  message: 'ValueError: Scalar 2147483648 is out of range for type int32'
  frames: [output_code.__call__, runtime_wrappers.__call__]
  exception: RejectedByTriton
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: triton-interpreter@sm90
blame: raised in __call__ (_inductor/output_code.py)
cured_by: [feature index propagation, lowering aten.add.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aten.add]
    harm: error
    words: 'RejectedByTriton: ValueError: Scalar N is out of range for type T in output_code'
    gist: 'ValueError: Scalar N is out of range for type T'
    may_need: [integer, other=, particular sizes]
triggers:
  - {ops: [arange], traits: [integer]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_add_arange_0(out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 47
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x0 = xindex
      tmp0 = (2147483648 + x0).to(tl.int64)
      tmp1 = (tmp0).to(tl.int64)
      tl.store(out_ptr0 + (x0), tmp1, xmask)
upstream: null
