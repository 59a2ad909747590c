format: 3
title: clamp with min=-1 of a uint8 tensor returns 255, not 0
kind: value
severity: bug
signature: inductor/lowering aten.clamp_min.default/value/integer
replay: python -m fuzz replay crashes/value-clamp-56cbb7.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [1], values: [0]}
  body:
    - y = clamp(x, min=-1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: 0
  compiled: 255
  float64: 0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: make_pointwise, in the lowering of aten.clamp_min.default (_inductor/lowering.py:972)
cured_by: [lowering aten.clamp_min.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.clamp_min]
    harm: result
    needs: [integer, min=negative]
    may_need: [min=, particular arguments]
    entry: make_pointwise
    lines: {make_pointwise/inner: [1, 9, 10, 11, 16, 17, 19, 20, 23, 24, 25, 26, 28, 57, 59, 60, 61, 63,
        64, 65, 66, 73, 74, 75, 76, 77, 78, 81, 82, 85, 125, 127, 128, 129, 130, 131], make_pointwise/inner/<listcomp>: [
        0], make_pointwise/inner/inner_fn: [1, 3, 6, 7, 8, 9, 10, 11, 24, 25, 30, 32, 33, 38]}
triggers:
  - {ops: [clamp], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const uint8_t* in_ptr0,
                         uint8_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = static_cast<uint8_t>(255);
                  auto tmp2 = max_propagate_nan(tmp0, tmp1);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp2;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/clamp/integer
  - inductor/cpp/value/hardtanh/integer
other_programs:
  - title: hardtanh of a uint8 tensor returns 1, not 0
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: uint8, shape: [1], values: [0]}
      body:
        - y = hardtanh(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: 0
      compiled: 1
      float64: 0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: make_pointwise, in the lowering of aten.clamp_min.default (_inductor/lowering.py:972)
    cured_by: [lowering aten.clamp_min.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.clamp_min]
        harm: result
        needs: [integer, particular values]
        may_need: [min=, min=negative]
        entry: make_pointwise
        lines: {make_pointwise/inner: [1, 9, 10, 11, 16, 17, 19, 20, 23, 24, 25, 26, 28, 57, 59, 60, 61,
            63, 64, 65, 66, 73, 74, 75, 76, 77, 78, 81, 82, 85, 125, 127, 128, 129, 130, 131], make_pointwise/inner/<listcomp>: [
            0], make_pointwise/inner/inner_fn: [1, 3, 6, 7, 8, 9, 10, 11, 24, 25, 30, 32, 33, 38]}
    triggers:
      - {ops: [hardtanh], traits: [integer]}
    generated: |-
      extern "C"  void  kernel(const uint8_t* in_ptr0,
                             uint8_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = static_cast<uint8_t>(255);
                      auto tmp2 = max_propagate_nan(tmp0, tmp1);
                      auto tmp3 = static_cast<uint8_t>(1);
                      auto tmp4 = min_propagate_nan(tmp2, tmp3);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp4;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: clamp_max with 2.14748e+09 of an int8 tensor returns 1, not 69
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: int8, shape: [1], values: [69]}
      body:
        - y = clamp_max(x, 2147483649)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: 69
      compiled: 1
      float64: 69
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: make_pointwise, in the lowering of aten.clamp_max.default (_inductor/lowering.py:972)
    cured_by: [lowering aten.clamp_max.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.clamp_max]
        harm: result
        needs: [integer]
        may_need: [max=]
        entry: make_pointwise
        lines: {make_pointwise/inner: [1, 9, 10, 11, 16, 17, 19, 20, 23, 24, 25, 26, 28, 57, 59, 60, 61,
            63, 64, 65, 66, 73, 74, 75, 76, 77, 78, 81, 82, 85, 125, 127, 128, 129, 130, 131], make_pointwise/inner/<listcomp>: [
            0], make_pointwise/inner/inner_fn: [1, 3, 6, 7, 8, 9, 10, 11, 24, 25, 30, 32, 33, 38]}
    triggers:
      - {ops: [clamp_max], traits: [integer]}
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
                      auto tmp1 = static_cast<int8_t>(1);
                      auto tmp2 = min_propagate_nan(tmp0, tmp1);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp2;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
