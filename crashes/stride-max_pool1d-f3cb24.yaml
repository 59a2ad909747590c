format: 3
title: max_pool1d of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/max_pool
replay: python -m fuzz replay crashes/stride-max_pool1d-f3cb24.yaml
program:
  inputs:
    base: {dtype: float32, shape: [8, 8, 2], values: {recipe: small-integers, seed: 0}}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - y = max_pool1d(x, [4])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [4, 2, 1]
  compiled: [4, 1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager
related:
  - stride-one_hot-02e956.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: stride
    needs: [op max_pool1d, particular arguments, strided]
    may_need: [ceil_mode=False, dilation=, dim=negative, input_size=, integer, kernel_size=, op _low_memory_max_pool_offsets_to_indices,
      op _low_memory_max_pool_with_offsets, op max_pool2d_with_indices, op squeeze, op unsqueeze, padding=,
      particular values, size 1, stride=, varied values]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: stride
    needs: [op max_pool1d, particular arguments, strided]
    may_need: [ceil_mode=False, dilation=, dim=negative, input_size=, integer, kernel_size=, op _low_memory_max_pool_offsets_to_indices,
      op _low_memory_max_pool_with_offsets, op max_pool2d_with_indices, op squeeze, op unsqueeze, padding=,
      particular values, size 1, stride=, varied values]
triggers:
  - {ops: [max_pool1d], traits: [strided]}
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
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      unsqueeze = torch.ops.aten.unsqueeze.default(arg0_1, -2)
      max_pool2d_with_indices = torch.ops.aten.max_pool2d_with_indices.default(unsqueeze, [1, 4], [1, 4])
      getitem = max_pool2d_with_indices[0]
      squeeze = torch.ops.aten.squeeze.dim(getitem, -2)
      return (squeeze,)
also_named:
  - inductor/aot-autograd/stride/op max_pool1d,strided
other_programs:
  - title: max_pool1d with stride and ceil_mode and padding=1 and dilation=2 of a transposed bfloat16
      tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x0_0: {dtype: bfloat16, shape: [4, 257, 6], values: {recipe: small-integers, seed: 380}}
      setup:
        - x0 = transpose(x0_0, -2, -1)
      body:
        - v0 = max_pool1d(x0, 4, stride=[4], ceil_mode=True, padding=1, dilation=2)
      outputs: [v0]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v0
      eager: [384, 64, 1]
      compiled: [384, 1, 6]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: stride
        needs: [op max_pool1d, strided]
        may_need: [dilation=, dim=negative, input_size=, integer, kernel_size=, op _low_memory_max_pool_offsets_to_indices,
          op _low_memory_max_pool_with_offsets, op max_pool2d_with_indices, op squeeze, op unsqueeze,
          padding=, particular values, size 1, stride=, varied values]
    triggers:
      - {ops: [max_pool1d], traits: [half, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          unsqueeze = torch.ops.aten.unsqueeze.default(arg0_1, -2)
          max_pool2d_with_indices = torch.ops.aten.max_pool2d_with_indices.default(unsqueeze, [1, 4], [1, 4], [0, 1], [1, 2], True)
          getitem = max_pool2d_with_indices[0]
          squeeze = torch.ops.aten.squeeze.dim(getitem, -2)
          return (squeeze,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/stride/op max_pool1d,strided']
