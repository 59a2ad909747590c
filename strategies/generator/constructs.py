"""Which constructs are drawn, how often, and where each may stand."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from torch import Tensor

from strategies.generator import modules, regions, sizes, steps
from strategies.generator.draft import Draft
from strategies.generator.dtypes import draw_dtype
from strategies.generator.regions import Grow
from strategies.model.ops import OPS
from strategies.model.ops.drawer import Rejected

MAX_DEPTH = 2
_NESTED_SHARE = 0.25
_REGION_LENGTHS = {1: 5, 2: 4, 3: 1}

_CONTEXTS = ("no_grad", "enable_grad", "inference_mode", "autocast")
_CONTROL_FLOW = ("cond", "while_loop", "scan")
_REVERSE_MODE = ("grad", "jacrev")
_TRANSFORMS = ("vmap", *_REVERSE_MODE, "jacfwd", "jvp")
_ANYWHERE = (*_CONTEXTS, *_CONTROL_FLOW, *_TRANSFORMS, "checkpoint", "forward_ad")


def _graph_break(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    """A break after a step or two, which leaves views and writes on both sides of it."""
    end = grow(x)
    d.add(OPS["graph_break"], [], {})
    return [d.name_of(grow(end if d.chance(0.5) else d.pick(d.tensors())))]


def _in_body(d: Draft) -> bool:
    return d.config.constructs


def _with_gradients(d: Draft) -> bool:
    return _in_body(d) and (d.backward or bool(set(d.within) & set(_REVERSE_MODE)))


def _with_breaks(d: Draft) -> bool:
    return not d.config.settings.fullgraph


def _with_module(d: Draft) -> bool:
    return d.config.module


@dataclass(frozen=True)
class Entry:
    weight: float
    # The regions that it may stand in. The compiler declines it in the others.
    within: tuple[str, ...] = _CONTEXTS
    applies: Callable[[Draft], bool] = _in_body
    # It is the drawer of the op of the same name, unless it is given.
    draw: Callable[[Draft, Tensor, Grow], list[str]] | None = None


CONSTRUCTS = {
    "no_grad": Entry(3, (*_CONTEXTS, "checkpoint", "grad", "uncompiled")),
    "enable_grad": Entry(1),
    "inference_mode": Entry(2),
    "autocast": Entry(5, (*_CONTEXTS, "checkpoint", "cond", "uncompiled")),
    "cond": Entry(10, (*_CONTEXTS, *_CONTROL_FLOW)),
    "while_loop": Entry(5, (*_CONTEXTS, *_CONTROL_FLOW)),
    "scan": Entry(5, (*_CONTEXTS, *_CONTROL_FLOW)),
    "vmap": Entry(7, _ANYWHERE),
    "grad": Entry(7, (*_CONTEXTS, *_TRANSFORMS, "cond")),
    "jacrev": Entry(2, (*_CONTEXTS, *_TRANSFORMS)),
    "jacfwd": Entry(2, (*_CONTEXTS, *_TRANSFORMS)),
    "jvp": Entry(4, (*_CONTEXTS, *_TRANSFORMS)),
    "forward_ad": Entry(2),
    "checkpoint": Entry(12, (*_CONTEXTS, "checkpoint"), lambda d: _in_body(d) and d.backward),
    "autograd_function": Entry(10, (*_CONTEXTS, *_REVERSE_MODE, "checkpoint"), _with_gradients),
    "backward write": Entry(5, (), _with_gradients, regions.backward_write),
    "custom_op": Entry(8),
    "invariant": Entry(6, (*_CONTEXTS, "checkpoint", "cond")),
    "size arithmetic": Entry(8, _ANYWHERE, draw=sizes.arithmetic),
    "selection": Entry(5, (*_CONTEXTS, "cond"), draw=sizes.selection),
    "item": Entry(5, draw=sizes.item),
    "graph_break": Entry(150, applies=_with_breaks, draw=_graph_break),
    "uncompiled": Entry(60, applies=_with_breaks),
    "running statistics": Entry(12, applies=_with_module, draw=modules.running_statistics),
    "buffer update": Entry(8, applies=_with_module, draw=modules.buffer_update),
    "tied weights": Entry(4, applies=_with_module, draw=modules.tied_weights),
    # Most of what a module does is ordinary steps on its weights.
    "layers": Entry(20, (), _with_module, lambda d, x, grow: [d.name_of(grow(x))]),
}


def choices(d: Draft) -> dict[str, float]:
    """The constructs that may stand where the next step goes, with their weights."""
    return {
        name: entry.weight
        for name, entry in CONSTRUCTS.items()
        if entry.applies(d) and set(d.within) <= set(entry.within)
    }


def add_construct(d: Draft, ends: list[str]) -> list[str]:
    """Add one that goes on from `ends`, and return the new ends."""
    for _ in range(steps.ATTEMPTS_PER_STEP):
        name = d.weighted(choices(d))
        for _ in range(3):
            with d.attempt():
                subject = steps.pick_subject(d, ends)
                return _add(d, name, _new_subject(d) if subject is None else subject)
    raise Rejected


def _new_subject(d: Draft) -> Tensor:
    kinds = "f" if d.backward or d.chance(0.7) else "fib"
    return d.input(d.shape(), draw_dtype(d, kinds))


def _add(d: Draft, name: str, subject: Tensor) -> list[str]:
    if name in OPS and not steps.escapes_damping(d, OPS[name]):
        raise Rejected
    return (CONSTRUCTS[name].draw or regions.DRAWERS[name])(d, subject, partial(_grow, d))


def _grow(d: Draft, subject: Tensor) -> Tensor:
    for _ in range(d.weighted(_REGION_LENGTHS)):
        subject = _next(d, subject)
    return subject


def _next(d: Draft, subject: Tensor) -> Tensor:
    for _ in range(steps.ATTEMPTS_PER_STEP):
        with d.attempt():
            if 0 < len(d.within) < MAX_DEPTH and d.chance(_NESTED_SHARE):
                names = _add(d, d.weighted(choices(d)), subject)
            else:
                names = steps.add_any_step(d, subject)
            if isinstance(result := d.values[d.pick(names)], Tensor):
                return result
            raise Rejected
    raise Rejected
