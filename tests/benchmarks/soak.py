"""Runs a timed campaign, and prints what it held, did and found in each stretch of its time.

    python -m tests.benchmarks.soak FOLDER MINUTES [--part MINUTES] [campaign flags]

`--part` stops the campaign with SIGTERM after that long. The same command then resumes it, and the
table covers every part so far.
"""

import argparse
import json
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from fuzz.campaign.journal import Journal
from fuzz.results.stats import Stats
from fuzz.system.process import bytes_under, child_environment
from tests.support.command import survivors

SAMPLE_SECONDS = 10


def held(campaign, folder, family):
    """Memory is the proportional set size, so pages that forks share count once."""
    processes = [campaign, *campaign.children(recursive=True)]
    family.update(processes)
    figures = {"supervisor MB": campaign.memory_info().rss / 1e6, "all MB": 0, "open files": 0}
    for process in processes:
        with suppress(psutil.Error):
            figures["all MB"] += process.memory_full_info().pss / 1e6
            figures["open files"] += process.num_fds()
    folders = {"state MB": ".fuzz", "temporary MB": "tmp", "crashes MB": "crashes"}
    return figures | {name: bytes_under(folder / own) / 1e6 for name, own in folders.items()}


def done(stats):
    """Running totals of the programs at each tier, the new bug files, and the tasks' seconds."""
    totals = Counter(compiled=stats.compiled.total(), screened=stats.screened)
    for source, account in stats.sources.items():
        totals[f"at the {source.partition(' at the ')[2]}"] += account.explored
    totals.update(f"priority {item.priority}" for item in stats.new_bugs)
    return +totals + Counter({f"{task} s": round(spent) for task, spent in stats.work.items()})


def watch(campaign, folder, part_seconds):
    """Notes samples until the campaign ends, and returns every process that it has had."""
    journal, family, started = Journal(folder / ".fuzz"), set(), time.monotonic()

    def note(figures):
        stats = run.stats if (run := journal.read()) else Stats(0)
        row = {"seconds": stats.seconds, "waiting": stats.pending, "done": done(stats)}
        with (folder / "soak.jsonl").open("a") as samples:
            print(json.dumps(row | {"held": figures}), file=samples)

    while campaign.poll() is None:
        with suppress(psutil.Error):
            note(held(campaign, folder, family))
            if time.monotonic() - started > part_seconds:
                campaign.terminate()
        with suppress(psutil.TimeoutExpired, subprocess.TimeoutExpired):
            campaign.wait(SAMPLE_SECONDS)
    note({})
    return family


def print_stretches(folder, minutes):
    rows = list(map(json.loads, (folder / "soak.jsonl").read_text().splitlines()))
    length, before = 60 if minutes >= 120 else 10, Counter()
    for start in range(0, minutes, length):
        # The last triage may run past the deadline.
        inside = [r for r in rows if start <= min(r["seconds"] / 60, minutes - 1) < start + length]
        if not (figures := [row["held"] for row in inside if row["held"]]):
            break
        columns = {key: [each[key] for each in figures] for key in figures[0]}
        cells = [f"{key} {median(row):.0f} (peak {max(row):.0f})" for key, row in columns.items()]
        after = Counter(inside[-1]["done"])
        cells += [f"{key}: {count}" for key, count in sorted((after - before).items())]
        print(f"from minute {start}: {', '.join(cells)}, waiting: {inside[-1]['waiting']}")
        before = after


def main():
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("folder", type=Path)
    parser.add_argument("minutes", type=int)
    parser.add_argument("--part", type=float, default=float("inf"))
    own, flags = parser.parse_known_args()
    folder = own.folder.absolute()
    (folder / "tmp").mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "fuzz", "--minutes", str(own.minutes), *flags]
    environment = child_environment({"TMPDIR": str(folder / "tmp")})
    campaign = psutil.Popen(command, cwd=folder, env=environment)
    family = watch(campaign, folder, 60 * own.part)
    run = Journal(folder / ".fuzz").read()
    ending = "ended by itself" if run.finished else "was stopped"
    left = survivors(family)
    print(f"part {run.leg + 1} {ending} at {run.stats.seconds:.0f} s, leaving {left or 'nothing'}")
    print_stretches(folder, own.minutes)


if __name__ == "__main__":
    main()
