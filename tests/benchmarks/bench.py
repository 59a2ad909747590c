"""What the benchmarks share."""

import logging
import os
import tempfile
import time
import warnings
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from fuzz.results.verdict import Target
from fuzz.trial.batch import Trial
from fuzz.trial.draw import Source, draw
from fuzz.trial.sandbox import Death
from fuzz.trial.selftest import warm_up
from fuzz.trial.tester import Tester


@contextmanager
def warm_tester(backend="inductor"):
    """By default a tester for Inductor on the CPU, set up as a worker's is."""
    warnings.simplefilter("ignore")
    logging.disable(logging.CRITICAL)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TORCHINDUCTOR_CACHE_DIR"] = folder
        tester = Tester(Target(backend), Path(folder))
        warm_up(tester)
        yield tester


def core_seconds(work):
    """Counts the CPU time of every process, the C++ compiler's too."""
    before = sum(os.times()[:4])
    work()
    return sum(os.times()[:4]) - before


def programs_of(tester, seed, numbers, config=None):
    """Those that a campaign with this seed draws, or all in one `config`."""
    source = Source(str(seed), vector_widths=tester.backend.vector_widths(), config=config)
    return [item.program for item in draw(tester.sandbox, source, numbers)[0]]


def plain_loop(tester, programs):
    """The baseline: one warm process, one `torch.compile` for each program, one set of values.

    Returns its seconds by the clock. It goes on in a new process after a program that kills it.
    """

    def loop(start, announce):
        for number in range(start, len(programs)):
            Trial(Target(), [programs[number]])(lambda p, n=number: announce(replace(p, note=n)))

    started, start = time.monotonic(), 0
    while isinstance(outcome := tester.sandbox.run(partial(loop, start)), Death):
        start = outcome.phase.note + 1
    return time.monotonic() - started
