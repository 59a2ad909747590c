format: 3
title: floor_divide of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta/aten.div/stride/strided
replay: python -m fuzz replay crashes/stride-floor_divide-a94750.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 1], values: [0.0]}
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = floor_divide(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: inductor
blame: div, in the meta function of aten.div.Tensor_mode (_refs/__init__.py:1315)
cured_by: [meta aten.div.Tensor_mode]
related:
  - alias-neg-tensor_split-139c84.yaml
  - stride-getitem-as_strided-8e7787.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.div]
    harm: stride
    needs: [strided]
    may_need: [particular values, rounding_mode=floor, size 1, varied values]
    entry: div
    lines: {div: [11, 13, 15, 16]}
triggers:
  - {ops: [floor_divide], traits: [strided]}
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
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                      {
                          alignas(std::max(std::size_t(8), alignof(float))) float tmp0[8*8];
                          transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp0, static_cast<int64_t>(2L));
                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                          {
                              auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                              auto tmp2 = in_ptr1[static_cast<int64_t>(0L)];
                              auto tmp3 = at::vec::Vectorized<float>(tmp2);
                              auto tmp4 = tmp1 / tmp3;
                              auto tmp5 = tmp4.floor();
                              tmp5.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                          }
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/layouts/restriding of outputs/stride/op floor_divide,strided
other_programs:
  - title: floor_divide of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = floor_divide(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: inductor
    blame: div, in the meta function of aten.div.Tensor_mode (_refs/__init__.py:1315)
    cured_by: [meta aten.div.Tensor_mode]
    diagnoses:
      - release: 2.13.0+cpu
        stage: meta
        parts: [aten.div]
        harm: stride
        needs: [strided]
        may_need: [particular values, rounding_mode=floor, varied values]
        entry: div
        lines: {div: [11, 13, 15, 16]}
    triggers:
      - {ops: [floor_divide], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(8), alignof(float))) float tmp0[8*8];
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp0, static_cast<int64_t>(2L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp2 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp3 = tmp1 / tmp2;
                                  auto tmp4 = tmp3.floor();
                                  tmp4.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: floor_divide of a transposed tensor returns the wrong strides (triton-interpreter@sm90, simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = floor_divide(x, a)
      outputs: [y]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: triton-interpreter@sm90
    blame: restriding of outputs (_inductor/graph.py)
    cured_by: [feature restriding of outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        parts: [restriding of outputs]
        harm: stride
        needs: [op floor_divide, strided]
        may_need: [op div, particular values, rounding_mode=floor, varied values]
    triggers:
      - {ops: [floor_divide], traits: [strided]}
    generated: |-
      def triton_poi_fused_floor_divide_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 4
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = (xindex % 2)
          x1 = xindex // 2
          x2 = xindex
          tmp0 = tl.load(in_ptr0 + (x1 + 2*x0), xmask, eviction_policy='evict_last')
          tmp1 = tl.load(in_ptr1 + (x2), xmask)
          tmp2 = triton.language.div_rn(tmp0, tmp1)
          tmp3 = libdevice.floor(tmp2)
          tmp4 = libdevice.isinf(tmp0).to(tl.int1)
          tmp5 = tmp4 == 0
          tmp6 = libdevice.isnan(tmp0).to(tl.int1)
          tmp7 = tmp6 == 0
          tmp8 = tmp5 & tmp7
          tmp9 = tl.full([1], 0.0, tl.float32)
          tmp10 = tmp1 != tmp9
          tmp11 = tmp4 & tmp10
          tmp12 = tmp0 != tmp9
          tmp13 = tmp8 & tmp12
          tmp14 = libdevice.isinf(tmp1).to(tl.int1)
          tmp15 = tmp0 < tmp9
          tmp16 = tmp1 < tmp9
          tmp17 = tmp15 != tmp16
          tmp18 = tmp14 & tmp17
          tmp19 = tmp13 & tmp18
          tmp20 = tl.full([1], -1.0, tl.float32)
          tmp21 = tl.where(tmp19, tmp20, tmp3)
          tmp22 = tl.full([1], float("nan"), tl.float32)
          tmp23 = tl.where(tmp11, tmp22, tmp21)
          tl.store(out_ptr0 + (x2), tmp23, xmask)
upstream: null
# This join is model-labelled.
same_as: ['inductor/layouts/restriding of outputs/stride/op floor_divide,strided']
