format: 3
title: addcmul_ with value=0.5 of an int64 tensor returns -37, not -1
kind: value
severity: bug
signature: inductor/dynamo/value/addcmul_/integer
replay: python -m fuzz replay crashes/value-addcmul-129c38.yaml
program:
  inputs:
    x: {dtype: int64, shape: [1], values: [-1]}
    a: {dtype: int64, shape: [1], values: [-73]}
    b: {dtype: int64, shape: [1], values: [1]}
  body:
    - addcmul_(x, a, b, value=0.5)
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0]
  eager: -1
  compiled: -37
  float64: -1
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: eager
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: result
    needs: [integer, op addcmul, value=]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: result
    needs: [integer, op addcmul, value=]
triggers:
  - {ops: [addcmul], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, L_x_ : torch.Tensor, L_a_ : torch.Tensor, L_b_ : torch.Tensor):
      l_x_ = L_x_
      l_a_ = L_a_
      l_b_ = L_b_
      mul = torch.mul(l_a_, l_b_)
      fma_default = torch.ops.prims.fma.default(mul, 0.5, l_x_)
      copy_ = l_x_.copy_(fma_default)
      return ()
also_named:
  - inductor/cpp/vectorisation/aten.copy_/result/integer,particular values,value=,value=negative
  - inductor/lowering/prims.fma/result/integer,value=
other_programs:
  - title: addcmul_ with value=-1 then sub of an int64 tensor returns dtype float32, not int64
    kind: dtype
    severity: bug
    program:
      inputs:
        a: {dtype: int64, shape: [], values: [-1]}
        x: {dtype: int64, shape: [1], values: [0]}
        b: {dtype: int64, shape: [1], values: [1]}
        c: {dtype: int64, shape: [1], values: [-1]}
      body:
        - addcmul_(x, a, b, value=-1)
        - y = sub(x, c)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: int64
      compiled: float32
    first_wrong_stage: inductor
    blame: make_pointwise, in the lowering of prims.fma.default (_inductor/lowering.py:975)
    cured_by: [lowering prims.fma.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [prims.fma]
        harm: result
        needs: [integer, value=]
        may_need: [particular values, varied values]
        entry: make_pointwise
        lines: {make_pointwise: [25, 159], make_pointwise/inner: [17, 57]}
    triggers:
      - {ops: [addcmul, sub], traits: [integer]}
    generated: |-
      extern "C"  void  kernel(const int64_t* in_ptr0,
                             const int64_t* in_ptr1,
                             const int64_t* in_ptr2,
                             const int64_t* in_ptr3,
                             float* out_ptr0,
                             int64_t* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp4 = in_ptr2[static_cast<int64_t>(0L)];
                      auto tmp8 = in_ptr3[static_cast<int64_t>(0L)];
                      auto tmp2 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) * static_cast<std::make_unsigned_t<int64_t>>(tmp1));
                      auto tmp3 = c10::convert<float>(tmp2);
                      auto tmp5 = c10::convert<float>(tmp4);
                      auto tmp6 = static_cast<float>(-1.0);
                      auto tmp7 = std::fma(tmp3, tmp6, tmp5);
                      auto tmp9 = c10::convert<float>(tmp8);
                      auto tmp10 = float(tmp7 - tmp9);
                      auto tmp11 = c10::convert<int64_t>(tmp7);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp10;
                      out_ptr1[static_cast<int64_t>(0L)] = tmp11;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: addcmul_ with value=-1 of an int8 tensor returns 127, not -86
    kind: value
    severity: bug
    program:
      inputs:
        a: {dtype: int8, shape: [], values: [-4]}
        x: {dtype: int8, shape: [2], values: [-73, 70]}
        b: {dtype: int8, shape: [2], values: [34, -39]}
      body:
        - addcmul_(x, a, b, value=-1)
      outputs: [x]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [1]
      eager: -86
      compiled: 127
      float64: -86
      wrong: 2 of 2
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: vectorisation, in the code for aten.copy_.default (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation, lowering aten.copy_.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [vectorisation, aten.copy_]
        harm: result
        needs: [integer, particular values, value=, value=negative, varied values]
        may_need: [particular arguments]
        entry: copy_
        lines: {CppScheduling.get_fusion_pair_priority: [1, 5], CppVecKernel.get_to_dtype_expr: [25]}
    triggers:
      - {ops: [addcmul], traits: [integer]}
    generated: |-
      extern "C"  void  kernel(const int8_t* in_ptr0,
                             const int8_t* in_ptr1,
                             const int8_t* in_ptr2,
                             int8_t* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                          auto tmp1 = at::vec::Vectorized<int8_t>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp5 = at::vec::Vectorized<int8_t>::loadu(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp2 = at::vec::Vectorized<int8_t>(tmp0);
                          auto tmp3 = tmp2 * tmp1;
                          auto tmp4 = at::vec::convert<float>(tmp3);
                          auto tmp6 = at::vec::convert<float>(tmp5);
                          auto tmp7 = static_cast<float>(-1.0);
                          auto tmp8 = at::vec::Vectorized<float>(tmp7);
                          auto tmp9 = fmadd(tmp4, tmp8, tmp6);
                          auto tmp10 = at::vec::convert<int8_t>(tmp9);
                          tmp10.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/vectorisation/aten.copy_/result/integer,particular values,value=,value=negative',
  'inductor/lowering/prims.fma/result/integer,value=']
