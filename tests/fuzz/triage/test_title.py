"""Titles and priorities."""

from dataclasses import replace

import pytest

from fuzz.results.experiment import Layer, Switch
from fuzz.results.verdict import MINOR, Aspect, Divergence, Hit
from fuzz.store import files
from fuzz.store.priority import priority
from fuzz.store.record import Record
from fuzz.system.locations import shipped
from fuzz.triage.symptoms import may_explain
from fuzz.triage.title import title_of
from fuzz.triage.triggers import trigger_of
from tests.support.programs import error, literal, program

VECTORS = Switch(Layer.FEATURE, "vectorisation")
REINPLACE = Switch(Layer.PASS, "reinplace")
VALUE = Divergence("value", "", aspect=Aspect.ELEMENT, where="y", expected=1, actual=0)
STRIDE = Divergence("stride", "", aspect=Aspect.STRIDES)
ALIAS = Divergence("alias", "", aspect=Aspect.SHARING, where="y", other="x", expected=False)


def lowering(op):
    return Switch(Layer.LOWERING, f"aten.{op}.default")


@pytest.mark.parametrize(
    ("body", "x", "found", "title"),
    [
        (
            "y = argmax(x)",
            "float32 2x2 transposed",
            VALUE,
            "argmax of a transposed tensor returns the wrong index",
        ),
        ("y = amin(x)", "uint8 17", VALUE, "amin of a uint8 tensor returns 0, not 1"),
        ("y = add(x, 0)", "float32 1", ALIAS, "add with 0 returns its input, not a copy"),
        (
            "y = neg(x)",
            "int8 0",
            error("buf3 is not in tmp7", "a.f"),
            "neg of an empty int8 tensor raises ValueError: is not in",
        ),
    ],
)
def test_a_title_says_the_trigger_and_the_harm(body, x, found, title):
    assert title_of(Hit(program(body, x=x), found)) == title


@pytest.mark.parametrize("arguments", ["3, ceil_mode=True", "3, 3, 0, True"])
def test_a_title_names_the_argument_that_is_needed_and_another_backend(arguments):
    one = program(f"y = avg_pool2d(x, {arguments})", x="float32 1x4x4 grad")
    hit = Hit(one, replace(VALUE, kind="gradient", where="x"))
    title = title_of(hit, "aot_eager", found=["ceil_mode=True"])
    assert title == "avg_pool2d with ceil_mode gives the wrong gradient (aot_eager)"


def test_no_shipped_title_is_cut():
    records = files.read_all([shipped("crashes")])[0].values()
    assert [record.title for record in records if "..." in record.title] == []


def test_a_constant_of_a_mask_is_not_extreme():
    one = program("v = masked_fill(x, a, -inf); y = softmax(v, 0)", x="float32 9", a="bool 9")
    record = Record(one, divergence=VALUE, triggers=(trigger_of(Hit(one, VALUE)),))
    assert "extreme" in record.triggers[0].conditions
    assert priority(record) == 1 and "NaN" not in title_of(record.hit)


@pytest.mark.parametrize(
    ("x", "found", "cures", "expected"),
    [
        ("float32 2", VALUE, (), 1),
        ("float32 2", replace(VALUE, expected=1.0, actual=1.00001), (), 2),
        ("float32 2", ALIAS, (REINPLACE,), 1),
        ("float32 2", error("no", "a.f"), (VECTORS,), 1),
        ("float32 2", error("no", "a.f"), (), 2),
        ("float32 2", ALIAS, (lowering("neg"),), 2),
        ("float32 2", ALIAS, (Switch(Layer.DECOMPOSITION, "neg"),), 3),
        ("float32 2", STRIDE, (), 3),
        ("float32 0", error("no", "a.f"), (VECTORS,), 3),
        (literal("float32", [float("inf")]), VALUE, (), 3),
        ("float32 2", replace(VALUE, severity=MINOR), (), 3),
    ],
)
def test_priority_follows_from_the_finding(x, found, cures, expected):
    one = program("y = neg(x)", x=x)
    record = Record(one, divergence=found, cures=cures, triggers=(trigger_of(Hit(one, found)),))
    assert priority(record) == expected
    assert (
        priority(
            replace(record, others=(Record(program("y = neg(x)", x="int8 1"), divergence=VALUE),))
        )
        == 1
    )


@pytest.mark.parametrize(
    ("body", "explaining"),
    [
        ("y = neg(x)", []),
        ("y = as_strided(x, [2], [1])", [STRIDE]),
        ("y = t(x); neg_(y)", [STRIDE, ALIAS]),
    ],
)
def test_a_layout_explains_a_wrong_value_only_where_it_can_cause_one(body, explaining):
    hit = Hit(program(body, x="float32 2x2"), VALUE)
    assert [other for other in (STRIDE, ALIAS) if may_explain(other, hit)] == explaining


@pytest.mark.parametrize(("found", "named"), [(STRIDE, False), (ALIAS, False), (VALUE, True)])
def test_a_nan_is_no_condition_of_a_layout(found, named):
    hit = Hit(program("y = sin(x)", x=literal("float32", [float("nan")])), found)
    assert ("extreme" in trigger_of(hit).conditions) == named
    assert ("NaN" in title_of(hit)) == named
