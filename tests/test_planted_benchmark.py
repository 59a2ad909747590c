"""The benchmark's faults still fit torch's source. `planted prove` shows that each is live."""

import ast
from pathlib import Path

import pytest
import torch

from tests.benchmarks.planted.__main__ import FAULTS, witness
from tests.benchmarks.planted.hook import source_with
from tests.support.command import ROOT


@pytest.mark.skipif(not torch.__version__.startswith("2.13.0"), reason="its lines are from 2.13.0")
@pytest.mark.parametrize("module", sorted({fault.module for fault in FAULTS.values()}))
def test_each_fault_has_its_line(module):
    path = Path(torch.__file__).parents[1] / module.replace(".", "/")
    source = (path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_text()
    planted = source_with(FAULTS, module, source)
    assert ast.dump(ast.parse(planted)) != ast.dump(ast.parse(source))


def test_each_fault_has_a_witness_and_the_product_knows_of_none():
    assert all(witness(fault).body for fault in FAULTS.values()) and len(FAULTS) >= 30
    sources = (path for name in ("fuzz", "strategies") for path in (ROOT / name).rglob("*.py"))
    assert [path for path in sources if "_is_planted" in path.read_text()] == []
