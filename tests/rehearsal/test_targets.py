"""`--target`, which needs a CUDA build of torch and no GPU: `pytest -m rehearsal`."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
import torch

from fuzz.results.verdict import Target
from fuzz.store import files
from fuzz.store.export import exported
from fuzz.store.record import Record
from fuzz.torch_private import options
from strategies.model.program import Settings
from tests.support.command import ROOT, run
from tests.support.programs import program

FLAGS = ["--backend", "triton-interpreter", "--no-seeds", "--jobs", 1, "--target"]
needs_cuda_build = pytest.mark.skipif(not torch.version.cuda, reason="needs a CUDA build of torch")


@pytest.mark.rehearsal
@needs_cuda_build
@pytest.mark.parametrize("target", ["sm90", "sm100", "gfx942"])
def test_a_target_shows_each_kind_of_fault_in_a_kernel(target):
    command = [sys.executable, "-m", "tests.rehearsal.edited_kernels", target]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    found = {name: "".join(said) for name, said in json.loads(done.stdout).items()}
    assert [found.pop(name) for name in list(found) if name.startswith("none")] == [""] * 5
    assert "illegal memory access" in found.pop("a load with no mask")
    assert "a race between blocks" in found.pop("a race")
    assert "RejectedByTriton" in found.pop("what only the compiler rejects")
    assert "nothing has written" in found.pop("a read of the result before it is written")
    assert "not built for" in found.pop("a size that is said to divide by 16")
    assert "'XBLOCK': 128" in found["one config"]
    assert len(found) == 3 and all("where eager has" in said for said in found.values())


@pytest.mark.rehearsal
@needs_cuda_build
def test_a_campaign_says_that_it_was_simulated(tmp_path):
    done = run(*FLAGS, "sm90", "--programs", 4, "--ops", "add", "--seed", 1, cwd=tmp_path)
    assert "simulated" in done.stdout and "warning" not in done.stderr


@pytest.mark.rehearsal
@needs_cuda_build
def test_a_timed_run_reports_the_triton_features_that_it_has_reached(tmp_path):
    # With cold caches and a busy machine, the first batch takes a minute and a half.
    done = run(*FLAGS, "sm90", "--minutes", 2.5, "--seed", 1, "--json", cwd=tmp_path)
    reach = json.loads(done.stdout)["reach"]
    assert 5 < reach["Triton feature"]["reached"] <= reach["Triton feature"]["of"]


@pytest.mark.rehearsal
@needs_cuda_build
@pytest.mark.parametrize(
    ("body", "x"), [("y = svdvals(x)", "float32 2x2 random grad"), ("y = mm(x, x)", "int8 2x2")]
)
def test_what_a_gpus_own_kernels_do_otherwise_is_no_finding(body, x, tmp_path):
    one = program(body, x=x)
    one = replace(one, settings=Settings(options={"triton.native_matmul": True}))
    files.write(tmp_path / "one.yaml", Record(one, Target("triton-interpreter@sm90")))
    done = run(*FLAGS, "sm90", "--programs", 1, "--seeds", "one.yaml", "--json", cwd=tmp_path)
    assert any("eager" in reason for reason in json.loads(done.stdout)["dismissed"])
    assert not list(tmp_path.glob("crashes/*.yaml"))


@pytest.mark.skipif(bool(torch.version.cuda), reason="needs a CPU build of torch")
def test_a_build_that_cannot_simulate_says_so(tmp_path):
    done = run(*FLAGS, "sm90", "--programs", 1, cwd=tmp_path)
    assert done.returncode == 125
    assert "needs a CUDA build of torch" in done.stderr or "Triton is missing" in done.stderr


def test_a_target_goes_with_the_interpreter(tmp_path):
    assert run("--target", "sm90", cwd=tmp_path).returncode == 2


def test_the_script_of_a_simulated_finding_is_for_a_real_gpu():
    one = program("y = neg(x)", x="float32 2")
    script = exported(Record(one, Target("triton-interpreter@sm90")))
    assert "'cuda'" in script and "TRITON_INTERPRET" not in script and "backend=" not in script


def test_only_a_real_gpu_gets_options_that_need_one():
    drawn = [
        {key for n in range(400) for key in options.for_triton(str(n), real)} for real in (0, 1)
    ]
    assert "triton.dense_indexing" in drawn[0] and "triton.multi_kernel" in drawn[1] - drawn[0]
