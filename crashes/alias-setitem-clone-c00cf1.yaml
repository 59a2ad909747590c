format: 2
title: setitem then clone returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pass reinplace_inplaceable_ops_core/alias
replay: python -m fuzz replay crashes/alias-setitem-clone-c00cf1.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 1], values: [-1.0]}
    x: {dtype: float32, shape: [1, 1], values: [0.0]}
  body:
    - x[63:-1:3, 0:-1:3] = a
    - y = clone(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py)
cured_by: [pass reinplace_inplaceable_ops_core]
triggers:
  - {ops: [setitem], traits: [fused]}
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
  def forward(self, arg0_1, arg1_1):
      slice_1 = torch.ops.aten.slice.Tensor(arg0_1, 0, 63, -1, 3)
      slice_2 = torch.ops.aten.slice.Tensor(slice_1, 1, 0, -1, 3)
      view = torch.ops.aten.view.default(arg1_1, [])
      expand = torch.ops.aten.expand.default(view, [0, 0])
      copy = torch.ops.aten.copy.default(slice_2, expand)
      slice_3 = torch.ops.aten.slice.Tensor(arg0_1, 0, 63, -1, 3)
      slice_scatter = torch.ops.aten.slice_scatter.default(slice_3, copy, 1, 0, -1, 3)
      slice_scatter_1 = torch.ops.aten.slice_scatter.default(arg0_1, slice_scatter, 0, 63, -1, 3)
      copy_ = torch.ops.aten.copy_.default(arg0_1, slice_scatter_1)
      return (slice_scatter_1,)
also_named:
  - inductor/lowering/alias/add+clone+neg_/aliased,fused
  - inductor/lowering/alias/clone+neg+neg_/aliased,fused
  - inductor/lowering/alias/clone+neg_/aliased,fused
  - inductor/lowering/alias/getitem:tensor/aliased,fused,strided
  - inductor/lowering/alias/setitem/fused
other_programs:
  - title: neg_ then clone on arguments that share storage returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
      setup:
        - x = base[...]
        - a = base[1:]
      body:
        - neg_(x)
        - y = clone(a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py)
    cured_by: [pass reinplace_inplaceable_ops_core]
    triggers:
      - {ops: [clone, neg_], traits: [aliased, fused]}
      - {ops: [repeat_interleave, setitem], traits: [aliased, fused]}
      - {ops: [tan_], traits: [aliased, fused]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(6L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(6L));
                          auto tmp1 = tmp0.neg();
                          tmp1.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(6L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: neg_ then neg then copy_ on arguments that share storage returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        base: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
      setup:
        - x = as_strided(base, [2], [2], 0)
        - b = as_strided(base, [2], [1], 1)
      body:
        - neg_(x)
        - y = neg(a)
        - copy_(y, b)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py)
    cured_by: [pass reinplace_inplaceable_ops_core]
    triggers:
      - {ops: [copy_, neg, neg_], traits: [aliased, fused, strided]}
      - {ops: ['getitem:tensor'], traits: [aliased, fused, strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(2L*x0)];
                          auto tmp1 = decltype(tmp0)(-tmp0);
                          out_ptr1[static_cast<int64_t>(2L*x0)] = tmp1;
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: add then neg_ then clone on arguments that share storage returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        base: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
      setup:
        - b = as_strided(base, [2], [1], 0)
        - a = as_strided(base, [2], [1], 1)
      body:
        - y1 = add(x, a)
        - neg_(b)
        - y2 = clone(b)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: a
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py)
    cured_by: [pass reinplace_inplaceable_ops_core]
    triggers:
      - {ops: [add, clone, neg_], traits: [aliased, fused]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0,
                             float* out_ptr2)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(1L + x0), static_cast<int64_t>(2L));
                          auto tmp2 = tmp0 + tmp1;
                          tmp2.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp1 = tmp0.neg();
                          tmp1.store(out_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: neg then neg_ then clone on arguments that share storage returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 10], values: [10.0, 4.0, 3.0, -8.0, -9.0, -2.0, 6.0, -1.0, 5.0,
            -4.0, 1.0, -6.0, 0.0, -7.0, 9.0, 8.0, 7.0, -5.0, -3.0, 2.0]}
      setup:
        - x = select(base, 0, 1)
        - view = view(base, [-1])
        - view2 = view[6:16]
        - a = view(view2, [1, 10])
      body:
        - y1 = neg(x)
        - neg_(a)
        - y2 = clone(a)
      outputs: [y2, y1]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py)
    cured_by: [pass reinplace_inplaceable_ops_core]
    triggers:
      - {ops: [clone, neg, neg_], traits: [aliased, fused]}
      - {ops: [softplus], traits: [aliased, fused]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0,
                             float* out_ptr2)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(10L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(8L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(10L + x0), static_cast<int64_t>(8));
                          auto tmp1 = tmp0.neg();
                          tmp1.store(out_ptr0 + static_cast<int64_t>(x0));
                      }
                      if(C10_UNLIKELY(x0 >= static_cast<int64_t>(8L) && x0 < static_cast<int64_t>(10L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(10L + x0), static_cast<int64_t>(2L));
                          auto tmp1 = tmp0.neg();
                          tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(10L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(8L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr2 + static_cast<int64_t>(6L + x0), static_cast<int64_t>(8));
                          auto tmp1 = tmp0.neg();
                          tmp1.store(out_ptr2 + static_cast<int64_t>(6L + x0));
                      }
                      if(C10_UNLIKELY(x0 >= static_cast<int64_t>(8L) && x0 < static_cast<int64_t>(10L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr2 + static_cast<int64_t>(6L + x0), static_cast<int64_t>(2L));
                          auto tmp1 = tmp0.neg();
                          tmp1.store(out_ptr2 + static_cast<int64_t>(6L + x0), static_cast<int64_t>(2L));
      ...
  - title: add, neg_, clone returns y2, which shares storage with a
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [32, 15, 4], values: {recipe: small-integers, seed: 343}}
        x: {dtype: float32, shape: [1, 15, 4], values: {recipe: small-integers, seed: 1}}
      setup:
        - view = view(a, [-1])
        - view2 = view[768:1848]
        - b = view(view2, [18, 15, 4])
      body:
        - y1 = add(x, a)
        - neg_(b)
        - y2 = clone(b)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: a
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: 'post_grad_passes: reinplace_inplaceable_ops'
    triggers:
      - {ops: [add, clone, neg_], traits: [aliased, fused]}
      - {ops: [clamp_, where], traits: [aliased, fused]}
  - title: neg_, getitem, copy_ returns y, which shares storage with x
    kind: alias
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [7, 6, 4, 13], values: {recipe: small-integers, seed: 966}}
        b: {dtype: int64, shape: [2, 2], values: [-2, -2, 0, -1]}
        a: {dtype: float32, shape: [7, 4, 6, 6, 2], values: {recipe: small-integers, seed: 2}}
        c: {dtype: int64, shape: [2, 2], values: [-2, -2, 0, 1]}
      setup:
        - view = transpose(base, 1, 2)
        - x = view[:, :, :, 1::2]
        - view2 = view(base, [-1])
        - view3 = view2[515:1187]
        - d = view(view3, [7, 4, 6, 2, 2])
      body:
        - neg_(x)
        - y = a[:, :, :, b, c]
        - copy_(y, d)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: 'post_grad_passes: reinplace_inplaceable_ops'
    triggers:
      - {ops: ['getitem:tensor'], traits: [aliased, fused, strided]}
upstream: null
