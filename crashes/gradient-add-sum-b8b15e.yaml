format: 3
title: autograd_function in grad with sum gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/dynamo/gradient/autograd_function+grad+sum/backward,fused
replay: python -m fuzz replay crashes/gradient-add-sum-b8b15e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
  body:
    - step: y10 = grad(x, argnums=[0])
      regions:
        - parameters: [y1]
          body:
            - step: y8 = autograd_function(y1, graded=[0])
              regions:
                - parameters: [y2]
                  body:
                    - y3 = neg(y2)
                  outputs: [y3]
                - parameters: [y4, y5, y6]
                  body:
                    - y7 = add(y6, y5)
                  outputs: [y7]
            - y9 = sum(y8)
          outputs: [y9]
  outputs: [y10]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0]
  eager: 2.0
  compiled: 0.0
  float64: 2.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: eager
related:
  - gradient-foreach_clamp_min-864aaf.yaml
  - gradient-nextafter-7947c9.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: result
    needs: [op autograd_function, op grad, op sum]
    may_need: [argnums=, particular arguments]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: result
    needs: [op autograd_function, op grad, op sum]
    may_need: [argnums=, particular arguments]
triggers:
  - {ops: [autograd_function, grad, sum], traits: [backward]}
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
generated: |-
  def forward(self, L_x_ : torch.Tensor):
      l_x_ = L_x_
      _saved_tensors_hooks_disable = torch._C._autograd._saved_tensors_hooks_disable("torch.func.{grad, vjp, jacrev, hessian} don't yet support saved tensor hooks. Please open an issue with your use case.")
      _grad_increment_nesting = torch._C._functorch._grad_increment_nesting()
      child = torch._C._functorch._wrap_for_grad(l_x_, 1)
      set_inplace_requires_grad_allowed = torch._C._functorch.set_inplace_requires_grad_allowed(True)
      _set_tensor_requires_grad = torch._functorch.eager_transforms._set_tensor_requires_grad(child)
      set_inplace_requires_grad_allowed_1 = torch._C._functorch.set_inplace_requires_grad_allowed(False)
      fwd_body_0 = self.fwd_body_0
      bwd_body_0 = self.bwd_body_0
      autograd_function_apply = torch.ops.higher_order.autograd_function_apply(fwd_body_0, bwd_body_0, child, non_differentiable_idx = [], saved_for_backward_idx = [0])
      getitem = autograd_function_apply[0]
      y9 = torch.sum(getitem)
      _autograd_grad = torch._functorch.eager_transforms._autograd_grad((y9,), [child], create_graph = True)
      getitem_1 = _autograd_grad[0]
      y10 = torch._functorch.predispatch._unwrap_for_grad(getitem_1, 1)
      output = torch._functorch.predispatch._unwrap_for_grad(y9, 1)
      _grad_decrement_nesting = torch._C._functorch._grad_decrement_nesting()
      _saved_tensors_hooks_enable = torch._C._autograd._saved_tensors_hooks_enable()
      return (y10,)
also_named:
  - inductor/dynamo/None in place of all zeros/empty
  - inductor/dynamo/None in place of all zeros/particular values
  - inductor/dynamo/no gradient in place of a gradient/empty
  - inductor/dynamo/no gradient in place of a gradient/particular values
  - inductor/dynamo/result/op autograd_function,op grad,op rsqrt,op sum
other_programs:
  - title: autograd_function in grad with mul returns a tensor with no gradient
    kind: gradient
    severity: bug
    reason: no gradient in place of a gradient
    program:
      inputs:
        a: {dtype: float32, shape: [], requires_grad: true, values: [1.0]}
        x: {dtype: float32, shape: [], values: [0.0]}
      body:
        - step: y13 = grad(x, argnums=[0])
          regions:
            - parameters: [y1]
              body:
                - y2 = clone(y1)
                - step: y11 = autograd_function(y2, y1, graded=[0, 1])
                  regions:
                    - parameters: [y3, y4]
                      body:
                        - y5 = mul(y3, y4)
                      outputs: [y5]
                    - parameters: [y6, y7, y8, y9]
                      body:
                        - y10 = mul(y9, y7)
                      outputs: [y6, y10]
                - y12 = mul(y11, a)
              outputs: [y12]
      outputs: [y13]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y13
      eager: a gradient
      compiled: no gradient
      aspect: history
    first_wrong_stage: eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: dynamo
        harm: result
        words: no gradient in place of a gradient
        needs: [particular values]
        may_need: [0-d, argnums=, particular arguments, particular sizes]
    triggers:
      - {ops: [autograd_function, grad, mul], traits: [backward]}
    generated: |-
      def forward(self, L_a_ : torch.Tensor, L_x_ : torch.Tensor):
          l_a_ = L_a_
          l_x_ = L_x_
          _saved_tensors_hooks_disable = torch._C._autograd._saved_tensors_hooks_disable("torch.func.{grad, vjp, jacrev, hessian} don't yet support saved tensor hooks. Please open an issue with your use case.")
          _grad_increment_nesting = torch._C._functorch._grad_increment_nesting()
          child = torch._C._functorch._wrap_for_grad(l_x_, 1)
          set_inplace_requires_grad_allowed = torch._C._functorch.set_inplace_requires_grad_allowed(True)
          _set_tensor_requires_grad = torch._functorch.eager_transforms._set_tensor_requires_grad(child)
          set_inplace_requires_grad_allowed_1 = torch._C._functorch.set_inplace_requires_grad_allowed(False)
          y2 = torch.clone(child)
          fwd_body_0 = self.fwd_body_0
          bwd_body_0 = self.bwd_body_0
          autograd_function_apply = torch.ops.higher_order.autograd_function_apply(fwd_body_0, bwd_body_0, y2, child, non_differentiable_idx = [], saved_for_backward_idx = [0, 1])
          getitem = autograd_function_apply[0]
          y12 = torch.mul(getitem, l_a_)
          _autograd_grad = torch._functorch.eager_transforms._autograd_grad((y12,), [child], create_graph = True)
          getitem_1 = _autograd_grad[0]
          y13 = torch._functorch.predispatch._unwrap_for_grad(getitem_1, 1)
          output = torch._functorch.predispatch._unwrap_for_grad(y12, 1)
          _grad_decrement_nesting = torch._C._functorch._grad_decrement_nesting()
          _saved_tensors_hooks_enable = torch._C._autograd._saved_tensors_hooks_enable()
          return (y13,)
  - title: autograd_function in grad with mul returns a tensor with no gradient
    kind: gradient
    severity: bug
    reason: no gradient in place of a gradient
    program:
      inputs:
        a: {dtype: float32, shape: [], requires_grad: true, values: [1.0]}
        x: {dtype: float32, shape: [], values: [0.0]}
      body:
        - step: y13 = grad(x, argnums=[0])
          regions:
            - parameters: [y1]
              body:
                - y2 = clone(y1)
                - step: y11 = autograd_function(y2, y1, graded=[0, 1])
                  regions:
                    - parameters: [y3, y4]
                      body:
                        - y5 = mul(y3, y4)
                      outputs: [y5]
                    - parameters: [y6, y7, y8, y9]
                      body:
                        - y10 = mul(y9, y7)
                      outputs: [y6, y10]
                - y12 = mul(y11, a)
              outputs: [y12]
      outputs: [y13]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y13
      eager: a gradient
      compiled: no gradient
      aspect: history
    first_wrong_stage: eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: dynamo
        harm: result
        words: no gradient in place of a gradient
        needs: [particular values]
        may_need: [0-d, argnums=, particular arguments, particular sizes]
    triggers:
      - {ops: [autograd_function, grad, mul], traits: [backward]}
    generated: |-
      def forward(self, L_a_ : torch.Tensor, L_x_ : torch.Tensor):
          l_a_ = L_a_
          l_x_ = L_x_
          _saved_tensors_hooks_disable = torch._C._autograd._saved_tensors_hooks_disable("torch.func.{grad, vjp, jacrev, hessian} don't yet support saved tensor hooks. Please open an issue with your use case.")
          _grad_increment_nesting = torch._C._functorch._grad_increment_nesting()
          child = torch._C._functorch._wrap_for_grad(l_x_, 1)
          set_inplace_requires_grad_allowed = torch._C._functorch.set_inplace_requires_grad_allowed(True)
          _set_tensor_requires_grad = torch._functorch.eager_transforms._set_tensor_requires_grad(child)
          set_inplace_requires_grad_allowed_1 = torch._C._functorch.set_inplace_requires_grad_allowed(False)
          y2 = torch.clone(child)
          fwd_body_0 = self.fwd_body_0
          bwd_body_0 = self.bwd_body_0
          autograd_function_apply = torch.ops.higher_order.autograd_function_apply(fwd_body_0, bwd_body_0, y2, child, non_differentiable_idx = [], saved_for_backward_idx = [0, 1])
          getitem = autograd_function_apply[0]
          y12 = torch.mul(getitem, l_a_)
          _autograd_grad = torch._functorch.eager_transforms._autograd_grad((y12,), [child], create_graph = True)
          getitem_1 = _autograd_grad[0]
          y13 = torch._functorch.predispatch._unwrap_for_grad(getitem_1, 1)
          output = torch._functorch.predispatch._unwrap_for_grad(y12, 1)
          _grad_decrement_nesting = torch._C._functorch._grad_decrement_nesting()
          _saved_tensors_hooks_enable = torch._C._autograd._saved_tensors_hooks_enable()
          return (y13,)
  - title: autograd_function in grad with rsqrt and sum gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
      body:
        - step: y13 = grad(x, argnums=[0])
          regions:
            - parameters: [y1]
              body:
                - step: y10 = autograd_function(y1, a, graded=[0, 1])
                  regions:
                    - parameters: [y2, y3]
                      body:
                        - y4 = neg(y2)
                      outputs: [y4]
                    - parameters: [y5, y6, y7, y8]
                      body:
                        - y9 = neg(y8)
                      outputs: [y9, y8]
                - y11 = rsqrt(y10)
                - y12 = sum(y11)
              outputs: [y12]
      outputs: [y13]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: a
      element: [0]
      eager: -0.75
      compiled: 0.0
      float64: -0.75
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: dynamo
        harm: result
        needs: [op autograd_function, op grad, op rsqrt, op sum]
        may_need: [argnums=, particular arguments]
    triggers:
      - {ops: [autograd_function, grad, rsqrt, sum], traits: [backward]}
    generated: |-
      def forward(self, L_a_ : torch.Tensor, L_x_ : torch.Tensor):
          l_a_ = L_a_
          l_x_ = L_x_
          _saved_tensors_hooks_disable = torch._C._autograd._saved_tensors_hooks_disable("torch.func.{grad, vjp, jacrev, hessian} don't yet support saved tensor hooks. Please open an issue with your use case.")
          _grad_increment_nesting = torch._C._functorch._grad_increment_nesting()
          child = torch._C._functorch._wrap_for_grad(l_x_, 1)
          set_inplace_requires_grad_allowed = torch._C._functorch.set_inplace_requires_grad_allowed(True)
          _set_tensor_requires_grad = torch._functorch.eager_transforms._set_tensor_requires_grad(child)
          set_inplace_requires_grad_allowed_1 = torch._C._functorch.set_inplace_requires_grad_allowed(False)
          fwd_body_0 = self.fwd_body_0
          bwd_body_0 = self.bwd_body_0
          autograd_function_apply = torch.ops.higher_order.autograd_function_apply(fwd_body_0, bwd_body_0, child, l_a_, non_differentiable_idx = [], saved_for_backward_idx = [])
          getitem = autograd_function_apply[0]
          y11 = torch.rsqrt(getitem)
          y12 = torch.sum(y11)
          _autograd_grad = torch._functorch.eager_transforms._autograd_grad((y12,), [child], create_graph = True)
          getitem_1 = _autograd_grad[0]
          y13 = torch._functorch.predispatch._unwrap_for_grad(getitem_1, 1)
          output = torch._functorch.predispatch._unwrap_for_grad(y12, 1)
          _grad_decrement_nesting = torch._C._functorch._grad_decrement_nesting()
          _saved_tensors_hooks_enable = torch._C._autograd._saved_tensors_hooks_enable()
          return (y13,)
  - title: autograd_function in grad with sub and sum of an empty tensor gives the gradient None, not
      all zeros
    kind: gradient
    severity: bug
    reason: None in place of all zeros
    program:
      inputs:
        x: {dtype: float32, shape: [0], requires_grad: true, values: []}
        a: {dtype: float32, shape: [0], values: []}
      body:
        - step: y16 = grad(x, argnums=[0])
          regions:
            - parameters: [y1]
              body:
                - step: y13, y14 = autograd_function(y1, a, graded=[0])
                  regions:
                    - parameters: [y2, y3]
                      body:
                        - y4 = add(y2, y3)
                        - y5 = sub(y2, y3)
                      outputs: [y4, y5]
                    - parameters: [y6, y7, y8, y9, y10, y11]
                      body:
                        - y12 = add(y9, y11)
                      outputs: [y12]
                - y15 = sum(y13)
              outputs: [y15]
      outputs: [y16]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      eager: all zeros
      compiled: None
      aspect: no_gradient
    first_wrong_stage: eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: dynamo
        harm: result
        words: None in place of all zeros
        needs: [empty]
        may_need: [argnums=, particular arguments, particular sizes]
    triggers:
      - {ops: [autograd_function, grad, sub, sum], traits: [backward, empty]}
    generated: |-
      def forward(self, L_a_ : torch.Tensor, L_x_ : torch.Tensor):
          l_a_ = L_a_
          l_x_ = L_x_
          _saved_tensors_hooks_disable = torch._C._autograd._saved_tensors_hooks_disable("torch.func.{grad, vjp, jacrev, hessian} don't yet support saved tensor hooks. Please open an issue with your use case.")
          _grad_increment_nesting = torch._C._functorch._grad_increment_nesting()
          child = torch._C._functorch._wrap_for_grad(l_x_, 1)
          set_inplace_requires_grad_allowed = torch._C._functorch.set_inplace_requires_grad_allowed(True)
          _set_tensor_requires_grad = torch._functorch.eager_transforms._set_tensor_requires_grad(child)
          set_inplace_requires_grad_allowed_1 = torch._C._functorch.set_inplace_requires_grad_allowed(False)
          fwd_body_0 = self.fwd_body_0
          bwd_body_0 = self.bwd_body_0
          autograd_function_apply = torch.ops.higher_order.autograd_function_apply(fwd_body_0, bwd_body_0, child, l_a_, non_differentiable_idx = [], saved_for_backward_idx = [0])
          getitem = autograd_function_apply[0]
          y15 = torch.sum(getitem)
          _autograd_grad = torch._functorch.eager_transforms._autograd_grad((y15,), [child], create_graph = True)
          getitem_2 = _autograd_grad[0]
          y16 = torch._functorch.predispatch._unwrap_for_grad(getitem_2, 1)
          output = torch._functorch.predispatch._unwrap_for_grad(y15, 1)
          _grad_decrement_nesting = torch._C._functorch._grad_decrement_nesting()
          _saved_tensors_hooks_enable = torch._C._autograd._saved_tensors_hooks_enable()
          return (y16,)
  - title: autograd_function in grad with sub and sum of an empty tensor returns a tensor with no gradient
    kind: gradient
    severity: bug
    reason: no gradient in place of a gradient
    program:
      inputs:
        x: {dtype: float32, shape: [0], requires_grad: true, values: []}
        a: {dtype: float32, shape: [0], values: []}
      body:
        - step: y16 = grad(x, argnums=[0])
          regions:
            - parameters: [y1]
              body:
                - step: y13, y14 = autograd_function(y1, a, graded=[0])
                  regions:
                    - parameters: [y2, y3]
                      body:
                        - y4 = add(y2, y3)
                        - y5 = sub(y2, y3)
                      outputs: [y4, y5]
                    - parameters: [y6, y7, y8, y9, y10, y11]
                      body:
                        - y12 = add(y9, y11)
                      outputs: [y12]
                - y15 = sum(y13)
              outputs: [y15]
      outputs: [y16]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y16
      eager: a gradient
      compiled: no gradient
      aspect: history
    first_wrong_stage: eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: dynamo
        harm: result
        words: no gradient in place of a gradient
        needs: [empty]
        may_need: [argnums=, particular arguments, particular sizes]
    triggers:
      - {ops: [autograd_function, grad, sub, sum], traits: [backward, empty]}
    generated: |-
      def forward(self, L_a_ : torch.Tensor, L_x_ : torch.Tensor):
          l_a_ = L_a_
          l_x_ = L_x_
          _saved_tensors_hooks_disable = torch._C._autograd._saved_tensors_hooks_disable("torch.func.{grad, vjp, jacrev, hessian} don't yet support saved tensor hooks. Please open an issue with your use case.")
          _grad_increment_nesting = torch._C._functorch._grad_increment_nesting()
          child = torch._C._functorch._wrap_for_grad(l_x_, 1)
          set_inplace_requires_grad_allowed = torch._C._functorch.set_inplace_requires_grad_allowed(True)
          _set_tensor_requires_grad = torch._functorch.eager_transforms._set_tensor_requires_grad(child)
          set_inplace_requires_grad_allowed_1 = torch._C._functorch.set_inplace_requires_grad_allowed(False)
          fwd_body_0 = self.fwd_body_0
          bwd_body_0 = self.bwd_body_0
          autograd_function_apply = torch.ops.higher_order.autograd_function_apply(fwd_body_0, bwd_body_0, child, l_a_, non_differentiable_idx = [], saved_for_backward_idx = [0])
          getitem = autograd_function_apply[0]
          y15 = torch.sum(getitem)
          _autograd_grad = torch._functorch.eager_transforms._autograd_grad((y15,), [child], create_graph = True)
          getitem_2 = _autograd_grad[0]
          y16 = torch._functorch.predispatch._unwrap_for_grad(getitem_2, 1)
          output = torch._functorch.predispatch._unwrap_for_grad(y15, 1)
          _grad_decrement_nesting = torch._C._functorch._grad_decrement_nesting()
          _saved_tensors_hooks_enable = torch._C._autograd._saved_tensors_hooks_enable()
          return (y16,)
upstream: null
# This join is model-labelled.
same_as: [inductor/dynamo/None in place of all zeros/empty, inductor/dynamo/None in place of all zeros/particular
    values, inductor/dynamo/no gradient in place of a gradient/empty, inductor/dynamo/no gradient in place
    of a gradient/particular values, 'inductor/dynamo/result/op autograd_function,op grad,op rsqrt,op
    sum']
