"""Seconds from the command to its first verdict. Run it twice: the first run may be cold.

python -m tests.benchmarks.start [campaign flags]
"""

import contextlib
import signal
import sys
import tempfile
import time

import psutil

from fuzz import cli
from fuzz.report.progress import Progress

verdicts = []


def stop_at_first_verdict(_, stats):
    if stats.compiled.total() and not verdicts:
        verdicts.append(time.time())
        signal.raise_signal(signal.SIGINT)


if __name__ == "__main__":
    Progress.update = stop_at_first_verdict
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(None):
        cli.main(["--crashes", f"{folder}/crashes", "--state", f"{folder}/state", *sys.argv[1:]])
    print(f"first verdict after {verdicts[0] - psutil.Process().create_time():.1f} s")
