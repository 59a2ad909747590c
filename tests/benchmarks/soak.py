"""Runs a timed campaign, and prints what it holds and does in each ten minutes.

python -m tests.benchmarks.soak FOLDER MINUTES [campaign flags]
"""

import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from fuzz.campaign.journal import Journal
from fuzz.process import bytes_under, child_environment
from tests.support.command import survivors

WINDOW = 600


def sample(campaign, folder, family):
    """Memory is the proportional set size, so pages that forks share count once."""
    processes = [campaign, *campaign.children(recursive=True)]
    family.update(processes)
    figures = {"supervisor MB": campaign.memory_info().rss / 1e6, "all MB": 0, "open files": 0}
    memory, workers = {}, [p for p in campaign.children() if p.name() != "sh"]
    for process in processes:
        with suppress(psutil.Error):
            memory[process] = process.memory_full_info().pss / 1e6
            figures["all MB"] += memory[process]
            figures["open files"] += process.num_fds()
    figures["largest worker MB"] = max(
        (sum(memory.get(p, 0) for p in (w, *w.children(recursive=True))) for w in workers),
        default=0,
    )
    return figures | {"workers": len(workers), "state MB": bytes_under(folder / ".fuzz") / 1e6}


def main(folder, minutes, flags):
    folder.mkdir(exist_ok=True)
    command = [sys.executable, "-m", "fuzz", "--minutes", minutes, *flags]
    started, samples, family = time.monotonic(), [], set()
    journal, work = Journal(folder / ".fuzz"), [(0, Counter())]
    campaign = psutil.Popen(command, cwd=folder, env=child_environment({}))
    while campaign.poll() is None:
        with suppress(psutil.Error):
            samples.append((time.monotonic() - started, sample(campaign, folder, family)))
        if run := journal.read():
            work.append((run.stats.seconds, Counter(run.stats.work)))
        with suppress(psutil.TimeoutExpired, subprocess.TimeoutExpired):
            campaign.wait(5)
    late = time.monotonic() - started - 60 * float(minutes)
    print(f"ended {late:+.1f} s from its deadline, leaving {len(survivors(family))} processes")
    history = journal.history()
    for start in range(0, int(60 * float(minutes)), WINDOW):
        inside = [figures for at, figures in samples if start <= at < start + WINDOW]
        cells = [
            f"{key} {median(f[key] for f in inside):.0f} (peak {max(f[key] for f in inside):.0f})"
            for key in inside[0]
        ]
        old, new = (
            min(history, key=lambda r, t=t: abs(r["seconds"] - t)) for t in (start, start + WINDOW)
        )
        cells += [f"{key} {new[key] - old[key]}" for key in ("compiled", "screened", "new")]
        before, after = (
            min(work, key=lambda w, t=t: abs(w[0] - t))[1] for t in (start, start + WINDOW)
        )
        cells += [f"{kind} {seconds:.0f} s" for kind, seconds in (after - before).most_common()]
        print(f"from minute {start // 60}: {', '.join(cells)}, waiting {new['pending']}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], sys.argv[3:])
