format: 3
title: flip then _foreach_add_ returns -5, not -3
kind: value
severity: bug
signature: inductor/pass reinplace_inplaceable_ops_core/value/foreach
replay: python -m fuzz replay crashes/value-flip-_foreach_add-aac56e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2], values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2, 1], values: [-1.0, 0.0]}
    b: {dtype: float32, shape: [2, 1], values: [1.0, 0.0]}
  body:
    - y = flip(x, [1])
    - _foreach_add_([a, x], [b, y])
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 1]
  eager: -3.0
  compiled: -5.0
  float64: -3.0
  wrong: 1 of 2
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
cured_by: [pass reinplace_inplaceable_ops_core]
related:
  - mutation-custom_op-add-00454d.yaml
  - value-clone-copy-5d839a.yaml
  - alias-neg_-clone-540680.yaml
  - stride-as_strided-index_add-c653f4.yaml
  - alias-select_scatter-fill-5ca5aa.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: result
    needs: [op _foreach_add, op flip]
    may_need: [op rev, particular arguments]
    entry: reinplace_inplaceable_ops_core
    lines: {_get_view_base: [1, 6], reinplace_inplaceable_ops_core: [35, 36, 39, 41, 44, 47, 49, 50, 52,
        54, 55, 559, 561, 564, 565, 566, 567, 569, 571, 573, 575, 576], reinplace_inplaceable_ops_core/<genexpr>: [
        0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [1, 2, 4, 9, 10, 11, 13, 14, 17,
        18, 33], reinplace_inplaceable_ops_core/can_inplace: [2, 9, 11, 12, 17, 19, 22, 25, 27, 31, 33,
        34, 39, 40, 44], reinplace_inplaceable_ops_core/can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
        0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2]}
triggers:
  - {ops: [_foreach_add, flip], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         const float* in_ptr2,
                         float* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      auto tmp2 = tmp0 + tmp1;
                      tmp2.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                  }
              }
          }
      }
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              {
                  {
                      auto tmp0 = in_ptr2[static_cast<int64_t>(x0)];
                      auto tmp1 = in_ptr2[static_cast<int64_t>(1L + ((-1L)*x0))];
                      auto tmp2 = float(tmp0 + tmp1);
                      out_ptr1[static_cast<int64_t>(x0)] = tmp2;
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/_foreach_add_+flip/fused
  - inductor/cpp/value/_foreach_mul_+flip/fused
  - inductor/pass/reinplace_inplaceable_ops_core/result/op _foreach_mul,op flip
other_programs:
  - title: flip then _foreach_mul_ returns -4, not 2
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
        b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
      body:
        - y = flip(x, [0])
        - _foreach_mul_([x, a], [y, b])
      outputs: [x]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [1]
      eager: 2.0
      compiled: -4.0
      float64: 2.0
      wrong: 1 of 2
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: result
        needs: [op _foreach_mul, op flip]
        may_need: [op rev, particular arguments]
        entry: reinplace_inplaceable_ops_core
        lines: {_get_view_base: [1, 6], reinplace_inplaceable_ops_core: [35, 36, 39, 41, 44, 47, 49, 50,
            52, 54, 55, 559, 561, 564, 565, 566, 567, 569, 571, 573, 575, 576], reinplace_inplaceable_ops_core/<genexpr>: [
            0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [1, 2, 4, 9, 10, 11, 13, 14,
            17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [2, 9, 11, 12, 17, 19, 22, 25, 27,
            31, 33, 34, 39, 40, 44], reinplace_inplaceable_ops_core/can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
            0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2]}
    triggers:
      - {ops: [_foreach_mul, flip], traits: []}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             const float* in_ptr2,
                             float* out_ptr0,
                             float* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                          auto tmp1 = in_ptr0[static_cast<int64_t>(1L + ((-1L)*x0))];
                          auto tmp2 = float(tmp0 * tmp1);
                          out_ptr0[static_cast<int64_t>(x0)] = tmp2;
                      }
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp2 = tmp0 * tmp1;
                          tmp2.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/pass/reinplace_inplaceable_ops_core/result/op _foreach_mul,op flip']
