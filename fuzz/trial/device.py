"""Gets a process ready to compare results on its device, and notices when it has lost a GPU."""

import torch

from fuzz.oracle import failures, tracebacks
from fuzz.system.errors import DeviceFault
from fuzz.trial.sandbox import DeviceLost

# A drawn program needs a few megabytes. This cap keeps a runaway one from starving its neighbours.
GPU_MEMORY_SHARE = 1 / 8


def model_of(kind: str, index: int = 0) -> str:
    if kind == "cpu":
        return torch.backends.cpu.get_cpu_capability().lower()
    return "Apple GPU" if kind == "mps" else getattr(torch, kind).get_device_name(index)


def configure(threads: int) -> None:
    torch.set_num_threads(threads)
    # TF32 keeps ten bits, which would pass for a wrong float32 result.
    torch.backends.cuda.matmul.allow_tf32 = False
    torch.backends.cudnn.allow_tf32 = False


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
        total = _add_up(kind)
    except (RuntimeError, AssertionError) as error:
        raise DeviceFault(
            f"the GPU does not work: {tracebacks.headline(error)}. Check its health and who holds "
            "it, with the vendor's tool such as nvidia-smi"
        ) from None
    if total != 6:
        raise DeviceFault(f"the GPU adds 0, 1, 2 and 3 up to {total}: check its health")


def check_survival(kind: str) -> None:
    """After an error, raise `DeviceLost` if it has left the GPU useless to this process."""
    if kind == "cpu":
        return
    try:
        _add_up(kind)
    except RuntimeError as error:
        failures.check_environment(error)
        raise DeviceLost(tracebacks.headline(error)) from None


def _add_up(kind: str) -> float:
    return torch.arange(4, device=kind).sum().item()
