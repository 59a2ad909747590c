format: 3
title: 'addmm of a strided tensor with max_autotune_gemm with max_autotune_gemm_backends raises CantSplit: not divisible by (triton-interpreter@gfx942, simulated)'
kind: error
severity: bug
reason: 'CantSplit: N not divisible by N in simd.add_range < simd._split_iteration_ranges'
signature: 'inductor/triton/aten.mul/CantSplit: N not divisible by N in simd/a matmul template,max_autotune_gemm_backends,size 1'
replay: python -m fuzz replay crashes/error-addmm-55d24f.yaml
program:
  inputs:
    b: {dtype: float32, shape: [4, 1], requires_grad: true, values: [0.0, -2.0, -3.0, -1.0]}
    x: {dtype: float32, shape: [3, 1], requires_grad: true, values: [-1.0, 1.0, 0.0]}
    base: {dtype: float32, shape: [3, 8], requires_grad: true, values: [10.0, 9.0, -9.0, -8.0, 0.0, 8.0,
        -4.0, 12.0, 2.0, 1.0, 7.0, 11.0, 6.0, -1.0, -3.0, -2.0, -5.0, 3.0, -6.0, -7.0, -10.0, 5.0, -11.0,
        4.0]}
  setup:
    - a = base[..., ::2]
  body:
    - y = addmm(x, a, b)
  outputs: [y]
  backward: true
compile: {backend: triton-interpreter@gfx942, device: cpu, options: {max_autotune_gemm: true, max_autotune_gemm_backends: TRITON}}
divergence:
  message: 4 not divisible by 3
  frames: [simd.add_range, simd._split_iteration_ranges]
  exception: CantSplit
  raised_in: add_range (_inductor/codegen/simd.py)
first_wrong_stage: triton-interpreter@gfx942
blame: raised in add_range (_inductor/codegen/simd.py)
cured_by: [feature fusion, lowering aten.mul.Tensor]
related:
  - value-interpolate-ead08e.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aten.mul]
    harm: error
    words: 'CantSplit: N not divisible by N in simd'
    gist: N not divisible by N
    needs: [a matmul template, max_autotune_gemm_backends, size 1]
    may_need: [max_autotune_gemm, strided]
triggers:
  - {ops: [addmm], traits: [backward, max_autotune_gemm, max_autotune_gemm_backends, strided]}
seen:
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_tem_fused_addmm_0(in_ptr0, arg_B, in_ptr2, out_ptr0):
      EVEN_K : tl.constexpr = False
      USE_FAST_ACCUM : tl.constexpr = False
      ACC_TYPE : tl.constexpr = tl.float32
      BLOCK_M : tl.constexpr = 16
      BLOCK_N : tl.constexpr = 16
      BLOCK_K : tl.constexpr = 16
      matrix_instr_nonkdim : tl.constexpr = 16
      waves_per_eu : tl.constexpr = 0
      kpack : tl.constexpr = 1
      GROUP_M : tl.constexpr = 4
      ALLOW_TF32 : tl.constexpr = False
      INDEX_DTYPE : tl.constexpr = tl.int32
      B = arg_B
      M = 3
      N = 1
      K = 4
      if M * N == 0:
          # early exit due to zero-size input(s)
          return
      stride_am = 4
      stride_ak = 1
      stride_bk = 1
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
          offs_a_m = tl.max_contiguous(tl.multiple_of(rm % M, BLOCK_M), BLOCK_M)
  ...
upstream: null
