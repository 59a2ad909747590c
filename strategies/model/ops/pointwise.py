"""Pointwise ops, special functions, casts and their foreach forms."""

from functools import partial
from typing import Any

import torch
from torch import Tensor

from strategies.model.dtypes import kind_of
from strategies.model.ops import undefined
from strategies.model.ops.drawer import Drawer
from strategies.model.ops.op import (
    FLOAT8,
    Arguments,
    ArgumentStrategy,
    Op,
    alone,
    call,
    ops,
    with_options,
)
from strategies.model.ops.op import Numerics as N


def binary(kinds: str = "fib", scalars: bool = True, **options: Any) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        if scalars and d.chance(d.scalar_share):
            return call(x, d.scalar(x), **d.some(0.25, **options))
        other = d.like(x, kinds)
        return call(*((other, x) if d.chance(0.25) else (x, other)), **d.some(0.25, **options))

    return arguments


def _positive(d: Drawer, x: Tensor) -> Any:
    if d.chance(0.35):
        return d.between(1, 7)
    return d.input(d.broadcastable(x.shape), x.dtype, "positive")


def _divide(d: Drawer, x: Tensor) -> Arguments:
    if kind_of(x.dtype) == "i" and d.chance(0.7):
        divisor = _positive(d, x)
        if x.dtype.is_signed and d.chance(0.3):
            divisor = d.apply("neg", divisor) if isinstance(divisor, Tensor) else -divisor
        return call(x, divisor)
    return binary("fi")(d, x)


def _div(d: Drawer, x: Tensor) -> Arguments:
    return call(*_divide(d, x)[0], **d.some(0.5, rounding_mode=("floor", "trunc")))


def _pow(d: Drawer, x: Tensor) -> Arguments:
    if d.chance(0.5):
        return call(x, d.pick((2, 0, 1, 3, 0.5, -1, -2, -0.5, 1.5, 5)))
    if d.chance(0.2):
        return call(d.pick((2, 0.5, 1, 3.0, 0, -1)), x)
    return call(x, d.like(x, "fi") if x.is_floating_point() else _positive(d, x))


def _clamp(d: Drawer, x: Tensor) -> Arguments:
    bound = d.like if d.chance(0.3) else d.scalar
    return call(x, **{key: bound(x) for key in d.pick((("min", "max"), ("min",), ("max",)))})


def mask_for(d: Drawer, x: Tensor) -> Tensor:
    if not x.is_complex() and d.chance(0.4):
        return d.apply(d.pick(("gt", "le", "ne")), x, d.scalar(x))
    return d.tensor(d.broadcastable(x.shape), torch.bool)


def _where(d: Drawer, x: Tensor) -> Arguments:
    other = d.scalar(x) if d.chance(0.3) else d.like(x, "fib")
    return call(mask_for(d, x), *((other, x) if d.chance(0.4) else (x, other)))


def _fill_value(d: Drawer, x: Tensor) -> Any:
    if x.is_floating_point() and d.chance(0.15):
        return d.pick((-torch.inf, torch.inf, torch.nan))
    return d.tensor((), x.dtype) if d.chance(0.15) else d.scalar(x)


def _ternary(d: Drawer, x: Tensor) -> Arguments:
    return call(x, d.like(x, "f"), d.like(x), **d.some(value=(2, -1, 0, 0.5)))


def _lerp(d: Drawer, x: Tensor) -> Arguments:
    return call(x, d.like(x), d.like(x) if d.chance(0.5) else d.scalar(x))


def _prelu(d: Drawer, x: Tensor) -> Arguments:
    return call(x, d.tensor([x.size(1) if x.dim() > 1 and d.chance(0.7) else 1], x.dtype))


def _above_one(d: Drawer, x: Tensor) -> Arguments:
    return call(d.apply("add", d.apply("abs", x), 2), d.between(1, 4))


def _degree(d: Drawer, x: Tensor) -> Arguments:
    return call(x, d.between(0, 4))


def _zeta(d: Drawer, x: Tensor) -> Arguments:
    return call(x, d.input(x.shape, x.dtype, "positive"))


def _to(d: Drawer, x: Tensor) -> Arguments:
    formats = memory_formats(x)
    return call(x, d.dtype(), **d.some(0.1, copy=(True,), memory_format=formats))


def memory_formats(x: Tensor) -> list[torch.memory_format]:
    by_rank = {4: [torch.channels_last] * 2, 5: [torch.channels_last_3d] * 2}
    return [torch.contiguous_format, torch.preserve_format, *by_rank.get(x.dim(), [])]


def _foreach(operands: int, scalars: float = 0) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        first = [x] + [d.input(d.shape(), x.dtype) for _ in range(d.between(0, 2))]
        if d.chance(scalars):
            return call(first, d.scalar(x) if d.chance(0.6) else [d.scalar(x) for _ in first])
        return call(
            first, *([d.tensor(t.shape, t.dtype) for t in first] for _ in range(operands - 1))
        )

    return arguments


def truncates(kwargs: dict[str, Any]) -> bool:
    """Whether a division drops the fraction of a quotient that it has already rounded."""
    return kwargs.get("rounding_mode") == "trunc"


def _scaled_sum(*args: Any, alpha: Any = 1, **_: Any) -> N:
    return N.ROUNDED if alpha == 1 else N.FORMULA


def _division(*args: Any, rounding_mode: str | None = None, **_: Any) -> N:
    return N.LIBM if rounding_mode is None else N.QUOTIENT


def _rounding(*args: Any, decimals: int = 0, **_: Any) -> N:
    return N.FORMULA if decimals else N.EXACT


def _product(x: Any, *_: Any, **__: Any) -> N:
    return N.FORMULA if isinstance(x, Tensor) and x.is_complex() else N.ROUNDED


_RARE: dict[str, Any] = {"kinds": "f", "weight": 0}
_TENSORS = binary(scalars=False)
_FLOAT_TENSORS = binary("f", scalars=False)
_ALPHA = binary("fibc", alpha=(2, -1, 0, 3, 0.5))

POINTWISE = [
    Op("torch.add", _ALPHA, _scaled_sum, weight=9, identity=0),
    Op("torch.sub", _ALPHA, _scaled_sum, weight=9, identity=0, aliases=["subtract"]),
    Op("torch.rsub", _ALPHA, _scaled_sum),
    Op("torch.mul", binary("fibc"), _product, weight=12, identity=1, aliases=["multiply"]),
    Op("torch.div", _div, _division, weight=5, forbids=undefined.rounded_division, identity=1,
        aliases=["divide", "truediv"]),
    Op("torch.true_divide", binary(), N.LIBM, built_on="div"),
    Op("torch.floor_divide", _divide, N.QUOTIENT, kinds="fi", weight=2.5,
        forbids=undefined.integer_division, aliases=["floordiv"]),
    Op("torch.remainder", _divide, N.QUOTIENT, kinds="fi", weight=2.5,
        forbids=undefined.integer_division, aliases=["mod"]),
    Op("torch.fmod", _divide, N.QUOTIENT, kinds="fi", weight=2.5,
        forbids=undefined.integer_division),
    Op("torch.pow", _pow, N.LIBM, weight=4),
    Op("torch.float_power", _pow, N.LIBM, kinds="fi", weight=0.5, built_on="pow"),
    Op("torch.neg", alone, N.ROUNDED, kinds="fic", weight=4, aliases=["negative"]),
    Op("torch.abs", alone, _product, kinds="fic", weight=4, aliases=["absolute"]),
    Op("torch.square", alone, _product),
    Op("torch.frac", alone, N.ROUNDED, kinds="f"),
    *ops("torch", ["sign", "floor"], alone, kinds="fib"),
    Op("torch.ceil", alone, kinds="fib", plainer=["floor"]),
    Op("torch.trunc", alone, kinds="fib", aliases=["fix"], plainer=["floor"]),
    Op("torch.signbit", alone, kinds="fib"),
    Op("torch.sgn", alone, lambda x, **_: N.LIBM if x.is_complex() else N.EXACT),
    Op("torch.round", with_options(decimals=(0, 1, -1, 2)), _rounding, kinds="fi",
        plainer=["floor"]),
    *ops("torch", ["isnan", "isinf", "isfinite", "isposinf", "isneginf", "isreal"], alone,
        weight=0.5),
    Op("torch.positive", alone, weight=0.3, aliases=["pos"]),
    Op("torch.conj_physical", alone, weight=0.3),
    Op("torch.nan_to_num", with_options(nan=(1.0,), posinf=(9.0,), neginf=(-9.0,))),
    *ops("torch", ["exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "sqrt", "rsqrt",
        "reciprocal"], alone, N.LIBM),
    *ops("torch", ["sin", "cos", "tan", "tanh"], alone, N.LIBM),
    Op("torch.sigmoid", alone, N.LIBM, aliases=["expit"]),
    # Vector libraries compute erf as 1 minus a polynomial, so its error is absolute.
    Op("torch.erf", alone, N.FORMULA),
    Op("torch.asin", alone, N.LIBM, weight=0.6, aliases=["arcsin"]),
    Op("torch.acos", alone, N.LIBM, weight=0.6, aliases=["arccos"]),
    Op("torch.atan", alone, N.LIBM, weight=0.6, aliases=["arctan"]),
    *ops("torch", ["sinh", "cosh"], alone, N.LIBM, weight=0.6),
    Op("torch.asinh", alone, N.LIBM, weight=0.6, aliases=["arcsinh"]),
    Op("torch.acosh", alone, N.LIBM, weight=0.6, aliases=["arccosh"]),
    Op("torch.atanh", alone, N.LIBM, weight=0.6, aliases=["arctanh"]),
    Op("torch.erfc", alone, N.LIBM, weight=0.6),
    # It is found by Newton's method on erf, so it is exact only for a slightly different operand.
    Op("torch.erfinv", alone, N.FORMULA, weight=0.6),
    *ops("torch", ["deg2rad", "rad2deg", "angle"], alone, N.LIBM, weight=0.6),
    Op("torch.lgamma", alone, N.FORMULA, kinds="fib", weight=0.5, aliases=["gammaln"]),
    Op("torch.digamma", alone, N.FORMULA, kinds="fib", weight=0.5, aliases=["psi"]),
    Op("torch.i0", alone, N.FORMULA, kinds="fib", weight=0.5),
    Op("torch.sinc", alone, N.FORMULA, kinds="fib", weight=0.5),
    Op("torch.logit", with_options(eps=(0.125, 1e-3)), N.FORMULA, kinds="fi", weight=0.5),
    Op("torch.polygamma", lambda d, x: call(d.between(0, 3), x), N.FORMULA,
        forbids=undefined.far_below_zero, kinds="f", weight=0.3,
        operands=["n", "input"], self_position=1),
    *ops("torch.special", ["entr", "erfcx", "i0e", "i1", "i1e"], alone, N.FORMULA, kinds="fi",
        weight=0.25),
    Op("torch.special.ndtr", alone, N.COMPOSITE, kinds="fi", weight=0.25),
    *ops("torch.special", ["ndtri", "log_ndtr", "bessel_j0", "bessel_j1", "bessel_y0", "bessel_y1",
        "modified_bessel_i0", "modified_bessel_i1", "spherical_bessel_j0"], alone, N.FORMULA,
        kinds="fi", weight=0.25),
    Op("torch.special.xlog1py", binary("fi"), N.FORMULA, kinds="fi", weight=0.4),
    Op("torch.xlogy", binary("fi"), N.FORMULA, kinds="fi", weight=0.6),
    Op("torch.atan2", binary("fi", scalars=False), N.LIBM, kinds="fi", weight=0.8,
        aliases=["arctan2"]),
    Op("torch.hypot", binary("fi", scalars=False), N.LIBM, kinds="fi", weight=0.8),
    Op("torch.ldexp", binary("fi", scalars=False), N.LIBM, kinds="fi", weight=0.8,
        undefined=undefined.wide_exponent),
    *ops("torch", ["logaddexp", "logaddexp2"], _FLOAT_TENSORS, N.FORMULA, kinds="f", weight=0.6),
    Op("torch.nextafter", _FLOAT_TENSORS, N.LIBM, kinds="f", weight=0.3),
    Op("torch.frexp", alone, kinds="f", weight=0.4),
    Op("torch.copysign", binary(), kinds="fib", weight=1.5),
    Op("torch.maximum", _TENSORS, kinds="fib", weight=2),
    Op("torch.minimum", _TENSORS, kinds="fib", weight=2, built_on="maximum"),
    Op("torch.fmax", _TENSORS, kinds="fib", weight=0.7),
    Op("torch.fmin", _TENSORS, kinds="fib", weight=0.7, built_on="fmax"),
    Op("torch.heaviside", _TENSORS, kinds="fib", weight=0.7),
    Op("torch.eq", binary(), N.EQUALITY, weight=1.5),
    Op("torch.ne", binary(), N.EQUALITY, weight=1.5, aliases=["not_equal"]),
    Op("torch.lt", binary(), kinds="fib", weight=1.2, aliases=["less"]),
    Op("torch.le", binary(), kinds="fib", weight=1.2, aliases=["less_equal"]),
    Op("torch.gt", binary(), kinds="fib", weight=1.2, aliases=["greater"]),
    Op("torch.ge", binary(), kinds="fib", weight=1.2, aliases=["greater_equal"]),
    Op("torch.isclose", binary("", False, equal_nan=(True,), atol=(0.75,)), N.EQUALITY, weight=0.4),
    Op("torch.logical_and", _TENSORS, weight=0.7),
    *ops("torch", ["logical_or", "logical_xor"], _TENSORS, weight=0.7, built_on="logical_and"),
    Op("torch.logical_not", alone),
    Op("torch.bitwise_and", binary("ib"), kinds="ib", weight=2, aliases=["and"]),
    Op("torch.bitwise_or", binary("ib"), kinds="ib", weight=2, aliases=["or"]),
    Op("torch.bitwise_xor", binary("ib"), kinds="ib", weight=2, aliases=["xor"]),
    Op("torch.bitwise_not", alone, kinds="ib", weight=2, aliases=["invert"]),
    Op("torch.bitwise_left_shift", lambda d, x: call(x, _positive(d, x)), N.ROUNDED, kinds="i",
        weight=2, undefined=undefined.shift_count, aliases=["lshift"],
        on_floats=lambda x, count: x * 2.0**count),
    Op("torch.bitwise_right_shift", lambda d, x: call(x, _positive(d, x)), kinds="i", weight=2,
        undefined=undefined.shift_count, aliases=["rshift"]),
    *ops("torch", ["gcd", "lcm"], binary("i", scalars=False), N.ROUNDED, kinds="i", weight=0.4,
        forbids=undefined.lowest_integer),
    Op("torch.clamp", _clamp, kinds="fi", weight=4, aliases=["clip"]),
    *ops("torch", ["clamp_min", "clamp_max"], lambda d, x: call(x, d.scalar(x)), kinds="fi"),
    Op("torch.where", _where, weight=5, self_position=1),
    Op("torch.masked_fill", lambda d, x: call(x, mask_for(d, x), _fill_value(d, x)), weight=3),
    *ops("torch", ["addcmul", "addcdiv"], _ternary, N.FORMULA, kinds="fi"),
    Op("torch.lerp", _lerp, N.FORMULA, kinds="f", weight=1.5),
    Op("torch.complex", _FLOAT_TENSORS, kinds="f", weight=0.3),
    Op("torch.polar", _FLOAT_TENSORS, N.LIBM, kinds="f", weight=0.2),
    Op("torch.relu", alone, kinds="fi", weight=3),
    Op("F.relu6", alone, kinds="fi", weight=0.6),
    Op("F.hardtanh", with_options(min_val=(-2, 0), max_val=(2, 3)), kinds="fi", weight=0.7),
    Op("F.threshold", lambda d, x: call(x, d.scalar(x), d.scalar(x)), kinds="fi", weight=0.7),
    Op("F.hardshrink", with_options(lambd=(1.0, 0.0, 2.5)), kinds="f", weight=0.6),
    Op("F.softshrink", with_options(lambd=(1.0, 0.0, 2.5)), N.FORMULA, kinds="f", weight=0.6),
    Op("F.leaky_relu", with_options(negative_slope=(0.5, -1.0, 0.0)), N.LIBM, kinds="f"),
    *ops("F", ["elu", "celu"], with_options(alpha=(0.5, 2.0)), N.FORMULA, kinds="f", weight=0.6),
    Op("F.gelu", with_options(approximate=("tanh",)), N.FORMULA, kinds="f"),
    Op("F.softplus", with_options(beta=(2.0, 0.5, -1.0), threshold=(1.0, 5.0)), N.FORMULA,
        kinds="f", weight=0.7),
    *ops("F", ["silu", "mish", "selu"], alone, N.FORMULA, kinds="f", weight=0.6),
    Op("F.hardsigmoid", alone, N.FORMULA, kinds="f", weight=0.6),
    Op("F.hardswish", alone, N.FORMULA, kinds="f", weight=0.6),
    Op("F.logsigmoid", alone, N.FORMULA, kinds="f", weight=0.6, aliases=["log_sigmoid"]),
    Op("F.softsign", alone, N.FORMULA, kinds="f", weight=0.6),
    Op("F.tanhshrink", alone, N.COMPOSITE, kinds="f", weight=0.6),
    Op("F.prelu", _prelu, N.ROUNDED, kinds="f", weight=0.6),
    Op("Tensor.fill_", lambda d, x: call(x, _fill_value(d, x)), weight=2, writes=True,
        undefined=undefined.cast_into, operands=["input", "value"]),
    Op("Tensor.zero_", alone, writes=True),
    Op("Tensor.copy_", lambda d, x: call(x, d.like(x, "fib")), weight=5, writes=True,
        undefined=undefined.cast_into),
    Op("torch.fill", None, undefined=undefined.cast_into, operands=["input", "value"]),
    Op("torch.igamma", _FLOAT_TENSORS, N.FORMULA, aliases=["gammainc"], **_RARE),
    Op("torch.igammac", _FLOAT_TENSORS, N.FORMULA, aliases=["gammaincc"], **_RARE),
    Op("torch.mvlgamma", _above_one, N.FORMULA, aliases=["multigammaln"], **_RARE),
    Op("F.rrelu", with_options(lower=(0.25,), upper=(0.5,)), N.LIBM, **_RARE,
        undefined=undefined.in_training),
    *ops("torch.special", ["airy_ai", "modified_bessel_k0", "modified_bessel_k1",
        "scaled_modified_bessel_k0", "scaled_modified_bessel_k1"], alone, N.FORMULA, **_RARE),
    *ops("torch.special", ["chebyshev_polynomial_t", "chebyshev_polynomial_u",
        "hermite_polynomial_h", "hermite_polynomial_he", "laguerre_polynomial_l",
        "legendre_polynomial_p"], _degree, N.FORMULA, undefined=undefined.recurrence, **_RARE),
    Op("torch.special.zeta", _zeta, N.FORMULA, **_RARE),
]  # fmt: skip

CASTS = [
    Op("Tensor.to", _to, weight=8, undefined=undefined.cast, aliases=["convert_element_type"]),
    Op("Tensor.type_as", lambda d, x: call(x, d.tensor((), d.dtype())), undefined=undefined.cast),
    # Eager has next to no op on float8, so a program only passes through it to another dtype.
    *(Op(f"Tensor.to(torch.float8_{name}).to", None, rename=f"through_{name}", kinds="f",
        undefined=partial(undefined.beyond, FLOAT8[name])) for name in FLOAT8),
]  # fmt: skip

FOREACH = [
    *ops("torch", ["_foreach_add", "_foreach_sub", "_foreach_mul"], _foreach(2, 0.5), _scaled_sum,
        kinds="fi"),
    *ops("torch", ["_foreach_add_", "_foreach_sub_", "_foreach_mul_"], _foreach(2, 0.5),
        _scaled_sum, kinds="fi", writes=True),
    Op("torch._foreach_div", _foreach(2, 0.5), N.LIBM, kinds="fi"),
    *ops("torch", ["_foreach_maximum", "_foreach_minimum", "_foreach_clamp_min",
        "_foreach_clamp_max"], _foreach(2, 0.5), kinds="fi", weight=0.5),
    *ops("torch", ["_foreach_neg", "_foreach_abs", "_foreach_sign"], _foreach(1), N.ROUNDED,
        kinds="fi", weight=0.5),
    *ops("torch", ["_foreach_sqrt", "_foreach_reciprocal"], _foreach(1), N.LIBM, kinds="fi",
        weight=0.5),
    *ops("torch", ["_foreach_addcmul", "_foreach_addcdiv", "_foreach_lerp"], _foreach(3), N.FORMULA,
        kinds="f", weight=0.7),
    Op("torch._foreach_norm", _foreach(1), N.STATISTIC, kinds="f", weight=0.5),
    Op("torch._foreach_copy_", _foreach(2), writes=True, weight=0.7),
    *ops("torch", ["_foreach_max", "_foreach_floor", "_foreach_ceil", "_foreach_round",
        "_foreach_trunc"], _foreach(1), **_RARE),
    Op("torch._foreach_pow", _foreach(2, 0.5), N.LIBM, **_RARE),
    *ops("torch", ["_foreach_exp", "_foreach_expm1", "_foreach_log", "_foreach_log1p",
        "_foreach_rsqrt", "_foreach_sin", "_foreach_cos", "_foreach_tanh"], _foreach(1), N.LIBM,
        **_RARE),
    Op("torch._foreach_sigmoid", _foreach(1), N.LIBM, **_RARE),
    Op("torch._foreach_zero_", _foreach(1), writes=True, **_RARE),
    *ops("torch", ["_foreach_maximum_", "_foreach_minimum_", "_foreach_clamp_min_",
        "_foreach_clamp_max_"], _foreach(2, 0.5), writes=True, **_RARE),
    *ops("torch", ["_foreach_neg_", "_foreach_abs_", "_foreach_sign_"], _foreach(1), N.ROUNDED,
        writes=True, **_RARE),
    *ops("torch", ["_foreach_div_", "_foreach_pow_"], _foreach(2, 0.5), N.LIBM, writes=True,
        **_RARE),
    *ops("torch", ["_foreach_sqrt_", "_foreach_reciprocal_", "_foreach_exp_"], _foreach(1), N.LIBM,
        writes=True, **_RARE),
    *ops("torch", ["_foreach_addcmul_", "_foreach_addcdiv_", "_foreach_lerp_"], _foreach(3),
        N.FORMULA, writes=True, **_RARE),
]  # fmt: skip

# Python's own operators and a tensor's sizes: drawn as the arguments of other ops.
PYTHON = [
    Op("operator.add", None, N.ROUNDED, rename="py_add"),
    Op("operator.sub", None, N.ROUNDED, rename="py_sub"),
    Op("operator.mul", None, N.ROUNDED, rename="py_mul"),
    Op("operator.neg", None, N.ROUNDED, rename="py_neg"),
    Op("operator.truediv", None, N.LIBM, rename="py_truediv"),
    Op("operator.pow", None, N.LIBM, rename="py_pow"),
    Op("operator.floordiv", None, N.QUOTIENT, rename="py_floordiv"),
    Op("operator.mod", None, N.QUOTIENT, rename="py_mod"),
    *(
        Op(f"operator.{name}", None, rename=f"py_{name}")
        for name in ("eq", "ne", "lt", "le", "gt", "ge")
    ),
    Op("round", None, rename="sym_round"),
    Op("Tensor.size", None),
    Op("Tensor.numel", None, aliases=["nelement"]),
    Op("Tensor.item", None, data_dependent=True),
    Op("Tensor.stride", None, reads_storage=True),
    *ops("torch", ["sym_float", "sym_int", "sym_max", "sym_min"], None),
    Op("torch.sym_sqrt", None, N.LIBM),
]
