format: 3
title: dropout with p=0.0 returns a copy, not a view
kind: alias
severity: bug
signature: inductor/decomposition aten.dropout.default/alias
replay: python -m fuzz replay crashes/alias-dropout-ef9e3a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y = dropout(x, p=0.0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: true
  compiled: false
first_wrong_stage: aot_eager
blame: dropout, in the decomposition of aten.dropout.default (_decomp/decompositions.py:1275)
cured_by: [decomposition aten.dropout.default]
related:
  - gradient-dropout-26353f.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.dropout]
    harm: alias
    needs: [particular arguments]
    may_need: [particular values, varied values]
    entry: dropout
    lines: {dropout: [7]}
triggers:
  - {ops: [dropout], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      clone = torch.ops.aten.clone.default(arg0_1)
      return (clone,)
also_named:
  - inductor/aot-autograd/alias/dropout
  - inductor/decomposition/aten.dropout/a gradient in place of requires_grad but no grad_fn/stride=
other_programs:
  - title: dropout with training=False returns a copy, not a view
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y = dropout(x, training=False)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: true
      compiled: false
    first_wrong_stage: aot_eager
    blame: dropout, in the decomposition of aten.dropout.default (_decomp/decompositions.py:1275)
    cured_by: [decomposition aten.dropout.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.dropout]
        harm: alias
        may_need: [particular values, varied values]
        entry: dropout
        lines: {dropout: [7]}
    triggers:
      - {ops: [dropout], traits: []}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          clone = torch.ops.aten.clone.default(arg0_1)
          return (clone,)
  - title: dropout with training=False returns a tensor with a gradient
    kind: gradient
    severity: bug
    reason: a gradient in place of requires_grad but no grad_fn
    program:
      inputs:
        x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
      body:
        - y = dropout(x, training=False)
      outputs: [y]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: requires_grad but no grad_fn
      compiled: a gradient
      aspect: history
    first_wrong_stage: aot_eager
    blame: dropout, in the decomposition of aten.dropout.default (_decomp/decompositions.py:1275)
    cured_by: [decomposition aten.dropout.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.dropout]
        harm: result
        words: a gradient in place of requires_grad but no grad_fn
        needs: [stride=]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, layout=, memory_format=, pin_memory=False,
          size=, 'size=[]']
    triggers:
      - {ops: [dropout], traits: [backward]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          primals_1 = next(args_iter)
          args_list.clear()
          clone = torch.ops.aten.clone.default(primals_1)
          return (clone,)
upstream: null
# This join is model-labelled.
same_as:
  - inductor/decomposition aten.dropout.default/alias
  - inductor/decomposition/aten.dropout/a gradient in place of requires_grad but no grad_fn/stride=
