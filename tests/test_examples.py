"""Takes every command through its example in the manual, as it is written there."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fuzz import cli
from tests.support.command import ROOT

pytestmark = pytest.mark.slow

BIN = Path(sys.executable).parent
FILES = ("crashes/value-amin-f58d49.yaml", "crashes/alias-mul-adda92.yaml")
SEED = "seeds/bugs/times-ones-alias.yaml"
# For a page and a heading: the exit codes that its first example may give, and what
# it must print or write. A short campaign may find a bug on one CPU and none on another.
EXAMPLES = {
    ("command-line", "The command line"): (
        {0, 1},
        r'"compiled": (1\d|20),[\s\S]*"shortfalls": \[\]',
    ),
    ("command-line", "`replay`"): ({1}, r"value-amin-f58d49.yaml +diverges +value"),
    ("command-line", "`import`"): ({0}, r"case.yaml: \d steps[\s\S]*later_calls"),
    ("command-line", "`reduce`"): ({0}, r"reduced to \d[\s\S]*blame: remove_no_ops"),
    ("command-line", "`ops`"): ({0}, r"layer_norm +normalisation"),
    ("command-line", "`retriage`"): ({0}, r"\[2/2, [\s\S]*2 files are now 2"),
    ("findings", "From the folder to a report"): ({0}, r"culprit +remove_no_ops"),
    ("findings", "Handing it on"): ({0}, r"torch.compile\(fn[\s\S]*\| aot\\_eager \| agrees"),
    ("campaigns", "Stopping and resuming"): ({0}, r"<html[\s\S]*amin of a uint8 tensor"),
    ("campaigns", "Many boxes"): ({0}, r"1 added|added 1"),
    ("backends", "Backends and devices"): (
        {0, 1},
        r"inductor on cpu +ok +sees a planted[\s\S]*exported +\d\d",
    ),
    ("jobs", "Is it safe to upgrade?"): ({0}, r"value-amin-f58d49.yaml +both [\s\S]*0 new"),
    ("jobs", "Is my fix complete?"): ({0}, r"compiled +10\n[\s\S]*seeds that showed a cause"),
    ("jobs", "Did I break the code that I changed?"): ({0}, r"hardswish: (\d+) of \1 lines ran"),
    ("jobs", "We ship with these options"): ({0}, r"compiled +3\n"),
    ("jobs", "Is my own kernel right on every view?"): ({1}, r"bugs in your kernels: 1\n"),
    ("jobs", "Is my model affected?"): ({0}, r"4 of its 4 ops are expressed[\s\S]*compiled +8\n"),
    ("jobs", "My backend supports only this"): ({0}, r"avg_pool2d[\s\S]*compiled +(19|20)\n"),
    ("jobs", "We know, and won't fix it"): ({0}, r"amin of .* won't fix: We never .*; reported: "),
    ("jobs", "Run them with my tests"): ({0}, r"2 xfailed"),
    ("jobs", "Run it in my project"): ({0}, r"amin of a uint8 tensor"),
}
IN_CI = ("campaigns", "In CI")


def section(page, heading):
    text = (ROOT / f"docs/{page}.md").read_text()
    return re.search(rf"^#+ {re.escape(heading)}\n(.*?)(?=^##+ |\Z)", text, re.M | re.S)[1]


def script_of(page, heading):
    return re.search(r"```sh\n(.*?)```", section(page, heading), re.S)[1]


def run_example(page, heading, folder, flags=""):
    """Its exit code, and all that it has printed and then written."""
    for name in (*FILES, SEED, "box1/crashes/format-1.yaml", "box2/crashes/format-1.yaml"):
        source = ROOT / name if name in (*FILES, SEED) else ROOT / "tests/data" / Path(name).name
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, folder / name)
    for name in ("old", "new"):
        (folder / name).symlink_to(sys.prefix)
    script = script_of(page, heading).replace("stridefuzz smoke", f"stridefuzz smoke {flags}")
    # Only the `stridefuzz` command keeps a project's files from shadowing what Python needs.
    shadows = () if "python -m" in script else ("yaml.py", "torch.py", "random.py", "json.py")
    for name in ("strategies.py", *shadows):
        (folder / name).write_text("raise SystemExit('a file of the project was imported')")
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", section(page, heading), re.S):
        (folder / name).write_text(code)
    environment = {k: v for k, v in os.environ.items() if not re.match("PYTHONPATH|PYTEST", k)}
    environment["PATH"] = f"{BIN}{os.pathsep}{environment['PATH']}"
    before = set(folder.iterdir())
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    written = (path for path in sorted(set(folder.iterdir()) - before) if path.is_file())
    return done.returncode, "".join([done.stdout, *(path.read_text() for path in written)])


def test_every_command_has_an_example_here():
    scripts = "".join(script_of(*place) for place in (*EXAMPLES, IN_CI))
    assert set(re.findall(r"(?:stridefuzz|-m fuzz) ([a-z]+)", scripts)) == set(cli._COMMANDS)


@pytest.mark.parametrize(("page", "heading"), EXAMPLES)
def test_an_example_runs_as_written(page, heading, tmp_path):
    code, output = run_example(page, heading, tmp_path)
    assert code in EXAMPLES[page, heading][0], output
    assert re.search(EXAMPLES[page, heading][1], output), output


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the shipped findings are of x86-64")
def test_smoke_meets_the_shipped_bugs_and_no_other(tmp_path):
    """On a release that is new to the project this may well fail. Ship what it has found."""
    code, output = run_example(*IN_CI, tmp_path, "--json")
    assert code == 0, output
    summary = json.loads(re.search(r"^\{.*", output, re.M)[0])
    assert summary["compiled"] > 64 and len(summary["repeats"]) >= 10
