format: 3
title: 'avg_pool2d raises AssertionError: expected: len =='
kind: error
severity: bug
reason: 'AssertionError: expected: len == N in lowering.avg_pool2d_backward < lowering.wrapped'
signature: 'inductor/lowering/aten.avg_pool2d_backward/AssertionError: assert len(stride) == 2 in lowering'
replay: python -m fuzz replay crashes/error-avg_pool2d-351c7e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 1], requires_grad: true, values: [-1.0]}
  body:
    - y = avg_pool2d(x, [1, 1], [1], [0, 0], True)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: 'expected: len(stride) == 2'
  frames: [lowering.avg_pool2d_backward, lowering.wrapped]
  exception: AssertionError
  raised_in: avg_pool2d_backward (_inductor/lowering.py)
first_wrong_stage: inductor
blame: avg_pool2d_backward, in the lowering of aten.avg_pool2d_backward.default (_inductor/lowering.py:7401)
cured_by: [lowering aten.avg_pool2d_backward.default]
related:
  - gradient-avg_pool2d-08c2ca.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.avg_pool2d_backward]
    harm: error
    words: 'AssertionError: expected: len == N in lowering'
    gist: 'expected: len == N'
    may_need: [count_include_pad=True, kernel_size=, padding=, particular arguments, stride=]
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.avg_pool2d_backward]
    harm: error
    words: 'AssertionError: assert len(stride) == 2 in lowering'
    may_need: [count_include_pad=True, kernel_size=, padding=, particular arguments, stride=]
triggers:
  - {ops: [avg_pool2d], traits: [backward]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = static_cast<float>(1.0);
                  auto tmp2 = tmp0 / tmp1;
                  out_ptr0[static_cast<int64_t>(0L)] = tmp2;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
