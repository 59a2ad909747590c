format: 3
title: 'view then neg of a bool tensor raises RejectedByTriton: ValueError: Cannot bitcast data-type of size to data-type of size (triton-interpreter@sm90, simulated)'
kind: error
severity: bug
reason: 'RejectedByTriton: ValueError: Cannot bitcast data-type of size N to data-type of size N in output_code.__call__ < runtime_wrappers.__call__'
signature: 'inductor/triton/aten.neg/RejectedByTriton: ValueError: Cannot bitcast data-type of size N to data-type of size in output_code/integer'
replay: python -m fuzz replay crashes/error-view-neg-605dc2.yaml
program:
  inputs:
    x: {dtype: bool, shape: [1], values: [false]}
  body:
    - y1 = view(x, int8)
    - y2 = neg(y1)
  outputs: [y2]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  message: 'ValueError: Cannot bitcast data-type of size 1 to data-type of size 8'
  frames: [output_code.__call__, runtime_wrappers.__call__]
  exception: RejectedByTriton
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: triton-interpreter@sm90
blame: raised in __call__ (_inductor/output_code.py)
cured_by: [lowering aten.neg.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aten.neg]
    harm: error
    words: 'RejectedByTriton: ValueError: Cannot bitcast data-type of size N to data-type of size in output_code'
    gist: 'ValueError: Cannot bitcast data-type of size N to data-type of size N'
    needs: [integer]
triggers:
  - {ops: [view], traits: [bool, integer]}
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
  def triton_poi_fused_neg_view_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 1
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = tl.full([XBLOCK], True, tl.int1)[:]
      tmp0 = tl.load(in_ptr0 + (0)).to(tl.int1)
      tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
      tmp2 = tmp1.to(tl.int8, bitcast=True)
      tmp3 = -tmp2
      tl.store(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp3, None)
upstream: null
