format: 3
title: 'copy_ on a later call in a module raises RuntimeError: Trying to backward through the graph a second time . Saved intermediate values of the graph are freed when you'
kind: error
severity: bug
reason: 'RuntimeError: Trying to backward through the graph a second time . Saved intermediate values of the graph are freed when you in codegen._compiled_backward < runtime_wrappers.backward'
signature: 'inductor/error/RuntimeError: Trying to backward through the graph a second time . Saved in subclass_codegen'
replay: python -m fuzz replay crashes/error-copy-e419da.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], held: buffer, values: [-1.0]}
    a: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
  body:
    - copy_(x, a)
  outputs: [x]
  later_calls:
    - inputs:
        a: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: Trying to backward through the graph a second time (or directly access saved tensors after
    they have already been freed). Saved intermediate values of the graph are freed when you call .backward()
    or autograd.grad(). Specify retain_graph=True if you need to backward through the graph a second time
    or if you need to access saved tensors after calling backward.
  frames: [codegen._compiled_backward, runtime_wrappers.backward]
  exception: RuntimeError
  raised_in: _compiled_backward (_functorch/_aot_autograd/codegen.py:codegen(compiled_function_backward))
first_wrong_stage: aot_eager
blame: raised in _compiled_backward (_functorch/_aot_autograd/codegen.py:codegen(compiled_function_backward))
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: Trying to backward through the graph a second time . Saved in codegen'
    gist: Trying to backward through the graph a second time . Saved intermediate values of the graph
      are freed when you call .backward or autograd.grad. Specify retain_graph=True if you need to backward
      through the graph a second time or if you need to access saved tensors after calling backward.
    needs: [a later call with other values, module]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, fill_value=1, layout=, memory_format=,
      pin_memory=False, size=, 'size=[]', stride=]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: Trying to backward through the graph a second time . Saved in subclass_codegen'
    gist: Trying to backward through the graph a second time . Saved intermediate values of the graph
      are freed when you call .backward or autograd.grad. Specify retain_graph=True if you need to backward
      through the graph a second time or if you need to access saved tensors after calling backward.
    needs: [a later call with other values, module]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, fill_value=1, layout=, memory_format=,
      pin_memory=False, size=, 'size=[]', stride=]
triggers:
  - {ops: [copy_], traits: [a later call with other values, backward, module]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      primals_1 = next(args_iter)
      primals_2 = next(args_iter)
      args_list.clear()
      clone = torch.ops.aten.clone.default(primals_1)
      copy = torch.ops.aten.copy.default(clone, primals_2)
      return (copy,)
also_named:
  - 'inductor/error/RuntimeError: Trying to backward through the graph a second time . Saved in runtime_wrappers'
upstream: null
