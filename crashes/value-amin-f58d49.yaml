format: 3
title: amin of a uint8 tensor returns 1, not 64
kind: value
severity: bug
signature: inductor/cpp/feature vectorisation/value/reductions of 8-bit integers
replay: python -m fuzz replay crashes/value-amin-f58d49.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [17], values: [216, 194, 107, 66, 130, 103, 200, 77, 122, 149, 232, 129,
        72, 193, 158, 64, 232]}
  body:
    - y = amin(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: []
  eager: 64
  compiled: 1
  float64: 64
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: reduction_init, in the code for aten.amin.default (_inductor/codegen/cpp.py:185)
cured_by: [feature vectorisation, lowering aten.amin.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    parts: [vectorisation, aten.amin]
    harm: result
    needs: [integer]
    entry: make_reduction
    lines: {reduction_init: [16, 21]}
triggers:
  - {ops: [amin], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const uint8_t* in_ptr0,
                         uint8_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              uint8_t tmp_acc0 = std::numeric_limits<uint8_t>::max();
              at::vec::Vectorized<uint8_t> tmp_acc0_vec = at::vec::Vectorized<uint8_t>(std::numeric_limits<uint8_t>::max());
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(17L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                      {
                          auto tmp0 = at::vec::Vectorized<uint8_t>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                          tmp_acc0_vec = at::vec::minimum(tmp_acc0_vec, tmp0);
                      }
                      if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L) && x0 < static_cast<int64_t>(17L)))
                      {
                          auto tmp0 = at::vec::Vectorized<uint8_t>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(1L));
                          tmp_acc0_vec = min_masked_reduce(tmp_acc0_vec, tmp0, static_cast<int64_t>(1L));
                      }
                  }
              }
              tmp_acc0 = min_propagate_nan(tmp_acc0, at::vec::vec_reduce_all<uint8_t, 1>([](at::vec::Vectorized<uint8_t>& x, at::vec::Vectorized<uint8_t>& y) { return at::vec::minimum(x, y); }, tmp_acc0_vec));
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<uint8_t>(tmp_acc0);
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/amin/integer
  - inductor/cpp/value/argmin/integer
  - inductor/value/signed overflow
other_programs:
  - title: argmin of a uint8 tensor returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: uint8, shape: [17], values: [15, 3, 12, 7, 5, 2, 8, 11, 4, 9, 14, 13, 1, 6, 0, 10,
            16]}
      body:
        - y = argmin(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: []
      eager: 14
      compiled: 0
      float64: 14
      wrong: 1 of 1
      dynamo_same: false
    first_wrong_stage: inductor
    blame: 'lowerings: argmin'
    triggers:
      - {ops: [argmin], traits: [integer]}
upstream: https://github.com/pytorch/pytorch/issues/191499
# This join is model-labelled.
same_as: [inductor/cpp/value/amin/integer]
