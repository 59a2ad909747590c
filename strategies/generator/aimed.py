"""Strategies that aim at a part of the compiler, where `programs` draws blind."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, repeat

from hypothesis import reject
from hypothesis import strategies as st
from torch import Tensor

from strategies.generator import kernels, loops, steps
from strategies.generator.choices import Choices
from strategies.generator.configs import GRAD_OFF, MODES, SCALAR_WIDTH, RunConfig
from strategies.generator.copies import add_copy
from strategies.generator.draft import Draft
from strategies.generator.instances import add_instance
from strategies.generator.loops import Thresholds
from strategies.generator.mutations import MUTATIONS, NEARBY, Mutation, mutate
from strategies.generator.pattern import Pattern
from strategies.generator.profiles import (
    FORMULAS,
    ON_A_GPU,
    OP_BY_OP,
    ORDINARY,
    SYMBOLS,
    Profile,
)
from strategies.generator.shapes import HUGE_ELEMENTS
from strategies.generator.space import DEFAULT_SPACE, GpuThresholds, SearchSpace
from strategies.model.eager import runs
from strategies.model.ops import Op
from strategies.model.ops.drawer import Rejected
from strategies.model.program import FREEZING, TEMPLATES, Program, Settings, without_unused_inputs
from strategies.model.values import VALUE_SETS, with_value_set

_ATTEMPTS = 12
# The rest of a pattern's instances are left as they are, to learn whether it fires at all.
_DISTURBED_SHARE = 0.5
_SYMBOLIC_SHARE = 0.1
_CHANGES = (1, 1, 2, 3)
# A result may have four times as many.
_REAL_ELEMENTS = 3 << 20
_FROZEN = RunConfig(Settings(options={FREEZING: True}), around=(GRAD_OFF[:1],), module=True)
_TEMPLATES = {FREEZING: True, TEMPLATES: "CPP"}


def _first_that_works(build: Callable[[], Program]) -> Program:
    with warnings.catch_warnings(action="ignore"):
        for _ in range(_ATTEMPTS):
            try:
                return build()
            except Rejected:
                continue
    reject()


def _program(d: Draft, outputs: Sequence[str]) -> Program:
    """What the draft holds, without the operands that were drawn and then not used."""
    config = d.config
    graded = [name for name in outputs if getattr(d.values[name], "requires_grad", False)]
    if not d.body or not outputs or (config.backward and not graded):
        raise Rejected
    needed = graded[:1] if config.backward else list(dict.fromkeys(outputs))
    cotangents = (d.between(0, 999),) if config.backward and d.chance(0.8) else ()
    program = Program(
        (d.call,), tuple(d.body), tuple(needed), config.backward, config.settings, cotangents
    )
    program = without_unused_inputs(program)
    # A module's program is never run on the other value sets, so it is drawn with one.
    program = with_value_set(program, VALUE_SETS[1]) if config.module else program
    if not runs(program):
        raise Rejected
    return program


@st.composite
def single_ops(
    draw: st.DrawFn,
    op: Op,
    backward: bool = False,
    space: SearchSpace = DEFAULT_SPACE,
    is_symbolic: bool = False,
) -> Program:
    """One call of the op, and the steps that make its operands."""
    settings, profile = (Settings(dynamic=True), SYMBOLS) if is_symbolic else (Settings(), FORMULAS)
    # Many ops take floats and yet have no gradient, so the later attempts do without one.
    graded = chain([backward] * (_ATTEMPTS // 2), repeat(False))

    def build() -> Program:
        d = Draft(draw, RunConfig(settings, next(graded)), space, profile)
        return _program(d, steps.add_step(d, op, None))

    return _first_that_works(build)


@st.composite
def copies(draw: st.DrawFn, op: Op, space: SearchSpace = DEFAULT_SPACE) -> Program:
    """The op's result is read, written and returned along with its operand."""

    def build() -> Program:
        d = Draft(draw, RunConfig(), space, ORDINARY)
        return _program(d, list(map(d.name_of, add_copy(d, op))))

    return _first_that_works(build)


@st.composite
def mutants(
    draw: st.DrawFn, corpus: Sequence[Program], space: SearchSpace = DEFAULT_SPACE
) -> Program:
    """One of these programs with a few changes, which mostly leave it its ops."""
    choose = Choices(draw)

    def build() -> Program:
        program, other = choose.pick(corpus), choose.pick(corpus)
        for _ in range(choose.pick(_CHANGES)):
            program = _mutant(draw, space, FORMULAS, program, other, NEARBY)
        return program

    return _first_that_works(build)


def _mutant(
    draw: st.DrawFn,
    space: SearchSpace,
    profile: Profile,
    program: Program,
    other: Program,
    mutations: Mapping[Mutation, float] = MUTATIONS,
) -> Program:
    around = (program.calls[0].around,)
    config = RunConfig(program.settings, program.backward, around=around)
    return mutate(lambda: Draft(draw, config, space, profile), program, other, mutations)


@st.composite
def instances(
    draw: st.DrawFn,
    pattern: Pattern,
    space: SearchSpace = DEFAULT_SPACE,
    disturbed_share: float = _DISTURBED_SHARE,
) -> Program:
    """A program that holds the pattern, or one that differs from such a program in one respect."""
    config = _FROZEN if FREEZING in pattern.options else RunConfig(backward=pattern.backward)
    config = replace(config, settings=Settings(options=pattern.options))

    def build() -> Program:
        d = Draft(draw, config, space, ORDINARY)
        program = _program(d, add_instance(d, pattern))
        disturbed = d.chance(disturbed_share)
        return _mutant(draw, space, ORDINARY, program, program) if disturbed else program

    return _first_that_works(build)


def loop_config(choose: Choices, vector_widths: Sequence[int] = (SCALAR_WIDTH,)) -> RunConfig:
    """How a batch of loop nests is compiled."""
    configs = {
        "plain": (RunConfig(), 10),
        "threads": (RunConfig(Settings(threads=choose.between(2, 4))), 4),
        "dynamic": (RunConfig(Settings(dynamic=True)), 2),
        "backward": (RunConfig(backward=True), 1),
        "narrow": (RunConfig(Settings(options={"cpp.simdlen": choose.pick(vector_widths)})), 2),
        "tuned": (replace(_FROZEN, settings=Settings(mode=MODES[-1], options=_TEMPLATES)), 1),
    }
    return configs[choose.weighted({name: weight for name, (_, weight) in configs.items()})][0]


@st.composite
def loop_nests(
    draw: st.DrawFn, limits: Thresholds, config: RunConfig, space: SearchSpace = DEFAULT_SPACE
) -> Program:
    """Programs that take the branches of a code generator."""
    settings = config.settings
    bits = max(settings.options.get("cpp.simdlen", limits.vector_bits), 128)
    nests: Mapping[loops.Nest, float] = (
        loops.TUNED if settings.mode else loops.THREADED if settings.threads > 1 else loops.NESTS
    )

    def build() -> Program:
        d = Draft(draw, config, space, OP_BY_OP)
        results = d.weighted(nests)(d, replace(limits, vector_bits=bits))
        return _program(d, [d.name_of(each) for each in results if isinstance(each, Tensor)])

    return _first_that_works(build)


def kernel_theme(choose: Choices) -> tuple[kernels.Nest, RunConfig]:
    """A nest for a GPU, and how a batch of its programs is compiled."""
    nest = choose.weighted({nest: theme.weight for nest, theme in kernels.THEMES.items()})
    theme = kernels.THEMES[nest]
    settings = Settings(choose.chance(_SYMBOLIC_SHARE) or None, options=choose.pick(theme.options))
    return nest, RunConfig(settings, choose.chance(theme.backward))


@st.composite
def kernel_nests(
    draw: st.DrawFn,
    limits: GpuThresholds,
    nest: kernels.Nest,
    config: RunConfig,
    space: SearchSpace = DEFAULT_SPACE,
) -> Program:
    """Programs that take the branches of a GPU's code generator."""
    most = _REAL_ELEMENTS if nest is kernels.real_size else HUGE_ELEMENTS
    roomy = _with_room(space, most)

    def build() -> Program:
        d = Draft(draw, config, roomy, ON_A_GPU)
        results = nest(d, limits)
        return _program(d, [d.name_of(each) for each in results if isinstance(each, Tensor)])

    return _first_that_works(build)


@cache  # The weights of the ops are cached for each `SearchSpace` object.
def _with_room(space: SearchSpace, elements: int) -> SearchSpace:
    return replace(space, most_elements=elements)
