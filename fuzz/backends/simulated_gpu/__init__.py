"""Inductor's real paths for a named GPU, on a machine that has none. Nothing here is a GPU run.

Tensors say that they are on `cuda` and lie in host memory. This file loads no torch.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chip:
    """What Inductor and Triton ask about a GPU. The figures are the makers'."""

    vendor: str
    arch: int | str
    capability: tuple[int, int]
    multiprocessors: int
    warp_size: int
    shared_bytes: int
    registers: int = 1 << 16


CHIPS = {
    "sm90": Chip("cuda", 90, (9, 0), 132, 32, 227 << 10),  # H100
    "sm100": Chip("cuda", 100, (10, 0), 148, 32, 227 << 10),  # B200
    "gfx942": Chip("hip", "gfx942", (9, 4), 304, 64, 64 << 10, 1 << 17),  # MI300X
}


class KernelFault(RuntimeError):
    """What a kernel must not do, even where its values come out right."""


class RejectedByTriton(RuntimeError):
    pass
