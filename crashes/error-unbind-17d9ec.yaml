format: 3
title: 'unbind of a float16 tensor under autocast raises RuntimeError: Unexpected floating ScalarType in at::autocast::prioritize'
kind: error
severity: bug
reason: 'RuntimeError: Unexpected floating ScalarType in at::autocast::prioritize in graph._engine_run_backward < autograd.grad'
signature: inductor/setting backward_pass_autocast
replay: python -m fuzz replay crashes/error-unbind-17d9ec.yaml
program:
  inputs:
    x: {dtype: float16, shape: [1], requires_grad: true, values: [-1.0]}
  around:
    - autocast(dtype=bfloat16)
  body:
    - y, = unbind(x)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: Unexpected floating ScalarType in at::autocast::prioritize
  frames: [graph._engine_run_backward, autograd.grad]
  exception: RuntimeError
  raised_in: _engine_run_backward (autograd/graph.py)
first_wrong_stage: aot_eager
blame: backward_pass_autocast (_functorch/_aot_autograd/graph_capture_wrappers.py)
cured_by: [setting backward_pass_autocast]
diagnoses:
  - release: 2.16.0+cu132
    stage: setting
    parts: [backward_pass_autocast]
    harm: error
    words: 'RuntimeError: Unexpected floating ScalarType in at::autocast::prioritize in graph'
    gist: Unexpected floating ScalarType in at::autocast::prioritize
    needs: [half, under-autocast]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, layout=, memory_format=, particular sizes,
      pin_memory=False, size 1, size=, 'size=[]']
  - release: 2.13.0+cpu
    stage: setting
    parts: [backward_pass_autocast]
    harm: error
    words: 'RuntimeError: Unexpected floating ScalarType in at::autocast::prioritize in graph'
    gist: Unexpected floating ScalarType in at::autocast::prioritize
    needs: [half, under-autocast]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, layout=, memory_format=, particular sizes,
      pin_memory=False, size 1, size=, 'size=[]']
triggers:
  - {ops: [unbind], traits: [backward, half, under-autocast]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
also_named:
  - inductor/setting/backward_pass_autocast/result/particular values,under-autocast
other_programs:
  - title: scaled_dot_product_attention of a transposed tensor under autocast gives a NaN gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [8, 2, 9], requires_grad: true, values: {recipe: small-integers, seed: 0}}
        a: {dtype: float32, shape: [8, 1, 9], requires_grad: true, values: {recipe: small-integers, seed: 1}}
        base: {dtype: float32, shape: [9, 8, 1], requires_grad: true, values: [203.0, 82.0, 350.0, 531.0,
            -111.0, 365.0, 323.0, 360.0, 41.0, 189.0, -55.0, -442.0, -195.0, -204.0, 517.0, -241.0, 137.0,
            -95.0, 116.0, -492.0, -418.0, 18.0, -109.0, 390.0, 310.0, -483.0, 184.0, 402.0, -431.0, 330.0,
            -83.0, 380.0, -285.0, 235.0, 152.0, 19.0, 208.0, -529.0, 71.0, -240.0, 463.0, -503.0, 509.0,
            -350.0, 376.0, -426.0, -125.0, -167.0, -193.0, 53.0, -2.0, 43.0, 187.0, 149.0, 31.0, -19.0,
            468.0, 113.0, -532.0, -304.0, -261.0, -138.0, -216.0, -287.0, 302.0, 191.0, -40.0, -374.0,
            315.0, 507.0, -118.0, -225.0]}
      setup:
        - b = permute(base, [1, 2, 0])
      around:
        - autocast(dtype=float16)
      body:
        - y = scaled_dot_product_attention(x, a, b)
      outputs: [y]
      backward: true
      cotangents: [386]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [5, 0, 0]
      eager: 0.0
      compiled: .nan
      float64: 0.0
      wrong: 9 of 144
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: aot_eager
    blame: backward_pass_autocast (_functorch/_aot_autograd/graph_capture_wrappers.py)
    cured_by: [setting backward_pass_autocast]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [backward_pass_autocast]
        harm: result
        needs: [particular values, under-autocast, varied values]
        may_need: [bool, device=, dim0=negative, dim1=negative, dim=negative, dtype=, fill_value=, fill_value=0,
          half, half_to_float=False, input_dtype=, keepdim=True, layout=, memory_format=, other=, other=negative,
          pin_memory=False, size 1, size=, stride=, strided]
    triggers:
      - {ops: [scaled_dot_product_attention], traits: [backward, strided, under-autocast]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          _safe_softmax = next(args_iter)
          _to_copy_11 = next(args_iter)
          _to_copy_16 = next(args_iter)
          _to_copy_17 = next(args_iter)
          tangents_1 = next(args_iter)
          args_list.clear()
          unsqueeze_3 = torch.ops.aten.unsqueeze.default(tangents_1, 0)
          _to_copy_8 = torch.ops.aten._to_copy.default(unsqueeze_3, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          view_6 = torch.ops.aten.view.default(_to_copy_8, [8, 2, 9])
          expand_2 = torch.ops.aten.expand.default(_safe_softmax, [1, 8, 2, 1])
          view_3 = torch.ops.aten.view.default(expand_2, [8, 2, 1])
          transpose_1 = torch.ops.aten.transpose.int(view_3, 1, 2)
          _to_copy_9 = torch.ops.aten._to_copy.default(view_6, dtype = torch.float16)
          _to_copy_10 = torch.ops.aten._to_copy.default(transpose_1, dtype = torch.float16)
          bmm_2 = torch.ops.aten.bmm.default(_to_copy_10, _to_copy_9)
          bmm_3 = torch.ops.aten.bmm.default(_to_copy_9, _to_copy_11)
          _to_copy_13 = torch.ops.aten._to_copy.default(bmm_3, dtype = torch.float32)
          _to_copy_14 = torch.ops.aten._to_copy.default(bmm_2, dtype = torch.float32)
          view_7 = torch.ops.aten.view.default(_to_copy_14, [1, 8, 1, 9])
          view_8 = torch.ops.aten.view.default(_to_copy_13, [1, 8, 2, 1])
          detach = torch.ops.aten.detach.default(_safe_softmax)
          detach_1 = torch.ops.aten.detach.default(detach)
          _softmax_backward_data = torch.ops.aten._softmax_backward_data.default(view_8, detach_1, -1, torch.float32)
          view_9 = torch.ops.aten.view.default(_softmax_backward_data, [8, 2, 1])
          _to_copy_15 = torch.ops.aten._to_copy.default(view_9, dtype = torch.float16)
          bmm_4 = torch.ops.aten.bmm.default(_to_copy_16, _to_copy_15)
          bmm_5 = torch.ops.aten.bmm.default(_to_copy_15, _to_copy_17)
          _to_copy_19 = torch.ops.aten._to_copy.default(bmm_5, dtype = torch.float32)
          _to_copy_20 = torch.ops.aten._to_copy.default(bmm_4, dtype = torch.float32)
          view_10 = torch.ops.aten.view.default(_to_copy_20, [1, 8, 9, 1])
          view_11 = torch.ops.aten.view.default(_to_copy_19, [1, 8, 2, 9])
          mul_2 = torch.ops.aten.mul.Scalar(view_10, 0.5773502691896257)
          transpose_5 = torch.ops.aten.transpose.int(mul_2, -2, -1)
          mul_3 = torch.ops.aten.mul.Scalar(view_11, 0.5773502691896257)
          _to_copy_21 = torch.ops.aten._to_copy.default(view_7, dtype = torch.float16, layout = torch.strided, device = device(type='cpu'))
          _to_copy_22 = torch.ops.aten._to_copy.default(transpose_5, dtype = torch.float16, layout = torch.strided, device = device(type='cpu'))
          _to_copy_23 = torch.ops.aten._to_copy.default(mul_3, dtype = torch.float16, layout = torch.strided, device = device(type='cpu'))
          squeeze_1 = torch.ops.aten.squeeze.dim(_to_copy_21, 0)
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/setting/backward_pass_autocast/result/particular values,under-autocast']
