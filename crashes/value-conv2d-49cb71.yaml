format: 3
title: conv2d with groups=2 of a transposed tensor returns 106, not -21
kind: value
severity: bug
signature: inductor/cpp/feature layout optimisation/lowering aten.convolution.default/value/strided
replay: python -m fuzz replay crashes/value-conv2d-49cb71.yaml
program:
  inputs:
    base: {dtype: float32, shape: [6, 2, 3, 1], values: [8.0, 0.0, -2.0, 6.0, 10.0, -16.0, -9.0, 1.0,
        14.0, 9.0, -13.0, -12.0, -3.0, -6.0, 3.0, 11.0, -4.0, 12.0, 2.0, 17.0, -15.0, 16.0, -7.0, -8.0,
        15.0, -1.0, 13.0, -17.0, -14.0, 5.0, 7.0, 4.0, -11.0, -5.0, 18.0, -10.0]}
    b: {dtype: float32, shape: [6], values: [-3.0, 0.0, 2.0, 1.0, -1.0, -2.0]}
    x: {dtype: float32, shape: [6, 2, 1], values: [-3.0, -2.0, 6.0, 2.0, 5.0, 3.0, 4.0, 1.0, 0.0, -1.0,
        -4.0, -5.0]}
  setup:
    - a = transpose(base, 2, 1)
  body:
    - y = conv2d(x, a, b, groups=2)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [4, 0, 0]
  eager: -21.0
  compiled: 106.0
  float64: -21.0
  wrong: 6 of 6
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: GraphLowering.find_nodes_prefer_channels_last, in the code for aten.convolution.default (_inductor/graph.py:1097)
cured_by: [feature layout optimisation, lowering aten.convolution.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [layout optimisation, aten.convolution]
    harm: result
    needs: [strided]
    may_need: [dilation=, groups=, output_padding=, padding=, particular arguments, particular sizes,
      size 1, stride=, transposed=False]
    entry: convolution
    lines: {GraphLowering.decide_layout_opt: [43, 44, 45, 46, 48, 52], GraphLowering.decide_layout_opt/<genexpr>: [
        0, 1, 2, 3], GraphLowering.decide_layout_opt/<listcomp>: [1], GraphLowering.decide_layout_opt/get_conv_input_weight_vals: [
        1, 3], GraphLowering.decide_layout_opt/is_conv_bwd: [1], GraphLowering.find_nodes_prefer_channels_last: [
        19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 30, 33, 34, 35, 36, 52, 54, 55, 56, 57, 58, 60, 62]}
  - release: 2.13.0+cpu
    stage: cpp
    parts: [layout optimisation, aten.convolution]
    harm: result
    needs: [strided]
    may_need: [dilation=, groups=, output_padding=, padding=, particular arguments, particular sizes,
      size 1, stride=, transposed=False]
    entry: convolution
    lines: {GraphLowering.decide_layout_opt: [26, 27, 28, 29, 31, 35], GraphLowering.decide_layout_opt/<genexpr>: [
        0, 1, 2, 3], GraphLowering.find_nodes_prefer_channels_last: [19, 20, 21, 22, 23, 24, 25, 26, 27,
        28, 30, 33, 34, 35, 36, 52, 54, 55, 56, 57, 58, 60, 62]}
triggers:
  - {ops: [conv2d], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(8L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(6L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                      {
                          alignas(std::max(std::size_t(8), alignof(float))) float tmp1[8*8];
                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(6L); x0_inner++)
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                              tmp0.store(tmp1 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                          }
                          transpose_mxn<float,static_cast<int64_t>(6L),static_cast<int64_t>(2L),false>(tmp1, static_cast<int64_t>(2L), out_ptr0 + static_cast<int64_t>(x0 + 6L*x1), static_cast<int64_t>(6L));
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
