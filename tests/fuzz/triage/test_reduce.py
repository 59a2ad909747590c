"""The reducer, driven by stand-in predicates."""

from dataclasses import replace

import pytest
import torch

from fuzz.oracle.layout import significant_strides
from fuzz.results.verdict import Divergence, Hit
from fuzz.triage import passes, surgery, triggers
from fuzz.triage.passes import structure
from fuzz.triage.reducer import Reducer, attempt
from fuzz.triage.tidy import tidy
from strategies.generator.configs import RunConfig
from strategies.generator.stream import program_at
from strategies.model import eager
from strategies.model.encoding import encode
from strategies.model.ops import OPS
from strategies.model.program import without_unused_inputs
from strategies.model.validation import validate
from tests.support.programs import literal, program, written

WRONG = Divergence("value", "")


def trigger_of(one):
    return triggers.trigger_of(Hit(one, Divergence("value", "")))


def reduced(one, fails, width=1, using=passes.EVERYTHING):
    assert fails(one)

    def probe(candidates):
        return [Hit(candidate, WRONG) if fails(candidate) else None for candidate in candidates]

    small = tidy(Reducer(probe, width).reduce(Hit(one, WRONG), using).program)
    validate(small)
    assert fails(small)
    return small


def when(op, condition):
    def fails(one):
        steps = eager.walk(one, one.calls[-1])
        return any(step.op == op and condition(values[step.reads[0]]) for _, step, values in steps)

    return fails


@pytest.mark.parametrize("width", [1, 12])
def test_drawn_programs_shrink_to_the_one_step_and_its_plainest_input(width):
    for number in range(12):
        one = program_at(5, number, "tanh", config=RunConfig(calls=1 + number % 2))
        small = reduced(one, when("tanh", lambda x: True), width)
        assert (small.ops, len(small.calls)) == (["tanh"], 1)
        (x,) = surgery.tensor_parameters(small).values()
        assert x.numel() <= 1 and x.dtype == torch.float32, encode(small)


def test_routes_to_one_cause_meet():
    fails = when(
        "sin", lambda x: x.element_size() == 2 and x.is_floating_point() and not x.is_contiguous()
    )
    routes = [
        program("v = neg(x); w = t(v); y = sin(w)", x="bfloat16 9x17"),
        program("v = to(x, float16); w = sin(v); y = sum(w)", x="int8 5x6 transposed"),
        program("sin_(a); y = sin(x)", x="float16 8x3 stepped", a="float32 4"),
    ]
    found = {trigger_of(reduced(route, fails)) for route in routes}
    assert [(trigger.ops, trigger.conditions) for trigger in found] == [
        (("sin",), ("half", "strided"))
    ]


@pytest.mark.parametrize("op", ["ceil", "trunc", "round"])
def test_a_fault_that_all_ways_of_rounding_have_is_filed_under_one(op):
    def fails(one):
        return one.ops[0] in ("floor", "ceil", "trunc", "round")

    small = reduced(program(f"y = {op}(x)", x="int64 2"), fails, using=passes.CANONICAL)
    assert small.ops == ["floor"]


@pytest.mark.parametrize(
    ("body", "part"),
    [
        ("y = einsum('ab,abz->z', x, a)", "bmm"),
        ("y = matmul(x, a)", "bmm"),
        ("y = softsign(x)", "abs"),
        ("y = normalize(x)", "vector_norm"),
    ],
)
def test_a_composite_op_gives_way_to_its_faulty_part(body, part):
    whole = without_unused_inputs(program(body, x="float32 2x2 transposed", a="float32 2x2x3"))
    small = reduced(whole, lambda one: one.ops in (whole.ops, [part]), using=passes.PARTS)
    assert small.ops == [part]


@pytest.mark.parametrize(
    ("body", "plain"),
    [
        ("y, v = min(x, dim=0)", "amin"),
        ("v, y = max(x, dim=0)", "argmax"),
        ("y = t(x)", "getitem"),
    ],
)
def test_an_op_gives_way_to_the_plainest_of_its_family(body, plain):
    one = program(body, x="float32 2x3")
    small = reduced(one, lambda each: each.ops in (one.ops, [plain]), using=passes.CANONICAL)
    assert small.ops == [plain]


def test_an_op_that_only_fills_its_out_gives_way_to_neg():
    one = program("sin(x, out=y)", x="float32 2", y="float32 2")
    small = reduced(one, lambda each: "out" in each.body[0].kwargs, using=passes.CANONICAL)
    assert small.ops == ["neg"]


def test_arguments_that_overlap_shrink_together():
    setup = "x = b[:, 3:]; flat = view(b, [-1]); part = flat[7:13]; a = view(part, [2, 3])"
    one = program("neg_(x); y = a[0]", setup=setup, b="float32 40x6")
    small = reduced(
        one, lambda each: each.ops == one.ops and "aliased" in trigger_of(each).conditions
    )
    assert [base.shape for base in small.bases] == [(3, 2)]
    assert trigger_of(small).conditions == ("aliased",)


def test_a_size_that_matters_stays():
    small = reduced(
        program("y = neg(x)", x="float32 5x1000"), when("neg", lambda x: x.size(-1) > 16)
    )
    assert surgery.tensor_parameters(small)["x"].shape == (17,)


def test_a_reduced_program_stays_defined():
    small = reduced(
        program("v = abs(a); w = add(v, 1); y = remainder(x, w)", x="int32 9", a="int32 9"),
        when("remainder", lambda x: not x.is_floating_point()),
    )
    assert small.ops == ["remainder"] and eager.runs(small)


def test_an_isolated_step_sees_the_values_and_strides_that_it_saw():
    for number in range(60):
        one = program_at(6, number, config=RunConfig())
        if any(OPS[op].family == "random" for op in one.ops):
            continue
        for at, step, values in eager.walk(one, one.calls[0]):
            alone = eager.prepare(surgery.keep_steps(one, [at]).calls[0])
            for name in step.reads:
                torch.testing.assert_close(
                    alone[name], values[name], rtol=0, atol=0, equal_nan=True
                )
                if isinstance(values[name], torch.Tensor):
                    assert significant_strides(alone[name]) == significant_strides(values[name])


def test_a_wrong_number_is_not_reduced_to_a_missing_nan():
    def probe(programs):
        eagers = [1.0 if len(each.body) > 1 else float("nan") for each in programs]
        found = (Divergence("value", "", expected=expected) for expected in eagers)
        return list(map(Hit, programs, found))

    (hit,) = probe([program("a = exp(x); b = sin(a); y = cos(b)", x="float32 3")])
    assert len(Reducer(probe).reduce(hit, passes.STRUCTURE).program.body) == 2


def test_a_context_has_one_trigger_whoever_enters_it():
    within = written("""
        program:
          inputs:
            x: {dtype: float32, shape: [1, 1], values: [2]}
          body:
            - step: y = autocast()
              regions:
                - {body: ["r = mm(x, x)"], outputs: [r]}
          outputs: [y]
    """)

    def is_cast(one):
        (values,) = eager.run(one)
        return "mm" in one.ops and values[one.outputs[0]].dtype == torch.bfloat16

    trigger = trigger_of(reduced(within, is_cast))
    assert (trigger.ops, trigger.conditions) == (("mm",), ("under-autocast",))


def test_a_module_keeps_its_tensors_when_the_first_call_is_dropped():
    weight = replace(literal("float32", [2.0]), held="parameter")
    first = program("y = mul(x, w)", x=literal("float32", [1.0]), w=weight)
    later = replace(first.calls[0], inputs={"x": literal("float32", [5.0])})
    both = replace(first, calls=(*first.calls, later))
    (_, without_first), _ = structure.drop_calls(Hit(both, WRONG))
    assert eager.run(attempt(without_first))[0]["y"].tolist() == [10]
