"""Asks torch about this machine. The supervisor runs it as a script, to stay free of torch."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

import torch

from fuzz import process
from fuzz.store.history import Machine

if TYPE_CHECKING:
    from fuzz.backends.base import Backend

INTERPRETED = "interpreted"


def model_of(kind: str, index: int = 0) -> str:
    if kind == "cpu":
        return torch.backends.cpu.get_cpu_capability().lower()
    return "Apple GPU" if kind == "mps" else getattr(torch, kind).get_device_name(index)


def visible_devices() -> list[dict[str, object]]:
    counts = {
        "cpu": 1,
        "cuda": torch.cuda.device_count(),
        "xpu": torch.xpu.device_count(),
        "mps": int(torch.backends.mps.is_available()),
    }
    return [
        {"kind": kind, "index": n, "model": model_of(kind, n), "rocm": bool(torch.version.hip)}
        for kind, count in counts.items()
        for n in range(count)
    ]


def machine(backend: Backend) -> Machine:
    """This worker's device, and the versions that decide what happens on it."""
    model = INTERPRETED if backend.interpreted else model_of(backend.device)
    return Machine(backend.device, model, backend.versions())


if __name__ == "__main__":
    process.die_with_parent(int(sys.argv[1]))
    print(json.dumps(visible_devices()))
