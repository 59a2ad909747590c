format: 3
title: 'addmm then angle with max_autotune_gemm raises RejectedByTriton: ValueError: Cannot broadcast (triton-interpreter@gfx942, simulated)'
kind: error
severity: bug
reason: 'RejectedByTriton: ValueError: Cannot broadcast, rank mismatch: , in output_code.__call__ < codegen._compiled_forward'
signature: 'inductor/triton/RejectedByTriton: ValueError: Cannot broadcast, rank mismatch: , in output_code/a matmul template'
replay: python -m fuzz replay crashes/error-addmm-angle-d223da.yaml
program:
  inputs:
    b: {dtype: float32, shape: [1, 1], requires_grad: true, values: [1.0]}
    x: {dtype: float32, shape: [2, 1], requires_grad: true, values: [-1.0, 0.0]}
    a: {dtype: float32, shape: [2, 1], requires_grad: true, values: [1.0, 0.0]}
  body:
    - y1 = addmm(x, a, b)
    - y2 = angle(y1)
  outputs: [y2]
  backward: true
compile: {backend: triton-interpreter@gfx942, device: cpu, options: {max_autotune_gemm: true}}
divergence:
  message: 'ValueError: Cannot broadcast, rank mismatch: [''1''], [16, 16]'
  frames: [output_code.__call__, codegen._compiled_forward]
  exception: RejectedByTriton
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: triton-interpreter@gfx942
blame: raised in __call__ (_inductor/output_code.py)
cured_by: [feature fusion, lowering aten.mm.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    harm: error
    words: 'RejectedByTriton: ValueError: Cannot broadcast, rank mismatch: , in output_code'
    gist: 'ValueError: Cannot broadcast, rank mismatch: ,'
    needs: [a matmul template]
    may_need: [max_autotune_gemm]
triggers:
  - {ops: [addmm, angle], traits: [backward, max_autotune_gemm]}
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
  def triton_tem_fused_addmm_angle_0(arg_A, arg_B, in_ptr2, out_ptr1):
      EVEN_K : tl.constexpr = False
      USE_FAST_ACCUM : tl.constexpr = False
      ACC_TYPE : tl.constexpr = tl.float32
      BLOCK_M : tl.constexpr = 16
      BLOCK_N : tl.constexpr = 16
      BLOCK_K : tl.constexpr = 16
      matrix_instr_nonkdim : tl.constexpr = 16
      waves_per_eu : tl.constexpr = 8
      kpack : tl.constexpr = 1
      GROUP_M : tl.constexpr = 8
      ALLOW_TF32 : tl.constexpr = False
      INDEX_DTYPE : tl.constexpr = tl.int32
      A = arg_A
      B = arg_B
      M = 2
      N = 1
      K = 1
      if M * N == 0:
          # early exit due to zero-size input(s)
          return
      stride_am = 1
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
  ...
also_named:
  - 'inductor/triton/aten.mm/RejectedByTriton: ValueError: Cannot broadcast, rank mismatch: , in output_code/a
    matmul template,particular arguments'
other_programs:
  - title: 'full then matmul with max_autotune_gemm raises RejectedByTriton: ValueError: Cannot broadcast
      (triton-interpreter@sm90, simulated)'
    kind: error
    severity: bug
    reason: 'RejectedByTriton: ValueError: Cannot broadcast, rank mismatch: , in output_code.__call__
      < runtime_wrappers.__call__'
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [-1.0]}
      body:
        - y1 = full([32, 1], 0.0)
        - y2 = matmul(y1, x)
      outputs: [y2]
    compile: {backend: triton-interpreter@sm90, device: cpu, options: {max_autotune_gemm: true}}
    divergence:
      message: 'ValueError: Cannot broadcast, rank mismatch: [''1''], [32, 16]'
      frames: [output_code.__call__, runtime_wrappers.__call__]
      exception: RejectedByTriton
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: triton-interpreter@sm90
    blame: raised in __call__ (_inductor/output_code.py)
    cured_by: [feature fusion, lowering aten.mm.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        parts: [aten.mm]
        harm: error
        words: 'RejectedByTriton: ValueError: Cannot broadcast, rank mismatch: , in output_code'
        gist: 'ValueError: Cannot broadcast, rank mismatch: ,'
        needs: [a matmul template, particular arguments]
        may_need: [max_autotune_gemm]
    triggers:
      - {ops: [matmul], traits: [max_autotune_gemm]}
    generated: |-
      def triton_tem_fused_full_mm_0(arg_B, out_ptr0):
          EVEN_K : tl.constexpr = False
          USE_FAST_ACCUM : tl.constexpr = False
          ACC_TYPE : tl.constexpr = tl.float32
          BLOCK_M : tl.constexpr = 32
          BLOCK_N : tl.constexpr = 16
          BLOCK_K : tl.constexpr = 16
          GROUP_M : tl.constexpr = 8
          ALLOW_TF32 : tl.constexpr = False
          INDEX_DTYPE : tl.constexpr = tl.int32
          B = arg_B
          M = 32
          N = 1
          K = 1
          if M * N == 0:
              # early exit due to zero-size input(s)
              return
          stride_am = 1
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
          else:
              offs_a_m = rm % M
          if ((stride_bk == 1 and stride_bn == K) or (stride_bk == N and stride_bn == 1)) and (N >= BLOCK_N and K > 1):
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/triton/aten.mm/RejectedByTriton: ValueError: Cannot broadcast, rank mismatch: , in
    output_code/a matmul template,particular arguments']
