format: 3
title: 'signbit of a bfloat16 tensor generates C++ that fails: unrecognizable insn: | }'
kind: error
severity: bug
reason: 'CppCompileError: unrecognizable insn: in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/cpp/aten.signbit/CppCompileError: unrecognizable insn: in cpp_builder/half,particular sizes'
replay: python -m fuzz replay crashes/error-signbit-1713cb.yaml
program:
  inputs:
    x: {dtype: bfloat16, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y = signbit(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'unrecognizable insn: 24 | }'
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
  exception: CppCompileError
first_wrong_stage: inductor
blame: the cpp stage, in the code for aten.signbit.default
cured_by: [lowering aten.signbit.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.signbit]
    harm: error
    words: 'CppCompileError: unrecognizable insn: in cpp_builder'
    gist: 'unrecognizable insn: N | }'
    needs: [half, particular sizes]
triggers:
  - {ops: [signbit], traits: [half]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const at::BFloat16* in_ptr0,
                         bool* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(1L))
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                      auto tmp1 = c10::convert<float>(tmp0);
                      auto tmp2 = std::signbit(tmp1);
                      out_ptr0[static_cast<int64_t>(x0)] = tmp2;
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
