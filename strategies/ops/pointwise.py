"""Pointwise ops, special functions, casts and their foreach forms."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

from strategies import undefined
from strategies.dtypes import draw_dtype, kind_of
from strategies.ops.op import Arguments, ArgumentStrategy, alone, call, ops, with_options
from strategies.ops.op import Numerics as N
from strategies.shapes import draw_broadcastable, draw_shape

if TYPE_CHECKING:
    from strategies.draft import Draft


def binary(kinds: str = "fib", scalars: bool = True, **options: Any) -> ArgumentStrategy:
    def arguments(d: Draft, x: Tensor) -> Arguments:
        if scalars and d.chance(d.theme.scalars):
            return call(x, d.scalar(x), **d.some(0.25, **options))
        other = d.like(x, kinds)
        return call(*((other, x) if d.chance(0.25) else (x, other)), **d.some(0.25, **options))

    return arguments


def _positive(d: Draft, x: Tensor) -> Any:
    if d.chance(0.35):
        return d.between(1, 7)
    return d.input(draw_broadcastable(d, x.shape), x.dtype, "positive")


def _divide(d: Draft, x: Tensor) -> Arguments:
    if kind_of(x.dtype) == "i" and d.chance(0.7):
        divisor = _positive(d, x)
        if x.dtype.is_signed and d.chance(0.3):
            divisor = d.apply("neg", divisor) if isinstance(divisor, Tensor) else -divisor
        return call(x, divisor)
    return binary("fi")(d, x)


def _div(d: Draft, x: Tensor) -> Arguments:
    return call(*_divide(d, x)[0], **d.some(0.5, rounding_mode=("floor", "trunc")))


def _pow(d: Draft, x: Tensor) -> Arguments:
    if d.chance(0.5):
        return call(x, d.pick((2, 0, 1, 3, 0.5, -1, -2, -0.5, 1.5, 5)))
    if d.chance(0.2):
        return call(d.pick((2, 0.5, 1, 3.0, 0, -1)), x)
    return call(x, d.like(x, "fi") if x.is_floating_point() else _positive(d, x))


def _clamp(d: Draft, x: Tensor) -> Arguments:
    bound = d.like if d.chance(0.3) else d.scalar
    return call(x, **{key: bound(x) for key in d.pick((("min", "max"), ("min",), ("max",)))})


def mask_for(d: Draft, x: Tensor) -> Tensor:
    if not x.is_complex() and d.chance(0.4):
        return d.apply(d.pick(("gt", "le", "ne")), x, d.scalar(x))
    return d.tensor(draw_broadcastable(d, x.shape), torch.bool)


def _where(d: Draft, x: Tensor) -> Arguments:
    other = d.scalar(x) if d.chance(0.3) else d.like(x, "fib")
    return call(mask_for(d, x), *((other, x) if d.chance(0.4) else (x, other)))


def _fill_value(d: Draft, x: Tensor) -> Any:
    if x.is_floating_point() and d.chance(0.15):
        return d.pick((-torch.inf, torch.inf, torch.nan))
    return d.tensor((), x.dtype) if d.chance(0.15) else d.scalar(x)


def _ternary(d: Draft, x: Tensor) -> Arguments:
    return call(x, d.like(x, "f"), d.like(x), **d.some(value=(2, -1, 0, 0.5)))


def _lerp(d: Draft, x: Tensor) -> Arguments:
    return call(x, d.like(x), d.like(x) if d.chance(0.5) else d.scalar(x))


def _prelu(d: Draft, x: Tensor) -> Arguments:
    return call(x, d.tensor([x.size(1) if x.dim() > 1 and d.chance(0.7) else 1], x.dtype))


def _to(d: Draft, x: Tensor) -> Arguments:
    formats = memory_formats(x)
    return call(x, draw_dtype(d), **d.some(0.1, copy=(True,), memory_format=formats))


def memory_formats(x: Tensor) -> list[torch.memory_format]:
    by_rank = {4: [torch.channels_last] * 2, 5: [torch.channels_last_3d] * 2}
    return [torch.contiguous_format, torch.preserve_format, *by_rank.get(x.dim(), [])]


def _foreach(operands: int, scalars: float = 0) -> ArgumentStrategy:
    def arguments(d: Draft, x: Tensor) -> Arguments:
        first = [x] + [d.input(draw_shape(d), x.dtype) for _ in range(d.between(0, 2))]
        if d.chance(scalars):
            return call(first, d.scalar(x) if d.chance(0.6) else [d.scalar(x) for _ in first])
        return call(
            first, *([d.tensor(t.shape, t.dtype) for t in first] for _ in range(operands - 1))
        )

    return arguments


def _scaled_sum(*args: Any, alpha: Any = 1, **_: Any) -> N:
    return N.ROUNDED if alpha == 1 else N.FORMULA


def _division(*args: Any, rounding_mode: str | None = None, **_: Any) -> N:
    return N.LIBM if rounding_mode is None else N.QUOTIENT


def _rounding(*args: Any, decimals: int = 0, **_: Any) -> N:
    return N.FORMULA if decimals else N.EXACT


def _product(x: Any, *_: Any, **__: Any) -> N:
    return N.FORMULA if isinstance(x, Tensor) and x.is_complex() else N.ROUNDED


_TENSORS = binary(scalars=False)
_FLOAT_TENSORS = binary("f", scalars=False)
_ALPHA = binary("fibc", alpha=(2, -1, 0, 3, 0.5))

POINTWISE = [
    *ops("torch", "add sub", _ALPHA, _scaled_sum, weight=9),
    *ops("torch", "rsub", _ALPHA, _scaled_sum),
    *ops("torch", "mul", binary("fibc"), _product, weight=12),
    *ops("torch", "div", _div, _division, weight=5, forbids=undefined.rounded_division),
    *ops("torch", "true_divide", binary(), N.LIBM),
    *ops("torch", "floor_divide remainder fmod", _divide, N.QUOTIENT, kinds="fi", weight=2.5,
         forbids=undefined.integer_division),
    *ops("torch", "pow", _pow, N.LIBM, weight=4),
    *ops("torch", "float_power", _pow, N.LIBM, kinds="fi", weight=0.5),
    *ops("torch", "neg", alone, N.ROUNDED, kinds="fic", weight=4),
    *ops("torch", "abs", alone, _product, kinds="fic", weight=4),
    *ops("torch", "square", alone, _product),
    *ops("torch", "frac", alone, N.ROUNDED, kinds="f"),
    *ops("torch", "sign floor ceil trunc signbit", alone, kinds="fib"),
    *ops("torch", "sgn", alone, lambda x, **_: N.LIBM if x.is_complex() else N.EXACT),
    *ops("torch", "round", with_options(decimals=(0, 1, -1, 2)), _rounding, kinds="fi"),
    *ops("torch", "isnan isinf isfinite isposinf isneginf isreal", alone, weight=0.5),
    *ops("torch", "positive conj_physical", alone, weight=0.3),
    *ops("torch", "nan_to_num", with_options(nan=(1.0,), posinf=(9.0,), neginf=(-9.0,))),
    *ops("torch", "exp exp2 expm1 log log2 log10 log1p sqrt rsqrt reciprocal", alone, N.LIBM),
    *ops("torch", "sin cos tan tanh", alone, N.LIBM),
    *ops("torch", "sigmoid", alone, N.LOGISTIC),
    # Vector libraries compute erf as 1 minus a polynomial, so its error is absolute.
    *ops("torch", "erf", alone, N.FORMULA),
    *ops("torch", "asin acos atan sinh cosh asinh acosh atanh erfc erfinv deg2rad rad2deg angle",
         alone, N.LIBM, weight=0.6),
    *ops("torch", "lgamma digamma i0 sinc", alone, N.FORMULA, kinds="fib", weight=0.5),
    *ops("torch", "logit", with_options(eps=(0.125, 1e-3)), N.FORMULA, kinds="fi", weight=0.5),
    *ops("torch", "polygamma", lambda d, x: call(d.between(0, 3), x), N.FORMULA, kinds="f",
         weight=0.3),
    *ops("torch.special", "entr erfcx i0e i1 i1e", alone, N.FORMULA, kinds="fi", weight=0.25),
    *ops("torch.special", "ndtr", alone, N.COMPOSITE, kinds="fi", weight=0.25),
    *ops("torch.special", "ndtri log_ndtr bessel_j0 bessel_j1 "
         "bessel_y0 bessel_y1 modified_bessel_i0 modified_bessel_i1 spherical_bessel_j0",
         alone, N.FORMULA, kinds="fi", weight=0.25),
    *ops("torch.special", "xlog1py", binary("fi"), N.FORMULA, kinds="fi", weight=0.4),
    *ops("torch", "xlogy", binary("fi"), N.FORMULA, kinds="fi", weight=0.6),
    *ops("torch", "atan2 hypot ldexp", binary("fi", scalars=False), N.LIBM, kinds="fi",
         weight=0.8),
    *ops("torch", "logaddexp logaddexp2", _FLOAT_TENSORS, N.FORMULA, kinds="f", weight=0.6),
    *ops("torch", "nextafter", _FLOAT_TENSORS, N.LIBM, kinds="f", weight=0.3),
    *ops("torch", "frexp", alone, kinds="f", weight=0.4),
    *ops("torch", "copysign", binary(), kinds="fib", weight=1.5),
    *ops("torch", "maximum minimum", _TENSORS, kinds="fib", weight=2),
    *ops("torch", "fmax fmin heaviside", _TENSORS, kinds="fib", weight=0.7),
    *ops("torch", "eq ne", binary(), N.EQUALITY, weight=1.5),
    *ops("torch", "lt le gt ge", binary(), kinds="fib", weight=1.2),
    *ops("torch", "isclose", binary("", False, equal_nan=(True,), atol=(0.75,)), N.EQUALITY,
         weight=0.4),
    *ops("torch", "logical_and logical_or logical_xor", _TENSORS, weight=0.7),
    *ops("torch", "logical_not", alone),
    *ops("torch", "bitwise_and bitwise_or bitwise_xor", binary("ib"), kinds="ib", weight=2),
    *ops("torch", "bitwise_not", alone, kinds="ib", weight=2),
    *ops("torch", "bitwise_left_shift", lambda d, x: call(x, _positive(d, x)), N.ROUNDED, kinds="i",
         weight=2, undefined=undefined.shift_count),
    *ops("torch", "bitwise_right_shift", lambda d, x: call(x, _positive(d, x)), kinds="i", weight=2,
         undefined=undefined.shift_count),
    *ops("torch", "gcd lcm", binary("i", scalars=False), N.ROUNDED, kinds="i", weight=0.4,
         forbids=undefined.lowest_integer),
    *ops("torch", "clamp", _clamp, kinds="fi", weight=4),
    *ops("torch", "clamp_min clamp_max", lambda d, x: call(x, d.scalar(x)), kinds="fi"),
    *ops("torch", "where", _where, weight=5),
    *ops("torch", "masked_fill", lambda d, x: call(x, mask_for(d, x), _fill_value(d, x)), weight=3),
    *ops("torch", "addcmul addcdiv", _ternary, N.FORMULA, kinds="fi"),
    *ops("torch", "lerp", _lerp, N.FORMULA, kinds="f", weight=1.5),
    *ops("torch", "complex", _FLOAT_TENSORS, kinds="f", weight=0.3),
    *ops("torch", "polar", _FLOAT_TENSORS, N.LIBM, kinds="f", weight=0.2),
    *ops("torch", "relu", alone, kinds="fi", weight=3),
    *ops("F", "relu6", alone, kinds="fi", weight=0.6),
    *ops("F", "hardtanh", with_options(min_val=(-2, 0), max_val=(2, 3)), kinds="fi", weight=0.7),
    *ops("F", "threshold", lambda d, x: call(x, d.scalar(x), d.scalar(x)), kinds="fi", weight=0.7),
    *ops("F", "hardshrink", with_options(lambd=(1.0, 0.0, 2.5)), kinds="f", weight=0.6),
    *ops("F", "softshrink", with_options(lambd=(1.0, 0.0, 2.5)), N.FORMULA, kinds="f", weight=0.6),
    *ops("F", "leaky_relu", with_options(negative_slope=(0.5, -1.0, 0.0)), N.LIBM, kinds="f"),
    *ops("F", "elu celu", with_options(alpha=(0.5, 2.0)), N.FORMULA, kinds="f", weight=0.6),
    *ops("F", "gelu", with_options(approximate=("tanh",)), N.FORMULA, kinds="f"),
    *ops("F", "softplus", with_options(beta=(2.0, 0.5, -1.0), threshold=(1.0, 5.0)), N.FORMULA,
         kinds="f", weight=0.7),
    *ops("F", "silu mish selu hardsigmoid hardswish logsigmoid softsign", alone,
         N.FORMULA, kinds="f", weight=0.6),
    *ops("F", "tanhshrink", alone, N.COMPOSITE, kinds="f", weight=0.6),
    *ops("F", "prelu", _prelu, N.ROUNDED, kinds="f", weight=0.6),
    *ops("Tensor", "fill_", lambda d, x: call(x, _fill_value(d, x)), weight=2, writes=True,
         undefined=undefined.cast_into),
    *ops("Tensor", "zero_", alone, writes=True),
    *ops("Tensor", "copy_", lambda d, x: call(x, d.like(x, "fib")), weight=5, writes=True,
         undefined=undefined.cast_into),
    *ops("torch", "fill", None, undefined=undefined.cast_into),
    *ops("torch", "igamma igammac mvlgamma", None, N.FORMULA),
    *ops("torch.special", "zeta airy_ai modified_bessel_k0 modified_bessel_k1 "
         "scaled_modified_bessel_k0 scaled_modified_bessel_k1 chebyshev_polynomial_t "
         "chebyshev_polynomial_u hermite_polynomial_h hermite_polynomial_he laguerre_polynomial_l "
         "legendre_polynomial_p", None, N.FORMULA),
]  # fmt: skip

CASTS = [
    *ops("Tensor", "to", _to, weight=8, undefined=undefined.cast),
    *ops("Tensor", "type_as", lambda d, x: call(x, d.tensor((), draw_dtype(d))),
         undefined=undefined.cast),
]  # fmt: skip

FOREACH = [
    *ops("torch", "_foreach_add _foreach_sub _foreach_mul", _foreach(2, 0.5), N.ROUNDED,
         kinds="fi"),
    *ops("torch", "_foreach_add_ _foreach_sub_ _foreach_mul_", _foreach(2, 0.5), N.ROUNDED,
         kinds="fi", writes=True),
    *ops("torch", "_foreach_div", _foreach(2, 0.5), N.LIBM, kinds="fi"),
    *ops("torch", "_foreach_maximum _foreach_minimum _foreach_clamp_min _foreach_clamp_max",
         _foreach(2, 0.5), kinds="fi", weight=0.5),
    *ops("torch", "_foreach_neg _foreach_abs _foreach_sign", _foreach(1), N.ROUNDED, kinds="fi",
         weight=0.5),
    *ops("torch", "_foreach_sqrt _foreach_reciprocal", _foreach(1), N.LIBM, kinds="fi", weight=0.5),
    *ops("torch", "_foreach_addcmul _foreach_addcdiv _foreach_lerp", _foreach(3), N.FORMULA,
         kinds="f", weight=0.7),
    *ops("torch", "_foreach_norm", _foreach(1), N.STATISTIC, kinds="f", weight=0.5),
    *ops("torch", "_foreach_copy_", _foreach(2), writes=True, weight=0.7),
    *ops("torch", "_foreach_max _foreach_floor _foreach_ceil _foreach_round _foreach_trunc", None),
    *ops("torch", "_foreach_pow _foreach_exp _foreach_expm1 _foreach_log _foreach_log1p "
         "_foreach_rsqrt _foreach_sin _foreach_cos _foreach_tanh", None, N.LIBM),
    *ops("torch", "_foreach_sigmoid", None, N.LOGISTIC),
    *ops("torch", "_foreach_zero_ _foreach_maximum_ _foreach_minimum_ _foreach_clamp_min_ "
         "_foreach_clamp_max_", None, writes=True),
    *ops("torch", "_foreach_neg_ _foreach_abs_ _foreach_sign_", None, N.ROUNDED, writes=True),
    *ops("torch", "_foreach_div_ _foreach_sqrt_ _foreach_reciprocal_ _foreach_pow_ _foreach_exp_",
         None, N.LIBM, writes=True),
    *ops("torch", "_foreach_addcmul_ _foreach_addcdiv_ _foreach_lerp_", None, N.FORMULA,
         writes=True),
]  # fmt: skip

# Python's own operators and a tensor's sizes: drawn as the arguments of other ops.
PYTHON = [
    *ops("operator", "py_add=add py_sub=sub py_mul=mul py_neg=neg", None, N.ROUNDED),
    *ops("operator", "py_truediv=truediv py_pow=pow", None, N.LIBM),
    *ops("operator", "py_floordiv=floordiv py_mod=mod", None, N.QUOTIENT),
    *ops("Tensor", "size numel item", None),
    *ops("Tensor", "stride", None, reads_storage=True),
    *ops("torch", "sym_float sym_int sym_max sym_min", None),
    *ops("torch", "sym_sqrt", None, N.LIBM),
]
