format: 3
title: channel_shuffle returns its input, not a copy
kind: alias
severity: bug
signature: inductor/decomposition aten.channel_shuffle.default/alias
replay: python -m fuzz replay crashes/alias-channel_shuffle-f19cfe.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 1], values: [-1.0]}
  body:
    - y = channel_shuffle(x, 1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: aot_eager_decomp_partition
blame: channel_shuffle, in the decomposition of aten.channel_shuffle.default (_refs/nn/functional/__init__.py:339)
cured_by: [decomposition aten.channel_shuffle.default]
related:
  - stride-channel_shuffle-5ba9e7.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.channel_shuffle]
    harm: alias
    may_need: [groups=, groups=1, particular arguments, particular values, varied values]
    entry: channel_shuffle
    lines: {channel_shuffle: [6, 8, 9, 10, 12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 25, 26, 30, 31, 32,
        33, 34]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.channel_shuffle]
    harm: alias
    may_need: [groups=, groups=1, particular arguments, particular values, varied values]
    entry: channel_shuffle
    lines: {channel_shuffle: [6, 8, 9, 10, 12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 25, 26, 30, 31, 32,
        33, 34]}
triggers:
  - {ops: [channel_shuffle], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      view = torch.ops.aten.view.default(arg0_1, [1, 1, 1, 1])
      permute = torch.ops.aten.permute.default(view, [0, 2, 1, 3])
      view_1 = torch.ops.aten.view.default(permute, [1, 1, 1])
      return (view_1,)
also_named:
  - inductor/decomposition/alias/channel_shuffle
  - inductor/triton/result/aliased,op channel_shuffle
other_programs:
  - title: channel_shuffle then neg_ on arguments that share storage returns -9, not 9 (triton-interpreter@gfx942,
      simulated)
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [21], values: [4.0, -8.0, 1.0, -4.0, 9.0, -6.0, -9.0, -3.0, 0.0,
            -7.0, -2.0, 3.0, 2.0, -10.0, -5.0, 7.0, -11.0, 8.0, -1.0, 5.0, 6.0]}
      setup:
        - x = as_strided(base, [1, 2, 2], [8, 4, 2], 0)
        - a = as_strided(base, [7, 2], [3, 1], 1)
      body:
        - y = channel_shuffle(x, 1)
        - neg_(a)
      outputs: [y]
    compile: {backend: triton-interpreter@gfx942, device: cpu}
    divergence:
      where: y
      element: [0, 1, 0]
      eager: 9.0
      compiled: -9.0
      float64: 9.0
      wrong: 2 of 4
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: triton-interpreter@gfx942
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        harm: result
        needs: [aliased, op channel_shuffle]
        may_need: [groups=, op contiguous, op neg, op permute, op reshape, op transpose, particular sizes,
          shape=, size 1, strided]
        lines: {TritonPrinter._print_FloorDiv: [1, 3, 4, 5]}
    triggers:
      - {ops: [channel_shuffle], traits: [aliased, strided]}
    generated: |-
      def triton_poi_fused_neg_0(in_ptr0, out_ptr1, xnumel, XBLOCK : tl.constexpr):
          xnumel = 14
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = (xindex % 2)
          x1 = xindex // 2
          x2 = xindex
          tmp0 = tl.load(in_ptr0 + (1 + x0 + 3*x1), xmask)
          tmp1 = -tmp0
          tl.store(out_ptr1 + (1 + x0 + 3*x1), tmp1, xmask)
  - title: channel_shuffle returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
      body:
        - y = channel_shuffle(x, 2)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: aot_eager_decomp_partition
    blame: channel_shuffle, in the decomposition of aten.channel_shuffle.default (_refs/nn/functional/__init__.py:339)
    cured_by: [decomposition aten.channel_shuffle.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.channel_shuffle]
        harm: alias
        needs: [particular sizes]
        may_need: [groups=, particular arguments, particular values, varied values]
        entry: channel_shuffle
        lines: {channel_shuffle: [6, 8, 9, 10, 12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 25, 26, 30, 31,
            32, 33, 34]}
    triggers:
      - {ops: [channel_shuffle], traits: []}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          view = torch.ops.aten.view.default(arg0_1, [2, 2, 1, 2])
          permute = torch.ops.aten.permute.default(view, [0, 2, 1, 3])
          view_1 = torch.ops.aten.view.default(permute, [2, 2, 2])
          return (view_1,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/triton/result/aliased,op channel_shuffle']
