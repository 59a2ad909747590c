"""Signatures are stored in crash files. One that changed would make a known bug look new."""

import pytest

from fuzz import backends
from fuzz.cure import Layer, Switch
from fuzz.locations import shipped
from fuzz.store import files
from fuzz.triage.naming import fault_of_pattern, name_of_cause
from fuzz.triage.signature import signature
from fuzz.verdict import Divergence, Hit
from strategies.model import eager
from tests.support.command import ROOT
from tests.support.programs import literal, program

NAN = literal("float32", [float("nan"), 1.0])
IMAGE, KERNEL = "float32 1x1x4x4", "float32 1x1x2x2"


@pytest.mark.parametrize(
    ("body", "inputs", "kind", "expected"),
    [
        ("y = amin(x)", {"x": "uint8 17"}, "value", "value/amin/integer"),
        ("y = argmax(x)", {"x": "float16 2x3 transposed"}, "value", "value/argmax/half,strided"),
        ("y = remainder(x, 2)", {"x": NAN}, "value", "value/remainder/extreme"),
        ("y = sum(x)", {"x": "float64 0"}, "value", "value/sum/empty,float64"),
        ("y = tanh(x)", {"x": "float32 2 grad"}, "gradient", "gradient/tanh/backward"),
        # A wrong meta function is one cause, whatever its operands.
        ("y = sin(x)", {"x": "int8 2x3 transposed"}, "stride", "stride/sin"),
        # One and two dimensions share their code. Three do so only in the max pool.
        ("y = conv2d(x, w)", {"x": IMAGE, "w": KERNEL}, "value", "value/conv"),
        ("y = avg_pool3d(x, 1)", {"x": IMAGE}, "value", "value/avg_pool3d"),
        ("y = max_pool3d(x, 1)", {"x": IMAGE}, "value", "value/max_pool"),
        ("y = div(x, 2, rounding_mode='floor')", {"x": IMAGE}, "value", "value/floor_divide"),
        ("y = div(x, 2, rounding_mode='trunc')", {"x": IMAGE}, "value", "value/div:trunc"),
        ("y = interpolate(x, 3, mode='area')", {"x": IMAGE}, "value", "value/interpolate:area/2d"),
        # Indices and masks have no choice of dtype, and a canonical op only had to be there.
        ("y = x[i]", {"x": NAN, "i": "int64 1 zeros"}, "value", "value/getitem:tensor/extreme"),
        ("y = where(m, x, x)", {"x": "float32 2", "m": "bool 2"}, "value", "value/where"),
        ("v = flip(x, [0]); y = neg(v)", {"x": "float32 2"}, "value", "value/flip/fused"),
    ],
)
def test_a_program_gets_its_signature(body, inputs, kind, expected):
    hit = Hit(program(body, **inputs), Divergence(kind, ""))
    assert signature(hit, "inductor", "cpp") == f"inductor/cpp/{expected}"


def test_the_shipped_findings_keep_the_signatures_in_their_files():
    records, _ = files.read_all([shipped("crashes")])
    # Another release of torch may have accepted a program that this one rejects.
    runnable = [record for record in records.values() if eager.runs(record.program)]
    assert len(runnable) > 0.9 * len(records)
    for record in filter(lambda record: record.cures, runnable):
        backend = backends.load(record.target)
        stage = backends.STAGE_NAMES.get(record.stage) or backend.last_stage(record.divergence.kind)
        # The second of two causes with one name has a digest after it.
        names = [name.partition(" #")[0] for name in record.signatures]
        assert name_of_cause(record.hit, record.cures, "inductor", stage) in names


def test_the_released_findings_keep_their_names_by_ops():
    for record in files.read_all([ROOT / "tests/data/released-crashes"])[0].values():
        backend, stage = record.signature.split("/")[:2]
        assert signature(record.hit, backend, stage) == record.signature


def test_values_that_are_read_from_a_patterns_storage_are_named_for_its_layout():
    def name(body, kind):
        hit = Hit(program(body, x="float32 2x2"), Divergence(kind, ""))
        return fault_of_pattern(hit, Switch(Layer.PATTERN, "rewrite_23"))

    through_storage = name("v = neg(x); y = as_strided(v, [3], [1])", "value")
    assert through_storage == name("y = neg(x)", "stride") != name("y = neg(x)", "value")
