format: 1
title: cumsum of a constant made in the graph ignores its dtype argument. Reported as pytorch/pytorch#189518.
replay: python -m fuzz replay seeds/bugs/cumsum-const-dtype.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 5], values: [1.5409960746765137, -0.293428897857666, -2.1787893772125244,
        0.5684312582015991, -1.0845223665237427, -1.3985954523086548, 0.40334683656692505, 0.8380263447761536,
        -0.7192575931549072, -0.40334352850914, -0.5966353416442871, 0.18203648924827576, -0.8566746115684509,
        1.1006041765213013, -1.0711873769760132]}
  body:
    - y1 = ones(3, 5, dtype=bool)
    - y2 = cumsum(y1, -1, dtype=float16)
    - y3 = add(x, 1)
  outputs: [y2, y3]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
