format: 3
title: 'abs then relu6 of an int8 tensor generates C++ that fails: no matching function for call to max_propagate_nan'
kind: error
severity: bug
reason: 'CppCompileError: no matching function for call to max_propagate_nan in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/error/CppCompileError: no matching function for call to max_propagate_nan in cpp_builder'
replay: python -m fuzz replay crashes/error-abs-relu6-823d52.yaml
program:
  inputs:
    x: {dtype: int8, shape: [1], values: [-1]}
  body:
    - y1 = abs(x)
    - y2 = relu6(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: no matching function for call to ‘max_propagate_nan(int&, signed char&)’
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
  exception: CppCompileError
first_wrong_stage: inductor
blame: the cpp stage, in the code for aten.clamp_min.default
cured_by: [lowering aten.clamp_min.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'CppCompileError: no matching function for call to max_propagate_nan in cpp_builder'
    gist: no matching function for call to max_propagate_nan
    needs: [integer]
    may_need: [min=, min=0, particular sizes]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'CppCompileError: no matching function for call to max_propagate_nan in cpp_builder'
    gist: no matching function for call to max_propagate_nan
    needs: [integer, size 1]
    may_need: [min=, min=0, particular sizes]
triggers:
  - {ops: [abs, relu6], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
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
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = std::abs(tmp0);
                  auto tmp2 = static_cast<int8_t>(0);
                  auto tmp3 = max_propagate_nan(tmp1, tmp2);
                  auto tmp4 = static_cast<int8_t>(6);
                  auto tmp5 = min_propagate_nan(tmp3, tmp4);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp5;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - 'inductor/cpp/CppCompileError: no matching function for call to argmax_combine in cpp_builder/integer'
  - 'inductor/error/CppCompileError: no matching function for call to max_propagate_nan in cpp_builder._run_compile_cmd
    < cpp_builder.run_compile_cmd'
  - 'inductor/lowering aten.clamp_min.default/error/abs+relu6/CppCompileError: no matching function for
    call to max_propagate_nan in cpp_builder'
other_programs:
  - title: 'abs then argmax of an int16 tensor generates C++ that fails: no matching function for call
      to argmax_combine'
    kind: error
    severity: bug
    reason: 'CppCompileError: no matching function for call to argmax_combine in cpp_builder._run_compile_cmd
      < cpp_builder.run_compile_cmd'
    program:
      inputs:
        x: {dtype: int16, shape: [2], values: [-1, -2]}
      body:
        - y1 = abs(x)
        - y2 = argmax(y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: no matching function for call to ‘argmax_combine(IndexValue<short int>&, int&, int64_t&)’
      frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
      exception: CppCompileError
    first_wrong_stage: inductor
    blame: the cpp stage, in the code for aten.argmax.default
    cured_by: [lowering aten.argmax.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: error
        words: 'CppCompileError: no matching function for call to argmax_combine in cpp_builder'
        gist: no matching function for call to argmax_combine
        needs: [integer]
    triggers:
      - {ops: [abs, argmax], traits: [integer]}
    generated: |-
      extern "C"  void  kernel(const int16_t* in_ptr0,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  IndexValue<int16_t> tmp_acc0 = IndexValue<int16_t>{0, std::numeric_limits<int16_t>::min()};
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
                  {
                      {
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                              auto tmp1 = std::abs(tmp0);
                              tmp_acc0 = argmax_combine(tmp_acc0, tmp1, x0);
                          }
                      }
                  }
                  out_ptr0[static_cast<int64_t>(0L)] = tmp_acc0.index;
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/CppCompileError: no matching function for call to argmax_combine in cpp_builder/integer']
