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
blame: maybe_copy_cpu_scalar, in the lowering of aten.as_strided_copy.default (_inductor/lowering.py:368)
cured_by: [lowering aten.as_strided_copy.default]
diagnoses:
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
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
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
  - inductor/triton/result/a later call with other offsets
other_programs:
  - title: as_strided then sub on a later call returns 108, not -82 (triton-interpreter@sm90, simulated)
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
    compile: {backend: triton-interpreter@sm90, device: cpu}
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
    first_wrong_stage: triton-interpreter@sm90
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        harm: result
        needs: [a later call with other offsets, op as_strided]
    triggers:
      - {ops: [as_strided, sub], traits: [a later call with other offsets]}
    generated: |-
      def triton_poi_fused_as_strided_sub_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 1
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = tl.full([XBLOCK], True, tl.int1)[:]
          tmp0 = tl.load(in_ptr0 + (385))
          tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
          tmp2 = tl.load(in_ptr1 + (0))
          tmp3 = tl.broadcast_to(tmp2, [XBLOCK])
          tmp4 = tmp1 - tmp3
          tl.store(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp4, None)
upstream: null
# This join is model-labelled.
same_as: [inductor/triton/result/a later call with other offsets]
