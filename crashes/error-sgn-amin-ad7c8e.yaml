format: 3
title: 'sgn then amin of a strided int8 tensor generates C++ that fails: no matching function for call to min_propagate_nan'
kind: error
severity: bug
reason: 'CppCompileError: no matching function for call to min_propagate_nan in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/cpp/CppCompileError: no matching function for call to min_propagate_nan in cpp_builder/integer'
replay: python -m fuzz replay crashes/error-sgn-amin-ad7c8e.yaml
program:
  inputs:
    base: {dtype: int8, shape: [4], values: [0, -1, -2, -3]}
  setup:
    - x = base[..., ::2]
  body:
    - y1 = sgn(x)
    - y2 = amin(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: no matching function for call to ‘min_propagate_nan(int8_t&, int&)’
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
  exception: CppCompileError
first_wrong_stage: inductor
blame: the cpp stage, in the code for aten.amin.default
cured_by: [lowering aten.amin.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'CppCompileError: no matching function for call to min_propagate_nan in cpp_builder'
    gist: no matching function for call to min_propagate_nan
    needs: [integer]
triggers:
  - {ops: [amin, sgn], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const int8_t* in_ptr0,
                         int8_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              int8_t tmp_acc0 = std::numeric_limits<int8_t>::max();
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(2L*x0)];
                          auto tmp1 =
                          [&]()
                          {
                              auto left = tmp0 > 0 ? decltype(tmp0)(1) : decltype(tmp0)(0);
                              auto right = tmp0 < 0 ? decltype(tmp0)(1) : decltype(tmp0)(0);
                              return left - right;
                          }
                          ()
                          ;
                          tmp_acc0 = min_propagate_nan(tmp_acc0, tmp1);
                      }
                  }
              }
              out_ptr0[static_cast<int64_t>(0L)] = tmp_acc0;
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
