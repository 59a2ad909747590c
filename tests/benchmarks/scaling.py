"""What a second job gains, against what a second baseline loop gains. Needs two quiet cores.

python -m tests.benchmarks.scaling
"""

import multiprocessing
import tempfile
import time
from pathlib import Path

from fuzz.campaign.supervisor import Campaign
from fuzz.campaign.tasks import Plan
from strategies.generator.configs import RunConfig
from tests.benchmarks.bench import plain_loop, programs_of, warm_tester
from tests.support.campaigns import Watcher, supervise

PROGRAMS = 488
BASELINE_PROGRAMS = 24


def campaign_seconds(jobs):
    """From the first verdict to the last, on the same programs whatever `jobs` is."""
    times = []
    watcher = Watcher(lambda stats: stats.compiled.total() and times.append(time.monotonic()))
    campaign = Campaign(Plan(plain=True), ["inductor"], programs=PROGRAMS)
    with tempfile.TemporaryDirectory() as folder:
        module = "tests.benchmarks.untriaged_worker"
        supervise(campaign, Path(folder), module, jobs=jobs, watcher=watcher)
    return times[-1] - times[0]


def loops_gain():
    with warm_tester() as tester:
        programs = programs_of(tester, 0, range(BASELINE_PROGRAMS), RunConfig())
        alone = plain_loop(tester, programs)
        other = multiprocessing.get_context("fork").Process(
            None, plain_loop, args=(tester, programs)
        )
        other.start()
        together = plain_loop(tester, programs)
        other.join()
    return 2 * alone / together


if __name__ == "__main__":
    jobs, loops = campaign_seconds(1) / campaign_seconds(2), loops_gain()
    print(f"two jobs gain {jobs:.2f}x and two loops {loops:.2f}x: {jobs / loops:.0%}")
