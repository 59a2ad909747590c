"""From a torch call, however it was written, to its entry in the op table."""

import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import torch
from torch import Tensor

from strategies.model.ops import OPS, Op

Spelt = tuple[str, list[Any], dict[str, Any]]


_ALIASES = {alias: op.name for op in OPS.values() for alias in op.aliases}
_BY_FUNCTION = {op.function: op.name for op in OPS.values()}

# Methods that are short for `to`.
_CASTS = {
    "half": torch.float16, "bfloat16": torch.bfloat16, "float": torch.float32,
    "double": torch.float64, "cfloat": torch.complex64, "cdouble": torch.complex128,
    "bool": torch.bool, "byte": torch.uint8, "char": torch.int8, "short": torch.int16,
    "int": torch.int32, "long": torch.int64,
}  # fmt: skip
# A program runs on whichever device it is given.
_PLACEMENT = ("device", "pin_memory", "non_blocking", "layout")
# Keywords that torch accepts for NumPy's sake.
_KEYWORDS = {"axis": "dim", "keepdims": "keepdim"}
# The table's rules and the oracle read these operands by position, in this order.
_OPERANDS = ("condition", "sorted_sequence", "elements", "test_elements", "input", "self", "other")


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
        if name not in OPS and name not in _ALIASES and name.startswith("i"):
            name = name[1:] + "_"
    plain = name.removesuffix("_")
    return _ALIASES.get(plain, plain) + name[len(plain) :]


def _reflected(method: str) -> str | None:
    """The op behind a method such as `__rpow__`, which gets its operands the other way round."""
    operator = re.fullmatch(r"__r(\w+)__", method)
    if not operator or method == "__rsub__":  # That one is an op of its own.
        return None
    word = "truediv" if operator[1] == "div" else operator[1]
    return next((name for name in (f"py_{word}", _ALIASES.get(word, word)) if name in OPS), None)


def _cast(name: str, args: list[Any], kwargs: dict[str, Any]) -> Spelt | None:
    """The many methods that change a tensor's dtype or device are all `to`."""
    if name in _CASTS:
        return "to", [args[0], _CASTS[name]], kwargs
    if name == "type" and (wanted := args[1] if args[1:] else kwargs.get("dtype")):
        return "to", [args[0], torch.empty(0).type(wanted).dtype], {}
    if name in ("to", "cpu", "cuda"):
        args = [arg for arg in args if not isinstance(arg, str | torch.device)]
        return "to", args if args[1:] or "dtype" in kwargs else [args[0], args[0].dtype], kwargs
    return None


def _as_function(op: Op, args: list[Any]) -> list[Any]:
    """A method's arguments, as the function of the same name takes them."""
    tensor, *rest = args
    if op.variadic_from and len(rest) >= op.variadic_from and not isinstance(rest[0], tuple | list):
        rest = [rest]
    return [*rest[: op.self_position], tensor, *rest[op.self_position :]]


def spell(function: Callable[..., Any], given: tuple[Any, ...], keywords: dict[str, Any]) -> Spelt:
    """The op's name, which may be missing from the table, and the arguments as it takes them."""
    name, args, kwargs = name_of(function), list(given), _without_defaults(function, keywords)
    is_method, op = getattr(Tensor, name, None) is function, OPS.get(name)
    kwargs = {_KEYWORDS.get(key, key): value for key, value in kwargs.items()}
    args += [kwargs.pop(key) for key in (op and op.operands) or _OPERANDS if key in kwargs]
    if name in ("__getitem__", "__setitem__"):
        index = args[1] if isinstance(args[1], tuple) else [args[1]]
        return name.strip("_"), [args[0], *index, *args[2:]], {}
    if reflected := _reflected(name):
        # The bitwise functions commute, and want their tensor first.
        commutes = name in ("__rand__", "__ror__", "__rxor__")
        return reflected, args if commutes else args[::-1], {}
    if is_method and (cast := _cast(name, args, kwargs)):
        return cast
    if name == "_to_copy":
        return "to", args, kwargs | {"copy": True}
    if name.endswith("_with_indices"):
        return name.removesuffix("_with_indices"), args, kwargs | {"return_indices": True}
    if op and op.default_dim and not args[1:] and "dim" not in kwargs:
        kwargs["dim"] = op.default_dim(args[0])
    if op and is_method:
        args = _as_function(op, args)
    # An activation such as `elu_` is in the table only as `elu`, which takes `inplace=True`.
    plain = OPS.get(name.removesuffix("_"))
    if not op and plain and inspect.isfunction(plain.function):
        if "inplace" in inspect.signature(plain.function).parameters:
            return plain.name, args, kwargs | {"inplace": True}
    # Where two functions share a name, a method or an ATen op takes the arguments of torch's own.
    namesake = f"torch_{name}" if f"torch_{name}" in OPS else None
    name = _BY_FUNCTION.get(function) or namesake or _table_name(name)
    if name + "_" in OPS and kwargs.pop("inplace", False):
        name += "_"
    return name, args, kwargs
