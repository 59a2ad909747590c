format: 2
title: floor_divide returns 10, not 9
kind: value
severity: bug
signature: inductor/lowering aten.div.Tensor_mode/value
replay: python -m fuzz replay crashes/value-div-03e6bf.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [1.0]}
    a: {dtype: float32, shape: [1], values: [0.10000000149011612]}
  body:
    - y = div(x, a, rounding_mode='floor')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: 9.0
  compiled: 10.0
  float64: 9.0
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: div_mode, the lowering of aten.div.Tensor_mode (_inductor/lowering.py)
cured_by: [lowering aten.div.Tensor_mode]
triggers:
  - {ops: [floor_divide], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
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
                  auto tmp2 = tmp0 / tmp1;
                  auto tmp3 = std::floor(tmp2);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp3;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/floor_divide/extreme
  - triton-interpreter/triton/value/floor_divide/extreme
other_programs:
  - title: floor_divide returns 10, not 9 (interpreted)
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [1.0]}
        a: {dtype: float32, shape: [1], values: [0.10000000149011612]}
      body:
        - y = div(x, a, rounding_mode='floor')
      outputs: [y]
    compile: {backend: triton-interpreter, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: 9.0
      compiled: 10.0
      float64: 9.0
      wrong: 1 of 1
      dynamo_same: false
    first_wrong_stage: triton-interpreter
    blame: div_mode, the lowering of aten.div.Tensor_mode (_inductor/lowering.py)
    cured_by: [lowering aten.div.Tensor_mode]
    triggers:
      - {ops: [floor_divide], traits: []}
    generated: |-
      def triton_poi_fused_div_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 1
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = tl.full([XBLOCK], True, tl.int1)[:]
          tmp0 = tl.load(in_ptr0 + (0))
          tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
          tmp2 = tl.load(in_ptr1 + (0))
          tmp3 = tl.broadcast_to(tmp2, [XBLOCK])
          tmp4 = triton.language.div_rn(tmp1, tmp3)
          tmp5 = libdevice.floor(tmp4)
          tl.store(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp5, None)
  - title: div returns -0 where eager has -1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [1.1754943508222875e-38]}
        a: {dtype: float32, shape: [1], values: [-3.4028234663852886e+38]}
      body:
        - y = div(x, a, rounding_mode='floor')
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: -1.0
      compiled: -0.0
      float64: -1.0
      wrong: 1 of 1
      dynamo_same: false
    first_wrong_stage: inductor
    blame: 'lowerings: div'
    triggers:
      - {ops: [floor_divide], traits: [extreme]}
  - title: div returns -0 where eager has -1 (interpreted)
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3, 3, 3], values: [.nan, 2.5, 0.0, -.inf, 0.0, 1.1754943508222875e-38,
            2.0, -3.4028234663852886e+38, 0.0, 3.4028234663852886e+38, -1.0, 2.0, 0.5, -3.4028234663852886e+38,
            -0.5, 1.0, 0.5, -0.0, 0.0, .nan, -0.0, 0.5, 0.0, -0.5, -0.0, .nan, -0.0]}
        a: {dtype: float32, shape: [3, 1, 1], values: [-3.4028234663852886e+38, -1.0, 1.0]}
      body:
        - y = div(x, a, rounding_mode='floor')
      outputs: [y]
    compile: {backend: triton-interpreter, device: cpu}
    divergence:
      where: y
      element: [0, 1, 2]
      eager: -1.0
      compiled: -0.0
      float64: -1.0
      wrong: 1 of 27
      dynamo_same: false
    first_wrong_stage: triton-interpreter
    triggers:
      - {ops: [floor_divide], traits: [extreme]}
upstream: null
