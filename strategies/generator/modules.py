"""Draws what only a module does: it updates its own tensors, and shares them between layers."""

from torch import Tensor

from strategies.generator.draft import Draft
from strategies.generator.regions import Grow
from strategies.model.ops import OPS
from strategies.model.ops.drawer import Rejected
from strategies.model.program import BUFFER, FREEZING, PARAMETER, Ref

_UPDATES = (("add_", ()), ("copy_", ()), ("lerp_", (0.25,)), ("sub_", ()))


def _is_frozen(d: Draft) -> bool:
    return FREEZING in d.config.settings.options


def running_statistics(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    """A batch or instance norm. Whether it is training is an argument, which calls may change."""
    if x.dim() < 2 or not x.numel():
        raise Rejected
    channels = [x.size(1)]
    statistics = [d.input(channels, x.dtype, "positive", held=BUFFER) for _ in range(2)]
    weights = [d.input(channels, x.dtype, held=PARAMETER) for _ in range(d.pick((2, 0)))]
    # A frozen graph would rightly keep the statistics that a training call then changes.
    training = False if _is_frozen(d) else Ref(d.flag(d.chance(0.7)))
    op, flag = d.weighted({("batch_norm", "training"): 4, ("instance_norm", "use_input_stats"): 1})
    keywords = {flag: training} | d.some(momentum=(0.5, 1.0))
    return d.add(OPS[op], [x, *statistics, *weights], keywords)


def buffer_update(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    buffer = d.input(x.shape, x.dtype, held=BUFFER)
    before = d.apply("mul", x, buffer) if d.chance(0.4) else None
    op, more = d.pick(_UPDATES)
    d.add(OPS[op], [buffer, d.apply("detach", x) if d.chance(0.8) else x, *more], {})
    return d.add(OPS["add"], [x if before is None else before, buffer], {})


def tied_weights(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    if not x.dim():
        raise Rejected
    weight = d.input([d.between(1, 9), x.size(-1)], x.dtype, held=PARAMETER)
    hidden = d.apply("linear", x, weight)
    return d.add(OPS["matmul"], [grow(hidden) if d.chance(0.5) else hidden, d.tie(weight)], {})
