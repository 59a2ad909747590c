"""Compilers under test, one file each."""

from __future__ import annotations

from fuzz.backends.torch_compile import Backend, Inductor
from fuzz.verdict import Target

__all__ = ["Backend", "load"]

_NAMED: dict[str, type[Backend]] = {"inductor": Inductor}


def load(target: Target) -> Backend:
    """Raises `UsageError` for a backend that does not exist."""
    return _NAMED.get(target.backend, Backend)(target)
