"""Times `list`, `merge` and `report` on 5,000 crash files, made from the shipped ones."""

import tempfile
import time
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from fuzz.store import files
from fuzz.system.locations import shipped
from tests.support.command import run

COUNT = 5000
COMMANDS = {
    "list": "list a",
    "merge into an empty folder": "merge a --crashes all",
    "merge again, every file gaining a device": "merge b --crashes all",
    "report": "report --crashes all -o page.html",
}


def main(folder):
    records = files.read_all([shipped("crashes")])[0].values()
    for number, record in zip(range(COUNT), cycle(records)):
        record = replace(record, signature=f"{record.signature}/{number}")
        elsewhere = replace(record, seen=(replace(record.seen[0], model="another"),))
        for name, each in (("a", record), ("b", elsewhere)):
            (folder / name).mkdir(exist_ok=True)
            path = folder / name / f"{number}.yaml"
            path.write_text(files.to_text(each, path))
    for name, command in COMMANDS.items():
        started = time.monotonic()
        done = run(*command.split(), cwd=folder)
        assert done.returncode == 0, done.stderr
        print(f"{name}: {time.monotonic() - started:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
