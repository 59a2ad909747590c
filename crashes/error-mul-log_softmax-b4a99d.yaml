format: 2
title: 'mul then log_softmax of a 0-d tensor on a later call raises IndexError: list index out of range'
kind: error
severity: bug
reason: 'IndexError: list index out of range in joint_graph.<genexpr> < joint_graph._other_is_broadcasted_in_dim'
signature: 'inductor/error/IndexError: list index out of range in joint_graph'
replay: python -m fuzz replay crashes/error-mul-log_softmax-b4a99d.yaml
program:
  inputs:
    a: -1.0
    x: {dtype: float32, shape: [], values: [0.0]}
  body:
    - y1 = mul(x, a)
    - y2 = log_softmax(y1, dim=-1)
  outputs: [y2]
  later_calls:
    - inputs:
        a: 0.0
        x: {dtype: float32, shape: [], values: [0.0]}
compile: {backend: inductor, device: cpu}
divergence:
  frames: [joint_graph.<genexpr>, joint_graph._other_is_broadcasted_in_dim]
  exception: IndexError
  message: list index out of range
  raised_in: <genexpr> (_inductor/fx_passes/joint_graph.py)
first_wrong_stage: inductor
blame: floats as tensors (fx/passes/_tensorify_python_scalars.py)
cured_by: [feature floats as tensors]
triggers:
  - {ops: [log_softmax, mul], traits: [fused, recalled]}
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
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = static_cast<float>(-1.0);
                  auto tmp2 = float(tmp0 * tmp1);
                  auto tmp3 = tmp2 == tmp2;
                  auto tmp4 = std::abs(tmp2);
                  auto tmp5 = std::numeric_limits<float>::infinity();
                  auto tmp6 = tmp4 != tmp5;
                  auto tmp7 = tmp3 && tmp6;
                  auto tmp8 = !tmp7;
                  auto tmp9 = !tmp8;
                  auto tmp10 = float(tmp2 - tmp2);
                  auto tmp11 = static_cast<float>(1.0);
                  auto tmp12 = float(tmp10 * tmp11);
                  auto tmp13 = tmp9 ? tmp12 : tmp10;
                  auto tmp14 = std::exp(tmp13);
                  auto tmp15 = std::log(tmp14);
                  auto tmp16 = float(tmp13 - tmp15);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp16;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - 'inductor/cpp/feature floats as tensors/error/IndexError: list index out of range in joint_graph'
  - 'inductor/cpp/feature floats as tensors/error/log_softmax+mul/IndexError: list index out of range
    in joint_graph'
  - 'inductor/error/IndexError: list index out of range in joint_graph.<genexpr> < joint_graph._other_is_broadcasted_in_dim'
upstream: null
