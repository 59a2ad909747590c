"""Runs each example of `docs/jobs.md` as it is written there."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import ROOT

BIN = Path(sys.executable).parent
SECTIONS = dict(
    section.split("\n", 1) for section in (ROOT / "docs/jobs.md").read_text().split("\n## ")[1:]
)
# What each example must print.
EXPECTED = {
    "Is it safe to upgrade?": r"value-amin-f58d49.yaml +(both|neither) [\s\S]*0 new",
    "Is my model affected?": r"4 of its 4 ops are expressed[\s\S]*compiled +8\n",
    "My backend supports only this": r"avg_pool2d[\s\S]*compiled +(19|20)\n",
    "We know, and won't fix it": r"amin of .* won't fix: We never .*; reported: https://example",
    "Run them with my tests": r"1 (xfailed|passed)",
    "Run it in my project": r"amin of a uint8 tensor",
}


@pytest.mark.parametrize("heading", SECTIONS)
def test_an_example_runs_as_written(heading, tmp_path):
    if not (BIN / "stridefuzz").exists():
        pytest.skip("needs the package to be installed")
    (tmp_path / "crashes").mkdir()
    shutil.copy(ROOT / "crashes/value-amin-f58d49.yaml", tmp_path / "crashes")
    for name in ("old", "new"):
        (tmp_path / name).symlink_to(sys.prefix)
    for name in ("strategies.py", "yaml.py", "torch.py", "random.py", "json.py"):
        (tmp_path / name).write_text("raise SystemExit('a file of the project was imported')")
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", SECTIONS[heading], re.S):
        (tmp_path / name).write_text(code)
    (script,) = re.findall(r"```sh\n(.*?)```", SECTIONS[heading], re.S)
    environment = {k: v for k, v in os.environ.items() if not re.match("PYTHONPATH|PYTEST", k)}
    environment["PATH"] = f"{BIN}{os.pathsep}{environment['PATH']}"
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=tmp_path,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == 0, done.stdout
    assert re.search(EXPECTED[heading], done.stdout), done.stdout
