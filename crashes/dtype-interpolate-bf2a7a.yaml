format: 3
title: interpolate with scale_factor of a float16 tensor under autocast returns dtype float16, not float32 (triton-interpreter@sm90, simulated)
kind: dtype
severity: bug
signature: inductor/layouts/result/half,op interpolate,under-autocast
replay: python -m fuzz replay crashes/dtype-interpolate-bf2a7a.yaml
program:
  inputs:
    x: {dtype: float16, shape: [1, 1, 1, 1], values: [-1.0]}
  around:
    - autocast(dtype=bfloat16)
  body:
    - y = interpolate(x, scale_factor=[9.4, 1.5])
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  where: y
  eager: float32
  compiled: float16
first_wrong_stage: triton-interpreter@sm90
related:
  - dtype-ldexp-c2b54d.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    harm: result
    needs: [half, op interpolate, under-autocast]
    may_need: [device=, dim=negative, dtype=, end=, integer, layout=, length=, op _unsafe_index, op add,
      op arange, op iota, op mul, op to, op unsqueeze, op upsample_nearest2d, other=, other=0, other=1,
      output_size=, particular values, pin_memory=False, requires_grad=False, scales_h=, scales_w=, size
        1, start=, start=0, step=, step=1, varied values]
triggers:
  - {ops: [interpolate], traits: [half, under-autocast]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused__to_copy__unsafe_index_add_arange_mul_unsqueeze_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 9
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x0 = xindex
      tmp4 = tl.load(in_ptr0 + (0)).to(tl.float32)
      tmp5 = tl.broadcast_to(tmp4, [XBLOCK])
      tmp0 = (x0).to(tl.float32)
      tmp1 = tl.full([1], 0.10638297872340426, tl.float32)
      tmp2 = tmp0 * tmp1
      tmp3 = tmp2.to(tl.int32)
      tmp6 = tmp5.to(tl.float32)
      tmp7 = tmp6.to(tl.float32)
      tl.store(out_ptr0 + (x0), tmp7, xmask)
upstream: null
