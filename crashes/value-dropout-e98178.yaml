format: 3
title: dropout with p=1.0 on NaN, inf or huge values returns 0, not nan
kind: value
severity: bug
signature: inductor/decomposition aten.native_dropout.default/value/extreme
replay: python -m fuzz replay crashes/value-dropout-e98178.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3], values: [1.1754943508222875e-38, -1.0, .inf, 0.5, 0.0, 2.5, .nan,
        2.5, .inf]}
  body:
    - y = dropout(x, p=1.0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 2]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 3 of 9
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: aot_eager_decomp_partition
blame: native_dropout, in the decomposition of aten.native_dropout.default (_decomp/decompositions.py:1323)
cured_by: [decomposition aten.native_dropout.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.native_dropout]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, layout=, particular arguments, pin_memory=False,
      size=, 'size=[]']
    entry: native_dropout
    lines: {native_dropout: [3, 4, 5]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.native_dropout]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, layout=, particular arguments, pin_memory=False,
      size=, 'size=[]']
    entry: native_dropout
    lines: {native_dropout: [3, 4, 5]}
triggers:
  - {ops: [dropout], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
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
      full = torch.ops.aten.full.default([3, 3], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      return (full,)
also_named:
  - inductor/decomposition/value/dropout/extreme
  - triton-interpreter/decomposition/value/dropout/extreme
other_programs:
  - title: dropout with p=1.0 on NaN, inf or huge values returns 0, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [.nan]}
      body:
        - y = dropout(x, p=1.0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: .nan
      compiled: 0.0
      float64: .nan
      wrong: 1 of 1
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: native_dropout, in the decomposition of aten.native_dropout.default (_decomp/decompositions.py:1323)
    cured_by: [decomposition aten.native_dropout.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.native_dropout]
        harm: result
        needs: [extreme, particular values, varied values]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, layout=, particular arguments, pin_memory=False,
          size=, 'size=[]']
        entry: native_dropout
        lines: {native_dropout: [3, 4, 5]}
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.native_dropout]
        harm: result
        needs: [extreme, particular values, varied values]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, layout=, particular arguments, pin_memory=False,
          size=, 'size=[]']
        entry: native_dropout
        lines: {native_dropout: [3, 4, 5]}
    triggers:
      - {ops: [dropout], traits: [extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          full = torch.ops.aten.full.default([1], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (full,)
  - title: dropout with p=1.0 on NaN, inf or huge values returns 0, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3, 3], values: [1.1754943508222875e-38, -1.0, .inf, 0.5, 0.0, 2.5,
            .nan, 2.5, .inf]}
      body:
        - y = dropout(x, p=1.0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 2]
      eager: .nan
      compiled: 0.0
      float64: .nan
      wrong: 3 of 9
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: native_dropout, in the decomposition of aten.native_dropout.default (_decomp/decompositions.py:1283)
    cured_by: [decomposition aten.native_dropout.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.native_dropout]
        harm: result
        needs: [extreme, particular values, varied values]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, layout=, particular arguments, pin_memory=False,
          size=, 'size=[]']
        entry: native_dropout
        lines: {native_dropout: [3, 4, 5]}
    triggers:
      - {ops: [dropout], traits: [extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          full = torch.ops.aten.full.default([3, 3], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (full,)
  - title: dropout with p=1.0 on NaN, inf or huge values returns 0, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [.nan]}
      body:
        - y = dropout(x, p=1.0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: .nan
      compiled: 0.0
      float64: .nan
      wrong: 1 of 1
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: native_dropout, in the decomposition of aten.native_dropout.default (_decomp/decompositions.py:1283)
    cured_by: [decomposition aten.native_dropout.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.native_dropout]
        harm: result
        needs: [extreme, particular values, varied values]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, layout=, particular arguments, pin_memory=False,
          size=, 'size=[]']
        entry: native_dropout
        lines: {native_dropout: [3, 4, 5]}
    triggers:
      - {ops: [dropout], traits: [extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          full = torch.ops.aten.full.default([1], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (full,)
upstream: null
