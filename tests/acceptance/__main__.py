"""Runs the steps within ten minutes, and leaves one folder with all that they wrote."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from tests.acceptance import packages, steps

TOTAL_SECONDS = 590
# By when the first checks must have ended, so that a hang there leaves time for the rest.
CHECKS_SECONDS = 270
CAMPAIGN_MINUTES = 2.5

_VENDOR_TOOLS = (["nvidia-smi", "-q"], ["rocm-smi", "-a"], ["xpu-smi", "discovery"])


def describe_machine(path):
    commands = [
        [sys.executable, "-m", "torch.utils.collect_env"],
        ["git", "-C", packages.ROOT, "describe", "--always", "--dirty"],
        *_VENDOR_TOOLS,
    ]
    with path.open("w") as file:
        for command in commands:
            with suppress(OSError, subprocess.TimeoutExpired):
                subprocess.run(command, stdout=file, stderr=file, timeout=20)


def start(step, folder):
    folder.mkdir()
    command = list(map(str, step.command))
    (folder / "command").write_text(shlex.join(command) + "\n")
    with (folder / "output").open("w") as output, (folder / "errors").open("w") as errors:
        return subprocess.Popen(command, cwd=folder, stdout=output, stderr=errors)


def finish(step, folder, process, deadline):
    """Whether it passed, and what was seen."""
    try:
        code = process.wait(max(deadline - time.monotonic(), 0))
        return True, step.read(code, (folder / "output").read_text(), folder)
    except subprocess.TimeoutExpired:
        process.kill()  # Its workers die with it.
        return False, "it ran out of time"
    except (steps.Failed, ValueError) as failure:
        last = (folder / "errors").read_text(errors="replace").strip().splitlines()[-1:]
        return False, "; ".join([str(failure), *last])


def run_together(group, folder, deadline, say):
    folders = [folder / step.name.replace(":", "") for step in group]
    processes = list(map(start, group, folders))
    results = []
    for step, own, process in zip(group, folders, processes, strict=True):
        passed, seen = finish(step, own, process, deadline)
        say(f"{'passed' if passed else 'FAILED'}  {step.name}: {seen}")
        results.append(passed)
    return all(results)


def accept(folder, started):
    from fuzz.campaign import devices  # It needs the packages that have just been installed.
    from fuzz.system.errors import CannotTest

    def say(line):
        line = f"[{time.monotonic() - started:3.0f} s] {line}"
        print(line, flush=True)
        with (folder / "summary.txt").open("a") as summary:
            print(line, file=summary)

    describe_machine(folder / "machine.txt")
    try:
        present, jobs = devices.discover(), devices.default_jobs()
    except CannotTest as error:
        say(f"FAILED  {error}")
        return False
    gpus = {device.model: device.name for device in present if device.kind != "cpu"}
    hardware = ", ".join(f"{device.name} ({device.model})" for device in present)
    say(f"{hardware}, with {jobs} jobs" + ("" if gpus else "; there is no GPU"))
    groups = [
        (steps.checks([device.name for device in present]), CHECKS_SECONDS),
        (steps.campaigns(CAMPAIGN_MINUTES, jobs), TOTAL_SECONDS),
        (steps.replays(list(gpus.values()) or ["cpu"], jobs), TOTAL_SECONDS),
    ]
    results = [run_together(group, folder, started + limit, say) for group, limit in groups]
    say(f"The box is {'accepted' if all(results) else 'NOT accepted'}. See {folder}")
    return all(results)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.acceptance", description=__doc__)
    parser.add_argument("--wheels", type=Path, default=Path("wheels"))
    parser.add_argument("--download", action="store_true", help="only fill the folder of wheels")
    arguments, started = parser.parse_args(), time.monotonic()
    if arguments.download:
        packages.download(arguments.wheels)
        return 0
    folder = Path("acceptance", f"{datetime.now():%Y-%m-%d-%H%M%S}").absolute()
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory(prefix="stridefuzz-") as site:
        packages.install_missing(site, arguments.wheels)
        sys.path.insert(0, site)
        paths = [site, str(packages.ROOT), os.environ.get("PYTHONPATH")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        passed = accept(folder, started)
    for cache in list(folder.rglob("stridefuzz-caches")):  # A step that was killed leaves its own.
        shutil.rmtree(cache, ignore_errors=True)
    return 0 if passed else 1


try:
    sys.exit(main())
except subprocess.CalledProcessError:
    sys.exit("pip cannot get the packages. With no network, bring the result of `make wheels`")
