"""When two diagnoses are of one cause, and what a program has that a fault may need."""

import runpy
from dataclasses import replace

import pytest

from fuzz.oracle.failures import from_death, from_exception
from fuzz.results.diagnosis import VALUES, Diagnosis, Harm, Line
from fuzz.results.verdict import ILLEGAL_ACCESS, MINOR, RACE, UNWRITTEN, Divergence, Symptom
from fuzz.store.record import Cause
from fuzz.triage import facts
from tests.support.programs import error, program, steps


def lines(function, *offsets):
    return frozenset(Line(function, offset) for offset in offsets)


def diagnosis(needs=(), may_need=(), **changes):
    plain = Diagnosis(
        Harm("result"), "lowering", ("aten.div",), frozenset(needs), frozenset(may_need)
    )
    return replace(plain, **{"lines": lines("div", 1, 2), "entry": "div", "release": "2"} | changes)


@pytest.mark.parametrize(
    ("known", "new", "is_repeat"),
    [
        (diagnosis(), diagnosis(), True),
        (diagnosis(["integer"]), diagnosis(["integer"]), True),
        # A route on which the need could not be taken away.
        (diagnosis(["mode=floor"]), diagnosis([], ["mode=floor"]), True),
        (diagnosis([], ["mode=floor"]), diagnosis(["mode=floor"]), True),
        # It is wrong without what the known cause needs, or right with all of that.
        (diagnosis(["integer"]), diagnosis(), False),
        (diagnosis([VALUES]), diagnosis(), False),
        (diagnosis(), diagnosis(["strided"]), False),
        # Any edit may disturb particular values.
        (diagnosis([VALUES]), diagnosis([VALUES, "half"]), True),
        (diagnosis(), diagnosis(parts=("aten.mul",), entry="mul", lines=lines("mul", 1, 2)), False),
        # One function may be the rule of several ops.
        (diagnosis(), diagnosis(parts=("aten.mul",)), True),
        (diagnosis(), diagnosis(stage="cpp"), False),
        (diagnosis(), diagnosis(harm=Harm("stride")), False),
        # Another branch of the function, unless its lines have merely moved in another release.
        (diagnosis(), diagnosis(lines=lines("div", 1, 7)), False),
        (diagnosis(), diagnosis(lines=lines("div", 1, 7), release="3"), True),
    ],
)
def test_a_repeat_has_the_known_site_and_needs(known, new, is_repeat):
    assert known.explains(new) == is_repeat


@pytest.mark.parametrize(
    ("need", "other", "kind", "is_repeat"),
    [
        ("start=1", [], "value", True),
        ("start=1", [], "", False),
        ("start=1", [], "dtype", False),
        ("integer", [], "value", False),
        ("alpha=", ["beta="], "value", False),
    ],
)
def test_a_need_may_be_chance_only_beside_a_broader_fault_of_the_same_run(
    need, other, kind, is_repeat
):
    known = diagnosis([need], kind=kind, is_fresh=bool(kind))
    assert known.explains(diagnosis(other, kind="gradient", is_fresh=True)) == is_repeat


@pytest.mark.parametrize(("needs", "is_repeat"), [([], False), ([VALUES], False), (["dim="], True)])
def test_a_wrong_dtype_explains_a_wrong_value_only_if_both_need_one_thing(needs, is_repeat):
    assert diagnosis(needs, kind="dtype").explains(diagnosis(needs, kind="value")) == is_repeat


@pytest.mark.parametrize(
    ("needs", "others", "last", "is_repeat"),
    [
        (["op fill"], ["op copy"], 2, True),
        (["integer"], ["half"], 2, True),
        (["op fill"], ["op copy"], 9, False),
        # It needs less, so it may be a new fault in those lines.
        (["integer"], [], 2, False),
        (["freezing"], ["op copy"], 2, False),
        (["freezing"], ["a view"], 2, False),
    ],
)
@pytest.mark.parametrize("kind", ["alias", "dtype"])
def test_needs_are_routes_to_the_same_suspects_once_the_file_is_borne_out(
    needs, others, last, is_repeat, kind
):
    known = diagnosis(needs, kind=kind)
    new = diagnosis(others, lines=lines("div", *range(1, last + 1)), kind=kind, is_fresh=True)
    assert not known.explains(new)
    assert known.if_fresh_explains(new) == is_repeat
    assert not replace(known, kind="value").if_fresh_explains(replace(new, kind="value"))


@pytest.mark.parametrize(
    ("harm", "needs", "is_repeat"),
    [
        ("stride", [], True),
        ("result", [], False),
        ("result", [VALUES], False),
        ("result", ["alpha="], True),
    ],
)
def test_numbered_variants_of_a_rule_share_a_wrong_result_only_with_a_need(harm, needs, is_repeat):
    known, new, other = (
        diagnosis(needs, harm=Harm(harm), parts=(name,), lines=lines(name, 1))
        for name in ("rule_2", "rule_13", "other_rule_2")
    )
    assert known.explains(new) == is_repeat and known.is_related_to(new)
    assert not (known.explains(other) or known.is_related_to(other))


@pytest.mark.parametrize(
    ("stage", "harm", "is_repeat"),
    [
        ("decomposition", "stride", True),
        ("pass", "stride", False),
        ("decomposition", "alias", False),
        ("decomposition", "result", False),
    ],
)
def test_one_small_rule_that_gives_wrong_strides_is_one_cause(stage, harm, is_repeat):
    known = diagnosis(["strided"], stage=stage, harm=Harm(harm))
    new = replace(known, needs=frozenset({"half"}), lines=lines("div", 8, 9))
    assert known.explains(new) == is_repeat
    assert not known.explains(replace(new, parts=("aten.mul",), entry="mul"))


@pytest.mark.parametrize("signal", [RACE, UNWRITTEN, ILLEGAL_ACCESS])
def test_what_a_watch_stops_is_the_harm_of_a_wrong_value(signal):
    assert Harm.of(Divergence("crash", "", signal=signal)) == Harm.of(Divergence("value", ""))


def raising(words, needs=(), **changes):
    harm = Harm("error", f"RuntimeError: {words} in ir")
    return diagnosis(needs, harm=harm, gist=words, lines=frozenset(), **changes)


@pytest.mark.parametrize(
    ("words", "needs", "is_repeat"),
    [
        ("one thing", ["dynamic"], True),
        ("quite another", ["half"], True),
        ("quite another", ["freezing"], False),
    ],
)
def test_a_parts_error_may_be_raised_in_another_module(words, needs, is_repeat):
    new = replace(raising(words, needs), harm=Harm("error", f"RuntimeError: {words} in wrappers"))
    assert raising("one thing", {*needs} - {"dynamic"}).explains(new) == is_repeat


@pytest.mark.parametrize(("part", "is_repeat"), [("aten.mul", True), ("aten.div", False)])
def test_an_older_diagnosis_speaks_where_a_second_fault_has_taken_its_program(part, is_repeat):
    present = diagnosis(["half"], parts=(part,), release="3")
    cause = Cause("s", Symptom("value"), diagnoses=(present, diagnosis()))
    assert cause.explains(diagnosis(release="3")) == is_repeat


def test_an_error_is_one_cause_whichever_of_two_routes_adds_a_need():
    plain, dynamic = (raising("no such thing", needs, parts=()) for needs in ([], ["dynamic"]))
    assert plain.explains(dynamic) and dynamic.explains(plain)


def test_one_part_that_raises_one_error_is_one_cause_whatever_leads_there():
    words = "required a rank N tensor to use the {} format"
    known = raising(words.format("channels_last"), ["half"])
    assert known.explains(new := raising(words.format("channels_last_3d"), ["integer"]))
    assert known.explains(raising("required a tensor that is dense", ["half"]))
    assert not known.explains(raising("required a tensor that is dense", ["strided"]))
    assert not raising("one thing", [VALUES]).explains(raising("quite another", [VALUES]))
    assert not known.explains(replace(new, parts=("aten.mul",)))
    assert not replace(known, parts=()).explains(replace(new, parts=()))


@pytest.mark.parametrize(("shared", "is_repeat"), [("0-d", True), (VALUES, False)])
def test_an_error_that_no_part_cures_is_one_cause_if_a_need_is_shared(shared, is_repeat):
    known, new = (raising("no", [shared, own], parts=()) for own in ("dynamic", "keepdim=True"))
    assert known.explains(new) == is_repeat


@pytest.mark.parametrize(("function", "is_worth_it"), [("helper", True), ("other", False)])
def test_another_releases_fault_in_the_same_helper_is_worth_diagnosing_anew(function, is_worth_it):
    known = diagnosis(lines=lines("helper", 1, 2), release="1")
    new = diagnosis(parts=("aten.mul",), entry="mul", lines=lines(function, 4, 5))
    assert not known.explains(new)
    assert known.if_fresh_explains(new) == is_worth_it


@pytest.mark.parametrize(("op", "is_repeat"), [("take", True), ("norm", False)])
def test_a_part_that_cures_an_error_for_only_some_programs_of_an_op_is_a_route(op, is_repeat):
    known = raising("no", stage="cpp", parts=(), ops=frozenset({"take", "neg"}))
    new = raising("no", ops=frozenset({op}))
    assert known.explains(new) == new.explains(known) == is_repeat


def test_a_diagnosis_is_not_borne_out_if_a_new_fault_has_taken_a_need_away():
    assert diagnosis([VALUES]).is_borne_out_by(diagnosis([VALUES, "half"]))
    assert not diagnosis([VALUES]).is_borne_out_by(diagnosis())


@pytest.mark.parametrize(("last", "is_repeat"), [(5, True), (6, False)])
def test_two_ops_share_a_cause_only_if_they_run_the_very_same_lines_of_a_helper(last, is_repeat):
    known = diagnosis(lines=lines("div", 1) | lines("helper", 1, 2, 3, 4, 5))
    new = diagnosis(
        parts=("aten.mul",), entry="mul", lines=lines("mul", 1) | lines("helper", 1, 2, 3, 4, last)
    )
    assert known.explains(new) == is_repeat


def test_how_a_wrong_result_shows_is_no_part_of_its_cause():
    found = [Divergence(kind, "") for kind in ("value", "gradient", "mutation", "shape")]
    assert len({Harm.of(each) for each in (*found, from_death("SIGSEGV", ""))}) == 1
    others = Divergence("value", "", MINOR), Divergence("stride", ""), from_death("SIGFPE", "")
    assert len({Harm.of(each) for each in (found[0], *others)}) == 4


def test_a_renamed_frame_does_not_split_an_error():
    frames = [("fake.dispatch", "fake.cached"), ("fake.dispatch_after_checks", "fake.dispatch")]
    assert len({Harm.of(error("bad", *each)) for each in frames}) == 1


def test_the_sort_of_a_number_does_not_split_an_error():
    sorts = ("bool", "int", "float", "list")
    *numbers, other = (Harm.of(error(f"{sort} object has no meta", "a.f")) for sort in sorts)
    assert len(set(numbers)) == 1 and other not in numbers


def test_two_bare_assertions_in_one_function_stay_apart(tmp_path):
    (path := tmp_path / "checks.py").write_text("assert n > 0\nassert n > 1\n")

    def raised(number):
        with pytest.raises(AssertionError) as caught:
            runpy.run_path(str(path), {"n": number})
        return Harm.of(from_exception(caught.value))

    assert raised(0) != raised(1)


def test_two_routes_to_an_op_bring_it_the_same_facts():
    routes = [
        program("y = div(x, 7, rounding_mode='floor')", x="int32 3"),
        program("v = abs(a); y = floor_divide(x, 5)", x="int64 3", a="float16 2x2 transposed"),
    ]
    found = [facts.at_site(route, {"div"}, decomposes=True) for route in routes]
    assert found == [{"integer", "rounding_mode=floor", "other="}] * 2


@pytest.mark.parametrize(
    ("setup", "later", "expected"),
    [
        (
            "x = b[:2]; a = c[:2]",
            "x = b[:2]; a = b[1:3]",
            {"aliased", f"{facts.LATER_CALL}sharing"},
        ),
        ("x = b[:2]; a = c[:2]", "x = b[1:3]; a = c[:2]", {f"{facts.LATER_CALL}offsets"}),
        ("x = b[:2]; a = c[:2]", "x = b[:3]; a = c[:3]", {"dynamic"}),
    ],
)
def test_a_later_call_is_described_by_what_differs(setup, later, expected):
    one = program("y = add(x, a)", setup=setup, b="float32 4", c="float32 4")
    calls = one.calls[0], replace(one.calls[0], setup=steps(later))
    assert facts.of_caller(replace(one, calls=calls)) == expected


def test_the_zeros_that_autograd_makes_without_memory_are_not_read():
    assert facts.at_site(program("v = rad2deg(x); y = sgn(v)", x="float32 2 grad"), (), True)


def test_an_error_before_code_generation_is_one_cause_under_every_generator():
    raised = {"harm": Harm("error", "ValueError: no in ir"), "gist": "no", "lines": frozenset()}
    assert diagnosis(stage="cpp", **raised).explains(diagnosis(stage="triton", **raised))
