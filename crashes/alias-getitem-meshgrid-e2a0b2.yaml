format: 3
title: neg then getitem then meshgrid returns outputs that no longer share storage
kind: alias
severity: bug
signature: inductor/pass reorder_for_locality/alias
replay: python -m fuzz replay crashes/alias-getitem-meshgrid-e2a0b2.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y1 = neg(x)
    - y2 = y1[0]
    - y3, = meshgrid([y1])
  outputs: [y3, y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  with: y3
  eager: true
  compiled: false
first_wrong_stage: inductor
blame: reorder_for_locality (_inductor/fx_passes/post_grad.py:1255)
cured_by: [pass reorder_for_locality]
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [reorder_for_locality]
    harm: alias
    needs: [a view, index=, op meshgrid]
    may_need: [op expand, op neg, op select, op view, particular values, size=, size=negative, varied
        values]
    entry: reorder_for_locality
    lines: {reorder_for_locality: [1, 3, 19, 26, 50, 55, 56, 57, 59, 61, 62, 63, 67], reorder_for_locality/check: [
        7, 8, 9], reorder_for_locality/consumes_rng_state: [1, 2, 3, 4], reorder_for_locality/visit: [
        1, 2, 9, 10, 11, 12, 13, 14, 18, 22], reorder_for_locality/visit/<genexpr>: [0]}
  - release: 2.13.0+cpu
    stage: pass
    parts: [reorder_for_locality]
    harm: alias
    needs: [a view, index=, op meshgrid]
    may_need: [op expand, op neg, op select, op view, particular values, size=, size=negative, varied
        values]
    entry: reorder_for_locality
    lines: {reorder_for_locality: [1, 3, 16, 23, 40, 45, 46, 47, 49, 51, 52, 53, 57], reorder_for_locality/check: [
        7], reorder_for_locality/consumes_rng_state: [1, 2, 3, 4], reorder_for_locality/visit: [2, 3,
        4, 5, 6, 7, 11, 15], reorder_for_locality/visit/<genexpr>: [0]}
triggers:
  - {ops: [getitem, meshgrid], traits: []}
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
                         float* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = decltype(tmp0)(-tmp0);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp1;
              }
          }
      }
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = decltype(tmp0)(-tmp0);
                  out_ptr1[static_cast<int64_t>(0L)] = tmp1;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
other_programs:
  - title: neg then getitem then squeeze returns outputs that no longer share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
      body:
        - y1 = neg(x)
        - y2 = y1[0]
        - y3 = squeeze(y1)
      outputs: [y3, y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: y3
      eager: true
      compiled: false
    first_wrong_stage: inductor
    blame: reorder_for_locality (_inductor/fx_passes/post_grad.py:1255)
    cured_by: [pass reorder_for_locality]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [reorder_for_locality]
        harm: alias
        needs: [a view, index=]
        may_need: [op neg, op select, op squeeze, particular values, varied values]
        entry: reorder_for_locality
        lines: {reorder_for_locality: [1, 3, 19, 26, 50, 55, 56, 57, 59, 61, 62, 63, 67], reorder_for_locality/check: [
            7, 8, 9], reorder_for_locality/consumes_rng_state: [1, 2, 3, 4], reorder_for_locality/visit: [
            1, 2, 9, 10, 11, 12, 13, 14, 18, 22], reorder_for_locality/visit/<genexpr>: [0]}
    triggers:
      - {ops: [getitem, squeeze], traits: []}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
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
                          auto tmp1 = decltype(tmp0)(-tmp0);
                          out_ptr0[static_cast<int64_t>(x0)] = tmp1;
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
                          auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                          auto tmp1 = decltype(tmp0)(-tmp0);
                          out_ptr1[static_cast<int64_t>(x0)] = tmp1;
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
