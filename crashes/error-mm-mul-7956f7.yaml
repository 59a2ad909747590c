format: 3
title: 'sub then mm then mul of a float16 tensor with enable_linear_binary_folding with freezing in a module under no_grad raises RuntimeError: expected and to have the same dtype'
kind: error
severity: bug
reason: 'RuntimeError: expected X and X to have the same dtype, but got: X::T != float in runtime_wrappers.__torch_dispatch__ < _compile.inner'
signature: inductor/pattern folded_op
replay: python -m fuzz replay crashes/error-mm-mul-7956f7.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], held: buffer, values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    b: {dtype: float32, shape: [2, 2], held: parameter, values: [1.0, 2.0, 0.0, -1.0]}
    c: {dtype: float16, shape: [2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
    d: {dtype: float16, shape: [2, 2], held: buffer, values: [-1.0, 1.0, -2.0, 0.0]}
  around:
    - no_grad()
  body:
    - y1 = addmm(x, a, b)
    - y2 = sub(y1, 1.5)
    - y3 = mm(c, d)
    - y4 = mul(y3, -1.0)
  outputs: [y2, y4]
compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
divergence:
  message: 'expected m1 and m2 to have the same dtype, but got: c10::Half != float'
  frames: [runtime_wrappers.__torch_dispatch__, _compile.inner]
  exception: RuntimeError
  raised_in: __torch_dispatch__ (_functorch/_aot_autograd/runtime_wrappers.py)
first_wrong_stage: inductor
blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:432)
cured_by: [pattern folded_op]
related:
  - value-mm-mul-fef34e.yaml
  - value-mm-div-974f9a.yaml
  - value-conv3d-add-b4e42f.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [folded_op]
    harm: error
    words: 'RuntimeError: expected N and N to have the same dtype, but got: in runtime_wrappers'
    gist: 'expected N and N to have the same dtype, but got: N::T != float'
    needs: [enable_linear_binary_folding, freezing, half, module, under-no_grad]
    may_need: [dtype=, other=]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [folded_op]
    harm: error
    words: 'RuntimeError: expected N and N to have the same dtype, but got: in runtime_wrappers'
    gist: 'expected N and N to have the same dtype, but got: N::T != float'
    needs: [enable_linear_binary_folding, freezing, half, module, under-no_grad]
    may_need: [dtype=, other=]
triggers:
  - {ops: [addmm, mm, mul, sub], traits: [enable_linear_binary_folding, freezing, half, module, under-no_grad]}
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
  def forward(self, arg3_1, arg4_1):
      sub_tensor = self._frozen_param3
      permute_default = self._frozen_param5
      _mkl_reorder_linear_weight = self._frozen_param6
      mul_tensor = self._frozen_param4
      _mkl_linear = torch.ops.mkl._mkl_linear(arg3_1, _mkl_reorder_linear_weight, permute_default, sub_tensor, 2)
      mm_default = torch.ops.aten.mm.default(arg4_1, mul_tensor)
      return (_mkl_linear, mm_default)
also_named:
  - 'inductor/pattern/folded_op/RuntimeError: self and mat2 must have the same dtype, but got T in runtime_wrappers/0-d,enable_linear_binary_folding,float64,freezing,module,under-no_grad'
  - inductor/pattern/folded_op/result/enable_linear_binary_folding,freezing,half,module,under-no_grad
other_programs:
  - title: sub then conv3d then mul of a float16 tensor with enable_linear_binary_folding with freezing
      in a module under no_grad returns dtype float32, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], held: buffer, values: [-2.0, 1.0, 0.0, -1.0]}
        b: {dtype: float16, shape: [2, 2, 2, 2, 2], values: [14.0, 6.0, 5.0, -13.0, -12.0, 16.0, -4.0,
            13.0, 4.0, -8.0, 8.0, 15.0, 9.0, -2.0, -3.0, 3.0, 7.0, 11.0, 2.0, 12.0, -5.0, -7.0, -6.0,
            -9.0, -1.0, -10.0, -11.0, 10.0, -14.0, 1.0, -15.0, 0.0]}
        c: {dtype: float16, shape: [2, 2, 1, 2, 2], held: buffer, values: [-3.0, -4.0, 6.0, 0.0, -9.0,
            -1.0, -7.0, 2.0, 4.0, -8.0, -6.0, -5.0, 5.0, 3.0, -2.0, 1.0]}
        d: {dtype: float16, shape: [2], held: buffer, values: [0.0, -1.0]}
      around:
        - no_grad()
      body:
        - y1 = mm(x, a)
        - y2 = sub(y1, 1.0)
        - y3 = conv3d(b, c, d)
        - y4 = mul(y3, -1.0)
      outputs: [y2, y4]
    compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
    divergence:
      where: y4
      eager: float16
      compiled: float32
    first_wrong_stage: inductor
    blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:507)
    cured_by: [pattern folded_op]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [folded_op]
        harm: result
        needs: [enable_linear_binary_folding, freezing, half, module, under-no_grad]
        may_need: [dilation=, dtype=, groups=, groups=1, other=, output_padding=, padding=, particular
            values, size 1, stride=, transposed=False, varied values]
        entry: binary_folding_init
        lines: {binary_folding_init/_check_linear_and_broadcast_op: [1, 3, 4, 6, 7, 9, 11, 13, 14, 15,
            20, 23, 24, 28, 30, 51, 54], binary_folding_init/_create_new_linear_node: [1, 3, 5, 6, 8,
            10, 11, 13, 14, 16, 17, 18, 19, 20, 21, 22, 24, 25, 26, 27, 29, 30, 31, 32], binary_folding_init/_is_foldable_pattern: [
            19, 20, 21, 22], binary_folding_init/folded_op: [31, 32]}
    triggers:
      - {ops: [conv3d, mm, mul, sub], traits: [enable_linear_binary_folding, freezing, half, module, under-no_grad]}
    generated: |-
      extern "C"  void  kernel(float* in_out_ptr0,
                             const at::Half* in_ptr0,
                             float* out_ptr0,
                             float* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                  {
                      {
                          {
                              auto tmp0 = in_out_ptr0[static_cast<int64_t>(x1 + 2L*x0)];
                              auto tmp1 = x1;
                              auto tmp2 = c10::convert<int64_t>(tmp1);
                              auto tmp3 = static_cast<int64_t>(1);
                              auto tmp4 = tmp2 < tmp3;
                              auto tmp5 = static_cast<float>(-1.0);
                              auto tmp6 = tmp4 ? tmp5 : tmp5;
                              auto tmp7 = float(tmp0 + tmp6);
                              in_out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = tmp7;
                          }
                      }
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(32L); x0+=static_cast<int64_t>(32L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(32L)))
                      {
                          auto tmp0 = at::vec::Vectorized<at::Half>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(32));
                          auto tmp1 = at::vec::convert<float,2,at::Half,1>(tmp0);
                          tmp1.store(out_ptr0 + static_cast<int64_t>(x0));
                      }
      ...
  - title: 'mm then addmm then mul of a 0-d float64 tensor with enable_linear_binary_folding with freezing
      in a module under no_grad raises RuntimeError: self and mat2 must have the same dtype'
    kind: error
    severity: bug
    reason: 'RuntimeError: self and mat2 must have the same dtype, but got T and T in runtime_wrappers.__torch_dispatch__
      < _compile.inner'
    program:
      inputs:
        c: {dtype: float64, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
        b: {dtype: float64, shape: [], held: parameter, values: [0.0]}
        x: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
        a: {dtype: float32, shape: [2, 1], held: parameter, values: [-2.0, -1.0]}
        d: {dtype: float64, shape: [2, 2], held: buffer, values: [-1.0, 1.0, -2.0, 0.0]}
      around:
        - no_grad()
      body:
        - y1 = mm(x, a)
        - y2 = add(y1, -1.0)
        - y3 = addmm(b, c, d)
        - y4 = mul(y3, 0.5)
      outputs: [y2, y4]
    compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
    divergence:
      message: self and mat2 must have the same dtype, but got Float and Double
      frames: [runtime_wrappers.__torch_dispatch__, _compile.inner]
      exception: RuntimeError
      raised_in: __torch_dispatch__ (_functorch/_aot_autograd/runtime_wrappers.py)
    first_wrong_stage: inductor
    blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:432)
    cured_by: [pattern folded_op]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [folded_op]
        harm: error
        words: 'RuntimeError: self and mat2 must have the same dtype, but got T in runtime_wrappers'
        gist: self and mat2 must have the same dtype, but got T and T
        needs: [0-d, enable_linear_binary_folding, float64, freezing, module, under-no_grad]
        may_need: [dtype=, other=]
    triggers:
      - {ops: [addmm, mm, mul], traits: [enable_linear_binary_folding, float64, freezing, module, under-no_grad]}
    generated: |-
      def forward(self, arg3_1, arg4_1):
          add_tensor = self._frozen_param3
          permute_default = self._frozen_param6
          _mkl_reorder_linear_weight = self._frozen_param7
          mul_tensor = self._frozen_param4
          mul_tensor_1 = self._frozen_param5
          _mkl_linear = torch.ops.mkl._mkl_linear(arg3_1, _mkl_reorder_linear_weight, permute_default, add_tensor, 2)
          addmm_default = torch.ops.aten.addmm.default(mul_tensor_1, arg4_1, mul_tensor)
          return (_mkl_linear, addmm_default)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/folded_op/RuntimeError: self and mat2 must have the same dtype, but got T
    in runtime_wrappers/0-d,enable_linear_binary_folding,float64,freezing,module,under-no_grad', 'inductor/pattern/folded_op/result/enable_linear_binary_folding,freezing,half,module,under-no_grad']
