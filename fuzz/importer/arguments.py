"""Tensors as inputs and setup steps, with their values, strides, offsets and sharing."""

from collections import defaultdict
from collections.abc import Callable, Mapping

import torch
from torch import Tensor

from fuzz import torch_private
from strategies.model import memory
from strategies.model.dtypes import name_of, symbol_of
from strategies.model.program import Base, Call, Step
from strategies.model.views import View, chained, subscript, views_between


def _whole_storage(tensors: list[Tensor]) -> Tensor:
    """The storage that these share, in the shape that its owner gave it where that is known."""
    first = tensors[0]
    flat = torch.empty(0, dtype=first.dtype, device=first.device).set_(first.untyped_storage())
    for owner in (torch_private.view_base(first), first):
        if owner.dtype == flat.dtype and owner.numel() == flat.numel() and memory.is_dense(owner):
            return flat.view([owner.size(dim) for dim in memory.dimension_order(owner)])
    return flat


def _views(base: Tensor, tensor: Tensor, shared: bool) -> list[View]:
    views = views_between(base, tensor)
    # A view of the whole storage is a tensor of its own, which matters if others share it.
    if shared and not views and torch_private.is_view(tensor):
        views.append(subscript(...))
    if tensor.is_conj():
        views.append(View("conj"))
    if tensor.is_neg():
        views.append(View("neg_view"))
    return views


def describe(
    tensors: Mapping[str, Tensor], new_name: Callable[[str], str], held: Mapping[str, str]
) -> Call:
    """`held` says how a module holds some of them."""
    groups: dict[object, dict[str, Tensor]] = defaultdict(dict)
    for name, tensor in tensors.items():
        # The history that an earlier call gave a buffer is made again by running that call.
        tensor = tensor.detach() if held.get(name) and not tensor.is_leaf else tensor
        groups[memory.storage_id(tensor) or name][name] = tensor
    inputs: dict[str, Base] = {}
    setup: list[Step] = []
    for group in groups.values():
        members = list(group.values())
        storage = _whole_storage(members)
        chains = {name: _views(storage, tensor, len(group) > 1) for name, tensor in group.items()}
        gradient = any(tensor.requires_grad for tensor in members)
        for name, tensor in group.items():
            if gradient and not tensor.requires_grad:
                chains[name].append(View("detach"))
        # A leaf cannot be written in place, so a tensor with a history is given one again.
        computed = any(torch_private.view_base(tensor).grad_fn for tensor in members)
        whole = next((name for name, views in chains.items() if not views), None) or new_name(
            "base"
        )
        base = new_name("leaf") if computed else whole
        values = tuple(storage.flatten().tolist())
        kind = next(filter(None, map(held.get, group)), "")
        inputs[base] = Base(name_of(storage.dtype), tuple(storage.shape), values, gradient, kind)
        if computed:
            setup.append(View("clone").step(whole, base))
        for name, views in chains.items():
            if name != whole:
                # `to` its own dtype is the tensor itself: one passed twice.
                views = views or [View("to", (symbol_of(storage.dtype),))]
                names = [whole, *(new_name("view") for _ in views[1:]), name]
                setup += chained(views, names)
    return Call(inputs, tuple(setup))
