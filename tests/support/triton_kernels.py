"""A Triton kernel behind a `torch.library` op, and behind a plain function."""

import torch
import triton
import triton.language as tl
from torch import Tensor


@triton.jit
def _softmax(out, x, columns, row_stride, column_stride, BLOCK: tl.constexpr):
    row, lanes = tl.program_id(0), tl.arange(0, BLOCK)
    at = x + row * row_stride + lanes * column_stride
    values = tl.load(at, lanes < columns, other=-float("inf")).to(tl.float32)
    powers = tl.exp(values - tl.max(values, 0))
    tl.store(out + row * columns + lanes, powers / tl.sum(powers, 0), lanes < columns)


def _launch(x, column_stride):
    if x.dtype == torch.bfloat16:
        raise TypeError("the interpreter has no bfloat16")
    (rows, columns), out = x.shape, x.new_empty(x.shape)
    _softmax[(rows,)](out, x, columns, x.stride(0), column_stride, triton.next_power_of_2(columns))
    return out


@torch.library.custom_op("test_triton::right", mutates_args=())
def _right(x: Tensor) -> Tensor:
    return _launch(x, x.stride(1))


@torch.library.custom_op("test_triton::strides", mutates_args=())
def _strides(x: Tensor) -> Tensor:
    return _launch(x, min(x.stride(1), 1))


for _op in (_right, _strides):
    _op.register_fake(lambda x: x.new_empty(x.shape))


def right():
    return _right, torch.randn(4, 12), lambda x: x.softmax(1)


def strides():
    return _strides, torch.randn(4, 12), lambda x: x.softmax(1)


def right_alone():
    return lambda x: _launch(x, x.stride(1)), torch.randn(4, 12)


def strides_alone():
    return lambda x: _launch(x, 1), torch.randn(4, 12)
