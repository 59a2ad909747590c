"""Where a tensor's elements lie in its storage."""

from __future__ import annotations

import torch
from torch import Tensor

LAYOUTS = ("contiguous", "offset", "permuted", "gaps", "broadcast", "empty")


def storage_id(tensor: Tensor) -> int:
    """Equal for tensors that share a storage; 0 for one with no bytes to share."""
    storage = tensor.untyped_storage()
    return storage.data_ptr() if storage.nbytes() else 0


def shares_storage(first: Tensor, second: Tensor) -> bool:
    return storage_id(first) == storage_id(second) != 0


def dimension_order(tensor: Tensor) -> list[int]:
    """The dimensions, outermost in memory first."""
    strides = tensor.stride()
    return sorted(range(tensor.dim()), key=lambda dim: (-strides[dim], tensor.size(dim) == 1))


def inverse(order: list[int]) -> tuple[int, ...]:
    """The permutation that undoes `order`."""
    return tuple(order.index(dim) for dim in range(len(order)))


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


def layout_of(tensor: Tensor) -> str:
    """The last of `LAYOUTS` that fits."""
    pairs = zip(tensor.shape, tensor.stride(), strict=True)
    holds = (
        True,
        tensor.storage_offset() != 0,
        not tensor.is_contiguous(),
        not is_dense(tensor),
        any(size > 1 and stride == 0 for size, stride in pairs),
        tensor.numel() == 0,
    )
    return [word for word, true in zip(LAYOUTS, holds, strict=True) if true][-1]
