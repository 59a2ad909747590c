format: 3
title: mm after the caller overwrites its input gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/cpp/aten.permute/result/under-overwriting
replay: python -m fuzz replay crashes/gradient-mm-5620f3.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], requires_grad: true, values: [0.0, -1.0, -2.0, -3.0]}
  around:
    - overwriting()
  body:
    - y = mm(x, x)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [1, 1]
  eager: -9.0
  compiled: 9.0
  float64: -9.0
  wrong: 4 of 4
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
cured_by: [feature common subexpressions, lowering aten.permute.default]
related:
  - alias-channel_shuffle-f19cfe.yaml
  - stride-diagonal_scatter-7db07d.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [common subexpressions]
    harm: result
    needs: [under-overwriting]
triggers:
  - {ops: [mm], traits: [backward, under-overwriting]}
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
  def forward(self, permute, tangents_1):
      mm_1 = torch.ops.aten.mm.default(permute, tangents_1)
      mm_2 = torch.ops.aten.mm.default(tangents_1, permute)
      add = torch.ops.aten.add.Tensor(mm_2, mm_1)
      return (add,)
also_named:
  - inductor/cpp/common subexpressions/result/under-overwriting
  - inductor/cpp/restriding of outputs/result/dynamic,under-overwriting
  - inductor/triton/aten.permute/result/under-overwriting
  - inductor/triton/result/aliased,under-overwriting
other_programs:
  - title: adaptive_max_pool1d after the caller overwrites its input gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], requires_grad: true, values: [0.0, -1.0, -2.0, -3.0]}
      around:
        - overwriting()
      body:
        - y1, y2 = adaptive_max_pool1d(x, [1])
      outputs: [y1]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0, 1]
      eager: 0.0
      compiled: 1.0
      float64: 0.0
      wrong: 1 of 4
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: result
        needs: [under-overwriting]
    triggers:
      - {ops: [adaptive_max_pool1d], traits: [backward, under-overwriting]}
  - title: bmm after the caller overwrites its input gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], requires_grad: true, values: [-2.0, 2.0, 0.0, -3.0, -1.0,
            -4.0, 1.0, -5.0]}
        a: {dtype: float32, shape: [2, 2, 2], requires_grad: true, values: [-4.0, -1.0, 1.0, 0.0, 2.0,
            -2.0, 3.0, -3.0]}
      around:
        - overwriting()
      body:
        - y = bmm(x, a)
      outputs: [y]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0, 0, 0]
      eager: -5.0
      compiled: 5.0
      float64: -5.0
      wrong: 4 of 8
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    cured_by: [lowering aten.permute.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: result
        needs: [under-overwriting]
      - release: 2.13.0+cpu
        stage: cpp
        harm: result
        needs: [under-overwriting]
    triggers:
      - {ops: [bmm], traits: [backward, under-overwriting]}
    generated: |-
      def forward(self, permute, permute_1, tangents_1):
          bmm_1 = torch.ops.aten.bmm.default(permute, tangents_1)
          bmm_2 = torch.ops.aten.bmm.default(tangents_1, permute_1)
          return (bmm_2, bmm_1)
  - title: conv_transpose2d with dynamic shapes after the caller overwrites its input gives the wrong
      gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        b: {dtype: float32, shape: [1], requires_grad: true, values: [1.0]}
        a: {dtype: float32, shape: [1, 1, 1, 2], requires_grad: true, values: [-1.0, 0.0]}
        x: {dtype: float32, shape: [1, 1, 1], values: [1.0]}
      around:
        - overwriting()
      body:
        - y = conv_transpose2d(x, a, b)
      outputs: [y]
      backward: true
    compile: {backend: inductor, device: cpu, dynamic: true}
    divergence:
      where: a
      element: [0, 0, 0, 0]
      eager: 1.0
      compiled: -1.0
      float64: 1.0
      wrong: 2 of 2
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    cured_by: [feature restriding of outputs, lowering aten.unsqueeze.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [restriding of outputs]
        harm: result
        needs: [dynamic, under-overwriting]
    triggers:
      - {ops: [conv_transpose2d], traits: [backward, dynamic, under-overwriting]}
    generated: |-
      def forward(self, primals_2, primals_3, unsqueeze, tangents_1):
          unsqueeze_1 = torch.ops.aten.unsqueeze.default(tangents_1, 0)
          convolution_backward = torch.ops.aten.convolution_backward.default(unsqueeze_1, unsqueeze, primals_3, [1], [1, 1], [0, 0], [1, 1], True, [0, 0], 1, [False, True, True])
          getitem_1 = convolution_backward[1]
          getitem_2 = convolution_backward[2]
          return (None, None, getitem_1, getitem_2)
  - title: mm after the caller overwrites its input gives the wrong gradient (triton-interpreter@gfx942,
      simulated)
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 1], requires_grad: true, values: [-1.0, 0.0]}
      around:
        - overwriting()
      body:
        - y = mm(x, a)
      outputs: [y]
      backward: true
    compile: {backend: triton-interpreter@gfx942, device: cpu}
    divergence:
      where: a
      element: [1, 0]
      eager: -4.0
      compiled: 4.0
      float64: -4.0
      wrong: 2 of 2
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: triton-interpreter@gfx942
    cured_by: [lowering aten.permute.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        harm: result
        needs: [under-overwriting]
    triggers:
      - {ops: [mm], traits: [backward, under-overwriting]}
    generated: |-
      def forward(self, permute, tangents_1):
          mm_1 = torch.ops.aten.mm.default(permute, tangents_1)
          return (None, mm_1)
  - title: addmm with alpha=2 on arguments that share storage after the caller overwrites its input gives
      the wrong gradient (triton-interpreter@gfx942, simulated)
    kind: gradient
    severity: bug
    program:
      inputs:
        x0: {dtype: bfloat16, shape: [24, 40], requires_grad: true, values: {recipe: small-integers, seed: 914}}
        x2_0: {dtype: bfloat16, shape: [24], requires_grad: true, values: {recipe: small-integers, seed: 715}}
      setup:
        - x1_0 = view(x0, [-1])
        - x1_1 = x1_0[17:817]
        - x1 = view(x1_1, [40, 20])
        - x2 = unfold(x2_0, 0, 1, 1)
      around:
        - overwriting()
      body:
        - v0 = addmm(x2, x0, x1, alpha=2)
      outputs: [v0]
      backward: true
    compile: {backend: triton-interpreter@gfx942, device: cpu}
    divergence:
      where: x0
      element: [5, 17]
      eager: -7552.0
      compiled: 7552.0
      float64: -7530.0
      wrong: 548 of 960
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: triton-interpreter@gfx942
    cured_by: [lowering aten.permute.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        harm: result
        needs: [aliased, under-overwriting]
    triggers:
      - {ops: [addmm], traits: [aliased, backward, half, under-overwriting]}
    generated: |-
      def triton_per_fused_sum_0(in_ptr0, out_ptr0, xnumel, r0_numel, XBLOCK : tl.constexpr):
          xnumel = 24
          r0_numel = 20
          R0_BLOCK: tl.constexpr = 32
          rnumel = r0_numel
          RBLOCK: tl.constexpr = R0_BLOCK
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
          xmask = xindex < xnumel
          r0_index = tl.arange(0, R0_BLOCK)[None, :]
          r0_offset = 0
          r0_mask = r0_index < r0_numel
          roffset = r0_offset
          rindex = r0_index
          r0_1 = r0_index
          x0 = xindex
          tmp0 = tl.load(in_ptr0 + (r0_1 + 20*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.float32)
          tmp1 = tl.broadcast_to(tmp0, [XBLOCK, R0_BLOCK])
          tmp3 = tl.where(r0_mask & xmask, tmp1, 0)
          tmp4 = tl.sum(tmp3, 1)[:, None].to(tl.float32)
          tl.store(out_ptr0 + (x0), tmp4, xmask)
      def triton_poi_fused_mul_1(in_out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 800
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = xindex
          tmp0 = tl.load(in_out_ptr0 + (x0), xmask).to(tl.float32)
          tmp1 = tl.full([1], 2.0, tl.float32)
          tmp2 = tmp0 * tmp1
          tl.store(in_out_ptr0 + (x0), tmp2, xmask)
      def triton_poi_fused_mul_2(in_out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 960
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = xindex
          tmp0 = tl.load(in_out_ptr0 + (x0), xmask).to(tl.float32)
          tmp1 = tl.full([1], 2.0, tl.float32)
          tmp2 = tmp0 * tmp1
      ...
  - title: addbmm with beta=2 on arguments that share storage after the caller overwrites its input gives
      the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2, 2], requires_grad: true, values: [-13.0, -73.0, 16.0, 77.0,
            71.0, 32.0, 87.0, -85.0]}
        base2: {dtype: float32, shape: [15], values: [-5.0, 4.0, -1.0, -3.0, -6.0, 0.0, 3.0, -4.0, 1.0,
            6.0, 5.0, -7.0, -2.0, -8.0, 2.0]}
      setup:
        - a = permute(base, [2, 1, 0])
        - b = as_strided(base2, [2, 2, 2], [8, 4, 2], 0)
        - x = as_strided(base2, [2, 2], [2, 1], 1)
      around:
        - overwriting()
      body:
        - y = addbmm(x, a, b, beta=2)
      outputs: [y]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: base
      element: [0, 0, 0]
      eager: -6.0
      compiled: 6.0
      float64: -6.0
      wrong: 6 of 8
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    cured_by: [lowering aten.permute.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: result
        needs: [aliased, under-overwriting]
    triggers:
      - {ops: [addbmm], traits: [aliased, backward, strided, under-overwriting]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(2L*x0)];
                          out_ptr0[static_cast<int64_t>(x0)] = tmp0;
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: [inductor/cpp/aten.permute/result/under-overwriting, inductor/cpp/common subexpressions/result/under-overwriting,
  'inductor/cpp/restriding of outputs/result/dynamic,under-overwriting', inductor/triton/aten.permute/result/under-overwriting,
  'inductor/triton/result/aliased,under-overwriting']
