"""Gets a process ready to compare results on its device."""

from __future__ import annotations

import torch

from fuzz import torch_private
from fuzz.errors import DeviceFault

# Six workers share a GPU, and the rest is left for their contexts and for other people's work.
GPU_MEMORY_SHARE = 1 / 8


def configure(threads: int) -> None:
    torch.set_num_threads(threads)
    # TF32 keeps ten bits, which would pass for a wrong float32 result.
    torch.backends.cuda.matmul.allow_tf32 = False
    torch.backends.cudnn.allow_tf32 = False
    torch_private.reset_compiler()


def settle_autograd() -> None:
    """Call this before anything is traced, in a process that will fork.

    Autograd counts the devices once. On a CUDA build that sees no GPU, tracing makes up one; a
    later backward pass would start a thread for it, after which no fork could back-propagate.
    """
    torch.ones((), requires_grad=True).backward()


def claim_gpu(kind: str) -> None:
    """Cap this process's memory there, and raise `DeviceFault` unless plain eager code works."""
    try:
        if cap := getattr(getattr(torch, kind), "set_per_process_memory_fraction", None):
            cap(GPU_MEMORY_SHARE)
        total = torch.arange(4, device=kind).sum().item()
    except (RuntimeError, AssertionError) as error:
        raise DeviceFault(f"the GPU does not work: {str(error).partition(chr(10))[0]}") from None
    if total != 6:
        raise DeviceFault(f"the GPU adds 0, 1, 2 and 3 up to {total}")
