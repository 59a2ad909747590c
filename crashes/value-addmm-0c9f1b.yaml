format: 3
title: addmm with alpha=0 of a strided tensor on NaN, inf or huge values with max_autotune_gemm returns nan, not 2.5 (triton-interpreter@gfx942, simulated)
kind: value
severity: bug
signature: inductor/triton/aten.addmm/result/a matmul template,alpha=,particular values
replay: python -m fuzz replay crashes/value-addmm-0c9f1b.yaml
program:
  inputs:
    x0_0: {dtype: float32, shape: [40, 37], values: {recipe: special, seed: 329}}
    x1_0: {dtype: float32, shape: [1, 3], values: {recipe: special, seed: 736}}
    x2_0: {dtype: float32, shape: [35, 3, 2], values: {recipe: special, seed: 34}}
  setup:
    - x0_1 = x0_0[:, 2:]
    - x0 = transpose(x0_1, -2, -1)
    - x1 = expand(x1_0, [40, 3])
    - x2 = select(x2_0, 2, 0)
  body:
    - v0 = addmm(x2, x0, x1, alpha=0)
  outputs: [v0]
compile: {backend: triton-interpreter@gfx942, device: cpu, options: {max_autotune_gemm: true}}
divergence:
  where: v0
  element: [1, 0]
  eager: 2.5
  compiled: .nan
  float64: 2.5
  wrong: 81 of 105
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: triton-interpreter@gfx942
blame: the triton stage, in the code for aten.addmm.default
cured_by: [lowering aten.addmm.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aten.addmm]
    harm: result
    needs: [a matmul template, alpha=, particular values, varied values]
    may_need: [alpha=0, extreme, max_autotune_gemm, particular arguments]
    entry: tuned_addmm
    lines: {TritonCSE.invalidate: [1, 2], TritonKernel.gen_common_triton_imports: [3, 4, 5, 10, 11, 18,
        19, 20, 23, 24, 30, 39], tuned_addmm: [5, 9, 10, 11, 24, 44, 45, 47, 48, 49, 52, 53, 55, 56, 59,
        62, 63, 64, 65, 66, 67, 68, 69, 70, 72, 73, 74, 75, 89, 91, 92, 94, 95, 102, 103, 106, 107, 109,
        110, 116, 118, 119, 128, 135, 136, 139, 140, 141, 155, 164, 176, 186, 187]}
triggers:
  - {ops: [addmm], traits: [extreme, max_autotune_gemm, strided]}
seen:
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
  def triton_tem_fused_addmm_0(arg_A, arg_B, in_ptr2, out_ptr0):
      EVEN_K : tl.constexpr = False
      USE_FAST_ACCUM : tl.constexpr = False
      ACC_TYPE : tl.constexpr = tl.float32
      BLOCK_M : tl.constexpr = 16
      BLOCK_N : tl.constexpr = 16
      BLOCK_K : tl.constexpr = 64
      matrix_instr_nonkdim : tl.constexpr = 16
      waves_per_eu : tl.constexpr = 8
      kpack : tl.constexpr = 1
      GROUP_M : tl.constexpr = 4
      ALLOW_TF32 : tl.constexpr = False
      INDEX_DTYPE : tl.constexpr = tl.int32
      A = arg_A
      B = arg_B
      M = 35
      N = 3
      K = 40
      if M * N == 0:
          # early exit due to zero-size input(s)
          return
      stride_am = 1
      stride_ak = 37
      stride_bk = 0
      stride_bn = 1
      # based on triton.ops.matmul
      pid = tl.program_id(0).to(INDEX_DTYPE)
      grid_m = (M + BLOCK_M - 1) // BLOCK_M
      grid_n = (N + BLOCK_N - 1) // BLOCK_N
      # re-order program ID for better L2 performance
      width = GROUP_M * grid_n
      group_id = pid // width
      group_size = min(grid_m - group_id * GROUP_M, GROUP_M)
      pid_m = group_id * GROUP_M + (pid % group_size)
      pid_n = (pid % width) // (group_size)
      tl.assume(pid_m >= 0)
      tl.assume(pid_n >= 0)
      rm = pid_m * BLOCK_M + tl.arange(0, BLOCK_M).to(INDEX_DTYPE)
      rn = pid_n * BLOCK_N + tl.arange(0, BLOCK_N).to(INDEX_DTYPE)
      if ((stride_am == 1 and stride_ak == M) or (stride_am == K and stride_ak == 1)) and (M >= BLOCK_M and K > 1):
  ...
upstream: null
