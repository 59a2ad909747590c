"""Ways to take one thing away from a program, to learn whether its fault needs that thing."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import torch
from torch import Tensor

from fuzz.results.diagnosis import ARGUMENTS, SIZES, VALUES, VARIED
from fuzz.results.verdict import LAYOUT_KINDS, Hit
from fuzz.triage import facts, surgery
from fuzz.triage.passes import inputs, sizes
from fuzz.triage.reducer import attempt
from strategies.model.ops import OPS
from strategies.model.program import Arg, Base, Program, Recipe, Ref, Step, leaves, map_leaves
from strategies.model.values import VALUE_SETS

# Further calls need no new compile, and make it unlikely that all are right by chance.
_REFILLS = 4


@dataclass(frozen=True)
class Taking:
    """If all its `variants` are right, the fault needs the facts of its `subject` that they lack.

    A subject of None stands for the ops' arguments. `otherwise` is needed if no fact tells.
    """

    subject: Collection[str] | None
    variants: Sequence[Program]
    otherwise: str = ""


def _valid(*makers: Callable[[], Program]) -> list[Program]:
    return list(filter(None, map(attempt, makers)))


def takings_of(hit: Hit) -> Iterator[Taking]:
    program = hit.program
    if hit.divergence.kind not in LAYOUT_KINDS:
        yield Taking(["extreme"], _valid(*(make for _, make in inputs.finite_values(hit))))
        for name, recipe in zip((VARIED, VALUES), VALUE_SETS, strict=False):
            # Integers may be indices, which take no other values.
            refills = (partial(_refilled, program, recipe, every) for every in (True, False))
            yield Taking([], _valid(*refills)[:1], name)
    floats = (make for label, make in inputs.plain_dtypes(hit) if label.endswith("float32"))
    yield Taking(facts.DTYPES.values(), _valid(*floats)[:1])
    yield from _of_arguments(program)
    if "aliased" in facts.of_caller(program):  # A rebuilt argument has a storage of its own.
        yield Taking(["aliased"], _valid(partial(_relaid, program, lambda t: surgery.like(t, t))))
        return
    yield Taking(["strided"], _valid(partial(_relaid, program, Tensor.contiguous)))
    yield Taking(["sliced"], _valid(partial(_relaid, program, _whole)))
    yield Taking(["empty"], _valid(*(make for _, make in inputs.fill_empty(hit)))[-1:])
    yield Taking(["0-d"], _valid(partial(_relaid, program, torch.atleast_1d)))
    yield Taking(["size 1"], resized(program, lambda size: 2 if size == 1 else size))
    by_one = resized(program, lambda size: size + (size > 1))
    yield Taking([], by_one + resized(program, lambda size: size + 2 * (size > 1)), SIZES)


def resized(program: Program, new_size: Callable[[int], int]) -> list[Program]:
    present = {size for t in surgery.tensor_parameters(program).values() for size in t.shape}
    changes = {size: new_size(size) for size in present if size and new_size(size) != size}
    makers = (partial(sizes.with_sizes, program, changes, 0, too) for too in (False, True))
    return _valid(*makers)[:1] if changes else []


def _relaid(program: Program, layout: Callable[[Tensor], Tensor]) -> Program:
    return surgery.change_parameters(program, lambda _, tensor: layout(tensor))


def _whole(tensor: Tensor) -> Tensor:
    return tensor.clone() if "sliced" in facts.of_tensors([tensor]) else tensor


def _refilled(program: Program, recipe: str, integers_too: bool) -> Program:
    seeds = iter(range(10_000))

    def refill(base: Base) -> Base:
        is_data = integers_too or base.dtype.startswith(("float", "bfloat", "complex"))
        is_free = not isinstance(base.values, Recipe) or base.values.bound is None
        return replace(base, values=Recipe(recipe, next(seeds))) if is_data and is_free else base

    more = () if program.has_state else program.calls[-1:] * _REFILLS
    return replace(program, calls=program.calls + more).with_bases(refill)


def _of_arguments(program: Program) -> Iterator[Taking]:
    tensors = surgery.tensor_parameters(program).values()
    rank = max((tensor.dim() for tensor in tensors), default=0)
    for number, step in enumerate(program.body):
        edit = partial(surgery.with_step, program, number)
        if OPS[step.op].family == "reduction" and len(step.args) == 1 and "dim" not in step.kwargs:
            along = (partial(edit, _with_argument(step, "dim", dim)) for dim in range(rank))
            yield Taking(None, _valid(*along), ARGUMENTS)
        given: list[tuple[int | str, Arg]] = [*enumerate(step.args), *step.kwargs.items()]
        for key, arg in given:
            if any(isinstance(leaf, Ref) for leaf in leaves(arg)):
                continue
            if key in step.kwargs or key == len(step.args) - 1:
                yield Taking(None, _valid(partial(edit, _with_argument(step, key))))
            # A negative dimension plus the rank is the same dimension, and so is no need.
            others = (map_leaves(partial(_other, shift, rank), arg) for shift in (0, 1, 2))
            others = ((dim,) for dim in range(rank)) if arg == () else others
            steps = [_with_argument(step, key, other) for other in others if other != arg]
            if steps:
                yield Taking(None, _valid(*(partial(edit, each) for each in steps)), ARGUMENTS)


def _other(shift: int, rank: int, leaf: Arg) -> Arg:
    if isinstance(leaf, bool) or not isinstance(leaf, int | float):
        return leaf
    return abs(leaf) + shift if shift or leaf >= 0 else leaf + rank


def _with_argument(step: Step, key: int | str, *new: Arg) -> Step:
    """With no new value, the argument is left out."""
    if isinstance(key, int):
        return replace(step, args=(*step.args[:key], *new, *step.args[key + 1 :]))
    kwargs = {name: arg for name, arg in step.kwargs.items() if name != key or new}
    return replace(step, kwargs=kwargs | dict(zip([key], new, strict=False)))
