format: 1
title: A norm over a last dimension of size 1 keeps that dimension. Diverges on torch 2.11.0 (CPU); fixed by 2.13.0.
replay: python -m fuzz replay seeds/founding/norm-size-one-shape.yaml
program:
  inputs:
    x: {dtype: float32, shape: [4, 6, 1], values: [0.49625658988952637, 0.7682217955589294, 0.08847743272781372,
        0.13203048706054688, 0.30742281675338745, 0.6340786814689636, 0.4900934100151062, 0.8964447379112244,
        0.455627977848053, 0.6323062777519226, 0.3488934636116028, 0.40171730518341064, 0.022325754165649414,
        0.16885894536972046, 0.2938884496688843, 0.518521785736084, 0.6976675987243652, 0.800011396408081,
        0.16102945804595947, 0.28226858377456665, 0.6816085577011108, 0.9151939749717712, 0.39709991216659546,
        0.8741558790206909]}
  body:
    - y1 = norm(x, dim=-1)
  outputs: [y1]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
