"""How MLX spells each op that it has.

A spelling takes the step's arguments as torch would, and returns source text. One that does not
fit the arguments raises `TypeError` or `KeyError`, and the program is then not for MLX.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Spelling = Callable[..., str]


@dataclass(frozen=True)
class Code:
    """Safe source text. `ndim` is a tensor's rank. `flip_of` is what it reverses, and where."""

    text: str
    ndim: int = 0
    flip_of: tuple[str, list[int]] | None = None

    def __repr__(self) -> str:
        return self.text


def _each(make: Callable[[str], Spelling], *names: str, **renamed: str) -> dict[str, Spelling]:
    """`make` is given MLX's name for each op. It is torch's, but for those in `renamed`."""
    return {name: make(renamed.get(name, name)) for name in (*names, *renamed)}


def _plain(space: str) -> Callable[[str], Spelling]:
    return lambda name: lambda *args: f"{space}.{name}({', '.join(map(repr, args))})"


def _scaled(x: Any, factor: Any) -> str:
    return f"{x}" if factor == 1 else f"mx.multiply({x}, {factor})"


def _axes(x: Code, dim: Any) -> Any:
    """torch lets a 0-d tensor have a dimension 0, and takes no dimensions to mean all."""
    return None if dim == [] or not x.ndim else dim


def _cast(x: Any, dtype: Code | None) -> str:
    return f"{x}.astype({dtype})" if dtype else f"{x}"


def _reduction(name: str) -> Spelling:
    return lambda x, dim=None, keepdim=False, dtype=None: (
        f"mx.{name}({_cast(x, dtype)}, axis={_axes(x, dim)}, keepdims={keepdim})"
    )


def _spread(name: str) -> Spelling:
    return lambda x, dim=None, keepdim=False, correction=1: (
        f"mx.{name}({x}, axis={_axes(x, dim)}, keepdims={keepdim}, ddof={correction})"
    )


def _along(name: str) -> Spelling:
    return lambda x, dim=-1, dtype=None: f"{name}({_cast(x, dtype)}, axis={dim})"


def subscript(*index: Any) -> str:
    def item(part: Any) -> str:
        if not isinstance(part, slice):
            return "..." if part is Ellipsis else repr(part)
        bounds = [part.start, part.stop] + ([] if part.step is None else [part.step])
        return ":".join("" if bound is None else repr(bound) for bound in bounds)

    # MLX 0.31 cannot assign to a lone Ellipsis.
    return "[()]" if index in ((), (Ellipsis,)) else f"[{', '.join(map(item, index))}]"


def reversal(ndim: int, dims: list[int]) -> str:
    """The subscript that makes a view with negative strides."""
    flipped = {dim % ndim for dim in dims} if ndim else set()
    last = max(flipped, default=-1)
    return subscript(*(slice(None, None, -1 if n in flipped else None) for n in range(last + 1)))


def _at(x: Code, dim: int, part: Any) -> str:
    return f"{x}{subscript(*[slice(None)] * (dim % x.ndim), part)}"


def _assignment(operator: str) -> Spelling:
    def spell(x: Code, other: Any, alpha: Any = 1) -> str:
        # `x += flip(y)` is `x[::-1] += y`, which is how it writes through negative strides.
        if isinstance(other, Code) and other.flip_of and other.ndim == x.ndim:
            source, dims = other.flip_of
            return f"{x}{reversal(x.ndim, dims)} {operator} {_scaled(source, alpha)}"
        return f"{x}[()] {operator} {_scaled(other, alpha)}"

    return spell


def _diagonal(x: Code, offset: int = 0, dim1: int = 0, dim2: int = 1) -> str:
    return f"mx.diagonal({x}, {offset}, {dim1}, {dim2})"


def _like(fill: int | None) -> Spelling:
    def spell(x: Code, value: Any = fill, dtype: Any = None, memory_format: Any = None) -> str:
        return f"mx.full({x}.shape, {value}, {dtype or f'{x}.dtype'})"

    return spell


def _filled(fill: int | None) -> Spelling:
    return lambda shape, value=fill, dtype=None: (
        f"mx.full({shape}, {value}, {dtype or 'mx.float32'})"
    )


_DIVISIONS = {
    "None": "mx.divide({0}, {1})",
    "'floor'": "mx.floor_divide({0}, {1})",
    "'trunc'": "mx.sign({0} / {1}) * mx.floor(mx.abs({0} / {1}))",
}
_GELUS = {"None": "gelu", "'none'": "gelu", "'tanh'": "gelu_approx"}

# What `mx.compile` fuses into one kernel.
ELEMENTWISE: dict[str, Spelling] = {
    **_each(_plain("mx"), "abs", "square", "sign", "floor", "ceil", "isnan", "isinf", "isfinite",
        "isposinf", "isneginf", "exp", "expm1", "log", "log2", "log10", "log1p", "sqrt", "rsqrt",
        "reciprocal", "sin", "cos", "tan", "tanh", "sigmoid", "erf", "erfinv", "sinh", "cosh",
        "logical_not", "real", "imag", "floor_divide", "remainder", "logaddexp", "maximum",
        "minimum", "logical_and", "logical_or", "bitwise_and", "bitwise_or", "bitwise_xor", "where",
        neg="negative", asin="arcsin", acos="arccos", atan="arctan", asinh="arcsinh",
        acosh="arccosh", atanh="arctanh", deg2rad="radians", rad2deg="degrees",
        bitwise_not="bitwise_invert", conj_physical="conjugate", mul="multiply",
        true_divide="divide", pow="power", atan2="arctan2", clamp_min="maximum",
        clamp_max="minimum", eq="equal", ne="not_equal", lt="less", le="less_equal", gt="greater",
        ge="greater_equal", bitwise_left_shift="left_shift", bitwise_right_shift="right_shift"),
    **_each(_plain("nn"), "relu", "relu6", "silu", "mish", "selu", "hardswish", "softsign",
        logsigmoid="log_sigmoid"),
    "add": lambda x, y, alpha=1: f"mx.add({x}, {_scaled(y, alpha)})",
    "sub": lambda x, y, alpha=1: f"mx.subtract({x}, {_scaled(y, alpha)})",
    "rsub": lambda x, y, alpha=1: f"mx.subtract({y}, {_scaled(x, alpha)})",
    "div": lambda x, y, rounding_mode=None: _DIVISIONS[repr(rounding_mode)].format(x, y),
    "exp2": lambda x: f"mx.power(2.0, {x})",
    "round": lambda x, decimals=0: f"mx.round({x}, {decimals})",
    "clamp": lambda x, min=None, max=None: f"mx.clip({x}, {min}, {max})",
    "hardtanh": lambda x, min_val=-1, max_val=1: f"mx.clip({x}, {min_val}, {max_val})",
    "masked_fill": lambda x, mask, value: f"mx.where({mask}, {value}, {x})",
    "threshold": lambda x, limit, value: f"mx.where({x} <= {limit}, {value}, {x})",
    "nan_to_num": lambda x, nan=0.0, posinf=None, neginf=None: (
        f"mx.nan_to_num({x}, {nan}, {posinf}, {neginf})"
    ),
    "isclose": lambda x, y, atol=1e-8, equal_nan=False: (
        f"mx.isclose({x}, {y}, atol={atol}, equal_nan={equal_nan})"
    ),
    "addcmul": lambda x, a, b, value=1: f"{x} + {_scaled(f'{a} * {b}', value)}",
    "addcdiv": lambda x, a, b, value=1: f"{x} + {_scaled(f'{a} / {b}', value)}",
    "lerp": lambda x, end, weight: f"{x} + {weight} * ({end} - {x})",
    "gelu": lambda x, approximate=None: f"nn.{_GELUS[repr(approximate)]}({x})",
    **_each(lambda name: lambda x, alpha=1.0: f"nn.{name}({x}, {alpha})", "elu", "celu"),
    "to": lambda x, dtype, copy=False, memory_format=None: _cast(x, dtype),
    "type_as": lambda x, other: f"{x}.astype({other}.dtype)",
}  # fmt: skip

REDUCTIONS: dict[str, Spelling] = {
    **_each(_reduction, "sum", "mean", "prod", "any", "all", "logsumexp", "argmax", "argmin",
        amax="max", amin="min"),
    **_each(_spread, "var", "std"),
}  # fmt: skip

VIEWS: dict[str, Spelling] = {
    "flip": lambda x, dims: f"{x}{reversal(x.ndim, dims)}",
    "getitem": lambda x, *index: f"{x}{subscript(*index)}",
    "select": _at,
    "narrow": lambda x, dim, start, length: _at(x, dim, slice(start, start + length)),
    **_each(_plain("mx"), "swapaxes", "reshape", "flatten", "unflatten", "broadcast_to",
        "as_strided", permute="transpose", transpose="swapaxes", movedim="moveaxis", t="transpose",
        expand="broadcast_to"),
    "mT": lambda x: f"mx.swapaxes({x}, -1, -2)",
    "view": lambda x, form: f"mx.{'view' if isinstance(form, Code) else 'reshape'}({x}, {form})",
    "unsqueeze": lambda x, dim: f"mx.expand_dims({x}, {dim})",
    "diagonal": _diagonal,
}  # fmt: skip

WRITES: dict[str, Spelling] = {
    "setitem": lambda x, *rest: f"{x}{subscript(*rest[:-1])} = {rest[-1]}",
    "neg_": lambda x: f"{x}[()] = -{x}",
    **_each(_assignment, copy_="=", fill_="=", add_="+=", sub_="-=", mul_="*="),
}  # fmt: skip

OTHERS: dict[str, Spelling] = {
    **_each(_along, cumsum="mx.cumsum", cumprod="mx.cumprod", logcumsumexp="mx.logcumsumexp"),
    **_each(_along, softmax="mx.softmax", log_softmax="nn.log_softmax"),
    **_each(_plain("mx"), "matmul", "outer", "roll", "tile", mm="matmul", bmm="matmul",
        repeat="tile"),
    **_each(lambda name: lambda x, diagonal=0: f"mx.{name}({x}, {diagonal})", "tril", "triu"),
    **_each(lambda _: lambda x, memory_format=None: f"mx.contiguous({x})", "clone", "contiguous"),
    "cat": lambda parts, dim=0: f"mx.concatenate({parts}, axis={dim})",
    "stack": lambda parts, dim=0: f"mx.stack({parts}, axis={dim})",
    "repeat_interleave": lambda x, count, dim=None: f"mx.repeat({x}, {count}, axis={dim})",
    "index_select": lambda x, dim, index: f"mx.take({x}, {index}, axis={dim})",
    "take": lambda x, index: f"mx.take({x}, {index})",
    "gather": lambda x, dim, index: f"mx.take_along_axis({x}, {index}, axis={dim})",
    "zeros_like": _like(0),
    "ones_like": _like(1),
    "full_like": _like(None),
    "zeros": _filled(0),
    "ones": _filled(1),
    "full": _filled(None),
}  # fmt: skip

# Helpers that other ops' arguments bring along. They are never drawn by themselves.
PYTHON: dict[str, Spelling] = {
    "py_neg": lambda x: f"-{x}",
    "py_add": lambda x, y: f"{x} + {y}",
    "py_mul": lambda x, y: f"{x} * {y}",
    "size": lambda x, dim: f"{x}.shape[{dim}]",
    "unfold": lambda x, dim, size, step: (
        f"mx.moveaxis(mx.take({x}, mx.arange(0, {x}.shape[{dim}] - {size} + 1, {step})[:, None]"
        f" + mx.arange({size}), axis={dim}), {dim % x.ndim + 1}, -1)"
    ),
}

SPELLINGS = ELEMENTWISE | REDUCTIONS | VIEWS | WRITES | OTHERS | PYTHON

# With `shapeless=True` the function is traced once, so any size that Python has seen goes stale.
SHAPELESS = frozenset((*ELEMENTWISE, "permute", "transpose", "swapaxes", "t", "mT", "unsqueeze",
                       "sum", "prod", "amax", "amin", "any", "all", "mean",
                       "py_neg", "py_add", "py_mul"))  # fmt: skip
