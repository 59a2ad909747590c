format: 3
title: 'sum to bool of an int64 tensor generates C++ that fails: no matching function for call to sum_masked_reduce'
kind: error
severity: bug
reason: 'CppCompileError: no matching function for call to sum_masked_reduce in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/cpp/aten.sum/CppCompileError: no matching function for call to sum_masked_reduce in cpp_builder/dtype=,half'
replay: python -m fuzz replay crashes/error-sum-6bc41e.yaml
program:
  inputs:
    x: {dtype: int64, shape: [2], values: [-1, -2]}
  body:
    - y = sum(x, dtype=bool)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: no matching function for call to ‘sum_masked_reduce(at::vec::CPU_CAPABILITY::VecMask<float,
    1>&, at::vec::CPU_CAPABILITY::VecMask<long int, 2>&, int64_t)’
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
  exception: CppCompileError
first_wrong_stage: inductor
blame: vectorisation, in the code for aten.sum.default (_inductor/codegen/cpp.py)
cured_by: [feature vectorisation, lowering aten.sum.default]
related:
  - error-index_put-b6f120.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.sum]
    harm: error
    words: 'CppCompileError: no matching function for call to sum_masked_reduce in cpp_builder'
    gist: no matching function for call to sum_masked_reduce
    needs: [dtype=, integer]
  - release: 2.13.0+cpu
    stage: cpp
    parts: [aten.sum]
    harm: error
    words: 'CppCompileError: no matching function for call to sum_masked_reduce in cpp_builder'
    gist: no matching function for call to sum_masked_reduce
    needs: [dtype=, integer]
triggers:
  - {ops: [sum], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const int64_t* in_ptr0,
                         bool* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              bool tmp_acc0 = 0;
              at::vec::VecMask<float,1> tmp_acc0_vec = at::vec::VecMask<float,1>::from(0);
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp1 = at::vec::VecMask<int64_t,2>::from<int64_t,2>(tmp0);
                          tmp_acc0_vec = sum_masked_reduce(tmp_acc0_vec, tmp1, static_cast<int64_t>(2L));
                      }
                  }
              }
              tmp_acc0 = tmp_acc0 | !tmp_acc0_vec.all_zero();
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<bool>(tmp_acc0);
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - 'inductor/cpp/CppCompileError: no match for operator& in cpp_builder/bool,dynamic'
  - 'inductor/cpp/CppCompileError: no match for operator| in cpp_builder'
  - 'inductor/cpp/CppCompileError: no matching function for call to max_masked_reduce in cpp_builder'
  - 'inductor/cpp/CppCompileError: no matching function for call to min_masked_reduce in cpp_builder'
  - 'inductor/cpp/aten.sum/CppCompileError: no match for operator+ in cpp_builder/dtype=,particular arguments'
  - inductor/cpp/feature vectorisation/error/reductions of bool
  - 'inductor/error/CppCompileError: no match for operator& in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
  - 'inductor/error/CppCompileError: no match for operator| in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
  - 'inductor/error/CppCompileError: no matching function for call to max_masked_reduce in cpp_builder._run_compile_cmd
    < cpp_builder.run_compile_cmd'
  - 'inductor/error/CppCompileError: no matching function for call to min_masked_reduce in cpp_builder._run_compile_cmd
    < cpp_builder.run_compile_cmd'
  - 'inductor/error/CppCompileError: no matching function for call to sum_masked_reduce in cpp_builder._run_compile_cmd
    < cpp_builder.run_compile_cmd'
other_programs:
  - title: 'sum to bool of a float16 tensor generates C++ that fails: no matching function for call to
      sum_masked_reduce'
    kind: error
    severity: bug
    reason: 'CppCompileError: no matching function for call to sum_masked_reduce in cpp_builder._run_compile_cmd
      < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: float16, shape: [2, 1], values: [1.541015625, 0.837890625]}
      body:
        - y = sum(x, dtype=bool)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: no matching function for call to ‘sum_masked_reduce(at::vec::CPU_CAPABILITY::VecMask<float,
        1>&, at::vec::CPU_CAPABILITY::VecMask<c10::Half, 1>&, int64_t)’
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: vectorisation, in the code for aten.sum.default (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation, lowering aten.sum.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [aten.sum]
        harm: error
        words: 'CppCompileError: no matching function for call to sum_masked_reduce in cpp_builder'
        gist: no matching function for call to sum_masked_reduce
        needs: [dtype=, half]
      - release: 2.13.0+cpu
        stage: cpp
        parts: [aten.sum]
        harm: error
        words: 'CppCompileError: no matching function for call to sum_masked_reduce in cpp_builder'
        gist: no matching function for call to sum_masked_reduce
        needs: [dtype=, half]
    triggers:
      - {ops: [sum], traits: [half]}
    generated: |-
      extern "C"  void  kernel(const at::Half* in_ptr0,
                             bool* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  bool tmp_acc0 = 0;
                  at::vec::VecMask<float,1> tmp_acc0_vec = at::vec::VecMask<float,1>::from(0);
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = at::vec::Vectorized<at::Half>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                              auto tmp1 = at::vec::VecMask<at::Half,1>::from<at::Half,1>(tmp0);
                              tmp_acc0_vec = sum_masked_reduce(tmp_acc0_vec, tmp1, static_cast<int64_t>(2L));
                          }
                      }
                  }
                  tmp_acc0 = tmp_acc0 | !tmp_acc0_vec.all_zero();
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<bool>(tmp_acc0);
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: 'bitwise_and then max of a bool tensor generates C++ that fails: no matching function for call
      to max_masked_reduce'
    kind: error
    severity: bug
    reason: 'CppCompileError: no matching function for call to max_masked_reduce in cpp_builder._run_compile_cmd
      < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: bool, shape: [2], values: [true, false]}
      body:
        - y1 = bitwise_and(x, x)
        - y2 = max(y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: no matching function for call to ‘max_masked_reduce(at::vec::CPU_CAPABILITY::VecMask<float,
        1>&, at::vec::CPU_CAPABILITY::VecMask<int, 1>&, int64_t)’
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: vectorisation, in the code for aten.max.default (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation, lowering aten.max.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'CppCompileError: no matching function for call to max_masked_reduce in cpp_builder'
        gist: no matching function for call to max_masked_reduce
        may_need: [bool, particular arguments]
      - release: 2.13.0+cpu
        stage: cpp
        harm: error
        words: 'CppCompileError: no matching function for call to max_masked_reduce in cpp_builder'
        gist: no matching function for call to max_masked_reduce
        may_need: [bool, particular arguments]
    triggers:
      - {ops: [bitwise_and, max], traits: [bool]}
    generated: |-
      extern "C"  void  kernel(const bool* in_ptr0,
                             bool* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  bool tmp_acc0 = std::numeric_limits<bool>::min();
                  at::vec::VecMask<float,1> tmp_acc0_vec = at::vec::VecMask<float,1>::from(std::numeric_limits<bool>::min());
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = at::vec::VecMask<float,1>::from(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                              auto tmp1 = inductor_vec_mask_cast<int32_t,1>(tmp0);
                              auto tmp2 = tmp1 & tmp1;
                              tmp_acc0_vec = max_masked_reduce(tmp_acc0_vec, tmp2, static_cast<int64_t>(2L));
                          }
                      }
                  }
                  tmp_acc0 = max_propagate_nan(tmp_acc0, !tmp_acc0_vec.all_zero());
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<bool>(tmp_acc0);
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: 'ne then min of an int64 tensor generates C++ that fails: no matching function for call to
      min_masked_reduce'
    kind: error
    severity: bug
    reason: 'CppCompileError: no matching function for call to min_masked_reduce in cpp_builder._run_compile_cmd
      < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: int64, shape: [2], values: [-1, -2]}
      body:
        - y1 = ne(x, x)
        - y2 = min(y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: no matching function for call to ‘min_masked_reduce(at::vec::CPU_CAPABILITY::VecMask<float,
        1>&, at::vec::CPU_CAPABILITY::VecMask<long int, 2>&, int64_t)’
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: CppVecOverrides.ne, in the code for aten.min.default (_inductor/codegen/cpp.py:1392)
    cured_by: [feature vectorisation, lowering aten.min.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'CppCompileError: no matching function for call to min_masked_reduce in cpp_builder'
        gist: no matching function for call to min_masked_reduce
        may_need: [bool, particular arguments]
      - release: 2.13.0+cpu
        stage: cpp
        harm: error
        words: 'CppCompileError: no matching function for call to min_masked_reduce in cpp_builder'
        gist: no matching function for call to min_masked_reduce
        may_need: [bool, particular arguments]
    triggers:
      - {ops: [min, ne], traits: [bool, integer]}
    generated: |-
      extern "C"  void  kernel(const int64_t* in_ptr0,
                             bool* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  bool tmp_acc0 = std::numeric_limits<bool>::max();
                  at::vec::VecMask<float,1> tmp_acc0_vec = at::vec::VecMask<float,1>::from(std::numeric_limits<bool>::max());
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                              auto tmp1 = at::vec::VecMask<int64_t,2>(tmp0 != tmp0);
                              tmp_acc0_vec = min_masked_reduce(tmp_acc0_vec, tmp1, static_cast<int64_t>(2L));
                          }
                      }
                  }
                  tmp_acc0 = min_propagate_nan(tmp_acc0, tmp_acc0_vec.all_masked());
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<bool>(tmp_acc0);
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: 'le then max of an int8 tensor generates C++ that fails: no matching function for call to max_masked_reduce'
    kind: error
    severity: bug
    reason: 'CppCompileError: no matching function for call to max_masked_reduce in cpp_builder._run_compile_cmd
      < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: int8, shape: [8, 8], values: {recipe: small-integers, seed: 0}}
      body:
        - y1 = le(x, 7)
        - y2, y3 = max(y1, dim=0)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: no matching function for call to ‘max_masked_reduce(at::vec::CPU_CAPABILITY::VecMask<float,
        1>&, at::vec::CPU_CAPABILITY::VecMask<signed char, 1>&, int64_t)’
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: vectorisation, in the code for aten.max.dim (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation, lowering aten.max.dim]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'CppCompileError: no matching function for call to max_masked_reduce in cpp_builder'
        gist: no matching function for call to max_masked_reduce
        may_need: [bool]
      - release: 2.13.0+cpu
        stage: cpp
        harm: error
        words: 'CppCompileError: no match for operator| in cpp_builder'
        gist: no match for operator|
        may_need: [bool]
    triggers:
      - {ops: [le, max], traits: [bool, integer]}
    generated: |-
      extern "C"  void  kernel(const int8_t* in_ptr0,
                             bool* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      bool tmp_acc0 = std::numeric_limits<bool>::min();
                      at::vec::VecMask<float,1> tmp_acc0_vec = at::vec::VecMask<float,1>::from(std::numeric_limits<bool>::min());
                      for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(8L); x1+=static_cast<int64_t>(1L))
                      {
                          {
                              if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(8L)))
                              {
                                  auto tmp0 = at::vec::Vectorized<int8_t>::loadu(in_ptr0 + static_cast<int64_t>(x0 + 8L*x1), static_cast<int64_t>(8L));
                                  auto tmp1 = static_cast<int8_t>(7);
                                  auto tmp2 = at::vec::Vectorized<int8_t>(tmp1);
                                  auto tmp3 = at::vec::VecMask<int8_t,1>(tmp0 <= tmp2);
                                  tmp_acc0_vec = max_masked_reduce(tmp_acc0_vec, tmp3, static_cast<int64_t>(8L));
                              }
                          }
                      }
                      if(C10_UNLIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(8L)))
                      {
                          tmp_acc0_vec.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: 'to then min of a float16 tensor with dynamic shapes generates C++ that fails: no match for
      operator&'
    kind: error
    severity: bug
    reason: 'CppCompileError: no match for operator& in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: float16, shape: [6, 6], values: [16.0, 6.0, -4.0, -16.0, 13.0, -7.0, -12.0, 1.0, -14.0,
            -17.0, 7.0, 5.0, -11.0, 11.0, -8.0, -15.0, 15.0, -10.0, 8.0, -5.0, 4.0, 2.0, -6.0, -18.0,
            -13.0, 14.0, -1.0, -19.0, 12.0, 3.0, 0.0, -9.0, -3.0, 9.0, 10.0, -2.0]}
      body:
        - y1 = to(x, bool)
        - y2, y3 = min(y1, dim=0)
      outputs: [y2]
      later_calls:
        - inputs:
            x: {dtype: float16, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    compile: {backend: inductor, device: cpu}
    divergence:
      message: no match for ‘operator&’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’
        and ‘at::vec::CPU_CAPABILITY::VecMask<c10::Half, 1>’)
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: TilingSelect.select_tiling, in the code for aten.min.dim (_inductor/codegen/cpp.py:4324)
    cured_by: [feature vectorisation, lowering aten.min.dim]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'CppCompileError: no match for operator& in cpp_builder'
        gist: no match for operator&
        needs: [bool, dynamic]
      - release: 2.13.0+cpu
        stage: cpp
        harm: error
        words: 'CppCompileError: no match for operator& in cpp_builder'
        gist: no match for operator&
        needs: [bool, dynamic]
    triggers:
      - {ops: [min, to], traits: [bool, dynamic, half]}
    generated: |-
      extern "C"  void  kernel(const at::Half* in_ptr0,
                             bool* out_ptr0,
                             const int64_t ks0,
                             const int64_t ks1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(ks0); x0+=static_cast<int64_t>(16L))
              {
                  {
                      bool tmp_acc0 = std::numeric_limits<bool>::max();
                      at::vec::VecMask<float,1> tmp_acc0_vec = at::vec::VecMask<float,1>::from(std::numeric_limits<bool>::max());
                      for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(ks1); x1+=static_cast<int64_t>(1L))
                      {
                          {
                              if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L))))))
                              {
                                  auto tmp0 = at::vec::Vectorized<at::Half>::loadu(in_ptr0 + static_cast<int64_t>(x0 + ks0*x1), static_cast<int64_t>(16));
                                  auto tmp1 = at::vec::VecMask<at::Half,1>::from<at::Half,1>(tmp0);
                                  tmp_acc0_vec = tmp_acc0_vec & tmp1;
                              }
                              if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))) && x0 < static_cast<int64_t>(ks0)))
                              {
                                  auto tmp0 = at::vec::Vectorized<at::Half>::loadu(in_ptr0 + static_cast<int64_t>(x0 + ks0*x1), static_cast<int64_t>(ks0 + (-16L)*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))));
                                  auto tmp1 = at::vec::VecMask<at::Half,1>::from<at::Half,1>(tmp0);
                                  tmp_acc0_vec = min_masked_reduce(tmp_acc0_vec, tmp1, static_cast<int64_t>(ks0 + (-16L)*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))));
                              }
                          }
                      }
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L))))))
                      {
                          tmp_acc0_vec.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                      }
                      if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))) && x0 < static_cast<int64_t>(ks0)))
                      {
                          tmp_acc0_vec.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(ks0 + (-16L)*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))));
                      }
                  }
              }
      ...
  - title: 'sum to bool generates C++ that fails: no match for operator+'
    kind: error
    severity: bug
    reason: 'CppCompileError: no match for operator+ in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: float32, shape: [5, 2], values: [-3.0, 1.0, -1.0, -4.0, 2.0, -2.0, 3.0, -5.0, 0.0,
            -6.0]}
      body:
        - y = sum(x, dim=0, dtype=bool)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: no match for ‘operator+’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’
        and ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’)
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: TilingSelect.select_tiling, in the code for aten.sum.dim_IntList (_inductor/codegen/cpp.py:4299)
    cured_by: [feature vectorisation, lowering aten.sum.dim_IntList]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [aten.sum]
        harm: error
        words: 'CppCompileError: no match for operator+ in cpp_builder'
        gist: no match for operator+
        needs: [dtype=, particular arguments]
    triggers:
      - {ops: [sum], traits: []}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             bool* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp2 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(2L + x0), static_cast<int64_t>(2L));
                          auto tmp5 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(4L + x0), static_cast<int64_t>(2L));
                          auto tmp8 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(6L + x0), static_cast<int64_t>(2L));
                          auto tmp11 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(8L + x0), static_cast<int64_t>(2L));
                          auto tmp1 = at::vec::VecMask<float,1>::from<float,1>(tmp0);
                          auto tmp3 = at::vec::VecMask<float,1>::from<float,1>(tmp2);
                          auto tmp4 = tmp1 + tmp3;
                          auto tmp6 = at::vec::VecMask<float,1>::from<float,1>(tmp5);
                          auto tmp7 = tmp4 + tmp6;
                          auto tmp9 = at::vec::VecMask<float,1>::from<float,1>(tmp8);
                          auto tmp10 = tmp7 + tmp9;
                          auto tmp12 = at::vec::VecMask<float,1>::from<float,1>(tmp11);
                          auto tmp13 = tmp10 + tmp12;
                          tmp13.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: 'ne then max of an int8 tensor generates C++ that fails: no match for operator|'
    kind: error
    severity: bug
    reason: 'CppCompileError: no match for operator| in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: int8, shape: [16], values: [6, -6, 3, -2, -4, -7, -1, 2, -5, 0, 5, 4, -8, -3, -9, 1]}
        a: {dtype: int8, shape: [1], values: [0]}
      body:
        - y1 = ne(x, a)
        - y2, y3 = max(y1, dim=0)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: no match for ‘operator|’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’
        and ‘at::vec::CPU_CAPABILITY::VecMask<signed char, 1>’)
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: vectorisation, in the code for aten.max.dim (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation, lowering aten.max.dim]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'CppCompileError: no match for operator| in cpp_builder'
        gist: no match for operator|
        may_need: [bool, particular arguments]
    triggers:
      - {ops: [max, ne], traits: [bool, integer]}
    generated: |-
      extern "C"  void  kernel(const int8_t* in_ptr0,
                             const int8_t* in_ptr1,
                             bool* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  bool tmp_acc0 = std::numeric_limits<bool>::min();
                  at::vec::VecMask<float,1> tmp_acc0_vec = at::vec::VecMask<float,1>::from(std::numeric_limits<bool>::min());
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(16L); x0+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                          {
                              auto tmp0 = at::vec::Vectorized<int8_t>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                              auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                              auto tmp2 = at::vec::Vectorized<int8_t>(tmp1);
                              auto tmp3 = at::vec::VecMask<int8_t,1>(tmp0 != tmp2);
                              tmp_acc0_vec = tmp_acc0_vec | tmp3;
                          }
                      }
                  }
                  tmp_acc0 = max_propagate_nan(tmp_acc0, !tmp_acc0_vec.all_zero());
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<bool>(tmp_acc0);
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/CppCompileError: no match for operator& in cpp_builder/bool,dynamic', 'inductor/cpp/CppCompileError:
    no match for operator| in cpp_builder', 'inductor/cpp/CppCompileError: no matching function for call
    to max_masked_reduce in cpp_builder', 'inductor/cpp/CppCompileError: no matching function for call
    to min_masked_reduce in cpp_builder', 'inductor/cpp/aten.sum/CppCompileError: no match for operator+
    in cpp_builder/dtype=,particular arguments', 'inductor/cpp/aten.sum/CppCompileError: no matching function
    for call to sum_masked_reduce in cpp_builder/dtype=,half', inductor/cpp/feature vectorisation/error/reductions
    of bool]
