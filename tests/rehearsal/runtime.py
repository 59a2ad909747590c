"""What CUDA's runtime does for a process, played without a driver.

It keeps the two habits that a sandbox must cope with. A fork of a process that has started the
runtime cannot use it, and a kernel's fault is reported later, by every call that follows.
"""

import os
from types import SimpleNamespace

import torch
import torch._dynamo  # It makes a table of torch.cuda's functions, which must be the real ones.

PROPERTIES = SimpleNamespace(
    name="stand-in, not a GPU",
    gcnArchName="stand-in",
    uuid="stand-in",
    major=9,
    minor=0,
    total_memory=80 << 30,
    multi_processor_count=132,
    warp_size=32,
    regs_per_multiprocessor=1 << 16,
    max_threads_per_block=1024,
    max_threads_per_multi_processor=2048,
    shared_memory_per_block=48 << 10,
    shared_memory_per_block_optin=227 << 10,
    shared_memory_per_multiprocessor=228 << 10,
    L2_cache_size=50 << 20,
    is_integrated=0,
    clock_rate=1_980_000,
    memory_clock_rate=2_619_000,
    memory_bus_width=5120,
)

_state = SimpleNamespace(started_in=None, fault="")


def start():
    """Every use of the device goes through here."""
    _state.started_in = _state.started_in or os.getpid()
    if _state.started_in != os.getpid() and not os.environ.get("REHEARSAL_SURVIVES_FORKS"):
        raise RuntimeError("Cannot re-initialize CUDA in forked subprocess.")


def fault(words):
    _state.fault = words


def synchronize(device=None):
    start()
    if _state.fault:
        raise torch.AcceleratorError(
            f"CUDA error: {_state.fault}\nCUDA kernel errors might be asynchronously reported at "
            "some other API call, so the stacktrace below might be incorrect."
        )


def device_count():
    return int(os.environ.get("CUDA_VISIBLE_DEVICES") != "")


def is_available():
    if os.environ.get("PYTORCH_NVML_BASED_CUDA_CHECK") != "1":
        _state.started_in = _state.started_in or os.getpid()
    return device_count() > 0


def get_device_properties(device=None):
    start()
    return PROPERTIES


ANSWERS = {
    "_lazy_init": start,
    "init": lambda: start(),
    "synchronize": synchronize,
    "device_count": device_count,
    "is_available": is_available,
    "get_device_properties": get_device_properties,
    "mem_get_info": lambda device=None: (PROPERTIES.total_memory,) * 2,
    "current_device": lambda: 0,
    "set_device": lambda device: None,
    "_exchange_device": lambda device: 0,
    "_maybe_exchange_device": lambda device: 0,
    "set_per_process_memory_fraction": lambda fraction: None,
    "is_current_stream_capturing": lambda: False,
    "is_bf16_supported": lambda including_emulation=True: True,
    "get_rng_state": lambda device=None: torch.get_rng_state(),
    "set_rng_state": lambda state, device=None: None,
}


def install():
    torch._C._ensureCUDADeviceGuardSet()
    for name, answer in ANSWERS.items():
        setattr(torch.cuda, name, answer)
    torch.accelerator.synchronize = lambda device=None: synchronize()
    torch.accelerator.is_available = lambda: False  # Dynamo would ask for its streams.
    torch._C._cuda_getCurrentRawStream = lambda device: 0
    torch.autograd.set_multithreading_enabled(False)
    # The libraries behind these have no counterpart on the CPU.
    torch.backends.cudnn.enabled = False
    torch.backends.cuda.enable_flash_sdp(False)
    torch.backends.cuda.enable_mem_efficient_sdp(False)
    torch.backends.cuda.enable_cudnn_sdp(False)
