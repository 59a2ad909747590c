format: 2
title: neg then cumsum_ of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/aot-autograd/feature functionalization/stride/a write in place
replay: python -m fuzz replay crashes/stride-neg-cumsum-83f0ad.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = neg(x)
    - cumsum_(y, 0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
triggers:
  - {ops: [bitwise_and, index_add_], traits: [fused, integer, strided]}
  - {ops: [bitwise_left_shift, scatter_], traits: [fused, integer, strided]}
  - {ops: [cumsum_, neg], traits: [fused, strided]}
  - {ops: [index_add_, maximum], traits: [fused, strided]}
  - {ops: [isreal, triu_], traits: [fused, integer, strided]}
  - {ops: [to, tril_], traits: [fused, integer, strided]}
  - {ops: [zeros_like], traits: [fused, strided]}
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
      neg = torch.ops.aten.neg.default(arg0_1)
      cumsum = torch.ops.aten.cumsum.default(neg, 0)
      return (cumsum,)
also_named:
  - inductor/aot-autograd/feature functionalization/stride/select_scatter
  - inductor/aot-autograd/stride/cumsum_+neg/fused,strided
  - inductor/aot-autograd/stride/mH/fused,strided
  - inductor/aot-autograd/stride/select_scatter/fused,strided
  - inductor/aot-autograd/stride/transpose/fused,strided
other_programs:
  - title: neg_ then select_scatter of a strided tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [], values: [1.0]}
        base: {dtype: float32, shape: [4], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = base[..., ::2]
      body:
        - neg_(x)
        - y = select_scatter(x, a, 0, 0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2]
      compiled: [1]
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    triggers:
      - {ops: [reshape, scatter_add_, select_scatter], traits: [fused, strided]}
      - {ops: [select_scatter], traits: [fused, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          neg = torch.ops.aten.neg.default(arg0_1)
          select_scatter = torch.ops.aten.select_scatter.default(neg, arg1_1, 0, 0)
          copy_ = torch.ops.aten.copy_.default(arg0_1, neg)
          return (select_scatter,)
  - title: full then mH then cumsum_ returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs: {}
      body:
        - y1 = full([2, 1, 2, 2], 2.0)
        - y2 = mH(y1)
        - cumsum_(y2, 0)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      eager: [4, 4, 1, 2]
      compiled: [4, 4, 2, 1]
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    triggers:
      - {ops: [mH, masked_fill_], traits: [fused, strided]}
      - {ops: [mH], traits: [fused, strided]}
    generated: |-
      def forward(self, args_list):
          full = torch.ops.aten.full.default([2, 1, 2, 2], 2.0, device = device(type='cpu'), pin_memory = False)
          transpose = torch.ops.aten.transpose.int(full, -2, -1)
          cumsum = torch.ops.aten.cumsum.default(transpose, 0)
          transpose_1 = torch.ops.aten.transpose.int(cumsum, -2, -1)
          transpose_2 = torch.ops.aten.transpose.int(transpose_1, -2, -1)
          return (transpose_2,)
  - title: neg then transpose then cumsum_ returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
      body:
        - y1 = neg(x)
        - y2 = transpose(y1, 1, -3)
        - cumsum_(y2, 0)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      eager: [2, 4, 1]
      compiled: [4, 2, 1]
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    triggers:
      - {ops: [cat, index_reduce_, transpose], traits: [fused, strided]}
      - {ops: [transpose], traits: [fused, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          neg = torch.ops.aten.neg.default(arg0_1)
          transpose = torch.ops.aten.transpose.int(neg, 1, -3)
          cumsum = torch.ops.aten.cumsum.default(transpose, 0)
          transpose_1 = torch.ops.aten.transpose.int(cumsum, 1, -3)
          transpose_2 = torch.ops.aten.transpose.int(transpose_1, 1, -3)
          return (transpose_2,)
upstream: null
