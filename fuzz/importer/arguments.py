"""Tensors as inputs and setup steps, with their values, strides, offsets and sharing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping

import torch
from torch import Tensor

from fuzz import torch_private
from strategies import memory
from strategies.dtypes import name_of
from strategies.program import Base, Call, Step, Symbol
from strategies.views import View, chained


def _geometry(tensor: Tensor) -> tuple[object, ...]:
    return tensor.dtype, tuple(tensor.shape), tensor.stride(), tensor.storage_offset()


def _whole_storage(tensors: list[Tensor]) -> Tensor:
    """The storage that these share, in the shape that its owner gave it where that is known."""
    first = tensors[0]
    flat = torch.empty(0, dtype=first.dtype, device=first.device).set_(first.untyped_storage())
    for owner in (torch_private.view_base(first), first):
        if owner.dtype == flat.dtype and owner.numel() == flat.numel() and memory.is_dense(owner):
            return flat.view([owner.size(dim) for dim in memory.dimension_order(owner)])
    return flat


def _views(base: Tensor, tensor: Tensor) -> list[View]:
    views = []
    if base.dtype != tensor.dtype:
        views += [View("view", ((-1,),)), View("view", (Symbol(name_of(tensor.dtype)),))]
        base = base.view(-1).view(tensor.dtype)
    undo = memory.inverse(memory.dimension_order(tensor))
    if _geometry(base) == _geometry(tensor):
        # A view of the whole is a tensor of its own, which matters to the compiler.
        views += [View("getitem", (...,))] * torch_private.is_view(tensor)
    elif base.dim() == tensor.dim() and _geometry(base.permute(undo)) == _geometry(tensor):
        views.append(View("permute", (undo,)))
    else:
        views.append(View("as_strided", _geometry(tensor)[1:]))
    return views + [View("conj")] * tensor.is_conj() + [View("neg_view")] * tensor.is_neg()


def describe(tensors: Mapping[str, Tensor], new_name: Callable[[str], str]) -> Call:
    groups: dict[object, dict[str, Tensor]] = defaultdict(dict)
    for name, tensor in tensors.items():
        groups[memory.storage_id(tensor) or name][name] = tensor
    inputs: dict[str, Base] = {}
    setup: list[Step] = []
    for group in groups.values():
        members = list(group.values())
        storage = _whole_storage(members)
        chains = {name: _views(storage, tensor) for name, tensor in group.items()}
        if len(group) == 1:
            chains = {
                name: [v for v in views if v.op != "getitem"] for name, views in chains.items()
            }
        gradient = any(tensor.requires_grad for tensor in members)
        for name, tensor in group.items():
            chains[name] += [View("detach")] * (gradient and not tensor.requires_grad)
        # A leaf cannot be written in place, so a tensor with a history is given one again.
        computed = any(torch_private.view_base(tensor).grad_fn for tensor in members)
        whole = next((name for name, views in chains.items() if not views), None) or new_name(
            "base"
        )
        base = new_name("leaf") if computed else whole
        values = tuple(storage.flatten().tolist())
        inputs[base] = Base(name_of(storage.dtype), tuple(storage.shape), values, gradient)
        setup += [View("clone").step(whole, base)] * computed
        for name, views in chains.items():
            if name != whole:
                # `to` its own dtype is the tensor itself: one passed twice.
                views = views or [View("to", (Symbol(name_of(storage.dtype)),))]
                names = [whole, *(new_name("view") for _ in views[1:]), name]
                setup += chained(views, names)
    return Call(inputs, tuple(setup))
