"""`compare` and the pytest plugin, which both read what `replay` gives in another process."""

import json
import subprocess
import sys
import venv
from dataclasses import replace

import pytest

from fuzz.campaign import devices
from fuzz.cli import main
from fuzz.results.verdict import Divergence, Target
from fuzz.store import files, history
from fuzz.store.history import Machine
from fuzz.store.record import Record
from tests.support.command import ROOT
from tests.support.programs import program

BACKEND = """
import os
from tests.support.faults import backend_of

backend = backend_of(dict.fromkeys(os.environ["WRONG"].split(), lambda right, *_: right() + 1))
"""
NAME = "versioned:backend"


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    (tmp_path / "versioned.py").write_text(BACKEND)
    return tmp_path


def save(op, **fields):
    one = program(f"y = {op}(x)", x="float32 3 random")
    record = Record(one, Target(NAME), op, Divergence("value", op), signature=op)
    files.write(files.Path(f"crashes/{op}.yaml"), replace(record, **fields))


def interpreter(path, wrong):
    path.write_text(f'#!/bin/sh\nWRONG="{wrong}" exec {sys.executable} "$@"\n')
    path.chmod(0o755)
    return str(path)


@pytest.mark.slow
def test_each_file_gets_its_change_with_the_worst_first(project, capsys):
    for op in ("abs", "exp", "neg", "sin"):
        save(op)
    old, new = interpreter(project / "old", "abs exp"), interpreter(project / "new", "exp sin")
    assert main(["compare", "--old", old, "--new", new, "--backend", NAME, "--json"]) == 1
    changes = {"sin": "new", "exp": "both", "abs": "fixed", "neg": "neither"}
    rows = [{"file": f"crashes/{op}.yaml", "change": change} for op, change in changes.items()]
    assert json.loads(capsys.readouterr().out) == rows
    assert "<b>1</b>fixed" in (project / ".fuzz/compare.html").read_text()


def test_an_interpreter_that_cannot_replay_is_named(project, capsys):
    venv.create(project / "bare")
    messages = {
        "nowhere/python": "no such interpreter",
        "bare": "that is a folder",
        "bare/bin/python": "it has no working torch",
        "true": "it does not run as a Python",
    }
    for name, message in messages.items():
        assert main(["compare", "--old", name, "--new", sys.executable]) == 2
        assert f"--old {name}: {message}" in capsys.readouterr().err


@pytest.mark.slow
def test_pytest_expects_a_known_bug_and_fails_a_regression(project, monkeypatch):
    model = devices.discover()[0].model
    first, later = (Machine("cpu", model, {"torch": version}) for version in ("1.0", "1.1"))
    is_open = history.with_result((), first, 3, 3)
    is_fixed = history.with_result(is_open, later, 0, 3)
    save("abs", seen=is_open)
    save("exp", seen=is_fixed)
    save("sin", seen=is_fixed, notes={"wont_fix": True})
    save("neg", seen=is_fixed)
    save("tan", target=Target(NAME, "xpu"))
    (project / "crashes/damaged.yaml").write_text("format: 1\nprogram:\n  body: [\n")
    (project / "crashes/settings.yaml").write_text("format: wide\n")
    (project / "conftest.py").write_text(
        "import sys\ndef pytest_unconfigure(): print('torch', 'torch' in sys.modules)"
    )
    monkeypatch.setenv("WRONG", "abs exp sin")
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)
    command = [sys.executable, "-m", "pytest", "-q", "crashes"]
    assert subprocess.run(command, capture_output=True).returncode == 5  # No test is collected.
    plugin = ["-p", "fuzz.pytest_plugin", f"--stridefuzz-backend={NAME}"]
    out = subprocess.run([*command, *plugin], capture_output=True, text=True).stdout
    assert "2 failed, 1 passed, 1 skipped, 2 xfailed" in out and "torch False" in out
    assert "regression: " in out and "damaged.yaml:4: not valid YAML" in out
