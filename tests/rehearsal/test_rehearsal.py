"""The unchanged command line on a stand-in CUDA device: `pytest -m rehearsal`.

The device's tensors lie in host memory and its kernels are interpreted, so this is no GPU run.
"""

import json
import sys

import pytest
import torch

from fuzz.campaign import devices
from fuzz.store import files
from tests.rehearsal import stage
from tests.support.command import start

pytestmark = pytest.mark.rehearsal

# No other op is decomposed into one of these, though the gradient of `prod` holds a `cumprod`.
FAULTY_OPS = ("cumprod", "roll", "tril")
# Two cores interpret too few programs to be sure of drawing a given op. So every program
# is made to hold a faulty op or one of these.
SOUND_OPS = ("add", "mul", "sum", "amax", "where", "cat", "flip", "softmax", "gather")


@pytest.fixture
def rehearse(tmp_path):
    if not torch.version.cuda or sys.platform != "linux":
        pytest.skip("needs a CUDA build of torch")
    if any(device.kind != "cpu" for device in devices.discover()):
        pytest.skip("this box has a real GPU: use `make accept`")

    def run(*arguments, **variables):
        process = start(*arguments, cwd=tmp_path, env=stage.ENVIRONMENT | variables)
        output, errors = process.communicate(timeout=900)
        return process.returncode, output, errors

    return run


def saved(folder):
    return [files.read(path) for path in folder.glob("crashes/**/*.yaml")]


def test_three_asynchronous_faults_end_in_three_files(rehearse, tmp_path):
    flags = ["--programs", 48, "--no-seeds", "--device", "cuda", "--seed", 15, "--json"]
    flags += ["--ops", ",".join(FAULTY_OPS + SOUND_OPS)]
    code, output, errors = rehearse(*flags, REHEARSAL_FAULTY_OPS=" ".join(FAULTY_OPS))
    summary = json.loads(output)
    assert (code, summary["failure"], summary["set_aside"]) == (1, None, {})
    assert "warning" not in errors
    # Inductor's own bugs are saved too, but none of them faults this device.
    faults = [record for record in saved(tmp_path) if "illegal memory access" in record.title]
    forward = [record.program for record in faults if not record.program.backward]
    assert sorted(program.ops for program in forward) == [[op] for op in FAULTY_OPS]


def test_a_miscompile_of_one_config_is_pinned_and_told_from_inductors(rehearse, tmp_path):
    seed = tmp_path / "seed.yaml"
    inputs = {"x": {"dtype": "float32", "shape": [3000], "values": {"recipe": "random", "seed": 1}}}
    body = {"inputs": inputs, "body": ["y = erf(x)"], "outputs": ["y"]}
    seed.write_text(json.dumps({"format": 3, "program": body}))
    flags = ["--programs", 1, "--no-seeds", "--seeds", seed, "--device", "cuda"]
    assert rehearse(*flags, REHEARSAL_MISCOMPILED_OP="erf")[0] == 1
    found = [record.divergence for record in saved(tmp_path)]
    # A smaller program, whose only config is the wrong one, may get a file too.
    (configs,) = (each.configs for each in found if each.configs)
    assert [config["XBLOCK"] for config in configs.values()] == [128]
    assert all(each.notes["interpreted"].startswith("right") for each in found)


def test_a_machine_that_breaks_down_ends_the_run_with_no_file(rehearse, tmp_path):
    flags = ["--minutes", 10, "--device", "cuda", "--no-seeds", "--seed", 15]
    code, _, errors = rehearse(*flags, REHEARSAL_BREAKDOWN=str(tmp_path / "broken"))
    assert (code, saved(tmp_path)) == (125, [])
    assert "device kernel image is invalid" in errors
    assert "Check its driver and toolchain" in " ".join(errors.split())


def test_native_agrees_on_a_device_with_the_cpus_kernels(rehearse):
    flags = ["--backend", "native", "--ops", "add,sum,mm", "--programs", 200, "--seed", 1]
    code, output, _ = rehearse(*flags, "--device", "cuda", "--json")
    assert (code, json.loads(output)["compiled"] > 150) == (0, True)
