"""Which of the patterns that a campaign has missed can fire on this CPU.

python -m tests.benchmarks.patterns STATE_FOLDER TRIES [PART_OF_A_NAME]

Each gets that many programs of its own at the graph passes. One that never fires is sorted by how
far it came, so that its check can be read.
"""

import json
import sys
from collections import defaultdict
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from unittest.mock import patch

from fuzz.backends import GRAPH_PASSES
from fuzz.campaign import aims
from fuzz.results.coverage import Kind
from fuzz.results.verdict import Target
from fuzz.torch_private import patterns
from fuzz.trial.batch import Failure, Trial
from fuzz.trial.sandbox import Death
from fuzz.trial.selftest import warm_up_tiers
from strategies.generator.stream import Unreachable
from tests.benchmarks.bench import warm_tester

STAGES = ("never drawn", "never matched", "refused by its check", "fires")


def stage_of(name, tries, announce):
    stages = {0}

    def noting(check, match):
        stages.add(2)
        return check(match)

    with ExitStack() as stack:
        for entry in {id(entry): entry for _, entry in patterns._entries()}.values():
            if patterns.name_of(entry) == name:
                stack.enter_context(
                    patch.object(entry, "extra_check", partial(noting, entry.extra_check))
                )
        for number in range(tries):
            try:
                program = aims.picked_pattern({number: name}, name, number, ())
            except Unreachable:
                continue
            outcome = Trial(Target(GRAPH_PASSES), [program], notes_entries=True)(announce)
            reached = (outcome if isinstance(outcome, Failure) else outcome[0]).reached
            if {(Kind.PATTERN, name), (Kind.MATCH, name)} & reached:
                return 3
            stages.add(1)
    return max(stages)


def main(state, tries, part=""):
    table = json.loads((Path(state) / "stats.json").read_text())["tables"]["pattern"]
    by_stage = defaultdict(list)
    with warm_tester() as tester:
        warm_up_tiers(tester)
        for name in (name for name in table["missed"] if part in name):
            stage = tester.sandbox.run(partial(stage_of, name, int(tries)))
            by_stage["kills its process" if isinstance(stage, Death) else STAGES[stage]] += [name]
    print(f"fired in the campaign: {len(table['reached'])}")
    for stage, names in by_stage.items():
        print(f"{stage}: {len(names)}\n    {' '.join(names)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
