"""The commands that a box must get through, and what counts as getting through each."""

import json
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tests.acceptance.packages import ROOT

FUZZ = [sys.executable, "-m", "fuzz"]
PLANTED = "tests.support.faults:inductor_with_wrong_relu"

# A file takes up to four seconds, and the replay has about two minutes.
_REPLAYS_PER_JOB = 30


class Failed(Exception):
    pass


@dataclass
class Step:
    """`read` takes the exit code, the output and the step's folder, and says what was seen."""

    name: str
    command: list
    read: Callable[[int, str, Path], str]


def _parsed(code, output, allowed=(0, 1)):
    if code not in allowed:
        raise Failed(f"exit {code}")
    return json.loads(output)


def _read_doctor(code, output, folder):
    rows = _parsed(code, output or "[]", (0, 125))
    problems = [f"{row['check']}: {row['detail']}" for row in rows if row["status"] == "problem"]
    if code:
        raise Failed("; ".join(problems) or f"exit {code}")
    return ", ".join(row["check"] for row in rows if "planted" in row["detail"])


def _read_tests(code, output, folder):
    last = "".join(output.strip().splitlines()[-1:])
    if code:
        raise Failed(last or f"exit {code}")
    return last


def _summary(code, output, folder):
    summary = _parsed(code, output, (0, 1, 125) if output else ())
    if summary["shortfalls"]:
        raise Failed("; ".join(summary["shortfalls"]))
    return summary


def _read_planted(code, output, folder):
    titles = [finding["title"] for finding in _summary(code, output, folder)["findings"]]
    planted = [title for title in titles if title.startswith("relu returns")]
    if not planted:
        raise Failed(f"the planted fault was not filed; the findings are {titles}")
    return planted[0]


def _read_campaign(code, output, folder):
    summary = _summary(code, output, folder)
    judged = summary["compiled_by_device"]
    if not all(judged.values()):
        raise Failed(f"a device judged nothing: {judged}")
    counts = ", ".join(f"{count:,} programs by {name}" for name, count in judged.items())
    return f"{counts}; {summary['new']} bugs saved, {summary['pending']} hits waiting"


def _read_replay(code, output, folder):
    rows = _parsed(code, output, (0, 1, 125) if output else ())
    if broken := [row for row in rows if row["untested"]]:
        raise Failed(f"{broken[0]['file']}: {broken[0]['detail']}")
    counts = Counter(row["status"] for row in rows)
    return f"of {len(rows)} files, " + ", ".join(f"{word}: {n}" for word, n in counts.items())


def checks(devices):
    """Those that show whether anything works. They run side by side."""
    backends = ["--backend", "inductor", "--backend", "native"]
    tests = [sys.executable, "-m", "pytest", "-q", "-rs", "-m", "gpu"]
    plant = ["--backend", PLANTED, "--ops", "relu", "--programs", 4, "--seed", 1, "--jobs", 1]
    return [
        Step("doctor", [*FUZZ, "doctor", *backends, "--json"], _read_doctor),
        Step("gpu-tests", [*tests, ROOT / "tests/fuzz/test_gpu.py"], _read_tests),
        *(
            Step(f"planted-{name}", [*FUZZ, *plant, "--device", name, "--json"], _read_planted)
            for name in devices
        ),
    ]


def campaigns(minutes, jobs):
    def campaign(backend, its_jobs):
        flags = ["--backend", backend, "--minutes", minutes, "--jobs", its_jobs, "--no-seeds"]
        return Step(backend, [*FUZZ, *flags, "--json"], _read_campaign)

    for_native = max(jobs // 4, 1)
    return [campaign("inductor", max(jobs - for_native, 1)), campaign("native", for_native)]


def replays(devices, jobs):
    """A box with few cores replays files from evenly through the folder, as many as fit."""
    files, jobs = sorted((ROOT / "crashes").rglob("*.yaml")), max(jobs // len(devices), 1)
    count = min(len(files), jobs * _REPLAYS_PER_JOB)
    chosen = [files[number * len(files) // count] for number in range(count)]
    command = [*FUZZ, "replay", *chosen, "--jobs", jobs, "--json", "--device"]
    return [Step(f"replay-{name}", [*command, name], _read_replay) for name in devices]
