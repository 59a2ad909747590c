format: 3
title: index_fill_ then getitem of a strided tensor returns -2, not 5
kind: value
severity: bug
signature: inductor/pass reinplace_inplaceable_ops_core/value/index_fill_
replay: python -m fuzz replay crashes/value-index_fill_-getitem-fdb12f.yaml
program:
  inputs:
    base: {dtype: float32, shape: [4], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: int64, shape: [2], values: [-1, 0]}
  setup:
    - x = base[..., ::2]
  body:
    - index_fill_(x, 0, a, 5)
    - y = x[...]
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [1]
  eager: 5.0
  compiled: -2.0
  float64: 5.0
  wrong: 2 of 2
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1370)
cured_by: [pass reinplace_inplaceable_ops_core]
related:
  - alias-neg_-clone-540680.yaml
  - stride-as_strided-index_add-c653f4.yaml
  - mutation-custom_op-add-00454d.yaml
  - alias-select_scatter-fill-5ca5aa.yaml
  - alias-setitem-clone-c00cf1.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: result
    needs: [op getitem, op index_fill, strided]
    may_need: [integer, op alias, particular arguments, value=]
    entry: reinplace_inplaceable_ops_core
    lines: {_is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core/finalize_rewrite: [
        79], reinplace_inplaceable_ops_core/redirect_uses: [5, 6, 8, 19, 20, 21]}
triggers:
  - {ops: [getitem, index_fill], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const int64_t* in_ptr1,
                         float* out_ptr0)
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
                      out_ptr0[static_cast<int64_t>(x0)] = tmp0;
                  }
              }
          }
      }
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              {
                  {
                      auto tmp0 = in_ptr1[static_cast<int64_t>(x0)];
                      auto tmp1 = 2L;
                      auto tmp2 = c10::convert<int64_t>(tmp1);
                      auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                      auto tmp4 = tmp0 < 0;
                      auto tmp5 = tmp4 ? tmp3 : tmp0;
                      auto tmp6 = tmp5;
                      auto tmp7 = c10::convert<int64_t>(tmp6);
                      TORCH_CHECK((0 <= tmp7) & (tmp7 < 2L), "index out of bounds: 0 <= tmp7 < 2L");
                      auto tmp9 = static_cast<float>(5.0);
                      out_ptr0[static_cast<int64_t>(tmp5)] = tmp9;
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
  ...
also_named:
  - inductor/cpp/value/getitem+index_fill_/fused,strided
  - inductor/pass/reinplace_inplaceable_ops_core/alias/a view,a write,op index_fill,op stack
  - inductor/pass/reinplace_inplaceable_ops_core/stride/a write,op index_fill,op stack,strided
other_programs:
  - title: atleast_2d then index_fill_ then stack returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [-7.0]}
        a: {dtype: int64, shape: [1], values: [0]}
      body:
        - y1 = atleast_2d(x)
        - index_fill_(y1, -1, a, 2.5)
        - y2 = stack([y1], dim=-3)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1370)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a view, a write, op index_fill, op stack]
        may_need: [dim=negative, integer, op cat, op clone, op view, particular values, value=, varied
            values]
        entry: reinplace_inplaceable_ops_core
        lines: {_is_control_deps_ordering_only_use: [10], reinplace_inplaceable_ops_core/finalize_rewrite: [
            79]}
    triggers:
      - {ops: [atleast_2d, index_fill, stack], traits: [integer]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          scalar_tensor = torch.ops.aten.scalar_tensor.default(2.5, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          full_default = torch.ops.aten.full.default([1, 1], 2.5, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          index_put = torch.ops.aten.index_put_.default(arg0_1, [None, arg1_1], full_default)
          view = torch.ops.aten.reshape.default(arg0_1, [1, 1, 1])
          return (view,)
  - title: index_fill_ then stack of a strided tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        a: {dtype: int64, shape: [2], values: [-1, 0]}
        base: {dtype: float32, shape: [4], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = base[..., ::2]
      body:
        - index_fill_(x, -1, a, 2.5)
        - y = stack([x])
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [4, 2]
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1370)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: stride
        needs: [a write, op index_fill, op stack, strided]
        may_need: [integer, op cat, op clone, op view, particular values, size=, value=, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_is_control_deps_ordering_only_use: [9, 10, 13], reinplace_inplaceable_ops_core/finalize_rewrite: [
            79], reinplace_inplaceable_ops_core/redirect_uses: [5, 6, 8, 19, 20, 21]}
    triggers:
      - {ops: [index_fill, stack], traits: [integer, strided]}
    generated: |-
      extern "C"  void  kernel(const int64_t* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                          auto tmp1 = 2L;
                          auto tmp2 = c10::convert<int64_t>(tmp1);
                          auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                          auto tmp4 = tmp0 < 0;
                          auto tmp5 = tmp4 ? tmp3 : tmp0;
                          auto tmp6 = tmp5;
                          auto tmp7 = c10::convert<int64_t>(tmp6);
                          TORCH_CHECK((0 <= tmp7) & (tmp7 < 2L), "index out of bounds: 0 <= tmp7 < 2L");
                          auto tmp9 = static_cast<float>(2.5);
                          out_ptr0[static_cast<int64_t>(2L*tmp5)] = tmp9;
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/pass/reinplace_inplaceable_ops_core/alias/a view,a write,op index_fill,op stack',
  'inductor/pass/reinplace_inplaceable_ops_core/stride/a write,op index_fill,op stack,strided']
