format: 3
title: 'view then sum of a float16 tensor raises ValueError: too many values to unpack'
kind: error
severity: bug
reason: 'ValueError: too many values to unpack in output_code.__call__ < runtime_wrappers.__call__'
signature: 'inductor/pass remove_redundant_views/error/ValueError: too many values to unpack in output_code'
replay: python -m fuzz replay crashes/error-copy_-sum-db79e9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [6], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
    a: {dtype: float16, shape: [12], values: [3.0, 2.0, -6.0, -3.0, 5.0, -1.0, -2.0, 0.0, -4.0, 1.0, 4.0,
        -5.0]}
  body:
    - y1 = view(x, float16)
    - y2 = clone(y1)
    - copy_(y2, a)
    - y3 = sum(y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  message: too many values to unpack (expected 1)
  frames: [output_code.__call__, runtime_wrappers.__call__]
  exception: ValueError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: remove_redundant_views (_inductor/fx_passes/joint_graph.py:258)
cured_by: [pass remove_redundant_views]
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [remove_redundant_views]
    harm: error
    words: 'ValueError: too many values to unpack in output_code'
    gist: too many values to unpack
    may_need: [dtype=, half, particular sizes]
triggers:
  - {ops: [sum, view], traits: [half]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              float tmp_acc0 = 0;
              at::vec::Vectorized<float> tmp_acc0_vec = at::vec::Vectorized<float>(0);
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(6L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(6L));
                          tmp_acc0_vec = sum_masked_reduce(tmp_acc0_vec, tmp0, static_cast<int64_t>(6L));
                      }
                  }
              }
              tmp_acc0 = tmp_acc0 + at::vec::vec_reduce_all<float, 1>([](at::vec::Vectorized<float>& x, at::vec::Vectorized<float>& y) { return x + y; }, tmp_acc0_vec);
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<float>(tmp_acc0);
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
