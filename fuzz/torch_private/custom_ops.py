"""Sees the calls of a user's `torch.library` ops, and has `opcheck` test them."""

import importlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_map_only

from fuzz import torch_private
from fuzz.torch_private.dispatch import AtenCall, intercepting

SCHEMA, FAKE = "test_schema", "test_faketensor"


def copy_of(tensor: Tensor) -> Tensor:
    """It keeps the strides and the offset, as `clone` does not."""
    storage = tensor.untyped_storage().clone()
    return tensor.new_empty(0).set_(storage, tensor.storage_offset(), tensor.shape, tensor.stride())


@contextmanager
def noting() -> Iterator[list[AtenCall]]:
    """The first call of each custom op, with its arguments as they were before it."""
    calls: list[AtenCall] = []

    def note(call: AtenCall) -> Any:
        if torch_private.is_custom_op(call.op) and all(call.op != old.op for old in calls):
            calls.append(
                AtenCall(call.op, *tree_map_only(Tensor, copy_of, (call.args, call.kwargs)))
            )
        return call.run()

    with intercepting(note):
        yield calls


def preload() -> None:
    """`opcheck` takes seconds to import what it needs."""
    importlib.import_module("torch.testing._internal.optests")


def failed_check(call: AtenCall) -> tuple[str, str] | None:
    """The first of `opcheck`'s tests that the call fails, with the message."""
    # It cannot copy or compare every tensor, and then fails on an op that is known to be right.
    controls = [AtenCall(torch.ops.aten.clone.default, (each,), {}) for each in call.operands]
    for test in (SCHEMA, FAKE) if _has_a_fake(call) else (SCHEMA,):
        if (error := _failure(test, call)) and not any(_failure(test, c) for c in controls):
            return test, error
    return None


def _failure(test: str, call: AtenCall) -> str:
    args, kwargs = tree_map_only(Tensor, copy_of, (call.args, call.kwargs))
    results = torch.library.opcheck(call.op, args, kwargs, test_utils=test, raise_exception=False)
    is_failure = isinstance(results[test], BaseException)
    return " ".join(str(results[test]).split()) if is_failure else ""


def _has_a_fake(call: AtenCall) -> bool:
    """An op that has none, or whose own refuses these arguments, just cannot be compiled."""
    try:
        with (mode := torch_private.fake_mode()):
            call.with_leaves(lambda x: mode.from_tensor(x) if isinstance(x, Tensor) else x).run()
    except Exception:
        return False
    return True
