"""How many of the workarounds that `show` prints for the shipped findings really help.

Each finding's script runs once as it is, and once with the workaround and the same cache.
"""

import tempfile
from collections import Counter
from functools import partial

from fuzz.report.explanation import explanation
from fuzz.store import files
from fuzz.store.export import exported
from fuzz.system.locations import shipped
from tests.benchmarks.bench import warm_tester
from tests.support.scripts import passes, with_line


def main(tester):
    counts = Counter()
    for path, record in files.read_all([shipped("crashes")])[0].items():
        line = explanation(record).get("workaround")
        if not line or record.target != tester.target:
            continue
        with tempfile.TemporaryDirectory() as cache:
            script, run = exported(record), tester.sandbox.run
            if run(partial(passes, script, cache)) is True:
                counts["the bug does not show here"] += 1
            elif run(partial(passes, with_line(script, line), cache)) is True:
                counts["it helps"] += 1
            else:
                counts["it does not"] += 1
                print(path.name, flush=True)
    print(dict(counts))


if __name__ == "__main__":
    with warm_tester() as tester:
        main(tester)
