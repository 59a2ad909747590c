"""A new op is one entry in the table."""

import ast
import shutil
import subprocess
import sys

import pytest

from fuzz.results.verdict import KINDS
from strategies.model.ops import OPS
from tests.support.command import ROOT, run

ENTRY = """    Op("torch.nanmedian", _median, kinds="fi", undefined=undefined.median_ties,
        index_dim=_dim_at(1, default=None), built_on="median"),
"""
BACKEND = """
import torch

def wrong(graph, inputs):
    for node in graph.graph.nodes:
        if node.target is torch.nanmedian:
            node.target = lambda x, **options: torch.nanmedian(x + 1, **options)
    return torch.fx.Interpreter(graph).run
"""


@pytest.mark.slow
def test_an_entry_is_drawn_judged_reduced_exported_and_imported(tmp_path):
    assert "nanmedian" not in OPS
    for package in ("fuzz", "strategies"):
        shutil.copytree(ROOT / package, tmp_path / package)
    table = tmp_path / "strategies/model/ops/sort.py"
    table.write_text(table.read_text().replace("SORTS = [\n", f"SORTS = [\n{ENTRY}"))
    (tmp_path / "backend.py").write_text(BACKEND)

    def fuzz(*arguments):
        return run(*arguments, cwd=tmp_path, env={"PYTHONPATH": str(tmp_path)})

    flags = ["--ops", "nanmedian", "--programs", 3, "--seed", 1, "--jobs", 1, "--device", "cpu"]
    assert fuzz("--backend", "backend:wrong", *flags).returncode == 1
    file = min(tmp_path.glob("crashes/value-nanmedian-*.yaml"))
    script = fuzz("export", file, "--backend", "backend:wrong").stdout
    assert script.count("torch.nanmedian(") == 1
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert b"AssertionError" in done.stderr
    case = "import torch\nfn = lambda x: x.nanmedian()\ninputs = lambda: (torch.ones(3),)\n"
    (tmp_path / "case.py").write_text(case)
    assert fuzz("import", "case.py", "-o", "case.yaml").returncode == 0


def test_the_oracle_and_triage_name_no_op():
    # These are also the names of kinds, families, layouts and conditions.
    words = {*KINDS, *(op.family for op in OPS.values()), "contiguous", "empty", "complex", "T"}
    words.add("mode")
    names = [
        f"{path.name}: {node.value}"
        for package in ("oracle", "triage")
        for path in (ROOT / "fuzz" / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and node.value in OPS.keys() - words
    ]
    assert names == []
