"""Draws the steps that hold regions.

Each function adds one such step on the tensor `x`, and returns the names of what it made. `grow`
adds a short chain to a tensor, which may hold constructs too, and returns its end.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import combinations

import torch
from torch import Tensor

from strategies.generator import library
from strategies.generator.configs import AUTOCASTS, GRAD_OFF
from strategies.generator.draft import Draft
from strategies.generator.library import Template
from strategies.generator.space import SearchSpace
from strategies.model import eager, memory
from strategies.model.ops import OPS, WEIGHTS
from strategies.model.ops.drawer import Rejected
from strategies.model.program import Ref, Region, Step
from strategies.model.syntax import parse_step

Grow = Callable[[Tensor], Tensor]

_CONTEXTS = {
    "no_grad": GRAD_OFF[:1],
    "inference_mode": GRAD_OFF[1:],
    "enable_grad": (parse_step("enable_grad()"),),
    "autocast": (*AUTOCASTS, AUTOCASTS[0], parse_step("autocast(enabled=False)")),
}
_KEEPING_SHAPE = ("pointwise", "scan", "normalisation")
# A Jacobian has the square of its operand's elements, and a scan a step for each row.
_MAX_JACOBIAN_ELEMENTS = 64
_MAX_SCAN_ROWS = 17


@cache
def _pure(space: SearchSpace, families: tuple[str, ...] = ()) -> SearchSpace:
    """Without the ops that write, are random or read storage, which most regions may not hold."""
    weights = {
        name: weight
        for name, weight in (space.weights or WEIGHTS).items()
        if not (OPS[name].writes or OPS[name].reads_storage or OPS[name].family == "random")
        and (not families or OPS[name].family in families)
    }
    return replace(space, weights=weights)


def _pure_region(
    d: Draft,
    op: str,
    operands: Sequence[Tensor],
    build: Callable[..., Sequence[Tensor]],
    families: tuple[str, ...] = (),
) -> Region:
    return d.region(Step((), op, ()), operands, build, _pure(d.space, families))


def _fresh(d: Draft, x: Tensor) -> Tensor:
    """Control flow may return neither an alias of an operand, nor layouts that differ by path."""
    return d.apply("clone", x, memory_format=torch.contiguous_format)


def _like(d: Draft, x: Tensor, model: Tensor) -> Tensor:
    if x.shape != model.shape:
        raise Rejected
    return _fresh(d, x if x.dtype == model.dtype else d.apply("to", x, model.dtype))


def _check_apart(d: Draft, operands: Sequence[Tensor], regions: Sequence[Region]) -> None:
    """Control flow declines operands that share storage, and what it captures counts as one."""
    captured = eager.tensors_in([d.values[name] for region in regions for name in region.reads])
    tensors = {id(tensor): tensor for tensor in (*operands, *captured)}.values()
    if any(memory.shares_storage(*pair) for pair in combinations(tensors, 2)):
        raise Rejected


def _counts_its_runs(d: Draft, region: Region) -> Region:
    """Sometimes add a write to a tensor from outside. Control flow allows it without gradients."""
    if len(d.within) > 1 or not any(step in GRAD_OFF for step in d.contexts) or d.chance(0.5):
        return region
    counter = d.input(d.shape(range(2)), torch.float32)
    if d.chance(0.5):
        d.add(OPS["add_"], [counter, 10], {})
    return replace(region, body=(Step((), "add_", (Ref(d.name_of(counter)), 1)), *region.body))


def context(op: str, d: Draft, x: Tensor, grow: Grow) -> list[str]:
    holder = d.pick(_CONTEXTS[op])
    region = d.region(holder, [], lambda: [grow(x)])
    names = d.add(OPS[op], [], dict(holder.kwargs), [region])
    # The gradient must go on from somewhere, and should not come through the context.
    if holder in GRAD_OFF and x.requires_grad:
        return d.add(OPS["add"], [d.apply("sum", x), d.values[names[0]]], {})
    return names


def checkpoint(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    region = _pure_region(d, "checkpoint", [x], lambda own: [grow(own)])
    reentrant = not d.within and not region.reads and d.chance(0.2)
    return d.add(OPS["checkpoint"], [x], {"use_reentrant": reentrant}, [region])


def uncompiled(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    region = d.region(Step((), "uncompiled", ()), [], lambda: [grow(x)])
    own = {name: d.define() for name in region.reads}
    closed = replace(region, parameters=tuple(own)).renamed(lambda name: own.get(name, name))
    return d.add(OPS["uncompiled"], list(map(Ref, own)), {}, [closed])


def cond(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    ends: list[Tensor] = []

    def branch(own: Tensor = x) -> list[Tensor]:
        end = grow(own)
        if ends and end.dim() != ends[0].dim():
            raise Rejected
        ends.append(_fresh(d, d.apply("to", end, ends[0].dtype) if ends else end))
        return ends[-1:]

    operands = [x] if d.chance(0.75) else []
    families = _KEEPING_SHAPE if d.chance(0.5) else ()
    regions = d.shuffled(_pure_region(d, "cond", operands, branch, families) for _ in range(2))
    _check_apart(d, operands, regions)
    regions[0] = _counts_its_runs(d, regions[0])
    same_shape = ends[0].shape == ends[1].shape
    predicate: Tensor | Ref
    if same_shape and d.chance(0.4):
        predicate = d.apply("gt", d.apply("sum", x), 0)
    elif d.config.settings.dynamic and x.dim() and d.chance(0.5):
        size = d.size(x, d.dim(x), always=True)
        predicate = Ref(d.add(OPS["py_gt"], [size, d.between(2, 9)], {})[0])
    else:
        predicate = d.input([], torch.bool)
    names = d.add(OPS["cond"], [predicate, *operands], {}, regions)
    # Which size it has is known only at run time, so only an op that takes any size may follow.
    return names if same_shape else [total_of(d, names[0])]


def total_of(d: Draft, name: str) -> str:
    """The sum of a tensor whose sizes depend on data. No other step is drawn on that tensor."""
    (total,) = d.add(OPS["sum"], [Ref(name)], {})
    d.values[name] = None
    return total


def while_loop(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    count = d.pick((2, 3, 1, 0))
    start = d.apply("tensor", 0) if d.chance(0.5) else d.input([], torch.int64, "indices", 2)
    carried = [start, _fresh(d, x)]

    def body(counter: Tensor, own: Tensor) -> list[Tensor]:
        return [d.apply("add", counter, 1), _like(d, grow(own), own)]

    regions = [
        _pure_region(d, "while_loop", carried, lambda counter, _: [d.apply("lt", counter, count)]),
        _pure_region(d, "while_loop", carried, body, _KEEPING_SHAPE),
    ]
    _check_apart(d, carried, regions)
    which = d.between(0, 1)
    regions[which] = _counts_its_runs(d, regions[which])
    return d.add(OPS["while_loop"], carried, {}, regions)[1:]


def scan(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    if not (x.dim() and 0 < len(x) <= _MAX_SCAN_ROWS):
        raise Rejected
    initial = _fresh(d, d.tensor(x.shape[1:], x.dtype))

    def body(carry: Tensor, row: Tensor) -> list[Tensor]:
        new = _like(d, d.apply(d.pick(("add", "maximum", "sub")), carry, row), carry)
        return [new, _fresh(d, grow(d.pick((new, carry))))]

    region = _pure_region(d, "scan", [initial, x.detach()[0]], body)
    _check_apart(d, [initial, x], [region])
    return d.add(OPS["scan"], [initial, x], d.some(0.25, reverse=(True,)), [region])


def vmap(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    if not (x.dim() and x.numel()):
        raise Rejected
    dim = d.between(0, x.dim() - 1)
    operands = [x, d.tensor(x.shape, x.dtype)] if d.chance(0.3) else [x]

    def body(*rows: Tensor) -> list[Tensor]:
        return [grow(d.apply("mul", *rows) if rows[1:] else rows[0])]

    region = _pure_region(d, "vmap", [each.detach().select(dim, 0) for each in operands], body)
    keywords = ({"in_dims": dim} if dim else {}) | d.some(0.3, out_dims=(-1, 1))
    return d.add(OPS["vmap"], operands, keywords, [region])


def _as_float(d: Draft, x: Tensor) -> Tensor:
    """Within a transform the oracle cannot tell apart the roundings of half precision."""
    return x if x.dtype in (torch.float32, torch.float64) else d.apply("to", x, torch.float32)


def _floats(x: Tensor) -> Tensor:
    if not x.is_floating_point():
        raise Rejected
    return x


def grad(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    def loss(own: Tensor) -> list[Tensor]:
        end = _floats(grow(own))
        # A product with itself gives every element another cotangent, and a second derivative.
        other = end if d.chance(0.4) else d.input(end.shape, end.dtype)
        return [d.apply("sum", d.apply("mul", end, other))]

    x = _as_float(d, x)
    return d.add(OPS["grad"], [x], {"argnums": [0]}, [_pure_region(d, "grad", [x], loss)])


def jacobian(op: str, d: Draft, x: Tensor, grow: Grow) -> list[str]:
    if not 0 < x.numel() <= _MAX_JACOBIAN_ELEMENTS:
        raise Rejected
    x = _as_float(d, x)
    region = _pure_region(d, op, [x], lambda own: [_floats(grow(own))])
    return d.add(OPS[op], [x], {"argnums": [0]}, [region])


def forward_mode(op: str, d: Draft, x: Tensor, grow: Grow) -> list[str]:
    x = _as_float(d, x)
    region = _pure_region(d, op, [x], lambda own: [_floats(grow(own))])
    return d.add(OPS[op], [x, d.input(x.shape, x.dtype)], {}, [region])[1:]


def _from_library(op: str, templates: dict[str, Template], d: Draft, x: Tensor) -> list[str]:
    template = d.pick(list(templates.values()))
    others = [
        d.apply("clone", x) if d.chance(0.4) else d.tensor(x.shape, x.dtype)
        for _ in range(template.operands - 1)
    ]
    if any(other is x for other in others):  # Dynamo declines that for an autograd function.
        raise Rejected
    regions = [library.instance(d, text) for text in template.regions]
    reads_storage = any(OPS[step.op].reads_storage for step in regions[0].body)
    if reads_storage and not (memory.is_dense(x) and x.numel()):
        raise Rejected
    return d.add(OPS[op], d.shuffled([x, *others]), dict(template.keywords), regions)


def custom_op(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    return _from_library("custom_op", library.CUSTOM_OPS, d, x)


def autograd_function(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    return _from_library("autograd_function", library.AUTOGRAD_FUNCTIONS, d, _as_float(d, x))


def backward_write(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    """Its counter is an integer, since a backward pass may write nothing that needs a gradient."""
    operands = [_as_float(d, x), d.input(x.shape, torch.int64)]
    if not memory.is_dense(operands[1]):  # A write to elements that overlap is undefined.
        raise Rejected
    regions = [library.instance(d, text) for text in (library.COUNTED, d.pick(library.COUNTING))]
    return d.add(OPS["autograd_function"], operands, {"graded": (0,)}, regions)


def invariant(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    if not x.numel():
        raise Rejected
    text = d.pick(list(library.INVARIANTS.values()))
    region = library.instance(d, text, x=d.name_of(_as_float(d, x)))
    return d.add(OPS["invariant"], [], {}, [region])


DRAWERS: dict[str, Callable[[Draft, Tensor, Grow], list[str]]] = {
    **{op: partial(context, op) for op in _CONTEXTS},
    **{op: partial(jacobian, op) for op in ("jacrev", "jacfwd")},
    **{op: partial(forward_mode, op) for op in ("jvp", "forward_ad")},
    **{
        each.__name__: each for each in (checkpoint, uncompiled, cond, while_loop, scan, vmap, grad)
    },
    **{each.__name__: each for each in (custom_op, autograd_function, invariant)},
}
