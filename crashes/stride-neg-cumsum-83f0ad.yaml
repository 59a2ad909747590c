format: 3
title: neg then cumsum_ of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/aot-autograd/feature functionalization/stride/a write in place
replay: python -m fuzz replay crashes/stride-neg-cumsum-83f0ad.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = neg(x)
    - cumsum_(y, 0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
related:
  - alias-neg-reshape-b22fdb.yaml
  - alias-unsafe_split_with_sizes-neg-48d70f.yaml
  - stride-rrelu-55b2a4.yaml
  - stride-getitem-neg-01f7fc.yaml
  - value-unfold-neg-0ae3bf.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    parts: [functionalization]
    harm: stride
    needs: [strided]
    may_need: [op cumsum, op neg, particular values, varied values]
  - release: 2.13.0+cpu
    stage: aot-autograd
    parts: [functionalization]
    harm: stride
    needs: [strided]
    may_need: [op cumsum, op neg, particular values, varied values]
triggers:
  - {ops: [cumsum, neg], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      neg = torch.ops.aten.neg.default(arg0_1)
      cumsum = torch.ops.aten.cumsum.default(neg, 0)
      return (cumsum,)
also_named:
  - inductor/aot-autograd/feature functionalization/stride/out=
  - inductor/aot-autograd/feature functionalization/stride/select_scatter
  - inductor/aot-autograd/feature functionalization/stride/unfold
  - inductor/aot-autograd/functionalization/result/op as_strided
  - inductor/aot-autograd/functionalization/stride/dynamic,strided
  - inductor/aot-autograd/functionalization/stride/op reciprocal,strided
  - inductor/aot-autograd/functionalization/stride/op select_scatter,strided
  - inductor/aot-autograd/stride/cumsum_+neg/fused,strided
  - inductor/aot-autograd/stride/full+neg/fused,strided
  - inductor/aot-autograd/stride/mH/fused,strided
  - inductor/aot-autograd/stride/neg/fused,strided
  - inductor/aot-autograd/stride/select_scatter/fused,strided
  - inductor/aot-autograd/stride/transpose/fused,strided
  - inductor/aot-autograd/stride/unfold/fused,strided
other_programs:
  - title: full then neg with out of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
            -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
      setup:
        - x = permute(base, [0, 1, 3, 2])
      body:
        - y = full([2, 2, 2, 2], 0.0)
        - neg(x, out=y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [8, 4, 2, 1]
      compiled: [8, 4, 1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [strided]
        may_need: [device=, dtype=, fill_value=, op full, op neg, particular values, pin_memory=False,
          size=, varied values]
      - release: 2.13.0+cpu
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [strided]
        may_need: [device=, dtype=, fill_value=, op full, op neg, particular arguments, particular sizes,
          particular values, pin_memory=False, size=, varied values]
    triggers:
      - {ops: [full, neg], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          neg = torch.ops.aten.neg.default(arg0_1)
          return (neg,)
  - title: neg with out then neg of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, 1.0, -2.0]}
        a: {dtype: float32, shape: [2, 2], values: [2.0, -1.0, 0.0, 1.0]}
      setup:
        - x = transpose(base, -2, -1)
      body:
        - neg(x, out=a)
        - y = neg(a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [strided]
        may_need: [op neg, particular values, varied values]
      - release: 2.13.0+cpu
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [strided]
        may_need: [op neg, particular values, varied values]
    triggers:
      - {ops: [neg], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          neg = torch.ops.aten.neg.default(arg0_1)
          neg_1 = torch.ops.aten.neg.default(neg)
          copy_ = torch.ops.aten.copy_.default(arg1_1, neg)
          return (neg_1,)
  - title: full then mH then cumsum_ returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs: {}
      body:
        - y1 = full([2, 1, 2, 2], 2.0)
        - y2 = mH(y1)
        - cumsum_(y2, 0)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      eager: [4, 4, 1, 2]
      compiled: [4, 4, 2, 1]
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        may_need: [device=, dim0=negative, dim1=negative, dtype=, fill_value=, op cumsum, op full, op
            permute, op transpose, particular sizes, particular values, pin_memory=False, size 1, size=,
          strided, varied values]
      - release: 2.13.0+cpu
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        may_need: [device=, dim0=negative, dim1=negative, dtype=, fill_value=, op cumsum, op full, op
            permute, op transpose, particular sizes, particular values, pin_memory=False, size 1, size=,
          strided, varied values]
    triggers:
      - {ops: [mH], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          full = torch.ops.aten.full.default([2, 1, 2, 2], 2.0, device = device(type='cpu'), pin_memory = False)
          transpose = torch.ops.aten.transpose.int(full, -2, -1)
          cumsum = torch.ops.aten.cumsum.default(transpose, 0)
          transpose_1 = torch.ops.aten.transpose.int(cumsum, -2, -1)
          transpose_2 = torch.ops.aten.transpose.int(transpose_1, -2, -1)
          return (transpose_2,)
  - title: neg then transpose then cumsum_ returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
      body:
        - y1 = neg(x)
        - y2 = transpose(y1, 1, -3)
        - cumsum_(y2, 0)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      eager: [2, 4, 1]
      compiled: [4, 2, 1]
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        may_need: [op cumsum, op neg, op permute, op transpose, particular values, strided, varied values]
      - release: 2.13.0+cpu
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        may_need: [op cumsum, op neg, op permute, op transpose, particular values, strided, varied values]
    triggers:
      - {ops: [transpose], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          neg = torch.ops.aten.neg.default(arg0_1)
          transpose = torch.ops.aten.transpose.int(neg, 1, -3)
          cumsum = torch.ops.aten.cumsum.default(transpose, 0)
          transpose_1 = torch.ops.aten.transpose.int(cumsum, 1, -3)
          transpose_2 = torch.ops.aten.transpose.int(transpose_1, 1, -3)
          return (transpose_2,)
  - title: unfold then neg_ then neg of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y1 = unfold(x, 0, 1, 1)
        - neg_(y1)
        - y2 = neg(y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      eager: [1, 2, 1]
      compiled: [2, 1, 1]
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [strided]
        may_need: [op neg, op unfold, particular arguments, particular values, size 1, size=, size=1,
          step=, varied values]
      - release: 2.13.0+cpu
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [strided]
        may_need: [op neg, op unfold, particular arguments, particular values, size 1, size=, size=1,
          step=, varied values]
    triggers:
      - {ops: [unfold], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          unfold = torch.ops.aten.unfold.default(arg0_1, 0, 1, 1)
          neg = torch.ops.aten.neg.default(unfold)
          unfold_backward = torch.ops.aten.unfold_backward.default(neg, [2, 2], 0, 1, 1)
          unfold_1 = torch.ops.aten.unfold.default(unfold_backward, 0, 1, 1)
          neg_1 = torch.ops.aten.neg.default(unfold_1)
          copy_ = torch.ops.aten.copy_.default(arg0_1, unfold_backward)
          return (neg_1,)
  - title: neg_ then select_scatter of a strided tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [], values: [1.0]}
        base: {dtype: float32, shape: [4], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = base[..., ::2]
      body:
        - neg_(x)
        - y = select_scatter(x, a, 0, 0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2]
      compiled: [1]
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [op select_scatter, strided]
        may_need: [0-d, index=, op neg, particular arguments, particular values, varied values]
      - release: 2.13.0+cpu
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [op select_scatter, strided]
        may_need: [0-d, index=, op neg, particular arguments, particular values, varied values]
    triggers:
      - {ops: [select_scatter], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          neg = torch.ops.aten.neg.default(arg0_1)
          select_scatter = torch.ops.aten.select_scatter.default(neg, arg1_1, 0, 0)
          copy_ = torch.ops.aten.copy_.default(arg0_1, neg)
          return (select_scatter,)
  - title: reciprocal with out then neg of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - reciprocal(x, out=a)
        - y = neg(a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [op reciprocal, strided]
        may_need: [extreme, op neg, particular values, varied values]
      - release: 2.13.0+cpu
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [op reciprocal, strided]
        may_need: [extreme, op neg, particular values, varied values]
    triggers:
      - {ops: [reciprocal], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          reciprocal = torch.ops.aten.reciprocal.default(arg0_1)
          neg = torch.ops.aten.neg.default(reciprocal)
          copy_ = torch.ops.aten.copy_.default(arg1_1, reciprocal)
          return (neg,)
  - title: gt with out then clone of a transposed tensor returns the wrong strides (triton-interpreter@gfx942,
      simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - gt(x, 1, out=a)
        - y = clone(a)
      outputs: [y]
    compile: {backend: triton-interpreter@gfx942, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [op gt, strided]
        may_need: [op clone, other=, particular values, varied values]
    triggers:
      - {ops: [gt], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          gt = torch.ops.aten.gt.Scalar(arg0_1, 1)
          _to_copy = torch.ops.aten._to_copy.default(gt, dtype = torch.float32, layout = torch.strided)
          clone = torch.ops.aten.clone.default(_to_copy)
          copy_ = torch.ops.aten.copy_.default(arg1_1, _to_copy)
          return (clone,)
  - title: neg_ then slice_scatter of a strided tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [4], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
      setup:
        - x = base[..., ::2]
      body:
        - neg_(x)
        - y = slice_scatter(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2]
      compiled: [1]
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [op slice_scatter, strided]
        may_need: [op neg, particular values, varied values]
    triggers:
      - {ops: [slice_scatter], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          neg = torch.ops.aten.neg.default(arg0_1)
          slice_scatter = torch.ops.aten.slice_scatter.default(neg, arg1_1)
          copy_ = torch.ops.aten.copy_.default(arg0_1, neg)
          return (slice_scatter,)
  - title: cumsum_ then as_strided then neg of a transposed tensor returns 26, not -35
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [6, 2, 3], values: [16.0, 6.0, -4.0, -16.0, 13.0, -7.0, -12.0, 1.0,
            -14.0, -17.0, 7.0, 5.0, -11.0, 11.0, -8.0, -15.0, 15.0, -10.0, 8.0, -5.0, 4.0, 2.0, -6.0,
            -18.0, -13.0, 14.0, -1.0, -19.0, 12.0, 3.0, 0.0, -9.0, -3.0, 9.0, 10.0, -2.0]}
      setup:
        - x = permute(base, [0, 2, 1])
      body:
        - cumsum_(x, 0)
        - y1 = as_strided(x, [3, 5, 2], [4, 4, 6])
        - y2 = neg(y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 4, 0]
      eager: -35.0
      compiled: 26.0
      float64: -35.0
      wrong: 20 of 30
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: result
        needs: [op as_strided]
        may_need: [op cumsum, op neg, particular arguments, size=, stride=, strided]
    triggers:
      - {ops: [as_strided], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          cumsum = torch.ops.aten.cumsum.default(arg0_1, 0)
          as_strided_1 = torch.ops.aten.as_strided.default(cumsum, [3, 5, 2], [4, 4, 6])
          neg = torch.ops.aten.neg.default(as_strided_1)
          copy_ = torch.ops.aten.copy_.default(arg0_1, cumsum)
          return (neg,)
  - title: cosh with out then neg of a transposed tensor returns the wrong strides (triton-interpreter@sm90,
      simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - cosh(x, out=a)
        - y = neg(a)
      outputs: [y]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [op cosh, strided]
        may_need: [op neg, particular values, varied values]
    triggers:
      - {ops: [cosh], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          cosh = torch.ops.aten.cosh.default(arg0_1)
          neg = torch.ops.aten.neg.default(cosh)
          copy_ = torch.ops.aten.copy_.default(arg1_1, cosh)
          return (neg,)
  - title: sub with out then neg of a 0-d tensor returns the wrong strides (triton-interpreter@sm90, simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [], values: [0.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
        b: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - sub(x, a, out=b)
        - y = neg(b)
      outputs: [y]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [op sub, strided]
        may_need: [op neg, particular values, varied values]
    triggers:
      - {ops: [sub], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          args_list.clear()
          sub = torch.ops.aten.sub.Tensor(arg0_1, arg1_1)
          neg = torch.ops.aten.neg.default(sub)
          copy_ = torch.ops.aten.copy_.default(arg2_1, sub)
          return (neg,)
  - title: zeros to complex64 then rfft with n=9 and out returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
      body:
        - y = zeros([5, 2], dtype=complex64)
        - rfft(x, dim=0, n=9, out=y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 5]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [op rfft, op zeros]
        may_need: [complex, device=, dtype=, fill_value=, fill_value=0, layout=, normalization=, normalization=0,
          onesided=True, op _fft_r2c, op constant_pad_nd, op full, particular values, pin_memory=False,
          size=, varied values]
    triggers:
      - {ops: [rfft, zeros], traits: [complex]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          constant_pad_nd = torch.ops.aten.constant_pad_nd.default(arg0_1, [0, 0, 0, 7])
          _fft_r2c = torch.ops.aten._fft_r2c.default(constant_pad_nd, [0], 0, True)
          return (_fft_r2c,)
  - title: neg_ then getitem of a strided tensor with dynamic shapes returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [12], values: [-3.0, 3.0, 4.0, -2.0, -5.0, 1.0, -1.0, 6.0, 2.0, 5.0,
            -4.0, 0.0]}
        a: 12
      body:
        - neg_(x)
        - y = x[:a]
      outputs: [y]
      later_calls:
        - inputs:
            a: 15
            base: {dtype: float32, shape: [4], values: [10.0, 10.0, 22.0, 22.0]}
          setup:
            - x = base[..., ::2]
    compile: {backend: inductor, device: cpu}
    divergence:
      call: 2
      where: y
      eager: [2]
      compiled: [1]
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [dynamic, strided]
        may_need: [end=, op neg, op slice, particular values, start=, start=0, varied values]
    triggers:
      - {ops: [getitem], traits: [dynamic, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          arg3_1 = next(args_iter)
          args_list.clear()
          neg = torch.ops.aten.neg.default(arg2_1)
          copy_ = torch.ops.aten.copy_.default(arg2_1, neg)
          slice_2 = torch.ops.aten.slice.Tensor(neg, 0, 0, arg3_1)
          return (slice_2,)
  - title: neg_ then diagonal_scatter of a strided tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [11], values: [-3.0, 1.0, -1.0, -4.0, 2.0, -2.0, 3.0, -5.0, 0.0,
            -6.0, 4.0]}
        a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
      setup:
        - x = as_strided(base, [2, 2], [8, 2])
      body:
        - neg_(x)
        - y = diagonal_scatter(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [8, 2]
      compiled: [2, 1]
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [op diagonal_scatter, strided]
        may_need: [op neg, particular values, varied values]
    triggers:
      - {ops: [diagonal_scatter], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          neg = torch.ops.aten.neg.default(arg0_1)
          diagonal_scatter = torch.ops.aten.diagonal_scatter.default(neg, arg1_1)
          copy_ = torch.ops.aten.copy_.default(arg0_1, neg)
          return (diagonal_scatter,)
  - title: neg then ifft2 with out of a complex64 tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: complex64, shape: [2, 2], values: [-2+2j, -3j, -1-4j, 1-5j]}
      body:
        - y = neg(x)
        - ifft2(x, dim=[0], out=y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        parts: [functionalization]
        harm: stride
        needs: [op ifft2, particular arguments]
        may_need: [complex, forward=False, normalization=, op _fft_c2c, op neg, particular values, varied
            values]
    triggers:
      - {ops: [ifft2], traits: [complex]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          _fft_c2c = torch.ops.aten._fft_c2c.default(arg0_1, [0], 2, False)
          return (_fft_c2c,)
upstream: null
# This join is model-labelled.
same_as: [inductor/aot-autograd/functionalization/result/op as_strided, 'inductor/aot-autograd/functionalization/stride/dynamic,strided',
  'inductor/aot-autograd/functionalization/stride/op reciprocal,strided', 'inductor/aot-autograd/functionalization/stride/op
    select_scatter,strided']
