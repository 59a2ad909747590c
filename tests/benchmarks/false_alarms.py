"""Drawn programs through the four backends that only round differently. Any hit is a false alarm.

The backends are handed each program's Python function directly. Under torch.compile they would
also show Dynamo's own bugs, which are real. With `--thorough` the reference runs even where both
sides agree, which counts every element on which a wrong value would have passed.

The programs are a campaign's `mixed` ones, or only the `flat` chains, or only the `wide` rest.

    python -m tests.benchmarks.false_alarms [COUNT] [--start N] [--thorough] [--configs C]
"""

import argparse
import sys
import warnings
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from unittest import mock

from fuzz.backends.torch_compile import TorchBackend, python_function
from fuzz.results.verdict import BUG, MINOR, Hit, Tally, Target, Verdict
from fuzz.trial.batch import Failure, Trial
from strategies.generator.configs import RunConfig
from strategies.generator.stream import BLOCK, Unreachable, config_at, program_at
from strategies.model.features import constructs
from strategies.model.syntax import outline
from strategies.model.values import VALUE_SETS
from tests.support import rounding


def without_dynamo(backend, program):
    compiler = getattr(rounding, backend.name.partition(":")[2])
    return compiler(python_function(program, "cpu"), [])


def mixed(number, only_wide=False):
    # Each program gets the config of a block of its own, so that a short run sees many.
    configs = (config_at(f"rounding/{n}", number * BLOCK, wide=True) for n in count())
    return next(each for each in configs if each.is_wide or not only_wide)


CONFIGS = {
    "mixed": mixed,
    "flat": lambda number: RunConfig(backward=number % 7 == 0),
    "wide": partial(mixed, only_wide=True),
}


def drawn(numbers, configs):
    for number in numbers:
        with suppress(Unreachable):
            yield number, program_at("rounding", number, config=CONFIGS[configs](number))


def measure(numbers, thorough=False, configs="mixed"):
    """The hits of each severity, with their program's number, and the tally."""
    hits, tally = {BUG: [], MINOR: []}, Tally()
    with (
        mock.patch.object(TorchBackend, "compile", without_dynamo),
        mock.patch("fuzz.torch_private.reset_compiler"),
        mock.patch("fuzz.torch_private.watch_compiles"),
        rounding.plain_control_flow(),
    ):
        for number, program in drawn(numbers, configs):
            target = Target(f"{rounding.__name__}:{rounding.NAMES[number % 4]}")
            program = replace(program, settings=replace(program.settings, threads=1))
            outcome = Trial(target, [program], VALUE_SETS[1:], thorough=thorough)(lambda _: None)
            if isinstance(outcome, Failure):
                outcome = [Verdict([Hit(program, outcome.divergence)])]
            tally.add(outcome[0].tally)
            for hit in outcome[0].hits:
                hits.get(hit.divergence.severity, []).append((number, hit))
    return hits, tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("count", type=int, nargs="?", default=20_000)
    parser.add_argument("--start", type=int, default=0)
    parser.add_argument("--thorough", action="store_true")
    parser.add_argument("--configs", choices=CONFIGS, default="mixed")
    given = parser.parse_args()
    warnings.simplefilter("ignore")
    hits, tally = measure(
        range(given.start, given.start + given.count), given.thorough, given.configs
    )
    for number, hit in hits[BUG] + hits[MINOR]:
        body = sorted(constructs(hit.program)), [line.strip() for line in outline(hit.program.body)]
        print(number, hit.divergence.reason or BUG, hit.divergence.summary, body)
    print(f"{given.count} programs: {len(hits[BUG])} bugs, {len(hits[MINOR])} minor")
    share = tally.unjudged / tally.elements
    print(f"{tally.unjudged} of {tally.elements} elements unjudged ({share:.2%})")
    print(dict(tally.dismissed))
    sys.exit(bool(hits[BUG] or hits[MINOR]))
