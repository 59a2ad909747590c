"""Sees each ATen op that eager code runs, those of a backward pass included."""

import pkgutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map, tree_map_only

from strategies.model.eager import tensors_in

_DECOMPOSITIONS = "torch._inductor.decomposition:select_decomp_table"


@dataclass(frozen=True)
class AtenCall:
    op: Any
    args: Any
    kwargs: dict[str, Any]

    @property
    def name(self) -> str:
        return str(self.op.overloadpacket.__name__)

    @property
    def operands(self) -> list[Tensor]:
        return tensors_in(self.args, list(self.kwargs.values()))

    @property
    def is_view(self) -> bool:
        return bool(self.op.is_view) or torch.Tag.inplace_view in self.op.tags

    @property
    def is_random(self) -> bool:
        return torch.Tag.nondeterministic_seeded in self.op.tags

    @property
    def is_pointwise(self) -> bool:
        return torch.Tag.pointwise in self.op.tags

    @property
    def given(self) -> dict[str, Any]:
        """The arguments by name, without those that have their default."""
        parameters = self.op._schema.arguments
        given = dict(zip((each.name for each in parameters), self.args, strict=False)) | self.kwargs
        for each in parameters:
            if each.default_value == []:  # It stands for all dimensions, which is unusual.
                given.setdefault(each.name, [])
            elif each.name in given and repr(each.default_value) == _plain(given[each.name]):
                del given[each.name]
        return given

    def run(self) -> Any:
        return self.op(*self.args, **self.kwargs)

    def with_leaves(self, change: Callable[[Any], Any]) -> "AtenCall":
        return AtenCall(self.op, *tree_map(change, (self.args, self.kwargs)))


def _plain(value: Any) -> str:
    return "" if isinstance(value, Tensor) else repr(value)


def _with_memory(tensor: Tensor) -> Tensor:
    """Autograd has zeros that hold no memory, and to read one within a mode kills the process."""
    if not tensor._is_zerotensor():
        return tensor
    return torch.zeros(tensor.shape, dtype=tensor.dtype, device=tensor.device)


@contextmanager
def intercepting(handle: Callable[[AtenCall], Any], decomposes: bool = False) -> Iterator[None]:
    """`handle` runs each op. With `decomposes`, it also gets those that Inductor makes of each."""
    table = pkgutil.resolve_name(_DECOMPOSITIONS)() if decomposes else {}

    class Mode(TorchDispatchMode):
        def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
            args, kwargs = tree_map_only(Tensor, _with_memory, (args, kwargs or {}))
            if op in table and not op._schema.is_mutable:
                with self, suppress(Exception):  # That may be the very fault.
                    table[op](*args, **kwargs)
            return handle(AtenCall(op, args, kwargs))

    with Mode():
        yield


def calls_of(work: Callable[[], object]) -> list[tuple[AtenCall, Any]]:
    """Each op that a compiler would be handed for this work, with what it gave."""
    calls = []

    def note(call: AtenCall) -> Any:
        calls.append((call, call.run()))
        return calls[-1][1]

    with intercepting(note):
        work()
    return calls
