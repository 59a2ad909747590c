format: 3
title: arange then type_as of an int8 tensor returns -2.237e+07, not -83 (triton-interpreter@sm90, simulated)
kind: value
severity: bug
signature: inductor/triton/index propagation/result/op arange,op type_as
replay: python -m fuzz replay crashes/value-type_as-add-3857f3.yaml
program:
  inputs:
    x: {dtype: int8, shape: [], values: [1]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y1 = arange(66)
    - y2 = add(y1, -22369621)
    - y3 = type_as(y2, x)
    - y4 = add(a, y3)
  outputs: [y4]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  where: y4
  element: [2]
  eager: -83.0
  compiled: -22369620.0
  float64: -83.0
  wrong: 66 of 66
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: triton-interpreter@sm90
blame: SymPyOps.to_dtype, in the code for aten.add.Tensor (_inductor/index_propagation.py:114)
cured_by: [feature index propagation, lowering aten.add.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [index propagation]
    harm: result
    needs: [op arange, op type_as]
    may_need: [integer, op _to_copy, op add, op convert_element_type, op iota, other=, other=negative,
      particular sizes, size 1]
    entry: make_pointwise
    lines: {SymPyOps.add: [2, 3], SymPyOps.to_dtype: [7, 10]}
triggers:
  - {ops: [arange, type_as], traits: [integer]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def triton_poi_fused__to_copy_add_arange_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 66
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x0 = xindex
      tmp0 = tl.load(in_ptr0 + (0))
      tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
      tmp2 = ((-22369621) + x0).to(tl.float32)
      tmp3 = (tmp2).to(tl.float32)
      tmp4 = tmp1 + tmp3
      tl.store(out_ptr0 + (x0), tmp4, xmask)
other_programs:
  - title: arange then type_as of a uint8 tensor returns -1, not 255
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: uint8, shape: [], values: [1]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = arange(48)
        - y2 = neg(y1)
        - y3 = type_as(y2, x)
        - y4 = add(a, y3)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y4
      element: [1]
      eager: 255.0
      compiled: -1.0
      float64: 255.0
      wrong: 47 of 48
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: SymPyOps.to_dtype, in the code for aten.add.Tensor (_inductor/index_propagation.py:114)
    cured_by: [feature index propagation, lowering aten.add.Tensor]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [index propagation]
        harm: result
        needs: [integer, op arange, op type_as]
        may_need: [op _to_copy, op add, op convert_element_type, op iota, op neg, particular sizes, size
            1]
        entry: make_pointwise
        lines: {SymPyOps.to_dtype: [7, 10]}
    triggers:
      - {ops: [arange, type_as], traits: [integer]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(48L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(48L)))
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                          auto tmp1 = (-1L)*x0;
                          auto tmp2 = c10::convert<float>(tmp1);
                          auto tmp3 = at::vec::Vectorized<float>::arange(tmp2, -1);
                          auto tmp4 = at::vec::Vectorized<float>(tmp0);
                          auto tmp5 = tmp4 + tmp3;
                          tmp5.store(out_ptr0 + static_cast<int64_t>(x0));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
