"""Where a tensor's elements lie in its storage."""

from collections.abc import Callable

import torch
from torch import Tensor


def storage_id(tensor: Tensor) -> int:
    """Equal for tensors that share a storage; 0 for one with no bytes to share."""
    storage = tensor.untyped_storage()
    try:
        return storage.data_ptr() if storage.nbytes() else 0
    except RuntimeError:  # Forward mode gives a tangent of zeros a size, and no memory.
        return 0


def shares_storage(first: Tensor, second: Tensor) -> bool:
    return storage_id(first) == storage_id(second) != 0


def dimension_order(tensor: Tensor) -> list[int]:
    """The dimensions, outermost in memory first."""
    strides = tensor.stride()
    return sorted(range(tensor.dim()), key=lambda dim: (-strides[dim], tensor.size(dim) == 1))


def inverse(order: list[int]) -> tuple[int, ...]:
    """The permutation that undoes `order`."""
    return tuple(order.index(dim) for dim in range(len(order)))


def broadcast_dims(tensor: Tensor) -> list[bool]:
    """For each dimension, whether it repeats one stored element."""
    return [size > 1 and not step for size, step in zip(tensor.shape, tensor.stride(), strict=True)]


def unbroadcast(tensor: Tensor) -> Tensor:
    """A view in which each broadcast dimension has size 1."""
    return tensor[tuple(slice(1 if repeats else None) for repeats in broadcast_dims(tensor))]


def is_dense(tensor: Tensor) -> bool:
    """Whether the elements fill a stretch of storage, with no gap and no overlap."""
    expected = 1
    for dim in reversed(dimension_order(tensor)):
        if tensor.size(dim) > 1 and tensor.stride(dim) != expected:
            return tensor.numel() == 0
        expected *= tensor.size(dim)
    return True


def extent(tensor: Tensor) -> int:
    """How many elements of storage, from its start, the tensor needs."""
    if tensor.numel() == 0:
        return 0
    reach = sum((size - 1) * step for size, step in zip(tensor.shape, tensor.stride(), strict=True))
    return int(tensor.storage_offset()) + reach + 1


def overruns(tensor: Tensor) -> bool:
    return extent(tensor) * tensor.element_size() > tensor.untyped_storage().nbytes()


def addresses(tensor: Tensor) -> Tensor:
    """The storage index of each element."""
    everything = torch.arange(extent(tensor))
    return everything.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())


def overlaps_itself(tensor: Tensor) -> bool:
    return not is_dense(tensor) and addresses(tensor).unique().numel() < tensor.numel()


def same_elements(first: Tensor, second: Tensor) -> bool:
    """Whether two tensors on one storage name the same element at every index."""
    same_size = first.element_size() == second.element_size()
    return same_size and torch.equal(addresses(first), addresses(second))


def overlap(first: Tensor, second: Tensor) -> bool:
    if not shares_storage(first, second):
        return False
    unit = max(first.element_size(), second.element_size())
    left, right = (addresses(side) * side.element_size() // unit for side in (first, second))
    return bool(torch.isin(left, right).any())


# A tensor may fit several of these, and is named by the first.
LAYOUTS: dict[str, Callable[[Tensor], bool]] = {
    "empty": lambda tensor: tensor.numel() == 0,
    "broadcast": lambda tensor: any(broadcast_dims(tensor)),
    "gaps": lambda tensor: not is_dense(tensor),
    "permuted": lambda tensor: not tensor.is_contiguous(),
    "offset": lambda tensor: tensor.storage_offset() != 0,
    "contiguous": lambda tensor: True,
}


def layout_of(tensor: Tensor) -> str:
    return next(name for name, fits in LAYOUTS.items() if fits(tensor))
