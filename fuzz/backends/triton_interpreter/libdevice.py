"""The functions of a GPU's math library, on NumPy arrays.

Each works in float64, and its result is rounded to the operands' type. So a difference from eager
is never the library's rounding.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch

# Each has the same name in its library, unless `_RENAMED` has another.
_FROM_NUMPY = (
    "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "ceil", "copysign", "cos", "cosh",
    "exp", "exp2", "expm1", "floor", "fmod", "hypot", "log", "log10", "log1p", "log2", "pow", "sin",
    "sinh", "sqrt", "tan", "tanh", "trunc", "fast_tanhf", "nearbyint", "rint", "mul_rn", "div_rn",
    "add_rn", "sqrt_rn", "abs",
)  # fmt: skip
_FROM_TORCH = (
    "erf", "erfc", "erfcx", "erfinv", "lgamma", "cyl_bessel_i0", "cyl_bessel_i1", "j0", "j1", "y0",
    "y1",
)  # fmt: skip
_RENAMED = {
    "acos": "arccos", "acosh": "arccosh", "asin": "arcsin", "asinh": "arcsinh", "atan": "arctan",
    "atan2": "arctan2", "atanh": "arctanh", "pow": "power", "fast_tanhf": "tanh",
    "nearbyint": "rint", "mul_rn": "multiply", "div_rn": "divide", "add_rn": "add",
    "sqrt_rn": "sqrt", "lgamma": "gammaln", "cyl_bessel_i0": "i0", "cyl_bessel_i1": "i1",
    "j0": "bessel_j0", "j1": "bessel_j1", "y0": "bessel_y0", "y1": "bessel_y1",
}  # fmt: skip


def _rounded(function: Callable[..., Any]) -> Callable[..., Any]:
    def apply(*operands: Any) -> Any:
        dtype = np.result_type(*operands)
        if any(operand.dtype.kind == "f" for operand in operands):
            dtype = np.result_type(*(o for o in operands if o.dtype.kind == "f"))
        elif function is np.power:
            raise NotImplementedError("libdevice.pow takes no two integers")
        return np.asarray(function(*(o.astype(np.float64) for o in operands))).astype(dtype)

    return apply


def _special(name: str) -> Callable[..., Any]:
    return lambda x: getattr(torch.special, name)(torch.from_numpy(x)).numpy()


def _ilogb(x: Any) -> Any:
    limits = np.iinfo(np.int32)
    cases = [np.isinf(x), np.isnan(x) | (x == 0)]
    return np.select(cases, [limits.max, limits.min], np.frexp(x)[1] - 1).astype(np.int32)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: _rounded(getattr(np, _RENAMED.get(name, name))) for name in _FROM_NUMPY},
    **{name: _rounded(_special(_RENAMED.get(name, name))) for name in _FROM_TORCH},
    "rsqrt": _rounded(lambda x: 1 / np.sqrt(x)),
    "fma": _rounded(lambda x, y, z: x * y + z),
    "ldexp": lambda x, exponent: np.ldexp(x, exponent.astype(np.int32)),
    "nextafter": np.nextafter,
    "isinf": np.isinf,
    "isnan": np.isnan,
    "isfinited": np.isfinite,
    "finitef": np.isfinite,
    "signbit": lambda x: np.signbit(x).astype(np.int32),
    "llrint": lambda x: np.rint(x).astype(np.int64),
    "ilogb": _ilogb,
}
# Those of PTX that Inductor writes out.
INSTRUCTIONS = {"fma.rn.f32": FUNCTIONS["fma"], "rcp.approx.ftz.f32": _rounded(np.reciprocal)}
