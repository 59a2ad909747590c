format: 3
title: 'expand then setitem on arguments that share storage with freezing in a module under inference_mode raises TypeError: expected Tensor for op: input'
kind: error
severity: bug
reason: 'TypeError: expected Tensor for op: input in output_code.__call__ < compile_fx.wrapper'
signature: 'inductor/cpp/TypeError: expected Tensor for op: input in output_code/aliased,freezing,module,under-inference_mode'
replay: python -m fuzz replay crashes/error-expand-setitem-3c76c9.yaml
program:
  inputs:
    b: {dtype: int64, shape: [1], held: buffer, values: [-1]}
    c: {dtype: int64, shape: [2, 1, 1], held: buffer, values: [-1, 0]}
    base: {dtype: int64, shape: [5], values: [0, -1, 1, -2, -3]}
  setup:
    - x = as_strided(base, [1, 2, 1], [2, 1, 1], 0)
    - a = as_strided(base, [2, 2, 1], [2, 1, 1], 1)
  around:
    - inference_mode()
  body:
    - y = expand(x, [1, 1, 2, 1])
    - a[:, :, b] = c
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: 'expected Tensor() for op: input'
  frames: [output_code.__call__, compile_fx.wrapper]
  exception: TypeError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: raised in __call__ (_inductor/output_code.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'TypeError: expected Tensor for op: input in output_code'
    gist: 'expected Tensor for op: input'
    needs: [aliased, freezing, module, under-inference_mode]
    may_need: [integer, particular arguments, particular sizes, particular values, size 1, size=, sliced]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'TypeError: expected Tensor for op: input in output_code'
    gist: 'expected Tensor for op: input'
    needs: [aliased, freezing, module, under-inference_mode]
    may_need: [integer, particular arguments, particular sizes, particular values, size 1, size=, sliced]
triggers:
  - {ops: [expand, setitem], traits: [aliased, freezing, integer, module, under-inference_mode]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const int64_t* in_ptr0,
                         const int64_t* in_ptr1,
                         const int64_t* in_ptr2,
                         int64_t* out_ptr0,
                         int64_t* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                  {
                      auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(1L + x0), static_cast<int64_t>(4L));
                      tmp0.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                  }
              }
          }
      }
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr1[static_cast<int64_t>(x1)];
                          auto tmp9 = in_ptr2[static_cast<int64_t>(x1)];
                          auto tmp1 = 1L;
                          auto tmp2 = c10::convert<int64_t>(tmp1);
                          auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                          auto tmp4 = tmp0 < 0;
                          auto tmp5 = tmp4 ? tmp3 : tmp0;
                          auto tmp6 = tmp5;
                          auto tmp7 = c10::convert<int64_t>(tmp6);
                          TORCH_CHECK((0 <= tmp7) & (tmp7 < 1L), "index out of bounds: 0 <= tmp7 < 1L");
                          out_ptr0[static_cast<int64_t>(x0)] = tmp9;
  ...
upstream: null
