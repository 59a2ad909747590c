"""Programs per core-second: one compile each, batched, and screened. All on the same programs.

Run it on a quiet machine: python -m tests.benchmarks.throughput [COUNT]
"""

import logging
import os
import sys
import tempfile
import warnings
from pathlib import Path

os.environ |= {"TORCHINDUCTOR_COMPILE_THREADS": "1", "OMP_NUM_THREADS": "1"}

from fuzz.trial.batch import Trial
from fuzz.trial.draw import Source, draw
from fuzz.trial.selftest import warm_up
from fuzz.trial.tester import Tester
from fuzz.verdict import Target
from strategies.settings import Way
from strategies.stream import BLOCK
from strategies.values import VALUE_SETS


def rate(count, work):
    """Counts the CPU time of every process, the C++ compiler's too."""
    before = sum(os.times()[:4])
    work()
    return count / (sum(os.times()[:4]) - before)


def main(count, scratch):
    os.environ["TORCHINDUCTOR_CACHE_DIR"] = scratch
    tester, source = Tester(Target(), Path(scratch)), Source("0", way=Way(), screens=True)
    warm_up(tester)
    drawn, _ = draw(tester.sandbox, source, range(count))
    programs = [program for program, _ in drawn]

    def batched():
        for start in range(0, count, BLOCK):
            tester.test(programs[start : start + BLOCK], VALUE_SETS[1:])

    def plain_loop():
        for program in programs:
            Trial(Target(), [program])(lambda phase: None)

    rates = {
        "drawn and screened": rate(
            16 * count, lambda: draw(tester.sandbox, source, range(16 * count))
        ),
        "batched, three value sets": rate(count, batched),
        "one compile each": rate(count, plain_loop),
    }
    for name, value in rates.items():
        print(f"{name:27}{value:6.2f} per core-second {value / rates['one compile each']:6.1f}x")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.CRITICAL)
    with tempfile.TemporaryDirectory() as folder:
        main(int(sys.argv[1]) if sys.argv[1:] else 64, folder)
