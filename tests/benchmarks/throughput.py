"""Programs per core-second, screened and built, against the baseline on the same programs.

python -m tests.benchmarks.throughput [COUNT [plain]]

With `plain`, every program has the default settings and one call. Otherwise they are a campaign's.
The screen always has the default settings. Run it twice: the first run may build headers.
"""

import sys

from fuzz.campaign.tasks import Compile, Plan, Setup
from fuzz.campaign.work_queue import BLOCK
from fuzz.campaign.worker import Worker
from fuzz.trial.draw import Source, draw
from strategies.generator.configs import RunConfig
from tests.benchmarks.bench import core_seconds, plain_loop, programs_of, warm_tester

SEED = 0
SCREENED = 2048


def main(tester, count, plain):
    worker = Worker(Setup(tester.target, tester.scratch, Plan(SEED, plain=plain)))
    programs = programs_of(tester, SEED, range(count), RunConfig() if plain else None)
    source = Source(str(SEED), config=RunConfig(), screens=True)

    def build():
        for start in range(0, count, BLOCK):
            worker.handle(Compile(range(count)[start : start + BLOCK], (), {}))

    rates = {
        "screened": SCREENED / core_seconds(lambda: draw(tester.sandbox, source, range(SCREENED))),
        "built and run": count / core_seconds(build),
        "baseline": count / core_seconds(lambda: plain_loop(tester, programs)),
    }
    for name, rate in rates.items():
        print(f"{name:14}{rate:6.2f} per core-second {rate / rates['baseline']:6.1f}x")


if __name__ == "__main__":
    with warm_tester() as warm:
        main(warm, int(sys.argv[1]) if sys.argv[1:] else 192, sys.argv[2:] == ["plain"])
