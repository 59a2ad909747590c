format: 3
title: cat then expand of an int8 tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/layouts/stride/integer,op cat,op expand
replay: python -m fuzz replay crashes/stride-cat-expand-4e270f.yaml
program:
  inputs:
    x: {dtype: int8, shape: [2, 2, 2, 1], values: [-2, 2, 0, -3, -1, -4, 1, -5]}
    a: {dtype: int8, shape: [2, 2, 2, 1], values: [-4, -1, 1, 0, 2, -2, 3, -3]}
  body:
    - y1 = cat([x, a])
    - y2 = expand(y1, [4, 4, 2, 2, 1])
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [0, 4, 2, 1, 1]
  compiled: [1, 16, 8, 4, 4]
first_wrong_stage: inductor
blame: the layouts stage, in the code for aten.expand.default
cured_by: [lowering aten.expand.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    harm: stride
    needs: [integer, op cat, op expand]
    may_need: [particular arguments, particular sizes, particular values, size=, varied values]
  - release: 2.13.0+cpu
    stage: layouts
    harm: stride
    needs: [integer, op cat, op expand]
    may_need: [particular arguments, particular sizes, particular values, size=, varied values]
triggers:
  - {ops: [cat, expand], traits: [integer]}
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
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const int8_t* in_ptr0,
                         const int8_t* in_ptr1,
                         int8_t* out_ptr0,
                         int8_t* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(8), alignof(int8_t))) int8_t tmp1[8*8];
                              for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                              {
                                  auto tmp0 = at::vec::Vectorized<int8_t>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 2L*x1_inner + 4L*x0), static_cast<int64_t>(2L));
                                  tmp0.store(tmp1 + static_cast<int64_t>(2L*x1_inner), static_cast<int64_t>(2L));
                              }
                              transpose_mxn<int8_t,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(tmp1, static_cast<int64_t>(2L), out_ptr0 + static_cast<int64_t>(x1 + 2L*x2 + 4L*x0), static_cast<int64_t>(2L));
                          }
                      }
                  }
              }
          }
      }
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(8L))
                  {
                      {
  ...
also_named:
  - inductor/layouts/loose output strides/stride/op conv2d
  - inductor/layouts/stride/integer,op unfold,op view
other_programs:
  - title: conv2d with dilation=2 then view then expand returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3, 1, 4, 65], values: {recipe: small-integers, seed: 996}}
        a: {dtype: float32, shape: [4, 1, 2, 3], requires_grad: true, values: [-6.0, 8.0, 1.0, 9.0, 4.0,
            12.0, -5.0, -3.0, -1.0, 0.0, -2.0, 3.0, -4.0, -10.0, -11.0, 11.0, 6.0, 7.0, 10.0, 2.0, -9.0,
            5.0, -8.0, -7.0]}
        b: {dtype: float32, shape: [4], values: [1.0, 2.0, 0.0, -1.0]}
      body:
        - y1 = conv2d(x, a, b, dilation=2)
        - y2 = view(y1, [-1, 4])
        - y3 = expand(y2, [2, 366, 4])
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      eager: [0, 4, 1]
      compiled: [1, 8, 2]
    first_wrong_stage: inductor
    blame: loose output strides (_inductor/graph.py)
    cured_by: [feature loose output strides]
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        parts: [loose output strides]
        harm: stride
        needs: [op conv2d]
        may_need: [dilation=, groups=, groups=1, op convolution, op expand, op view, output_padding=,
          padding=, particular arguments, particular sizes, particular values, size=, size=negative, stride=,
          transposed=False, varied values]
    triggers:
      - {ops: [conv2d, expand, view], traits: []}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(366L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(4L); x1+=static_cast<int64_t>(1L))
                  {
                      #pragma GCC ivdep
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(1L))
                      {
                          {
                              {
                                  auto tmp0 = in_ptr0[static_cast<int64_t>(4L*((static_cast<int64_t>(x1 + 4L*x0) % static_cast<int64_t>(122L))) + 488L*(c10::div_floor_integer(static_cast<int64_t>(x0), static_cast<int64_t>(122L))) + ((static_cast<int64_t>(c10::div_floor_integer(static_cast<int64_t>(x1 + 4L*x0), static_cast<int64_t>(122L))) % static_cast<int64_t>(4L))))];
                                  out_ptr0[static_cast<int64_t>(x2 + 2L*x1 + 8L*x0)] = tmp0;
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: neg then unfold then view of an int32 tensor returns the wrong strides (triton-interpreter@sm90,
      simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: int32, shape: [8], values: [-2, 2, 0, -3, -1, -4, 1, -5]}
      body:
        - y1 = neg(x)
        - y2 = unfold(y1, -1, 1, 4)
        - y3 = view(y2, float32)
      outputs: [y3]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: y3
      eager: [4, 1]
      compiled: [1, 1]
    first_wrong_stage: triton-interpreter@sm90
    blame: the layouts stage, in the code for aten.view.dtype
    cured_by: [lowering aten.view.dtype]
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        harm: stride
        needs: [integer, op unfold, op view]
        may_need: [dtype=, op alias, op detach, op neg, particular values, size 1, strided, varied values]
    triggers:
      - {ops: [unfold, view], traits: [integer, strided]}
    generated: |-
      def triton_poi_fused_neg_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 8
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = xindex
          tmp0 = tl.load(in_ptr0 + (x0), xmask)
          tmp1 = -tmp0
          tl.store(out_ptr0 + (x0), tmp1, xmask)
      def triton_poi_fused_neg_unfold_view_1(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 2
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = xindex
          tmp0 = tl.load(in_ptr0 + (4*x0), xmask, eviction_policy='evict_last')
          tmp1 = tmp0.to(tl.float32, bitcast=True)
          tl.store(out_ptr0 + (x0), tmp1, xmask)
upstream: null
# This join is model-labelled.
same_as: [inductor/layouts/loose output strides/stride/op conv2d, 'inductor/layouts/stride/integer,op
    unfold,op view']
