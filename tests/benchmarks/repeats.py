"""What it costs to dismiss a repeat, against one compile of the same program.

python -m tests.benchmarks.repeats [STEP]

The hits are the programs of every STEPth shipped cause that has a cure. Each is sifted alone, so
none shares a compile as they would in a campaign.
"""

import os
import statistics
import sys

from fuzz.locations import shipped
from fuzz.store.folder import CrashFolder
from fuzz.triage.repeats import sift
from tests.benchmarks.bench import warm_tester


def timed(work, *arguments):
    before = sum(os.times()[:4])
    return work(*arguments), sum(os.times()[:4]) - before


if __name__ == "__main__":
    records = [record for _, record in CrashFolder(shipped("crashes")).entries.values()]
    known = [cause for record in records for cause in record.causes]
    cured = [r for r in records if r.cures and r.target.backend == "inductor"]
    ratios, missed = [], 0
    with warm_tester() as tester:
        for record in cured[:: int(sys.argv[1]) if sys.argv[1:] else 1]:
            verdict, compiling = timed(tester.alone, record.program)
            if hit := record.hit_in(verdict):
                (novel, _), sifting = timed(sift, [hit], known, tester)
                ratios.append(sifting / compiling)
                missed += bool(novel)
    median = statistics.median(ratios)
    print(f"{len(ratios)} hits, {missed} missed; the median costs {median:.2f} compiles")
