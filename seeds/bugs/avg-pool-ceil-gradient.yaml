format: 1
title: The gradient of an overhanging last window is divided by the full kernel size. Reported as pytorch/pytorch#198119.
replay: python -m fuzz replay seeds/bugs/avg-pool-ceil-gradient.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 7], requires_grad: true, values: [1.5409960746765137, -0.293428897857666,
        -2.1787893772125244, 0.5684312582015991, -1.0845223665237427, -1.3985954523086548, 0.40334683656692505,
        0.8380263447761536, -0.7192575931549072, -0.40334352850914, -0.5966353416442871, 0.18203648924827576,
        -0.8566746115684509, 1.1006041765213013]}
  body:
    - y1 = avg_pool1d(x, 4, 4, ceil_mode=True)
  outputs: [y1]
  backward: true
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
