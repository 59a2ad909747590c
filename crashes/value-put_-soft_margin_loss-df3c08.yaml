format: 3
title: view_as_real then transpose on arguments that share storage returns -1023, not 1023
kind: value
severity: bug
signature: inductor/pass canonicalize_view_scatter_ops/value
replay: python -m fuzz replay crashes/value-put_-soft_margin_loss-df3c08.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [1025], values: {recipe: small-integers, seed: 533}}
    base: {dtype: float32, shape: [8], values: [1.0, 0.0, 3.0, 2.0, 4.0, -3.0, -1.0, -2.0]}
  setup:
    - view = view(x, [-1])
    - view2 = view[571:772]
    - a = view(view2, [201])
    - view3 = unfold(base, 0, 3, 1)
    - view4 = transpose(view3, 0, 1)
    - b = select(view4, 0, 1)
  body:
    - y1 = view_as_real(x)
    - y2 = transpose(y1, -2, -1)
    - neg_(y2)
    - neg_(a)
    - y3 = neg(b)
  outputs: [y3, y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 687]
  eager: 1023.0
  compiled: -1023.0
  float64: 1023.0
  wrong: 402 of 2050
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: canonicalize_view_scatter_ops (_inductor/fx_passes/reinplace.py:370)
cured_by: [pass canonicalize_view_scatter_ops]
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [canonicalize_view_scatter_ops]
    harm: result
    needs: [aliased, dim1=negative, op transpose, op view_as_real, particular arguments]
    may_need: [complex, dim0=negative, op neg, op permute, particular sizes, sliced, strided]
    entry: canonicalize_view_scatter_ops
    lines: {_generalized_scatter: [3, 4], _inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13, 14,
        17, 18, 19, 24], _inplace_generalized_scatter/<lambda>: [0], canonicalize_view_scatter_ops: [
        101], canonicalize_view_scatter_ops/handle_view_scatter: [1, 2, 4, 5, 6, 7, 8, 11, 23, 24, 25,
        26, 27, 28, 29, 30, 32, 33, 34], canonicalize_view_scatter_ops/handle_view_scatter/can_fuse: [
        1, 2]}
triggers:
  - {ops: [transpose, view_as_real], traits: [aliased, complex, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2050L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(2048L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                      auto tmp1 = tmp0.neg();
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0));
                  }
                  if(C10_UNLIKELY(x0 >= static_cast<int64_t>(2048L) && x0 < static_cast<int64_t>(2050L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      auto tmp1 = tmp0.neg();
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(6L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(6L));
                      auto tmp1 = tmp0.neg();
  ...
also_named:
  - inductor/cpp/value/put_+setitem+soft_margin_loss+transpose+view_as_real/aliased,complex,fused,strided
other_programs:
  - title: setitem then put_ with accumulate then soft_margin_loss on arguments that share storage returns
      -1011, not 536
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: complex64, shape: [1025], values: {recipe: small-integers, seed: 533}}
        base: {dtype: float32, shape: [1252], values: {recipe: small-integers, seed: 72}}
        c: {dtype: int64, shape: [10], values: [181, 165, 85, 198, 148, 179, 153, 123, 56, 0]}
        base2: {dtype: float32, shape: [8], values: [1.0, 0.0, 3.0, 2.0, 4.0, -3.0, -1.0, -2.0]}
        base3: {dtype: float32, shape: [1], values: [1.0]}
      setup:
        - a = base[1::3]
        - view = view(x, [-1])
        - view2 = view[571:772]
        - b = view(view2, [201])
        - view3 = view(x, [-1])
        - view4 = view3[89:99]
        - d = view(view4, [10])
        - view5 = unfold(base2, 0, 3, 1)
        - view6 = transpose(view5, 0, 1)
        - e = select(view6, 0, 1)
        - x1 = expand(base3, [6])
      body:
        - y1 = view_as_real(x)
        - y2 = transpose(y1, -2, -1)
        - y2[0, 1:835:2] = a
        - put_(b, c, d, accumulate=True)
        - y3 = soft_margin_loss(e, x1)
      outputs: [y3, y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 735]
      eager: 536.0
      compiled: -1011.0
      float64: 536.0
      wrong: 104 of 2050
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: canonicalize_view_scatter_ops (_inductor/fx_passes/reinplace.py:370)
    cured_by: [pass canonicalize_view_scatter_ops]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [canonicalize_view_scatter_ops]
        harm: result
        needs: [accumulate=True, aliased, index=0, op put, op setitem, op soft_margin_loss, op transpose,
          op view_as_real]
        may_need: [0-d, complex, dim0=negative, dim1=negative, dtype=, end=, index=, integer, op copy,
          op exp, op log1p, op mean, op mul, op neg, op permute, op select, op slice, op to, particular
            arguments, particular sizes, sliced, start=, start=1, step=, strided]
        entry: canonicalize_view_scatter_ops
        lines: {_generalized_scatter: [3, 4], _inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13,
            14, 17, 18, 19, 24], _inplace_generalized_scatter/<lambda>: [0], canonicalize_view_scatter_ops: [
            101], canonicalize_view_scatter_ops/handle_view_scatter: [1, 2, 4, 5, 6, 7, 8, 11, 23, 24,
            25, 26, 27, 28, 29, 30, 32, 33, 34, 36, 37, 38, 39, 40, 41, 42, 43, 45, 46, 48, 60], canonicalize_view_scatter_ops/handle_view_scatter/can_fuse: [
            1, 2, 3, 5, 6, 7, 8, 9]}
    triggers:
      - {ops: [put, setitem, soft_margin_loss, transpose, view_as_real], traits: [aliased, complex, integer,
          strided]}
    generated: |-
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
                                  auto tmp1 = c10::convert<int32_t>(tmp0);
                                  auto tmp2 = static_cast<int32_t>(0);
                                  auto tmp3 = tmp1 == tmp2;
                                  auto tmp4 = x0;
                                  auto tmp5 = c10::convert<int64_t>(tmp4);
                                  auto tmp6 = static_cast<int64_t>(1);
                                  auto tmp7 = tmp5 >= tmp6;
                                  auto tmp8 = static_cast<int64_t>(835);
                                  auto tmp9 = tmp5 < tmp8;
                                  auto tmp10 = (static_cast<int64_t>((-1L) + x0) % static_cast<int64_t>(2L));
                                  auto tmp11 = c10::convert<int64_t>(tmp10);
                                  auto tmp12 = static_cast<int64_t>(0);
                                  auto tmp13 = tmp11 == tmp12;
                                  auto tmp14 = tmp7 & tmp9;
                                  auto tmp15 = tmp14 & tmp13;
                                  auto tmp16 = [&]
                                  {
                                      auto tmp17 = in_ptr0[static_cast<int64_t>(3L*(c10::div_floor_integer(static_cast<int64_t>((-1L) + x0), static_cast<int64_t>(2L))))];
                                      return tmp17;
                                  }
      ...
upstream: null
