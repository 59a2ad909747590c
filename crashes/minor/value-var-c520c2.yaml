format: 3
title: var of a float64 tensor returns 22376212.17049256, not 22376212.1704989
kind: value
severity: minor
reason: lost accuracy
signature: inductor/lost accuracy
replay: python -m fuzz replay crashes/minor/value-var-c520c2.yaml
program:
  inputs:
    base: {dtype: float64, shape: [16388], values: {recipe: small-integers, seed: 879}}
  setup:
    - x = as_strided(base, [16384], [1], 4)
  body:
    - y = var(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: []
  eager: 22376212.1704989
  compiled: 22376212.17049256
  float64: 22376212.1704989
  wrong: 1 of 1
  dynamo_same: true
first_wrong_stage: inductor
cured_by: [lowering aten.var.correction]
diagnoses:
  - stage: inductor
    harm: result
    words: lost accuracy
triggers:
  - {ops: [var], traits: [float64]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(double* in_out_ptr0,
                         const double* in_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      auto out_ptr0 = in_out_ptr0;
      {
          {
              Welford<double> tmp_acc0 = Welford<double>();
              Welford<at::vec::VectorizedN<double,2>> tmp_acc0_vec = Welford<at::vec::VectorizedN<double,2>>();
              Welford<at::vec::VectorizedN<double,2>> masked_tmp_acc0_vec = Welford<at::vec::VectorizedN<double,2>>();
              WelfordHelper<double, 4096> scalar_welford_helper0(static_cast<int64_t>(16384L));
              static WelfordHelper<at::vec::VectorizedN<double,2>, 4096> welford_helper0(static_cast<int64_t>(1024L));
              static WelfordHelper<at::vec::VectorizedN<double,2>, 4096> masked_welford_helper0(static_cast<int64_t>(0L));
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(16384L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16384L)))
                      {
                          auto tmp0 = at::vec::VectorizedN<double,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                          tmp_acc0_vec = welford_combine(tmp_acc0_vec, tmp0, &welford_helper0);
                      }
                  }
              }
              tmp_acc0 = welford_combine(tmp_acc0, &scalar_welford_helper0);
              tmp_acc0_vec = welford_combine(tmp_acc0_vec, &welford_helper0);
              masked_tmp_acc0_vec = welford_combine(masked_tmp_acc0_vec, &masked_welford_helper0);
              tmp_acc0 = welford_combine(tmp_acc0, welford_vec_reduce_all(masked_tmp_acc0_vec));
              tmp_acc0 = welford_combine(tmp_acc0, welford_vec_reduce_all(tmp_acc0_vec));
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<double>(tmp_acc0.m2);
          }
      }
      {
          {
              {
                  auto tmp0 = out_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = static_cast<double>(16383.0);
                  auto tmp2 = tmp0 / tmp1;
                  in_out_ptr0[static_cast<int64_t>(0L)] = tmp2;
              }
  ...
upstream: null
