format: 3
title: cat of an empty int64 tensor returns dtype int64, not float32
kind: dtype
severity: bug
signature: inductor/decomposition aten.cat.default/dtype
replay: python -m fuzz replay crashes/dtype-cat-946128.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0], values: []}
    a: {dtype: int64, shape: [1], values: [0]}
    b: {dtype: int64, shape: [1], values: [1]}
  body:
    - y = cat([x, a, b])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: float32
  compiled: int64
first_wrong_stage: aot_eager_decomp_partition
blame: cat, in the decomposition of aten.cat.default (_inductor/decomposition.py:776)
cured_by: [decomposition aten.cat.default]
related:
  - stride-cat-34973b.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.cat]
    harm: result
    needs: [empty, integer]
    may_need: [particular values, varied values]
    entry: cat
    lines: {cat: [46], cat/non_empty_tensor: [18]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.cat]
    harm: result
    needs: [empty, integer]
    may_need: [particular values, varied values]
    entry: cat
    lines: {cat: [46], cat/non_empty_tensor: [18]}
triggers:
  - {ops: [cat], traits: [empty, integer]}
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
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      arg2_1 = next(args_iter)
      args_list.clear()
      cat = torch.ops.aten.cat.default([arg1_1, arg2_1])
      return (cat,)
also_named:
  - inductor/decomposition/aten.cat/result/empty,half
  - inductor/decomposition/dtype/cat
other_programs:
  - title: cat of an empty bfloat16 tensor returns dtype bfloat16, not float32
    kind: dtype
    severity: bug
    program:
      inputs:
        x3: {dtype: bfloat16, shape: [2, 1, 21], values: {recipe: small-integers, seed: 458}}
        x4: {dtype: bfloat16, shape: [2, 12, 21], values: {recipe: small-integers, seed: 762}}
        x5: {dtype: bfloat16, shape: [2, 3, 21], values: {recipe: small-integers, seed: 916}}
        x6_0: {dtype: float32, shape: [2, 4, 21], values: {recipe: small-integers, seed: 639}}
        v2: {dtype: bfloat16, shape: [2, 12, 21], values: [5.65625, 1.9453125, 7.9375, 9.0625, 3.65625,
            1.890625, -1.2890625, 1.4453125, -0.037109375, -2.8125, -2.390625, -7.15625, 4.1875, -6.625,
            -3.8125, -2.28125, 2.84375, -4.8125, -0.8671875, -7.28125, 4.3125, 0.03125, -1.078125, -7.8125,
            -3.53125, 3.4375, -5.375, -9.875, 6.59375, -3.171875, -2.125, -1.0546875, 11.0, -2.96875,
            11.5625, 12.625, -15.125, 25.25, 5.0625, -1.7421875, 5.375, -6.5625, 2.953125, -1.1875, 1.6875,
            -0.66796875, -3.875, -6.96875, 1.7265625, -1.65625, -3.140625, 0.21484375, -2.0, 9.8125, 0.703125,
            -1.0390625, 17.0, -12.0, 11.6875, 5.28125, 2.5, 4.625, -14.25, -4.8125, -1.875, 1.46875, -9.8125,
            -7.59375, -5.375, -12.3125, -1.53125, 8.0, 2.9375, -0.1484375, 6.875, -0.66796875, 9.75, -5.75,
            -3.96875, -3.625, -6.65625, 6.875, -2.5625, -0.4765625, 1.84375, 3.328125, 5.5625, 1.9453125,
            -8.5625, -0.171875, -7.90625, -0.375, -13.0625, -8.5, 12.5625, -1.34375, 10.25, -8.25, 9.6875,
            -3.296875, 4.8125, -7.875, -11.25, -2.125, 2.765625, 6.4375, 5.6875, 14.875, -7.1875, 5.15625,
            11.0625, -2.46875, 4.96875, -6.40625, 0.75, -3.625, 6.40625, -2.15625, -8.625, 0.45703125,
            10.25, -1.953125, 1.1484375, 5.90625, -4.5625, 7.875, -4.3125, 3.59375, -0.08984375, -6.4375,
            -3.375, -6.75, 8.3125, -17.875, -9.25, -3.03125, 1.8984375, 1.046875, 9.625, 4.71875, 5.625,
            5.65625, -2.984375, -0.7421875, -1.0859375, -3.6875, -4.375, -11.125, 7.25, 0.625, -5.5, -0.216796875,
            3.875, 2.515625, 0.421875, -1.1875, -0.703125, -1.09375, 0.84765625, 7.15625, 1.984375, -4.5625,
            0.10205078125, 1.1171875, 2.640625, 8.0625, -5.375, -2.5625, -8.25, 4.0, -7.3125, -9.5, 18.875,
            -10.125, -8.625, 1.5390625, 9.5, -6.28125, 8.0625, 4.4375, 6.78125, -5.9375, -8.75, -1.1953125,
            -10.9375, 8.75, -8.25, -8.8125, 0.703125, -9.4375, 7.0625, 1.65625, 5.625, -6.75, 0.359375,
            2.640625, -6.53125, -0.3515625, 2.9375, -4.65625, 8.0, -10.8125, 13.8125, 7.3125, 5.4375,
            -0.58203125, -3.5, -11.5625, 3.71875, -1.890625, -1.609375, -1.953125, -9.625, 12.5625, 2.640625,
            -1.7734375, -7.15625, 2.46875, -9.25, -9.9375, 11.6875, -22.25, -4.0625, -0.21484375, -0.796875,
            2.59375, -0.453125, 4.78125, 2.203125, -1.609375, 1.203125, -2.953125, -8.0625, 8.125, -5.1875,
            -3.546875, 5.03125, 7.875, -0.146484375, 5.125, 1.546875, -2.53125, 1.1953125, -5.40625, 5.0,
            -2.390625, -9.4375, 4.15625, 0.032958984375, 2.46875, -1.3828125, -5.6875, 5.5, -7.78125,
            -3.125, 9.375, 7.4375, -8.875, 4.0, -4.375, 6.15625, -8.1875, -6.875, 1.5703125, -3.59375,
            6.96875, 3.9375, 3.25, 8.0, 12.3125, 1.34375, -0.91015625, 2.734375, -2.59375, 1.1484375,
            -6.125, -6.09375, -2.546875, 2.625, 4.5, -6.40625, 2.4375, -5.375, -4.5625, -3.921875, -2.40625,
            4.40625, -4.34375, -9.5, -5.65625, -5.875, -19.125, 14.75, -21.25, -6.75, -0.80859375, 1.0625,
            -0.21875, -2.109375, -0.2421875, -2.84375, -5.03125, 1.3046875, 5.0, 9.25, -1.4921875, 3.6875,
            7.53125, -1.0390625, 4.59375, -4.5625, 1.7578125, -1.8828125, 5.09375, 4.46875, 5.40625, -8.5,
            9.375, 7.15625, -0.5234375, -12.875, 8.3125, -11.8125, -1.890625, -6.6875, 8.3125, 14.5, 0.1015625,
            -0.75390625, 0.75, 2.0, 1.3671875, -3.71875, 1.2265625, 4.21875, 1.359375, 1.8671875, 1.8203125,
            5.875, 2.75, -9.5, 5.25, 5.90625, 1.65625, 12.375, -10.5625, 13.25, 7.5625, -0.5234375, 11.125,
            -2.671875, -13.375, -7.5, 8.4375, -4.15625, -3.59375, 5.9375, 2.21875, 2.0625, 6.15625, -1.328125,
            2.78125, 4.53125, 3.3125, 9.625, 2.6875, -4.9375, -0.078125, 1.984375, -3.125, -1.109375,
            1.453125, -0.8125, -5.53125, -0.080078125, 4.125, 21.375, -10.375, 17.5, 9.75, 15.6875, 3.078125,
            -18.125, -7.34375, -5.3125, 0.1640625, -5.28125, -1.8046875, 2.53125, -6.46875, 0.03125, 2.75,
            18.25, -12.0, 5.90625, 0.0859375, 2.078125, -1.6953125, -11.625, -0.640625, 3.09375, -1.6875,
            0.453125, -4.21875, 9.5, -1.75, -8.6875, -2.8125, -8.5625, 2.90625, -6.5625, -11.6875, 5.75,
            -15.125, 2.25, -3.0625, 7.625, 3.4375, 6.90625, 13.1875, -13.125, 25.875, 5.3125, 0.9609375,
            9.0625, -5.40625, 11.25, 4.15625, 15.25, -8.1875, -12.625, -0.140625, 3.421875, -3.03125,
            1.96875, -2.71875, -5.875, 0.609375, 1.921875, 0.16015625, -4.25, 0.890625, -0.5546875, -4.1875,
            0.048828125, -2.515625, -2.203125, 1.53125, 1.125, -1.875, 5.6875, 1.75, 5.25, 0.328125, -2.234375,
            -5.875, -5.53125, 2.96875, -6.34375, -0.99609375, -13.625, -8.1875, 12.125, 1.7109375, -4.9375,
            1.1796875, -2.203125, -6.1875, 13.0, -14.0625, -8.125, 0.5234375, 3.53125, -2.65625, 1.90625,
            3.65625, -7.875, 4.65625, 6.375, 0.7421875, 4.6875, 1.78125, 9.0, 9.875, -8.25, 1.8046875,
            -2.25, 1.625, 1.28125, -1.9609375, 8.125, 6.0625, -4.3125, 2.109375, 9.6875, -9.0, -0.09765625,
            2.125, -2.75, 0.65625, -8.5625, 20.5, 3.96875, 1.25]}
      setup:
        - x6 = x6_0[:, 3:3:3]
      body:
        - v3 = cat([x5, x4, x3, x6, v2], dim=-2)
      outputs: [v3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v3
      eager: float32
      compiled: bfloat16
    first_wrong_stage: aot_eager_decomp_partition
    blame: cat, in the decomposition of aten.cat.default (_inductor/decomposition.py:776)
    cured_by: [decomposition aten.cat.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.cat]
        harm: result
        needs: [empty, half]
        may_need: [particular values, varied values]
        entry: cat
        lines: {cat: [46], cat/non_empty_tensor: [21]}
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.cat]
        harm: result
        needs: [empty, half]
        may_need: [particular values, varied values]
        entry: cat
        lines: {cat: [46], cat/non_empty_tensor: [21]}
    triggers:
      - {ops: [cat], traits: [empty, half]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          arg3_1 = next(args_iter)
          arg4_1 = next(args_iter)
          args_list.clear()
          cat = torch.ops.aten.cat.default([arg0_1, arg1_1, arg2_1, arg4_1], -2)
          return (cat,)
  - title: cat of an empty float64 tensor returns dtype float32, not float64
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float64, shape: [0], values: []}
        b: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y = cat([x, a, b])
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: float64
      compiled: float32
    first_wrong_stage: aot_eager_decomp_partition
    blame: cat, in the decomposition of aten.cat.default (_inductor/decomposition.py:776)
    cured_by: [decomposition aten.cat.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.cat]
        harm: result
        needs: [empty, float64]
        may_need: [particular values, varied values]
        entry: cat
        lines: {cat: [46], cat/non_empty_tensor: [18]}
    triggers:
      - {ops: [cat], traits: [empty, float64]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          args_list.clear()
          cat = torch.ops.aten.cat.default([arg0_1, arg2_1])
          return (cat,)
  - title: cat of an empty int64 tensor returns dtype int64, not float32 (triton-interpreter@sm90, simulated)
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [0], values: []}
        a: {dtype: int64, shape: [1], values: [-1]}
        b: {dtype: int64, shape: [1], values: [0]}
      body:
        - y = cat([x, a, b])
      outputs: [y]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: y
      eager: float32
      compiled: int64
    first_wrong_stage: aot_eager_decomp_partition
    blame: cat, in the decomposition of aten.cat.default (_inductor/decomposition.py:776)
    cured_by: [decomposition aten.cat.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.cat]
        harm: result
        needs: [empty, integer]
        may_need: [particular values, varied values]
        entry: cat
        lines: {cat: [46], cat/non_empty_tensor: [18]}
    triggers:
      - {ops: [cat], traits: [empty, integer]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          args_list.clear()
          cat = torch.ops.aten.cat.default([arg1_1, arg2_1])
          return (cat,)
upstream: null
# This join is model-labelled.
same_as:
  - inductor/decomposition aten.cat.default/dtype
  - 'inductor/decomposition/aten.cat/result/empty,half'
