"""Normalisation, attention and losses."""

from functools import partial
from typing import Any

import torch
from torch import Tensor

from strategies.model.ops import undefined
from strategies.model.ops.drawer import Drawer
from strategies.model.ops.op import (
    Arguments,
    ArgumentStrategy,
    Op,
    along_dim,
    call,
    ops,
    with_options,
)
from strategies.model.ops.op import Numerics as N


def _affine(d: Drawer, shape: Any, dtype: torch.dtype, *names: str) -> dict[str, Any]:
    return {name: d.tensor(shape, dtype) for name in names if d.chance(0.5)}


def _softmax(d: Drawer, x: Tensor) -> Arguments:
    return call(x, dim=d.dim(x), **d.some(0.15, dtype=[d.dtype("f")]))


def _implicit_dim(x: Tensor) -> int:
    """What `F.softmax` uses when it is given no `dim`."""
    return 0 if x.dim() in (0, 1, 3) else 1


def _over_last_dims(*affine: str) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        shape = list(x.shape[-d.between(1, min(x.dim(), 3)) :])
        return call(x, shape, **_affine(d, shape, x.dtype, *affine), eps=d.pick((1e-5, 0.1)))

    return arguments


def _per_channel(d: Drawer, x: Tensor) -> dict[str, Any]:
    return _affine(d, [x.size(1)], x.dtype, "weight", "bias")


def _group_norm(d: Drawer, x: Tensor) -> Arguments:
    groups = d.pick([n for n in (1, 2, 3, x.size(1)) if n and x.size(1) % n == 0])
    return call(x, groups, **_per_channel(d, x))


def _batch_norm(d: Drawer, x: Tensor) -> Arguments:
    if d.chance(0.5):
        return call(x, None, None, **_per_channel(d, x), training=True)
    mean, variance = (d.input([x.size(1)], x.dtype, "positive") for _ in range(2))
    updates = {"training": True, **d.some(momentum=(0.5,))} if d.chance(0.3) else {}
    return call(x, mean, variance, **_per_channel(d, x), **updates)


def _normalize(d: Drawer, x: Tensor) -> Arguments:
    return call(x, dim=d.dim(x), **d.some(p=(1, 3, torch.inf)))


def _renorm(d: Drawer, x: Tensor) -> Arguments:
    return call(x, d.pick((2, 1, 3)), d.dim(x), d.pick((1.0, 5.0)))


def _attention(d: Drawer, x: Tensor) -> Arguments:
    length = d.pick((x.size(-2), 1, 3, 8, 17))
    key, value = (d.tensor([*x.shape[:-2], length, x.size(-1)], x.dtype) for _ in range(2))
    options = d.some(scale=(1.0, 0.25))
    form = d.pick(("plain", "causal", "mask"))
    if form == "mask":
        options["attn_mask"] = d.tensor([x.size(-2), length], d.pick((torch.bool, x.dtype)))
    return call(x, key, value, **options, **({"is_causal": True} if form == "causal" else {}))


def _reduction(d: Drawer) -> dict[str, Any]:
    return d.some(0.6, reduction=("none", "sum"))


def _against(recipe: str = "small-integers", **options: Any) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        return call(x, d.input(x.shape, x.dtype, recipe), **_reduction(d), **d.some(**options))

    return arguments


def _binary_cross_entropy(d: Drawer, x: Tensor) -> Arguments:
    return _against("positive")(d, d.apply("sigmoid", x))


def _classes(**options: Any) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        classes = x.size(min(x.dim() - 1, 1))
        shape = [len(x), *x.shape[2:]] if x.dim() > 1 else []
        target = d.input(shape, torch.int64, "indices", classes)
        weight = {"weight": d.input([classes], x.dtype, "positive")} if d.chance(0.3) else {}
        return call(x, target, **weight, **_reduction(d), **d.some(**options))

    return arguments


def _peers(count: int, **options: Any) -> ArgumentStrategy:
    return lambda d, x: call(
        x, *(d.tensor(x.shape, x.dtype) for _ in range(count)), **d.some(**options)
    )


def _gru_cell(d: Drawer, x: Tensor) -> Arguments:
    width = d.between(1, 5)
    shapes = [len(x), width], [3 * width, x.size(1)], [3 * width, width]
    return call(d.apply("tanh", x), *(d.input(shape, x.dtype, "positive") for shape in shapes))


def _recurrent(gates: int, has_cell: bool = False) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        x = d.apply("tanh", d.input([d.between(1, 3) for _ in range(3)], x.dtype))
        layers, sides, width = d.pick((1, 1, 2)), d.pick((1, 1, 2)), d.between(2, 3)
        has_biases, is_batch_first = d.chance(0.6), d.chance(0.3)
        # Only a cell's state can be projected to another width.
        projects = has_cell and d.chance(0.3)
        out, rows = width - projects, gates * width
        shapes = [
            shape
            for size in [x.size(2)] * sides + [out * sides] * sides * (layers - 1)
            for shape in ([rows, size], [rows, out], *[[rows]] * 2 * has_biases)
            + ([out, width],) * projects
        ]
        batch = [layers * sides, x.size(0 if is_batch_first else 1)]
        hidden, cell = (d.input([*batch, size], x.dtype, "positive") for size in (out, width))
        weights = [d.input(shape, x.dtype, "positive") for shape in shapes]
        how = has_biases, layers, 0.0, d.chance(0.5), sides == 2, is_batch_first
        return call(x, [hidden, cell] if has_cell else hidden, weights, *how)

    return arguments


def _weight_norm(d: Drawer, x: Tensor) -> Arguments:
    dim = d.pick((0, x.dim() - 1))
    lengths = [size if axis == dim else 1 for axis, size in enumerate(x.shape)]
    return call(x, d.tensor(lengths, x.dtype), dim)


def _cdist(d: Drawer, x: Tensor) -> Arguments:
    other = d.tensor([*x.shape[:-2], d.pick((1, 3, 26)), x.size(-1)], x.dtype)
    return call(x, other, **d.some(p=(1.0, 3.0, torch.inf)))


def _cosine_embedding(d: Drawer, x: Tensor) -> Arguments:
    signs = d.apply("sign", d.input([len(x)], x.dtype))
    return call(x, d.tensor(x.shape, x.dtype), signs, **_reduction(d), **d.some(margin=(0.5,)))


def _labels(d: Drawer, x: Tensor) -> Arguments:
    """A negative label ends a sample's list."""
    labels = d.input(x.shape, torch.int64, "unique-indices", x.size(-1))
    return call(x, d.apply("sub", labels, 1), **_reduction(d))


_SOME_RANK, _BATCHES = range(1, 7), range(2, 7)
_COMMON: dict[str, Any] = {"numerics": N.STATISTIC, "kinds": "f"}
_SOFTMAX: dict[str, Any] = _COMMON | {"numerics": N.SOFTMAX}


def _keeps_statistics(first: int, trains: bool = False) -> dict[str, Any]:
    return _COMMON | {"forbids": partial(undefined.overlapping_statistics, first, trains)}


NORMALISATIONS = [
    *ops("torch", ["softmax", "log_softmax"], _softmax, weight=3, default_dim=_implicit_dim,
        **_SOFTMAX),
    Op("F.softmin", _softmax, weight=0.4, built_on="softmax", default_dim=_implicit_dim,
        **_SOFTMAX),
    Op("F.layer_norm", _over_last_dims("weight", "bias"), ranks=_SOME_RANK, weight=2, **_COMMON),
    Op("F.rms_norm", _over_last_dims("weight"), ranks=_SOME_RANK, **_COMMON),
    Op("F.group_norm", _group_norm, ranks=_BATCHES, weight=1.5, **_COMMON),
    Op("F.batch_norm", _batch_norm, ranks=_BATCHES, weight=2, **_keeps_statistics(1)),
    Op("F.instance_norm", lambda d, x: call(x, **_per_channel(d, x)), ranks=range(3, 7),
        **_keeps_statistics(1, trains=True)),
    Op("F.local_response_norm", lambda d, x: call(x, d.between(1, 4)), ranks=range(3, 7),
        weight=0.4, **_COMMON),
    Op("F.normalize", _normalize, **_COMMON),
    Op("torch.renorm", _renorm, ranks=_BATCHES, weight=0.5, **_COMMON),
    Op("F.glu", along_dim, ranks=_SOME_RANK, **_COMMON),
    Op("torch.batch_norm", None, rename="torch_batch_norm", **_keeps_statistics(3)),
    Op("torch.instance_norm", None, rename="torch_instance_norm", **_keeps_statistics(3)),
    *ops("torch", ["native_layer_norm", "native_group_norm"], None, **_COMMON),
    *ops("torch", ["_softmax", "_log_softmax"], None, **_SOFTMAX),
    *(Op(f"torch.{name}", _recurrent(gates, name == "lstm"), weight=0, **_COMMON,
        undefined=undefined.recurrent_dropout, dropout_argument=(5, "dropout"))
        for name, gates in {"lstm": 4, "gru": 3, "rnn_tanh": 1, "rnn_relu": 1}.items()),
    Op("torch.lstm_cell", None, **_COMMON),
    Op("torch.gru_cell", _gru_cell, ranks=[2], weight=0, **_COMMON),
    Op("torch.ops.aten._safe_softmax", along_dim, weight=0, built_on="softmax", **_SOFTMAX),
    Op("torch._weight_norm", _weight_norm, ranks=_BATCHES, weight=0, **_COMMON,
        forbids=undefined.one_length_for_each),
]  # fmt: skip

ATTENTION = [
    Op("F.scaled_dot_product_attention", _attention, ranks=[2, 3, 4], **_COMMON,
        undefined=undefined.attention_dropout, dropout_argument=(4, "dropout_p")),
]  # fmt: skip

LOSSES = [
    *ops("F", ["mse_loss", "l1_loss", "soft_margin_loss", "hinge_embedding_loss"], _against(),
        **_COMMON),
    Op("F.smooth_l1_loss", _against(beta=(0.5, 0.0, 2.0)), **_COMMON),
    Op("F.huber_loss", _against(delta=(0.5, 2.0)), **_COMMON),
    Op("F.kl_div", _against("positive", log_target=(True,)), **_COMMON),
    Op("F.poisson_nll_loss", _against("positive", full=(True,)), weight=0.5, **_COMMON),
    Op("F.binary_cross_entropy", _binary_cross_entropy, **_COMMON),
    Op("F.binary_cross_entropy_with_logits", _against("positive"), **_COMMON),
    Op("F.multilabel_soft_margin_loss", _against("positive"), ranks=[1, 2], weight=0.5, **_COMMON),
    Op("F.nll_loss", _classes(ignore_index=(0, 1)), ranks=_SOME_RANK, weight=2, **_COMMON),
    Op("F.cross_entropy", _classes(ignore_index=(0, 1), label_smoothing=(0.25,)), ranks=_SOME_RANK,
        weight=2, built_on="nll_loss", **_COMMON),
    Op("F.multi_margin_loss", _classes(p=(2,), margin=(0.5,)), ranks=[1, 2],
        undefined=undefined.hinge_of_nan, **_COMMON),
    *ops("F", ["margin_ranking_loss", "triplet_margin_loss"], _peers(2, margin=(0.5,)),
        ranks=_SOME_RANK, weight=0.5, **_COMMON),
    Op("F.cosine_similarity", _peers(1, dim=(0, -1)), ranks=_SOME_RANK, **_COMMON),
    Op("F.pairwise_distance", _peers(1, p=(1.0, 3.0), keepdim=(True,)), ranks=_SOME_RANK,
        weight=0.5, **_COMMON),
    Op("torch.cdist", _cdist, ranks=[2, 3], weight=0, **_COMMON),
    Op("F.pdist", with_options(p=(1.0, 3.0)), ranks=[2], weight=0, **_COMMON),
    Op("F.cosine_embedding_loss", _cosine_embedding, ranks=[2], weight=0, **_COMMON),
    Op("F.gaussian_nll_loss", None, **_COMMON),
    Op("F.multilabel_margin_loss", _labels, ranks=[1, 2], weight=0,
        undefined=undefined.hinge_of_nan, **_COMMON),
]  # fmt: skip
