format: 3
title: mm then mm with freezing in a module under no_grad returns outputs that wrongly share storage (triton-interpreter@gfx942, simulated)
kind: alias
severity: bug
signature: inductor/pattern/matmul_replacement_two/alias/freezing,module,under-no_grad
replay: python -m fuzz replay crashes/alias-mm-mm-f0286b.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], values: [-1.0]}
    a: {dtype: float32, shape: [1, 1], held: attribute, values: [0.0]}
    b: {dtype: float32, shape: [1, 1], held: parameter, values: [1.0]}
  around:
    - no_grad()
  body:
    - y1 = mm(x, a)
    - y2 = mm(x, b)
  outputs: [y1, y2]
compile: {backend: triton-interpreter@gfx942, device: cpu, options: {freezing: true}}
divergence:
  where: y2
  with: y1
  eager: false
  compiled: true
first_wrong_stage: triton-interpreter@gfx942
blame: addmm_patterns_init (_inductor/fx_passes/freezing_patterns.py:255)
cured_by: [pattern matmul_replacement_two]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [matmul_replacement_two]
    harm: alias
    needs: [freezing, module, under-no_grad]
    may_need: [dtype=, particular values, varied values]
    entry: addmm_patterns_init
    lines: {addmm_patterns_init/check_concat_weights: [1, 2, 5, 6, 9, 11, 18, 19, 21, 24, 27], addmm_patterns_init/check_concat_weights/<genexpr>: [
        0, 1, 2, 3], addmm_patterns_init/check_concat_weights/<listcomp>: [0], addmm_patterns_init/matmul_replacement_two: [
        1, 2, 3, 4], addmm_patterns_init/matmul_replacement_two/<listcomp>: [0]}
triggers:
  - {ops: [mm], traits: [freezing, module, under-no_grad]}
seen:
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
  def forward(self, arg2_1):
      cat_default = self._frozen_param2
      mm_default = torch.ops.aten.mm.default(arg2_1, cat_default)
      split_with_sizes_default = torch.ops.aten.split_with_sizes.default(mm_default, [1, 1], 1)
      getitem = split_with_sizes_default[0]
      getitem_1 = split_with_sizes_default[1]
      return (getitem_1, getitem)
also_named:
  - inductor/pattern/matmul_replacement_two/stride/freezing,module,under-no_grad
other_programs:
  - title: mm then mm with freezing in a module under no_grad returns the wrong strides (triton-interpreter@gfx942,
      simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], held: attribute, values: [-2.0, 1.0, 0.0, -1.0]}
        b: {dtype: float32, shape: [2, 2], held: parameter, values: [1.0, 2.0, 0.0, -1.0]}
      around:
        - no_grad()
      body:
        - y1 = mm(x, a)
        - y2 = mm(x, b)
      outputs: [y1, y2]
    compile: {backend: triton-interpreter@gfx942, device: cpu, options: {freezing: true}}
    divergence:
      where: y1
      eager: [2, 1]
      compiled: [4, 1]
      breaks: a later view(-1) raises
    first_wrong_stage: triton-interpreter@gfx942
    blame: addmm_patterns_init (_inductor/fx_passes/freezing_patterns.py:255)
    cured_by: [pattern matmul_replacement_two]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [matmul_replacement_two]
        harm: stride
        needs: [freezing, module, under-no_grad]
        may_need: [dtype=, particular values, varied values]
        entry: addmm_patterns_init
        lines: {addmm_patterns_init/check_concat_weights: [1, 2, 5, 6, 9, 11, 18, 19, 21, 24, 27], addmm_patterns_init/check_concat_weights/<genexpr>: [
            0, 1, 2, 3], addmm_patterns_init/check_concat_weights/<listcomp>: [0], addmm_patterns_init/matmul_replacement_two: [
            1, 2, 3, 4], addmm_patterns_init/matmul_replacement_two/<listcomp>: [0]}
    triggers:
      - {ops: [mm], traits: [freezing, module, under-no_grad]}
    generated: |-
      def forward(self, arg2_1):
          cat_default = self._frozen_param2
          mm_default = torch.ops.aten.mm.default(arg2_1, cat_default)
          split_with_sizes_default = torch.ops.aten.split_with_sizes.default(mm_default, [2, 2], 1)
          getitem = split_with_sizes_default[0]
          getitem_1 = split_with_sizes_default[1]
          return (getitem_1, getitem)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/matmul_replacement_two/stride/freezing,module,under-no_grad']
