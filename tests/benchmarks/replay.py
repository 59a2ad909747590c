"""What `replay` of the shipped folder takes, its start included, against a cold compile a file.

python -m tests.benchmarks.replay
"""

import json
import subprocess
import sys
from collections import Counter

from fuzz.results.verdict import Target
from fuzz.store import files
from fuzz.system.locations import shipped
from fuzz.trial.batch import Trial
from tests.benchmarks.bench import core_seconds, warm_tester


def main(folder):
    rows = []

    def replay():
        command = [sys.executable, "-m", "fuzz", "replay", folder, "--jobs", "1", "--json"]
        rows.extend(json.loads(subprocess.run(command, capture_output=True).stdout))

    seconds = core_seconds(replay)
    print(f"{seconds / len(rows):.2f} s a file: {dict(Counter(row['status'] for row in rows))}")
    records = [files.read(path) for path in files.find([folder])]
    trials = [Trial(Target(), [each.program]) for each in records if each.target == Target()]
    with warm_tester() as tester:
        cold = core_seconds(lambda: list(map(tester.sandbox.run, trials))) / len(trials)
    print(f"{cold:.2f} s a cold compile, so a file takes {seconds / len(rows) / cold:.2f} of one")


if __name__ == "__main__":
    main(shipped("crashes"))
