"""The setup steps that give an input its strides."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from torch import Tensor

from strategies.model import memory
from strategies.model.dtypes import symbol_of
from strategies.model.program import Arg, Ref, Step


@dataclass(frozen=True)
class View:
    """One step, short of the tensor that it applies to."""

    op: str
    args: tuple[Arg, ...] = ()
    kwargs: dict[str, Arg] = field(default_factory=dict)

    def step(self, target: str, source: str) -> Step:
        return Step((target,), self.op, (Ref(source), *self.args), self.kwargs)


def chained(views: Sequence[View], names: Sequence[str]) -> list[Step]:
    """The steps that lead from the first name to the last."""
    return [view.step(to, of) for view, (of, to) in zip(views, pairwise(names), strict=True)]


def subscript(*index: Arg) -> View:
    return View("getitem", index)


def strided(shape: tuple[int, ...], strides: tuple[int, ...], offset: int) -> View:
    return View("as_strided", (shape, strides, offset))


def unwrap(tensor: Tensor) -> tuple[Tensor, list[View]]:
    """The tensor with its broadcasts and permutation undone, and the views that redo them."""
    if tensor.is_contiguous():
        return tensor, []
    if any(memory.broadcast_dims(tensor)):
        core, views = unwrap(memory.unbroadcast(tensor))
        return core, [*views, View("expand", (tuple(tensor.shape),))]
    order = memory.dimension_order(tensor)
    if order == sorted(order):
        return tensor, []
    return tensor.permute(order), [View("permute", (memory.inverse(order),))]


def plain_base(tensor: Tensor) -> tuple[Tensor, list[View]]:
    """A contiguous tensor, and the plainest views of it that have this one's values and strides."""
    core, views = unwrap(tensor)
    if core.is_contiguous():
        return core, views
    doubled = core.repeat_interleave(2, -1)
    if doubled[..., ::2].stride() == core.stride():
        return doubled, [subscript(..., slice(None, None, 2)), *views]
    offset = int(core.storage_offset())
    storage = core.new_zeros(memory.extent(core) - offset)
    storage[(memory.addresses(core) - offset).flatten()] = core.flatten()
    return storage, [View("as_strided", (tuple(core.shape), core.stride())), *views]


def views_between(base: Tensor, tensor: Tensor) -> list[View]:
    """The views that lead from a contiguous tensor to another on the same storage."""
    views = []
    if base.dtype != tensor.dtype:
        views = [View("view", ((-1,),)), View("view", (symbol_of(tensor.dtype),))]
        base = base.view(-1).view(tensor.dtype)
    core, outer = unwrap(tensor)
    if _geometry(core) == _geometry(base):
        return views + outer
    return [*views, View("as_strided", _geometry(tensor))]


def _geometry(tensor: Tensor) -> tuple[Arg, ...]:
    return tuple(tensor.shape), tensor.stride(), tensor.storage_offset()
