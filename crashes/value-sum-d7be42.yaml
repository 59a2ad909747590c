format: 3
title: sum to int8 of an int64 tensor with cpp.simdlen returns -128, not 32
kind: value
severity: bug
signature: inductor/cpp/vectorisation/aten.sum/result/cpp.simdlen,dtype=,integer,particular arguments,particular sizes,particular values
replay: python -m fuzz replay crashes/value-sum-d7be42.yaml
program:
  inputs:
    x: {dtype: int64, shape: [2, 2, 2, 2, 2], values: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
  body:
    - y = sum(x, dtype=int8)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {cpp.simdlen: 256}}
divergence:
  where: y
  element: []
  eager: 32
  compiled: -128
  float64: 32
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: vectorisation, in the code for aten.sum.default (_inductor/codegen/cpp.py)
cured_by: [feature vectorisation, lowering aten.sum.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [vectorisation, aten.sum]
    harm: result
    needs: [cpp.simdlen, dtype=, integer, particular arguments, particular sizes, particular values]
  - release: 2.13.0+cpu
    stage: cpp
    parts: [vectorisation, aten.sum]
    harm: result
    needs: [cpp.simdlen, dtype=, integer, particular arguments, particular sizes, particular values]
triggers:
  - {ops: [sum], traits: [cpp.simdlen, integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const int64_t* in_ptr0,
                         int8_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              int8_t tmp_acc0 = 0;
              at::vec::Vectorized<int8_t> tmp_acc0_vec = at::vec::Vectorized<int8_t>(0);
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(32L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(32L)))
                      {
                          auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                          auto tmp1 = at::vec::convert<int8_t,1,int64_t,2>(tmp0);
                          tmp_acc0_vec = tmp_acc0_vec + tmp1;
                      }
                  }
              }
              tmp_acc0 = tmp_acc0 + at::vec::vec_reduce_all<int8_t, 1>([](at::vec::Vectorized<int8_t>& x, at::vec::Vectorized<int8_t>& y) { return x + y; }, tmp_acc0_vec);
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<int8_t>(tmp_acc0);
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
other_programs:
  - title: sum to int8 of an int64 tensor with cpp.simdlen returns -128, not 32
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: int64, shape: [2, 2, 2, 2, 2], values: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
            1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
      body:
        - y = sum(x, dtype=int8)
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {cpp.simdlen: 256}}
    divergence:
      where: y
      element: []
      eager: 32
      compiled: -128
      float64: 32
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: vectorisation, in the code for aten.sum.default (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation, lowering aten.sum.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [vectorisation, aten.sum]
        harm: result
        needs: [cpp.simdlen, dtype=, integer, particular arguments, particular sizes, particular values]
      - release: 2.13.0+cpu
        stage: cpp
        parts: [vectorisation, aten.sum]
        harm: result
        needs: [cpp.simdlen, dtype=, integer, particular arguments, particular sizes, particular values]
    triggers:
      - {ops: [sum], traits: [cpp.simdlen, integer]}
    generated: |-
      extern "C"  void  kernel(const int64_t* in_ptr0,
                             int8_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  int8_t tmp_acc0 = 0;
                  at::vec::Vectorized<int8_t> tmp_acc0_vec = at::vec::Vectorized<int8_t>(0);
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(32L); x0+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(32L)))
                          {
                              auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                              auto tmp1 = at::vec::convert<int8_t,1,int64_t,2>(tmp0);
                              tmp_acc0_vec = tmp_acc0_vec + tmp1;
                          }
                      }
                  }
                  tmp_acc0 = tmp_acc0 + at::vec::vec_reduce_all<int8_t, 1>([](at::vec::Vectorized<int8_t>& x, at::vec::Vectorized<int8_t>& y) { return x + y; }, tmp_acc0_vec);
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<int8_t>(tmp_acc0);
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: sum to int8 of an int64 tensor with cpp.simdlen returns -128, not 32
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: int64, shape: [2, 2, 2, 2, 2], values: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
            1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
      body:
        - y = sum(x, dtype=int8)
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {cpp.simdlen: 256}}
    divergence:
      where: y
      element: []
      eager: 32
      compiled: -128
      float64: 32
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: vectorisation, in the code for aten.sum.default (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation, lowering aten.sum.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [vectorisation, aten.sum]
        harm: result
        needs: [cpp.simdlen, dtype=, integer, particular arguments, particular sizes, particular values]
    triggers:
      - {ops: [sum], traits: [cpp.simdlen, integer]}
    generated: |-
      extern "C"  void  kernel(const int64_t* in_ptr0,
                             int8_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  int8_t tmp_acc0 = 0;
                  at::vec::Vectorized<int8_t> tmp_acc0_vec = at::vec::Vectorized<int8_t>(0);
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(32L); x0+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(32L)))
                          {
                              auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                              auto tmp1 = at::vec::convert<int8_t,1,int64_t,2>(tmp0);
                              tmp_acc0_vec = tmp_acc0_vec + tmp1;
                          }
                      }
                  }
                  tmp_acc0 = tmp_acc0 + at::vec::vec_reduce_all<int8_t, 1>([](at::vec::Vectorized<int8_t>& x, at::vec::Vectorized<int8_t>& y) { return x + y; }, tmp_acc0_vec);
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<int8_t>(tmp_acc0);
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: sum to int8 of an int64 tensor with cpp.simdlen returns 76, not -20
    kind: value
    severity: minor
    reason: signed overflow
    program:
      inputs:
        x: {dtype: int64, shape: [2, 2, 2, 2, 2], values: [69, 52, -16, -48, 2, -19, 57, -40, -5, 17,
            82, 1, -44, 51, 24, -50, 82, 97, 62, 81, -38, 46, 80, 37, -6, -80, -13, 22, 83, 94, -5, 73]}
      body:
        - y = sum(x, dtype=int8)
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {cpp.simdlen: 256}}
    divergence:
      where: y
      element: []
      eager: -20
      compiled: 76
      float64: -20
      wrong: 1 of 1
      dynamo_same: false
    first_wrong_stage: inductor
upstream: null
