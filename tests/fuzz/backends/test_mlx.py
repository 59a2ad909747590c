"""The MLX backend. It is loaded only in children, since MLX's threads do not survive a fork."""

import importlib.util
import os
import subprocess
import sys
from dataclasses import replace
from importlib import metadata

import pytest
import torch

from fuzz.results.verdict import Target
from fuzz.store import files
from fuzz.store.export import exported
from fuzz.store.record import Record
from fuzz.system.errors import UsageError
from fuzz.system.locations import shipped
from fuzz.trial import draw, selftest, tester
from strategies.generator.configs import RunConfig
from strategies.generator.mlx import search_space
from strategies.generator.stream import program_at
from strategies.model import eager
from strategies.model.mlx import source
from strategies.model.mlx.spellings import ELEMENTWISE
from strategies.model.program import Settings
from tests.support.command import ROOT
from tests.support.programs import finding_for, program

MLX = Target("mlx")
needs_mlx = pytest.mark.skipif(not importlib.util.find_spec("mlx"), reason="needs MLX")


@pytest.fixture
def mlx(tmp_path):
    return tester.Tester(MLX, tmp_path)


def test_programs_are_mostly_elementwise_and_reach_over_100_ops():
    space = search_space(shapeless=False)
    ops = [op for n in range(500) for op in program_at(0, n, config=RunConfig(), space=space).ops]
    assert len(set(ops)) > 100
    assert sum(op in ELEMENTWISE for op in ops) > len(ops) / 2


def test_a_flip_is_a_reversed_slice_outside_inside_and_as_a_target():
    one = program(
        "r = flip(x, [-1]); y = zeros_like(x); add_(y, r)", setup="x = flip(b, [0])", b="int8 2x3"
    )
    assert source.setup_lines(one.calls[0]) == ["x = b[::-1]"]
    lines = [line.strip() for line in source.function_source(one).splitlines()]
    assert (lines[1], lines[3]) == ("r = x[:, ::-1]", "y[:, ::-1] += x")


def test_text_in_a_step_stays_text():
    one = program("y = sum(x, dim='exit()')", x="float32 2")
    assert "axis='exit()'" in source.function_source(one, {"x": 1})


def test_a_script_is_refused_for_what_would_take_for_ever():
    tower = program("a = 3 ** 1024; b = a ** 1024; c = b ** 1024; y = mul(x, c)", x="int8 1")
    for one in (tower, program("y = neg(x)", x="int8 900000000")):
        with pytest.raises(UsageError, match=r"exceeds|too many"):
            exported(Record(one, MLX))


@needs_mlx
def test_each_spelling_computes_what_its_op_does_in_torch(mlx):
    def agreement(announce):
        results = {}
        for op in sorted(search_space(shapeless=False).weights):
            only = replace(
                search_space(False), weights={op: 1}, extra_steps=0, non_finite=0, flips=0
            )
            programs = (program_at(op, n, config=RunConfig(), space=only) for n in range(30))
            results[op] = any(map(agrees, programs))
        return results

    def agrees(one):
        made = (name for step in one.body for name in step.targets)
        one = replace(one, outputs=tuple(dict.fromkeys([*one.outputs, *made])))
        try:
            actual = mlx.backend.eager(one, one.calls[0]).outputs
            expected = eager.run(one)[0]
            for name, value in actual.items():
                options = {"equal_nan": True, "check_dtype": False, "rtol": 1e-4, "atol": 1e-4}
                torch.testing.assert_close(value, expected[name], **options)
        except Exception:
            return False
        return any(value.numel() > 1 for value in actual.values())

    assert [op for op, agreed in mlx.sandbox.run(agreement).items() if not agreed] == []


@needs_mlx
def test_a_shapeless_function_is_called_on_other_sizes(mlx):
    wanted = draw.Source("0", config=RunConfig(Settings(dynamic=True)), target=MLX)
    programs = [drawn.program for drawn in draw.draw(mlx.sandbox, wanted, range(12))[0]]
    resized = [one for one in programs if len({repr(one.calls[n].inputs) for n in (0, 1)}) > 1]
    assert any(mlx.alone(one).judged for one in resized)
    stale = replace(program("y = x[1:]", x="float32 3"), settings=Settings(dynamic=True))
    assert mlx.alone(stale).skipped == "not in MLX: getitem with shapeless=True"


@needs_mlx
def test_the_self_test_knows_mlxs_off_switch(mlx, monkeypatch):
    selftest.self_test(mlx)
    monkeypatch.setenv("MLX_DISABLE_COMPILE", "0")
    with pytest.raises(Exception, match="unset MLX_DISABLE_COMPILE"):
        selftest.self_test(mlx)


@needs_mlx
@pytest.mark.parametrize(("name", "kind"), [("two-logarithms", "value"), ("nan-constant", "error")])
def test_a_seed_diverges_only_before_its_fix(name, kind, mlx):
    record = files.read(shipped("seeds") / f"mlx/{name}.yaml")
    verdict, is_old = mlx.alone(record.program), metadata.version("mlx") < "0.32"
    assert verdict.judged
    assert [found.kind for found in record.divergences_in(verdict)] == [kind] * is_old


@needs_mlx
@pytest.mark.slow
def test_a_fault_with_negative_strides_is_reduced_and_exported(mlx, monkeypatch):
    right = os.environ["PATH"]
    monkeypatch.setenv("PATH", f"{ROOT}/tests/support/unsigned_strides:{right}")
    one = program("v = remainder(x, 3); y = sum(v, dim=1)", setup="x = flip(b, [0])", b="int32 2x5")
    (hit,) = mlx.alone(one).hits
    record = finding_for(mlx, hit)
    assert record.program.ops == ["flip", "remainder"]
    assert "op flip" in record.diagnoses[0].needs
    script = exported(record)
    assert "torch" not in script
    for path, code in ((os.environ["PATH"], 1), (right, 0)):
        (cache := mlx.scratch / str(code)).mkdir()
        environment = {**os.environ, "PATH": path, "TMPDIR": str(cache)}
        done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
        assert (done.returncode, b"AssertionError" in done.stderr) == (code, bool(code))
