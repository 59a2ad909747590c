"""The two habits of CUDA's runtime that a sandbox must cope with, which a target does not have.

A fork of a process that has started the runtime cannot use it, and a kernel's fault is reported
later, by every call that follows.
"""

import os
from types import SimpleNamespace

import torch

from fuzz.backends.simulated_gpu import CHIPS
from fuzz.backends.simulated_gpu.runtime import properties_of

CHIP = CHIPS["sm90"]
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
    return properties_of(CHIP)


ANSWERS = {
    "_lazy_init": start,
    "init": lambda: start(),
    "synchronize": synchronize,
    "device_count": device_count,
    "is_available": is_available,
    "get_device_properties": get_device_properties,
}
