format: 3
title: 'sub with alpha with dynamic shapes raises NotImplementedError: argument of type'
kind: error
severity: bug
reason: 'NotImplementedError: argument of type: in proxy.create_arg < proxy._create_arg_dict'
signature: 'inductor/error/NotImplementedError: argument of type: in proxy'
replay: python -m fuzz replay crashes/error-sub-56c003.yaml
program:
  inputs:
    b: 0.5
    a: -2.0
    x: {dtype: float32, shape: [1], values: [1.0]}
  body:
    - y = sub(x, a, alpha=b)
  outputs: [y]
  later_calls:
    - inputs:
        b: 0.0
        a: 0.0
        x: {dtype: float32, shape: [1], values: [1.0]}
compile: {backend: inductor, device: cpu}
divergence:
  message: 'argument of type: <class ''torch.fx.node.Node''>'
  frames: [proxy.create_arg, proxy._create_arg_dict]
  exception: NotImplementedError
  raised_in: create_arg (fx/proxy.py)
first_wrong_stage: aot_eager
blame: raised in create_arg (fx/proxy.py)
cured_by: [feature floats as tensors]
related:
  - stride-add-80e208.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'NotImplementedError: argument of type: in proxy'
    gist: 'argument of type:'
    needs: [dynamic]
    may_need: [alpha=, alpha=0, other=, other=0, other=negative]
triggers:
  - {ops: [sub], traits: [dynamic]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      sub = torch.ops.aten.sub.Tensor(arg0_1, -2.0, alpha = 0.5)
      return (sub,)
also_named:
  - 'inductor/aot-autograd/feature floats as tensors/error/sub/NotImplementedError: argument of type:
    in proxy'
  - 'inductor/error/unsupported: NotImplementedError: argument of type:'
  - 'inductor/meta aten.add.Tensor/error/NotImplementedError: argument of type: in proxy'
  - 'inductor/meta/aten.add/NotImplementedError: argument of type: in proxy/dynamic'
other_programs:
  - title: 'add with alpha with dynamic shapes raises NotImplementedError: argument of type'
    kind: error
    severity: bug
    reason: 'NotImplementedError: argument of type: in proxy.create_arg < proxy._create_arg_dict'
    program:
      inputs:
        a: -1.0
        b: -0.5
        x: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y = add(x, a, alpha=b)
      outputs: [y]
      later_calls:
        - inputs:
            a: 0.0
            b: 1.5
            x: {dtype: float32, shape: [1], values: [1.0]}
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'argument of type: <class ''torch.fx.node.Node''>'
      frames: [proxy.create_arg, proxy._create_arg_dict]
      exception: NotImplementedError
      raised_in: create_arg (fx/proxy.py)
    first_wrong_stage: aot_eager
    blame: add, in the meta function of aten.add.Tensor (_refs/__init__.py)
    cured_by: [meta aten.add.Tensor]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.add]
        harm: error
        words: 'NotImplementedError: argument of type: in proxy'
        gist: 'argument of type:'
        needs: [dynamic]
        may_need: [alpha=, alpha=negative, other=, other=0, other=negative]
    triggers:
      - {ops: [add], traits: [dynamic]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          add = torch.ops.aten.add.Tensor(arg0_1, -1.0, alpha = -0.5)
          return (add,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/meta/aten.add/NotImplementedError: argument of type: in proxy/dynamic']
