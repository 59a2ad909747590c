"""Users' kernels, for `--kernel tests.support.kernels:NAME`. Each faulty one has a right twin."""

import torch
from torch import Tensor, nn


def _scaled(x, w):
    return x * w + 1


def _example():
    return torch.randn(6, 16), torch.randn(16)


def _save(ctx, inputs, output):
    ctx.save_for_backward(*inputs)


def _backward(ctx, grad):
    x, w = ctx.saved_tensors
    return grad * w, (grad * x).sum(0)


def _op(name, kernel, fake=lambda x, w: x.new_empty(x.shape), backward=_backward):
    def typed(x: Tensor, w: Tensor) -> Tensor:
        if x.dtype == torch.bfloat16:
            raise TypeError("bfloat16 is not supported")
        return kernel(x, w)

    op = torch.library.custom_op(f"test_kernels::{name}", typed, mutates_args=())
    op.register_fake(fake)
    op.register_autograd(backward, setup_context=_save)
    return op


def _right(x, w):
    return _scaled(x, w).contiguous()


def _as_if_contiguous(x, w):
    room = x.untyped_storage().nbytes() // x.element_size() - x.storage_offset()
    flat = x.as_strided([min(x.numel(), room)], [1])
    return _right(torch.cat([flat, flat.new_zeros(x.numel() - len(flat))]).view(x.shape), w)


def _whole_blocks(x, w):
    result, end = x.new_empty(x.shape), x.size(1) // 8 * 8
    result[:, :end] = _scaled(x[:, :end], w[:end])
    return result


def _scratching(x, w):
    result = _right(x, w)
    w.zero_()
    return result


_OPS = {
    "right": _op("right", _right),
    "strides": _op("strides", _as_if_contiguous),
    "tail": _op("tail", _whole_blocks),
    "fake": _op("fake", _right, fake=lambda x, w: x.new_empty(x.shape[::-1])),
    "backward": _op("backward", _right, backward=lambda ctx, g: (g, _backward(ctx, g)[1])),
    "write": _op("write", _scratching),
}


def __getattr__(name):
    """`NAME` has a reference, and `NAME_alone` has none."""
    if name.removesuffix("_alone") not in _OPS:
        raise AttributeError(name)
    op = _OPS[name.removesuffix("_alone")]
    return lambda: (op, _example(), *[_scaled] * (name in _OPS))


def in_place():
    def shift(x, by, *, scale):
        x.mul_(scale).add_(by)

    return shift, {"x": torch.randn(5, 7), "by": 3, "scale": 0.5}


def with_a_kink():
    return lambda x: torch.relu(x).amax(1) + x.abs().sum(1), torch.randn(5, 9)


def lookup():
    return lambda table, rows: (table[rows], rows * 2), (torch.randn(9, 4), torch.tensor([8, 0, 3]))


class _Turn(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x * 1j

    @staticmethod
    def backward(ctx, grad):
        return grad * 1j


def without_the_conjugate():
    return lambda x: _Turn.apply(x), torch.randn(5, 9, dtype=torch.complex64), lambda x: x * 1j


def with_a_complex_result():
    return lambda x: x * 1j, torch.randn(5, 9)


def random():
    return torch.rand_like, torch.randn(9)


class _Scaling(nn.Module):
    def __init__(self, op):
        super().__init__()
        self.op, self.w = op, nn.Parameter(torch.randn(16))

    def forward(self, x):
        return self.op(x, self.w).relu()


def model():
    return _Scaling(_OPS["strides"]).eval(), torch.randn(6, 16)
