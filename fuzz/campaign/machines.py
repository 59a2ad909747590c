"""Asks torch about this machine. The supervisor runs it in a child, to stay free of torch."""

from __future__ import annotations

import json
import sys
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import torch

from fuzz import backends
from fuzz.results.verdict import Target
from fuzz.store.history import Machine
from fuzz.system import process
from fuzz.system.errors import DeviceFault
from fuzz.trial.device import model_of

if TYPE_CHECKING:
    from fuzz.backends.base import Backend
    from fuzz.trial.tester import Tester


def free_bytes(kind: str, index: int) -> int | None:
    """None where there is no telling, or where the device's memory is the host's."""
    if kind in ("cuda", "xpu"):
        # A GPU that is busy or broken is reported by its self-test, with the remedy.
        with suppress(RuntimeError, AssertionError):
            return getattr(torch, kind).mem_get_info(index)[0]
    return None


def visible_devices() -> list[dict[str, object]]:
    counts = {
        "cpu": 1,
        "cuda": torch.cuda.device_count(),
        "xpu": torch.xpu.device_count(),
        "mps": int(torch.backends.mps.is_available()),
    }
    return [
        {
            "kind": kind,
            "index": index,
            "model": model_of(kind, index),
            "rocm": bool(torch.version.hip),
            "free_bytes": free_bytes(kind, index),
        }
        for kind, count in counts.items()
        for index in range(count)
    ]


def machine(backend: Backend) -> Machine:
    """This process's device, and the versions that decide what happens on it."""
    device = "cpu" if backend.interpreted else backend.device
    return Machine(device, backend.model or model_of(device), backend.versions())


def machine_of(tester: Tester) -> Machine:
    """Like `machine`, but asks in the sandbox, since a worker must not start its GPU."""
    if tester.sandbox.forks:
        return machine(tester.backend)
    found = tester.sandbox.run(partial(_machine_job, tester.target))
    if not isinstance(found, Machine):
        raise DeviceFault(f"asking for the device's name ends with {found.cause or 'a timeout'}")
    return found


def _machine_job(target: Target, announce: object) -> Machine:
    return machine(backends.load(target))


def main() -> None:
    process.die_with_parent(int(sys.argv[1]))
    print(json.dumps(visible_devices()))
