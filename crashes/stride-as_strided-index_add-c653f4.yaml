format: 3
title: neg then as_strided then index_add returns the wrong strides
kind: stride
severity: bug
signature: inductor/pass reinplace_inplaceable_ops_core/stride/index
replay: python -m fuzz replay crashes/stride-as_strided-index_add-c653f4.yaml
program:
  inputs:
    a: {dtype: int64, shape: [8], values: [4, 4, 4, 4, 4, 4, 4, 4]}
    b: {dtype: float32, shape: [8], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
    x: {dtype: float32, shape: [3, 8], values: [10.0, 9.0, -9.0, -8.0, 0.0, 8.0, -4.0, 12.0, 2.0, 1.0,
        7.0, 11.0, 6.0, -1.0, -3.0, -2.0, -5.0, 3.0, -6.0, -7.0, -10.0, 5.0, -11.0, 4.0]}
  body:
    - y1 = neg(x)
    - y2 = as_strided(y1, [5], [5], 3)
    - y3 = index_add(y2, 0, a, b)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  eager: [1]
  compiled: [5]
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1432)
cured_by: [pass reinplace_inplaceable_ops_core]
related:
  - alias-neg_-clone-540680.yaml
  - mutation-custom_op-add-00454d.yaml
  - value-clone-copy-5d839a.yaml
  - value-flip-_foreach_add-aac56e.yaml
  - alias-select_scatter-fill-5ca5aa.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: stride
    needs: [a view, op index_add]
    may_need: [accumulate=True, integer, op as_strided, op index_put, op neg, particular arguments, particular
        values, size=, stride=, strided, varied values]
    entry: reinplace_inplaceable_ops_core
    lines: {_is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core: [709, 710, 712,
        717, 718, 719, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [0, 1, 2], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
        3, 4, 6, 11, 12, 13, 15, 16, 18, 41], reinplace_inplaceable_ops_core/can_inplace: [133, 134],
      reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [3], reinplace_inplaceable_ops_core/finalize_rewrite: [
        6, 7, 36, 38, 43, 44, 46, 47, 48, 49, 53, 54, 55, 56, 57, 58, 59, 60, 69, 70, 71, 72, 73, 74,
        75, 77, 78, 79, 80, 81, 82, 85, 88, 89, 90, 93, 94, 95, 96, 97, 98, 99, 100, 102, 103, 104, 105,
        106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [
        0, 1], reinplace_inplaceable_ops_core/redirect_uses: [2, 3, 4, 5, 6, 8, 19, 20, 21, 23], should_reinplace_index_put: [
        7, 8, 10, 11, 13, 15], should_reinplace_index_put/<genexpr>: [0, 1, 2]}
  - release: 2.13.0+cpu
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: stride
    needs: [a view, op index_add]
    may_need: [accumulate=True, integer, op as_strided, op index_put, op neg, particular arguments, particular
        values, size=, stride=, strided, varied values]
    entry: reinplace_inplaceable_ops_core
    lines: {InplaceableOp.<lambda>: [0], reinplace_inplaceable_ops_core: [332, 333, 334, 336], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
        1, 2, 4, 9, 10, 11, 13, 14, 33], reinplace_inplaceable_ops_core/can_inplace: [72, 73], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [
        1, 2, 3, 4, 15]}
triggers:
  - {ops: [as_strided, index_add], traits: [integer, strided]}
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
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const int64_t* in_ptr1,
                         const float* in_ptr2,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(24L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                      auto tmp1 = tmp0.neg();
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0));
                  }
                  if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L) && x0 < static_cast<int64_t>(24L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                      auto tmp1 = tmp0.neg();
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                  }
              }
          }
      }
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(8L)))
                  {
                      auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                      auto tmp12 = at::vec::Vectorized<float>::loadu(in_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                      auto tmp1 = 5L;
                      auto tmp2 = c10::convert<int64_t>(tmp1);
                      auto tmp3 = at::vec::VectorizedN<int64_t,2>(tmp2);
                      auto tmp4 = tmp0 + tmp3;
                      auto tmp5 = static_cast<int64_t>(0);
                      auto tmp6 = at::vec::VectorizedN<int64_t,2>(tmp5);
  ...
also_named:
  - inductor/lowering/stride/as_strided+index_add/fused,strided
other_programs:
  - title: repeat_interleave then getitem then index_fill returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
        a: {dtype: int64, shape: [2], values: [-1, 0]}
      body:
        - y1 = repeat_interleave(x, 3, dim=0)
        - y2 = y1[..., :-1, 1::3, 1:4:2]
        - y3 = index_fill(y2, -3, a, 3)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      eager: [1, 5, 1]
      compiled: [4, 6, 2]
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1432)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: stride
        needs: [a view, op index_fill, op repeat_interleave]
        may_need: [0-d, device=, dtype=, end=, integer, layout=, memory_format=, op clone, op expand,
          op index_copy, op index_put, op scalar_tensor, op slice, op unsqueeze, op view, particular values,
          pin_memory=False, s=, size 1, size=, sliced, start=, start=0, start=1, step=, strided, value=,
          varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core: [709, 710,
            712, 717, 718, 719, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [0, 1, 2], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            3, 4, 6, 11, 12, 13, 15, 16, 18, 41], reinplace_inplaceable_ops_core/can_inplace: [133, 134],
          reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [3], reinplace_inplaceable_ops_core/finalize_rewrite: [
            6, 7, 36, 38, 43, 44, 46, 47, 48, 49, 53, 54, 55, 56, 57, 58, 59, 60, 69, 70, 71, 72, 73,
            74, 75, 77, 78, 79, 80, 81, 82, 85, 88, 89, 90, 93, 94, 95, 96, 97, 98, 99, 100, 102, 103,
            104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [
            0, 1], reinplace_inplaceable_ops_core/redirect_uses: [2, 3, 4, 5, 6, 8, 19, 20, 21, 23], should_reinplace_index_put: [
            7, 8, 10, 11, 13, 15], should_reinplace_index_put/<genexpr>: [0, 1, 2]}
    triggers:
      - {ops: [getitem, index_fill, repeat_interleave], traits: [integer, strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const int64_t* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(1L))
                  {
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(16L))
                      {
                          {
                              if(C10_LIKELY(x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(4L)))
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 4L*x0), static_cast<int64_t>(4L));
                                  tmp0.store(out_ptr0 + static_cast<int64_t>(x2 + 4L*x1 + 12L*x0), static_cast<int64_t>(4L));
                              }
                          }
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
                          auto tmp0 = in_ptr1[static_cast<int64_t>(x0)];
                          auto tmp1 = 5L;
                          auto tmp2 = c10::convert<int64_t>(tmp1);
                          auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                          auto tmp4 = tmp0 < 0;
                          auto tmp5 = tmp4 ? tmp3 : tmp0;
                          auto tmp6 = tmp5;
                          auto tmp7 = c10::convert<int64_t>(tmp6);
      ...
upstream: null
