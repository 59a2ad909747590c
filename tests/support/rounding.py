"""torch.compile backends that are right, but round differently from eager.

They work on aten calls and know nothing of the op table or its numeric classes, so they test the
oracle from outside. Each lets eager make the result, for its layout, and replaces the values.
"""

from contextlib import contextmanager, nullcontext, suppress
from unittest import mock

import torch
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode, _disable_current_modes
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

from strategies.model.ops import OPS

aten = torch.ops.aten
HALVES = (torch.float16, torch.bfloat16)
FLOATS = (*HALVES, torch.float32)

# Their meaning, not just their rounding, depends on the dtype.
PER_DTYPE = {"nextafter", "nan_to_num", "frexp"}
ARITHMETIC = set(
    [
        "_to_copy",
        "sum",
        "nansum",
        "mean",
        "prod",
        "cumsum",
        "cumprod",
        "var",
        "std",
        "var_mean",
        "std_mean",
        "logsumexp",
        "logcumsumexp",
        "linalg_vector_norm",
        "mm",
        "bmm",
        "addmm",
        "baddbmm",
        "mv",
        "dot",
        "convolution",
        "_softmax",
        "_log_softmax",
        "native_layer_norm",
        "native_group_norm",
        "avg_pool2d",
        "avg_pool3d",
        "_adaptive_avg_pool2d",
        "upsample_linear1d",
        "upsample_bilinear2d",
        "upsample_bicubic2d",
        "upsample_trilinear3d",
        "_upsample_bilinear2d_aa",
        "_upsample_bicubic2d_aa",
        "grid_sampler_2d",
        "mse_loss",
        "scatter_add",
        "index_add",
        "amax",
        "amin",
        "argmax",
        "argmin",
        "max",
        "min",
        "cat",
        "flip",
    ]
)


def computes(func):
    name = func.overloadpacket.__name__.removesuffix("_")
    is_out_variant = any(argument.is_out for argument in func._schema.arguments)
    wanted = torch.Tag.pointwise in func.tags or name in ARITHMETIC
    return wanted and name not in PER_DTYPE and not is_out_variant


def with_memory(args):
    """Forward mode has tangents of zeros with no memory, which a kernel must never be given."""
    return tree_map_only(
        torch.Tensor,
        lambda t: torch.zeros(t.shape, dtype=t.dtype) if t._is_zerotensor() else t,
        args,
    )


def version_of(tensor):
    return id(tensor), 0 if tensor.is_inference() else tensor._version


class Wide(TorchDispatchMode):
    """Computes on `narrow` dtypes in `wide`. With `fuses`, results stay wide between ops."""

    def __init__(self, narrow, wide, fuses, rounding=None):
        super().__init__()
        self.narrow, self.wide, self.fuses = narrow, wide, fuses
        self.rounding = rounding or (lambda true, dtype: true.to(dtype))
        self.unrounded = {}

    def widen(self, leaf):
        if isinstance(leaf, torch.Tensor):
            # A write that is hidden from this mode still changes the version.
            kept = self.unrounded.get(version_of(leaf), (leaf, leaf))[1]
            return kept.to(self.wide if leaf.dtype in self.narrow else leaf.dtype, copy=True)
        return self.wide if isinstance(leaf, torch.dtype) and leaf in self.narrow else leaf

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        args, kwargs, true = with_memory(args), kwargs or {}, None
        if computes(func):
            # The float64 kernel may refuse what the narrower one takes.
            with suppress(RuntimeError):
                true = func(*tree_map(self.widen, args), **tree_map(self.widen, kwargs))
        result = func(*args, **kwargs)
        if func._schema.is_mutable:
            self.unrounded.clear()
        for out, value in zip(tree_leaves(result), tree_leaves(true), strict=False):
            if isinstance(value, torch.Tensor) and value.shape == out.shape:
                out.data.copy_(self.rounding(value, out.dtype))
                if self.fuses and out.dtype in self.narrow:
                    self.unrounded[version_of(out)] = out, value
        return result


def to_farther(true, dtype):
    near = true.to(dtype)
    if dtype not in FLOATS:
        return near
    far = torch.nextafter(near, torch.where(true > near, torch.inf, -torch.inf).to(dtype))
    return torch.where((near != true) & near.isfinite() & far.isfinite() & (near != 0), far, near)


class ReversedSums(TorchDispatchMode):
    """Adds terms one at a time, last first, in float32 or the result's own dtype if wider."""

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        args = with_memory(args)
        result, packet = func(*args, **(kwargs or {})), func.overloadpacket
        x = args[0] if args else None
        if func in (aten.mm.default, aten.bmm.default):
            result.data.copy_(func(x.flip(-1), args[1].flip(-2)))
        elif packet in (aten.sum, aten.mean) and result.is_floating_point() and x.numel() > 1:
            if x.dtype == result.dtype:
                dims = [dim % x.dim() for dim in (args[1:2] or [None])[0] or range(x.dim())]
                rows = x.movedim(dims, list(range(len(dims)))).flatten(0, len(dims) - 1).flip(0)
                rows = rows.to(torch.promote_types(x.dtype, torch.float32)).detach()
                total = torch.as_tensor(rows.numpy().cumsum(0)[-1]) + 0.0
                total = total / len(rows) if packet is aten.mean else total
                result.data.copy_(total.reshape(result.shape))
        return result


class Untouched(TorchFunctionMode):
    """Under any dispatch mode these ops change their strides, or lose their history or autocast."""

    def __torch_function__(self, func, types, args=(), kwargs=None):
        name = getattr(func, "__name__", "")
        spoilt = name.startswith(("max_pool1d", "_foreach", "affine_grid", "bilinear"))
        # In inference mode a composite op reaches the mode whole, and loses autocast there,
        # or the `requires_grad` that a view has.
        is_view = name in OPS and OPS[name].is_view
        if torch.is_inference_mode_enabled():
            spoilt |= is_view or torch.is_autocast_enabled("cpu")
        with _disable_current_modes() if spoilt else nullcontext():
            return func(*args, **(kwargs or {}))


@contextmanager
def plain_control_flow():
    """torch's control flow starts Dynamo, and cannot run under a dispatch mode."""

    def cond(predicate, if_true, if_false, operands):
        return OPS["cond"].function(if_true, if_false, predicate, *operands)

    def while_loop(condition, body, carried):
        return OPS["while_loop"].function(lambda *args: [condition(*args)], body, *carried)

    def scan(combine, carried, rows, reverse):
        count = len(carried)

        def body(*args):
            return sum(combine(args[:count], args[count:]), ())

        results = OPS["scan"].function(body, *carried, *rows, carries=count, reverse=reverse)
        return results[:count], results[count:]

    with (
        mock.patch.multiple(torch, cond=cond, while_loop=while_loop),
        mock.patch.object(torch._higher_order_ops, "scan", scan),
    ):
        yield


def backend_of(make_mode):
    def backend(graph, example_inputs):
        def run(*args):
            with make_mode(), Untouched():
                return graph(*args)

        return run

    return backend


float64_inside = backend_of(lambda: Wide(FLOATS, torch.float64, fuses=True))
farther_neighbour = backend_of(lambda: Wide(FLOATS, torch.float64, False, to_farther))
reversed_sums = backend_of(ReversedSums)
skipped_half_casts = backend_of(lambda: Wide(HALVES, torch.float32, fuses=True))

NAMES = ("float64_inside", "farther_neighbour", "reversed_sums", "skipped_half_casts")
