"""Runs the command line as a user would, in a folder of the test's own."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
FAULTS = "tests.support.faults"


def start(*arguments, cwd, env=None):
    return subprocess.Popen(
        [sys.executable, "-m", "fuzz", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": str(ROOT), **(env or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def run(*arguments, cwd, env=None):
    process = start(*arguments, cwd=cwd, env=env)
    out, err = process.communicate(timeout=600)
    return subprocess.CompletedProcess(arguments, process.returncode, out, err)


def run_json(*arguments, cwd):
    done = run(*arguments, "--json", cwd=cwd)
    assert done.stdout, done.stderr
    assert "stridefuzz itself failed" not in done.stderr
    return done.returncode, json.loads(done.stdout)


def survivors(processes, seconds=10):
    """Those that still run after a while. One that waits to be reaped runs nothing."""

    def runs(process):
        try:
            # Over a long run, the number of one that has ended may be given to another.
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + seconds
    while any(map(runs, processes)) and time.monotonic() < deadline:
        time.sleep(0.05)
    return list(filter(runs, processes))
