"""Whether a batch hides or invents divergences: the same programs, batched and one by one.

python -m tests.benchmarks.batching FOLDER [COUNT]

The one-by-one verdicts, which take longest, are kept in FOLDER for the next run. Empty it when
torch, the machine or the oracle changes.
"""

import pickle
import sys
from pathlib import Path

from fuzz.campaign.work_queue import BLOCK
from fuzz.results.verdict import STRICT
from strategies.model.values import VALUE_SETS
from tests.benchmarks.bench import programs_of, warm_tester


def symptoms(verdict):
    found = {hit.divergence.symptom for hit in verdict.hits if hit.divergence.severity != STRICT}
    return found | {verdict.skipped} - {""}


def main(tester, folder, count):
    programs = programs_of(tester, 8, range(count))
    kept = folder / "alone.pickle"
    alone = pickle.loads(kept.read_bytes()) if kept.exists() else {}
    for program in programs:
        if repr(program) not in alone:
            alone[repr(program)] = tester.test([program], VALUE_SETS[1:])[0]
            kept.write_bytes(pickle.dumps(alone))
    both = different = 0
    for start in range(0, count, BLOCK):
        block = programs[start : start + BLOCK]
        for number, verdict in enumerate(tester.test(block, VALUE_SETS[1:]), start):
            batched, single = symptoms(verdict), symptoms(alone[repr(programs[number])])
            both += bool(batched) and batched == single
            if batched != single:
                different += 1
                print(f"{number} {programs[number].ops}: batched {batched}, alone {single}")
    print(f"of {count} programs, {both} diverge alike both ways and {different} differ")


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(exist_ok=True)
    with warm_tester() as warm:
        main(warm, Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 500)
