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
upstream: null
# This join is model-labelled.
same_as: [inductor/triton/result/a later call with other offsets]
