format: 3
title: max_pool3d with return_indices of a transposed tensor on NaN, inf or huge values returns the wrong index (native, against contiguous CPU tensors)
kind: value
severity: bug
signature: native/cpu/value/max_pool/extreme,strided
replay: python -m fuzz replay crashes/value-max_pool3d-04174f.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 2], values: [.nan, 0.5, -0.5, .nan, 9.999999747378752e-05,
        -1.0, 9.999999747378752e-05, .nan, 2.0, -0.5, 1.0, -1.0, -.inf, -3.4028234663852886e+38, .nan,
        .inf]}
  setup:
    - x = permute(base, [3, 0, 1, 2])
  body:
    - y1, y2 = max_pool3d(x, 1, return_indices=True)
  outputs: [y2]
compile: {backend: native, device: cpu}
divergence:
  where: y2
  element: [0, 1, 1, 0]
  eager: 6
  compiled: 2
  float64: 6
  wrong: 1 of 16
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: native
related:
  - value-scaled_dot_product_attention-fd0d65.yaml
  - value-addmv-4f1151.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [extreme, op max_pool3d, particular arguments, particular values, varied values]
    may_need: [kernel_size=, op max_pool3d_with_indices, stride=, 'stride=[]']
  - release: 2.13.0+cpu
    stage: native/cpu
    harm: result
    needs: [extreme, op max_pool3d, particular arguments, particular values, varied values]
    may_need: [kernel_size=, op max_pool3d_with_indices, stride=, 'stride=[]', strided]
triggers:
  - {ops: [max_pool3d], traits: [extreme, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
also_named:
  - inductor/cpp/result/extreme,op max_pool3d,particular sizes,strided
  - inductor/decomposition/aten.max_pool3d_with_indices/result/dilation=,extreme,strided
other_programs:
  - title: max_pool3d with return_indices of a transposed tensor on NaN, inf or huge values returns the
      wrong index (native, against contiguous CPU tensors)
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2, 2, 2], values: [.nan, 0.5, -0.5, .nan, 9.999999747378752e-05,
            -1.0, 9.999999747378752e-05, .nan, 2.0, -0.5, 1.0, -1.0, -.inf, -3.4028234663852886e+38, .nan,
            .inf]}
      setup:
        - x = permute(base, [3, 0, 1, 2])
      body:
        - y1, y2 = max_pool3d(x, 1, return_indices=True)
      outputs: [y2]
    compile: {backend: native, device: cpu}
    divergence:
      where: y2
      element: [0, 1, 1, 0]
      eager: 6
      compiled: 2
      float64: 6
      wrong: 1 of 16
      dynamo_same: false
    first_wrong_stage: native
    diagnoses:
      - release: 2.13.0+cpu
        stage: native/cpu
        harm: result
        needs: [extreme, op max_pool3d, particular arguments, particular values, varied values]
        may_need: [kernel_size=, op max_pool3d_with_indices, stride=, 'stride=[]', strided]
    triggers:
      - {ops: [max_pool3d], traits: [extreme, strided]}
  - title: max_pool3d with dilation=2 and return_indices of a transposed tensor on NaN, inf or huge values
      gives the wrong gradient (triton-interpreter@sm90, simulated)
    kind: gradient
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 1, 3, 3], requires_grad: true, values: [1.0, 1.0, 1.0, -.inf,
            -1.0, -0.5, 0.0, -1.0, -1.0, -0.5, -0.0, 1.0, -0.0, 2.5, 0.0, -1.0, -.inf, -0.5]}
      setup:
        - x = permute(base, [3, 0, 1, 2])
      body:
        - y1, y2 = max_pool3d(x, 1, dilation=2, return_indices=True)
      outputs: [y1]
      backward: true
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: base
      element: [0, 0, 2, 1]
      eager: 2.0
      compiled: 1.0
      float64: 2.0
      wrong: 2 of 18
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: _max_pool_with_indices, in the decomposition of aten.max_pool3d_with_indices.default (_inductor/decomposition.py:1524)
    cured_by: [decomposition aten.max_pool3d_with_indices.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.max_pool3d_with_indices]
        harm: result
        needs: [dilation=, extreme, particular values, strided, varied values]
        may_need: [kernel_size=, particular arguments, stride=, 'stride=[]']
        entry: max_pool3d_with_indices
        lines: {_max_pool_with_indices: [9, 12, 15, 16, 19, 21, 23, 25, 27, 29, 30, 31, 33, 37, 38, 39,
            40, 41, 42, 43, 45, 46, 47, 48, 49, 50, 51, 53], max_pool3d_with_indices: [9, 10]}
    triggers:
      - {ops: [max_pool3d], traits: [backward, extreme, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          primals_1 = next(args_iter)
          getitem_1 = next(args_iter)
          tangents_1 = next(args_iter)
          args_list.clear()
          _low_memory_max_pool_offsets_to_indices = torch.ops.prims._low_memory_max_pool_offsets_to_indices.default(getitem_1, [1, 1, 1], [2, 1, 3], [1, 1, 1], [0, 0, 0], [2, 2, 2])
          max_pool3d_with_indices_backward = torch.ops.aten.max_pool3d_with_indices_backward.default(tangents_1, primals_1, [1, 1, 1], [], [0, 0, 0], [2, 2, 2], False, _low_memory_max_pool_offsets_to_indices)
          return (max_pool3d_with_indices_backward,)
  - title: max_pool3d with return_indices of a transposed tensor on NaN, inf or huge values returns the
      wrong index
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [3, 3, 1, 1, 3], values: [0.0, -0.5, -0.0, -1.0, 2.0, 2.5, -1.0,
            2.0, -.inf, 0.0, 0.5, 2.0, -1.0, 0.0, 1.0, -1.0, 2.5, -0.5, 0.5, 3.4028234663852886e+38, 2.5,
            -0.0, -0.0, 1.0, 1.0, 2.5, 1.0]}
      setup:
        - x = permute(base, [0, 4, 1, 2, 3])
      body:
        - y1, y2 = max_pool3d(x, [1, 1, 1], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 2, 2, 0, 0]
      eager: 0
      compiled: 2
      float64: 0
      wrong: 1 of 27
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        harm: result
        needs: [extreme, op max_pool3d, particular sizes, particular values, strided, varied values]
        may_need: [ceil_mode=False, dilation=, input_size=, integer, kernel_size=, op _low_memory_max_pool_offsets_to_indices,
          op _low_memory_max_pool_with_offsets, op max_pool3d_with_indices, padding=, particular arguments,
          stride=, 'stride=[]']
        lines: {CppKernel.check_bounds: [7, 8], CppKernelProxy.legalize_lowp_fp_dtype_loopbody/add_to_dtype/get_output_dtype: [
            6, 12], TilingSelect.select_tiling: [88, 100, 148, 155]}
    triggers:
      - {ops: [max_pool3d], traits: [extreme, strided]}
    generated: |-
      extern "C"  void  kernel(int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(1L))
                  {
                      #pragma GCC ivdep
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(3L); x2+=static_cast<int64_t>(1L))
                      {
                          {
                              {
                                  auto tmp0 = x1;
                                  auto tmp1 = c10::convert<int64_t>(tmp0);
                                  out_ptr0[static_cast<int64_t>(x2 + 3L*x1 + 9L*x0)] = tmp1;
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/result/extreme,op max_pool3d,particular sizes,strided', 'inductor/decomposition/aten.max_pool3d_with_indices/result/dilation=,extreme,strided']
