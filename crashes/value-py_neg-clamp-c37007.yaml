format: 3
title: clamp with dynamic shapes returns 1.5, not 3.5
kind: value
severity: bug
signature: inductor/cpp/feature floats as tensors/value/what an earlier call left
replay: python -m fuzz replay crashes/value-py_neg-clamp-c37007.yaml
program:
  inputs:
    x: 0.5
    a: {dtype: float32, shape: [8], requires_grad: true, values: [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0,
        4.0]}
  body:
    - y1 = -x
    - y2 = clamp(a, y1, x)
  outputs: [y2]
  later_calls:
    - inputs:
        x: 1.5
        a: {dtype: float32, shape: [8], requires_grad: true, values: [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0,
            3.0, 4.0]}
    - inputs:
        x: 3.5
        a: {dtype: float32, shape: [8], requires_grad: true, values: [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0,
            3.0, 4.0]}
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  call: 3
  where: y2
  element: [7]
  eager: 3.5
  compiled: 1.5
  float64: 3.5
  wrong: 5 of 8
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: floats as tensors (fx/passes/_tensorify_python_scalars.py)
cured_by: [feature floats as tensors]
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    parts: [floats as tensors]
    harm: result
    needs: [dynamic, op clamp]
    may_need: [0-d, bool, device=, dtype=, fill_value=, fill_value=1, layout=, max=, memory_format=, min=,
      min=negative, op alias, op clamp_max, op clamp_min, op detach, op expand, op full, op full_like,
      op ge, op le, op logical_and, op ones_like, op scalar_tensor, op sum, op to, op where, other=, other=negative,
      pin_memory=False, s=, s=0, size=, 'size=[]', strided]
triggers:
  - {ops: [clamp], traits: [backward, dynamic]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const bool* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(8L)))
                  {
                      auto tmp0 = at::vec::VecMask<float,1>::from(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                      auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                      auto tmp2 = static_cast<float>(0.0);
                      auto tmp3 = at::vec::Vectorized<float>(tmp2);
                      auto tmp4 = decltype(tmp1)::blendv(tmp3, tmp1, tmp0.template cast<float,1>());
                      tmp4.store(out_ptr0 + static_cast<int64_t>(x0));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
