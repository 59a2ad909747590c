"""The oracle by mutation: it must see every planted fault, and only the fault."""

import pytest

from fuzz.results.verdict import BUG, KINDS
from fuzz.store.document import details_of
from fuzz.trial import batch
from tests.support.command import FAULTS
from tests.support.faults import PLANTED
from tests.support.programs import found, program, verdicts

DEADLY = ("crash", "hang")


def witness(name):
    return program(PLANTED[name].body, **PLANTED[name].inputs)


def test_every_kind_has_a_planted_fault():
    assert len(PLANTED) >= 25
    assert {planted.kind for planted in PLANTED.values()} == set(KINDS)


@pytest.mark.parametrize("name", [name for name in PLANTED if PLANTED[name].kind not in DEADLY])
def test_a_fault_is_caught_with_its_kind(name):
    assert (PLANTED[name].kind, BUG) in found(f"{FAULTS}:{name}", witness(name))
    assert found("eager", witness(name)) == set()


@pytest.mark.parametrize("name", [name for name in PLANTED if PLANTED[name].kind in DEADLY])
def test_a_deadly_fault_is_caught_with_its_kind(name, tester_for, monkeypatch):
    monkeypatch.setitem(batch._RUN_SECONDS, "cpu", 1.0)
    (hit,) = tester_for(f"{FAULTS}:{name}").alone(witness(name)).hits
    assert hit.divergence.symptom[:3] == (PLANTED[name].kind, BUG, "")


def test_a_value_finding_names_the_worst_element():
    wrong = program("y = flip(x, [0])", x="float32 3")
    (verdict,) = verdicts(f"{FAULTS}:reversed_view_misread", [wrong])
    details = details_of(verdict.hits[0].divergence)
    assert details["element"] == [0]
    assert details["wrong"] == "2 of 3"
    assert details["eager"] == details["float64"] != details["compiled"]


def test_a_fault_that_needs_special_values_is_found_by_that_value_set():
    plain = program("y = relu(x)", x="float32 500")
    (verdict,) = verdicts(f"{FAULTS}:nan_lost", [plain], ("random", "special"))
    (hit,) = verdict.hits
    assert hit.program.calls[0].inputs["x"].values.name == "special"
