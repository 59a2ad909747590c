format: 3
title: 'index_fill of an expanded tensor raises AssertionError: n=copy_'
kind: error
severity: bug
reason: 'AssertionError: n=copy_, n.args=empty, placeholders=, graph=graph: in functional_utils.assert_functional_graph < graph_capture.aot_dispatch_base_graph'
signature: 'inductor/decomposition aten.index_fill.int_Scalar/error/AssertionError: n=copy_, n.args=empty, placeholders=, graph=graph: in functional_utils'
replay: python -m fuzz replay crashes/error-index_fill-302e16.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1], values: [0]}
    base: {dtype: float32, shape: [1], values: [0.0]}
  setup:
    - x = expand(base, [2])
  body:
    - y = index_fill(x, 0, a, 100)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'n=copy_, n.args[0]=empty, placeholders={arg1_1, arg0_1}, graph=graph(): %arg0_1 : [num_users=1]
    = placeholder[target=arg0_1]'
  frames: [functional_utils.assert_functional_graph, graph_capture.aot_dispatch_base_graph]
  exception: AssertionError
  raised_in: assert_functional_graph (_functorch/_aot_autograd/functional_utils.py)
first_wrong_stage: aot_eager_decomp_partition
blame: _index_fill, in the decomposition of aten.index_fill.int_Scalar (_refs/__init__.py:4329)
cured_by: [decomposition aten.index_fill.int_Scalar]
related:
  - stride-index_fill-d778ff.yaml
diagnoses:
  - release: 2.11.0+cu130
    stage: decomposition
    parts: [aten.index_fill]
    harm: error
    words: 'AssertionError: n=copy_, n.args=empty, placeholders=, graph=graph: in functional_utils'
    gist: 'n=copy_, n.args=empty, placeholders=, graph=graph: %N : = placeholder'
    needs: [strided]
    may_need: [integer, particular arguments, value=]
triggers:
  - {ops: [index_fill], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    fixed: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
also_named:
  - 'inductor/decomposition aten.index_fill.int_Scalar/error/AssertionError: n=copy_, n.args=permute,
    placeholders=, graph=graph: in functional_utils'
  - 'inductor/decomposition/aten.index_fill/AssertionError: n=copy_, n.args=empty, placeholders=, graph=graph:
    in functional_utils/strided'
  - 'inductor/decomposition/aten.index_fill/AssertionError: n=copy_, n.args=permute, placeholders=, graph=graph:
    in functional_utils/strided'
other_programs:
  - title: 'index_fill of a transposed tensor raises AssertionError: n=copy_'
    kind: error
    severity: bug
    reason: 'AssertionError: n=copy_, n.args=permute, placeholders=, graph=graph: in functional_utils.assert_functional_graph
      < graph_capture.aot_dispatch_base_graph'
    program:
      inputs:
        a: {dtype: int64, shape: [1], values: [0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = index_fill(x, 1, a, 2.0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'n=copy_, n.args[0]=permute, placeholders={arg0_1, arg1_1}, graph=graph(): %arg0_1 : [num_users=1]
        = placeholder[target=arg0_1]'
      frames: [functional_utils.assert_functional_graph, graph_capture.aot_dispatch_base_graph]
      exception: AssertionError
      raised_in: assert_functional_graph (_functorch/_aot_autograd/functional_utils.py)
    first_wrong_stage: aot_eager_decomp_partition
    blame: _index_fill, in the decomposition of aten.index_fill.int_Scalar (_refs/__init__.py:4329)
    cured_by: [decomposition aten.index_fill.int_Scalar]
    diagnoses:
      - release: 2.11.0+cu130
        stage: decomposition
        parts: [aten.index_fill]
        harm: error
        words: 'AssertionError: n=copy_, n.args=permute, placeholders=, graph=graph: in functional_utils'
        gist: 'n=copy_, n.args=permute, placeholders=, graph=graph: %N : = placeholder'
        needs: [strided]
        may_need: [integer, particular arguments, value=]
    triggers:
      - {ops: [index_fill], traits: [integer, strided]}
  - title: 'index_fill raises AssertionError: n=copy_'
    kind: error
    severity: bug
    reason: 'AssertionError: n=copy_, n.args=empty, placeholders=, graph=graph: in functional_utils.assert_functional_graph
      < graph_capture.aot_dispatch_base_graph'
    program:
      inputs:
        base: {dtype: float32, shape: [6], values: [-2.0, 0.0, 0.0, 1.0, 0.0, -2.0]}
        a: {dtype: int64, shape: [1], values: [0]}
      setup:
        - view = base[2:5:3]
        - x = view[:]
      body:
        - y = index_fill(x, -1, a, -1)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'n=copy_, n.args[0]=empty, placeholders={arg1_1, arg0_1}, graph=graph(): %arg0_1 : [num_users=1]
        = placeholder[target=arg0_1]'
      frames: [functional_utils.assert_functional_graph, graph_capture.aot_dispatch_base_graph]
      exception: AssertionError
      raised_in: assert_functional_graph (_functorch/_aot_autograd/functional_utils.py)
    first_wrong_stage: aot_eager_decomp_partition
    blame: _index_fill, in the decomposition of aten.index_fill.int_Scalar (_refs/__init__.py:4329)
    cured_by: [decomposition aten.index_fill.int_Scalar]
    diagnoses:
      - release: 2.11.0+cu130
        stage: decomposition
        parts: [aten.index_fill]
        harm: error
        words: 'AssertionError: n=copy_, n.args=empty, placeholders=, graph=graph: in functional_utils'
        gist: 'n=copy_, n.args=empty, placeholders=, graph=graph: %N : = placeholder'
        needs: [size 1, sliced]
        may_need: [integer, particular sizes, value=]
    triggers:
      - {ops: [index_fill], traits: [integer]}
upstream: null
# This join is model-labelled.
same_as: ['inductor/decomposition/aten.index_fill/AssertionError: n=copy_, n.args=permute, placeholders=,
    graph=graph: in functional_utils/strided']
