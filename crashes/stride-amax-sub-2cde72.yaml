format: 3
title: mul then amax then sub with keepdim of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/pattern/mul_softmax_pattern/stride/keepdim=True,strided
replay: python -m fuzz replay crashes/stride-amax-sub-2cde72.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  setup:
    - x = permute(base, [2, 0, 1])
  body:
    - y1 = mul(x, 1.5)
    - y2 = amax(y1, 2, True)
    - y3 = sub(y1, y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  eager: [1, 4, 2]
  compiled: [4, 2, 1]
first_wrong_stage: inductor
blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py:1047)
cured_by: [pattern mul_softmax_pattern]
related:
  - value-amax-sub-d8eeab.yaml
  - value-aminmax-sub-61dec1.yaml
  - value-amax-sub-9ef743.yaml
  - dtype-amax-sub-95d408.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [mul_softmax_pattern]
    harm: stride
    needs: [keepdim=True, strided]
    may_need: [other=, particular arguments, particular values, size 1, varied values]
    entry: mul_softmax_pattern
    lines: {_preserve_scaled_softmax_nonfinite_semantics: [3, 4, 5], mul_softmax_pattern: [1, 23], mul_softmax_pattern/repl: [
        1, 2, 7, 8, 13, 14, 16, 17, 18]}
triggers:
  - {ops: [amax, mul, sub], traits: [strided]}
seen:
  - device: cpu
    model: avx512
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
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp39[16*16];
                              for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 4L*x0), static_cast<int64_t>(2L));
                                  auto tmp13 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(2L + x2 + 4L*x0), static_cast<int64_t>(2L));
                                  auto tmp26 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 2L*x1_inner + 4L*x0), static_cast<int64_t>(2L));
                                  auto tmp1 = static_cast<float>(1.5);
                                  auto tmp2 = at::vec::Vectorized<float>(tmp1);
                                  auto tmp3 = tmp0 * tmp2;
                                  auto tmp4 = at::vec::VecMask<float,1>(tmp3 == tmp3);
                                  auto tmp5 = tmp3.abs();
                                  auto tmp6 = std::numeric_limits<float>::infinity();
                                  auto tmp7 = at::vec::Vectorized<float>(tmp6);
                                  auto tmp8 = at::vec::VecMask<float,1>(tmp5 != tmp7);
                                  auto tmp9 = tmp4.template cast<int32_t,1>();
                                  auto tmp10 = tmp8.template cast<int32_t,1>();
                                  auto tmp11 = tmp9 & tmp10;
                                  auto tmp12 = ~tmp11;
                                  auto tmp14 = tmp13 * tmp2;
                                  auto tmp15 = at::vec::VecMask<float,1>(tmp14 == tmp14);
                                  auto tmp16 = tmp14.abs();
                                  auto tmp17 = at::vec::VecMask<float,1>(tmp16 != tmp7);
                                  auto tmp18 = tmp15.template cast<int32_t,1>();
                                  auto tmp19 = tmp17.template cast<int32_t,1>();
  ...
upstream: null
