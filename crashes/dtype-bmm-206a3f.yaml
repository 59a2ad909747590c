format: 3
title: bmm of an int8 tensor returns dtype int64, not int8
kind: dtype
severity: bug
signature: inductor/lowering aten.bmm.default/dtype
replay: python -m fuzz replay crashes/dtype-bmm-206a3f.yaml
program:
  inputs:
    x: {dtype: int8, shape: [2, 2, 2], values: [-2, 2, 0, -3, -1, -4, 1, -5]}
    a: {dtype: int8, shape: [2, 2, 1], values: [-2, 1, 0, -1]}
  body:
    - y = bmm(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: int8
  compiled: int64
first_wrong_stage: inductor
blame: tuned_bmm, in the lowering of aten.bmm.default (_inductor/kernel/bmm.py:131)
cured_by: [lowering aten.bmm.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.bmm]
    harm: result
    needs: [integer, size 1]
    may_need: [particular values, varied values]
    entry: tuned_bmm
    lines: {tuned_bmm: [38, 39, 40]}
triggers:
  - {ops: [bmm], traits: [integer]}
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
  extern "C"  void  kernel(const int8_t* in_ptr0,
                         const int8_t* in_ptr1,
                         int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(2L*x1 + 4L*x0)];
                          auto tmp1 = in_ptr1[static_cast<int64_t>(2L*x0)];
                          auto tmp4 = in_ptr0[static_cast<int64_t>(1L + 2L*x1 + 4L*x0)];
                          auto tmp5 = in_ptr1[static_cast<int64_t>(1L + 2L*x0)];
                          auto tmp2 = int8_t(tmp0 * tmp1);
                          auto tmp3 = c10::convert<int64_t>(tmp2);
                          auto tmp6 = int8_t(tmp4 * tmp5);
                          auto tmp7 = c10::convert<int64_t>(tmp6);
                          auto tmp8 = int64_t(tmp3 + tmp7);
                          out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = tmp8;
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/lowering/dtype/bmm
upstream: null
