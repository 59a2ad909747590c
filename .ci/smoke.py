"""Runs `smoke`, and demands no new bug only where `crashes/` holds a baseline for this machine."""

import json
import subprocess
import sys
import tempfile

from fuzz import backends, errors
from fuzz.campaign import probe
from fuzz.locations import shipped
from fuzz.store.folder import CrashFolder
from fuzz.verdict import Target


def has_baseline() -> bool:
    here = probe.machine(backends.load(Target()))
    records = [record for _, record in CrashFolder(shipped("crashes")).entries.values()]
    sightings = [sighting for record in records for sighting in record.seen]
    # Only a build that findings were first made on has been searched, not merely replayed.
    return any(
        item.model == here.model and item.first == item.last == here.build for item in sightings
    )


with tempfile.TemporaryDirectory() as crashes:
    command = [sys.executable, "-m", "fuzz", "smoke", "--json", "--crashes", crashes]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
if done.returncode not in (errors.GOOD, errors.BAD):
    sys.exit(done.returncode)
result = json.loads(done.stdout)
shown = ("compiled", "screened", "new", "faults", "seconds")
print("smoke:", ", ".join(f"{result[key]} {key}" for key in shown))
if result["faults"] or (result["new"] and has_baseline()):
    sys.exit(errors.BAD)
