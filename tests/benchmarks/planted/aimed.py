"""Campaigns that are aimed at one planted change each. Any flags go to every campaign.

python -m tests.benchmarks.planted.aimed fixes FOLDER [FLAG...]   `--seeds`, under each fix
python -m tests.benchmarks.planted.aimed focus FOLDER [FLAG...]   `--focus`, on each fault

`STRIDEFUZZ_FAULT` takes only the one of that name.
"""

import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.planted import hook
from tests.benchmarks.planted.__main__ import ROOT, fault_behind
from tests.benchmarks.planted.faults import FAULTS
from tests.benchmarks.planted.fixes import FIXES

FOCUSED = (
    *("stepped scatter", "padding on the right", "last window", "ignored class"),
    *("permute pair", "scaled softmax", "later reader", "taken from zero"),
    *("product's tail", "tile's tail"),
)
ENVIRONMENT = dict(os.environ)


def start(name, folder, *flags):
    folder.mkdir(parents=True)
    paths = os.pathsep.join(map(str, (Path(__file__).with_name("site"), ROOT)))
    with open(folder / "log", "w") as log:
        return subprocess.Popen(
            [sys.executable, "-m", "fuzz", *map(str, flags), "--device", "cpu"],
            env=ENVIRONMENT | {"PYTHONPATH": paths, "STRIDEFUZZ_FAULT": name},
            cwd=folder,
            stdout=log,
            stderr=log,
        )


def stats_in(folder):
    path = folder / ".fuzz/stats.json"
    return json.loads(path.read_text()) if path.exists() else {"findings": []}


def fixes(names, folder, flags):
    for name in names:
        copy, started = folder / f"{name}.yaml", time.monotonic()
        shutil.copy(ROOT / f"crashes/{name.rpartition(' ')[2]}.yaml", copy)
        code = start(name, folder / name, "--seeds", copy, "--minutes", 1.5, *flags).wait()
        stats = stats_in(folder / name)
        verdict, others = stats["seeds"][str(copy)].get("fix"), len(stats["findings"])
        seconds = time.monotonic() - started
        print(f"{name}: exit {code} in {seconds:.0f} s, {verdict}, {others} new", flush=True)


def place_of(fault):
    """Its file and line, which stand for the function around them."""
    file = f"{fault.module.removeprefix('torch.').replace('.', '/')}.py"
    source = (Path(importlib.util.find_spec("torch").origin).parent / file).read_text()
    before = source[: source.index(fault.original) + fault.line.index("«")]
    return f"{file}:{before.count(chr(10)) + 1}"


def focus(names, folder, flags):
    hook.plant(FAULTS)
    hook.on.clear()
    from fuzz.store import files
    from tests.benchmarks.bench import warm_tester

    with warm_tester("inductor") as tester:
        for name in names:
            own, started, read, found = folder / name, time.monotonic(), 0, False
            run = start(name, own, "--focus", place_of(FAULTS[name]), "--minutes", 3, *flags)
            while not found and (run.poll() is None or stats_in(own)["findings"][read:]):
                time.sleep(1)
                for finding in stats_in(own)["findings"][read:]:
                    read, seconds = read + 1, time.monotonic() - started
                    found = found or fault_behind(tester, files.read(own / finding["file"]), [name])
            run.send_signal(signal.SIGINT)
            run.wait()
            print(f"{name}: {f'filed after {seconds:.0f} s' if found else 'missed'}", flush=True)


if __name__ == "__main__":
    action, names = {"fixes": (fixes, FIXES), "focus": (focus, FOCUSED)}[sys.argv[1]]
    (folder := Path(sys.argv[2]).absolute()).mkdir(parents=True, exist_ok=True)
    only = os.environ.get("STRIDEFUZZ_FAULT")
    action([only] if only else names, folder, sys.argv[3:])
