format: 3
title: matrix_norm with ord=-inf of a float16 tensor gives a NaN gradient
kind: gradient
severity: bug
signature: inductor/setting emulate_precision_casts
replay: python -m fuzz replay crashes/gradient-matrix_norm-a562ff.yaml
program:
  inputs:
    x: {dtype: float16, shape: [2, 2], requires_grad: true, values: [1.3330078125, 1.412109375, -1.453125,
        -0.1776123046875]}
  body:
    - y = matrix_norm(x, ord=-inf)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 0]
  eager: 0.0
  compiled: .nan
  float64: 0.0
  wrong: 4 of 4
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: emulate_precision_casts (_inductor/lowering.py)
cured_by: [setting emulate_precision_casts]
related:
  - gradient-log_softmax-smooth_l1_loss-854b58.yaml
  - value-remainder-83f826.yaml
  - value-mul-sum-833dac.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: setting
    parts: [emulate_precision_casts]
    harm: result
    needs: [half, varied values]
    may_need: [0-d, bool, device=, dtype=, exponent=, exponent=1, fill_value=, fill_value=1, integer,
      keepdim=True, layout=, memory_format=, ord=, ord=1, particular arguments, pin_memory=False, size
        1, size=, 'size=[]']
  - release: 2.13.0+cpu
    stage: setting
    parts: [emulate_precision_casts]
    harm: result
    needs: [half, varied values]
    may_need: [0-d, bool, device=, dtype=, exponent=, exponent=1, fill_value=, fill_value=1, integer,
      keepdim=True, layout=, memory_format=, ord=, ord=1, particular arguments, pin_memory=False, size
        1, size=, 'size=[]']
triggers:
  - {ops: [matrix_norm], traits: [backward, half]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const at::Half* in_ptr0,
                         const at::Half* in_ptr1,
                         const at::Half* in_ptr2,
                         int64_t* out_ptr0,
                         at::Half* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              int64_t tmp_acc0 = 0;
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                          auto tmp2 = in_ptr1[static_cast<int64_t>(2L*x0)];
                          auto tmp5 = in_ptr1[static_cast<int64_t>(1L + 2L*x0)];
                          auto tmp1 = c10::convert<float>(tmp0);
                          auto tmp3 = c10::convert<float>(tmp2);
                          auto tmp4 = std::abs(tmp3);
                          auto tmp6 = c10::convert<float>(tmp5);
                          auto tmp7 = std::abs(tmp6);
                          auto tmp8 = float(tmp4 + tmp7);
                          auto tmp9 = c10::convert<float>(tmp8);
                          auto tmp10 = tmp1 == tmp9;
                          auto tmp11 = c10::convert<int64_t>(tmp10);
                          tmp_acc0 = tmp_acc0 + tmp11;
                      }
                  }
              }
              out_ptr0[static_cast<int64_t>(0L)] = tmp_acc0;
          }
      }
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
              {
  ...
also_named:
  - inductor/cpp/gradient/amax+sin/backward,fused,half
  - inductor/cpp/gradient/matrix_norm/backward,half
  - inductor/cpp/tiling/result/float64,op amax,op cosh,particular arguments
  - inductor/lowering prims.convert_element_type.default/gradient/backward,half
  - inductor/setting/emulate_precision_casts/result/float64,half,varied values
  - inductor/setting/emulate_precision_casts/result/half
  - inductor/setting/emulate_precision_casts/result/half,particular arguments,particular sizes
other_programs:
  - title: sin then amax of a float16 tensor gives a NaN gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float16, shape: [2], requires_grad: true, values: [-1.0, -2.0]}
      body:
        - y1 = sin(x)
        - y2 = amax(y1)
      outputs: [y2]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0]
      eager: 0.54052734375
      compiled: .nan
      float64: 0.5403023058681398
      wrong: 2 of 2
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: emulate_precision_casts (_inductor/lowering.py)
    cured_by: [setting emulate_precision_casts]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [emulate_precision_casts]
        harm: result
        needs: [half]
        may_need: [0-d, bool, device=, dtype=, fill_value=, fill_value=1, integer, keepdim=True, layout=,
          memory_format=, pin_memory=False, size 1, size=, 'size=[]']
      - release: 2.13.0+cpu
        stage: setting
        parts: [emulate_precision_casts]
        harm: result
        needs: [half]
        may_need: [0-d, bool, device=, dtype=, fill_value=, fill_value=1, integer, keepdim=True, layout=,
          memory_format=, pin_memory=False, size 1, size=, 'size=[]']
    triggers:
      - {ops: [amax, sin], traits: [backward, half]}
    generated: |-
      extern "C"  void  kernel(const at::Half* in_ptr0,
                             const at::Half* in_ptr1,
                             const at::Half* in_ptr2,
                             int64_t* out_ptr0,
                             at::Half* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  int64_t tmp_acc0 = 0;
                  at::vec::VectorizedN<int64_t,2> tmp_acc0_vec = at::vec::VectorizedN<int64_t,2>(0);
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                              auto tmp2 = at::vec::Vectorized<at::Half>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                              auto tmp1 = c10::convert<float>(tmp0);
                              auto tmp3 = at::vec::convert<float>(tmp2);
                              auto tmp4 = tmp3.sin();
                              auto tmp5 = at::vec::Vectorized<float>(tmp1);
                              auto tmp6 = at::vec::VecMask<float,1>(tmp5 == tmp4);
                              auto tmp7 = tmp6.to<int64_t,2>();
                              tmp_acc0_vec = sum_masked_reduce(tmp_acc0_vec, tmp7, static_cast<int64_t>(2L));
                          }
                      }
                  }
                  tmp_acc0 = tmp_acc0 + at::vec::vec_reduce_all<int64_t, 2>([](at::vec::Vectorized<int64_t>& x, at::vec::Vectorized<int64_t>& y) { return x + y; }, tmp_acc0_vec);
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0);
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = in_ptr2[static_cast<int64_t>(0L)];
      ...
  - title: type_as then amax of a 0-d bfloat16 tensor gives a NaN gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        base: {dtype: bfloat16, shape: [4], requires_grad: true, values: [-1.8515625, 1.5546875, 0.8828125,
            -1.640625]}
        x: {dtype: float64, shape: [1, 1], requires_grad: true, values: [0.871704646747796]}
      setup:
        - view = base[1:3:2]
        - view2 = expand(view, [2])
        - a = select(view2, 0, 0)
      body:
        - y1 = type_as(x, a)
        - y2 = amax(y1, dim=-1, keepdim=False)
      outputs: [y2]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0, 0]
      eager: 1.0
      compiled: .nan
      float64: 1.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: emulate_precision_casts (_inductor/lowering.py)
    cured_by: [setting emulate_precision_casts]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [emulate_precision_casts]
        harm: result
        needs: [float64, half, varied values]
        may_need: [0-d, bool, device=, dtype=, fill_value=, fill_value=1, integer, keepdim=True, layout=,
          memory_format=, pin_memory=False, size 1, size=, 'size=[]']
    triggers:
      - {ops: [amax, type_as], traits: [backward, float64, half]}
    generated: |-
      extern "C"  void  kernel(const at::BFloat16* in_ptr0,
                             const bool* in_ptr1,
                             double* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp2 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp1 = c10::convert<float>(tmp0);
                      auto tmp3 = c10::convert<int64_t>(tmp2);
                      auto tmp4 = c10::convert<float>(tmp3);
                      auto tmp5 = tmp1 / tmp4;
                      auto tmp6 = c10::convert<float>(tmp2);
                      auto tmp7 = float(tmp5 * tmp6);
                      auto tmp8 = c10::convert<double>(tmp7);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp8;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: adaptive_avg_pool2d then amax of a transposed bfloat16 tensor gives a NaN gradient (triton-interpreter@gfx942,
      simulated)
    kind: gradient
    severity: bug
    program:
      inputs:
        base: {dtype: bfloat16, shape: [1, 95, 2], requires_grad: true, values: [52.0, 34.0, 48.0, 102.0,
            -92.0, 113.0, -80.0, -34.0, 33.0, -43.0, 129.0, 106.0, 100.0, -41.0, 47.0, -96.0, 91.0, -54.0,
            -89.0, 99.0, -106.0, -97.0, -109.0, 109.0, 105.0, 38.0, 27.0, 116.0, -93.0, -78.0, 90.0, -53.0,
            19.0, 111.0, -9.0, 87.0, -133.0, -127.0, 35.0, -142.0, -134.0, 32.0, -139.0, 140.0, 98.0,
            -44.0, 85.0, 64.0, 86.0, 69.0, -4.0, 128.0, 14.0, -104.0, 94.0, -126.0, 97.0, 59.0, 138.0,
            -10.0, 134.0, -112.0, -33.0, 120.0, -71.0, 30.0, -108.0, -12.0, -60.0, -111.0, 81.0, -136.0,
            -114.0, 122.0, -115.0, -59.0, 22.0, 8.0, 83.0, -103.0, -22.0, 12.0, 67.0, -28.0, 3.0, -11.0,
            58.0, -1.0, 41.0, -5.0, -81.0, -105.0, -85.0, -118.0, 21.0, 101.0, -75.0, 56.0, 45.0, -107.0,
            53.0, -110.0, -2.0, 4.0, 118.0, -52.0, -141.0, 127.0, 75.0, 104.0, -55.0, -100.0, 65.0, -79.0,
            -73.0, 49.0, 137.0, 73.0, -137.0, 110.0, -83.0, 36.0, 40.0, -20.0, -8.0, 23.0, -42.0, -19.0,
            -138.0, 44.0, -76.0, -98.0, -45.0, 50.0, -36.0, -7.0, 17.0, 42.0, 107.0, -46.0, 115.0, 54.0,
            5.0, -38.0, 88.0, -6.0, -120.0, 135.0, -132.0, -48.0, -25.0, -67.0, -47.0, -131.0, -72.0,
            -99.0, 79.0, -50.0, 51.0, 62.0, -40.0, -16.0, -82.0, 10.0, 95.0, 70.0, 124.0, -24.0, 39.0,
            -18.0, -14.0, -77.0, 18.0, 121.0, -30.0, 9.0, -15.0, 139.0, 68.0, 55.0, -117.0, -49.0, 93.0,
            126.0, -130.0, 15.0, -65.0, 60.0, -58.0, 132.0]}
      setup:
        - x = permute(base, [0, 2, 1])
      body:
        - y1 = adaptive_avg_pool2d(x, [1, 5])
        - y2 = amax(y1, dim=2, keepdim=False)
      outputs: [y2]
      backward: true
    compile: {backend: triton-interpreter@gfx942, device: cpu}
    divergence:
      where: base
      element: [0, 0, 0]
      eager: 0.0263671875
      compiled: .nan
      float64: 0.02631578947368421
      wrong: 190 of 190
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: triton-interpreter@gfx942
    blame: emulate_precision_casts (_inductor/lowering.py)
    cured_by: [setting emulate_precision_casts]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [emulate_precision_casts]
        harm: result
        needs: [half, particular arguments, particular sizes]
        may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, fill_value=1, integer, keepdim=True,
          layout=, memory_format=, output_size=, pin_memory=False, size 1, size=, 'size=[]', stride=]
    triggers:
      - {ops: [adaptive_avg_pool2d, amax], traits: [backward, half, strided]}
    generated: |-
      def triton_poi_fused__adaptive_avg_pool2d_backward_div_mul_sum_view_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 190
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = (xindex % 95)
          x2 = xindex
          tmp0 = tl.full([1], 0, tl.int64)
          tmp1 = tl.full([1], 1, tl.int64)
          tmp2 = tmp0 < tmp1
          tmp3 = (x0 // 19).to(tl.int32)
          tmp4 = ((99 + 5*x0) // 95).to(tl.int32)
          tmp5 = tmp3 < tmp4
          tmp6 = tmp2 & tmp5
          tmp7 = tmp6.to(tl.int1)
          tmp8 = tl.load(in_ptr0 + (0)).to(tl.float32)
          tmp9 = tl.broadcast_to(tmp8, [XBLOCK])
          tmp10 = tl.where(tmp7, tmp9, 0.0)
          tmp11 = tl.load(in_ptr1 + (0))
          tmp12 = tl.broadcast_to(tmp11, [XBLOCK])
          tmp13 = tl.where(tmp7, tmp12, True)
          tmp14 = tmp13.to(tl.int64)
          tmp15 = tl.load(in_ptr1 + (1))
          tmp16 = tl.broadcast_to(tmp15, [XBLOCK])
          tmp17 = tl.where(tmp7, tmp16, True)
          tmp18 = tmp17.to(tl.int64)
          tmp19 = tmp14 + tmp18
          tmp20 = tl.load(in_ptr1 + (2))
          tmp21 = tl.broadcast_to(tmp20, [XBLOCK])
          tmp22 = tl.where(tmp7, tmp21, True)
          tmp23 = tmp22.to(tl.int64)
          tmp24 = tmp19 + tmp23
          tmp25 = tl.load(in_ptr1 + (3))
          tmp26 = tl.broadcast_to(tmp25, [XBLOCK])
          tmp27 = tl.where(tmp7, tmp26, True)
          tmp28 = tmp27.to(tl.int64)
          tmp29 = tmp24 + tmp28
          tmp30 = tl.load(in_ptr1 + (4))
          tmp31 = tl.broadcast_to(tmp30, [XBLOCK])
          tmp32 = tl.where(tmp7, tmp31, True)
      ...
  - title: cosh then amax with keepdim of a strided float64 tensor gives a NaN gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        p1: {dtype: float64, shape: [44], requires_grad: true, values: {recipe: small-integers, seed: 551}}
      setup:
        - x0 = as_strided(p1, [3, 2, 1], [10, 5, 2], 18)
      body:
        - v0 = cosh(x0)
        - v1 = amax(v0, dim=1, keepdim=True)
      outputs: [v1]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: p1
      element: [38]
      eager: 0.0
      compiled: .nan
      float64: 0.0
      wrong: 2 of 44
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: tiling, in the code for aten.eq.Tensor (_inductor/codegen/cpp.py)
    cured_by: [feature tiling, lowering aten.eq.Tensor]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [tiling]
        harm: result
        needs: [float64, op amax, op cosh, particular arguments]
        may_need: [op alias, op as_strided, op copy, op detach, op div, op eq, op expand, op full, op
            full_like, op mul, op new_zeros, op ones_like, op sinh, op squeeze, op sum, size 1]
        entry: make_pointwise
        lines: {CppScheduling.codegen_outer_loop_node: [235, 236, 237, 241, 242, 243, 247, 248, 249, 250],
          CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf: [197], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf/fallback_without_local_buffers: [
            1, 5], CppVecOverrides.eq: [2, 4, 6, 8]}
    triggers:
      - {ops: [amax, cosh], traits: [backward, float64, strided]}
    generated: |-
      extern "C"  void  kernel(const double* in_ptr0,
                             const bool* in_ptr1,
                             const double* in_ptr2,
                             double* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(16L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(3L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                          {
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(3L); x0_inner++)
                              {
                                  auto tmp0 = in_ptr0[static_cast<int64_t>(x0 + x0_inner)];
                                  auto tmp1 = in_ptr1[static_cast<int64_t>(2L*x0 + 2L*x0_inner)];
                                  auto tmp3 = in_ptr1[static_cast<int64_t>(1L + 2L*x0 + 2L*x0_inner)];
                                  auto tmp8 = at::vec::VecMask<float,1>::from(in_ptr1 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp12 =
                                  [&]
                                  {
                                      __at_align__ std::array<double, 16> tmpbuf;
                                      #pragma GCC unroll 16
                                      for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                                      {
                                          tmpbuf[x1_inner] = in_ptr2[static_cast<int64_t>(5L*x1 + 5L*x1_inner + 10L*x0 + 10L*x0_inner)];
                                      }
                                      return at::vec::VectorizedN<double,2>::loadu(tmpbuf.data(), static_cast<int64_t>(2L));
                                  }
                                  ()
                                  ;
                                  auto tmp2 = c10::convert<int64_t>(tmp1);
                                  auto tmp4 = c10::convert<int64_t>(tmp3);
                                  auto tmp5 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp2) + static_cast<std::make_unsigned_t<int64_t>>(tmp4));
                                  auto tmp6 = c10::convert<double>(tmp5);
                                  auto tmp7 = tmp0 / tmp6;
                                  auto tmp9 = tmp8.to<double,2>();
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/tiling/result/float64,op amax,op cosh,particular arguments', 'inductor/setting/emulate_precision_casts/result/float64,half,varied
    values', inductor/setting/emulate_precision_casts/result/half, 'inductor/setting/emulate_precision_casts/result/half,particular
    arguments,particular sizes']
