"""Programs for the sources that aim at a part of the compiler. Each function is an `Aim`."""

import difflib
import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from fuzz.results.focus import Focus
from fuzz.torch_private import options, patterns, reach
from strategies.generator import aimed, examples, kernels
from strategies.generator.choices import strategy_of
from strategies.generator.configs import RunConfig
from strategies.generator.loops import Thresholds
from strategies.generator.profiles import MEMORY
from strategies.generator.programs import programs
from strategies.generator.space import DEFAULT_SPACE, GpuThresholds, SearchSpace
from strategies.generator.stream import Unreachable, config_at, example, program_at
from strategies.model import eager
from strategies.model.example import Example
from strategies.model.ops import DRAWABLE, OPS, by_compilers_name, kernel
from strategies.model.ops.op import alone
from strategies.model.program import TEMPLATES, Base, Call, Program, Recipe, Ref, Step

# An op's name, and whether its program has a backward pass.
Pass = tuple[str, bool]

_DRAWABLE = frozenset(op.name for op in DRAWABLE)

# The share of a pattern's programs that are disturbed, before it has fired and after.
_DISTURBED = {False: 0.1, True: 0.8}
# On a GPU, the factor on the share of a pattern that asks for one. The CPU's workers try the rest.
_FOR_ITS_DEVICE = 20
# The share of chains and of loop nests that get one or two of the options that enable a pass.
_OPTIONS_SHARE = 0.15
# Each takes the oracle many seconds, and gigabytes.
_REAL_SIZE_EVERY = 331
# The share of chains that have any config, and of the rest that are sure to be about memory.
_WIDE_SHARE, _MEMORY_SHARE = 0.3, 0.7
# Tuning builds and times several kernels for each product, which takes two seconds.
_TUNED_PER_BLOCK = 6
# An op that is a whole family, as `pad` is, has the modes that elsewhere are ops of their own.
_COPIES_OF_A_LONE_OP = 12


@cache
def op_weights() -> dict[Pass, float]:
    """Each op, forward and backward. Those with more cases to get wrong count for more."""
    families, weights = Counter(op.family for op in DRAWABLE), Counter[Pass]()
    for op in DRAWABLE:
        is_plain = op.arguments is alone or not op.weight or op.family == "foreach"
        copies = 1 if is_plain else max(2, round(_COPIES_OF_A_LONE_OP / families[op.family] ** 0.5))
        # A chain's weight is high for an op that has many modes.
        copies = round(copies * max(op.weight, 1) ** 0.5) if not is_plain else copies
        # A program with a backward pass has its forward values judged too, but only on floats.
        # Autograd has no formula for any primitive.
        is_graded = "f" in op.kinds and not (op.writes or ".prims." in op.path)
        for backward in (True, op.kinds == "f") if is_graded else (False,):
            weights[op.name, backward] += copies
    return dict(weights)


def hinted(arms: Collection[Any], foci: Sequence[Focus]) -> list[Any]:
    """The patterns that these name, and the ops whose names are like those that they name."""
    hints = {hint for focus in foci for hint in focus.hints}
    ops: set[str] = set()
    for name in {hint.rpartition(".")[2] for hint in hints}:
        forward = name.partition("_backward")[0].strip("_")
        ops |= {op.name for op in by_compilers_name(forward)} & _DRAWABLE or {
            *difflib.get_close_matches(forward, _DRAWABLE, n=3)
        }
    return [arm for arm in arms if (arm if isinstance(arm, str) else arm[0]) in hints | ops]


@cache
def _deck(seed: str, with_arguments: bool = False) -> list[Pass]:
    """Ops are dealt in turn, since independent draws would leave some out for a long time."""
    if with_arguments:
        deck = [each for each in op_weights() if OPS[each[0]].arguments is not alone]
    else:
        deck = [each for each, weight in op_weights().items() for _ in range(round(weight))]
    random.Random(seed).shuffle(deck)
    return deck


def single_op(
    seed: str, number: int, space: SearchSpace = DEFAULT_SPACE, hints: Sequence[Pass] = ()
) -> Program:
    deck = random.Random(number).sample(hints, 1) if hints and number % 2 else _deck(seed)
    return picked_op({number: deck[number % len(deck)]}, seed, number, space)


def picked_op(
    picks: Mapping[int, Pass], seed: str, number: int, space: SearchSpace = DEFAULT_SPACE
) -> Program:
    name, backward = picks[number]
    return example(aimed.single_ops(OPS[name], backward, space), f"{seed}/{number}")


def symbolic_op(seed: str, number: int) -> Program:
    """Only an op that has arguments can have a number passed to it."""
    deck = _deck(seed, with_arguments=True)
    name, backward = deck[number % len(deck)]
    return example(aimed.single_ops(OPS[name], backward, is_symbolic=True), f"{seed}/{number}")


@cache
def _on_every_half() -> list[Program]:
    def program(op: str, dtype: str, count: int) -> Program:
        call = Call({"x": Base(dtype, (count,), Recipe("every-value", 0))})
        return Program((call,), (Step(("y",), op, (Ref("x"),)),), ("y",))

    ops = [op.name for op in DRAWABLE if op.family == "pointwise" and not op.writes]
    cases = [(op, dtype) for op in ops for dtype in ("float16", "bfloat16")]
    return [program(*case, 1 << 16) for case in cases if eager.runs(program(*case, 2))]


def every_half(seed: str, number: int) -> Program:
    """Each op that takes a lone tensor, on all the values of each half-precision dtype."""
    if number >= len(programs := _on_every_half()):
        raise Unreachable("all have had their turn")
    return programs[number]


def copy_weights() -> dict[str, float]:
    named = [op for name in reach.ops_with_spare_copies() for op in by_compilers_name(name)]
    named += [op for op in DRAWABLE if op.identity is not None]
    # An op with no arguments to choose, such as `floor`, has few ways to go wrong.
    return {op.name: 1 if op.arguments is alone else 2 for op in named if op.arguments}


def picked_copy(picks: Mapping[int, str], seed: str, number: int) -> Program:
    return example(aimed.copies(OPS[picks[number]]), f"{seed}/{number}")


def _with_passes(program: Program, key: str) -> Program:
    choose = random.Random(f"{key}/options")
    drawn = options.that_enable_passes(choose) if choose.random() < _OPTIONS_SHARE else {}
    settings = replace(program.settings, options=drawn | dict(program.settings.options))
    return replace(program, settings=settings)


def chain(seed: str, number: int) -> Program:
    """Mostly writes through views, which are what the passes that undo functionalisation act on."""
    choose = random.Random(key := f"{seed}/{number}")
    if choose.random() < _WIDE_SHARE:
        program = program_at(seed, number, config=config_at(seed, number, wide=True))
    else:
        profile = MEMORY if choose.random() < _MEMORY_SHARE else None
        program = example(programs(config=RunConfig(), profile=profile), key)
    return _with_passes(program, key)


def variant(parents: Sequence[Program], seed: str, number: int) -> Program:
    return example(aimed.mutants(parents), f"{seed}/{number}")


def kernel_call(given: Sequence[Example], space: SearchSpace, seed: str, number: int) -> Program:
    """Each example comes first as it was given: plain, with its gradient, and compiled."""
    turn, own = number // len(given), given[number % len(given)]
    ways = [(kernel.AS_IT_IS, False), (kernel.AS_IT_IS, own.graded is not None)]
    ways += [] if own.uncompiled else [(kernel.COMPILED, own.graded is not None)]
    if turn < len(ways):
        return examples.as_given(own, *ways[turn])
    return example(examples.calls_around(own, space), f"{seed}/{number}")


def given(leads: Sequence[Program], seed: str, number: int) -> Program:
    return leads[number]


def loop_nest(
    limits: Thresholds,
    widths: Sequence[int],
    space: SearchSpace,
    block: int,
    seed: str,
    number: int,
) -> Program:
    """The programs of one block have one config, so that they can share a build."""
    configs = strategy_of(lambda choose: aimed.loop_config(choose, widths))
    config = example(configs, f"{seed}/config/{number // block}")
    if config.settings.mode and number % block >= _TUNED_PER_BLOCK:
        raise Unreachable("the rest of a tuned block is left out")
    nest = example(aimed.loop_nests(limits, config, space), f"{seed}/{number}")
    return _with_passes(nest, f"{seed}/{number // block}")


def kernel_nest(
    limits: GpuThresholds, space: SearchSpace, block: int, seed: str, number: int
) -> Program:
    """The programs of one block have one theme, so that they can share a compile."""
    nest, config = example(strategy_of(aimed.kernel_theme), f"{seed}/theme/{number // block}")
    if TEMPLATES in config.settings.options and not limits.has_templates:
        config = replace(config, settings=replace(config.settings, options={}))
    if limits.is_real and number % _REAL_SIZE_EVERY == _REAL_SIZE_EVERY - 1:
        nest, config = kernels.real_size, RunConfig()
    return example(aimed.kernel_nests(limits, nest, config, space), f"{seed}/{number}")


def pattern_weights(for_gpu: bool = False) -> dict[str, float]:
    """A module with a hundred patterns has made them from a few, and most users set no option."""
    installed = patterns.installed()
    modules = Counter(name.partition(".")[0] for name in installed)
    return {
        name: (modules[name.partition(".")[0]] + 8) ** -0.7
        * (1 if pattern.options or pattern.backward else 2)
        * (_FOR_ITS_DEVICE if for_gpu and pattern.asks_for_gpu else 1)
        for name, pattern in installed.items()
    }


def picked_pattern(
    picks: Mapping[int, str],
    seed: str,
    number: int,
    fired: Collection[str],
    space: SearchSpace = DEFAULT_SPACE,
) -> Program:
    name = picks[number]
    strategy = aimed.instances(patterns.installed()[name], space, _DISTURBED[name in fired])
    return example(strategy, f"{seed}/{number}")
