format: 3
title: 'conv_transpose2d of an empty tensor raises AssertionError: wrong size or stride from aten.convolution_backward.default'
kind: error
severity: bug
reason: 'AssertionError: wrong size or stride from aten.convolution_backward.default in runtime_utils.assert_tensor_metadata < output_code.__call__'
signature: 'inductor/cpp/feature layout optimisation/error/conv_transpose/AssertionError: wrong size or stride from aten.convolution_backward.default in runtime_utils'
replay: python -m fuzz replay crashes/error-conv_transpose2d-260318.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0, 1, 2, 2], requires_grad: true, values: []}
    a: {dtype: float32, shape: [1, 2, 2, 2], requires_grad: true, values: [-4.0, -1.0, 1.0, 0.0, 2.0,
        -2.0, 3.0, -3.0]}
  body:
    - y = conv_transpose2d(x, a)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: wrong size or stride from aten.convolution_backward.default
  frames: [runtime_utils.assert_tensor_metadata, output_code.__call__]
  exception: AssertionError
  raised_in: assert_tensor_metadata (_inductor/runtime/runtime_utils.py)
first_wrong_stage: inductor
blame: raised in assert_tensor_metadata (_inductor/runtime/runtime_utils.py)
cured_by: [feature layout optimisation]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'AssertionError: wrong size or stride from aten.convolution_backward.default in runtime_utils'
    gist: wrong size or stride from aten.convolution_backward.default
    needs: [empty]
    may_need: [0-d, bias_sizes=, device=, dilation=, dtype=, fill_value=, fill_value=1, groups=, groups=1,
      layout=, memory_format=, output_mask=, output_padding=, padding=, pin_memory=False, size=, 'size=[]',
      sliced, stride=, transposed=True]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'AssertionError: wrong size or stride from aten.convolution_backward.default in output_code'
    gist: wrong size or stride from aten.convolution_backward.default
    needs: [empty]
    may_need: [0-d, bias_sizes=, device=, dilation=, dtype=, fill_value=, fill_value=1, groups=, groups=1,
      layout=, memory_format=, output_mask=, output_padding=, padding=, pin_memory=False, size=, 'size=[]',
      sliced, stride=, transposed=True]
triggers:
  - {ops: [conv_transpose2d], traits: [backward, empty]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(4L); x1+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(4L)))
                      {
                          alignas(std::max(std::size_t(16), alignof(float))) float tmp1[16*16];
                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 4L*x0 + 4L*x0_inner), static_cast<int64_t>(4L));
                              tmp0.store(tmp1 + static_cast<int64_t>(4L*x0_inner), static_cast<int64_t>(4L));
                          }
                          transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(4L),false>(tmp1, static_cast<int64_t>(4L), out_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - 'inductor/cpp/feature restriding of outputs/error/conv_transpose/AssertionError: wrong size or stride
    from aten.convolution_backward.default in output_code'
upstream: null
