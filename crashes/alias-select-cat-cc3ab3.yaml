format: 3
title: select then select then cat with post_grad_fusion_options returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pattern/merge_select_cat_aten/alias/index=0,particular arguments,particular sizes,post_grad_fusion_options
replay: python -m fuzz replay crashes/alias-select-cat-cc3ab3.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1], values: [-1.0, -2.0]}
  body:
    - y1 = select(x, 0, 0)
    - y2 = select(x, 0, 1)
    - y3 = cat([y1, y2])
  outputs: [y3]
compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {normalization_aten_pass: {},
      select_cat_aten_pass: {}}}}
divergence:
  where: y3
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: merge_select_cat_aten (_inductor/fx_passes/split_cat.py:1937)
cured_by: [pattern merge_select_cat_aten]
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [merge_select_cat_aten]
    harm: alias
    needs: [index=0, particular arguments, particular sizes, post_grad_fusion_options]
    may_need: [index=, index=1, particular values, sliced, varied values]
    entry: merge_select_cat_aten
    lines: {merge_select_cat_aten: [44, 45, 46, 47, 50, 51, 53, 54, 55, 56, 57]}
triggers:
  - {ops: [cat, select], traits: [post_grad_fusion_options]}
  - {ops: [cat, select], traits: [post_grad_fusion_options, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      view_default = torch.ops.aten.view.default(arg0_1, (2,))
      return (view_default,)
other_programs:
  - title: select then select then cat with post_grad_fusion_options returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 1], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
      body:
        - y1 = select(x, 2, 0)
        - y2 = select(x, 2, 1)
        - y3 = cat([y1, y2], dim=2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {normalization_aten_pass: {},
          select_cat_aten_pass: {}}}}
    divergence:
      where: y3
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: merge_select_cat_aten (_inductor/fx_passes/split_cat.py:1937)
    cured_by: [pattern merge_select_cat_aten]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [merge_select_cat_aten]
        harm: alias
        needs: [index=0, particular arguments, particular sizes, post_grad_fusion_options]
        may_need: [index=, index=1, particular values, strided, varied values]
        entry: merge_select_cat_aten
        lines: {merge_select_cat_aten: [37, 41, 44, 45, 46, 47, 50, 51, 53, 54, 55, 56, 57]}
    triggers:
      - {ops: [cat, select], traits: [post_grad_fusion_options, strided]}
    generated: |-
      def forward(self, arg0_1):
          view_default = torch.ops.aten.view.default(arg0_1, (2, 2, 2))
          return (view_default,)
upstream: null
