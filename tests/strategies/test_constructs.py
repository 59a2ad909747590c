"""Programs beyond a flat chain: what is drawn, how it is written, and what it means."""

import textwrap
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
import torch

from fuzz.backends.torch_compile import module_holding, python_function
from fuzz.store import document, files
from fuzz.store.record import Record
from strategies.generator.configs import RunConfig
from strategies.generator.stream import BLOCK, config_at, program_at
from strategies.model import eager
from strategies.model.encoding import decode, encode, fingerprint
from strategies.model.features import constructs
from strategies.model.footprint import check_footprint
from strategies.model.ops import OPS
from strategies.model.program import FREEZING, ProgramError, Settings, nested
from strategies.model.validation import MAX_NESTING, validate
from tests.support.command import ROOT
from tests.support.programs import program, written
from tests.support.rounding import plain_control_flow

pytestmark = pytest.mark.xdist_group("constructs")

SAMPLE = ROOT / "tests/data/format-2-regions.yaml"
REGIONS = [name for name, op in OPS.items() if op.family == "region"]


@cache
def configs():
    return [config_at("constructs", number * BLOCK, wide=True) for number in range(2400)]


@cache
def drawn():
    wide = [config for config in configs() if config.is_wide]
    bodies = [RunConfig(backward=number % 3 == 0, constructs=True) for number in range(700)]
    bodies += [RunConfig(Settings(fullgraph=False), constructs=True)] * 100
    return [program_at("constructs", n, config=each) for n, each in enumerate(wide + bodies)]


def test_flat_chains_keep_more_than_half_and_stay_as_they_were():
    flat = [number for number, config in enumerate(configs()) if not config.is_wide]
    assert 0.55 < len(flat) / len(configs()) < 0.65
    assert all(configs()[n] == config_at("constructs", n * BLOCK) for n in flat[:50])
    assert not any(constructs(program_at("constructs", n * BLOCK)) for n in flat[:50])


def test_each_construct_is_drawn_alone_and_nested():
    alone, together = set(), set()
    for each in drawn():
        holders = [step for step in each.steps if step.regions]
        alone.update(step.op for step in holders if len(holders) == 1)
        for step in holders:
            inner = {other.op for other in list(nested([step]))[1:] if other.regions}
            together |= inner | ({step.op} if inner else set())
    assert set(REGIONS) - alone == set()
    assert set(REGIONS) - together == set()


def nests(each, outer, inner):
    holders = (step for step in each.steps if step.op == outer)
    return any(inner(other) for step in holders for other in list(nested([step]))[1:])


def changes_state(each):
    first, *_, last = [eager.prepare(each.calls[0]), *eager.run(each)]
    return any(not torch.equal(first[name], last[name]) for name in each.held)


def is_frozen(each):
    grad_off = all({"no_grad", "inference_mode"} & {s.op for s in c.around} for c in each.calls)
    return FREEZING in each.settings.options and grad_off and each.held


def writes_across_a_break(each):
    ops = [step.op for step in each.body]
    after = each.body[ops.index("graph_break") :] if "graph_break" in ops else ()
    views = {
        n for s in each.body[: -len(after)] if OPS[s.op].is_view for n in (*s.targets, *s.reads)
    }
    return any(views.intersection(eager.changed_names(step)) for step in after)


def flags_of(each):
    return {value for call in each.calls for value in call.inputs.values() if type(value) is bool}


REACHED = {
    "contexts that change between calls": lambda p: len({repr(c.around) for c in p.calls}) > 1,
    "weights that can be frozen": is_frozen,
    "state that later calls meet": lambda p: len(p.calls) > 1 and p.held and changes_state(p),
    "training and then not": lambda p: len(flags_of(p)) == 2,
    "tied weights": lambda p: any(step.op == "tied" for step in p.calls[0].setup),
    "several cotangents": lambda p: len(p.cotangents) > 1,
    "an output that the loss leaves out": lambda p: 0 < len(p.cotangents) < len(p.outputs),
    "a second derivative": lambda p: nests(p, "grad", lambda step: step.op == "grad"),
    "a backward pass through a gradient": lambda p: p.backward and "grad" in p.ops,
    "a write across a break": writes_across_a_break,
    "a write in control flow": lambda p: nests(p, "while_loop", eager.changed_names),
    "arithmetic on a symbolic size": lambda p: (
        p.settings.dynamic and {"size", "py_mod"} <= {*p.ops}
    ),
    "a custom op that writes": lambda p: nests(p, "custom_op", eager.changed_names),
    "a custom op that needs a layout": lambda p: nests(
        p, "custom_op", lambda s: s.op == "as_strided"
    ),
    "a dropout mask in a backward pass": lambda p: (
        p.backward and nests(p, "invariant", lambda step: step.op == "dropout")
    ),
    **{op: lambda p, op=op: op in p.ops for op in ("nonzero", "masked_select", "item")},
}


@pytest.mark.parametrize("feature", REACHED)
def test_it_is_reached(feature):
    assert any(map(REACHED[feature], drawn()))


def test_every_program_is_valid_and_comes_back_from_its_text():
    for each in drawn():
        validate(each)
        assert fingerprint(decode(encode(each))) == fingerprint(each)


def test_the_source_means_what_the_interpreter_does():
    compared = Counter()
    for each in drawn()[::3]:
        if any(OPS[op].family == "random" for op in each.ops):
            continue
        call, values = each.calls[0], eager.prepare(each.calls[0])
        held = {name: (call.held[name], values[name]) for name in each.held}
        passed = [values[name] for name in each.parameters if name not in held]
        with plain_control_flow(), eager.holding(call.around):
            actual = python_function(each, "cpu")(*[module_holding(held)] * bool(held), *passed)
        expected = eager.run_body(each, call, eager.prepare(call))
        for name, value in zip(each.outputs, actual, strict=True):
            torch.testing.assert_close(value, expected[name], equal_nan=True)
        compared.update(constructs(each))
    assert compared.keys() >= set(REGIONS) - {"invariant"}


def test_the_sample_file_means_what_it_did():
    record = files.read(SAMPLE, check_ops=True)
    first, second = eager.run(record.program)
    assert (first["y"].tolist(), second["y"].tolist()) == ([1, 4, 9], [5, 10, 15])
    # The derivative is 2 * w, and the seed 4 gives the cotangent [0, -1, 1].
    assert second["w"].grad.tolist() == [0, -4, 6]
    assert not second["y"].requires_grad
    assert files.to_text(record, SAMPLE).split() == SAMPLE.read_text().split()


def test_only_what_needs_format_2_is_written_in_it():
    flat = program("y = neg(x)", x="float32 3 grad")
    formats = [
        document.encode(Record(each), "")["format"]
        for each in (flat, replace(flat, cotangents=(1,)), files.read(SAMPLE).program)
    ]
    assert formats == [1, 2, 2]


def with_body(body, inputs="", more=""):
    x = "x: {dtype: float32, shape: [2], values: [1, 2]}"
    return f"program:\n  inputs: {{{x}{inputs}}}\n  body: [{body}]\n  outputs: [y]\n{more}"


def holder(step, body, outputs="r", parameters=""):
    region = f"{{parameters: [{parameters}], body: [{body}], outputs: [{outputs}]}}"
    return f"{{step: '{step}', regions: [{region}]}}"


def contexts(depth):
    body = "v0 = neg(x)"
    for level in range(depth):
        body = holder(f"v{level + 1} = no_grad()", body, f"v{level}")
    return with_body(f"{body}, y = neg(v{depth})")


NEGATE = "r = neg(x)"
HELD = ", w: {dtype: bool, shape: [], held: buffer, values: [true]}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (contexts(MAX_NESTING + 1), "nested more than"),
        (with_body("y = no_grad()"), "takes 1 regions, not 0"),
        (with_body(holder("y = neg(x)", NEGATE)), "takes 0 regions, not 1"),
        (with_body(holder("z = no_grad()", NEGATE) + ", y = neg(r)"), "'r' is used before"),
        (with_body(holder("z = no_grad()", NEGATE) + ", r = neg(z), y = neg(r)"), "defined twice"),
        (with_body(holder("y = custom_op(x)", NEGATE, parameters="t")), "only its parameters"),
        (with_body(holder("y = custom_op(x, mutates=0)", "r = neg(t)", "r", "t")), "cannot take"),
        (with_body("graph_break(), y = neg(x)"), "needs `fullgraph: false`"),
        (with_body("y = neg(x)", more="  around: [neg()]"), "expected a context"),
        (with_body("y = neg(x)", more="  cotangents: [1]"), "needs `backward: true`"),
        (with_body("y = neg(z)", more="  setup: [z = tied(x)]"), "that the module holds"),
        (with_body("y = neg(w)", HELD, "  later_calls: [{inputs: {w: 1}}]"), "already holds"),
        (with_body("y = neg(x)", more="compile: {options: {cpp.cxx: rm}}"), "true, false or a"),
        (with_body("y = neg(x)", more="compile: {options: {cpu_backend: a/b}}"), "plain words"),
    ],
)
def test_a_malformed_program_is_told_why(text, message):
    with pytest.raises(ProgramError, match=message):
        written(text)


def test_the_deepest_nesting_fits_in_a_file(tmp_path):
    deepest = written(contexts(MAX_NESTING))
    files.write(tmp_path / "deep.yaml", Record(deepest))
    assert files.read(tmp_path / "deep.yaml", check_ops=True).program == deepest


def test_a_vast_tensor_is_refused_within_a_region_too():
    vast = holder("y = no_grad()", "'big = ones([100000, 100000])', r = sum(big)")
    with pytest.raises(ProgramError, match="big exceeds"):
        check_footprint(written(with_body(vast)))


@pytest.mark.parametrize(("keyword", "runs"), [("mutates=[0]", True), ("mutates=[]", False)])
def test_a_custom_op_must_declare_what_it_writes(keyword, runs):
    step = holder(f"y = custom_op(x, {keyword})", "neg_(t), r = abs(t)", "r", "t")
    assert eager.runs(written(with_body(step))) == runs


def test_a_loop_that_never_ends_does_not_run():
    endless = """
        program:
          inputs: {x: {dtype: float32, shape: [], values: [1]}}
          body:
            - step: y = while_loop(x)
              regions:
                - {parameters: [a], body: ["more = eq(a, a)"], outputs: [more]}
                - {parameters: [b], body: [c = neg(b)], outputs: [c]}
          outputs: [y]
    """
    assert not eager.runs(written(textwrap.dedent(endless)))
