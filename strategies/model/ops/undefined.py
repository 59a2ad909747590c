"""Where torch promises no answer. Each rule takes the arguments of the ops that it serves.

A `forbids` rule raises `Undefined`: the call must not run at all. An `undefined` rule returns
which elements of the op's last result mean nothing, as a mask or as one bool for all of them.
"""

from collections.abc import Callable
from itertools import zip_longest
from typing import Any

import torch
from torch import Tensor

from strategies.model import memory
from strategies.model.dtypes import kind_of

Mask = Tensor | bool


class Undefined(Exception):
    """A program has undefined behaviour, so no result of it can be called wrong."""


def integer_division(input: Any, other: Any, rounding_mode: Any = "floor", **_: Any) -> None:
    dtype = torch.result_type(input, other)
    if kind_of(dtype) != "i" or rounding_mode is None:
        return
    dividend, divisor = (torch.as_tensor(side).to("cpu", dtype) for side in (input, other))
    if (divisor == 0).any():
        raise Undefined("integer division by zero")
    if dtype.is_signed and ((dividend == torch.iinfo(dtype).min) & (divisor == -1)).any():
        raise Undefined("integer division that overflows")


def rounded_division(input: Any, other: Any, rounding_mode: Any = None, **_: Any) -> None:
    integer_division(input, other, rounding_mode)


def lowest_integer(*args: Any, **_: Any) -> None:
    """Euclid's algorithm takes absolute values, and the lowest integer has none."""
    for side in args:
        if side.dtype.is_signed and (side == torch.iinfo(side.dtype).min).any():
            raise Undefined("integer division that overflows")


def window_of_padding(spatial: int, input: Tensor, *args: Any, **kwargs: Any) -> None:
    """A dilated window can miss every element. Eager's backward pass then writes out of bounds."""
    pooled = getattr(torch.nn.functional, f"max_pool{spatial}d")
    if input.requires_grad or kwargs.get("return_indices") or args[5:] == (True,):
        plain = kwargs | {"return_indices": False}
        if pooled(torch.zeros(input.shape), *args[:5], **plain).isinf().any():
            raise Undefined("the index of a window that holds only padding")


def wrapped_too_far(input: Tensor, pad: Any, mode: str = "constant", *_: Any, **__: Any) -> None:
    """Eager copies such padding from padding that it has not yet written."""
    sides = zip(reversed(input.shape), pad[::2], pad[1::2], strict=False)
    for size, left, right in sides if mode == "circular" else ():
        if max(left, right) > size + min(left, 0) + min(right, 0):
            raise Undefined("circular padding wider than what a crop leaves")


def samples_of_windows(*_: Any, _random_samples: Tensor | None = None, **__: Any) -> None:
    """Fractional pools place their windows by these, and eager does not check them."""
    if _random_samples is None or not ((_random_samples >= 0) & (_random_samples < 1)).all():
        raise Undefined("windows that are random, or lie outside the input")


def unordered(position: int, *args: Tensor, sorter: Tensor | None = None, **_: Any) -> None:
    """The boundaries of a search stand at this position. A NaN is in order with nothing."""
    edges = args[position] if sorter is None else args[position].gather(-1, sorter)
    if edges.dim() and not (edges[..., 1:] >= edges[..., :-1]).all():
        raise Undefined("a search in boundaries that are not in order")


def singular_values(input: Tensor, ord: Any = None, dim: Any = None, *_: Any, **__: Any) -> None:
    """LAPACK may return anything, raise or crash on a matrix that is not finite."""
    of_matrix = input.dim() == 2 if dim is None else not isinstance(dim, int) and len(dim) == 2
    if of_matrix and ord in (2, -2, "nuc") and not input.isfinite().all():
        raise Undefined("the singular values of a matrix that is not finite")


def matrix_singular_values(input: Tensor, ord: Any = "fro", *_: Any, **__: Any) -> None:
    singular_values(input, ord, (-2, -1))


def overlapping_statistics(first: int, default: bool, *args: Any, **kwargs: Any) -> None:
    """Training writes to the running mean and variance, which are the arguments from `first` on.

    `default` is whether the op trains if it is not told.
    """
    named = [kwargs.get("running_mean"), kwargs.get("running_var")]
    given = [each for each in (*args[first : first + 2], *named) if each is not None]
    trains = args[5] if args[5:] else kwargs.get("training", kwargs.get("use_input_stats", default))
    if trains and any(map(memory.overlaps_itself, given)):
        raise Undefined("a write through a view that overlaps itself")
    operands = [each for each in (*args, *kwargs.values()) if isinstance(each, Tensor)]
    # Each of them is among the operands, and so overlaps one.
    if trains and any(sum(memory.overlap(each, o) for o in operands) > 1 for each in given):
        raise Undefined("a write to what another operand overlaps")


def one_length_for_each(v: Tensor, g: Tensor, dim: int = 0) -> None:
    """Eager's kernel for the first and last dimensions reads `g` without looking at its shape."""
    lengths = [size if axis == dim else 1 for axis, size in enumerate(v.shape)]
    if dim in (0, v.dim() - 1) and list(g.shape) != lengths:
        raise Undefined("a weight norm without one length for each slice")


def mask_for_each(input: Tensor, mask: Tensor, indices: Any, *_: Any) -> None:
    """Only the mask says which indices may be out of bounds, and eager does not check its shape."""
    pairs = zip_longest(input.shape, indices)
    has_elements = all(size if index is None else index.numel() for size, index in pairs)
    if has_elements and not mask.numel():
        raise Undefined("a masked index without a mask for each element")


def everything(*_: Any, **__: Any) -> Mask:
    """Uninitialised memory and random streams."""
    return True


def dropout(input: Tensor, p: float = 0.5, training: bool = True, *_: Any, **__: Any) -> Mask:
    return training and 0 < p < 1


def attention_dropout(*args: Any, dropout_p: float = 0, **_: Any) -> Mask:
    return (args[4] if args[4:] else dropout_p) > 0


def recurrent_dropout(*args: Any, **_: Any) -> Mask:
    """Packed input comes with its batch sizes, which moves the other arguments along by one."""
    rate, train = args[6:8] if isinstance(args[3], list | tuple) else args[5:7]
    return bool(train) and rate > 0


def in_training(*args: Any, training: bool = False, **_: Any) -> Mask:
    return bool(args[3] if args[3:] else training)


def shift_count(input: Any, other: Any, **_: Any) -> Mask:
    count = torch.as_tensor(other).long()
    return (count < 0) | (count >= 8 * torch.result_type(input, other).itemsize)


def wide_exponent(input: Any, other: Any, **_: Any) -> Mask:
    """Eager's `ldexp` narrows its exponent to a C `int`, and so may even lose its sign."""
    exponent = torch.as_tensor(other)
    return exponent.dtype == torch.int64 and exponent != exponent.int()


def recurrence(input: Tensor, *_: Any, **__: Any) -> Mask:
    """Eager's polynomials leave their loop at a NaN, and return a variable that was never set."""
    return input.isnan()


def _out_of_range(source: Any, dtype: torch.dtype | None) -> Mask:
    source = torch.as_tensor(source)
    if dtype is None or kind_of(dtype) != "i" or kind_of(source.dtype) not in "fc":
        return False
    whole, info = source.real.double().trunc(), torch.iinfo(dtype)
    return ~((whole >= info.min) & (whole < float(info.max + 1)))


def _any(mask: Mask) -> bool:
    return bool(torch.as_tensor(mask).any())


def cast(input: Tensor, *args: Any, **kwargs: Any) -> Mask:
    named = [getattr(arg, "dtype", arg) for arg in (*args, *kwargs.values())]
    return _out_of_range(input, next((arg for arg in named if isinstance(arg, torch.dtype)), None))


def beyond(dtype: torch.dtype, input: Tensor, *_: Any) -> Mask:
    """Past the end of a float8's range, one device saturates and another gives NaN."""
    return ~(input.abs() <= torch.finfo(dtype).max)


def cast_into(input: Tensor, src: Any, *_: Any, **__: Any) -> Mask:
    return _out_of_range(src, input.dtype)


def cast_terms(input: Tensor, *_: Any, dtype: torch.dtype | None = None, **__: Any) -> Mask:
    return _any(_out_of_range(input, dtype))


def cast_range(make: Callable[..., Tensor], *args: Any, dtype: Any = None, **kwargs: Any) -> Mask:
    """A factory may cast its ends to the dtype first, or its results afterwards."""
    is_end_out = any(_any(_out_of_range(end * 1.0, dtype)) for end in args[:2])
    return is_end_out or _out_of_range(make(*args, **kwargs), dtype)


def bits_of_nan(input: Tensor, *args: Any, dtype: Any = None, **_: Any) -> Mask:
    """A bitcast exposes a NaN's sign and payload, and a bool may hold only 0 or 1."""
    target = args[0] if args else dtype
    if not isinstance(target, torch.dtype) or target == input.dtype:
        return False
    if target == torch.bool:
        return input.view(torch.uint8) > 1
    return input.isnan() if target.itemsize == input.element_size() else _any(input.isnan())


def _positions(input: Tensor) -> Tensor:
    return torch.arange(input.numel()).view(input.shape)


def _written_twice(input: Tensor, written: Tensor) -> Tensor:
    return (written.flatten().bincount(minlength=input.numel()) > 1).view(input.shape)


def repeated_scatter(input: Tensor, dim: int, index: Tensor, src: Any = None, **kw: Any) -> Mask:
    if not isinstance(src, Tensor) or "reduce" in kw:
        return False
    return _written_twice(input, _positions(input).gather(dim, index))


def repeated_index_copy(input: Tensor, dim: int, index: Tensor, *_: Any, **__: Any) -> Mask:
    return _written_twice(input, _positions(input).index_select(dim, index))


def repeated_index_put(input: Tensor, indices: Any, values: Any, accumulate: bool = False) -> Mask:
    return False if accumulate else _written_twice(input, _positions(input)[tuple(indices)])


def repeated_put(input: Tensor, index: Tensor, source: Any, accumulate: bool = False) -> Mask:
    return False if accumulate else _written_twice(input, _positions(input).take(index))


def assignment(input: Tensor, *args: Any) -> Mask:
    *index, value = args
    if not isinstance(value, Tensor):
        return False
    written = _positions(input)[tuple(index)]
    mask = _written_twice(input, written)
    if _any(_out_of_range(value, input.dtype)):
        mask.view(-1)[written.flatten()] = True
    return mask


def _tied(input: Tensor, picked: Tensor, dim: int) -> Mask:
    """Which of `picked`, taken from `input` along `dim`, have an equal there."""
    if input.dim() == 0 or input.numel() == 0:
        return False

    def keys(tensor: Tensor) -> Tensor:
        if tensor.is_floating_point():
            tensor = tensor.double().nan_to_num(torch.inf, torch.inf, -torch.inf)
        return tensor.to(torch.promote_types(tensor.dtype, torch.int64)).movedim(dim, -1)

    ordered, wanted = keys(input).sort().values.contiguous(), keys(picked).contiguous()
    count = torch.searchsorted(ordered, wanted, right=True) - torch.searchsorted(ordered, wanted)
    return (count > 1).movedim(-1, dim)


def sort_ties(
    input: Tensor, dim: int = -1, descending: bool = False, stable: bool = False, **_: Any
) -> Mask:
    return False if stable else _tied(input, input.sort(dim, descending).values, dim)


def topk_ties(
    input: Tensor, k: int, dim: int = -1, largest: bool = True, sorted: bool = True, **_: Any
) -> Mask:
    return _tied(input, input.topk(k, dim, largest).values, dim) if sorted else True


def kthvalue_ties(input: Tensor, k: int, dim: int = -1, keepdim: bool = False, **_: Any) -> Mask:
    tied = _tied(input, input.kthvalue(k, dim, True).values, dim)
    return tied if keepdim or isinstance(tied, bool) else tied.squeeze(dim)


def median_ties(input: Tensor, dim: int | None = None, keepdim: bool = False, **_: Any) -> Mask:
    if dim is None:
        return False
    tied = _tied(input, input.median(dim, True).values, dim)
    return tied if keepdim or isinstance(tied, bool) else tied.squeeze(dim)


def hinge_of_nan(input: Tensor, *_: Any, **__: Any) -> Mask:
    """The kernel drops a term that is NaN, since it is not above zero. The formula keeps it."""
    return not bool(input.isfinite().all())


def factored_infinity(*args: Any, **_: Any) -> Mask:
    """Terms may be added up before they meet an infinity, and a sum of 0 then makes it NaN."""
    return any(isinstance(arg, Tensor) and bool(arg.isinf().any()) for arg in args)


def padded_infinity(name: str, input: Tensor, weight: Tensor, *args: Any, **kwargs: Any) -> Mask:
    """A convolution may pad its input or its weights with zeros, and multiply or skip those."""
    if not weight.isfinite().all():
        return True
    convolve = getattr(torch, name)
    return bool(input.isinf().any()) and convolve(input, weight, *args, **kwargs).isinf()


def far_below_zero(*args: Any, **kwargs: Any) -> None:
    """Eager's `polygamma` takes one step for each whole number between its operand and zero."""
    order, input = sorted((*args, *kwargs.values())[:2], key=torch.is_tensor)
    if order > 1 and ((input < -1e5) & (input != input.floor())).any():
        raise Undefined("a polygamma that eager would take too long over")


def not_finite(*args: Any, **_: Any) -> None:
    """LAPACK may return anything, raise or crash on such a matrix, or on one that overflows."""
    if any(isinstance(arg, Tensor) and not (arg.abs() < 1e15).all() for arg in args):
        raise Undefined("linear algebra on a matrix that is not finite")
