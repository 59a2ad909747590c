"""Compilers under test. This file loads none of them, so the supervisor stays free of torch."""

from __future__ import annotations

import importlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from fuzz.verdict import Target

if TYPE_CHECKING:
    from fuzz.backends.base import Backend


@dataclass(frozen=True)
class Entry:
    """`path` names a class in this package. `environment` must be set before torch loads."""

    path: str
    devices: tuple[str, ...] = ("cpu", "cuda", "xpu", "mps")
    # Whether programs that share a compile cost less than they do apart.
    batches: bool = True
    environment: Mapping[str, str] = field(default_factory=dict)


NAMED = {
    "inductor": Entry("torch_compile.Inductor"),
    "triton-interpreter": Entry(
        "triton_interpreter.TritonInterpreter",
        ("cpu",),
        batches=False,
        environment={"TRITON_INTERPRET": "1"},
    ),
    "mlx": Entry("mlx.Mlx", ("cpu", "cuda", "mps"), batches=False),
}


def entry(name: str) -> Entry:
    return NAMED.get(name, Entry("torch_compile.TorchBackend"))


def load(target: Target) -> Backend:
    """Raises `UsageError` for a backend that does not exist."""
    module, _, name = entry(target.backend).path.partition(".")
    return getattr(importlib.import_module(f"{__name__}.{module}"), name)(target)
