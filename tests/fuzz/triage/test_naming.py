"""Signatures by cure, titles and priorities."""

import runpy
from dataclasses import replace

import pytest

from fuzz.cure import Layer, Switch
from fuzz.locations import shipped
from fuzz.oracle.failures import from_exception
from fuzz.store import files
from fuzz.store.priority import priority
from fuzz.store.record import Cause, Record
from fuzz.torch_private.options import FLOATS_AS_TENSORS, FUNCTIONALIZATION
from fuzz.triage.naming import name_of_cause
from fuzz.triage.repeats import matches, may_explain
from fuzz.triage.signature import trigger_of
from fuzz.triage.title import title_of
from fuzz.verdict import MINOR, Aspect, Divergence, Hit
from tests.support.programs import literal, program, steps

VECTORS = Switch(Layer.FEATURE, "vectorisation")
REINPLACE = Switch(Layer.PASS, "reinplace")
VALUE = Divergence("value", "", aspect=Aspect.ELEMENT, where="y", expected=1, actual=0)
STRIDE = Divergence("stride", "", aspect=Aspect.STRIDES)
ALIAS = Divergence("alias", "", aspect=Aspect.SHARING, where="y", other="x", expected=False)


def lowering(op):
    return Switch(Layer.LOWERING, f"aten.{op}.default")


def signature(body, found, *cures, x="float32 2x2"):
    return name_of_cause(Hit(program(body, x=x), found), cures, "inductor", "cpp")


def error(message, *frames, exception="ValueError"):
    reason = f"{exception}: {message} in {' < '.join(frames)}"
    notes = {"exception": exception}
    return Divergence("error", "", reason=reason, message=message, frames=list(frames), notes=notes)


def test_a_pattern_is_one_cause_unless_that_would_hide_a_wrong_value():
    cure, ordinary = Switch(Layer.PATTERN, "p"), "y = neg(x)"
    shown = (STRIDE, error("no", "a.f"))
    assert {signature(ordinary, found, cure) for found in shown} == {"inductor/pattern p"}
    assert signature(ordinary, VALUE, cure) == "inductor/pattern p/value"
    extreme = signature(ordinary, VALUE, cure, x="float32 9x9 special")
    assert extreme == "inductor/pattern p/value/extreme"
    assert signature("y = div(x, 0.0)", VALUE, cure) == extreme


@pytest.mark.parametrize(("found", "causes"), [(STRIDE, 1), (VALUE, 2)])
def test_numbered_patterns_share_their_layouts_but_not_their_values(found, causes):
    cures = (Switch(Layer.PATTERN, f"attention_{number}") for number in (1, 12))
    assert len({signature("y = neg(x)", found, cure) for cure in cures}) == causes


def test_a_pass_has_a_cause_for_each_harm():
    names = {signature("y = neg(x)", found, REINPLACE) for found in (ALIAS, VALUE)}
    assert len(names) == 2
    assert signature("y, i = sort(x)", ALIAS, REINPLACE) in names


@pytest.mark.parametrize(("other", "causes"), [("base", 1), ("apart", 2)])
def test_a_pass_that_mishandles_shared_storage_is_one_cause_whatever_the_ops(other, causes):
    setup, names = f"x = base[:2]; a = {other}[1:]", set()
    for op in ("flip(x, [0])", "cumsum(x, 0)"):
        one = program(f"y = {op}; copy_(a, y)", setup=setup, base="float32 3", apart="float32 3")
        names.add(name_of_cause(Hit(one, VALUE), (REINPLACE,), "inductor", "cpp"))
    assert len(names) == causes


def test_vectorisation_needs_the_op_beside_it():
    same_words = error("no match for operator+", "cpp_builder.run")
    names = {signature(f"y = {op}(x)", same_words, VECTORS, lowering(op)) for op in ("sin", "cos")}
    assert len(names) == 2


@pytest.mark.parametrize(("x", "causes"), [("uint8 17", 1), ("float32 17", 2)])
def test_only_reductions_of_bytes_share_a_cause(x, causes):
    ops = ("amin", "argmin")
    assert (
        len({signature(f"y = {op}(x)", VALUE, VECTORS, lowering(op), x=x) for op in ops}) == causes
    )


def test_composite_pointwise_ops_share_their_wrong_strides_with_no_other():
    bodies = ("y = fmax(x, x)", "y = xlogy(x, x)", "y = roll(x, 1)")
    names = [signature(body, STRIDE, Switch(Layer.DECOMPOSITION, body)) for body in bodies]
    assert names[0] == names[1] != names[2]


def test_a_renamed_frame_does_not_split_an_error():
    frames = [("fake.dispatch", "fake.cached"), ("fake.dispatch_after_checks", "fake.dispatch")]
    assert len({signature("y = neg(x)", error("bad", *each)) for each in frames}) == 1


@pytest.mark.parametrize(
    ("message", "causes"), [("x INTERNAL ASSERT FAILED at a.cpp", 1), ("bad index", 2)]
)
def test_an_assertion_in_cpp_is_one_cause_whoever_calls_it(message, causes):
    frames = ("functional.einsum", "interpreter.call_function")
    assert len({signature("y = neg(x)", error(message, frame)) for frame in frames}) == causes


def test_the_sort_of_a_number_does_not_split_an_error():
    sorts = ("bool", "int", "float", "list")
    errors = [error(f"{sort} object has no attribute meta", "post_grad.check") for sort in sorts]
    *numbers, other = (signature("y = neg(x)", found) for found in errors)
    assert len(set(numbers)) == 1
    assert other not in numbers


def test_two_bare_assertions_in_one_function_stay_apart(tmp_path):
    (path := tmp_path / "checks.py").write_text("assert n > 0\nassert n > 1\n")

    def raised(number):
        with pytest.raises(AssertionError) as caught:
            runpy.run_path(str(path), {"n": number})
        return from_exception(caught.value)

    assert signature("y = neg(x)", raised(0)) != signature("y = neg(x)", raised(1))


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
    record = Record(one, divergence=found, cures=cures, triggers=(trigger_of(one),))
    assert priority(record) == expected
    assert (
        priority(
            replace(record, others=(Record(program("y = neg(x)", x="int8 1"), divergence=VALUE),))
        )
        == 1
    )


@pytest.mark.parametrize(
    ("body", "order", "expected"),
    [
        ("add_(x, w); y = neg(x)", 1, "inductor/guards/arguments that now share storage"),
        ("mul_(w, 2); y = cos(x)", -1, "inductor/guards/arguments that no longer share storage"),
        ("y = add(x, w)", 1, "inductor/cpp/value/add/aliased,recalled"),
    ],
)
def test_a_lost_guard_on_sharing_is_one_cause_whatever_the_ops(body, order, expected):
    apart = program(body, x="float32 4", w="float32 4")
    (call,) = apart.calls
    shared = replace(call, inputs={"x": call.inputs["x"]}, setup=steps("w = view(x, [4])"))
    both = replace(apart, calls=(call, shared)[::order])
    assert name_of_cause(Hit(both, VALUE), (), "inductor", "cpp") == expected
    thrice = replace(both, calls=(both.calls[1], *both.calls))
    assert name_of_cause(Hit(thrice, VALUE), (), "inductor", "cpp") == expected
    # A lost guard on strides raises the same error, and is another cause.
    raised = error("wrong size or stride from input", "output_code.call")
    known = [Cause(expected, raised.symptom, ())]
    assert matches(Hit(both, raised), known)
    assert bool(matches(Hit(apart, raised), known)) == ("guards" not in expected)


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


@pytest.mark.parametrize(("message", "causes"), [("vr is None", 1), ("index out of bounds", 2)])
def test_an_error_of_several_ops_is_named_by_its_message_if_that_says_enough(message, causes):
    found, ops = error(message, "a.f"), ("sin", "cos")
    names = {signature(f"z = roll(x, 1); y = {op}(z)", found, lowering(op)) for op in ops}
    assert len(names) == causes


def test_a_wrong_alias_under_functionalization_is_named_by_the_op_that_makes_it():
    cure = Switch(Layer.FEATURE, FUNCTIONALIZATION)
    bodies = ("neg_(x); y = reshape(x, [4])", "neg_(x); z = x[:1]; y = reshape(z, [2])")
    assert len({signature(body, ALIAS, cure) for body in bodies}) == 1


@pytest.mark.parametrize("feature", [FUNCTIONALIZATION, FLOATS_AS_TENSORS])
def test_an_error_has_one_name_whether_or_not_a_feature_of_tracing_leads_to_it(feature):
    found, cure = error("cannot write", "a.f"), Switch(Layer.FEATURE, feature)
    assert signature("y = x[:1]; neg_(y)", found, cure) == signature("y = t(x); tan_(y)", found)


def test_the_strides_that_a_write_leaves_are_one_cause_whatever_makes_or_reads_the_tensor():
    cure = Switch(Layer.FEATURE, FUNCTIONALIZATION)
    bodies = ("y = neg(x); cumsum_(y, 0)", "y = asin(x); cumsum_(y, 0)", "neg_(x); y = tril(x)")
    assert len({signature(body, STRIDE, cure) for body in bodies}) == 1
    assert signature("y = x[:1]; neg_(y)", STRIDE, cure) != signature(bodies[0], STRIDE, cure)


@pytest.mark.parametrize(("found", "named"), [(STRIDE, False), (ALIAS, False), (VALUE, True)])
def test_a_nan_is_no_condition_of_a_layout(found, named):
    hit = Hit(program("z = asin(x); y = sin(z)", x=literal("float32", [2])), found)
    assert ("extreme" in name_of_cause(hit, (), "inductor", "cpp")) == named
    assert ("NaN" in title_of(hit)) == named


@pytest.mark.parametrize(("actual", "causes"), [(128, 1), (5, 2)])
def test_a_narrow_integer_that_does_not_wrap_is_one_cause_whatever_reads_it(actual, causes):
    found, x = replace(VALUE, element=[], actual=actual), literal("int8", [-128])
    ops = ("sum", "prod")
    names = {signature(f"z = abs(x); y = {op}(z)", found, lowering(op), x=x) for op in ops}
    assert len(names) == causes


def test_a_lost_guard_on_the_offsets_of_shared_arguments_is_one_cause():
    def name(body, offset):
        setup = "x = narrow(base, 0, 0, 2); w = narrow(base, 0, {}, 2)"
        first, last = (program(body, setup=setup.format(n), base="float32 4") for n in (1, offset))
        both = replace(first, calls=first.calls + last.calls)
        return name_of_cause(Hit(both, VALUE), (), "inductor", "cpp")

    bodies = ("add_(x, 1); y = sin(w)", "mul_(x, 2); y = cos(w)")
    assert [len({name(body, offset) for body in bodies}) for offset in (2, 1)] == [1, 2]


@pytest.mark.parametrize(("value", "causes"), [("nan", 1), ("inf", 3)])
def test_which_nan_a_pool_points_to_is_one_cause_for_its_lowering(value, causes):
    body, pool = "z, y = max_pool1d(x, 2, return_indices=True)", lowering("max_pool")
    routes = [("float32", [pool]), ("bfloat16", [pool]), ("float32", [VECTORS, pool])]
    names = {
        signature(
            body,
            replace(VALUE, element=[0, 0]),
            *cures,
            x=literal(dtype, [float(value)] * 2, (1, 2)),
        )
        for dtype, cures in routes
    }
    assert len(names) == causes


def test_results_that_overlap_themselves_are_one_cause():
    bodies = ("y = select_scatter(x, a, 0, 0)", "y = diagonal_scatter(x, a)")
    inputs = {"setup": "x = unfold(base, 0, 3, 1)", "base": "float32 5", "a": "float32 3"}
    hits = [Hit(program(body, **inputs), VALUE) for body in bodies]
    assert len({name_of_cause(hit, (), "native", "cpu") for hit in hits}) == 1


def test_a_write_that_changes_a_layout_is_one_cause_whichever_op_writes():
    cure = Switch(Layer.FEATURE, FUNCTIONALIZATION)
    bodies = ("y = neg(x); neg(x, out=y)", "y = ones([2, 2]); cholesky_inverse(x, out=y)")
    names = [
        {signature(body, found, cure, x="float32 2x2 random") for body in bodies}
        for found in (STRIDE, VALUE)
    ]
    assert list(map(len, names)) == [1, 2]


def test_an_error_that_a_feature_cures_is_one_cause_in_any_construct():
    names = ("error-neg-masked_fill-87cfb6", "error-add-layer_norm-c50dbe")
    programs = [files.read(shipped("crashes") / f"{name}.yaml").program for name in names]
    hits = [Hit(each, error("no floats", "a.f")) for each in programs]
    assert ["cond" in each.ops for each in programs] == [True, False]
    assert len({name_of_cause(hit, (VECTORS,), "inductor", "cpp") for hit in hits}) == 1
