format: 3
title: pow with -0.5 and out on NaN, inf or huge values returns 0, not nan
kind: value
severity: bug
signature: inductor/lowering/aten.pow/result/exponent=negative,extreme
replay: python -m fuzz replay crashes/value-pow-16a150.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-.inf]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - pow(x, -0.5, out=a)
  outputs: [a]
compile: {backend: inductor, device: cpu}
divergence:
  where: a
  element: [0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 1 of 1
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: pow, in the lowering of aten.pow.Tensor_Scalar (_inductor/lowering.py:8198)
cured_by: [lowering aten.pow.Tensor_Scalar]
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.pow]
    harm: result
    needs: [exponent=negative, extreme, particular values, varied values]
    may_need: [exponent=, particular arguments]
    entry: pow
    lines: {pow: [2, 4, 6, 10, 11, 14, 17, 30, 37, 46], pow/<genexpr>: [0], pow_native: [2]}
triggers:
  - {ops: [pow], traits: [extreme]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = static_cast<float>(-0.5);
                  auto tmp2 = std::pow(tmp0, tmp1);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp2;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/lowering/aten._foreach_pow/result/exponent=negative,particular values
other_programs:
  - title: _foreach_pow returns inf, not -inf
    kind: value
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [1], values: [-1.0]}
        x: {dtype: float32, shape: [3, 3], values: [-1.0, 0.5, 2.5, 2.0, 2.5, -0.5, -0.0, -0.5, 2.0]}
      body:
        - y1, y2 = _foreach_pow([x, a], -0.5)
      outputs: [y1]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y1
      element: [2, 0]
      eager: -.inf
      compiled: .inf
      float64: -.inf
      wrong: 1 of 9
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: make_foreach_pointwise, in the lowering of aten._foreach_pow.Scalar (_inductor/lowering.py:1035)
    cured_by: [lowering aten._foreach_pow.Scalar]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten._foreach_pow]
        harm: result
        needs: [exponent=negative, particular values, varied values]
        may_need: [exponent=, particular arguments]
        entry: make_foreach_pointwise
        lines: {cur_node_has_non_foreach_users: [1, 2, 3, 4], foreach_group_loop: [15, 16, 17, 18, 19,
            20, 22, 23, 30, 33, 36], foreach_group_loop/<genexpr>: [0], group_foreach_args: [3, 4, 5,
            6, 9, 10, 12, 13, 14, 15, 16, 17, 19, 21, 22], make_foreach_pointwise/inner: [5, 7, 13, 16,
            18, 19, 20, 21, 24, 25, 26, 27, 28, 29, 33, 34, 35, 36, 39, 41, 43, 49], make_foreach_pointwise/inner/apply_fn: [
            1, 4], pow_native: [2]}
    triggers:
      - {ops: [_foreach_pow], traits: []}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(9L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(9L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(9L));
                          auto tmp1 = static_cast<float>(-0.5);
                          auto tmp2 = at::vec::Vectorized<float>(tmp1);
                          auto tmp3 = tmp0.pow(tmp2);
                          tmp3.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(9L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/lowering/aten._foreach_pow/result/exponent=negative,particular values']
