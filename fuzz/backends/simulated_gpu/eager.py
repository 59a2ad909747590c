"""Eager mode for tensors that say they are on `cuda` and lie in host memory.

Each CUDA kernel is replaced by the CPU's, run on second names for the same bytes.
"""

import warnings
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch._decomp import decomposition_table
from torch.utils._pytree import tree_map_only

CPU, CUDA = torch.device("cpu"), torch.device("cuda", 0)

# These only read or change a tensor's description, and torch's own do that with no driver.
_LEFT_ALONE = (
    "set_", "resize_", "is_set_to", "is_pinned", "record_stream", "sym_", "lift", "_unsafe_view",
    "unsafe_split", "_reshape_copy", "_lazy_clone", "_has_same_storage_numel",
    "_new_zeros_with_same_feature_meta", "_assert_tensor_metadata",
)  # fmt: skip
_KEYS_WITH_KERNELS = ("CUDA", "CompositeExplicitAutograd", "CompositeExplicitAutogradNonFunctional")
# A GPU leaves these to libraries that take no integers, though the CPU's own kernels do.
_WITHOUT_INTEGERS = (
    "mm", "addmm", "bmm", "baddbmm", "addbmm", "mv", "addmv", "dot", "vdot", "convolution",
)  # fmt: skip

_UNWRITTEN = "unwritten"

# Whether a graph has itself asked for memory that it does not fill, which it may then read.
leaves_memory_unwritten = False

_library = torch.library.Library("aten", "IMPL")


def relabelled(tensor: Tensor, device: torch.device) -> Tensor:
    """The same bytes, as a tensor of another device."""
    old = tensor.untyped_storage()
    new = torch._C._construct_storage_from_data_pointer(old.data_ptr(), device, old.nbytes())
    vars(new)["owner"] = old  # This keeps the bytes alive.
    layout: dict[str, Any] = {"size": tensor.shape, "stride": tensor.stride()}
    if device == CUDA:
        layout |= {"dtype": tensor.dtype, "storage_offset": tensor.storage_offset()}
        result = torch._C._construct_CUDA_Tensor_From_Storage_And_Metadata(layout, new)
    elif old.nbytes():
        result = torch.empty(0, dtype=tensor.dtype).set_(new, tensor.storage_offset(), **layout)
    else:  # An `out=` must be able to grow, which borrowed bytes cannot.
        result = torch.empty_strided(**layout, dtype=tensor.dtype)
    torch._C._set_conj(result, tensor.is_conj())
    torch._C._set_neg(result, tensor.is_neg())
    return result


def on_host(tensor: Tensor) -> Tensor:
    return relabelled(tensor, CPU) if tensor.is_cuda else tensor


def allocate(size: Sequence[int], stride: Sequence[int], dtype: torch.dtype) -> Tensor:
    """Filled with NaN, or -1, so that to use what nothing has written gives a wrong result."""
    tensor = torch.empty_strided(size, stride, dtype=dtype)
    torch.empty(0, dtype=torch.uint8).set_(tensor.untyped_storage()).fill_(
        1 if dtype == torch.bool else 0xFF
    )
    placed = relabelled(tensor, CUDA)
    if not leaves_memory_unwritten:
        vars(placed.untyped_storage())[_UNWRITTEN] = np.ones(
            tensor.untyped_storage().nbytes(), bool
        )
    return placed


def unwritten_bytes(tensor: Tensor) -> Any:
    """A flag for each byte of a buffer that compiled code has made. Any other storage has None."""
    return vars(tensor.untyped_storage()).get(_UNWRITTEN)


def _take_over(tensor: Tensor, host: Tensor) -> Tensor:
    source = relabelled(host, CUDA)
    return tensor.set_(source.untyped_storage(), host.storage_offset(), host.shape, host.stride())


@cache
def _kernel_of(op: Any) -> Any:
    """An op that only a GPU has is run by its decomposition."""
    has_own = torch._C._dispatch_has_computed_kernel_for_dispatch_key(op.name(), "CPU")
    return op if has_own else decomposition_table.get(op, op)


def _run_on_host(op: Any, *args: Any, **kwargs: Any) -> Any:
    torch.cuda.synchronize()
    name = op.overloadpacket.__name__.removesuffix("_")
    if name in _WITHOUT_INTEGERS and not (args[0].is_floating_point() or args[0].is_complex()):
        raise NotImplementedError(f"{name} is not implemented for {args[0].dtype} on a GPU")
    originals = {}

    def lend(tensor: Tensor) -> Tensor:
        vars(tensor.untyped_storage()).pop(_UNWRITTEN, None)  # What a library writes is not seen.
        host = on_host(tensor)
        originals[id(host)] = tensor, host
        return host

    leaves_device = (kwargs.get("device") or CUDA).type != "cuda"
    if kwargs.get("device") and not leaves_device:
        kwargs["device"] = CPU
    args, kwargs = tree_map_only(torch.Tensor, lend, (args, kwargs))
    results = _kernel_of(op)(*args, **kwargs)
    for tensor, host in originals.values():
        if (tensor.shape, tensor.stride()) != (host.shape, host.stride()):
            _take_over(tensor, host)

    def give_back(result: Tensor) -> Tensor:
        if id(result) in originals:
            return originals[id(result)][0]
        if op.name().startswith("aten::convolution"):  # So says its meta function, without cuDNN.
            result = result.contiguous()
        return result if leaves_device else relabelled(result, CUDA)

    return tree_map_only(torch.Tensor, give_back, results)


def _resize(tensor: Tensor, size: Sequence[int], memory_format: Any = None) -> Tensor:
    if list(tensor.shape) == list(size) and memory_format is None:
        return tensor
    host = torch.empty(size, dtype=tensor.dtype, memory_format=memory_format)
    storage, offset = tensor.untyped_storage(), tensor.storage_offset()
    if offset * tensor.element_size() + host.nbytes > storage.nbytes():
        return _take_over(tensor, host)
    return tensor.set_(storage, offset, host.shape, host.stride())


def _ops_with_kernels() -> Iterator[Any]:
    has_kernel = torch._C._dispatch_has_kernel_for_dispatch_key
    for qualified in torch._C._dispatch_get_all_op_names():
        space, _, name = qualified.partition("::")
        if space != "aten" or name.startswith(_LEFT_ALONE):
            continue
        if has_kernel(qualified, "CompositeImplicitAutograd") and not has_kernel(qualified, "CUDA"):
            continue
        if any(has_kernel(qualified, key) for key in _KEYS_WITH_KERNELS):
            packet, _, overload = name.partition(".")
            op = getattr(getattr(torch.ops.aten, packet), overload or "default")
            if not op.is_view and torch.Tag.inplace_view not in op.tags:
                yield op


def install() -> None:
    with warnings.catch_warnings(action="ignore"):
        for op in _ops_with_kernels():
            _library.impl(op, partial(_run_on_host, op), "CUDA", allow_override=True)
        _library.impl("resize_", _resize, "CUDA", allow_override=True)
