"""Collects crash files as tests. Ask for it with `pytest -p fuzz.pytest_plugin`.

They are replayed by the command line in another process. So the tests' own process loads neither
torch nor our `strategies`, and a crash cannot end it.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from fuzz.system.locations import COMMAND

_FLAGS = ("backend", "device", "jobs")
_FILED_NAME = r"[a-z]+-[\w-]*-[0-9a-f]{6}\.yaml"
_ROWS = pytest.StashKey[dict[Path, dict[str, Any]]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("stridefuzz")
    for flag in _FLAGS:
        group.addoption(f"--stridefuzz-{flag}", help=f"as --{flag} of `stridefuzz replay`")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml") or file_path.name.startswith("."):
        return None
    # A project has other YAML files too. A damaged crash file must still be collected, and fail.
    text = file_path.read_bytes().replace(b"\0", b"")
    keys = set(re.findall(rb"""^(?:\W{0,4}|[ {]*")(\w+)["']?:""", text, re.MULTILINE))
    is_ours = {b"format", b"program"} <= keys or re.fullmatch(_FILED_NAME, file_path.name)
    return CrashFile.from_parent(parent, path=file_path) if is_ours else None


class CrashFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield Replay.from_parent(self, name="replay")


class Replay(pytest.Item):
    def runtest(self) -> None:
        rows = self.config.stash.setdefault(_ROWS, {})
        if self.path not in rows:
            # One replay of all is much quicker, but a worker of xdist runs only some of the tests.
            items = [self] if "PYTEST_XDIST_WORKER" in os.environ else self.session.items
            rows |= _replay([item.path for item in items if isinstance(item, Replay)], self.config)
        row = rows[self.path]
        if row["status"] == "skipped":
            pytest.skip(row["detail"])
        if row["status"] == "diverges" and not row["worse"]:
            pytest.xfail(row["detail"])
        if row["status"] != "agrees":
            pytest.fail(f"{row['change']}: {row['detail']}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name


def _replay(paths: list[Path], config: pytest.Config) -> dict[Path, dict[str, Any]]:
    given = {flag: config.getoption(f"stridefuzz_{flag}") for flag in _FLAGS}
    flags = [f"--{flag}={value}" for flag, value in given.items() if value]
    command = [sys.executable, "-P", "-c", COMMAND, "replay", "--json", *flags, *map(str, paths)]
    done = subprocess.run(command, capture_output=True, errors="replace")
    lines = done.stdout.splitlines()
    rows = {Path(row["file"]): row for row in json.loads(lines[-1])} if lines else {}
    for row in rows.values():
        if row["untested"]:  # A broken toolchain must not pass for success.
            row |= {"status": "broken", "change": "it could not be tested"}
    for path in set(paths) - rows.keys():
        own = [line for line in done.stderr.splitlines() if str(path) in line]
        detail = "\n".join(own) or done.stderr
        rows[path] = {"status": "broken", "change": "it cannot be replayed", "detail": detail}
    return rows
