"""What is live on the installed torch comes first, and a fix must hold for the neighbours too."""

import json
from dataclasses import replace

import pytest

from fuzz.cli import main
from fuzz.results.verdict import Aspect, Divergence, Target
from fuzz.store import files, status
from fuzz.store.history import Sighting
from fuzz.store.record import Record
from tests.support.command import run, run_json
from tests.support.programs import program

WRONG = Divergence("value", "", aspect=Aspect.ELEMENT, where="y", expected=1.0, actual=2.0)
BACKEND = """\
import os
from tests.support.faults import backend_of

def scaled(right, x, factor):
    is_mended = {"": False, "partly": factor == 2.5, "wholly": True}[os.environ.get("FIX", "")]
    return right() if is_mended else right() + float(os.environ.get("ERROR", 1))

backend = backend_of({"mul": scaled})
"""


def finding(first, last, fixed=None, **changes):
    builds = [release and {"torch": release} for release in (first, last, fixed)]
    seen = (Sighting("cpu", "avx2", 3, 3, *builds),)
    return Record(program("y = neg(x)", x="float32 2"), divergence=WRONG, seen=seen, **changes)


@pytest.fixture(autouse=True)
def _on_one_release(monkeypatch):
    monkeypatch.setattr(status, "installed", lambda _: "2.14.1+cpu")


@pytest.mark.parametrize(
    ("history", "expected"),
    [
        (("2.13.0", "2.16.0"), "live"),
        (("2.14.1+cu130", "2.14.1+cu130"), "live"),
        (("2.13.0", "2.13.0", "2.14.0"), "fixed"),
        (("2.13.0", "2.13.0", "2.16.0"), "unknown"),
        (("2.16.0", "2.16.0"), "unknown"),
    ],
)
def test_a_status_is_for_the_installed_release(history, expected):
    assert status.status_of(finding(*history)) == expected


def test_list_puts_live_findings_first_and_filters(tmp_path, capsys):
    slight = replace(WRONG, actual=1.00001)
    records = {
        "fixed": finding("2.13.0", "2.13.0", "2.14.0"),
        "last digits": replace(finding("2.13.0", "2.16.0"), divergence=slight),
        "other backend": finding("2.13.0", "2.16.0", target=Target("aot_eager")),
        "plain": finding("2.13.0", "2.16.0"),
    }
    for name, record in records.items():
        files.write(tmp_path / f"{name}.yaml", replace(record, signature=name))

    def listed(*flags):
        assert main(["list", str(tmp_path), "--json", *flags]) == 0
        return [row["signature"] for row in json.loads(capsys.readouterr().out)]

    assert listed() == ["plain", "other backend", "last digits", "fixed"]
    assert listed("--status", "fixed,unknown") == ["fixed"]
    assert listed("--backend", "aot_eager") == ["other backend"]


def filed(tmp_path, **env):
    (tmp_path / "toy.py").write_text(BACKEND)
    files.write(tmp_path / "seed.yaml", Record(program("y = mul(x, 2.5)", x="float32 3")))
    flags = ["--backend", "toy:backend"]
    done = run("reduce", "seed.yaml", "-o", "bug.yaml", *flags, cwd=tmp_path, env=env)
    assert done.returncode == 0, done.stderr
    return ["bug.yaml", *flags]


@pytest.mark.slow
def test_a_fix_that_misses_a_neighbour_is_not_recorded(tmp_path, monkeypatch):
    arguments = filed(tmp_path)
    for fix, change in (("wholly", "fixed"), ("partly", "partly fixed")):
        monkeypatch.setenv("FIX", fix)
        flags = ["--update"] if fix == "partly" else []
        assert run_json("replay", *arguments, *flags, cwd=tmp_path)[1][0]["change"] == change
    record = files.read(tmp_path / "bug.yaml")
    assert len(record.others) == 1 and not record.seen[0].fixed
    assert run("replay", *arguments, cwd=tmp_path).returncode == 1


@pytest.mark.slow
@pytest.mark.parametrize(("error", "has_baseline"), [("1", True), ("0.00001", False)])
def test_a_report_keeps_to_pytorchs_rules_or_says_which_it_cannot(error, has_baseline, tmp_path):
    env = {"ERROR": error}
    text = run("export", "--issue", *filed(tmp_path, **env), cwd=tmp_path, env=env).stdout
    assert ("assert is_same" in text) == has_baseline == ("Here it does not" not in text)
    assert "AssertionError" in text and "Here it did not" not in text
