format: 3
title: 'scan of a complex64 tensor raises AssertionError: scan is not lowered to while_loop'
kind: error
severity: bug
reason: 'AssertionError: scan is not lowered to while_loop in post_grad.decompose_scan_to_while_loop < graph_transform_observer.apply_gm_pass'
signature: 'inductor/error/AssertionError: scan is not lowered to while_loop in post_grad'
replay: python -m fuzz replay crashes/error-scan-neg-903c5e.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [], values: [-1-2j]}
    a: {dtype: complex64, shape: [1], values: [-1+0j]}
  body:
    - step: y4 = scan(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = neg(y2)
          outputs: [y3]
  outputs: [y4]
compile: {backend: inductor, device: cpu}
divergence:
  message: scan is not lowered to while_loop
  frames: [post_grad.decompose_scan_to_while_loop, graph_transform_observer.apply_gm_pass]
  exception: AssertionError
  raised_in: decompose_scan_to_while_loop (_inductor/fx_passes/post_grad.py)
first_wrong_stage: inductor
blame: decompose_scan_to_while_loop (_inductor/fx_passes/post_grad.py:1155)
cured_by: [pass decompose_scan_to_while_loop]
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [decompose_scan_to_while_loop]
    harm: error
    words: 'AssertionError: scan is not lowered to while_loop in post_grad'
    gist: scan is not lowered to while_loop
    needs: [complex]
    may_need: [0-d]
  - release: 2.13.0+cpu
    stage: pass
    parts: [decompose_scan_to_while_loop]
    harm: error
    words: 'AssertionError: scan is not lowered to while_loop in post_grad'
    gist: scan is not lowered to while_loop
    may_need: [0-d]
triggers:
  - {ops: [scan], traits: [complex]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      neg = torch.ops.aten.neg.default(arg1_1)
      return [neg]
upstream: null
