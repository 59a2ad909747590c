format: 3
title: full then cumsum returns the wrong strides
kind: stride
severity: bug
signature: inductor/pattern/pointless_cumsum_replacement/stride/particular arguments
replay: python -m fuzz replay crashes/stride-full-cumsum-b48bd7.yaml
program:
  inputs: {}
  body:
    - y1 = full([2, 1], 2.0)
    - y2 = cumsum(y1, dim=1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [1, 1]
  compiled: [0, 1]
  breaks: a later add_(1) raises
first_wrong_stage: inductor
blame: pointless_cumsum_replacement (_inductor/fx_passes/post_grad.py:988)
cured_by: [pattern pointless_cumsum_replacement]
related:
  - error-setitem-cumsum-36b24e.yaml
  - dtype-full-cumsum-547057.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [pointless_cumsum_replacement]
    harm: stride
    needs: [particular arguments]
    may_need: [device=, dtype=, fill_value=, particular sizes, particular values, pin_memory=False, size
        1, size=, varied values]
    entry: pointless_cumsum_replacement
    lines: {pointless_cumsum_replacement: [22, 26, 35, 37], pointless_cumsum_replacement/repl: [1, 2,
        4, 5, 6]}
triggers:
  - {ops: [cumsum], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = static_cast<float>(2.0);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp0;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
other_programs:
  - title: isposinf then cumsum of an int64 tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: int64, shape: [2, 2], values: [0, -1, -2, -3]}
      body:
        - y1 = isposinf(x)
        - y2 = cumsum(y1, dim=-2)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      eager: [2, 1]
      compiled: [1, 0]
      breaks: a later add_(1) raises
    first_wrong_stage: inductor
    blame: pointless_cumsum_replacement (_inductor/fx_passes/post_grad.py:1394)
    cured_by: [pattern pointless_cumsum_replacement]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [pointless_cumsum_replacement]
        harm: stride
        needs: [integer]
        may_need: [bool, device=, dtype=, fill_value=False, layout=, memory_format=, particular values,
          pin_memory=False, size=, varied values]
        entry: pointless_cumsum_replacement
        lines: {pointless_cumsum_replacement: [26, 28, 30, 32, 33, 35, 36, 37, 38, 40, 49, 51], pointless_cumsum_replacement/repl: [
            1, 2, 4, 5, 6]}
    triggers:
      - {ops: [cumsum, isposinf], traits: [bool, integer]}
    generated: |-
      extern "C"  void  kernel(int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = static_cast<int64_t>(0);
                          out_ptr0[static_cast<int64_t>(x0)] = tmp0;
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
