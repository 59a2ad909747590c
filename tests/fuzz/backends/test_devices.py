"""What changes with the kind of device. Nothing here runs on one."""

import json
from dataclasses import replace

import pytest
import torch

from fuzz import backends
from fuzz.backends import observation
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
from strategies.model.program import Settings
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
