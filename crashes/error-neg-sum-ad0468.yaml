format: 3
title: 'cond in scan with conv_transpose1d and sum raises PendingUnbackedSymbolNotFound: Pending unbacked symbols not in returned outputs (export)'
kind: error
severity: bug
reason: 'PendingUnbackedSymbolNotFound: Pending unbacked symbols not in returned outputs . in symbolic_shapes.compute_unbacked_bindings < utils.set_example_value'
signature: 'export/error/PendingUnbackedSymbolNotFound: Pending unbacked symbols not in returned outputs . in symbolic_shapes'
replay: python -m fuzz replay crashes/error-neg-sum-ad0468.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 4, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    x: {dtype: float32, shape: [4, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
    b: {dtype: float32, shape: [4, 3, 3], values: [12.0, 4.0, 3.0, -15.0, -14.0, 14.0, -6.0, 18.0, 11.0,
        2.0, -10.0, 6.0, 13.0, 7.0, -4.0, -5.0, 1.0, 5.0, 15.0, 9.0, 0.0, 10.0, -7.0, -9.0, -8.0, -11.0,
        17.0, -3.0, -12.0, -13.0, 8.0, -16.0, -1.0, -17.0, -2.0, 16.0]}
  body:
    - step: y11, y12 = scan(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = clone(y1)
            - y4 = size(y1, 0)
            - step: y9 = cond(y4, y1)
              regions:
                - parameters: [y5]
                  body:
                    - y6 = conv_transpose1d(y5, b, stride=[2])
                  outputs: [y6]
                - parameters: [y7]
                  body:
                    - y8 = neg(y7)
                  outputs: [y8]
            - y10 = sum(y9)
          outputs: [y3, y10]
  outputs: [y12]
compile: {backend: export, device: cpu}
divergence:
  message: Pending unbacked symbols {u2, u3} not in returned outputs (FakeTensor(..., size=(s67, s33)),
    FakeTensor(..., size=(1,))) .
  frames: [symbolic_shapes.compute_unbacked_bindings, utils.set_example_value]
  exception: PendingUnbackedSymbolNotFound
  raised_in: compute_unbacked_bindings (fx/experimental/symbolic_shapes.py)
first_wrong_stage: export
blame: raised in compute_unbacked_bindings (fx/experimental/symbolic_shapes.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: export
    harm: error
    words: 'PendingUnbackedSymbolNotFound: Pending unbacked symbols not in returned outputs . in symbolic_shapes'
    gist: Pending unbacked symbols not in returned outputs .
  - release: 2.13.0+cpu
    stage: export
    harm: error
    words: 'RuntimeError: It seems one of conds output stride is not a simple in cond'
    gist: 'It seems one of conds output stride is not a simple accumulative multiplication of sizes. This
      could be because cond returns a slice of a tensor, which is not dense in memory. True branch has
      size torch.Size, stride and false branch has size torch.Size stride . Hint: can call t.contiguous.'
triggers:
  - {ops: [cond, conv_transpose1d, scan, sum], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
other_programs:
  - title: 'cond in scan with view and sum with dynamic shapes raises PendingUnbackedSymbolNotFound: Pending
      unbacked symbols not in returned outputs'
    kind: error
    severity: bug
    reason: 'PendingUnbackedSymbolNotFound: Pending unbacked symbols not in returned outputs . in symbolic_shapes.compute_unbacked_bindings
      < utils.set_example_value'
    program:
      inputs:
        x: {dtype: float32, shape: [6, 18], values: {recipe: small-integers, seed: 1}}
        a: {dtype: float32, shape: [6, 18], values: {recipe: small-integers, seed: 1}}
      body:
        - step: y12, y13 = scan(x, a)
          regions:
            - parameters: [y1, y2]
              body:
                - y3 = clone(y1)
                - y4 = size(y1, 1)
                - step: y10 = cond(y4, y1)
                  regions:
                    - parameters: [y5]
                      body:
                        - y6 = neg(y5)
                      outputs: [y6]
                    - parameters: [y7]
                      body:
                        - y8 = view(y7, [4, 27])
                        - y9 = clone(y8)
                      outputs: [y9]
                - y11 = sum(y10)
              outputs: [y3, y11]
      outputs: [y13]
    compile: {backend: inductor, device: cpu, dynamic: true}
    divergence:
      message: Pending unbacked symbols {u2, u3} not in returned outputs (FakeTensor(..., size=(s77, s27)),
        FakeTensor(..., size=(s77,))) .
      frames: [symbolic_shapes.compute_unbacked_bindings, utils.set_example_value]
      exception: PendingUnbackedSymbolNotFound
      raised_in: compute_unbacked_bindings (fx/experimental/symbolic_shapes.py)
    first_wrong_stage: eager
    blame: raised in compute_unbacked_bindings (fx/experimental/symbolic_shapes.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: dynamo
        harm: error
        words: 'PendingUnbackedSymbolNotFound: Pending unbacked symbols not in returned outputs . in symbolic_shapes'
        gist: Pending unbacked symbols not in returned outputs .
        needs: [dynamic, particular sizes]
    triggers:
      - {ops: [cond, scan, sum, view], traits: [dynamic]}
    generated: |-
      def forward(self, child : torch.Tensor, child_1 : torch.Tensor, s77 : torch.SymInt, s27 : torch.SymInt):
          y3 = torch.clone(child)
          size = child.size(1)
          cond_true_0 = self.cond_true_0
          cond_false_0 = self.cond_false_0
          cond = torch.ops.higher_order.cond(size, cond_true_0, cond_false_0, (child, s27, s77))
          y10 = cond[0]
          y11 = torch.sum(y10)
          return [y3, y11]
upstream: null
