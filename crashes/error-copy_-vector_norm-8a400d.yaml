format: 3
title: 'clamp with max then copy_ then vector_norm with out on arguments that share storage with dynamic shapes with freezing in a module under inference_mode raises RuntimeError: aten::as_strided Expected a value of type List for argument stride but instead found type immutable_list'
kind: error
severity: bug
reason: 'RuntimeError: aten::as_strided Expected a value of type List for argument stride but instead found type immutable_list. in interpreter.call_function < interpreter.run_node'
signature: 'inductor/cpp/RuntimeError: aten::as_strided Expected a value of type List for argument stride but in interpreter/aliased,dynamic,freezing,module,under-inference_mode'
replay: python -m fuzz replay crashes/error-copy_-vector_norm-8a400d.yaml
program:
  inputs:
    a: {dtype: float32, shape: [2], held: parameter, values: [-1.0, -2.0]}
    b: {dtype: float32, shape: [2], held: parameter, values: [-1.0, 0.0]}
    base: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
  setup:
    - x = as_strided(base, [2], [0], 0)
    - c = as_strided(base, [], [], 1)
  around:
    - inference_mode()
  body:
    - y = clamp(x, max=a)
    - copy_(y, b)
    - vector_norm(y, out=c)
  outputs: [c]
  later_calls:
    - inputs:
        base2: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
      setup:
        - x = as_strided(base2, [2], [2], 0)
        - c = as_strided(base2, [], [], 1)
      around:
        - inference_mode()
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: aten::as_strided() Expected a value of type 'List[int]' for argument 'stride' but instead found
    type 'immutable_list(Parameter)'.
  frames: [interpreter.call_function, interpreter.run_node]
  exception: RuntimeError
  raised_in: call_function (fx/interpreter.py)
first_wrong_stage: inductor
blame: raised in call_function (fx/interpreter.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'RuntimeError: aten::as_strided Expected a value of type List for argument stride but in interpreter'
    gist: aten::as_strided Expected a value of type List for argument stride but instead found type immutable_list.
    needs: [aliased, dynamic, freezing, module, under-inference_mode]
    may_need: [0-d, dtype=, particular sizes, sliced, strided]
triggers:
  - {ops: [clamp, vector_norm], traits: [aliased, dynamic, freezing, module, strided, under-inference_mode]}
seen:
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
                  auto tmp0 = static_cast<float>(1.0);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp0;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
