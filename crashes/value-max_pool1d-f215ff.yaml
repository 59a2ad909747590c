format: 2
title: max_pool1d on NaN, inf or huge values returns the wrong index
kind: value
severity: bug
signature: inductor/lowering prims._low_memory_max_pool_with_offsets.default/value/extreme
replay: python -m fuzz replay crashes/value-max_pool1d-f215ff.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2], values: [.nan, .nan]}
  body:
    - y1, y2 = max_pool1d(x, 2, return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0]
  eager: 1
  compiled: 0
  float64: 1
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: _low_memory_max_pool_with_offsets, the lowering of prims._low_memory_max_pool_with_offsets.default (_inductor/lowering.py)
cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
triggers:
  - {ops: [max_pool], traits: [extreme]}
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
generated: |-
  extern "C"  void  kernel(int64_t* in_out_ptr0,
                         const float* in_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      auto out_ptr0 = in_out_ptr0;
      {
          {
              IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
              IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x0, static_cast<int64_t>(2L));
                      }
                  }
              }
              tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0.index);
          }
      }
      {
          {
              {
                  auto tmp0 = out_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = c10::convert<int8_t>(tmp0);
                  auto tmp2 = 2L;
                  auto tmp3 = c10::convert<int64_t>(tmp2);
                  auto tmp4 = int64_t(tmp1 + tmp3);
                  auto tmp5 = tmp1 < 0;
                  auto tmp6 = tmp5 ? tmp4 : tmp1;
                  auto tmp7 = tmp6;
                  auto tmp8 = c10::convert<int64_t>(tmp7);
                  TORCH_CHECK((0 <= tmp8) & (tmp8 < 2L), "index out of bounds: 0 <= tmp8 < 2L");
                  in_out_ptr0[static_cast<int64_t>(0L)] = tmp8;
              }
          }
  ...
also_named:
  - inductor/cpp/value/max_pool/extreme
other_programs:
  - title: max_pool1d returns 0 where eager has 1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 2], values: [.nan, .nan]}
      body:
        - y1, y2 = max_pool1d(x, 2, return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0]
      eager: 1
      compiled: 0
      float64: 1
      wrong: 1 of 1
      dynamo_same: false
    first_wrong_stage: inductor
    blame: 'lowerings: _low_memory_max_pool_with_offsets'
    triggers:
      - {ops: [max_pool], traits: [extreme]}
upstream: null
