"""Programs for the sources that aim at a part of the compiler. Each function is an `Aim`."""

import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial

from fuzz.torch_private import patterns
from fuzz.trial.draw import Aim
from strategies.generator import aimed
from strategies.generator.choices import strategy_of
from strategies.generator.configs import RunConfig
from strategies.generator.loops import Thresholds
from strategies.generator.profiles import MEMORY
from strategies.generator.programs import programs
from strategies.generator.space import SearchSpace
from strategies.generator.stream import config_at, example, program_at
from strategies.model.ops import DRAWABLE, Op
from strategies.model.ops.op import alone
from strategies.model.program import Program

# A pattern that has not fired gets this many times its share, until it has had this many tries.
_EAGERNESS, _PATIENCE = 5, 8
# The share of a pattern's programs that are disturbed, before it has fired and after.
_DISTURBED = {False: 0.1, True: 0.8}
# The share of chains that have any config, and of the rest that are sure to be about memory.
_WIDE_SHARE, _MEMORY_SHARE = 0.3, 0.7
# An op that is a whole family, as `pad` is, has the modes that elsewhere are ops of their own.
_COPIES_OF_A_LONE_OP = 12


@cache
def _deck(seed: str) -> list[tuple[Op, bool]]:
    """Each op, forward and backward. Those with more cases to get wrong are in it more often."""
    families = Counter(op.family for op in DRAWABLE)

    def copies(op: Op) -> int:
        is_plain = op.arguments is alone or not op.weight or op.family == "foreach"
        return 1 if is_plain else max(2, round(_COPIES_OF_A_LONE_OP / families[op.family] ** 0.5))

    deck = [(op, False) for op in DRAWABLE for _ in range(copies(op))]
    deck += [(op, True) for op, _ in deck if "f" in op.kinds and op.weight and not op.writes]
    random.Random(seed).shuffle(deck)
    return deck


def single_op(seed: str, number: int) -> Program:
    """The ops are dealt in turn, since independent draws would leave some out for a long time."""
    deck = _deck(seed)
    return example(aimed.single_ops(*deck[number % len(deck)]), f"{seed}/{number}")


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
    return example(aimed.loop_nests(limits, config, space), f"{seed}/{number}")


def _instance(picks: Mapping[int, tuple[str, float]], seed: str, number: int) -> Program:
    name, disturbed = picks[number]
    strategy = aimed.instances(patterns.installed()[name], disturbed_share=disturbed)
    return example(strategy, f"{seed}/{number}")


class PatternPicker:
    """Shares the draws among the patterns. Some can fire only on other hardware, or never."""

    def __init__(self) -> None:
        self._tries: Counter[str] = Counter()
        installed = patterns.installed()
        modules = Counter(name.partition(".")[0] for name in installed)
        # A module with a hundred patterns has made them from a few. Most users set no option, and
        # a backward pass takes three times as long.
        self._weights = {
            name: modules[name.partition(".")[0]] ** -0.5
            * (1 if pattern.options or pattern.backward else 2.5)
            for name, pattern in installed.items()
        }

    def aim(self, key: str, numbers: range, fired: Collection[str]) -> Aim:
        choose, picked = random.Random(key), []

        def due(name: str) -> float:
            hopeful = name not in fired and self._tries[name] < _PATIENCE
            weight = self._weights[name] * (_EAGERNESS if hopeful else 1)
            return (self._tries[name] + choose.random()) / weight

        for _ in numbers:
            picked.append(min(self._weights, key=due))
            self._tries[picked[-1]] += 1
        picks = [(name, _DISTURBED[name in fired]) for name in picked]
        return partial(_instance, dict(zip(numbers, picks, strict=True)))
