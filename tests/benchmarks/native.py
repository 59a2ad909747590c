"""Programs that `--backend native` judges in a second, against the baseline's compiles.

python -m tests.benchmarks.native [SEED]

The campaign has one job and an empty crash folder, and its time includes its start and its triage.
"""

import sys
import tempfile
from pathlib import Path

from fuzz.campaign.supervisor import Campaign
from fuzz.campaign.tasks import Plan
from tests.benchmarks.bench import plain_loop, programs_of, warm_tester
from tests.support.campaigns import supervise

SECONDS = 180
BASELINE_PROGRAMS = 96


def native_rate(seed):
    campaign = Campaign(Plan(seed, adaptive=True), ["native"], seconds=SECONDS)
    with tempfile.TemporaryDirectory() as folder:
        stats, _ = supervise(campaign, Path(folder), "fuzz.campaign.worker")
    return stats.compiled.total() / stats.seconds


if __name__ == "__main__":
    seed = int(sys.argv[1]) if sys.argv[1:] else 0
    native = native_rate(seed)
    with warm_tester() as tester:
        programs = programs_of(tester, seed, range(BASELINE_PROGRAMS))
        baseline = len(programs) / plain_loop(tester, programs)
    print(f"native {native:.1f} a second, baseline {baseline:.2f}: {native / baseline:.0f} times")
