format: 3
title: arange then floor_divide returns 0, not -1
kind: value
severity: bug
signature: inductor/cpp/index propagation/result/op arange,op floor_divide,other=negative
replay: python -m fuzz replay crashes/value-arange-floor_divide-d37d8c.yaml
program:
  inputs: {}
  body:
    - y1 = arange(66)
    - y2 = floor_divide(y1, -16777216)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [1]
  eager: -1
  compiled: 0
  float64: -1
  wrong: 65 of 66
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: SymPyOps.floordiv, in the code for aten.div.Tensor_mode (_inductor/index_propagation.py:149)
cured_by: [feature index propagation, lowering aten.div.Tensor_mode]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [index propagation]
    harm: result
    needs: [op arange, op floor_divide, other=negative]
    may_need: [integer, op div, op iota, other=, particular arguments, particular sizes, rounding_mode=floor]
    entry: div_mode
    lines: {IndexPropagation.propagate_sympy/unwrap: [3], SymPyOps.floordiv: [2, 3, 6]}
triggers:
  - {ops: [arange, floor_divide], traits: [integer]}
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(66L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(64L)))
                  {
                      auto tmp0 = static_cast<int64_t>(0);
                      auto tmp1 = at::vec::VectorizedN<int64_t,2>(tmp0);
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                  }
                  if(C10_UNLIKELY(x0 >= static_cast<int64_t>(64L) && x0 < static_cast<int64_t>(66L)))
                  {
                      auto tmp0 = static_cast<int64_t>(0);
                      auto tmp1 = at::vec::VectorizedN<int64_t,2>(tmp0);
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
other_programs:
  - title: arange to int64 then remainder then floor_divide returns 0, not -1
    kind: value
    severity: bug
    program:
      inputs: {}
      body:
        - v0 = arange(9, dtype=int64)
        - v1 = remainder(v0, 2)
        - v2 = floor_divide(v1, -2)
      outputs: [v2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v2
      element: [1]
      eager: -1
      compiled: 0
      float64: -1
      wrong: 4 of 9
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: SymPyOps.floordiv, in the code for aten.div.Tensor_mode (_inductor/index_propagation.py:149)
    cured_by: [feature index propagation, lowering aten.div.Tensor_mode]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [index propagation]
        harm: result
        needs: [integer, op arange, op floor_divide, op remainder, other=negative]
        may_need: [op div, op iota, other=, particular arguments, particular sizes, rounding_mode=floor]
        entry: div_mode
        lines: {SymPyOps.floordiv: [2, 3, 6]}
    triggers:
      - {ops: [arange, floor_divide, remainder], traits: [integer]}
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
                          auto tmp0 = (static_cast<int64_t>(c10::div_floor_integer(static_cast<int64_t>(x0), static_cast<int64_t>(-2L))) % static_cast<int64_t>(-1L));
                          auto tmp1 = c10::convert<int64_t>(tmp0);
                          out_ptr0[static_cast<int64_t>(x0)] = tmp1;
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
