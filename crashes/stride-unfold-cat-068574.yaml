format: 3
title: argsort then unfold then cat of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta aten.sort.default/stride
replay: python -m fuzz replay crashes/stride-unfold-cat-068574.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 1, 4], values: [-2.0, 1.0, -1.0, 0.0]}
    base2: {dtype: float32, shape: [1, 1, 2, 4], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
  setup:
    - x = transpose(base, 1, 2)
    - a = permute(base2, [0, 3, 1, 2])
  body:
    - y1 = argsort(x)
    - y2 = unfold(y1, -3, 1, 1)
    - y3 = cat([a, y2], dim=-1)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  eager: [12, 1, 12, 4]
  compiled: [12, 3, 3, 1]
first_wrong_stage: inductor
blame: meta_sort, in the meta function of aten.sort.stable (_meta_registrations.py:7992)
cured_by: [meta aten.sort.stable]
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.sort]
    harm: stride
    needs: [particular arguments, particular sizes, size 1]
    may_need: [particular values, varied values]
    entry: meta_sort
    lines: {meta_sort: [9, 10, 26]}
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.sort]
    harm: stride
    needs: [particular arguments, particular sizes, size 1]
    may_need: [particular values, varied values]
    entry: meta_sort
    lines: {meta_sort: [9, 10, 26]}
triggers:
  - {ops: [argsort, cat, unfold], traits: [integer, strided]}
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
                         float* out_ptr0,
                         float* out_ptr1,
                         float* out_ptr2)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(8L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                      tmp0.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                  }
              }
          }
      }
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                  {
                      auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      auto tmp1 = at::vec::convert<float,1,int64_t,2>(tmp0);
                      tmp1.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                  }
              }
          }
      }
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(16L))
              {
                  {
  ...
also_named:
  - inductor/lowering/stride/argsort+cat+unfold/fused,integer,strided
upstream: null
