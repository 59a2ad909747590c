"""The two ops that stand for a user's own kernel, as it is and under `torch.compile`.

A file can name no code. So they run the user's only where a backend has bound them to it, which
is in a sandbox. Anywhere else they give placeholders, which is enough to edit their programs.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor

AS_IT_IS, COMPILED = NAMES = ("kernel", "compiled_kernel")

# Takes the step's tensors, and the name of the kernel where a backend has several.
Binding = Callable[[tuple[Tensor, ...], str], list[Tensor]]

_bindings: list[Binding] = []


@contextmanager
def bound(binding: Binding) -> Iterator[None]:
    _bindings.append(binding)
    try:
        yield
    finally:
        _bindings.pop()


def run(*tensors: Tensor, name: str = "", results: int = 1, **_: Any) -> Tensor | list[Tensor]:
    if _bindings:
        found = _bindings[-1](tensors, name)
    else:
        found = [torch.stack([tensor.real.float().sum() for tensor in tensors])] * results
    return found[0] if len(found) == 1 else found
