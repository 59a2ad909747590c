format: 3
title: fill_diagonal_ of a complex64 tensor on a later call returns (13+3j), not (-0.5+0j) (triton-interpreter@gfx942, simulated)
kind: value
severity: bug
signature: inductor/aot-autograd/result/a later call with other offsets,op fill_diagonal_,sliced
replay: python -m fuzz replay crashes/value-fill_diagonal-ed908e.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [2, 2], values: [-1+1j, -2+0j, 3-3j, 2+4j]}
  body:
    - fill_diagonal_(x, -0.5)
  outputs: [x]
  later_calls:
    - inputs:
        base: {dtype: complex64, shape: [20], values: [-17-15j, -18-7j, -16+5j, 2+1j, 9+16j, 19+15j, 18+20j,
            -13-1j, -5-4j, 7-19j, -3-14j, -6-2j, 4-8j, 12+17j, 10j, 6-9j, 13+3j, -10+14j, 8-12j, -11+11j]}
      setup:
        - x = as_strided(base, [2, 2], [2, 1], 16)
compile: {backend: triton-interpreter@gfx942, device: cpu}
divergence:
  call: 2
  where: x
  element: [0, 0]
  eager: (-0.5+0j)
  compiled: (13+3j)
  float64: (-0.5+0j)
  wrong: 2 of 4
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
related:
  - alias-unsafe_split_with_sizes-neg-48d70f.yaml
  - error-fill_diagonal-2706c5.yaml
  - alias-neg-reshape-b22fdb.yaml
  - stride-getitem-neg-01f7fc.yaml
  - stride-rrelu-55b2a4.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: result
    needs: [a later call with other offsets, op fill_diagonal_, sliced]
    may_need: [op as_strided, op fill, particular sizes, size=, storage_offset=, storage_offset=0, stride=,
      strided, value=]
triggers:
  - {ops: [fill_diagonal_], traits: [a later call with other offsets, complex]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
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
      as_strided = torch.ops.aten.as_strided.default(arg0_1, [2], [3], 0)
      fill = torch.ops.aten.fill.Scalar(as_strided, -0.5)
      as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, fill, [2], [3], 0)
      copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
      return ()
also_named:
  - inductor/aot-autograd/functionalization/result/a later call with other offsets,op as_strided,op fill,storage_offset=
  - inductor/meta/aten.as_strided_scatter/result/a later call with other offsets,storage_offset=
other_programs:
  - title: fill_diagonal_ of a strided complex64 tensor on a later call returns (79+159j), not (3+0j)
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: complex64, shape: [13, 16], values: {recipe: small-integers, seed: 951}}
      setup:
        - x = base[:12:3]
      body:
        - fill_diagonal_(x, 3.0)
      outputs: [x]
      later_calls:
        - inputs:
            base2: {dtype: complex64, shape: [161], values: {recipe: small-integers, seed: 951}}
          setup:
            - x = as_strided(base2, [4, 16], [48, 1], 1)
    compile: {backend: inductor, device: cpu}
    divergence:
      call: 2
      where: x
      element: [2, 2]
      eager: (3+0j)
      compiled: (79+159j)
      float64: (3+0j)
      wrong: 7 of 64
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: result
        needs: [a later call with other offsets, op fill_diagonal_]
        may_need: [op as_strided, op fill, particular sizes, size=, storage_offset=, storage_offset=0,
          storage_offset=1, stride=, strided, value=]
    triggers:
      - {ops: [fill_diagonal_], traits: [a later call with other offsets, complex, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [4], [49], 0)
          fill = torch.ops.aten.fill.Scalar(as_strided, 3.0)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, fill, [4], [49], 0)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          return ()
  - title: as_strided then fill_ on a later call returns -2, not 2
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [1, 4], values: [-2.0, 0.0, 1.0, -1.0]}
      setup:
        - x = base[:, 1:3:2]
      body:
        - y = as_strided(x, [1, 1], [0, 0], 1)
        - fill_(y, 2)
      outputs: [y]
      later_calls:
        - inputs:
            base2: {dtype: float32, shape: [5], values: [2.0, -2.0, 0.0, 1.0, -1.0]}
          setup:
            - x = as_strided(base2, [1, 1], [4, 2], 4)
    compile: {backend: inductor, device: cpu}
    divergence:
      call: 2
      where: y
      element: [0, 0]
      eager: 2.0
      compiled: -2.0
      float64: 2.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    blame: as_strided_scatter, in the meta function of aten.as_strided_scatter.default (_refs/__init__.py)
    cured_by: [meta aten.as_strided_scatter.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.as_strided_scatter]
        harm: result
        needs: [a later call with other offsets, storage_offset=]
        may_need: [particular arguments, particular sizes, size 1, size=, sliced, stride=, value=]
    triggers:
      - {ops: [as_strided, fill], traits: [a later call with other offsets]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [1, 1], [0, 0], 1)
          fill = torch.ops.aten.fill.Scalar(as_strided, 2)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, fill, [1, 1], [0, 0], 1)
          as_strided_1 = torch.ops.aten.as_strided.default(as_strided_scatter, [1, 1], [0, 0], 1)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          return (as_strided_1,)
  - title: as_strided then fill_ of a uint8 tensor on a later call returns 1, not 2
    kind: value
    severity: bug
    program:
      inputs:
        x0_0: {dtype: uint8, shape: [1, 4], values: {recipe: small-integers, seed: 391}}
      setup:
        - x0 = x0_0[:, 1:3:2]
      body:
        - v0 = as_strided(x0, [1, 1], [0, 0], 1)
        - fill_(v0, 2)
      outputs: [v0]
      later_calls:
        - inputs:
            p1: {dtype: uint8, shape: [5], values: {recipe: small-integers, seed: 391}}
          setup:
            - x0 = as_strided(p1, [1, 1], [4, 2], 4)
    compile: {backend: inductor, device: cpu}
    divergence:
      call: 2
      where: v0
      element: [0, 0]
      eager: 2
      compiled: 1
      float64: 2
      wrong: 1 of 1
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
        needs: [a later call with other offsets, op as_strided, op fill, storage_offset=]
        may_need: [particular arguments, particular sizes, size 1, size=, sliced, stride=, value=]
    triggers:
      - {ops: [as_strided, fill], traits: [a later call with other offsets, integer]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [1, 1], [0, 0], 1)
          fill = torch.ops.aten.fill.Scalar(as_strided, 2)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, fill, [1, 1], [0, 0], 1)
          as_strided_1 = torch.ops.aten.as_strided.default(as_strided_scatter, [1, 1], [0, 0], 1)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          return (as_strided_1,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/functionalization/result/a later call with other offsets,op as_strided,op
    fill,storage_offset=', 'inductor/meta/aten.as_strided_scatter/result/a later call with other offsets,storage_offset=']
