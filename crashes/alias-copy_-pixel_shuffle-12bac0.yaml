format: 2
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
blame: remove_noop_ops (_inductor/fx_passes/post_grad.py)
cured_by: [pass remove_noop_ops]
triggers:
  - {ops: [copy_, full], traits: [freezing, fused, module, under-no_grad]}
  - {ops: [linear], traits: [freezing, fused, module, under-no_grad]}
  - {ops: [pixel_shuffle, setitem], traits: [fused]}
  - {ops: [pixel_shuffle], traits: [fused]}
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
      copy = torch.ops.aten.copy.default(full_default, arg0_1)
      return (copy,)
also_named:
  - inductor/lowering/alias/getitem/fused
  - inductor/lowering/alias/pixel_shuffle/fused
other_programs:
  - title: copy_ then pixel_shuffle returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1, 1], values: [-1.0]}
        a: {dtype: float32, shape: [1, 1, 1], values: [0.0]}
      body:
        - copy_(x, a)
        - y = pixel_shuffle(x, 1)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: a
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_noop_ops (_inductor/fx_passes/post_grad.py)
    cured_by: [pass remove_noop_ops]
    triggers:
      - {ops: [pixel_shuffle, setitem], traits: [fused]}
      - {ops: [pixel_shuffle], traits: [fused]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      out_ptr0[static_cast<int64_t>(0L)] = tmp0;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: clone then getitem then clone returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
      body:
        - y1 = clone(x)
        - y2 = y1[1:]
        - y3 = clone(y2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_noop_ops (_inductor/fx_passes/post_grad.py)
    cured_by: [pass remove_noop_ops]
    triggers:
      - {ops: [cat, getitem], traits: [fused]}
      - {ops: [getitem], traits: [fused]}
    generated: |-
      def forward(self, arg0_1):
          slice_1 = torch.ops.aten.slice.Tensor(arg0_1, 0, 1, 9223372036854775807)
          return (slice_1,)
upstream: null
