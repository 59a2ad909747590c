format: 3
title: clone then getitem then clone returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pass/remove_noop_ops/alias/a view,index=
replay: python -m fuzz replay crashes/alias-getitem-clone-5c6915.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y1 = clone(x)
    - y2 = y1[0]
    - y3 = clone(y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: same_meta (_inductor/fx_passes/post_grad.py:1101)
cured_by: [pass remove_noop_ops]
related:
  - alias-clone-copy-5ae61f.yaml
  - error-softmax-matmul-d42798.yaml
  - alias-copy_-pixel_shuffle-2124ff.yaml
  - alias-copy_-pixel_shuffle-12bac0.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [remove_noop_ops]
    harm: alias
    needs: [a view, index=]
    may_need: [0-d, op clone, op select, particular values, varied values]
    entry: remove_noop_ops
    lines: {remove_noop_ops: [56, 57, 63, 64, 66, 67, 68], same_meta: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11,
        12, 14, 15, 18, 19], true_noop: [3]}
triggers:
  - {ops: [getitem], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      select = torch.ops.aten.select.int(arg0_1, 0, 0)
      return (select,)
other_programs:
  - title: clone then getitem then clone returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
      body:
        - y1 = clone(x)
        - y2 = y1[1:]
        - y3 = clone(y2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: same_meta (_inductor/fx_passes/post_grad.py:1101)
    cured_by: [pass remove_noop_ops]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [remove_noop_ops]
        harm: alias
        needs: [a view]
        may_need: [end=, op clone, op slice, particular values, sliced, start=, varied values]
        entry: remove_noop_ops
        lines: {remove_noop_ops: [67, 68], same_meta: [10, 11, 12, 14, 15, 18, 19], true_noop: [3]}
    triggers:
      - {ops: [getitem], traits: []}
    generated: |-
      def forward(self, arg0_1):
          slice_1 = torch.ops.aten.slice.Tensor(arg0_1, 0, 1, 9223372036854775807)
          return (slice_1,)
upstream: null
