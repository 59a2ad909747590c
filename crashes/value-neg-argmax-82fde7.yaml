format: 3
title: neg then argmax of a transposed tensor returns the wrong index
kind: value
severity: bug
signature: inductor/lowering aten.argmax.default/value/argmax/fused,strided
replay: python -m fuzz replay crashes/value-neg-argmax-82fde7.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [1.33258855342865, 1.412081003189087, -1.4529080390930176,
        -0.17758390307426453]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y1 = neg(x)
    - y2 = argmax(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: []
  eager: 1
  compiled: 2
  float64: 1
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: the cpp stage, in the code for aten.argmax.default
cured_by: [lowering aten.argmax.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    parts: [aten.argmax]
    harm: result
    needs: [particular arguments, strided]
    entry: make_reduction
    lines: {CppVecKernel._adjust_argreduce_index: [1], reduction_init: [7, 9, 10, 11, 13, 14, 15, 18,
        19, 20, 23, 24, 26, 27]}
triggers:
  - {ops: [argmax], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
              IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                          auto tmp1 = tmp0.neg();
                          tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp1, x0, static_cast<int64_t>(4L));
                      }
                  }
              }
              tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0.index);
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/argmax/fused,strided
  - inductor/lowering aten.argmax.default/value/strided
other_programs:
  - title: argmax of a transposed tensor returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [1.33258855342865, 1.412081003189087, -1.4529080390930176,
            -0.17758390307426453]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = argmax(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: []
      eager: 2
      compiled: 1
      float64: 2
      wrong: 1 of 1
      dynamo_same: false
    first_wrong_stage: inductor
    blame: make_reduction, the lowering of aten.argmax.default (_inductor/lowering.py)
    cured_by: [lowering aten.argmax.default]
    triggers:
      - {ops: [argmax], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             int64_t* out_ptr0)
      {
          {
              {
                  IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
                  IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                              tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x0, static_cast<int64_t>(4L));
                          }
                      }
                  }
                  tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0.index);
              }
          }
      }
upstream: null
