"""Programs for the sources that aim at a part of the compiler. Each function is an `Aim`."""

import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import partial

from fuzz.torch_private import patterns
from fuzz.trial.draw import Aim
from strategies.generator import aimed
from strategies.generator.choices import strategy_of
from strategies.generator.loops import Thresholds
from strategies.generator.space import SearchSpace
from strategies.generator.stream import example
from strategies.model.program import Program

# A pattern that has not fired gets this many times its share, until it has had this many tries.
_EAGERNESS, _PATIENCE = 5, 8
# The share of a pattern's programs that are disturbed, before it has fired and after.
_DISTURBED = {False: 0.1, True: 0.8}


def single_op(seed: str, number: int) -> Program:
    return example(aimed.single_ops(), f"{seed}/{number}")


def mutant(corpus: Sequence[Program], seed: str, number: int) -> Program:
    return example(aimed.mutants(corpus), f"{seed}/{number}")


def given(programs: Sequence[Program], seed: str, number: int) -> Program:
    return programs[number]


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
        def weight(name: str) -> float:
            hopeful = name not in fired and self._tries[name] < _PATIENCE
            return self._weights[name] * (_EAGERNESS if hopeful else 1)

        names = list(self._weights)
        picked = random.Random(key).choices(names, [*map(weight, names)], k=len(numbers))
        self._tries.update(picked)
        picks = [(name, _DISTURBED[name in fired]) for name in picked]
        return partial(_instance, dict(zip(numbers, picks, strict=True)))
