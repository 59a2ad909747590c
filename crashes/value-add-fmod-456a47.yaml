format: 3
title: arange then sub then fmod returns 1, not -2
kind: value
severity: bug
signature: inductor/cpp/index propagation/result/op arange,op fmod,op sub,particular arguments
replay: python -m fuzz replay crashes/value-add-fmod-456a47.yaml
program:
  inputs: {}
  body:
    - y1 = arange(9)
    - y2 = sub(y1, 2)
    - y3 = add(y2, -2047)
    - y4 = fmod(y3, 3)
  outputs: [y4]
compile: {backend: inductor, device: cpu}
divergence:
  where: y4
  element: [1]
  eager: -2
  compiled: 1
  float64: -2
  wrong: 6 of 9
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: SymPyOps.mod, in the code for aten.fmod.Scalar (_inductor/index_propagation.py:158)
cured_by: [feature index propagation, lowering aten.fmod.Scalar]
related:
  - value-type_as-add-3857f3.yaml
  - value-arange-floor_divide-d37d8c.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [index propagation]
    harm: result
    needs: [op arange, op fmod, op sub, particular arguments]
    may_need: [integer, op add, op iota, other=, particular sizes]
    entry: fmod
    lines: {SymPyOps.add: [2, 3], SymPyOps.mod: [2, 3, 6, 7]}
triggers:
  - {ops: [arange, fmod, sub], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(9L); x0+=static_cast<int64_t>(1L))
          {
              {
                  {
                      auto tmp0 = (static_cast<int64_t>(x0) % static_cast<int64_t>(3L));
                      auto tmp1 = c10::convert<int64_t>(tmp0);
                      out_ptr0[static_cast<int64_t>(x0)] = tmp1;
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/index propagation/result/op arange,op clamp_max,op fmod,particular arguments
other_programs:
  - title: arange then clamp_max then fmod returns 340, not -1
    kind: value
    severity: bug
    program:
      inputs: {}
      body:
        - y1 = arange(1)
        - y2 = clamp_max(y1, -1073741824)
        - y3 = fmod(y2, 341)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      element: [0]
      eager: -1
      compiled: 340
      float64: -1
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: SymPyOps.mod, in the code for aten.fmod.Scalar (_inductor/index_propagation.py:158)
    cured_by: [feature index propagation, lowering aten.fmod.Scalar]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [index propagation]
        harm: result
        needs: [op arange, op clamp_max, op fmod, particular arguments]
        may_need: [integer, op iota, other=, particular sizes, size 1]
        entry: fmod
        lines: {SymPyOps.mod: [2, 3, 6, 7]}
    triggers:
      - {ops: [arange, clamp_max, fmod], traits: [integer]}
    generated: |-
      extern "C"  void  kernel(int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = static_cast<int64_t>(340);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp0;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/index propagation/result/op arange,op clamp_max,op fmod,particular arguments']
