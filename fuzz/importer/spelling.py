"""From a torch call, however it was written, to its entry in the op table."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import torch
from torch import Tensor

from strategies.ops import OPS

Spelt = tuple[str, list[Any], dict[str, Any]]


def _table(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split())  # type: ignore[misc]


_SYNONYMS = _table("""
    absolute=abs negative=neg subtract=sub multiply=mul divide=div truediv=div clip=clamp fix=trunc
    arcsin=asin arccos=acos arctan=atan arctan2=atan2 arcsinh=asinh arccosh=acosh arctanh=atanh
    greater=gt greater_equal=ge less=lt less_equal=le not_equal=ne concat=cat concatenate=cat
    moveaxis=movedim swapdims=swapaxes row_stack=vstack ger=outer expit=sigmoid gammaln=lgamma
    psi=digamma log_sigmoid=logsigmoid nelement=numel floordiv=floor_divide mod=remainder
    and=bitwise_and or=bitwise_or xor=bitwise_xor invert=bitwise_not pos=positive
    lshift=bitwise_left_shift rshift=bitwise_right_shift as_tensor=tensor
    gammainc=igamma gammaincc=igammac multigammaln=mvlgamma trapz=trapezoid inverse=inv
    convert_element_type=to
""")
_CASTS = _table("""
    half=float16 bfloat16=bfloat16 float=float32 double=float64 cfloat=complex64 cdouble=complex128
    bool=bool byte=uint8 char=int8 short=int16 int=int32 long=int64
""")
# `2 / x` and its kind reach torch with their operands swapped.
_REFLECTED = _table("""
    rdiv=py_truediv rtruediv=py_truediv rpow=py_pow rmod=py_mod rfloordiv=py_floordiv
    radd=py_add rmul=py_mul rmatmul=matmul rlshift=bitwise_left_shift rrshift=bitwise_right_shift
""")
_COMMUTING = _table("rand=and ror=or rxor=xor")
# Methods that take their sizes or dims one by one, where the function takes a list.
_VARIADIC = ("permute", "flip", "reshape", "tile", "broadcast_to")
# A program runs on whichever device it is given.
_PLACEMENT = ("device", "pin_memory", "non_blocking", "layout")
# Keywords that torch accepts for NumPy's sake.
_KEYWORDS = _table("axis=dim keepdims=keepdim")
# The table's rules and the reference read these operands by position. In the order of signatures.
_OPERANDS = ("condition", "sorted_sequence", "elements", "test_elements", "input", "self", "other")
_OWN_OPERANDS = {
    "polygamma": ("n", "input"),
    "fill": ("input", "value"),
    "fill_": ("input", "value"),
}
# An in-place function that is written with `inplace=True` in the table.
_ACTIVATIONS = ("leaky_relu_", "hardtanh_", "elu_", "celu_", "selu_", "threshold_", "dropout_")

_BY_FUNCTION = {op.function: op.name for op in OPS.values()}


def name_of(function: Callable[..., Any]) -> str:
    if function.__name__ == "__get__":
        return function.__self__.__name__  # type: ignore[attr-defined]
    return function.__name__.partition(".")[0]


def _without_defaults(function: Callable[..., Any], kwargs: dict[str, Any]) -> dict[str, Any]:
    """Functions written in Python pass on every keyword, given or not."""
    defaults: dict[str, Any] = {"requires_grad": False, "out": None, "return_indices": False}
    with suppress(ValueError, TypeError):
        defaults |= {
            key: item.default for key, item in inspect.signature(function).parameters.items()
        }

    def is_default(key: str, value: Any) -> bool:
        return key in defaults and type(value) is type(defaults[key]) and value == defaults[key]

    ignored = (*_PLACEMENT, "_stacklevel")
    return {k: v for k, v in kwargs.items() if k not in ignored and not is_default(k, v)}


def _table_name(name: str) -> str:
    if name in OPS:
        return name
    name = name.removeprefix("special_").removeprefix("linalg_").removeprefix("fft_")
    if name.startswith("__"):
        name = name.strip("_")
        name = _COMMUTING.get(name, name)
        if name not in OPS and name not in _SYNONYMS and name.startswith("i"):
            name = name[1:] + "_"
    plain = name.removesuffix("_")
    return _SYNONYMS.get(plain, plain) + name[len(plain) :]


def spell(function: Callable[..., Any], given: tuple[Any, ...], keywords: dict[str, Any]) -> Spelt:
    """The op's name, which may be missing from the table, and the arguments as it takes them."""
    name, args, kwargs = name_of(function), list(given), _without_defaults(function, keywords)
    is_method = getattr(Tensor, name, None) is function
    kwargs = {_KEYWORDS.get(key, key): value for key, value in kwargs.items()}
    args += [kwargs.pop(key) for key in _OWN_OPERANDS.get(name, _OPERANDS) if key in kwargs]
    if name in ("__getitem__", "__setitem__"):
        index = args[1] if isinstance(args[1], tuple) else [args[1]]
        return name.strip("_"), [args[0], *index, *args[2:]], {}
    if name.startswith("__") and name.strip("_") in _REFLECTED:
        return _REFLECTED[name.strip("_")], args[::-1], {}
    if is_method and name in _CASTS:
        return "to", [args[0], getattr(torch, _CASTS[name])], kwargs
    if is_method and name == "type" and (wanted := args[1] if args[1:] else kwargs.get("dtype")):
        return "to", [args[0], torch.empty(0).type(wanted).dtype], {}
    if name == "_to_copy":
        return "to", args, kwargs | {"copy": True}
    if name in ("softmax", "log_softmax", "softmin") and not args[1:] and "dim" not in kwargs:
        kwargs["dim"] = 0 if args[0].dim() in (0, 1, 3) else 1  # F's implicit choice.
    if is_method and name in ("to", "cpu", "cuda"):
        args = [arg for arg in args if not isinstance(arg, str | torch.device)]
        return "to", args if args[1:] or "dtype" in kwargs else [args[0], args[0].dtype], kwargs
    if name.endswith("_with_indices"):
        return name.removesuffix("_with_indices"), args, kwargs | {"return_indices": True}
    if is_method and name in ("where", "polygamma"):
        args = [*args[1:2], args[0], *args[2:]]
    if is_method and name in _VARIADIC and args[1:] and not isinstance(args[1], tuple | list):
        args = [args[0], args[1:]]
    if is_method and name == "squeeze" and args[2:]:
        args = [args[0], args[1:]]
    if name in _ACTIVATIONS:
        return name.removesuffix("_"), args, kwargs | {"inplace": True}
    # Where two functions share a name, a method or an ATen op takes the arguments of torch's own.
    namesake = f"torch_{name}" if f"torch_{name}" in OPS else None
    name = _BY_FUNCTION.get(function) or namesake or _table_name(name)
    if name + "_" in OPS and kwargs.pop("inplace", False):
        name += "_"
    return name, args, kwargs
