format: 3
title: full then copy_ with freezing in a module under no_grad returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pass remove_noop_ops/alias
replay: python -m fuzz replay crashes/alias-copy_-pixel_shuffle-12bac0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], held: parameter, values: [-1.0]}
  around:
    - no_grad()
  body:
    - y = full([1, 1], -1.0)
    - copy_(y, x)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: remove_noop_ops (_inductor/fx_passes/post_grad.py:1277)
cured_by: [pass remove_noop_ops]
related:
  - alias-clone-copy-5ae61f.yaml
  - alias-copy_-pixel_shuffle-2124ff.yaml
  - error-softmax-matmul-d42798.yaml
  - alias-getitem-clone-5c6915.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [remove_noop_ops]
    harm: alias
    needs: [a write, freezing, module, under-no_grad]
    may_need: [device=, dtype=, fill_value=, op copy, op full, particular arguments, particular values,
      pin_memory=False, size=, varied values]
    entry: remove_noop_ops
    lines: {remove_noop_ops: [37, 50, 52]}
  - release: 2.16.0+cu132
    stage: pass
    parts: [remove_noop_ops]
    harm: alias
    needs: [a write, freezing, module, under-no_grad]
    may_need: [device=, dtype=, fill_value=, op copy, op full, particular arguments, particular values,
      pin_memory=False, size=, varied values]
    entry: remove_noop_ops
    lines: {remove_noop_ops: [72, 85, 87, 128]}
triggers:
  - {ops: [copy_, full], traits: [freezing, module, under-no_grad]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self):
      arg0_1 = self._frozen_param0
      full_default = torch.ops.aten.full.default([1, 1], -1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      return (arg0_1,)
also_named:
  - inductor/lowering/alias/getitem/fused
  - inductor/lowering/alias/pixel_shuffle/fused
  - inductor/pass/remove_noop_ops/alias/a write,freezing,module,op setitem,under-inference_mode
  - inductor/pass/remove_noop_ops/alias/freezing,op conv2d,under-no_grad
other_programs:
  - title: clone then conv2d with groups=3 with freezing under no_grad returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [3, 1, 1, 3], values: [4.0, -4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
        x: {dtype: float32, shape: [3, 3, 3, 3], values: {recipe: small-integers, seed: 1}}
      around:
        - no_grad()
      body:
        - y1 = clone(x)
        - y2 = conv2d(y1, a, groups=3)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y1
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: same_meta (_inductor/fx_passes/post_grad.py:1101)
    cured_by: [pass remove_noop_ops]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [remove_noop_ops]
        harm: alias
        needs: [freezing, op conv2d, under-no_grad]
        may_need: [dilation=, groups=, op clone, op convolution, output_padding=, padding=, particular
            arguments, particular sizes, particular values, size 1, stride=, transposed=False, varied
            values]
        entry: remove_noop_ops
        lines: {remove_noop_ops: [56, 57, 63, 64, 66, 67, 68], same_meta: [2, 3, 4, 5, 6, 7, 8, 9, 10,
            11, 12, 14, 15, 18, 19], true_noop: [3]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_noop_ops]
        harm: alias
        needs: [freezing, op conv2d, under-no_grad]
        may_need: [dilation=, groups=, op clone, op convolution, output_padding=, padding=, particular
            arguments, particular sizes, particular values, size 1, stride=, transposed=False, varied
            values]
        entry: remove_noop_ops
        lines: {_depends_on_storage_offset: [9, 12], _depends_on_storage_offset/<genexpr>: [0, 1, 2, 3],
          _has_writing_op: [3, 4, 5, 6, 7, 8, 10, 12], _has_writing_op/<genexpr>: [0, 1, 2, 3], _storage_base: [
            5, 6, 7, 9, 10, 12, 19, 23], _storage_users: [3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 17, 18], _storage_users/<genexpr>: [
            0], _storage_users/<listcomp>: [0], remove_noop_ops: [91, 92, 99, 100, 104, 105, 110, 111,
            112, 113, 114, 115, 117, 119, 121, 122, 123, 124, 127], remove_noop_ops/<genexpr>: [0], true_noop: [
            3]}
    triggers:
      - {ops: [conv2d], traits: [freezing, under-no_grad]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(16L))
                  {
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(9L); x2+=static_cast<int64_t>(16L))
                      {
                          {
                              if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(3L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(9L)))
                              {
                                  alignas(std::max(std::size_t(16), alignof(float))) float tmp1[16*16];
                                  for (long x1_inner = 0; x1_inner < static_cast<int64_t>(3L); x1_inner++)
                                  {
                                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 9L*x1 + 9L*x1_inner + 27L*x0), static_cast<int64_t>(9L));
                                      tmp0.store(tmp1 + static_cast<int64_t>(9L*x1_inner), static_cast<int64_t>(9L));
                                  }
                                  transpose_mxn<float,static_cast<int64_t>(3L),static_cast<int64_t>(9L),false>(tmp1, static_cast<int64_t>(9L), out_ptr0 + static_cast<int64_t>(x1 + 3L*x2 + 27L*x0), static_cast<int64_t>(3L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
      ...
  - title: neg then setitem with freezing in a module under inference_mode returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1, 1], held: parameter, values: [0.0]}
      around:
        - inference_mode()
      body:
        - y = neg(x)
        - y[..., None, :] = a
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y
      with: a
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_noop_ops (_inductor/fx_passes/post_grad.py:2064)
    cured_by: [pass remove_noop_ops]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_noop_ops]
        harm: alias
        needs: [a write, freezing, module, op setitem, under-inference_mode]
        may_need: [op copy, op neg, op unsqueeze, particular sizes, particular values, size 1, varied
            values]
        entry: remove_noop_ops
        lines: {remove_noop_ops: [85, 87, 128]}
    triggers:
      - {ops: [setitem], traits: [freezing, module, under-inference_mode]}
    generated: |-
      def forward(self, arg1_1):
          arg0_1 = self._frozen_param0
          neg = torch.ops.aten.neg.default(arg1_1)
          unsqueeze = torch.ops.aten.unsqueeze.default(neg, 0)
          squeeze = torch.ops.aten.squeeze.dim(arg0_1, 0)
          return (squeeze,)
  - title: clone then conv_transpose3d with freezing under no_grad returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        b: {dtype: float32, shape: [1], values: [1.0]}
        x: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [0.0]}
        a: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}
      around:
        - no_grad()
      body:
        - y1 = clone(x)
        - y2 = conv_transpose3d(y1, a, b)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y1
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_noop_ops (_inductor/fx_passes/post_grad.py:2063)
    cured_by: [pass remove_noop_ops]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_noop_ops]
        harm: alias
        needs: [freezing, op conv_transpose3d, under-no_grad]
        may_need: [dilation=, groups=, groups=1, op clone, op convolution, output_padding=, padding=,
          particular values, stride=, transposed=True, varied values]
        entry: remove_noop_ops
        lines: {_depends_on_storage_offset: [9, 12], _depends_on_storage_offset/<genexpr>: [0, 1, 2, 3],
          _has_writing_op: [3, 4, 5, 6, 7, 8, 10, 12], _has_writing_op/<genexpr>: [0, 1, 2, 3], _storage_base: [
            5, 6, 7, 9, 10, 12, 19, 23], _storage_users: [3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 17, 18], _storage_users/<genexpr>: [
            0], _storage_users/<listcomp>: [0], remove_noop_ops: [91, 92, 99, 100, 104, 105, 110, 111,
            112, 113, 114, 115, 117, 119, 121, 122, 123, 124, 127], remove_noop_ops/<genexpr>: [0], true_noop: [
            3]}
    triggers:
      - {ops: [conv_transpose3d], traits: [freezing, under-no_grad]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          clone = torch.ops.aten.clone.default(arg0_1)
          convolution = torch.ops.aten.convolution.default(clone, arg1_1, arg2_1, [1, 1, 1], [0, 0, 0], [1, 1, 1], True, [0, 0, 0], 1)
          inductor_force_stride_order_default = torch.ops.prims.inductor_force_stride_order.default(clone, (1, 1, 1, 1, 1))
          inductor_force_stride_order_default_1 = torch.ops.prims.inductor_force_stride_order.default(convolution, (1, 1, 1, 1, 1))
          return (inductor_force_stride_order_default, inductor_force_stride_order_default_1)
upstream: null
# This join is model-labelled.
same_as: [inductor/pass remove_noop_ops/alias, 'inductor/pass/remove_noop_ops/alias/a write,freezing,module,op
    setitem,under-inference_mode', 'inductor/pass/remove_noop_ops/alias/freezing,op conv2d,under-no_grad']
