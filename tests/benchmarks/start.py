"""Seconds from the command to its first verdict on a newly drawn program, with the shipped folder.

python -m tests.benchmarks.start [campaign flags]

Run it twice: the first run may be cold.
"""

import contextlib
import io
import shutil
import signal
import sys
import tempfile
import time


def main(folder, flags):
    started, verdicts = time.monotonic(), []
    from fuzz import cli  # Loading is part of the wait.
    from fuzz.campaign.sources import BLIND
    from fuzz.report.progress import Progress
    from fuzz.system.locations import shipped

    shutil.copytree(shipped("crashes"), f"{folder}/crashes")

    def stop_at_first_verdict(_, stats):
        if BLIND.name in stats.sources and not verdicts:
            verdicts.append(time.monotonic())
            signal.raise_signal(signal.SIGINT)

    Progress.update = stop_at_first_verdict
    with contextlib.redirect_stdout(io.StringIO()):
        cli.main(["--crashes", f"{folder}/crashes", "--state", f"{folder}/state", *flags])
    print(f"first verdict after {verdicts[0] - started:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(temporary, sys.argv[1:])
