"""Which mechanical faults the cheap tiers miss, with no compile and no triage.

STRIDEFUZZ_MECHANICAL="SEED COUNT" python -m tests.benchmarks.planted.survivors MINUTES [SOURCE...]

Each fault is turned off once a program has shown it. A survivor that no program has reached, or
that changes something, points at a kind of program that is never drawn.
"""

import random
import sys
import time
from collections import Counter
from functools import partial
from itertools import count, cycle

from tests.benchmarks.planted import hook

FAULTS = hook.mechanical_set()
hook.plant(FAULTS)
hook.on.clear()

from fuzz.backends import GRAPH_PASSES, LOWERINGS  # noqa: E402
from fuzz.campaign import aims  # noqa: E402
from fuzz.results.verdict import BUG, Target  # noqa: E402
from fuzz.trial.batch import Failure, Trial  # noqa: E402
from fuzz.trial.draw import Source, draw  # noqa: E402
from fuzz.trial.sandbox import Death  # noqa: E402
from fuzz.trial.selftest import warm_up_tiers  # noqa: E402
from strategies.model.values import VALUE_SETS  # noqa: E402
from tests.benchmarks.bench import warm_tester  # noqa: E402


def dealt(aim, weights, seed, number, **more):
    arms = weights()
    (arm,) = random.Random(f"{seed}/{number}").choices(list(arms), list(arms.values()))
    return aim({number: arm}, seed, number, **more)


def pattern(seed, number):
    fired = aims.pattern_weights() if number % 3 else ()
    return dealt(aims.picked_pattern, aims.pattern_weights, seed, number, fired=fired)


# Each with its tier, and its programs in a turn.
SOURCES = {
    "ops": (aims.single_op, LOWERINGS, 300),
    "patterns": (pattern, GRAPH_PASSES, 40),
    "copies": (partial(dealt, aims.picked_copy, aims.copy_weights), GRAPH_PASSES, 20),
    "chains": (aims.chain, GRAPH_PASSES, 10),
}


def kinds(program, tier, announce, faults):
    hook.on.clear()
    hook.on.update(faults)
    hook.reached.clear()
    outcome = Trial(Target(tier), [program], VALUE_SETS[1:], takes_shortcuts=True)(announce)
    found = [outcome] if isinstance(outcome, Failure) else outcome[0].hits
    return {each.divergence.kind for each in found if each.divergence.severity == BUG}


def shown_by(programs, tier, left, announce):
    """The faults that these programs show, and how many of them reach each fault."""
    shown, reached = set(), Counter()
    for program in programs:
        run = partial(kinds, program, tier, announce)
        is_wrong, suspects = run(left - shown), sorted(hook.reached & left - shown)
        reached.update(suspects)
        if is_wrong and suspects and is_wrong - (own := run([])):
            shown.add(hook.one_behind(lambda some: run(some) - own, suspects))  # noqa: B023
    return shown - {None}, reached


def main(minutes, *names):
    with warm_tester() as tester:
        warm_up_tiers(tester)
        left, reached, tried = set(FAULTS) - hook.reached, Counter(), Counter()
        planted, end = len(left), time.monotonic() + 60 * float(minutes)
        for turn, name in zip(count(), cycle(names or SOURCES)):
            aim, tier, block = SOURCES[name]
            source = Source(f"survivors/{name}", aim=aim)
            numbers = range(tried[name], tried[name] + block)
            programs = [each.program for each in draw(tester.sandbox, source, numbers)[0]]
            tried[name] += block
            for start in range(0, block, 50):
                job = partial(shown_by, programs[start : start + 50], tier, left)
                if not isinstance(result := tester.sandbox.run(job), Death):
                    left, reached = left - result[0], reached + result[1]
            print(f"turn {turn}: {planted - len(left)} of {planted} shown", dict(tried), flush=True)
            if time.monotonic() > end:
                break
    for name in sorted(left):
        wrong = FAULTS[name].wrong
        right = " ".join(FAULTS[name].line.partition("«")[2].partition("»")[0].split())
        print(f"{reached[name]:5} {name}: {right}  ->  {wrong}")


if __name__ == "__main__":
    main(*sys.argv[1:])
