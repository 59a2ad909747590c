"""The functions of a GPU's math library, on NumPy arrays.

Each works in float64, and its result is rounded to the operands' type. So a difference from eager
is never the library's rounding.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from strategies.ops.op import spelt

_FROM_NUMPY = (
    "acos=arccos acosh=arccosh asin=arcsin asinh=arcsinh atan=arctan atan2=arctan2 atanh=arctanh "
    "ceil copysign cos cosh exp exp2 expm1 floor fmod hypot log log10 log1p log2 pow=power sin "
    "sinh sqrt tan tanh trunc fast_tanhf=tanh nearbyint=rint rint mul_rn=multiply div_rn=divide "
    "add_rn=add sqrt_rn=sqrt abs"
)
_FROM_TORCH = (
    "erf erfc erfcx erfinv lgamma=gammaln cyl_bessel_i0=i0 cyl_bessel_i1=i1 j0=bessel_j0 "
    "j1=bessel_j1 y0=bessel_y0 y1=bessel_y1"
)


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


def _table(names: str, find: Callable[[str], Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    return {name: _rounded(find(other)) for name, other in spelt(names).items()}


def _ilogb(x: Any) -> Any:
    limits = np.iinfo(np.int32)
    cases = [np.isinf(x), np.isnan(x) | (x == 0)]
    return np.select(cases, [limits.max, limits.min], np.frexp(x)[1] - 1).astype(np.int32)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **_table(_FROM_NUMPY, lambda name: getattr(np, name)),
    **_table(_FROM_TORCH, _special),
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
