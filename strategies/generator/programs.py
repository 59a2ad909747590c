"""The main strategy: programs that run in eager mode, most of them short chains."""

import difflib
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from hypothesis import reject
from hypothesis import strategies as st
from torch import Tensor

from strategies.generator.calls import draw_later_call
from strategies.generator.choices import Choices
from strategies.generator.configs import RunConfig, draw_config
from strategies.generator.draft import Draft
from strategies.generator.dtypes import draw_dtype
from strategies.generator.profiles import BACKWARD_PROFILES, NUMBERS, PLAIN, PROFILES, Profile
from strategies.generator.shapes import RANKS, draw_shape
from strategies.generator.space import DEFAULT_SPACE, SearchSpace
from strategies.model.dtypes import kind_of
from strategies.model.eager import runs
from strategies.model.ops import OPS, WEIGHTS, Op, matching
from strategies.model.ops.canonical import PRODUCT
from strategies.model.ops.drawer import Rejected
from strategies.model.program import Base, Program, Ref, without_unused_inputs

_LENGTH_WEIGHTS = {1: 12, 2: 26, 3: 26, 4: 18, 5: 10, 6: 5, 8: 3}
# The rest keep the plain sum, whose gradient is an expanded tensor and so takes other code.
_WEIGHTED_SHARE = 0.7
_ATTEMPTS_PER_STEP = 8
_ATTEMPTS_PER_PROGRAM = 8
_OUT_SHARE = 0.03


@st.composite
def programs(
    draw: st.DrawFn,
    focus: str | None = None,
    config: RunConfig | None = None,
    damping: Mapping[str, float] | None = None,
    space: SearchSpace = DEFAULT_SPACE,
) -> Program:
    """Valid programs that run in eager mode on the CPU.

    `focus` is a pattern for `strategies.model.ops.matching`: each program then holds a matching op.
    `config` fixes how it is compiled and called. `damping` scales the weights of some ops, each
    given by its name or by that of its group, such as `conv`.
    `space` is for a compiler that takes only some ops, or has weak spots of its own.
    """
    wanted = [op for op in matching(focus) if _allows(space, op)] if focus else []
    if focus and not wanted:
        reject()
    config = config or draw_config(Choices(draw))
    profile = _pick_profile(Choices(draw, space), config)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for _ in range(_ATTEMPTS_PER_PROGRAM):
            draft = Draft(draw, config, space, profile)
            with draft.attempt():
                return _draw_program(draft, wanted, damping or {})
    reject()


def _pick_profile(choose: Choices, config: RunConfig) -> Profile:
    if choose.space.weights:  # A search space with its own weights needs no profile.
        return PLAIN
    if config.same_tensors:
        return NUMBERS
    return choose.weighted(BACKWARD_PROFILES if config.backward else PROFILES)


def _draw_program(draft: Draft, wanted: Sequence[Op], damping: Mapping[str, float]) -> Program:
    config = draft.config
    length = draft.weighted(_LENGTH_WEIGHTS) + draft.space.extra_steps + draft.profile.extra_steps
    focus_at = draft.between(0, length - 1) if wanted else -1
    ends: list[str] = []
    for position in range(length):
        if position == length - 1:
            draft.profile = draft.profile.ending or draft.profile
        for attempt in range(_ATTEMPTS_PER_STEP):
            with draft.attempt():
                subject = _pick_subject(draft, ends)
                if position == focus_at:
                    op = draft.pick(wanted)
                    subject = subject if attempt < 2 and _takes(op, subject) else None
                elif draft.body and draft.extra(draft.space.look_alikes):
                    op, subject = _look_alike(draft)
                else:
                    op = OPS[draft.weighted(_weights(draft, subject))]
                    if not _escapes_damping(draft, op, damping):
                        raise Rejected
                ends = _add_step(draft, op, subject, damping, keep_op=position == focus_at)
                break
    outputs = _pick_outputs(draft, ends)
    if config.backward and draft.chance(_WEIGHTED_SHARE):
        outputs = tuple(_weighted(draft, draft.values[outputs[0]])) or outputs
    program = Program((draft.call,), tuple(draft.body), outputs, config.backward, config.settings)
    if (wanted and not {op.name for op in wanted}.intersection(program.ops)) or not runs(program):
        raise Rejected
    numbers = {name for name, value in draft.inputs.items() if not isinstance(value, Base)}
    if config.same_tensors and numbers.isdisjoint(program.parameters):
        raise Rejected
    later = [draw_later_call(draft, program) for _ in range(config.calls - 1)]
    return without_unused_inputs(replace(program, calls=(draft.call, *later)))


def _weighted(draft: Draft, output: Tensor) -> list[str]:
    """The output times a drawn cotangent, whose sum is then what gets back-propagated.

    A plain sum hides a gradient that goes to the wrong element, and makes that of a softmax zero.
    """
    with draft.attempt():
        return draft.add(OPS[PRODUCT], [output, draft.input(output.shape, output.dtype)], {})
    return []


def _pick_subject(draft: Draft, ends: list[str]) -> Tensor | None:
    """The tensor that the next step works on: usually the last result."""
    if not ends:
        return None
    if draft.chance(draft.profile.siblings):
        return draft.sibling()
    if draft.chance(draft.profile.revisits):
        return draft.pick(draft.tensors())
    return draft.values[draft.pick(ends)]


def _takes(op: Op, subject: Tensor | None) -> bool:
    return subject is None or op.takes(kind_of(subject.dtype), subject.dim())


def _allows(space: SearchSpace, op: Op) -> bool:
    return space.weights is None or op.name in space.weights


def _weights(draft: Draft, subject: Tensor | None) -> dict[str, float]:
    form = None if subject is None else (kind_of(subject.dtype), subject.dim())
    return _weights_for(draft.space, draft.profile, form)


@lru_cache(maxsize=512)
def _weights_for(
    space: SearchSpace, profile: Profile, form: tuple[str, int] | None
) -> dict[str, float]:
    return {
        name: weight * profile.factor(name, OPS[name].family)
        for name, weight in (space.weights or WEIGHTS).items()
        if form is None or OPS[name].takes(*form)
    }


def _look_alike(draft: Draft) -> tuple[Op, Tensor]:
    """The last step's operand, with its op or one of a similar name, as `sinh` is to `sin`."""
    last = draft.body[-1]
    subject = draft.values[last.args[0].name] if last.args and isinstance(last.args[0], Ref) else 0
    if not isinstance(subject, Tensor):
        raise Rejected
    names = _weights(draft, subject)
    return OPS[draft.pick(difflib.get_close_matches(last.op, names, n=5))], subject


def _escapes_damping(draft: Draft, op: Op, damping: Mapping[str, float]) -> bool:
    share = damping.get(op.name, damping.get(op.group))
    return share is None or draft.chance(share)


def _add_step(
    draft: Draft, op: Op, subject: Tensor | None, damping: Mapping[str, float], keep_op: bool
) -> list[str]:
    if subject is None:
        shape = draw_shape(draft, [rank for rank in RANKS if rank in op.ranks])
        dtype = draw_dtype(draft, "f" if draft.backward and "f" in op.kinds else op.kinds)
        constant = not draft.backward and draft.chance(0.4)
        subject = (draft.tensor if constant else draft.input)(shape, dtype)
    assert op.arguments is not None
    args, kwargs = op.arguments(draft, subject)
    twin = OPS.get(op.name + "_")
    # Dynamo declines to change the shape of an input.
    if twin and twin.reshapes_in_place and draft.name_of(subject) in draft.parameters:
        twin = None
    if twin and (keep_op or not _allows(draft.space, twin)):
        twin = None
    takes_out = not op.writes and op.path.startswith("torch.") and draft.space.weights is None
    if twin and args and args[0] is subject and draft.chance(draft.profile.in_place):
        op = twin if _escapes_damping(draft, twin, damping) else op
    elif takes_out and draft.chance(_OUT_SHARE):
        kwargs = kwargs | {"out": _out_tensor(draft, op, args, kwargs)}
    return draft.add(op, args, kwargs)


def _out_tensor(draft: Draft, op: Op, args: Sequence[object], kwargs: dict[str, object]) -> Tensor:
    """A tensor fit to be the `out=` of this call, found by making the call without one."""
    results = []
    with draft.attempt():
        results = [draft.values[name] for name in draft.add(op, args, kwargs)]
        raise Rejected
    if len(results) != 1:
        raise Rejected
    # Dynamo declines an `out=` that is not contiguous.
    out = draft.tensor(results[0].shape, results[0].dtype)
    if not out.is_contiguous():
        raise Rejected
    return out


def _pick_outputs(draft: Draft, ends: list[str]) -> tuple[str, ...]:
    if not ends:
        raise Rejected
    if draft.backward:
        # One output only: the compiler gives the others a zero gradient, and 0 * inf is NaN.
        try:
            graded = [t for t in draft.tensors() if t.grad_fn is not None]
        except RuntimeError:  # Autograd disowns the parts of a split once their base is written.
            raise Rejected from None
        if not graded or draft.name_of(graded[-1]) in draft.parameters:
            raise Rejected
        return (draft.name_of(graded[-1]),)
    read = {name for step in draft.body for name in step.reads}
    made = [name for step in draft.body for name in step.targets]
    extra = [name for name in made if name not in read or draft.chance(0.08)]
    tensors = [name for name in extra if isinstance(draft.values[name], Tensor)]
    return tuple(dict.fromkeys([*ends, *tensors]))
