"""What needs a real GPU: `pytest -m gpu`. Every test here skips without one."""

from functools import cache, partial

import pytest

from fuzz.campaign import devices
from fuzz.results.verdict import BUG, Target
from fuzz.store import files
from fuzz.store.record import Record
from fuzz.trial import selftest, tester
from strategies.model.values import VALUE_SETS
from tests.support import jobs
from tests.support.command import FAULTS, run_json
from tests.support.programs import program

pytestmark = [pytest.mark.gpu, pytest.mark.xdist_group("gpu")]

# In another process, since starting a GPU's runtime here would break the tests that fork.
present = cache(devices.discover)


@pytest.fixture
def gpu():
    return next((d for d in present() if d.kind != "cpu"), None) or pytest.skip("needs a GPU")


@pytest.fixture
def on_gpu(gpu, tmp_path):
    made = tester.Tester(Target("inductor", gpu.kind), tmp_path)
    yield made
    made.sandbox.close()


def test_the_self_test_sees_a_planted_fault(on_gpu):
    selftest.self_test(on_gpu)
    assert on_gpu.alone(program("y = relu(x)", x="float32 5")).hits == []


def test_split_reductions_and_tiles_agree(on_gpu):
    programs = [
        program("y = sum(x)", x="float32 131073"),
        program("y = add(x, a)", x="float16 257x384 transposed", a="float16 257x384"),
    ]
    for verdict in on_gpu.test(programs, VALUE_SETS[1:]):
        assert verdict.judged and all(hit.divergence.severity != BUG for hit in verdict.hits)


def test_the_memory_cap_holds_and_running_out_is_no_finding(gpu, on_gpu):
    if gpu.kind != "cuda":
        pytest.skip("asks CUDA for the card's size")
    elements = on_gpu.sandbox.run(jobs.gpu_bytes) // 4
    verdict = on_gpu.alone(program(f"v = new_ones(x, [{elements}]); y = sum(v)", x="uint8 1"))
    assert (verdict.skipped, verdict.hits) == ("out of memory", [])


def test_a_poisoned_process_is_replaced(gpu, on_gpu):
    on_gpu.sandbox.run(partial(jobs.poison, gpu.kind))
    assert on_gpu.alone(program("y = neg(x)", x="float32 5")).judged


def test_a_campaign_replays_its_finding_on_the_other_device(gpu, tmp_path):
    flags = ["--backend", f"{FAULTS}:slightly_off", "--ops", "exp", "--programs", 8, "--seed", 1]
    code, _ = run_json(*flags, "--device", "cpu", "--device", gpu.name, "--jobs", 2, cwd=tmp_path)
    records, _ = files.read_all([tmp_path / "crashes"])
    assert code == 1
    assert {item.device for record in records.values() for item in record.seen} == {"cpu", gpu.kind}


def test_device_overrides_the_recorded_one(gpu, tmp_path):
    files.write(tmp_path / "a.yaml", Record(program("y = neg(x)", x="float32 2")))
    code, (row,) = run_json("replay", "a.yaml", "--device", gpu.name, cwd=tmp_path)
    assert (code, row["status"]) == (0, "agrees")
