"""The main strategy: programs that run in eager mode, most of them short chains."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace

from hypothesis import reject
from hypothesis import strategies as st
from torch import Tensor

from strategies.generator import constructs, steps
from strategies.generator.calls import draw_later_call
from strategies.generator.choices import Choices
from strategies.generator.configs import RunConfig, draw_config
from strategies.generator.draft import Draft
from strategies.generator.profiles import (
    BACKWARD_PROFILES,
    LAYERS,
    MEMORY,
    NUMBERS,
    PLAIN,
    PROFILES,
    Profile,
)
from strategies.generator.space import DEFAULT_SPACE, SearchSpace
from strategies.model.eager import runs
from strategies.model.ops import OPS, Op, matching
from strategies.model.ops.canonical import PRODUCT
from strategies.model.ops.drawer import Rejected
from strategies.model.program import Base, Program, without_unused_inputs
from strategies.model.values import VALUE_SETS, with_value_set

_LENGTH_WEIGHTS = {1: 12, 2: 26, 3: 26, 4: 18, 5: 10, 6: 5, 8: 3}
# The rest keep the plain sum, whose gradient is an expanded tensor and so takes other code.
_WEIGHTED_SHARE = 0.7
_ATTEMPTS_PER_PROGRAM = 8
# In a program with constructs, one step is sure to be one, and this share of the others.
_MORE_CONSTRUCTS = 0.15
# A construct brings steps of its own, so the chain around it is cut to this length.
_MAX_AROUND_CONSTRUCTS = 4
_MAX_GRADED_OUTPUTS = 3


@st.composite
def programs(
    draw: st.DrawFn,
    focus: str | None = None,
    config: RunConfig | None = None,
    damping: Mapping[str, float] | None = None,
    space: SearchSpace = DEFAULT_SPACE,
    profile: Profile | None = None,
) -> Program:
    """Valid programs that run in eager mode on the CPU.

    `focus` is a pattern for `strategies.model.ops.matching`: each program then holds a matching op.
    `config` fixes how it is compiled and called. `damping` scales the weights of some ops, each
    given by its name or by that of its group, such as `conv`.
    `space` is for a compiler that takes only some ops, or has weak spots of its own.
    `profile` fixes the bias that is otherwise drawn for each program.
    """
    wanted = [op for op in matching(focus) if steps.allows(space, op)] if focus else []
    if focus and not wanted:
        reject()
    config = config or draw_config(Choices(draw))
    profile = profile or _pick_profile(Choices(draw, space), config)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for _ in range(_ATTEMPTS_PER_PROGRAM):
            draft = Draft(draw, config, space, profile, damping or {})
            with draft.attempt():
                return _draw_program(draft, wanted)
    reject()


def _pick_profile(choose: Choices, config: RunConfig) -> Profile:
    if choose.space.weights:  # A search space with its own weights needs no profile.
        return PLAIN
    if config.same_tensors:
        return NUMBERS
    if not config.settings.fullgraph and choose.chance(0.6):
        return MEMORY
    if (config.module or any(config.around)) and choose.chance(0.6):
        return LAYERS
    return choose.weighted(BACKWARD_PROFILES if config.backward else PROFILES)


def _draw_body(draft: Draft, wanted: Sequence[Op]) -> list[str]:
    """Returns the names of what the last step made."""
    length = draft.weighted(_LENGTH_WEIGHTS) + draft.space.extra_steps + draft.profile.extra_steps
    has_constructs = bool(constructs.choices(draft))
    length = min(length, _MAX_AROUND_CONSTRUCTS) if has_constructs else length
    focus_at = draft.between(0, length - 1) if wanted else -1
    construct_at = draft.between(0, length - 1) if has_constructs else -1
    ends: list[str] = []
    for position in range(length):
        if position == length - 1:
            draft.profile = draft.profile.ending or draft.profile
        if position == construct_at or draft.extra(_MORE_CONSTRUCTS * has_constructs):
            ends = constructs.add_construct(draft, ends)
            if position != focus_at and draft.chance(0.6):
                continue
        for attempt in range(steps.ATTEMPTS_PER_STEP):
            with draft.attempt():
                subject = steps.pick_subject(draft, ends)
                if position != focus_at:
                    ends = steps.add_any_step(draft, subject)
                    break
                op = draft.pick(wanted)
                subject = subject if attempt < 2 and steps.takes(op, subject) else None
                ends = steps.add_step(draft, op, subject, keep_op=True)
                break
    return ends


def _draw_program(draft: Draft, wanted: Sequence[Op]) -> Program:
    config = draft.config
    cotangents: tuple[int, ...] = ()
    outputs = _pick_outputs(draft, _draw_body(draft, wanted))
    if config.backward and config.is_wide:
        outputs, cotangents = _with_cotangents(draft, outputs[0])
    elif config.backward and draft.chance(_WEIGHTED_SHARE):
        outputs = tuple(_weighted(draft, draft.values[outputs[0]])) or outputs
    body = tuple(draft.body)
    program = Program((draft.call,), body, outputs, config.backward, config.settings, cotangents)
    if config.module and not program.held:
        raise Rejected
    if (wanted and not {op.name for op in wanted}.intersection(program.ops)) or not runs(program):
        raise Rejected
    numbers = {name for name, value in draft.inputs.items() if not isinstance(value, Base)}
    if config.same_tensors and numbers.isdisjoint(program.parameters):
        raise Rejected
    later = [draw_later_call(draft, program, number) for number in range(1, config.calls)]
    program = without_unused_inputs(replace(program, calls=(draft.call, *later)))
    # A module's program is never run on the other value sets, so it is drawn with one.
    if config.module and draft.chance(0.6):
        program = with_value_set(program, VALUE_SETS[1])
    if config.is_wide and not runs(program):
        raise Rejected
    return program


def _with_cotangents(draft: Draft, last: str) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Outputs, and seeds for the cotangents of the first few. The loss leaves out the rest."""
    made = [name for name in map(draft.name_of, draft.tensors()) if name not in draft.parameters]
    others = draft.shuffled(dict.fromkeys(name for name in made if name != last))
    outputs = (last, *others[: draft.between(0, _MAX_GRADED_OUTPUTS - 1)])
    count = draft.between(0, len(outputs)) if draft.chance(0.3) else len(outputs)
    return outputs, tuple(draft.between(0, 999) for _ in range(count))


def _weighted(draft: Draft, output: Tensor) -> list[str]:
    """The output times a drawn cotangent, whose sum is then what gets back-propagated.

    A plain sum hides a gradient that goes to the wrong element, and makes that of a softmax zero.
    """
    with draft.attempt():
        return draft.add(OPS[PRODUCT], [output, draft.input(output.shape, output.dtype)], {})
    return []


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
    return tuple(dict.fromkeys([*ends, *tensors, *draft.unsized]))
