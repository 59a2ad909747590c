"""A blind campaign on a backend with a planted fault in every construct, and what it made of each.

A fault counts if a saved program of at most four steps shows it under that fault alone and not
without it, and the script that is exported for it fails.

    python -m tests.benchmarks.construct_faults FOLDER MINUTES SEED
"""

import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from fuzz.results.verdict import Target
from fuzz.store import files
from fuzz.store.export import exported
from fuzz.triage.symptoms import hit_like
from fuzz.trial.selftest import warm_up
from fuzz.trial.tester import Tester
from tests.support import construct_faults

MAX_STEPS = 4


def backend(name):
    return f"{construct_faults.__name__}:{name}"


def script_fails(record, name):
    script = exported(replace(record, target=Target(backend(name))))
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    return done.returncode == 1 and "AssertionError" in done.stderr


def report(folder, scratch):
    warm_up(tester := Tester(Target("eager"), scratch))
    records = files.read_all([folder])[0].values()
    planted = [r for r in records if not hit_like(tester.alone(r.program), r.divergence)]
    planted.sort(key=lambda record: len(record.program.steps))
    counted = 0
    for name in construct_faults.FAULTS:
        showing = (
            r for r in planted if hit_like(tester.alone(r.program, backend(name)), r.divergence)
        )
        if not (record := next(showing, None)):
            print(f"{name}: not found")
            continue
        steps, fails = len(record.program.steps), script_fails(record, name)
        counted += steps <= MAX_STEPS and fails
        print(
            f"{name}: {steps} steps {record.program.ops}, script {'fails' if fails else 'passes'}"
        )
    print(f"{counted} of {len(construct_faults.FAULTS)} faults, in {len(planted)} files")


if __name__ == "__main__":
    folder, minutes, seed = Path(sys.argv[1]), *sys.argv[2:]
    flags = ["--backend", backend("every_fault"), "--no-seeds", "--device", "cpu", "--jobs", "1"]
    flags += ["--crashes", folder / "crashes", "--state", folder / "state"]
    subprocess.run([sys.executable, "-m", "fuzz", *flags, "--minutes", minutes, "--seed", seed])
    with tempfile.TemporaryDirectory() as scratch:
        report(folder / "crashes", Path(scratch))
