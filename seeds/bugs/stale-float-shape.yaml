format: 1
title: A Python float that changes between calls is frozen, so the output size is stale. Reported as pytorch/pytorch#197889.
replay: python -m fuzz replay seeds/bugs/stale-float-shape.yaml
program:
  inputs:
    s: 2.0
    x: {dtype: float32, shape: [1, 2, 4], values: [1.5409960746765137, -0.293428897857666, -2.1787893772125244,
        0.5684312582015991, -1.0845223665237427, -1.3985954523086548, 0.40334683656692505, 0.8380263447761536]}
  body:
    - y1 = mul(x, s)
    - y2 = s + 1
    - y3 = interpolate(y1, scale_factor=y2)
  outputs: [y3]
  later_calls:
    - inputs:
        s: 3.0
        x: {dtype: float32, shape: [1, 2, 4], values: [-0.7192575931549072, -0.40334352850914, -0.5966353416442871,
            0.18203648924827576, -0.8566746115684509, 1.1006041765213013, -1.0711873769760132, 0.1227012425661087]}
    - inputs:
        s: 4.0
        x: {dtype: float32, shape: [1, 2, 4], values: [-0.5663174986839294, 0.3731146454811096, -0.8919953107833862,
            -1.5091077089309692, 0.3703935444355011, 1.4565025568008423, 0.9398099184036255, 0.7748488187789917]}
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
