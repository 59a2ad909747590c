"""Linear algebra and Fourier transforms. The compiler calls eager's kernels for most of them."""

from typing import Any

from torch import Tensor

from strategies.model.ops import undefined
from strategies.model.ops.drawer import Drawer
from strategies.model.ops.op import Arguments, ArgumentStrategy, Op, alone, call, ops
from strategies.model.ops.op import Numerics as N


def _regular(d: Drawer, x: Tensor) -> Tensor:
    """Square matrices whose diagonals outweigh the rest, so that rounding leaves none singular."""
    size = d.between(1, 5)
    # The tanh of a complex number has no bound.
    small = d.apply(
        "sgn" if x.is_complex() else "tanh", d.tensor([*x.shape[:-2], size, size], x.dtype)
    )
    return d.apply("add", small, d.apply("eye", size, dtype=x.dtype), alpha=2 * size)


def _square(**options: Any) -> ArgumentStrategy:
    return lambda d, x: call(_regular(d, x), **d.some(**options))


def _system(triangular: bool = False) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        matrix, left = _regular(d, x), d.chance(0.7)
        sides = [matrix.size(-1), d.between(1, 4)][:: 1 if left else -1]
        options = {"upper": d.chance(0.5), **d.some(unitriangular=(True,))} if triangular else {}
        return call(matrix, d.tensor([*matrix.shape[:-2], *sides], x.dtype), left=left, **options)

    return arguments


def _power(d: Drawer, x: Tensor) -> Arguments:
    return call(_regular(d, x), d.between(-2, 4))


def _transform(d: Drawer, x: Tensor) -> Arguments:
    length = d.some(n=[d.between(1, 9)])
    return call(x, dim=d.dim(x), **length, **d.some(norm=("forward", "ortho")))


def _over_dims(least: int, most: int) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        dims = d.dims(x, least, most)
        lengths = d.some(s=[[d.between(1, 9) for _ in dims]])
        return call(x, dim=dims, **lengths, **d.some(norm=("forward", "ortho")))

    return arguments


_RARE: dict[str, Any] = {"numerics": N.STATISTIC, "weight": 0}
_MATRICES: dict[str, Any] = {
    "kinds": "fc",
    "ranks": [2, 3],
    "forbids": undefined.not_finite,
    **_RARE,
}

LINALG = [
    Op("torch.linalg.inv", _square(), aliases=["inverse"], **_MATRICES),
    *ops("torch.linalg", ["det", "slogdet", "matrix_exp", "pinv", "qr", "lu", "lu_factor"],
        _square(), **_MATRICES),
    Op("torch.linalg.cholesky", _square(upper=(True,)), **_MATRICES),
    Op("torch.cholesky_inverse", _square(upper=(True,)), **_MATRICES),
    Op("torch.linalg.eigvalsh", _square(UPLO=("U",)), **_MATRICES),
    # Each eigenvector may have either sign.
    Op("torch.linalg.eigh", _square(UPLO=("U",)), undefined=undefined.everything, **_MATRICES),
    Op("torch.linalg.svdvals", alone, **_MATRICES),
    Op("torch.linalg.solve", _system(), **_MATRICES),
    Op("torch.linalg.solve_triangular", _system(triangular=True), **_MATRICES),
    Op("torch.linalg.matrix_power", _power, **_MATRICES),
]  # fmt: skip

TRANSFORMS = [
    *ops("torch.fft", ["fft", "ifft", "rfft", "irfft", "hfft", "ihfft"], _transform, kinds="fc",
        ranks=range(1, 5), **_RARE),
    *ops("torch.fft", ["fft2", "ifft2", "rfft2", "irfft2"], _over_dims(2, 2), kinds="fc",
        ranks=range(2, 5), **_RARE),
    *ops("torch.fft", ["fftn", "ifftn", "rfftn", "irfftn"], _over_dims(1, 3), kinds="fc",
        ranks=range(1, 5), **_RARE),
]  # fmt: skip
