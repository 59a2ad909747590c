format: 3
title: neg then getitem then as_strided returns a view that overruns its storage
kind: stride
severity: bug
signature: inductor/lowering/feature restriding of outputs/stride/any op
replay: python -m fuzz replay crashes/stride-getitem-as_strided-8e7787.yaml
program:
  inputs:
    x: {dtype: float32, shape: [8], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  body:
    - y1 = neg(x)
    - y2 = y1[5:-1]
    - y3 = as_strided(y2, [1], [0], 5)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  bytes_needed: 24
  bytes_in_storage: 8
first_wrong_stage: inductor
blame: restriding of outputs (_inductor/graph.py)
cured_by: [feature restriding of outputs]
related:
  - alias-neg-tensor_split-139c84.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: layouts
    parts: [restriding of outputs]
    harm: stride overrun
    needs: [end=negative, op as_strided, op getitem, storage_offset=]
    may_need: [end=, op neg, op slice, particular arguments, particular values, size=, sliced, start=,
      stride=, varied values]
triggers:
  - {ops: [as_strided, getitem], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(5L + x0), static_cast<int64_t>(2L));
                      auto tmp1 = tmp0.neg();
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
