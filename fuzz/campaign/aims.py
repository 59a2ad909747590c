"""Programs for the sources that aim at a part of the compiler. Each function is an `Aim`."""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from fuzz.torch_private import patterns, reach
from fuzz.trial.draw import Aim
from strategies.generator import aimed, kernels
from strategies.generator.choices import strategy_of
from strategies.generator.configs import RunConfig
from strategies.generator.loops import Thresholds
from strategies.generator.profiles import MEMORY
from strategies.generator.programs import programs
from strategies.generator.space import DEFAULT_SPACE, GpuThresholds, SearchSpace
from strategies.generator.stream import Unreachable, config_at, example, program_at
from strategies.model import eager
from strategies.model.ops import DRAWABLE, OPS, Op, by_compilers_name
from strategies.model.ops.op import alone
from strategies.model.program import TEMPLATES, Base, Call, Program, Recipe, Ref, Step

# A pattern that has not fired gets this many times its share, until it has had this many tries.
# From then on it gets that many times less, since it probably cannot fire here.
_EAGERNESS, _PATIENCE = 3, 8
# What a pattern's program is taken to cost until one has been run.
_GUESSED_SECONDS = 0.2
# The share of a pattern's programs that are disturbed, before it has fired and after.
_DISTURBED = {False: 0.1, True: 0.8}
# On a GPU, the factor on the share of a pattern that asks for one. The CPU's workers try the rest.
_FOR_ITS_DEVICE = 20
# Each takes the oracle many seconds, and gigabytes.
_REAL_SIZE_EVERY = 331
# The share of chains that have any config, and of the rest that are sure to be about memory.
_WIDE_SHARE, _MEMORY_SHARE = 0.3, 0.7
# Tuning builds and times several kernels for each product, which takes two seconds.
_TUNED_PER_BLOCK = 6
# An op that is a whole family, as `pad` is, has the modes that elsewhere are ops of their own.
_COPIES_OF_A_LONE_OP = 12


@cache
def _deck(seed: str) -> list[tuple[Op, bool]]:
    """Each op, forward and backward. Those with more cases to get wrong are in it more often."""
    families = Counter(op.family for op in DRAWABLE)

    def copies(op: Op) -> int:
        is_plain = op.arguments is alone or not op.weight or op.family == "foreach"
        return 1 if is_plain else max(2, round(_COPIES_OF_A_LONE_OP / families[op.family] ** 0.5))

    def passes(op: Op) -> list[bool]:
        # A program with a backward pass has its forward values judged too, but only on floats.
        if "f" not in op.kinds or not op.weight or op.writes:
            return [False]
        return [True, op.kinds == "f"]

    deck = [(op, backward) for op in DRAWABLE for backward in passes(op) * copies(op)]
    random.Random(seed).shuffle(deck)
    return deck


def single_op(seed: str, number: int, space: SearchSpace = DEFAULT_SPACE) -> Program:
    """The ops are dealt in turn, since independent draws would leave some out for a long time."""
    deck = _deck(seed)
    return example(aimed.single_ops(*deck[number % len(deck)], space), f"{seed}/{number}")


def symbolic_op(seed: str, number: int) -> Program:
    """Only an op that has arguments can have a number passed to it."""
    deck = _deck_with_arguments(seed)
    name, backward = deck[number % len(deck)]
    return example(aimed.single_ops(OPS[name], backward, is_symbolic=True), f"{seed}/{number}")


@cache
def _deck_with_arguments(seed: str) -> list[tuple[str, bool]]:
    return list(
        dict.fromkeys((op.name, back) for op, back in _deck(seed) if op.arguments is not alone)
    )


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


def copy(seed: str, number: int) -> Program:
    named = (op for name in reach.ops_with_spare_copies() for op in by_compilers_name(name))
    # An op with no arguments to choose, such as `floor`, has few ways to go wrong.
    ops = [op for op in named if op.arguments for _ in range(1 if op.arguments is alone else 2)]
    return example(aimed.copies(ops[number % len(ops)]), f"{seed}/{number}")


def chain(seed: str, number: int) -> Program:
    """Mostly writes through views, which are what the passes that undo functionalisation act on."""
    choose = random.Random(f"{seed}/{number}")
    if choose.random() < _WIDE_SHARE:
        return program_at(seed, number, config=config_at(seed, number, wide=True))
    profile = MEMORY if choose.random() < _MEMORY_SHARE else None
    return example(programs(config=RunConfig(), profile=profile), f"{seed}/{number}")


def mutant(corpus: Sequence[Program], seed: str, number: int) -> Program:
    return example(aimed.mutants(corpus), f"{seed}/{number}")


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
    return example(aimed.loop_nests(limits, config, space), f"{seed}/{number}")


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


def _instance(
    picks: Mapping[int, tuple[str, float]], space: SearchSpace, seed: str, number: int
) -> Program:
    name, disturbed = picks[number]
    strategy = aimed.instances(patterns.installed()[name], space, disturbed)
    return example(strategy, f"{seed}/{number}")


class PatternPicker:
    """Shares time among the patterns. Some can fire only on other hardware, or never."""

    def __init__(self, choose: random.Random, for_gpu: bool = False) -> None:
        self._tries: Counter[str] = Counter()
        self._spent: dict[str, float] = defaultdict(float)
        self._picked: dict[int, str] = {}
        installed = patterns.installed()
        modules = Counter(name.partition(".")[0] for name in installed)
        # A module with a hundred patterns has made them from a few, and most users set no option.
        self._weights = {
            name: (modules[name.partition(".")[0]] + 8) ** -0.8
            * (1 if pattern.options or pattern.backward else 2.5)
            * (_FOR_ITS_DEVICE if for_gpu and pattern.asks_for_gpu else 1)
            for name, pattern in installed.items()
        }
        # Each worker takes the patterns in another order.
        self._offsets = {name: choose.random() for name in installed}

    def aim(
        self, numbers: range, fired: Collection[str], space: SearchSpace = DEFAULT_SPACE
    ) -> Aim:
        planned = Counter[str]()

        def due(name: str) -> float:
            tries = self._tries[name] + planned[name]
            usual = (self._spent[name] + _GUESSED_SECONDS) / (self._tries[name] + 1)
            hope = _EAGERNESS if tries < _PATIENCE else 1 / _EAGERNESS
            weight = self._weights[name] * (1 if name in fired else hope)
            return (tries + self._offsets[name]) * usual / weight

        self._picked = {}
        for number in numbers:
            self._picked[number] = name = min(self._weights, key=due)
            planned[name] += 1
        self._tries += planned
        picks = {number: (name, _DISTURBED[name in fired]) for number, name in self._picked.items()}
        return partial(_instance, picks, space)

    def charge(self, seconds: Mapping[int, float]) -> None:
        """Learn what the programs of the last `aim` took, by their numbers."""
        for number, name in self._picked.items():
            # A pattern of which no program could be drawn has used up all its attempts.
            self._spent[name] += seconds.get(number, _GUESSED_SECONDS)
