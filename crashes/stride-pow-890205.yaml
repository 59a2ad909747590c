format: 3
title: pow of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta/aten.pow/stride/strided
replay: python -m fuzz replay crashes/stride-pow-890205.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = pow(1, x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: inductor
blame: pow, in the meta function of aten.pow.Scalar (_refs/__init__.py:1376)
cured_by: [meta aten.pow.Scalar]
related:
  - error-pow-12018a.yaml
  - stride-lp_pool1d-e1e9d0.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.pow]
    harm: stride
    needs: [strided]
    may_need: [particular values, self=, varied values]
    entry: pow
    lines: {pow: [7, 9, 12, 19, 20]}
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.pow]
    harm: stride
    needs: [strided]
    may_need: [particular values, self=, varied values]
    entry: pow
    lines: {pow: [7, 9, 12, 19, 20]}
triggers:
  - {ops: [pow], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                  {
                      auto tmp0 = static_cast<float>(1.0);
                      auto tmp1 = at::vec::Vectorized<float>(tmp0);
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
