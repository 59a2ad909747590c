format: 3
title: unfold then neg_ returns 0, not -3
kind: value
severity: bug
signature: inductor/aot-autograd/feature functionalization/value/unfold
replay: python -m fuzz replay crashes/value-unfold-neg-0ae3bf.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y = unfold(x, -2, 1, 2)
    - neg_(y)
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [1, 1]
  eager: -3.0
  compiled: 0.0
  float64: -3.0
  wrong: 2 of 4
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
related:
  - alias-unsafe_split_with_sizes-neg-48d70f.yaml
  - alias-neg-reshape-b22fdb.yaml
  - stride-getitem-neg-01f7fc.yaml
  - stride-rrelu-55b2a4.yaml
  - stride-neg-cumsum-83f0ad.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    parts: [functionalization]
    harm: result
    needs: [op unfold, size=1]
    may_need: [op neg, particular arguments, size 1, size=, step=]
  - release: 2.13.0+cpu
    stage: aot-autograd
    parts: [functionalization]
    harm: result
    needs: [op unfold, size=1]
    may_need: [op neg, particular arguments, size 1, size=, step=]
triggers:
  - {ops: [unfold], traits: []}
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
      args_list.clear()
      unfold = torch.ops.aten.unfold.default(arg0_1, -2, 1, 2)
      neg = torch.ops.aten.neg.default(unfold)
      unfold_backward = torch.ops.aten.unfold_backward.default(neg, [2, 2], -2, 1, 2)
      copy_ = torch.ops.aten.copy_.default(arg0_1, unfold_backward)
      return ()
also_named:
  - inductor/aot-autograd/functionalization/result/op unfold
  - inductor/aot-autograd/functionalization/result/op unfold,particular arguments
  - inductor/aot-autograd/value/unfold/fused
other_programs:
  - title: unfold then neg_ of a transposed tensor writes 0, not 133
    kind: mutation
    severity: bug
    program:
      inputs:
        x0_0: {dtype: float32, shape: [5, 3, 9, 2], values: [-133.0, -107.0, -99.0, -26.0, -10.0, -131.0,
            68.0, -129.0, 14.0, -63.0, 81.0, -52.0, -31.0, 17.0, 64.0, -42.0, -22.0, -60.0, -106.0, 82.0,
            -114.0, 72.0, 73.0, 80.0, 0.0, 37.0, 11.0, 19.0, -57.0, -123.0, 125.0, -103.0, 119.0, 52.0,
            -84.0, 1.0, 9.0, 56.0, -92.0, 129.0, 112.0, 24.0, 128.0, 50.0, 51.0, -65.0, -108.0, 40.0,
            -9.0, 84.0, -43.0, 131.0, -70.0, -55.0, -21.0, -3.0, -16.0, 23.0, 47.0, -79.0, -134.0, 118.0,
            21.0, 124.0, -130.0, -12.0, 116.0, -87.0, -95.0, -19.0, 85.0, 93.0, -88.0, -29.0, 105.0, -4.0,
            -101.0, -38.0, 111.0, 71.0, 31.0, -69.0, -28.0, 70.0, -49.0, 106.0, 83.0, -85.0, 32.0, 34.0,
            -33.0, 110.0, 88.0, -66.0, -6.0, 69.0, 45.0, 96.0, -8.0, -126.0, 79.0, -5.0, -13.0, 42.0,
            78.0, -109.0, -48.0, 33.0, 53.0, -18.0, 74.0, -1.0, -74.0, -50.0, 97.0, -15.0, -61.0, 20.0,
            -72.0, 113.0, 39.0, 132.0, -53.0, 134.0, -98.0, -30.0, 67.0, -90.0, 44.0, 60.0, -41.0, -56.0,
            -73.0, -105.0, -89.0, 133.0, -86.0, 108.0, 16.0, -44.0, -27.0, 101.0, 55.0, 36.0, 87.0, -51.0,
            3.0, 122.0, -17.0, 38.0, 126.0, 76.0, 114.0, -78.0, -14.0, 6.0, -116.0, 63.0, -120.0, 49.0,
            94.0, -127.0, -5.0, -2.0, 13.0, 4.0, -1.0, 17.0, 10.0, 6.0, 7.0, 15.0, 1.0, 2.0, -13.0, -18.0,
            -24.0, 11.0, 3.0, 22.0, 16.0, -8.0, 12.0, 19.0, -9.0, 8.0, 14.0, -15.0, -14.0, 24.0, -7.0,
            18.0, -12.0, -22.0, -19.0, -23.0, 5.0, 20.0, -11.0, 25.0, -4.0, -3.0, -26.0, 26.0, -16.0,
            -6.0, 23.0, 9.0, -27.0, -17.0, -20.0, -25.0, 21.0, 0.0, -10.0, -21.0, 89.0, -75.0, 22.0, 95.0,
            -45.0, -119.0, -25.0, -135.0, 130.0, -67.0, -59.0, 65.0, -96.0, -121.0, -102.0, 117.0, 61.0,
            -62.0, -125.0, 59.0, -113.0, 25.0, -58.0, 12.0, -37.0, 28.0, 86.0, 109.0, -46.0, -110.0, 5.0,
            -124.0, 18.0, -23.0, 29.0, -77.0, 62.0, 58.0, -36.0, 91.0, 48.0, -40.0, 57.0, -81.0, -112.0,
            -132.0, 54.0, -20.0, 121.0, -7.0, 2.0, -24.0, 43.0, -2.0]}
      setup:
        - x0 = permute(x0_0, [0, 3, 1, 2])
      body:
        - v0 = unfold(x0, 2, 1, 2)
        - neg_(v0)
      outputs: [v0]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x0_0
      element: [135]
      eager: 133.0
      compiled: 0.0
      float64: 133.0
      wrong: 89 of 270
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: result
        needs: [op unfold]
        may_need: [op neg, size 1, size=, step=, strided]
    triggers:
      - {ops: [unfold], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          unfold = torch.ops.aten.unfold.default(arg0_1, 2, 1, 2)
          neg = torch.ops.aten.neg.default(unfold)
          unfold_backward = torch.ops.aten.unfold_backward.default(neg, [5, 2, 3, 9], 2, 1, 2)
          unfold_1 = torch.ops.aten.unfold.default(unfold_backward, 2, 1, 2)
          copy_ = torch.ops.aten.copy_.default(arg0_1, unfold_backward)
          return (unfold_1,)
  - title: unfold then neg_ writes 0, not -3
    kind: mutation
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1, 4], values: [0.0, -1.0, -2.0, -3.0]}
      body:
        - y = unfold(x, 2, 3, 4)
        - neg_(y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [3]
      eager: -3.0
      compiled: 0.0
      float64: -3.0
      wrong: 1 of 4
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: result
        needs: [op unfold, particular arguments]
        may_need: [op neg, size=, step=]
    triggers:
      - {ops: [unfold], traits: []}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          unfold = torch.ops.aten.unfold.default(arg0_1, 2, 3, 4)
          neg = torch.ops.aten.neg.default(unfold)
          unfold_backward = torch.ops.aten.unfold_backward.default(neg, [1, 1, 4], 2, 3, 4)
          unfold_1 = torch.ops.aten.unfold.default(unfold_backward, 2, 3, 4)
          copy_ = torch.ops.aten.copy_.default(arg0_1, unfold_backward)
          return (unfold_1,)
upstream: https://github.com/pytorch/pytorch/issues/198102
# This join is model-labelled.
same_as: [inductor/aot-autograd/functionalization/result/op unfold, 'inductor/aot-autograd/functionalization/result/op
    unfold,particular arguments']
