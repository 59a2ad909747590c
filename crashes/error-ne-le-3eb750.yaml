format: 3
title: 'ne then le of a bool tensor generates C++ that fails: no match for operator<='
kind: error
severity: bug
reason: 'CppCompileError: no match for operator<= in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/cpp/CppCompileError: no match for operator<= in cpp_builder'
replay: python -m fuzz replay crashes/error-ne-le-3eb750.yaml
program:
  inputs:
    a: {dtype: int8, shape: [], values: [1]}
    x: {dtype: int8, shape: [2, 2], values: [-2, 1, 0, -1]}
    b: {dtype: bool, shape: [2, 2], values: [false, true, true, false]}
  body:
    - y1 = ne(x, a)
    - y2 = le(y1, b)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: no match for ‘operator<=’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<signed char,
    1>’ and ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’)
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
  exception: CppCompileError
first_wrong_stage: inductor
blame: CppVecOverrides.le, in the code for aten.le.Tensor (_inductor/codegen/cpp.py:1422)
cured_by: [feature vectorisation, lowering aten.le.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'CppCompileError: no match for operator<= in cpp_builder'
    gist: no match for operator<=
    may_need: [bool]
triggers:
  - {ops: [le, ne], traits: [bool, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const int8_t* in_ptr0,
                         const int8_t* in_ptr1,
                         const bool* in_ptr2,
                         bool* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                  {
                      auto tmp0 = at::vec::Vectorized<int8_t>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp4 = at::vec::VecMask<float,1>::from(in_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      auto tmp2 = at::vec::Vectorized<int8_t>(tmp1);
                      auto tmp3 = at::vec::VecMask<int8_t,1>(tmp0 != tmp2);
                      auto tmp5 = (tmp3 <= tmp4);
                      tmp5.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
