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


def test_every_shipped_finding_gets_a_short_title():
    records = files.read_all([shipped("crashes")])[0].values()
    assert max(len(title_of(record.hit, "interpreted")) for record in records) < 100


@pytest.mark.parametrize(
    ("x", "found", "cures", "expected"),
    [
        ("float32 2", VALUE, (), 1),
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
    hit = Hit(program("z = asin(x); y = sin(z)", x=literal("float32", [2])), found)
    assert ("extreme" in trigger_of(hit).conditions) == named
    assert ("NaN" in title_of(hit)) == named
