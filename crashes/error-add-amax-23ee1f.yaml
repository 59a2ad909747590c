format: 3
title: 'add with alpha=3 then amax of a bool tensor generates C++ that fails: no matching function for call to inductor_vec_mask_cast'
kind: error
severity: bug
reason: 'CppCompileError: no matching function for call to inductor_vec_mask_cast in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/cpp/aten.add/CppCompileError: no matching function for call to inductor_vec_mask_cast in cpp_builder/alpha=,bool'
replay: python -m fuzz replay crashes/error-add-amax-23ee1f.yaml
program:
  inputs:
    x: {dtype: bool, shape: [2], values: [true, false]}
    a: {dtype: bool, shape: [2], values: [true, false]}
  body:
    - y1 = add(x, a, alpha=3)
    - y2 = amax(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: no matching function for call to ‘inductor_vec_mask_cast<float, 1>(at::vec::CPU_CAPABILITY::VectorizedN<long
    int, 2>&)’
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
  exception: CppCompileError
first_wrong_stage: inductor
blame: vectorisation, in the code for aten.add.Tensor (_inductor/codegen/cpp.py)
cured_by: [feature vectorisation, lowering aten.add.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.add]
    harm: error
    words: 'CppCompileError: no matching function for call to inductor_vec_mask_cast in cpp_builder'
    gist: no matching function for call to inductor_vec_mask_cast
    needs: [alpha=, bool]
triggers:
  - {ops: [amax], traits: [bool]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const bool* in_ptr0,
                         const bool* in_ptr1,
                         bool* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              bool tmp_acc0 = 0;
              at::vec::VecMask<float,1> tmp_acc0_vec = at::vec::VecMask<float,1>::from(0);
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::VecMask<float,1>::from(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp1 = at::vec::VecMask<float,1>::from(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp2 = tmp1.to<int64_t,2>();
                          auto tmp3 = static_cast<int64_t>(3);
                          auto tmp4 = at::vec::VectorizedN<int64_t,2>(tmp3);
                          auto tmp5 = tmp2 * tmp4;
                          auto tmp6 = tmp0.to<int64_t,2>();
                          auto tmp7 = tmp6 | tmp5;
                          auto tmp8 = inductor_vec_mask_cast<float,1>(tmp7);
                          tmp_acc0_vec = any_masked_reduce(tmp_acc0_vec, tmp8, static_cast<int64_t>(2L));
                      }
                  }
              }
              tmp_acc0 = tmp_acc0 || !tmp_acc0_vec.all_zero();
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<bool>(tmp_acc0);
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
