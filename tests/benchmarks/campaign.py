"""A whole campaign from the shipped folder, against the baseline on a sample of what it built.

python -m tests.benchmarks.campaign FOLDER MINUTES [campaign flags]

The first quarter of the run is left out. Give it a quiet core for each job, since the campaign is
charged its workers' time by the clock, and the baseline only the CPU time that it uses.
"""

import json
import os
import pickle
import random
import shutil
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import mean

import psutil

from fuzz import cli
from fuzz.campaign.local import LocalLauncher
from fuzz.commands import campaign
from fuzz.system.locations import shipped

BASELINE_PROGRAMS = 120
_SECONDS_BETWEEN_SAMPLES = 1


def watch_memory(peaks):
    """Memory is the proportional set size, so pages that forks share count once."""
    while not time.sleep(_SECONDS_BETWEEN_SAMPLES):
        for worker in psutil.Process().children():
            with suppress(psutil.Error):
                family = (worker, *worker.children(recursive=True))
                peaks.append(sum(each.memory_full_info().pss for each in family))


def run(folder, minutes, flags):
    """Returns the peak memory of a worker with its children."""
    shutil.copytree(shipped("crashes"), folder / "crashes")
    os.environ["STRIDEFUZZ_NOTES"] = str(folder)
    campaign.LocalLauncher = partial(LocalLauncher, module="tests.benchmarks.noting_worker")
    peaks = []
    threading.Thread(target=watch_memory, args=(peaks,), daemon=True).start()
    places = ["--crashes", f"{folder}/crashes", "--state", f"{folder}/state"]
    cli.main(["--minutes", minutes, "--device", "cpu", *places, *flags])
    return max(peaks)


def steady_notes(folder):
    notes = []
    for path in folder.glob("*.pickle"):
        with path.open("rb") as file, suppress(EOFError):
            while True:
                notes.append(pickle.load(file))
    notes.sort(key=lambda note: note.started)
    start = notes[0].started + (notes[-1].started - notes[0].started) / 4
    return [note for note in notes if note.started >= start]


def compare(folder):
    # Loaded sooner, torch would take a share of the pages that the workers are measured by.
    from tests.benchmarks.bench import core_seconds, plain_loop, warm_tester

    notes, spent = steady_notes(folder), Counter()
    for note in notes:
        spent[note.task] += note.seconds
    built, seconds = [program for note in notes for program in note.built], spent.total()
    building = sum(note.seconds for note in notes if note.built)
    sample = random.Random(0).sample(built, min(BASELINE_PROGRAMS, len(built)))
    with warm_tester() as tester:
        baseline = len(sample) / core_seconds(lambda: plain_loop(tester, sample))
    rates = {
        "baseline": baseline,
        "built, triage aside": len(built) / building,
        "built by the campaign": len(built) / seconds,
        "judged at any tier": (len(built) + sum(note.explored for note in notes)) / seconds,
    }
    for name, rate in rates.items():
        print(f"{name:22}{rate:6.2f} per core-second {rate / baseline:5.1f}x")
    print(f"{len(built)} programs built, of {mean(len(each.steps) for each in built):.1f} steps")
    print(f"on known causes: {sum(note.known for note in notes) / seconds:.1%}")
    print(json.dumps({task: round(share / seconds, 2) for task, share in spent.most_common()}))


if __name__ == "__main__":
    place = Path(sys.argv[1]).absolute()
    print(f"a worker's peak: {run(place, sys.argv[2], sys.argv[3:]) / 1e9:.2f} GB")
    compare(place)
