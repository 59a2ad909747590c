format: 3
title: 'index_put with accumulate of an int8 tensor raises RejectedByTriton: ValueError: atomic_add does not support T (triton-interpreter@sm90, simulated)'
kind: error
severity: bug
reason: 'RejectedByTriton: ValueError: atomic_add does not support T in output_code.__call__ < runtime_wrappers.__call__'
signature: 'inductor/triton/aten.index_put/RejectedByTriton: ValueError: atomic_add does not support T in output_code/accumulate=True'
replay: python -m fuzz replay crashes/error-index_put-2564e3.yaml
program:
  inputs:
    x: {dtype: int8, shape: [1], values: [-1]}
    a: {dtype: int64, shape: [1], values: [0]}
    b: {dtype: int8, shape: [1], values: [1]}
  body:
    - y = index_put(x, [a], b, accumulate=True)
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  message: 'ValueError: atomic_add does not support int8'
  frames: [output_code.__call__, runtime_wrappers.__call__]
  exception: RejectedByTriton
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: triton-interpreter@sm90
blame: raised in __call__ (_inductor/output_code.py)
cured_by: [lowering aten.index_put.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aten.index_put]
    harm: error
    words: 'RejectedByTriton: ValueError: atomic_add does not support T in output_code'
    gist: 'ValueError: atomic_add does not support T'
    needs: [accumulate=True]
    may_need: [integer]
triggers:
  - {ops: [index_put], traits: [integer]}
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
  def triton_poi_fused_index_put_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 1
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = tl.full([XBLOCK], True, tl.int1)[:]
      tmp0 = tl.load(in_ptr0 + (0))
      tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
      tl.store(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp1, None)
  def triton_poi_fused_index_put_1(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 1
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = tl.full([XBLOCK], True, tl.int1)[:]
      tmp0 = tl.load(in_ptr0 + (0))
      tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
      tmp7 = tl.load(in_ptr1 + (0))
      tmp8 = tl.broadcast_to(tmp7, [XBLOCK])
      tmp2 = (tl.full([XBLOCK], 1, tl.int32)).to(tl.int32)
      tmp3 = tmp1 + tmp2
      tmp4 = tmp1 < 0
      tmp5 = tl.where(tmp4, tmp3, tmp1)
      tl.device_assert((0 <= tmp5) & (tmp5 < 1), "index out of bounds: 0 <= tmp5 < 1")
      tl.atomic_add(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp8, None, sem='relaxed')
also_named:
  - 'inductor/triton/aten.index_put_/RejectedByTriton: ValueError: atomic_add does not support T in utils/accumulate=True'
  - 'inductor/triton/aten.scatter_add/RejectedByTriton: ValueError: atomic_add does not support T in output_code'
other_programs:
  - title: 'scatter_add of an int8 tensor raises RejectedByTriton: ValueError: atomic_add does not support
      T (triton-interpreter@sm90, simulated)'
    kind: error
    severity: bug
    reason: 'RejectedByTriton: ValueError: atomic_add does not support T in output_code.__call__ < runtime_wrappers.__call__'
    program:
      inputs:
        x: {dtype: int8, shape: [1], values: [-1]}
        a: {dtype: int64, shape: [1], values: [0]}
        b: {dtype: int8, shape: [1], values: [1]}
      body:
        - y = scatter_add(x, 0, a, b)
      outputs: [y]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      message: 'ValueError: atomic_add does not support int8'
      frames: [output_code.__call__, runtime_wrappers.__call__]
      exception: RejectedByTriton
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: triton-interpreter@sm90
    blame: raised in __call__ (_inductor/output_code.py)
    cured_by: [lowering aten.scatter_add.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        parts: [aten.scatter_add]
        harm: error
        words: 'RejectedByTriton: ValueError: atomic_add does not support T in output_code'
        gist: 'ValueError: atomic_add does not support T'
        may_need: [integer, particular arguments]
    triggers:
      - {ops: [scatter_add], traits: [integer]}
    generated: |-
      def triton_poi_fused_scatter_add_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 1
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = tl.full([XBLOCK], True, tl.int1)[:]
          tmp0 = tl.load(in_ptr0 + (0))
          tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
          tl.store(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp1, None)
      def triton_poi_fused_scatter_add_1(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 1
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = tl.full([XBLOCK], True, tl.int1)[:]
          tmp0 = tl.load(in_ptr0 + (0))
          tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
          tmp3 = tl.load(in_ptr1 + (0))
          tmp4 = tl.broadcast_to(tmp3, [XBLOCK])
          tl.device_assert((0 <= tmp1) & (tmp1 < 1), "index out of bounds: 0 <= tmp1 < 1")
          tl.atomic_add(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp4, None, sem='relaxed')
  - title: 'put_ with accumulate of an int8 tensor raises RejectedByTriton: ValueError: atomic_add does
      not support T (triton-interpreter@sm90, simulated)'
    kind: error
    severity: bug
    reason: 'RejectedByTriton: ValueError: atomic_add does not support T in utils.run < output_code.__call__'
    program:
      inputs:
        a: {dtype: int64, shape: [1], values: [0]}
        b: {dtype: int8, shape: [1], values: [1]}
        x: {dtype: int8, shape: [1], values: [1]}
      body:
        - put_(x, a, b, accumulate=True)
      outputs: [x]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      message: 'ValueError: atomic_add does not support int8'
      frames: [utils.run, output_code.__call__]
      exception: RejectedByTriton
      raised_in: run (_inductor/utils.py)
    first_wrong_stage: triton-interpreter@sm90
    blame: raised in run (_inductor/utils.py)
    cured_by: [lowering aten.index_put_.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        parts: [aten.index_put_]
        harm: error
        words: 'RejectedByTriton: ValueError: atomic_add does not support T in utils'
        gist: 'ValueError: atomic_add does not support T'
        needs: [accumulate=True]
        may_need: [integer]
    triggers:
      - {ops: [put], traits: [integer]}
    generated: |-
      def triton_poi_fused_put_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 1
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = tl.full([XBLOCK], True, tl.int1)[:]
          tmp0 = tl.load(in_ptr0 + (0))
          tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
          tmp7 = tl.load(in_ptr1 + (0))
          tmp8 = tl.broadcast_to(tmp7, [XBLOCK])
          tmp2 = (tl.full([XBLOCK], 1, tl.int32)).to(tl.int32)
          tmp3 = tmp1 + tmp2
          tmp4 = tmp1 < 0
          tmp5 = tl.where(tmp4, tmp3, tmp1)
          tl.device_assert((0 <= tmp5) & (tmp5 < 1), "index out of bounds: 0 <= tmp5 < 1")
          tl.atomic_add(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp8, None, sem='relaxed')
upstream: null
# This join is model-labelled.
same_as: ['inductor/triton/aten.index_put_/RejectedByTriton: ValueError: atomic_add does not support T
    in utils/accumulate=True', 'inductor/triton/aten.scatter_add/RejectedByTriton: ValueError: atomic_add
    does not support T in output_code']
