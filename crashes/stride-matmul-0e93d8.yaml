format: 3
title: matmul with force_shape_pad returns the wrong strides (triton-interpreter@sm90, simulated)
kind: stride
severity: bug
signature: inductor/pattern/mm_replace/stride/force_shape_pad
replay: python -m fuzz replay crashes/stride-matmul-0e93d8.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  body:
    - y = matmul(x, a)
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu, options: {force_shape_pad: true}}
divergence:
  where: y
  eager: [2, 1]
  compiled: [4, 1]
  breaks: a later view(-1) raises
first_wrong_stage: triton-interpreter@sm90
blame: mm_replace (_inductor/fx_passes/pad_mm.py:990)
cured_by: [pattern mm_replace]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [mm_replace]
    harm: stride
    needs: [force_shape_pad]
    may_need: [dtype=, particular values, varied values]
    entry: mm_replace
    lines: {get_alignment_size_dtype: [1, 3, 4], mm_replace: [1, 2, 3, 4, 5, 6, 7, 8, 9], pad_mm: [9,
        10, 11, 13, 14, 15, 17, 18, 19, 20, 21, 22]}
triggers:
  - {ops: [matmul], traits: [force_shape_pad]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_mm_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 16
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x1 = xindex // 4
      x0 = (xindex % 4)
      x2 = xindex
      tmp0 = (x1).to(tl.int32)
      tmp1 = tl.full([1], 2, tl.int64)
      tmp2 = tmp0 < tmp1
      tmp3 = (x0).to(tl.int32)
      tmp4 = tmp3 < tmp1
      tmp5 = tmp2 & tmp4
      tmp6 = tl.load(in_ptr0 + (x0 + 2*x1), tmp5 & xmask, other=0.0)
      tl.store(out_ptr0 + (x2), tmp6, xmask)
also_named:
  - inductor/pattern/addmm_replace/stride/force_shape_pad
other_programs:
  - title: addmm with force_shape_pad returns the wrong strides (triton-interpreter@sm90, simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
        b: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
      body:
        - y = addmm(x, a, b)
      outputs: [y]
    compile: {backend: triton-interpreter@sm90, device: cpu, options: {force_shape_pad: true}}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [4, 1]
      breaks: a later view(-1) raises
    first_wrong_stage: triton-interpreter@sm90
    blame: addmm_replace (_inductor/fx_passes/pad_mm.py:342)
    cured_by: [pattern addmm_replace]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [addmm_replace]
        harm: stride
        needs: [force_shape_pad]
        may_need: [dtype=, particular values, varied values]
        entry: addmm_replace
        lines: {addmm_replace: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18], get_alignment_size_dtype: [
            1, 3, 4], pad_addmm: [14, 15, 16, 18, 19, 20, 24, 25, 26, 27, 30, 31, 33, 35, 36, 37, 38,
            39]}
    triggers:
      - {ops: [addmm], traits: [force_shape_pad]}
    generated: |-
      def triton_poi_fused_addmm_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 16
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x1 = xindex // 4
          x0 = (xindex % 4)
          x2 = xindex
          tmp0 = (x1).to(tl.int32)
          tmp1 = tl.full([1], 2, tl.int64)
          tmp2 = tmp0 < tmp1
          tmp3 = (x0).to(tl.int32)
          tmp4 = tmp3 < tmp1
          tmp5 = tmp2 & tmp4
          tmp6 = tl.load(in_ptr0 + (x0 + 2*x1), tmp5 & xmask, other=0.0)
          tl.store(out_ptr0 + (x2), tmp6, xmask)
      def triton_poi_fused_addmm_1(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 16
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x1 = xindex // 4
          x0 = (xindex % 4)
          x2 = xindex
          tmp0 = (x1).to(tl.int32)
          tmp1 = tl.full([1], 0, tl.int64)
          tmp2 = tmp0 >= tmp1
          tmp3 = (x1).to(tl.int64)
          tmp4 = (tmp3).to(tl.int64)
          tmp5 = tl.full([1], 2, tl.int64)
          tmp6 = tmp4 < tmp5
          tmp7 = (x0).to(tl.int32)
          tmp8 = tl.full([1], 0, tl.int64)
          tmp9 = tmp7 >= tmp8
          tmp10 = (x0).to(tl.int64)
          tmp11 = (tmp10).to(tl.int64)
          tmp12 = tl.full([1], 2, tl.int64)
          tmp13 = tmp11 < tmp12
          tmp14 = tmp13 & tmp6
          tmp15 = tl.load(in_ptr0 + (2*(x1) + (x0)), tmp14 & xmask, other=0.0)
      ...
upstream: null
# This join is model-labelled.
same_as: [inductor/pattern/addmm_replace/stride/force_shape_pad]
