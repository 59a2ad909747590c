"""The interface that the manual of release c90e635 describes. It must keep working.

Nothing here may be changed to suit the code. Released files are tested in `tests/fuzz/store/`.
"""

import shlex
import subprocess
import sys

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzz import cli
from strategies.generator.configs import RunConfig, run_configs
from strategies.generator.dtypes import dtypes
from strategies.generator.layouts import layouts
from strategies.generator.programs import programs
from strategies.generator.shapes import shapes
from strategies.generator.space import SearchSpace
from strategies.generator.stream import program_at
from strategies.generator.values import recipes, scalars
from strategies.model import eager
from strategies.model.encoding import decode, encode
from strategies.model.mlx.source import function_source as mlx_source
from strategies.model.ops import matching
from strategies.model.program import Program, ProgramError, Recipe, Settings
from strategies.model.source import IMPORTS, function_source
from strategies.model.validation import validate
from tests.support.command import FAULTS, ROOT, run, run_json


@settings(max_examples=5)
@given(programs(focus="cumsum", config=RunConfig()))
def test_the_manuals_example(program):
    namespace = {}
    exec(IMPORTS + function_source(program), namespace)
    arguments = eager.prepare(program.calls[0])
    outputs = namespace["fn"](*(arguments[name] for name in program.parameters))
    expected = eager.run(program)[0]
    assert {op.name for op in matching("cumsum")} & set(program.ops)
    assert [out.shape for out in outputs] == [expected[name].shape for name in program.outputs]


@settings(max_examples=5)
@given(st.data())
def test_the_strategies_take_their_arguments_by_name(data):
    space = SearchSpace(
        weights={"neg": 1}, extra_steps=0, look_alikes=0, non_finite=0, flips=0, huge=False
    )
    config = RunConfig(settings=Settings(dynamic=True), backward=False, calls=2, same_tensors=False)
    program = data.draw(programs(focus="neg", config=config, damping={"abs": 0.5}, space=space))
    assert (program.settings.dynamic, len(program.calls), "neg" in program.ops) == (True, 2, True)
    assert isinstance(data.draw(run_configs(vector_widths=[256])), RunConfig)
    assert data.draw(dtypes(kinds="b")) is torch.bool
    assert len(data.draw(shapes(ranks=[2]))) == 2
    assert len(data.draw(layouts(shape=(2, 3))).views) <= 3
    assert isinstance(data.draw(recipes()), Recipe)
    assert isinstance(data.draw(scalars()), int | float)


def test_the_functions():
    assert isinstance(program_at(seed=0, number=3), Program)
    program = program_at(0, 3, focus="neg", config=RunConfig(), space=SearchSpace({"neg": 1}))
    assert "mx.negative(" in mlx_source(program=program)
    document = encode(program=program)
    assert encode(decode(document=document)) == document
    document["program"]["outputs"] = ["missing"]
    with pytest.raises(ProgramError):
        validate(program=decode(document))


def test_programs_can_be_parsed_without_loading_torch():
    script = "import sys, strategies.model.syntax; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(
    "line",
    [
        "--hours 1 --seed 1 --jobs 2 --backend a --backend b --device cpu --device cuda:1",
        "--minutes 0.5 --ops '*pool*' --no-seeds --strict --batch 4 --crashes c --state s",
        "--programs 3 --ray head:6379 --json",
        "smoke --backend a --backend b --no-seeds --jobs 1 --crashes c --state s --junit j --json",
        "replay a b --backend a --device cpu --check --update --jobs 1 --junit j --json",
        "import case.py -o file",
        "reduce file",
        "reduce file -o other --backend a --device cpu",
        "export file --issue --backend a --device cpu",
        "list",
        "list folder --json",
        "merge a b --crashes c",
        "report --crashes c --state s -o page.html",
        "doctor --backend a --backend b --device cpu --device cuda --json",
    ],
)
def test_the_flags_are_accepted(line):
    assert cli._parse(shlex.split(line))


@pytest.mark.slow
def test_the_json_keys_and_exit_codes(tmp_path):
    backend = ["--backend", f"{FAULTS}:slightly_off"]
    flags = ["--ops", "exp", "--programs", 2, "--seed", 1, "--jobs", 1, "--device", "cpu"]
    code, summary = run_json(*backend, *flags, cwd=tmp_path)
    assert code == 1
    assert set(summary) >= {
        "compiled", "screened", "unsupported", "new", "new_minor", "findings", "repeats",
        "dismissed", "unjudged_share", "failure", "set_aside", "pending", "seconds",
        "work_seconds", "seed", "interrupted", "compiled_by_device",
    }  # fmt: skip
    code, (row, *_) = run_json("list", cwd=tmp_path)
    assert code == 0
    assert set(row) >= {"file", "signature", "kind", "severity", "ops", "steps", "title", "flaky"}
    code, (row,) = run_json("replay", row["file"], *backend, cwd=tmp_path)
    assert (code, row["status"]) == (1, "diverges")
    assert set(row) >= {"file", "status", "kinds", "change", "worse", "detail"}
    code, (row, *_) = run_json("doctor", "--backend", "eager", "--device", "cpu", cwd=tmp_path)
    assert (code, set(row) >= {"check", "status", "detail"}) == (0, True)
    assert run("replay", "missing.yaml", cwd=tmp_path).returncode == 2
    assert run("replay", "crashes", cwd=tmp_path).returncode == 125
