"""Sandbox jobs, in a module that a new interpreter can import quickly."""

import contextlib
import os
import signal
import time
from pathlib import Path

from fuzz.trial.sandbox import DeviceLost, Phase


def pid(announce):
    return os.getpid()


def parent(announce):
    return os.getppid()


def lose_device(announce):
    raise DeviceLost("misaligned address")


def fill_triton_cache(announce):
    """Returns the files that were there before."""
    folder = Path(os.environ["TRITON_CACHE_DIR"], "HASH")
    before = [path.name for path in folder.glob("*")]
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("cuda_utils.so", "kernel.cubin"):
        (folder / name).touch()
    return before


def segfault(announce):
    os.kill(os.getpid(), signal.SIGSEGV)


def sleep(announce):
    announce(Phase("sleeping", 0.1))
    time.sleep(60)


def divide(announce):
    return 1 / 0


def gpu_bytes(announce):
    import torch

    return torch.cuda.get_device_properties(0).total_memory


def poison(kind, announce):
    """An index out of range, which on CUDA leaves the process unable to use its GPU."""
    import torch

    with contextlib.suppress(RuntimeError, IndexError):
        torch.ones(1, device=kind)[torch.tensor([9], device=kind)].item()
