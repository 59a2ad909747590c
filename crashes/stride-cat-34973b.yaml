format: 3
title: cat of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.cat.default/stride
replay: python -m fuzz replay crashes/stride-cat-34973b.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = cat([x])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: cat, in the decomposition of aten.cat.default (_inductor/decomposition.py:771)
cured_by: [decomposition aten.cat.default]
related:
  - dtype-cat-946128.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.cat]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: cat
    lines: {cat: [5, 30, 32, 34, 35, 36, 37, 38, 39, 40, 41], cat/non_empty_tensor: [17, 20, 23]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.cat]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: cat
    lines: {cat: [5, 30, 32, 34, 35, 36, 37, 38, 39, 40, 41], cat/non_empty_tensor: [17, 20, 23]}
triggers:
  - {ops: [cat], traits: [strided]}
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
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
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
      clone = torch.ops.aten.clone.default(arg0_1)
      return (clone,)
also_named:
  - inductor/decomposition/aten.cat/stride/empty,strided
  - inductor/decomposition/stride/cat
  - triton-interpreter/decomposition/stride/cat
other_programs:
  - title: cat of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = cat([x])
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager_decomp_partition
    blame: cat, in the decomposition of aten.cat.default (_inductor/decomposition.py:771)
    cured_by: [decomposition aten.cat.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.cat]
        harm: stride
        needs: [strided]
        may_need: [particular values, varied values]
        entry: cat
        lines: {cat: [5, 30, 32, 34, 35, 36, 37, 38, 39, 40, 41], cat/non_empty_tensor: [17, 20, 23]}
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.cat]
        harm: stride
        needs: [strided]
        may_need: [particular values, varied values]
        entry: cat
        lines: {cat: [5, 30, 32, 34, 35, 36, 37, 38, 39, 40, 41], cat/non_empty_tensor: [17, 20, 23]}
    triggers:
      - {ops: [cat], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          clone = torch.ops.aten.clone.default(arg0_1)
          return (clone,)
  - title: cat of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x1: {dtype: float32, shape: [5, 3, 0], values: {recipe: small-integers, seed: 183}}
        x0_1: {dtype: float32, shape: [3, 5, 3], values: [-.inf, .nan, 1.2561177015304565, 0.9227842092514038,
            .nan, .nan, .nan, 1.8727843761444092, .nan, 2.741013288497925, -0.5772159099578857, 2.2517526149749756,
            .nan, .nan, 3.020524263381958, .nan, .nan, .nan, 2.862337112426758, 2.140641450881958, 3.1135973930358887,
            2.5259950160980225, 2.9705238342285156, .nan, 2.6029181480407715, .nan, 2.4426615238189697,
            .nan, 2.351752758026123, .nan, .nan, 1.7061176300048828, .nan, 2.674346685409546, .nan, 2.9178924560546875,
            0.4227842092514038, 2.015641450881958, 3.068143129348755, .nan, 2.803513288497925, 1.5061177015304565,
            .nan, .nan, .nan]}
      setup:
        - x0 = permute(x0_1, [1, 2, 0])
      body:
        - v0 = cat([x0, x1], dim=2)
      outputs: [v0]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v0
      eager: [9, 3, 1]
      compiled: [3, 1, 15]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager_decomp_partition
    blame: cat, in the decomposition of aten.cat.default (_inductor/decomposition.py:771)
    cured_by: [decomposition aten.cat.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.cat]
        harm: stride
        needs: [empty, strided]
        may_need: [extreme, particular arguments, particular values, varied values]
        entry: cat
        lines: {cat: [34, 35, 36, 37, 38, 39, 40, 41], cat/non_empty_tensor: [21]}
    triggers:
      - {ops: [cat], traits: [empty, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          clone = torch.ops.aten.clone.default(arg0_1)
          return (clone,)
  - title: cat of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x1: {dtype: float32, shape: [5, 3, 0], values: {recipe: small-integers, seed: 183}}
        x0_1: {dtype: float32, shape: [3, 5, 3], values: [-.inf, .nan, 1.2561177015304565, 0.9227842092514038,
            .nan, .nan, .nan, 1.8727843761444092, .nan, 2.741013288497925, -0.5772159099578857, 2.2517526149749756,
            .nan, .nan, 3.020524263381958, .nan, .nan, .nan, 2.862337112426758, 2.140641450881958, 3.1135973930358887,
            2.5259950160980225, 2.9705238342285156, .nan, 2.6029181480407715, .nan, 2.4426615238189697,
            .nan, 2.351752758026123, .nan, .nan, 1.7061176300048828, .nan, 2.674346685409546, .nan, 2.9178924560546875,
            0.4227842092514038, 2.015641450881958, 3.068143129348755, .nan, 2.803513288497925, 1.5061177015304565,
            .nan, .nan, .nan]}
      setup:
        - x0 = permute(x0_1, [1, 2, 0])
      body:
        - v0 = cat([x0, x1], dim=2)
      outputs: [v0]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v0
      eager: [9, 3, 1]
      compiled: [3, 1, 15]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager_decomp_partition
    blame: cat, in the decomposition of aten.cat.default (_inductor/decomposition.py:771)
    cured_by: [decomposition aten.cat.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.cat]
        harm: stride
        needs: [empty, strided]
        may_need: [extreme, particular arguments, particular values, varied values]
        entry: cat
        lines: {cat: [34, 35, 36, 37, 38, 39, 40, 41], cat/non_empty_tensor: [21]}
    triggers:
      - {ops: [cat], traits: [empty, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          clone = torch.ops.aten.clone.default(arg0_1)
          return (clone,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/decomposition/aten.cat/stride/empty,strided']
