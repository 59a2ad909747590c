format: 3
title: 'sign then argmin of an int8 tensor with cpp.simdlen generates C++ that fails: no matching function for call to argmin_combine'
kind: error
severity: bug
reason: 'CppCompileError: no matching function for call to argmin_combine in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/error/CppCompileError: no matching function for call to argmin_combine in cpp_builder'
replay: python -m fuzz replay crashes/error-sign-argmin-fc1b41.yaml
program:
  inputs:
    x: {dtype: int8, shape: [2], values: [-1, -2]}
  body:
    - y1 = sign(x)
    - y2 = argmin(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {cpp.simdlen: 1}}
divergence:
  message: no matching function for call to ‘argmin_combine(IndexValue<signed char>&, int&, int64_t&)’
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
  exception: CppCompileError
first_wrong_stage: inductor
blame: the cpp stage, in the code for aten.argmin.default
cured_by: [lowering aten.argmin.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'CppCompileError: no matching function for call to argmin_combine in cpp_builder'
    gist: no matching function for call to argmin_combine
    needs: [cpp.simdlen, integer]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'CppCompileError: no matching function for call to argmin_combine in cpp_builder'
    gist: no matching function for call to argmin_combine
    needs: [cpp.simdlen, integer]
triggers:
  - {ops: [argmin, sign], traits: [cpp.simdlen, integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const int8_t* in_ptr0,
                         int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              IndexValue<int8_t> tmp_acc0 = IndexValue<int8_t>{0, std::numeric_limits<int8_t>::max()};
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                          auto tmp1 =
                          [&]()
                          {
                              auto left = tmp0 > 0 ? decltype(tmp0)(1) : decltype(tmp0)(0);
                              auto right = tmp0 < 0 ? decltype(tmp0)(1) : decltype(tmp0)(0);
                              return left - right;
                          }
                          ()
                          ;
                          tmp_acc0 = argmin_combine(tmp_acc0, tmp1, x0);
                      }
                  }
              }
              out_ptr0[static_cast<int64_t>(0L)] = tmp_acc0.index;
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - 'inductor/lowering aten.argmin.default/error/argmin+sign/CppCompileError: no matching function for
    call to argmin_combine in cpp_builder'
upstream: null
