format: 3
title: ldexp then repeat_interleave returns -0.6931, not -1
kind: value
severity: bug
signature: inductor/pass/remove_noop_ops/result/op ldexp,op repeat_interleave,particular arguments
replay: python -m fuzz replay crashes/value-ldexp-repeat_interleave-fa1a86.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
    a: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
  body:
    - y1 = ldexp(x, a)
    - y2 = repeat_interleave(y1, 1)
  outputs: [y2]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0]
  eager: -1.0
  compiled: -0.6931471824645996
  float64: -1.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _has_writing_op (_inductor/fx_passes/post_grad.py:1883)
cured_by: [pass remove_noop_ops]
related:
  - alias-clone-copy-5ae61f.yaml
  - error-softmax-matmul-d42798.yaml
  - alias-copy_-pixel_shuffle-2124ff.yaml
  - alias-getitem-clone-5c6915.yaml
  - alias-copy_-pixel_shuffle-12bac0.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [remove_noop_ops]
    harm: result
    needs: [op ldexp, op repeat_interleave, particular arguments]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, layout=, memory_format=, op alias, op
        clone, op detach, op expand, op full, op full_like, op mul, op ones_like, op pow, op squeeze,
      op sum, op unsqueeze, op view, other=, pin_memory=False, self=, size 1, size=, 'size=[]']
    entry: remove_noop_ops
    lines: {_has_writing_op: [3, 4, 5, 6, 7, 8, 10, 12], _has_writing_op/<genexpr>: [0, 1, 2, 3], remove_noop_ops: [
        124], remove_noop_ops/resolve: [2]}
triggers:
  - {ops: [ldexp, repeat_interleave], traits: [backward]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                  auto tmp2 = c10::convert<float>(tmp1);
                  auto tmp3 = static_cast<float>(2.0);
                  auto tmp4 = std::pow(tmp3, tmp2);
                  auto tmp5 = float(tmp0 * tmp4);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp5;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
