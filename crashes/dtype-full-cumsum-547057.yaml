format: 2
title: full then cumsum returns dtype float32, not int64
kind: dtype
severity: bug
signature: inductor/pattern pointless_cumsum_replacement
replay: python -m fuzz replay crashes/dtype-full-cumsum-547057.yaml
program:
  inputs: {}
  body:
    - y1 = full([1], -0.0)
    - y2 = cumsum(y1, dim=0, dtype=int64)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: int64
  compiled: float32
first_wrong_stage: inductor
blame: pointless_cumsum_replacement (_inductor/fx_passes/post_grad.py)
cured_by: [pattern pointless_cumsum_replacement]
triggers:
  - {ops: [cumsum, mul], traits: [fused]}
  - {ops: [cumsum], traits: [fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = static_cast<float>(-0.0);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp0;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - 'inductor/error/IndexError: tuple index out of range in post_grad.repl < proxy_tensor.wrapped'
  - inductor/lowering/dtype/cumsum/fused
  - inductor/lowering/stride/cumsum/fused
other_programs:
  - title: full then cumsum returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs: {}
      body:
        - y1 = full([2, 1], 2.0)
        - y2 = cumsum(y1, dim=1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      eager: [1, 1]
      compiled: [0, 1]
    first_wrong_stage: inductor
    blame: pointless_cumsum_replacement (_inductor/fx_passes/post_grad.py)
    cured_by: [pattern pointless_cumsum_replacement]
    triggers:
      - {ops: [cumsum, fill], traits: [fused]}
      - {ops: [cumsum], traits: [fused]}
    generated: |-
      extern "C"  void  kernel(float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = static_cast<float>(2.0);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp0;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: 'setitem then cumsum of a 0-d tensor raises IndexError: tuple index out of range'
    kind: error
    severity: bug
    reason: 'IndexError: tuple index out of range in post_grad.repl < proxy_tensor.wrapped'
    program:
      inputs:
        x: {dtype: float32, shape: [], values: [-1.0]}
      body:
        - x[...] = -2
        - y = cumsum(x, dim=-1)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      frames: [post_grad.repl, proxy_tensor.wrapped]
      exception: IndexError
      message: tuple index out of range
      raised_in: repl (_inductor/fx_passes/post_grad.py)
    first_wrong_stage: inductor
    blame: pointless_cumsum_replacement (_inductor/fx_passes/post_grad.py)
    cured_by: [pattern pointless_cumsum_replacement]
    triggers:
      - {ops: [cumsum, setitem], traits: [fused]}
    generated: |-
      def forward(self, arg0_1):
          _tensor_constant0 = self._tensor_constant0
          full_default = torch.ops.aten.full.default([], -2.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          cumsum = torch.ops.aten.cumsum.default(full_default, -1)
          copy_ = torch.ops.aten.copy_.default(arg0_1, full_default)
          return (cumsum,)
upstream: null
