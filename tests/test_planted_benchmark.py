"""The benchmark's faults still fit torch's source. `planted prove` shows that each is live."""

import ast
from pathlib import Path

import pytest
import torch

from tests.benchmarks.planted import mechanical
from tests.benchmarks.planted.__main__ import FAULTS, witness
from tests.benchmarks.planted.fixes import FIXES
from tests.benchmarks.planted.hook import source_with
from tests.benchmarks.planted.ruler import PLANTED, RULER, score
from tests.support.command import ROOT

TABLES = {"search": FAULTS, "ruler": PLANTED}
TABLES |= {name: {name: fix} for name, fix in FIXES.items()}


@pytest.mark.skipif(not torch.__version__.startswith("2.13.0"), reason="its lines are from 2.13.0")
@pytest.mark.parametrize(
    ("table", "module"),
    sorted({(table, fault.module) for table in TABLES for fault in TABLES[table].values()}),
)
def test_each_fault_has_its_line(table, module):
    path = Path(torch.__file__).parents[1] / module.replace(".", "/")
    source = (path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_text()
    planted = source_with(TABLES[table], module, source)
    assert ast.dump(ast.parse(planted)) != ast.dump(ast.parse(source))


def test_each_fault_has_a_witness_and_the_product_knows_of_none():
    assert all(witness(fault).body for fault in FAULTS.values()) and len(FAULTS) >= 30
    sources = (path for name in ("fuzz", "strategies") for path in (ROOT / name).rglob("*.py"))
    assert [path for path in sources if "_is_planted" in path.read_text()] == []


def test_each_fault_of_the_ruler_has_three_programs():
    assert all(len({repr(witness(each)) for each in faults}) >= 3 for faults in RULER.values())


def test_the_ruler_tells_lost_joined_and_split_faults():
    led_to = {"flip": ["old"], "repeat": ["a", "b"], "fmax": ["c"], "odd power": ["c"]}
    summary = {
        "seeds": {f"seeds/{name} 0.yaml": {"causes": causes} for name, causes in led_to.items()},
        "findings": [{"file": name, "severity": "bug"} for name in "abc"],
        "work_seconds": {},
    }
    rows = [{"file": n, "signature": n, "culprit": "fmax (a.py)"} for n in ("old", "a", "b", "c")]
    result = score(summary, rows, {name: name for name in led_to})
    assert (result["lost"], result["joined"]) == (["flip"], ["fmax", "odd power"])
    assert (result["split"], result["files a fault"], result["named"]) == (
        {"repeat": 2},
        1.33,
        ["fmax"],
    )


def test_mechanical_faults_follow_their_seed_and_fit_the_installed_torch():
    drawn = mechanical.faults(1, 12)
    assert list(drawn) == list(mechanical.faults(1, 12)) != list(mechanical.faults(2, 12))
    assert len(drawn) == 12
    for module in {fault.module for fault in drawn.values()}:
        source = (Path(torch.__file__).parents[1] / f"{module.replace('.', '/')}.py").read_text()
        assert compile(source_with(drawn, module, source), module, "exec")
