format: 3
title: 'index_put with accumulate of a bool tensor generates C++ that fails: no match for operator+'
kind: error
severity: bug
reason: 'CppCompileError: no match for operator+ in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/cpp/feature vectorisation/lowering aten.index_put.default/error/CppCompileError: no match for operator+ in cpp_builder'
replay: python -m fuzz replay crashes/error-index_put-b6f120.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1], values: [0]}
    x: {dtype: bool, shape: [1, 6], values: [true, false, false, true, true, false]}
    b: {dtype: bool, shape: [1, 6], values: [false, true, true, false, true, false]}
  body:
    - y = index_put(x, [a], b, accumulate=True)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: no match for ‘operator+’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’ and
    ‘at::vec::CPU_CAPABILITY::Vectorized<bool>’)
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
  exception: CppCompileError
first_wrong_stage: inductor
blame: vectorisation, in the code for aten.index_put.default (_inductor/codegen/cpp.py)
cured_by: [feature vectorisation, lowering aten.index_put.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.index_put]
    harm: error
    words: 'CppCompileError: no match for operator+ in cpp_builder'
    gist: no match for operator+
    needs: [accumulate=True, bool]
    may_need: [integer]
triggers:
  - {ops: [index_put], traits: [bool, integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const bool* in_ptr0,
                         const int64_t* in_ptr1,
                         const bool* in_ptr2,
                         bool* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(6L)))
                  {
                      auto tmp0 = at::vec::VecMask<float,1>::from(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(6L));
                      tmp0.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(6L));
                  }
              }
          }
      }
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(6L)))
                  {
                      auto tmp0 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp9 = at::vec::VecMask<float,1>::from(in_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(6L));
                      auto tmp1 = 1L;
                      auto tmp2 = c10::convert<int64_t>(tmp1);
                      auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                      auto tmp4 = tmp0 < 0;
                      auto tmp5 = tmp4 ? tmp3 : tmp0;
                      auto tmp6 = tmp5;
                      auto tmp7 = c10::convert<int64_t>(tmp6);
                      TORCH_CHECK((0 <= tmp7) & (tmp7 < 1L), "index out of bounds: 0 <= tmp7 < 1L");
                      (tmp9 + at::vec::Vectorized<bool>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(6L))).store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(6L));
                  }
              }
          }
      }
  ...
also_named:
  - 'inductor/cpp/CppCompileError: no match for operator+ in cpp_builder/bool'
  - 'inductor/error/CppCompileError: no match for operator+ in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
other_programs:
  - title: 'index_add with alpha=-1 of a strided bool tensor generates C++ that fails: no match for operator+'
    kind: error
    severity: bug
    reason: 'CppCompileError: no match for operator+ in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: bool, shape: [1, 2, 2], values: [true, true, true, false]}
        base: {dtype: int64, shape: [4], values: [0, 0, 0, 0]}
        b: {dtype: bool, shape: [2, 2, 2], values: [true, true, false, false, true, false, true, false]}
      setup:
        - a = base[..., ::2]
      body:
        - y = index_add(x, 0, a, b, alpha=-1)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: no match for ‘operator+’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<long int,
        2>’ and ‘at::vec::CPU_CAPABILITY::Vectorized<bool>’)
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: vectorisation (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'CppCompileError: no match for operator+ in cpp_builder'
        gist: no match for operator+
        needs: [bool]
        may_need: [accumulate=True, integer, particular arguments]
    triggers:
      - {ops: [index_add], traits: [bool, integer, strided]}
    generated: |-
      extern "C"  void  kernel(const bool* in_ptr0,
                             const int64_t* in_ptr1,
                             const bool* in_ptr2,
                             bool* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                      {
                          auto tmp0 = at::vec::VecMask<float,1>::from(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                          tmp0.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      }
                  }
              }
          }
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(4L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(4L)))
                          {
                              auto tmp0 = in_ptr1[static_cast<int64_t>(2L*x0)];
                              auto tmp9 = at::vec::VecMask<float,1>::from(in_ptr2 + static_cast<int64_t>(x1 + 4L*x0), static_cast<int64_t>(4L));
                              auto tmp1 = 1L;
                              auto tmp2 = c10::convert<int64_t>(tmp1);
                              auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                              auto tmp4 = tmp0 < 0;
                              auto tmp5 = tmp4 ? tmp3 : tmp0;
                              auto tmp6 = tmp5;
                              auto tmp7 = c10::convert<int64_t>(tmp6);
                              TORCH_CHECK((0 <= tmp7) & (tmp7 < 1L), "index out of bounds: 0 <= tmp7 < 1L");
                              auto tmp10 = tmp9.to<int64_t,2>();
                              auto tmp11 = static_cast<int64_t>(-1);
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/CppCompileError: no match for operator+ in cpp_builder/bool']
