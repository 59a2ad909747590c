"""What changes with the kind of device. Nothing here runs on one."""

import json
from dataclasses import replace

import pytest
import torch

from fuzz import backends, torch_private
from fuzz.backends import observation
from fuzz.oracle.reference import Reference
from fuzz.results.verdict import Aspect, Divergence, Target
from fuzz.store import document
from fuzz.store.export import exported
from fuzz.store.record import Record
from fuzz.system.errors import UsageError
from fuzz.trial import screen
from fuzz.trial.batch import batch_key
from strategies.generator.configs import RunConfig
from strategies.generator.stream import program_at
from strategies.model import eager
from strategies.model.program import CUDA_GRAPHS, PARAMETER, TEMPLATES, Settings
from tests.support.command import FAULTS
from tests.support.programs import found, program

NEG = program("y = neg(x)", x="float32 3")


@pytest.mark.parametrize(("device", "has_doubles"), [("mps", False), ("cuda", True)])
def test_no_dtype_is_drawn_that_the_device_lacks(device, has_doubles):
    config, space = backends.load(Target("inductor", device)).tailor(RunConfig(), 0)
    drawn = (program_at(1, n, "float_power,to,sum,add", (), None, config, space) for n in range(80))
    tensors = eager.tensors_in([list(eager.run(one)[0].values()) for one in drawn])
    assert any(tensor.dtype == torch.float64 for tensor in tensors) == has_doubles


@pytest.mark.parametrize("name", ["inductor", "aot_eager", "triton-interpreter"])
def test_a_program_keeps_its_leave_to_break_the_graph(name):
    pytest.importorskip("triton")
    assert not backends.load(Target(name)).adapt(Settings(fullgraph=False)).fullgraph


def test_settings_for_cpp_do_not_split_a_gpus_batches():
    odd = Settings(threads=3, options={"cpp.simdlen": 1})
    for device, same in (("cuda", True), ("cpu", False)):
        adapted = replace(NEG, settings=backends.load(Target("inductor", device)).adapt(odd))
        assert (batch_key(adapted) == batch_key(NEG)) == same


def test_writes_are_judged_without_guards_where_storage_cannot_be_sliced(monkeypatch):
    monkeypatch.setattr(observation, "UNGUARDED_DEVICES", ("cpu",))
    monkeypatch.setattr(torch.UntypedStorage, "__getitem__", lambda *_: 1 / 0)
    one = program("add_(x, 1); y = size(x, 0)", x="float32 5")
    assert found("eager", one) == set()
    assert found(f"{FAULTS}:write_lost", one) == {("mutation", "bug")}


def test_a_stray_write_is_not_exported_for_such_a_device():
    stray = Divergence("mutation", "", aspect=Aspect.STRAY_WRITE, where="x")
    with pytest.raises(UsageError, match="cannot be seen on mps"):
        exported(Record(NEG, Target("inductor", "mps"), "", stray))


@pytest.mark.parametrize("backend", ["inductor", "native"])
def test_a_gpus_script_turns_tf32_off_and_waits_for_its_kernels(backend):
    text = exported(Record(NEG, Target(backend, "cuda"), "", Divergence("crash", "")))
    assert "matmul.allow_tf32 = False" in text and "cudnn.allow_tf32 = False" in text
    assert "synchronize()" in text


@pytest.mark.parametrize(("sides", "attribute"), [("cuda:0 cpu", "device"), ("int8 bool", "dtype")])
def test_a_script_asserts_what_differed(sides, attribute):
    details = dict(zip(("where", "eager", "compiled"), ["y", *sides.split()], strict=True))
    stored = document.encode(Record(NEG, Target("inductor", "cuda")), "")
    text = exported(
        document.decode(json.loads(json.dumps(stored)) | {"kind": "dtype", "divergence": details})
    )
    assert f"assert compiled[0].{attribute} == eager[0].{attribute}" in text


def test_the_screen_traces_tensors_of_its_own_device(monkeypatch):
    seen = []
    monkeypatch.setattr(screen, "_difference", lambda *sides: seen.extend(sides))
    screen.screen(program("v = ones([3]); y = add(x, v)", x="float32 3"), "meta")
    assert [tensor.device.type for tensor in seen] == ["meta"] * 4


def test_a_gpu_tunes_with_its_own_templates():
    tuned = Settings(mode="max-autotune", options={TEMPLATES: "CPP"})
    assert backends.load(Target("inductor", "cuda")).adapt(tuned).options == {TEMPLATES: "TRITON"}


def test_a_write_to_an_input_does_not_cost_its_batch_the_cuda_graph():
    writer = program("neg_(x); y = abs(x)", x="float32 3")
    graphed = [replace(one, settings=Settings(mode=CUDA_GRAPHS)) for one in (NEG, writer)]
    assert batch_key(NEG) == batch_key(writer) and batch_key(graphed[0]) != batch_key(graphed[1])


def test_a_gradient_that_is_carried_over_leaves_the_last_calls_memory():
    one = program("y = neg(x)", x="float32 3 grad")
    call = replace(one.calls[0], inputs={"x": replace(one.bases[0], held=PARAMETER)})
    before = observation.observe_eager(one, call, "cpu")
    old = before.values["x"].grad
    new = observation.prepare(one, call, "cpu", before).values["x"].grad
    assert torch.equal(old, new) and old.data_ptr() != new.data_ptr()


def test_the_reference_rounds_as_the_devices_autocast_does():
    one = program("y = mul(x, 1.001)", x="float32 50 random")
    spreads = [
        Reference(one, one.calls[0], 0, dtypes=dtypes).samples(("value", "y")).std(0).max()
        for dtypes in ({}, {"y": torch.bfloat16})
    ]
    assert spreads[0] < 1e-5 < 1e-3 < spreads[1]


def test_counting_gpus_during_the_preload_starts_no_runtime(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "3")
    monkeypatch.setattr(torch._C, "_cuda_getDeviceCount", pytest.fail, raising=False)
    monkeypatch.setattr(torch_private, "preload_inductor", lambda: torch._C._cuda_getDeviceCount())
    backends.load(Target("inductor", "cuda")).preload()
    assert torch._C._cuda_getDeviceCount is pytest.fail


def test_the_configs_of_a_finding_are_kept_and_pinned_in_its_script():
    configs = {"triton_poi_fused_neg_0": {"XBLOCK": 128, "num_warps": 4, "num_stages": 1}}
    record = Record(
        NEG, Target("inductor", "cuda"), divergence=Divergence("value", "", configs=configs)
    )
    assert document.details_of(record.divergence)["configs"] == configs
    script = exported(record)
    assert f"CONFIGS = {configs}" in script and compile(script, "script", "exec")
    foreign = replace(record.divergence, configs={"kernel": {"XBLOCK": "__import__('os')"}})
    with pytest.raises(UsageError, match="whole numbers"):
        exported(replace(record, divergence=foreign))
