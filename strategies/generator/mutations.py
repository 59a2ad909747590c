"""A program that differs from a given one in one respect, or goes on as another does."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import wraps
from itertools import count
from typing import Any

from torch import Tensor

from strategies.generator import steps, variations
from strategies.generator.configs import MODES
from strategies.generator.draft import Draft
from strategies.generator.values import draw_scalar
from strategies.generator.variations import Arguments, Variation
from strategies.model import eager
from strategies.model.encoding import fingerprint
from strategies.model.ops import OPS, Op
from strategies.model.ops.drawer import Rejected
from strategies.model.program import (
    FREEZING,
    Base,
    Program,
    ProgramError,
    Ref,
    Step,
    Symbol,
    defined_names,
    leaves,
    without_unused_inputs,
)
from strategies.model.validation import validate
from strategies.model.values import VALUE_SETS

# Takes an empty draft for its choices, the program, and another program to take steps from.
Mutation = Callable[[Draft, Program, Program], Program]

_MAX_STEPS = 24
_ATTEMPTS = 12
# These keep a tensor's shape and dtype, and lose nothing to rounding.
_PRODUCERS = ("neg", "abs", "clone")
_WRITES = (("neg_", ()), ("add_", (1,)), ("zero_", ()), ("mul_", (2,)))


def _of_the_call(vary: Variation) -> Mutation:
    @wraps(vary)
    def mutation(d: Draft, program: Program, _: Program) -> Program:
        return replace(program, calls=(vary(d, Arguments(program)),))

    return mutation


def _redrawing(d: Draft, program: Program, start: int, stop: int) -> Callable[[], Program]:
    """Put the draft just before step `start`. What it then adds stands for the steps to `stop`."""
    d.resume(program, start)
    return lambda: replace(program, calls=(d.call,), body=(*d.body, *program.body[stop:]))


@contextmanager
def _instead_of(d: Draft, step: Step) -> Iterator[None]:
    """The last step that the block adds takes over this one's names."""
    yield
    if len(d.body[-1].targets) != len(step.targets):
        raise Rejected
    d.body[-1] = replace(d.body[-1], targets=step.targets)


def _is_literal(arg: Any) -> bool:
    return not any(isinstance(leaf, Ref | Tensor) for leaf in leaves(arg))


def _other_literal(d: Draft, old: Any) -> Any:
    if isinstance(old, bool):
        return not old
    if isinstance(old, int):
        return d.pick((old + 1, old - 1, -old, 0, 1, -1))
    if isinstance(old, float):
        return d.pick((-old, old * 2, draw_scalar(d, True)))
    if isinstance(old, Symbol):
        return d.dtype("fib")
    if not isinstance(old, tuple) or not old:
        raise Rejected
    if d.chance(0.5):
        return d.shuffled(old)
    at = d.between(0, len(old) - 1)
    return [*old[:at], _other_literal(d, old[at]), *old[at + 1 :]]


def _number_as_operand(d: Draft, op: Op, old: Any, first: Tensor) -> Any:
    """A literal becomes a tensor, or a number that is passed in."""
    if type(old) not in (int, float):
        raise Rejected
    # Where `torch.ops` wants an integer it truncates any tensor, which no compiler has to copy.
    if op.path.startswith("torch.ops."):
        return d.argument(old)
    shape = d.broadcastable(first.shape) if d.chance(0.5) else ()
    return d.input(shape, first.dtype, "positive") if d.chance(0.7) else d.argument(old)


def _plain_step(d: Draft, program: Program) -> tuple[Step, Tensor, Callable[[], Program]]:
    """Put the draft before a step that is to be replaced. Also gives its first tensor."""
    number = d.pick([n for n, step in enumerate(program.body) if not step.regions])
    result, step = _redrawing(d, program, number, number + 1), program.body[number]
    first = d.pick(eager.tensors_in([d.values[name] for name in step.operands])[:1])
    return step, first, result


def argument(d: Draft, program: Program, _: Program) -> Program:
    """Another dimension, scalar, flag or dtype in one step."""
    step, first, result = _plain_step(d, program)
    given: dict[Any, Any] = dict(enumerate(step.args)) | dict(step.kwargs)
    key = d.pick([key for key, arg in given.items() if _is_literal(arg)])
    as_operand = d.chance(0.25)
    op, old = OPS[step.op], given[key]
    given[key] = _number_as_operand(d, op, old, first) if as_operand else _other_literal(d, old)
    args = [given.pop(number) for number in range(len(step.args))]
    with _instead_of(d, step):
        d.add(op, args, given)
    return result()


def keyword(d: Draft, program: Program, _: Program) -> Program:
    """One step gains a keyword that its op may take."""
    step, first, result = _plain_step(d, program)
    op = OPS[step.op]
    if op.arguments is None or not steps.takes(op, first):
        raise Rejected
    offered: dict[str, Any] = {}
    for _attempt in range(steps.ATTEMPTS_PER_STEP):
        with d.attempt():
            offered |= op.arguments(d, first)[1]
            raise Rejected
    # The tensors and the passed numbers of those attempts have been taken back.
    plain = [key for key, value in offered.items() if _is_literal(value)]
    key = d.pick([key for key in plain if offered[key] != step.kwargs.get(key)])
    with _instead_of(d, step):
        d.add(op, step.args, {**step.kwargs, key: offered[key]})
    return result()


def redrawn(d: Draft, program: Program, _: Program) -> Program:
    """One step keeps its op, and has all else drawn anew. So may an operand that is passed in."""
    step, first, result = _plain_step(d, program)
    op, is_passed = OPS[step.op], d.name_of(first) in program.parameters
    if op.arguments is None or not steps.takes(op, first):
        raise Rejected
    with _instead_of(d, step):
        steps.add_step(d, op, None if is_passed and d.chance(0.7) else first, keep_op=True)
    return result()


def operands(d: Draft, program: Program, _: Program) -> Program:
    """Two operands of one step change places, or one stands for both."""
    number = d.between(0, len(program.body) - 1)
    step = program.body[number]
    first = d.pick(step.operands)
    second = d.pick([name for name in step.operands if name != first])
    names = {first: second, second: first if d.chance(0.7) else second}
    swapped = step.renamed(lambda name: names.get(name, name))
    return replace(program, body=(*program.body[:number], swapped, *program.body[number + 1 :]))


def computed(d: Draft, program: Program, _: Program) -> Program:
    """An operand that was passed in is computed first, and may be returned too."""
    number = d.between(0, len(program.body) - 1)
    result, step = _redrawing(d, program, number, number + 1), program.body[number]
    given = d.pick([name for name in step.operands if name in program.parameters])
    if not isinstance(d.values[given], Tensor):
        raise Rejected
    made = d.name_of(d.apply(d.pick(_PRODUCERS), d.values[given]))
    d.body.append(step.renamed(lambda name: made if name == given else name))
    more = (made,) if d.chance(0.6) else ()
    return replace(result(), outputs=(*program.outputs, *more))


def second_user(d: Draft, program: Program, _: Program) -> Program:
    """An intermediate is also returned, as it is or after one more step."""
    result = _redrawing(d, program, len(program.body), len(program.body))
    made = [name for step in program.body for name in step.targets if name not in program.outputs]
    name = d.pick([name for name in made if isinstance(d.values[name], Tensor)])
    more = steps.add_any_step(d, d.values[name]) if d.chance(0.5) else [name]
    return replace(result(), outputs=tuple(dict.fromkeys((*program.outputs, *more))))


def write(d: Draft, program: Program, _: Program) -> Program:
    """Between two steps or after the last, an input or an intermediate is changed in place."""
    number = d.between(1, len(program.body))
    result = _redrawing(d, program, number, number)
    used = [name for step in program.body[:number] for name in (*step.operands, *step.targets)]
    target = d.pick(eager.tensors_in([d.values[name] for name in used]))
    op, more = d.pick(_WRITES)
    d.add(OPS[op], [target, *more], {})
    return result()


def extension(d: Draft, program: Program, _: Program) -> Program:
    """One more step on the first output."""
    result = _redrawing(d, program, len(program.body), len(program.body))
    last = d.pick(eager.tensors_in(d.values[program.outputs[0]]))
    ends = steps.add_any_step(d, last)
    return replace(result(), outputs=tuple(dict.fromkeys((*ends, *program.outputs[1:]))))


def splice(d: Draft, program: Program, other: Program) -> Program:
    """The other program goes on from this one's first output, in place of its own first input."""
    taken = {*program.calls[0].inputs, *defined_names((*program.calls[0].setup, *program.body))}
    unused = (f"w{n}" for n in count() if f"w{n}" not in taken)
    names: dict[str, str] = {}
    other = other.renamed(lambda name: names.get(name) or names.setdefault(name, next(unused)))
    joint = d.pick(other.parameters[:1])
    rest = [step.renamed(lambda n: program.outputs[0] if n == joint else n) for step in other.body]
    own, more = program.calls[0], other.calls[0]
    call = replace(own, inputs={**own.inputs, **more.inputs}, setup=own.setup + more.setup)
    outputs = (*other.outputs, *program.outputs[1:])
    return replace(program, calls=(call,), body=(*program.body, *rest), outputs=outputs)


def settings(d: Draft, program: Program, _: Program) -> Program:
    """Symbolic sizes, a backward pass, or tuning."""
    change = d.weighted({"dynamic": 5, "backward": 4, "mode": 1})
    if change != "backward":
        value = {"dynamic": not program.settings.dynamic or None, "mode": MODES[-1]}[change]
        return replace(program, settings=replace(program.settings, **{change: value}))  # type: ignore[arg-type]
    if program.backward or FREEZING in program.settings.options or program.calls[0].around:
        raise Rejected

    def graded(base: Base) -> Base:
        ordinary = getattr(base.values, "name", None) in VALUE_SETS
        return replace(base, requires_grad=ordinary and "float" in base.dtype)

    graded_program = replace(program.with_bases(graded), backward=True)
    return replace(graded_program, outputs=program.outputs[:1], cotangents=(d.between(0, 999),))


MUTATIONS: dict[Mutation, float] = {
    argument: 8,
    keyword: 3,
    operands: 2,
    computed: 2,
    second_user: 3,
    write: 3,
    extension: 2,
    splice: 2,
    settings: 3,
    _of_the_call(variations.dtype): 3,
    _of_the_call(variations.layout): 2,
    _of_the_call(variations.size): 3,
    _of_the_call(variations.broadcast): 3,
    _of_the_call(variations.rank): 1,
    _of_the_call(variations.sharing): 1,
}
# For what lies around a finding. Other ops would bring their own bugs, and other settings cost a
# compile of their own.
NEARBY = MUTATIONS | {
    redrawn: 16,
    keyword: 8,
    operands: 4,
    computed: 4,
    splice: 0.2,
    extension: 0.5,
    second_user: 1,
    write: 1,
    settings: 1,
}


def mutate(
    new_draft: Callable[[], Draft],
    program: Program,
    other: Program,
    mutations: Mapping[Mutation, float] = MUTATIONS,
) -> Program:
    """The result has one call, and runs in eager mode. Raises `Rejected` if none is found."""
    program, other = (replace(each, calls=each.calls[:1]) for each in (program, other))
    for _ in range(_ATTEMPTS):
        d = new_draft()
        with d.attempt():
            mutant = without_unused_inputs(d.weighted(mutations)(d, program, other))
            if fingerprint(mutant) != fingerprint(program) and _is_fit(d, mutant):
                return mutant
    raise Rejected


def _is_fit(d: Draft, program: Program) -> bool:
    try:
        validate(program)
    except ProgramError:
        return False
    if len(program.body) > _MAX_STEPS:
        return False
    # Running it through a draft keeps out what is too large, and what is undefined.
    d.resume(program, len(program.body))
    return eager.runs(program)
