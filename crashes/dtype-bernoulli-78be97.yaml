format: 3
title: bernoulli with p=1.0 returns dtype bool, not float32 (triton-interpreter@sm90, simulated)
kind: dtype
severity: bug
signature: inductor/layouts/result/op bernoulli
replay: python -m fuzz replay crashes/dtype-bernoulli-78be97.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y = bernoulli(x, p=1.0)
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  where: y
  eager: float32
  compiled: bool
first_wrong_stage: triton-interpreter@sm90
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    harm: result
    needs: [op bernoulli]
    may_need: [p=, p=1, particular arguments, particular values, varied values]
triggers:
  - {ops: [bernoulli], traits: []}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_bernoulli_0(in_ptr0, out_ptr1, load_seed_offset, xnumel, XBLOCK : tl.constexpr):
      xnumel = 1
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = tl.full([XBLOCK], True, tl.int1)[:]
      tmp0 = tl.load(in_ptr0 + load_seed_offset)
      tmp1 = tl.full([1], 0, tl.int32)
      tmp2 = tl.rand(tmp0, (tmp1).to(tl.uint32))
      tmp3 = tl.full([1], 1.0, tl.float32)
      tmp4 = tmp2 < tmp3
      tl.store(out_ptr1 + (tl.full([XBLOCK], 0, tl.int32)), tmp4, None)
upstream: null
