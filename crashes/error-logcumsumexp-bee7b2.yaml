format: 3
title: 'logcumsumexp of a transposed tensor with triton.prefer_nd_tiling with triton.tile_reductions raises AssertionError: Unexpected tiling (triton-interpreter@sm90, simulated)'
kind: error
severity: bug
reason: 'AssertionError: Unexpected tiling in triton_split_scan.scan < common.scan'
signature: 'inductor/triton/AssertionError: Unexpected tiling in triton_split_scan/particular arguments,strided,triton.prefer_nd_tiling,triton.tile_reductions'
replay: python -m fuzz replay crashes/error-logcumsumexp-bee7b2.yaml
program:
  inputs:
    base: {dtype: float32, shape: [256, 2, 2], values: {recipe: small-integers, seed: 628}}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - y = logcumsumexp(x, dim=0)
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu, options: {triton.prefer_nd_tiling: true, triton.tile_reductions: true}}
divergence:
  message: Unexpected tiling
  frames: [triton_split_scan.scan, common.scan]
  exception: AssertionError
  raised_in: scan (_inductor/codegen/triton_split_scan.py)
first_wrong_stage: triton-interpreter@sm90
blame: raised in scan (_inductor/codegen/triton_split_scan.py)
cured_by: [feature tiled kernels]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    harm: error
    words: 'AssertionError: Unexpected tiling in triton_split_scan'
    gist: Unexpected tiling
    needs: [particular arguments, strided, triton.prefer_nd_tiling, triton.tile_reductions]
triggers:
  - {ops: [logcumsumexp], traits: [strided, triton.prefer_nd_tiling, triton.tile_reductions]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1):
      logcumsumexp = torch.ops.aten.logcumsumexp.default(arg0_1, 0)
      return (logcumsumexp,)
upstream: null
