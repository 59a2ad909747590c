format: 3
title: add then unfold then unfold returns outputs that no longer share storage
kind: alias
severity: bug
signature: inductor/lowering aten.unfold.default/alias
replay: python -m fuzz replay crashes/alias-unfold-unfold-947573.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [1, 5], values: [-2.0, 1.0, 2.0, 0.0, -1.0]}
  body:
    - y1 = add(x, a)
    - y2 = unfold(y1, 0, 1, 4)
    - y3 = unfold(y2, 1, 5, 3)
  outputs: [y1, y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: y1
  eager: true
  compiled: false
first_wrong_stage: inductor
blame: the layouts stage, in the code for aten.unfold.default
cured_by: [lowering aten.unfold.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    parts: [aten.unfold]
    harm: alias
    may_need: [particular arguments, particular values, size 1, size=, step=, varied values]
  - release: 2.13.0+cpu
    stage: layouts
    parts: [aten.unfold]
    harm: alias
    may_need: [particular arguments, particular values, size 1, size=, step=, varied values]
triggers:
  - {ops: [unfold], traits: []}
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
                         const float* in_ptr1,
                         float* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(5L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(5L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(5L));
                      auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(5L));
                      auto tmp2 = tmp0 + tmp1;
                      tmp2.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(5L));
                      tmp2.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(5L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/layouts/alias/op reshape,op unfold
  - inductor/layouts/alias/op split,op unfold
  - inductor/lowering/alias/unfold/fused
other_programs:
  - title: clone then reshape then unfold of a 0-d tensor returns outputs that no longer share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [], values: [-1.0]}
      body:
        - y1 = clone(x)
        - y2 = reshape(y1, [1])
        - y3 = unfold(y2, 0, 1, 5)
      outputs: [y3, y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: y3
      eager: true
      compiled: false
    first_wrong_stage: inductor
    blame: the layouts stage, in the code for aten.unfold.default
    cured_by: [lowering aten.unfold.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        harm: alias
        needs: [op reshape, op unfold]
        may_need: [op clone, op view, particular arguments, particular sizes, particular values, size
            1, size=, size=1, step=, varied values]
    triggers:
      - {ops: [reshape, unfold], traits: []}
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
                      out_ptr0[static_cast<int64_t>(0L)] = tmp0;
                      out_ptr1[static_cast<int64_t>(0L)] = tmp0;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: neg then split then unfold returns outputs that no longer share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
      body:
        - y1 = neg(x)
        - y2, y3 = split(y1, 1)
        - y4 = unfold(y3, 0, 1, 4)
      outputs: [y4, y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: y4
      eager: true
      compiled: false
    first_wrong_stage: inductor
    blame: the layouts stage, in the code for aten.unfold.default
    cured_by: [lowering aten.unfold.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        harm: alias
        needs: [op split, op unfold]
        may_need: [op neg, particular arguments, particular sizes, particular values, size 1, size=, size=1,
          sliced, step=, varied values]
    triggers:
      - {ops: [split, unfold], traits: []}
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
              {
                  {
                      auto tmp0 = out_ptr0[static_cast<int64_t>(1L)];
                      out_ptr1[static_cast<int64_t>(0L)] = tmp0;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/layouts/alias/op reshape,op unfold', 'inductor/layouts/alias/op split,op unfold']
