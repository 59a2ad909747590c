"""Normalisation, attention and losses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

from strategies.dtypes import draw_dtype
from strategies.ops.op import Arguments, ArgumentStrategy, along_dim, call, ops
from strategies.ops.op import Numerics as N

if TYPE_CHECKING:
    from strategies.draft import Draft


def _affine(d: Draft, shape: Any, dtype: torch.dtype, *names: str) -> dict[str, Any]:
    return {name: d.tensor(shape, dtype) for name in names if d.chance(0.5)}


def _softmax(d: Draft, x: Tensor) -> Arguments:
    return call(x, dim=d.dim(x), **d.some(0.15, dtype=[draw_dtype(d, "f")]))


def _over_last_dims(*affine: str) -> ArgumentStrategy:
    def arguments(d: Draft, x: Tensor) -> Arguments:
        shape = list(x.shape[-d.between(1, min(x.dim(), 3)) :])
        return call(x, shape, **_affine(d, shape, x.dtype, *affine), eps=d.pick((1e-5, 0.1)))

    return arguments


def _per_channel(d: Draft, x: Tensor) -> dict[str, Any]:
    return _affine(d, [x.size(1)], x.dtype, "weight", "bias")


def _group_norm(d: Draft, x: Tensor) -> Arguments:
    groups = d.pick([n for n in (1, 2, 3, x.size(1)) if n and x.size(1) % n == 0])
    return call(x, groups, **_per_channel(d, x))


def _batch_norm(d: Draft, x: Tensor) -> Arguments:
    if d.chance(0.5):
        return call(x, None, None, **_per_channel(d, x), training=True)
    mean, variance = (d.input([x.size(1)], x.dtype, "positive") for _ in range(2))
    return call(x, mean, variance, **_per_channel(d, x))


def _normalize(d: Draft, x: Tensor) -> Arguments:
    return call(x, dim=d.dim(x), **d.some(p=(1, 3, torch.inf)))


def _renorm(d: Draft, x: Tensor) -> Arguments:
    return call(x, d.pick((2, 1, 3)), d.dim(x), d.pick((1.0, 5.0)))


def _attention(d: Draft, x: Tensor) -> Arguments:
    length = d.pick((x.size(-2), 1, 3, 8, 17))
    key, value = (d.tensor([*x.shape[:-2], length, x.size(-1)], x.dtype) for _ in range(2))
    options = d.some(scale=(1.0, 0.25))
    form = d.pick(("plain", "causal", "mask"))
    if form == "mask":
        options["attn_mask"] = d.tensor([x.size(-2), length], d.pick((torch.bool, x.dtype)))
    return call(x, key, value, **options, **({"is_causal": True} if form == "causal" else {}))


def _reduction(d: Draft) -> dict[str, Any]:
    return d.some(0.6, reduction=("none", "sum"))


def _against(recipe: str = "small-integers", **options: Any) -> ArgumentStrategy:
    def arguments(d: Draft, x: Tensor) -> Arguments:
        return call(x, d.input(x.shape, x.dtype, recipe), **_reduction(d), **d.some(**options))

    return arguments


def _binary_cross_entropy(d: Draft, x: Tensor) -> Arguments:
    return _against("positive")(d, d.apply("sigmoid", x))


def _classes(**options: Any) -> ArgumentStrategy:
    def arguments(d: Draft, x: Tensor) -> Arguments:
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


_SOME_RANK, _BATCHES = range(1, 7), range(2, 7)
_TRAITS: dict[str, Any] = {"numerics": N.STATISTIC, "kinds": "f"}

NORMALISATIONS = [
    *ops("torch", "softmax log_softmax", _softmax, weight=3, **_TRAITS),
    *ops("F", "softmin", _softmax, weight=0.4, **_TRAITS),
    *ops("F", "layer_norm", _over_last_dims("weight", "bias"), ranks=_SOME_RANK, weight=2,
         **_TRAITS),
    *ops("F", "rms_norm", _over_last_dims("weight"), ranks=_SOME_RANK, **_TRAITS),
    *ops("F", "group_norm", _group_norm, ranks=_BATCHES, weight=1.5, **_TRAITS),
    *ops("F", "batch_norm", _batch_norm, ranks=_BATCHES, weight=2, **_TRAITS),
    *ops("F", "instance_norm", lambda d, x: call(x, **_per_channel(d, x)), ranks=range(3, 7),
         **_TRAITS),
    *ops("F", "local_response_norm", lambda d, x: call(x, d.between(1, 4)), ranks=range(3, 7),
         weight=0.4, **_TRAITS),
    *ops("F", "normalize", _normalize, **_TRAITS),
    *ops("torch", "renorm", _renorm, ranks=_BATCHES, weight=0.5, **_TRAITS),
    *ops("F", "glu", along_dim, ranks=_SOME_RANK, **_TRAITS),
    *ops("torch", "torch_batch_norm=batch_norm torch_instance_norm=instance_norm "
         "native_layer_norm native_group_norm _softmax _log_softmax", None, **_TRAITS),
    *ops("torch", "lstm gru rnn_tanh rnn_relu lstm_cell gru_cell", None, **_TRAITS),
]  # fmt: skip

ATTENTION = ops("F", "scaled_dot_product_attention", _attention, ranks=[2, 3, 4], **_TRAITS)

LOSSES = [
    *ops("F", "mse_loss l1_loss soft_margin_loss hinge_embedding_loss", _against(), **_TRAITS),
    *ops("F", "smooth_l1_loss", _against(beta=(0.5, 0.0, 2.0)), **_TRAITS),
    *ops("F", "huber_loss", _against(delta=(0.5, 2.0)), **_TRAITS),
    *ops("F", "kl_div", _against("positive", log_target=(True,)), **_TRAITS),
    *ops("F", "poisson_nll_loss", _against("positive", full=(True,)), weight=0.5, **_TRAITS),
    *ops("F", "binary_cross_entropy", _binary_cross_entropy, **_TRAITS),
    *ops("F", "binary_cross_entropy_with_logits", _against("positive"), **_TRAITS),
    *ops("F", "multilabel_soft_margin_loss", _against("positive"), ranks=[1, 2], weight=0.5,
         **_TRAITS),
    *ops("F", "nll_loss", _classes(ignore_index=(0, 1)), ranks=_SOME_RANK, weight=2, **_TRAITS),
    *ops("F", "cross_entropy", _classes(ignore_index=(0, 1), label_smoothing=(0.25,)),
         ranks=_SOME_RANK, weight=2, **_TRAITS),
    *ops("F", "multi_margin_loss", _classes(p=(2,), margin=(0.5,)), ranks=[1, 2], **_TRAITS),
    *ops("F", "margin_ranking_loss triplet_margin_loss", _peers(2, margin=(0.5,)), ranks=_SOME_RANK,
         weight=0.5, **_TRAITS),
    *ops("F", "cosine_similarity", _peers(1, dim=(0, -1)), ranks=_SOME_RANK, **_TRAITS),
    *ops("F", "pairwise_distance", _peers(1, p=(1.0, 3.0), keepdim=(True,)), ranks=_SOME_RANK,
         weight=0.5, **_TRAITS),
    *ops("torch", "cdist", None, **_TRAITS),
    *ops("F", "pdist cosine_embedding_loss gaussian_nll_loss multilabel_margin_loss", None,
         **_TRAITS),
]  # fmt: skip
