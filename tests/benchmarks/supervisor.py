"""The supervisor's share of a core for each worker. The workers are stand-ins: nothing is compiled.

python -m tests.benchmarks.supervisor [WORKERS]

A stand-in's task takes a second, where a real one takes ten or more. Each task carries the causes
in `crashes/`.
"""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

from fuzz.campaign.supervisor import Campaign
from fuzz.campaign.tasks import Plan
from fuzz.store.folder import CrashFolder
from fuzz.system.locations import shipped
from tests.support.campaigns import Watcher, supervise


def main(workers, folder):
    script = {"log": os.devnull, "seconds": {"cpu": 1}}
    campaign = Campaign(
        Plan(adaptive=True),
        ["inductor"],
        seconds=60,
        shipped=CrashFolder(shipped("crashes")),
        environment={"FAKE_WORKER": json.dumps(script)},
    )
    marks = []
    watcher = Watcher(lambda stats: marks.append((stats.seconds, time.process_time())))
    stats, _ = supervise(
        campaign, folder, "tests.support.fake_worker", jobs=workers, watcher=watcher
    )
    # By half time, every worker has started.
    (start, before), (end, after) = next(mark for mark in marks if mark[0] > 30), marks[-1]
    share = (after - before) / (end - start)
    busy = sum(stats.work.values()) / stats.seconds / workers
    print(f"{share:.1%} of a core, {share / workers:.3%} for each of {workers}, {busy:.0%} busy")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(int(sys.argv[1]) if sys.argv[1:] else 64, Path(temporary))
