format: 3
title: im2col returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.im2col.default/stride
replay: python -m fuzz replay crashes/stride-im2col-80f549.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y = im2col(x, [1, 2])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: im2col, in the decomposition of aten.im2col.default (_decomp/decompositions.py:1058)
cured_by: [decomposition aten.im2col.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.im2col]
    harm: stride
    needs: [particular sizes, size 1]
    may_need: [dilation=, kernel_size=, padding=, particular arguments, particular values, stride=, varied
        values]
    entry: im2col
    lines: {im2col: [9, 10, 11, 12, 14, 20, 21, 22, 23, 25, 26, 27, 28, 29, 32, 34, 35, 38, 39, 40, 46,
        47, 48, 50, 52, 53, 54, 55, 57, 58, 60, 61, 66, 68, 69, 70, 71, 72, 73, 74, 77, 78, 79], im2col/<genexpr>: [
        0, 1, 2], im2col/check_positive: [1, 2, 3], im2col/check_positive/<genexpr>: [0]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.im2col]
    harm: stride
    needs: [particular sizes, size 1]
    may_need: [dilation=, kernel_size=, padding=, particular arguments, particular values, stride=, varied
        values]
    entry: im2col
    lines: {im2col: [9, 10, 11, 12, 14, 20, 21, 22, 23, 25, 26, 27, 28, 29, 32, 34, 35, 38, 39, 40, 46,
        47, 48, 50, 52, 53, 54, 55, 57, 58, 60, 61, 66, 68, 69, 70, 71, 72, 73, 74, 77, 78, 79], im2col/<genexpr>: [
        0, 1, 2], im2col/check_positive: [1, 2, 3], im2col/check_positive/<genexpr>: [0]}
triggers:
  - {ops: [im2col], traits: []}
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
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      unsqueeze = torch.ops.aten.unsqueeze.default(arg0_1, 0)
      iota = torch.ops.prims.iota.default(2, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      unsqueeze_1 = torch.ops.aten.unsqueeze.default(iota, 0)
      iota_1 = torch.ops.prims.iota.default(1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      unsqueeze_2 = torch.ops.aten.unsqueeze.default(iota_1, -1)
      add = torch.ops.aten.add.Tensor(unsqueeze_1, unsqueeze_2)
      iota_2 = torch.ops.prims.iota.default(1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      unsqueeze_3 = torch.ops.aten.unsqueeze.default(iota_2, 0)
      iota_3 = torch.ops.prims.iota.default(2, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      unsqueeze_4 = torch.ops.aten.unsqueeze.default(iota_3, -1)
      add_1 = torch.ops.aten.add.Tensor(unsqueeze_3, unsqueeze_4)
      constant_pad_nd = torch.ops.aten.constant_pad_nd.default(unsqueeze, [0, 0, 0, 0], 0.0)
      unsqueeze_5 = torch.ops.aten.unsqueeze.default(add, -1)
      unsqueeze_6 = torch.ops.aten.unsqueeze.default(unsqueeze_5, -1)
      index = torch.ops.aten.index.Tensor(constant_pad_nd, [None, None, unsqueeze_6, add_1])
      permute = torch.ops.aten.permute.default(index, [0, 1, 2, 4, 3, 5])
      view = torch.ops.aten.view.default(permute, [1, 2, 2])
      squeeze = torch.ops.aten.squeeze.dim(view, 0)
      return (squeeze,)
also_named:
  - inductor/decomposition/aten.im2col/stride/particular arguments,strided
  - inductor/decomposition/stride/im2col
other_programs:
  - title: im2col of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
            -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
      setup:
        - x = permute(base, [2, 1, 3, 0])
      body:
        - y = im2col(x, [1, 1])
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [8, 4, 1]
      compiled: [4, 8, 1]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager_decomp_partition
    blame: im2col, in the decomposition of aten.im2col.default (_decomp/decompositions.py:1058)
    cured_by: [decomposition aten.im2col.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.im2col]
        harm: stride
        needs: [particular arguments, strided]
        may_need: [dilation=, kernel_size=, padding=, particular values, stride=, varied values]
        entry: im2col
        lines: {im2col: [9, 10, 11, 12, 14, 20, 21, 22, 23, 25, 26, 27, 28, 29, 32, 34, 35, 38, 39, 40,
            46, 47, 50, 52, 53, 54, 55, 57, 58, 60, 61, 66, 68, 69, 70, 71, 72, 73, 74, 77, 79], im2col/<genexpr>: [
            0, 1, 2], im2col/check_positive: [1, 2, 3], im2col/check_positive/<genexpr>: [0]}
    triggers:
      - {ops: [im2col], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          iota = torch.ops.prims.iota.default(2, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
          unsqueeze = torch.ops.aten.unsqueeze.default(iota, 0)
          iota_1 = torch.ops.prims.iota.default(1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
          unsqueeze_1 = torch.ops.aten.unsqueeze.default(iota_1, -1)
          add = torch.ops.aten.add.Tensor(unsqueeze, unsqueeze_1)
          iota_2 = torch.ops.prims.iota.default(2, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
          unsqueeze_2 = torch.ops.aten.unsqueeze.default(iota_2, 0)
          iota_3 = torch.ops.prims.iota.default(1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
          unsqueeze_3 = torch.ops.aten.unsqueeze.default(iota_3, -1)
          add_1 = torch.ops.aten.add.Tensor(unsqueeze_2, unsqueeze_3)
          constant_pad_nd = torch.ops.aten.constant_pad_nd.default(arg0_1, [0, 0, 0, 0], 0.0)
          unsqueeze_4 = torch.ops.aten.unsqueeze.default(add, -1)
          unsqueeze_5 = torch.ops.aten.unsqueeze.default(unsqueeze_4, -1)
          index = torch.ops.aten.index.Tensor(constant_pad_nd, [None, None, unsqueeze_5, add_1])
          permute = torch.ops.aten.permute.default(index, [0, 1, 2, 4, 3, 5])
          view = torch.ops.aten.view.default(permute, [2, 2, 4])
          return (view,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/decomposition/aten.im2col/stride/particular arguments,strided']
