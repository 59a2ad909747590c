format: 3
title: 'lerp_ then sub then setitem on arguments that share storage with dynamic shapes with freezing in a module under no_grad raises RuntimeError: increment_version expects each element of the iterable to be a tensor (triton-interpreter, interpreted)'
kind: error
severity: bug
reason: 'RuntimeError: increment_version expects each element of the iterable to be a tensor in graph.increment_version < codegen._runtime_wrapper'
signature: 'inductor/error/RuntimeError: increment_version expects each element of the iterable to be a tensor in graph'
replay: python -m fuzz replay crashes/error-sub-setitem-ff3811.yaml
program:
  inputs:
    e: {dtype: int64, shape: [1], held: parameter, values: [-1]}
    x1: {dtype: int64, shape: [1], values: [0]}
    x2: {dtype: float32, shape: [1], values: [1.0]}
    x: {dtype: float32, shape: [3, 1], held: buffer, values: [-2.0, 0.0, -1.0]}
    base: {dtype: float32, shape: [3, 2], values: [1.0, -2.0, 0.0, -3.0, -1.0, 2.0]}
    b: {dtype: float32, shape: [1, 3], values: [0.0, 1.0, 2.0]}
    base2: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
  setup:
    - a = base[..., ::2]
    - d = as_strided(base2, [3, 1], [1, 1], 0)
    - c = as_strided(base2, [1, 1], [1, 1], 1)
  around:
    - no_grad()
  body:
    - lerp_(x, a, 0.25)
    - y = sub(b, c)
    - d[e, x1] = x2
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu, dynamic: true, options: {freezing: true}}
divergence:
  message: increment_version expects each element of the iterable to be a tensor
  frames: [graph.increment_version, codegen._runtime_wrapper]
  exception: RuntimeError
  raised_in: increment_version (autograd/graph.py)
first_wrong_stage: triton-interpreter
blame: raised in increment_version (autograd/graph.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    harm: error
    words: 'RuntimeError: increment_version expects each element of the iterable to be a tensor in graph'
    gist: increment_version expects each element of the iterable to be a tensor
    needs: [aliased, dynamic, freezing, module, under-no_grad]
    may_need: [0-d, integer, particular sizes, size 1, size=, 'size=[]', sliced, strided, weight=]
  - release: 2.13.0+cpu
    stage: triton
    harm: error
    words: 'RuntimeError: increment_version expects each element of the iterable to be a tensor in graph'
    gist: increment_version expects each element of the iterable to be a tensor
    needs: [aliased, dynamic, freezing, module, under-no_grad]
    may_need: [0-d, integer, particular sizes, size 1, size=, 'size=[]', sliced, strided, weight=]
triggers:
  - {ops: [lerp, setitem, sub], traits: [aliased, dynamic, freezing, integer, module, strided, under-no_grad]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_sub_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 3
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x0 = xindex
      tmp0 = tl.load(in_ptr0 + (x0), xmask)
      tmp1 = tl.load(in_ptr1 + (1))
      tmp2 = tl.broadcast_to(tmp1, [XBLOCK])
      tmp3 = tmp0 - tmp2
      tl.store(out_ptr0 + (x0), tmp3, xmask)
  def triton_poi_fused_index_put_view_1(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 3
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x0 = xindex
      tmp0 = tl.load(in_ptr0 + (x0), xmask)
      tl.store(out_ptr0 + (x0), tmp0, xmask)
  def triton_poi_fused_index_put_view_2(in_ptr0, in_ptr1, in_ptr2, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 1
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = tl.full([XBLOCK], True, tl.int1)[:]
      tmp0 = tl.load(in_ptr0 + (0))
      tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
      tmp7 = tl.load(in_ptr1 + (0))
      tmp8 = tl.broadcast_to(tmp7, [XBLOCK])
      tmp14 = tl.load(in_ptr2 + (0))
      tmp15 = tl.broadcast_to(tmp14, [XBLOCK])
      tmp2 = (tl.full([XBLOCK], 3, tl.int32)).to(tl.int32)
      tmp3 = tmp1 + tmp2
      tmp4 = tmp1 < 0
      tmp5 = tl.where(tmp4, tmp3, tmp1)
      tl.device_assert((0 <= tmp5) & (tmp5 < 3), "index out of bounds: 0 <= tmp5 < 3")
      tmp9 = (tl.full([XBLOCK], 1, tl.int32)).to(tl.int32)
      tmp10 = tmp8 + tmp9
      tmp11 = tmp8 < 0
      tmp12 = tl.where(tmp11, tmp10, tmp8)
      tl.device_assert((0 <= tmp12) & (tmp12 < 1), "index out of bounds: 0 <= tmp12 < 1")
  ...
upstream: null
