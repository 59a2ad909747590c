format: 3
title: mul then interpolate with scale_factor with dynamic shapes returns shape [1, 1, 4], not [1, 1, 5]
kind: shape
severity: bug
signature: inductor/lowering/feature floats as tensors/shape/any op
replay: python -m fuzz replay crashes/shape-py_add-interpolate-596a5a.yaml
program:
  inputs:
    a: 2.0
    x: {dtype: float32, shape: [1, 1, 1], values: [-2.1787893772125244]}
  body:
    - y1 = mul(x, a)
    - y2 = a + 1
    - y3 = interpolate(y1, scale_factor=y2)
  outputs: [y3]
  later_calls:
    - inputs:
        a: 3.0
        x: {dtype: float32, shape: [1, 1, 1], values: [-0.5966353416442871]}
    - inputs:
        a: 4.0
        x: {dtype: float32, shape: [1, 1, 1], values: [-0.8919953107833862]}
compile: {backend: inductor, device: cpu}
divergence:
  call: 3
  where: y3
  eager: [1, 1, 5]
  compiled: [1, 1, 4]
first_wrong_stage: inductor
blame: floats as tensors (fx/passes/_tensorify_python_scalars.py)
cured_by: [feature floats as tensors]
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    parts: [floats as tensors]
    harm: result
    needs: [dynamic, op interpolate, op mul]
    may_need: [device=, dtype=, end=, integer, layout=, length=, op _unsafe_index, op add, op arange,
      op iota, op to, op upsample_nearest1d, other=, other=0, other=1, output_size=, particular values,
      pin_memory=False, requires_grad=False, scales=, start=, start=0, step=, step=1, varied values]
  - release: 2.13.0+cpu
    stage: layouts
    parts: [floats as tensors]
    harm: result
    needs: [dynamic, op interpolate, op mul]
    may_need: [device=, dtype=, end=, integer, layout=, length=, op _unsafe_index, op add, op arange,
      op iota, op to, op upsample_nearest1d, other=, other=0, other=1, output_size=, particular values,
      pin_memory=False, requires_grad=False, scales=, start=, start=0, step=, step=1, varied values]
triggers:
  - {ops: [interpolate, mul], traits: [dynamic]}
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
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const double* in_ptr1,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                  {
                      auto tmp7 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp8 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp0 = x0;
                      auto tmp1 = c10::convert<float>(tmp0);
                      auto tmp2 = at::vec::Vectorized<float>::arange(tmp1, 1);
                      auto tmp3 = static_cast<float>(0.25);
                      auto tmp4 = at::vec::Vectorized<float>(tmp3);
                      auto tmp5 = tmp2 * tmp4;
                      auto tmp6 = at::vec::convert<int64_t,2,float,1>(tmp5);
                      auto tmp9 = c10::convert<float>(tmp8);
                      auto tmp10 = float(tmp7 * tmp9);
                      auto tmp11 = at::vec::Vectorized<float>(tmp10);
                      tmp11.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: https://github.com/pytorch/pytorch/issues/197889
