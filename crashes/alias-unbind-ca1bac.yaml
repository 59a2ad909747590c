format: 3
title: unbind of a transposed tensor on a later call returns a copy, not a view (triton-interpreter@sm90, simulated)
kind: alias
severity: bug
signature: inductor/layouts/alias/a later call with other offsets,op unbind
replay: python -m fuzz replay crashes/alias-unbind-ca1bac.yaml
program:
  inputs:
    base: {dtype: float32, shape: [257, 4], requires_grad: true, values: {recipe: small-integers, seed: 488}}
  setup:
    - x = transpose(base, -2, -1)
  body:
    - y1, y2, y3, y4 = unbind(x)
  outputs: [y4]
  later_calls:
    - inputs:
        base2: {dtype: float32, shape: [1029], requires_grad: true, values: {recipe: small-integers, seed: 488}}
      setup:
        - x = as_strided(base2, [4, 257], [1, 4], 1)
  backward: true
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  call: 2
  where: y4
  with: x
  eager: true
  compiled: false
first_wrong_stage: triton-interpreter@sm90
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    harm: alias
    needs: [a later call with other offsets]
triggers:
  - {ops: [unbind], traits: [a later call with other offsets, backward, strided]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, primals_1):
      unbind = torch.ops.aten.unbind.int(primals_1)
      getitem_3 = unbind[3]
      return (getitem_3,)
also_named:
  - inductor/layouts/alias/a later call with other offsets,op chunk
other_programs:
  - title: chunk on a later call returns a copy, not a view (triton-interpreter@sm90, simulated)
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [4], requires_grad: true, values: [0.0, -1.0, -2.0, -3.0]}
      body:
        - y1, y2 = chunk(x, 3)
      outputs: [y1]
      later_calls:
        - inputs:
            base: {dtype: float32, shape: [5], requires_grad: true, values: [-1.0, 2.0, 3.0, 1.0, 0.0]}
          setup:
            - x = as_strided(base, [4], [1], 1)
      backward: true
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      call: 2
      where: y1
      with: x
      eager: true
      compiled: false
    first_wrong_stage: triton-interpreter@sm90
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        harm: alias
        needs: [a later call with other offsets]
    triggers:
      - {ops: [chunk], traits: [a later call with other offsets, backward]}
    generated: |-
      def forward(self, primals_1):
          split = torch.ops.aten.split.Tensor(primals_1, 2)
          getitem = split[0]
          return (getitem,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/layouts/alias/a later call with other offsets,op chunk']
