format: 3
title: clone then copy_ on arguments that share storage returns -3, not 2
kind: value
severity: bug
flaky: true
signature: inductor/pass reinplace_inplaceable_ops_core/value
replay: python -m fuzz replay crashes/value-clone-copy-5d839a.yaml
program:
  inputs:
    base: {dtype: float32, shape: [13], values: [-4.0, 5.0, 0.0, -2.0, -5.0, 1.0, 4.0, -3.0, 2.0, -6.0,
        -1.0, -7.0, 3.0]}
  setup:
    - x = as_strided(base, [4, 3], [3, 1], 0)
    - a = as_strided(base, [4, 3], [3, 1], 1)
  body:
    - y = clone(x)
    - copy_(a, y)
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [3, 0]
  eager: 2.0
  compiled: -3.0
  float64: 2.0
  wrong: 1 of 12
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
cured_by: [pass reinplace_inplaceable_ops_core]
related:
  - mutation-custom_op-add-00454d.yaml
  - value-flip-_foreach_add-aac56e.yaml
  - alias-neg_-clone-540680.yaml
  - stride-as_strided-index_add-c653f4.yaml
  - alias-select_scatter-fill-5ca5aa.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: result
    needs: [aliased]
    may_need: [op clone, op copy, particular sizes, sliced]
    entry: reinplace_inplaceable_ops_core
    lines: {InplaceableOp.mutated_args: [3, 4], reinplace_inplaceable_ops_core: [330, 331, 332, 333, 334,
        335, 336, 571, 573, 575, 576], reinplace_inplaceable_ops_core/<listcomp>: [0], reinplace_inplaceable_ops_core/all_can_inplace: [
        1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
        1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [2, 9, 19,
        22, 25, 27, 31, 33, 34, 39, 40, 44], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
        0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [
        1, 2, 15], scatter_always_uses_mutation: [1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [
        0, 1, 2, 3], should_reinplace_scatter: [8, 11, 12]}
triggers:
  - {ops: [clone, copy_], traits: [aliased]}
seen:
  - device: cpu
    model: avx2
    reproduced: 5 of 5
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 5
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(12L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(8L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                      tmp0.store(out_ptr0 + static_cast<int64_t>(1L + x0));
                  }
                  if(C10_UNLIKELY(x0 >= static_cast<int64_t>(8L) && x0 < static_cast<int64_t>(12L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      tmp0.store(out_ptr0 + static_cast<int64_t>(1L + x0), static_cast<int64_t>(4L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/flip/aliased,fused,strided
  - inductor/cpp/value/setitem/aliased,fused,recalled,threads
  - inductor/guards/result/a later call with other values
  - inductor/pass reinplace_inplaceable_ops_core/value/copy
  - inductor/pass reinplace_inplaceable_ops_core/value/setitem
  - inductor/pass/reinplace_inplaceable_ops_core/result/aliased,op flip
other_programs:
  - title: clone then setitem on arguments that share storage on several threads returns -541, not 656
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [1488], values: {recipe: small-integers, seed: 0}}
      setup:
        - a = as_strided(base, [31, 8, 3, 1, 2], [48, 6, 2, 2, 1], 0)
        - x = as_strided(base, [30, 8, 3, 1, 2], [48, 6, 2, 2, 1], 1)
      body:
        - y = clone(x)
        - a[:-1] = y
      outputs: [a]
    compile: {backend: inductor, device: cpu, threads: 2}
    divergence:
      where: a
      element: [14, 7, 2, 0, 1]
      eager: 656.0
      compiled: -541.0
      float64: 656.0
      wrong: 1 of 1488
      dynamo_same: false
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py)
    cured_by: [pass reinplace_inplaceable_ops_core]
    triggers:
      - {ops: [setitem], traits: [aliased, fused, threads]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          #pragma omp parallel
          {
              int tid = omp_get_thread_num();
              {
                  #pragma omp for
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(1440L); x0+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(1440L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr0 + static_cast<int64_t>(1L + x0), static_cast<int64_t>(8));
                              tmp0.store(out_ptr0 + static_cast<int64_t>(x0));
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: clone then setitem on a later call on arguments that share storage on several threads returns
      889, not -927
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [31, 10, 3, 2, 1], values: {recipe: small-integers, seed: 0}}
      setup:
        - a = transpose(base, -2, -1)
        - x = a[1:]
      body:
        - y = clone(x)
        - a[:-1] = y
      outputs: [a]
      later_calls:
        - inputs:
            base: {dtype: float32, shape: [31, 10, 3, 2, 1], values: {recipe: small-integers, seed: 0}}
          setup:
            - a = transpose(base, -2, -1)
            - x = a[1:]
    compile: {backend: inductor, device: cpu, threads: 2}
    divergence:
      call: 2
      where: a
      element: [14, 8, 0, 0, 0]
      eager: -927.0
      compiled: 889.0
      float64: -927.0
      wrong: 60 of 1860
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: guards
        harm: result
        needs: [a later call with other values]
    triggers:
      - {ops: [setitem], traits: [a later call with other values, aliased, threads]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          #pragma omp parallel
          {
              int tid = omp_get_thread_num();
              {
                  #pragma omp for
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(1800L); x0+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(1800L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr0 + static_cast<int64_t>(60L + x0), static_cast<int64_t>(8));
                              tmp0.store(out_ptr0 + static_cast<int64_t>(x0));
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: neg_ then flip then copy_ on arguments that share storage returns -2, not 7
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [16], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
            0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
      setup:
        - x = as_strided(base, [2, 2, 2, 2], [8, 4, 2, 1], 0)
        - a = as_strided(base, [2, 2, 2], [8, 4, 2], 1)
      body:
        - neg_(x)
        - y = flip(a, [2])
        - copy_(a, y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 1, 1]
      eager: 7.0
      compiled: -2.0
      float64: 7.0
      wrong: 4 of 8
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:646)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: result
        needs: [aliased, op flip]
        may_need: [op copy, op neg, op rev, particular arguments, particular sizes, strided]
        entry: reinplace_inplaceable_ops_core
        lines: {reinplace_inplaceable_ops_core/can_inplace: [45, 72, 73], reinplace_inplaceable_ops_core/can_inplace/<genexpr>: [
            0], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [3, 4]}
    triggers:
      - {ops: [flip], traits: [aliased, strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr1,
                             float* out_ptr2)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(16L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                          auto tmp1 = tmp0.neg();
                          tmp1.store(out_ptr1 + static_cast<int64_t>(x0));
                      }
                  }
              }
          }
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                  {
                      {
                          {
                              auto tmp0 = out_ptr1[static_cast<int64_t>(3L + ((-2L)*x1) + 4L*x0)];
                              out_ptr2[static_cast<int64_t>(x1 + 2L*x0)] = tmp0;
                              out_ptr1[static_cast<int64_t>(1L + 2L*x1 + 4L*x0)] = tmp0;
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: neg_ then flip then copy_ on arguments that share storage returns -378, not 343
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 7, 9, 6], values: {recipe: small-integers, seed: 239}}
      setup:
        - view = view(x, [-1])
        - view2 = view[0:756]
        - view3 = view(view2, [2, 7, 9, 6])
        - a = select(view3, -1, -6)
      body:
        - neg_(x)
        - y = flip(a, [2])
        - copy_(a, y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [1, 1, 5]
      eager: 343.0
      compiled: -378.0
      float64: 343.0
      wrong: 56 of 126
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:646)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: result
        needs: [aliased, op flip]
        may_need: [op copy, op neg, op rev, particular arguments, particular sizes, strided]
        entry: reinplace_inplaceable_ops_core
        lines: {reinplace_inplaceable_ops_core/can_inplace: [45, 72, 73], reinplace_inplaceable_ops_core/can_inplace/<genexpr>: [
            0], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [3, 4]}
    triggers:
      - {ops: [flip], traits: [aliased, strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr1,
                             float* out_ptr2)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(756L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(752L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                          auto tmp1 = tmp0.neg();
                          tmp1.store(out_ptr1 + static_cast<int64_t>(x0));
                      }
                      if(C10_UNLIKELY(x0 >= static_cast<int64_t>(752L) && x0 < static_cast<int64_t>(756L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                          auto tmp1 = tmp0.neg();
                          tmp1.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      }
                  }
              }
          }
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(14L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(9L); x1+=static_cast<int64_t>(1L))
                  {
                      {
                          {
                              auto tmp0 = out_ptr1[static_cast<int64_t>(48L + ((-6L)*x1) + 54L*x0)];
                              out_ptr2[static_cast<int64_t>(x1 + 9L*x0)] = tmp0;
                              out_ptr1[static_cast<int64_t>(6L*x1 + 54L*x0)] = tmp0;
                          }
                      }
                  }
      ...
  - title: 'neg then copy_ on arguments that share storage crashes: a race between blocks (triton-interpreter@sm90,
      simulated)'
    kind: crash
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [4, 4], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
            0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
      setup:
        - x = t(a)
      body:
        - y = neg(x)
        - copy_(a, y)
      outputs: [a]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      cause: a race between blocks
      configs:
        triton_poi_fused_copy_neg_0:
          XBLOCK: 4
          num_warps: 1
          num_stages: 1
    first_wrong_stage: triton-interpreter@sm90
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1432)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: result
        needs: [aliased]
        may_need: [op copy, op neg, particular sizes, strided]
        entry: reinplace_inplaceable_ops_core
        lines: {_inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13, 14, 17, 18, 19, 24], _inplace_generalized_scatter/<lambda>: [
            0], reinplace_inplaceable_ops_core: [706, 707, 708, 709, 710, 712, 715, 716, 717, 718, 719,
            720, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [0, 1, 2], reinplace_inplaceable_ops_core/<listcomp>: [
            0], reinplace_inplaceable_ops_core/all_can_inplace: [1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [
            0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [3, 4, 6, 11, 12, 13, 15,
            16, 18, 21, 22, 41], reinplace_inplaceable_ops_core/can_inplace: [2, 9, 19, 22, 25, 28, 30,
            35, 36, 61, 62, 63, 64, 65, 67, 70, 71, 72, 73, 77, 78, 88, 90, 91, 92, 93, 95, 100, 101,
            105], reinplace_inplaceable_ops_core/can_inplace/<genexpr>: [0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
            0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2], reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [
            3], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [1, 2, 4, 22], reinplace_inplaceable_ops_core/finalize_rewrite: [
            6, 7, 8, 10, 12, 13, 34, 35, 36, 38, 43, 44, 46, 47, 48, 49, 53, 54, 55, 56, 57, 58, 59, 60,
            69, 70, 71, 72, 73, 74, 75, 77, 78, 80, 81, 82, 85, 88, 89, 90, 93, 94, 95, 96, 97, 98, 99,
            100, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [
            0, 1], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate: [1, 2, 4], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate/<genexpr>: [
            0, 1, 2, 3, 4, 5], reinplace_inplaceable_ops_core/redirect_uses: [2, 3, 4, 23], reinplace_inplaceable_ops_core/writes_storage: [
            1, 5, 7], reinplace_inplaceable_ops_core/writes_storage/<genexpr>: [0, 1, 2], scatter_always_uses_mutation: [
            1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [0, 1, 2, 3], should_reinplace_scatter: [
            8, 13, 14, 15, 19, 20]}
    triggers:
      - {ops: [copy_, neg], traits: [aliased, strided]}
    generated: |-
      def triton_poi_fused_copy_neg_0(in_ptr0, out_ptr1, xnumel, XBLOCK : tl.constexpr):
          xnumel = 16
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = (xindex % 4)
          x1 = xindex // 4
          x2 = xindex
          tmp0 = tl.load(in_ptr0 + (x1 + 4*x0), xmask, eviction_policy='evict_last')
          tmp1 = -tmp0
          tl.store(out_ptr1 + (x2), tmp1, xmask)
upstream: null
# This join is model-labelled.
same_as: [inductor/guards/result/a later call with other values, 'inductor/pass/reinplace_inplaceable_ops_core/result/aliased,op
    flip']
