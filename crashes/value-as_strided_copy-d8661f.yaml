format: 3
title: as_strided_copy on a later call returns 405, not -250
kind: value
severity: bug
signature: inductor/lowering aten.as_strided_copy.default/value/recalled
replay: python -m fuzz replay crashes/value-as_strided_copy-d8661f.yaml
program:
  inputs:
    base: {dtype: float32, shape: [34, 1, 5, 5], values: {recipe: small-integers, seed: 410}}
  setup:
    - x = base[1:33]
  body:
    - y = as_strided_copy(x, [8, 9, 9], [0, 5, 2], 653)
  outputs: [y]
  later_calls:
    - inputs:
        base2: {dtype: float32, shape: [841], values: {recipe: small-integers, seed: 410}}
      setup:
        - x = as_strided(base2, [32, 1, 5, 5], [25, 25, 5, 1], 41)
compile: {backend: inductor, device: cpu}
divergence:
  call: 2
  where: y
  element: [0, 1, 3]
  eager: -250.0
  compiled: 405.0
  float64: -294.0
  wrong: 96 of 648
  dynamo_same: true
  proved_by: the envelope alone
first_wrong_stage: inductor
blame: as_strided, in the lowering of aten.as_strided_copy.default (_inductor/lowering.py:1977)
cured_by: [lowering aten.as_strided_copy.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.as_strided_copy]
    harm: result
    needs: [a later call with other offsets, storage_offset=]
    may_need: [particular sizes, size 1, size=, sliced, stride=]
    entry: as_strided_copy
    lines: {_record_input_as_strided: [6, 7, 13], as_strided: [39, 40, 41, 43], as_strided_copy: [2, 3],
      maybe_copy_cpu_scalar: [32, 34, 36, 37, 38, 42]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.as_strided_copy]
    harm: result
    needs: [a later call with other offsets, size 1, sliced, storage_offset=]
    may_need: [particular sizes, size=, stride=]
    entry: as_strided_copy
    lines: {as_strided_copy: [2, 3], maybe_copy_cpu_scalar: [5, 8, 9, 11, 12, 13, 17]}
triggers:
  - {ops: [as_strided_copy], traits: [a later call with other offsets]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(9L); x1+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(9L); x2+=static_cast<int64_t>(1L))
                  {
                      {
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(628L + 2L*x2 + 5L*x1)];
                              out_ptr0[static_cast<int64_t>(x2 + 9L*x1 + 81L*x0)] = tmp0;
                          }
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/lowering/aten.as_strided/result/a later call with other offsets,force_pointwise_cat,storage_offset=
  - inductor/triton/result/a later call with other offsets
other_programs:
  - title: as_strided then sub on a later call returns 108, not -82
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 64, 2, 2], values: {recipe: small-integers, seed: 522}}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = as_strided(x, [1], [0], 385)
        - y2 = sub(y1, a)
      outputs: [y2]
      later_calls:
        - inputs:
            base: {dtype: float32, shape: [513], values: {recipe: small-integers, seed: 522}}
            a: {dtype: float32, shape: [1], values: [0.0]}
          setup:
            - x = as_strided(base, [2, 64, 2, 2], [256, 4, 2, 1], 1)
    compile: {backend: inductor, device: cpu}
    divergence:
      call: 2
      where: y2
      element: [0]
      eager: -82.0
      compiled: 108.0
      float64: -82.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: as_strided, in the lowering of aten.as_strided.default (_inductor/lowering.py:1977)
    cured_by: [lowering aten.as_strided.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.as_strided]
        harm: result
        needs: [a later call with other offsets, storage_offset=]
        may_need: [particular sizes, size=, sliced, stride=]
        entry: as_strided
        lines: {as_strided: [39, 40, 41, 43]}
    triggers:
      - {ops: [as_strided, sub], traits: [a later call with other offsets]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(385L)];
                      auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp2 = float(tmp0 - tmp1);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp2;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: as_strided then sum then repeat_interleave with output_size=3 of a transposed bool tensor on
      a later call returns 4, not 1 (triton-interpreter@gfx942, simulated)
    kind: value
    severity: bug
    program:
      inputs:
        x0_0: {dtype: bool, shape: [3, 3, 6], values: {recipe: small-integers, seed: 592}}
        x1: {dtype: int64, shape: [3], values: {recipe: unique-indices, seed: 852, bound: 3}}
      setup:
        - x0 = transpose(x0_0, 0, 2)
      body:
        - v0 = zeros([4, 1, 3], dtype=bool)
        - x0[-4:, 1:3:2, :] = v0
        - v1 = as_strided(x0, [7, 3, 6], [3, 4, 5], 2)
        - v2 = sum(v1, dim=-3)
        - v3 = repeat_interleave(v2, x1, dim=-2, output_size=3)
      outputs: [v3, v0]
      later_calls:
        - inputs:
            x1: {dtype: int64, shape: [3], values: {recipe: unique-indices, seed: 852, bound: 3}}
            p1: {dtype: bool, shape: [70], values: {recipe: small-integers, seed: 592}}
          setup:
            - x0 = as_strided(p1, [6, 3, 3], [1, 6, 18], 16)
    compile: {backend: triton-interpreter@gfx942, device: cpu}
    divergence:
      call: 2
      where: v3
      element: [0, 5]
      eager: 1
      compiled: 4
      float64: 1
      wrong: 16 of 18
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: triton-interpreter@gfx942
    blame: as_strided, in the lowering of aten.as_strided.default (_inductor/lowering.py:1978)
    cured_by: [lowering aten.as_strided.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.as_strided]
        harm: result
        needs: [a later call with other offsets, storage_offset=]
        may_need: [particular arguments, particular sizes, size=, stride=, strided]
        entry: as_strided
        lines: {as_strided: [39, 40, 41, 43, 44]}
    triggers:
      - {ops: [as_strided, repeat_interleave, setitem, sum, zeros], traits: [a later call with other offsets,
          bool, integer, strided]}
    generated: |-
      def triton_poi_fused_zeros_0(out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 12
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = xindex
          tmp0 = tl.full([1], False, tl.int1)
          tl.store(out_ptr0 + (x0), tmp0, xmask)
      def triton_poi_fused_copy_slice_1(out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 12
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = (xindex % 4)
          x1 = xindex // 4
          tmp0 = tl.full([1], False, tl.int1)
          tl.store(out_ptr0 + (8 + x0 + 18*x1), tmp0, xmask)
      def triton_per_fused_repeat_interleave_2(in_ptr0, out_ptr0, xnumel, r0_numel, XBLOCK : tl.constexpr):
          xnumel = 1
          r0_numel = 3
          R0_BLOCK: tl.constexpr = 4
          rnumel = r0_numel
          RBLOCK: tl.constexpr = R0_BLOCK
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
          xmask = tl.full([XBLOCK], True, tl.int1)[:, None]
          r0_index = tl.arange(0, R0_BLOCK)[None, :]
          r0_offset = 0
          r0_mask = r0_index < r0_numel
          roffset = r0_offset
          rindex = r0_index
          r0_0 = r0_index
          tmp0 = tl.load(in_ptr0 + (r0_0), r0_mask, eviction_policy='evict_first', other=0.0)
          tmp1 = tmp0.to(tl.int64)
          tmp2 = tl.broadcast_to(tmp1, [XBLOCK, R0_BLOCK])
          tmp3, = tl.associative_scan((tmp2,), 1, _triton_helper_fn_add0_triton_per_fused_repeat_interleave_2)
          tl.store(out_ptr0 + (tl.broadcast_to(r0_0, [XBLOCK, R0_BLOCK])), tmp3, r0_mask)
      def triton_poi_fused_repeat_interleave_3(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 3
          xoffset = tl.program_id(0) * XBLOCK
      ...
  - title: as_strided then i1 then vector_norm to float32 with ord=-1 on a later call with force_pointwise_cat
      returns 3.953, not 9.759 (triton-interpreter@sm90, simulated)
    kind: value
    severity: bug
    program:
      inputs:
        x0: {dtype: float32, shape: [3], values: {recipe: small-integers, seed: 855}}
      body:
        - v0 = as_strided(x0, [1], [0], 2)
        - v1 = i1(v0)
        - v2 = vector_norm(v1, ord=-1, dim=0, dtype=float32)
      outputs: [v2, v0]
      later_calls:
        - inputs:
            p1: {dtype: float32, shape: [7], values: {recipe: small-integers, seed: 855}}
          setup:
            - x0 = as_strided(p1, [3], [1], 4)
    compile: {backend: triton-interpreter@sm90, device: cpu, options: {force_pointwise_cat: true}}
    divergence:
      call: 2
      where: v2
      element: []
      eager: 9.759467124938965
      compiled: 3.9533703327178955
      float64: 9.759465153704449
      wrong: 1 of 1
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: triton-interpreter@sm90
    blame: as_strided, in the lowering of aten.as_strided.default (_inductor/lowering.py:1977)
    cured_by: [lowering aten.as_strided.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.as_strided]
        harm: result
        needs: [a later call with other offsets, force_pointwise_cat, storage_offset=]
        may_need: [particular arguments, particular sizes, size=, sliced, stride=]
        entry: as_strided
        lines: {as_strided: [39, 40, 41, 43]}
    triggers:
      - {ops: [as_strided, i1, vector_norm], traits: [a later call with other offsets, force_pointwise_cat]}
    generated: |-
      def triton_poi_fused_as_strided_linalg_vector_norm_special_i1_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 1
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = tl.full([XBLOCK], True, tl.int1)[:]
          tmp0 = tl.load(in_ptr0 + (2))
          tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
          tmp2 = tl.where(tl.abs(tmp1) == float('inf'), tmp1 - tmp1, libdevice.cyl_bessel_i1(tmp1))
          tmp3 = tl_math.abs(tmp2)
          tl.store(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp3, None)
upstream: null
# This join is model-labelled.
same_as: ['inductor/lowering/aten.as_strided/result/a later call with other offsets,force_pointwise_cat,storage_offset=',
  inductor/triton/result/a later call with other offsets]
