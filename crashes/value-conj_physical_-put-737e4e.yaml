format: 3
title: setitem then conj_physical_ then put_ on arguments that share storage returns (1010-184j), not -184j
kind: value
severity: bug
signature: 'inductor/pass reinplace_inplaceable_ops_core/value #9bdad5'
replay: python -m fuzz replay crashes/value-conj_physical_-put-737e4e.yaml
program:
  inputs:
    d: {dtype: complex64, shape: [10], values: [-5-6j, 4-2j, -11-3j, -9+0j, 2+7j, -10-8j, -7+5j, 3+8j,
        1-4j, 6-1j]}
    a: {dtype: float32, shape: [1], values: [0.0]}
    c: {dtype: int64, shape: [10], values: [-2, -1, 3, 4, 5, 2, 1, 0, -3, -4]}
    base: {dtype: complex64, shape: [1025], values: {recipe: small-integers, seed: 0}}
  setup:
    - x = as_strided(base, [1025], [1], 0)
    - b = as_strided(base, [201], [1], 1)
  body:
    - y1 = view_as_real(x)
    - y2 = transpose(y1, -2, -1)
    - y2[0, 1:835:2] = a
    - conj_physical_(y2)
    - put_(b, c, d)
  outputs: [b]
compile: {backend: inductor, device: cpu}
divergence:
  where: b
  element: [114]
  eager: -184j
  compiled: (1010-184j)
  float64: -184j
  wrong: 96 of 201
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1370)
cured_by: [pass reinplace_inplaceable_ops_core]
related:
  - mutation-custom_op-add-00454d.yaml
  - value-clone-copy-5d839a.yaml
  - alias-neg_-clone-540680.yaml
  - stride-as_strided-index_add-c653f4.yaml
  - alias-setitem-clone-c00cf1.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: result
    needs: [aliased, op conj_physical, op put, op setitem, op transpose, op view_as_real]
    may_need: [0-d, complex, dim0=negative, end=, index=, integer, op copy, op expand, op permute, op
        select, op slice, op view, particular sizes, size 1, sliced, start=, step=, strided]
    entry: reinplace_inplaceable_ops_core
    lines: {_generalized_scatter: [3, 4], _is_control_deps_ordering_only_use: [9, 10, 13], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
        24, 32, 38, 40], reinplace_inplaceable_ops_core/any_use_of_views_after_node/is_meta_only_user: [
        1, 3], reinplace_inplaceable_ops_core/can_inplace: [37, 38, 39, 40, 41, 42, 44, 49, 50, 51, 52,
        53, 54, 55, 56, 57, 79, 80, 81, 82, 83, 84, 111, 133, 134], reinplace_inplaceable_ops_core/can_inplace/<genexpr>: [
        0, 1, 2, 3, 4, 5], reinplace_inplaceable_ops_core/finalize_rewrite: [79], reinplace_inplaceable_ops_core/redirect_uses: [
        5, 6, 8, 19, 20, 21], should_reinplace_scatter: [16, 20]}
triggers:
  - {ops: [conj_physical, put, setitem, transpose, view_as_real], traits: [aliased, complex, integer,
      strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const at::complex<float>* in_ptr0,
                         at::complex<float>* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(1025L); x0+=static_cast<int64_t>(1L))
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                      out_ptr0[static_cast<int64_t>(x0)] = tmp0;
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(1025L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(1)))
                      {
                          for (int64_t x1_tail = static_cast<int64_t>(0L);x1_tail < static_cast<int64_t>(2L); x1_tail++)
                          {
                              auto tmp19 = in_ptr1[static_cast<int64_t>(2L*x0)];
                              auto tmp21 = in_ptr1[static_cast<int64_t>(x1_tail + 2L*x0)];
                              auto tmp0 = x1_tail;
  ...
upstream: null
