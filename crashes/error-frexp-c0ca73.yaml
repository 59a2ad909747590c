format: 3
title: 'frexp of a float64 tensor generates C++ that fails: no matching function for call to convert'
kind: error
severity: bug
reason: 'CppCompileError: no matching function for call to convert in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/cpp/feature vectorisation/error/CppCompileError: no matching function for call to maximum in cpp_builder'
replay: python -m fuzz replay crashes/error-frexp-c0ca73.yaml
program:
  inputs:
    x: {dtype: float64, shape: [2], requires_grad: true, values: [-1.0, -2.0]}
  body:
    - y1, y2 = frexp(x)
  outputs: [y1]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: no matching function for call to ‘convert<float>(at::vec::CPU_CAPABILITY::VectorizedN<int,
    2>&)’
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
  exception: CppCompileError
first_wrong_stage: inductor
blame: CppVecOverrides.frexp, in the code for aten.exp2.default (_inductor/codegen/cpp.py:1996)
cured_by: [feature vectorisation, lowering aten.exp2.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.exp2]
    harm: error
    words: 'CppCompileError: no matching function for call to convert in cpp_builder'
    gist: no matching function for call to convert
    may_need: [integer]
  - release: 2.13.0+cpu
    stage: cpp
    parts: [aten.exp2]
    harm: error
    words: 'CppCompileError: no matching function for call to convert in cpp_builder'
    gist: no matching function for call to convert
    may_need: [integer]
triggers:
  - {ops: [frexp], traits: [backward, float64]}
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
  extern "C"  void  kernel(const double* in_ptr0,
                         double* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                  {
                      auto tmp0 = at::vec::VectorizedN<double,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      at::vec::VectorizedN<int32_t, 2> tmp1;
                      at::vec::VectorizedN<double, 2> tmp2;
                      [&]()
                      {
                          __at_align__ std::array<double, 8> tmpbuf;
                          tmp0.store(tmpbuf.data(), static_cast<int64_t>(2L));
                          __at_align__ std::array<int32_t, 8> tmpbuf_exponent;
                          __at_align__ std::array<double, 8> tmpbuf_mantissa;
                          for (int i = 0; i < static_cast<int64_t>(2L); i++)
                          {
                              tmpbuf_mantissa[i] = std::frexp(tmpbuf[i], &tmpbuf_exponent[i]);
                          }
                          tmp1 = at::vec::VectorizedN<int32_t, 2>::loadu(tmpbuf_exponent.data(), static_cast<int64_t>(2L));
                          tmp2 = at::vec::VectorizedN<double, 2>::loadu(tmpbuf_mantissa.data(), static_cast<int64_t>(2L));
                      }
                      ();
                      auto tmp3 = at::vec::convert<float>(tmp1);
                      auto tmp4 = tmp3.exp2();
                      tmp2.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      tmp4.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - 'inductor/cpp/CppCompileError: cannot convert at::vec::CPU_CAPABILITY::VectorizedN to const at::vec::CPU_CAPABILITY::Vectorized&
    in cpp_builder/dynamic'
  - 'inductor/cpp/CppCompileError: no matching function for call to argmin_combine_vec in cpp_builder'
  - 'inductor/cpp/CppCompileError: no matching function for call to maximum in cpp_builder'
  - 'inductor/cpp/feature vectorisation/lowering aten.amax.default/error/aminmax+frexp/CppCompileError:
    no matching function for call to maximum in cpp_builder'
  - 'inductor/cpp/feature vectorisation/lowering aten.exp2.default/error/CppCompileError: no matching
    function for call to convert in cpp_builder'
  - 'inductor/error/CppCompileError: no matching function for call to convert in cpp_builder._run_compile_cmd
    < cpp_builder.run_compile_cmd'
other_programs:
  - title: 'frexp then aminmax of a float64 tensor generates C++ that fails: no matching function for
      call to maximum'
    kind: error
    severity: bug
    reason: 'CppCompileError: no matching function for call to maximum in cpp_builder._run_compile_cmd
      < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: float64, shape: [8], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
      body:
        - y1, y2 = frexp(x)
        - y3, y4 = aminmax(y2)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: no matching function for call to ‘maximum(at::vec::CPU_CAPABILITY::Vectorized<int>&, at::vec::CPU_CAPABILITY::VectorizedN<int,
        2>&)’
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: CppVecOverrides.frexp, in the code for aten.amax.default (_inductor/codegen/cpp.py:1996)
    cured_by: [feature vectorisation, lowering aten.amax.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'CppCompileError: no matching function for call to maximum in cpp_builder'
        gist: no matching function for call to maximum
        may_need: [integer]
      - release: 2.13.0+cpu
        stage: cpp
        harm: error
        words: 'CppCompileError: no matching function for call to maximum in cpp_builder'
        gist: no matching function for call to maximum
        may_need: [integer]
    triggers:
      - {ops: [aminmax, frexp], traits: [float64, integer]}
    generated: |-
      extern "C"  void  kernel(const double* in_ptr0,
                             int32_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  int32_t tmp_acc0 = std::numeric_limits<int32_t>::min();
                  at::vec::Vectorized<int32_t> tmp_acc0_vec = at::vec::Vectorized<int32_t>(std::numeric_limits<int32_t>::min());
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(8L)))
                          {
                              auto tmp0 = at::vec::VectorizedN<double,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                              at::vec::VectorizedN<int32_t, 2> tmp1;
                              at::vec::VectorizedN<double, 2> tmp2;
                              [&]()
                              {
                                  __at_align__ std::array<double, 8> tmpbuf;
                                  tmp0.store(tmpbuf.data(), static_cast<int64_t>(8));
                                  __at_align__ std::array<int32_t, 8> tmpbuf_exponent;
                                  __at_align__ std::array<double, 8> tmpbuf_mantissa;
                                  for (int i = 0; i < static_cast<int64_t>(8); i++)
                                  {
                                      tmpbuf_mantissa[i] = std::frexp(tmpbuf[i], &tmpbuf_exponent[i]);
                                  }
                                  tmp1 = at::vec::VectorizedN<int32_t, 2>::loadu(tmpbuf_exponent.data(), static_cast<int64_t>(8));
                                  tmp2 = at::vec::VectorizedN<double, 2>::loadu(tmpbuf_mantissa.data(), static_cast<int64_t>(8));
                              }
                              ();
                              tmp_acc0_vec = at::vec::maximum(tmp_acc0_vec, tmp1);
                          }
                      }
                  }
                  tmp_acc0 = max_propagate_nan(tmp_acc0, at::vec::vec_reduce_all<int32_t, 1>([](at::vec::Vectorized<int32_t>& x, at::vec::Vectorized<int32_t>& y) { return at::vec::maximum(x, y); }, tmp_acc0_vec));
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<int32_t>(tmp_acc0);
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
      ...
  - title: 'frexp then nansum of a float64 tensor with dynamic shapes generates C++ that fails: cannot
      convert at::vec::CPU_CAPABILITY::VectorizedN to const at::vec::CPU_CAPABILITY::Vectorized&'
    kind: error
    severity: bug
    reason: 'CppCompileError: cannot convert at::vec::CPU_CAPABILITY::VectorizedN to const at::vec::CPU_CAPABILITY::Vectorized&
      in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: float64, shape: [2], values: [-1.0, -2.0]}
      body:
        - y1, y2 = frexp(x)
        - y3 = nansum(y2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu, dynamic: true}
    divergence:
      message: cannot convert ‘at::vec::CPU_CAPABILITY::VectorizedN<int, 2>’ to ‘const at::vec::CPU_CAPABILITY::Vectorized<int>&’
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: vectorisation, in the code for aten.where.self (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation, lowering aten.where.self]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'CppCompileError: cannot convert at::vec::CPU_CAPABILITY::VectorizedN to const at::vec::CPU_CAPABILITY::Vectorized&
          in cpp_builder'
        gist: cannot convert at::vec::CPU_CAPABILITY::VectorizedN to const at::vec::CPU_CAPABILITY::Vectorized&
        needs: [dynamic]
        may_need: [0-d, bool, integer, self=, self=0]
    triggers:
      - {ops: [frexp, nansum], traits: [dynamic, float64, integer]}
    generated: |-
      extern "C"  void  kernel(const double* in_ptr0,
                             int64_t* out_ptr0,
                             const int64_t ks0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  int64_t tmp_acc0 = 0;
                  at::vec::VectorizedN<int64_t,2> tmp_acc0_vec = at::vec::VectorizedN<int64_t,2>(0);
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(ks0); x0+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L))))))
                          {
                              auto tmp0 = at::vec::VectorizedN<double,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                              at::vec::VectorizedN<int32_t, 2> tmp1;
                              at::vec::VectorizedN<double, 2> tmp2;
                              [&]()
                              {
                                  __at_align__ std::array<double, 16> tmpbuf;
                                  tmp0.store(tmpbuf.data(), static_cast<int64_t>(16));
                                  __at_align__ std::array<int32_t, 16> tmpbuf_exponent;
                                  __at_align__ std::array<double, 16> tmpbuf_mantissa;
                                  for (int i = 0; i < static_cast<int64_t>(16); i++)
                                  {
                                      tmpbuf_mantissa[i] = std::frexp(tmpbuf[i], &tmpbuf_exponent[i]);
                                  }
                                  tmp1 = at::vec::VectorizedN<int32_t, 2>::loadu(tmpbuf_exponent.data(), static_cast<int64_t>(16));
                                  tmp2 = at::vec::VectorizedN<double, 2>::loadu(tmpbuf_mantissa.data(), static_cast<int64_t>(16));
                              }
                              ();
                              auto tmp3 = static_cast<bool>(false);
                              auto tmp4 = static_cast<int32_t>(0);
                              auto tmp5 = at::vec::VecMask<float,1>::from(tmp3);
                              auto tmp6 = at::vec::Vectorized<int32_t>(tmp4);
                              auto tmp7 = decltype(tmp6)::blendv(tmp1, tmp6, inductor_vec_mask_cast<int32_t,1>(tmp5));
                              auto tmp8 = at::vec::convert<int64_t,2,int32_t,1>(tmp7);
                              tmp_acc0_vec = tmp_acc0_vec + tmp8;
                          }
      ...
  - title: 'frexp then argmin of a float64 tensor generates C++ that fails: no matching function for call
      to argmin_combine_vec'
    kind: error
    severity: bug
    reason: 'CppCompileError: no matching function for call to argmin_combine_vec in cpp_builder._run_compile_cmd
      < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: float64, shape: [2], values: [-1.0, -2.0]}
      body:
        - y1, y2 = frexp(x)
        - y3 = argmin(y2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: no matching function for call to ‘argmin_combine_vec<int32_t, 1, 2, true>(IndexValueVec<int,
        1, 2>&, at::vec::CPU_CAPABILITY::VectorizedN<int, 2>&, int64_t&, int64_t)’
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: CppVecOverrides.frexp, in the code for aten.argmin.default (_inductor/codegen/cpp.py:1996)
    cured_by: [feature vectorisation, lowering aten.argmin.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'CppCompileError: no matching function for call to argmin_combine_vec in cpp_builder'
        gist: no matching function for call to argmin_combine_vec
        may_need: [integer]
    triggers:
      - {ops: [argmin, frexp], traits: [float64, integer]}
    generated: |-
      extern "C"  void  kernel(const double* in_ptr0,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  IndexValue<int32_t> tmp_acc0 = IndexValue<int32_t>{0, std::numeric_limits<int32_t>::max()};
                  IndexValueVec<int32_t, 1, 2> tmp_acc0_vec = IndexValueVec<int32_t, 1, 2>(std::numeric_limits<int32_t>::max());
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = at::vec::VectorizedN<double,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                              at::vec::VectorizedN<int32_t, 2> tmp1;
                              at::vec::VectorizedN<double, 2> tmp2;
                              [&]()
                              {
                                  __at_align__ std::array<double, 16> tmpbuf;
                                  tmp0.store(tmpbuf.data(), static_cast<int64_t>(2L));
                                  __at_align__ std::array<int32_t, 16> tmpbuf_exponent;
                                  __at_align__ std::array<double, 16> tmpbuf_mantissa;
                                  for (int i = 0; i < static_cast<int64_t>(2L); i++)
                                  {
                                      tmpbuf_mantissa[i] = std::frexp(tmpbuf[i], &tmpbuf_exponent[i]);
                                  }
                                  tmp1 = at::vec::VectorizedN<int32_t, 2>::loadu(tmpbuf_exponent.data(), static_cast<int64_t>(2L));
                                  tmp2 = at::vec::VectorizedN<double, 2>::loadu(tmpbuf_mantissa.data(), static_cast<int64_t>(2L));
                              }
                              ();
                              tmp_acc0_vec = argmin_combine_vec<int32_t, 1, 2, true>(tmp_acc0_vec, tmp1, x0, static_cast<int64_t>(2L));
                          }
                      }
                  }
                  tmp_acc0 = argmin_combine(tmp_acc0, argmin_vec_reduce_all(tmp_acc0_vec));
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0.index);
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/CppCompileError: cannot convert at::vec::CPU_CAPABILITY::VectorizedN to const
    at::vec::CPU_CAPABILITY::Vectorized& in cpp_builder/dynamic', 'inductor/cpp/CppCompileError: no matching
    function for call to argmin_combine_vec in cpp_builder', 'inductor/cpp/CppCompileError: no matching
    function for call to maximum in cpp_builder']
