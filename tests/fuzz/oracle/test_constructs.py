"""Verdicts on programs that go beyond a flat chain."""

from dataclasses import replace
from unittest import mock

import pytest
import torch

from fuzz.oracle import failures
from fuzz.results.verdict import BUG, MINOR, Aspect, Target
from fuzz.store import files
from fuzz.store.export import exported
from fuzz.store.record import Record
from strategies.generator import constructs
from strategies.generator.space import RunConfig
from strategies.generator.stream import program_at
from strategies.model.program import FREEZING, Settings
from tests.support import construct_faults, faults
from tests.support.command import FAULTS, ROOT
from tests.support.programs import found, program, verdicts, written

PLANTED = construct_faults.__name__


def test_a_module_is_compared_after_each_call():
    sample = files.read(ROOT / "tests/data/format-2-regions.yaml").program
    assert found("aot_eager", sample) == set()
    (verdict,) = verdicts(f"{PLANTED}:module_state", [sample])
    seen = {
        (hit.divergence.kind, hit.divergence.where, hit.divergence.call) for hit in verdict.hits
    }
    assert ("mutation", "total", None) in seen


def within(step, body, parameters="t", inputs="random"):
    return written(f"""
        program:
          inputs:
            x: {{dtype: float32, shape: [4, 9], values: {{recipe: {inputs}, seed: 3}}}}
          body:
            - step: "{step}"
              regions:
                - {{parameters: [{parameters}], body: {body.split("; ")}, outputs: [r]}}
          outputs: [y]
    """)


@pytest.mark.parametrize(
    "holder",
    [
        within("y = no_grad()", "r = exp(x)", ""),
        within("y = vmap(x)", "r = exp(t)"),
        within("y = grad(x, argnums=[0])", "e = exp(t); s = mul(e, e); r = sum(s)"),
    ],
    ids=lambda holder: holder.ops[0],
)
def test_one_part_in_a_thousand_is_caught_within_a_region(holder):
    def off(graph, inputs):
        return lambda *args: [result * 1.001 for result in graph(*args)]

    with mock.patch.object(faults, "off", off, create=True):
        assert found(f"{FAULTS}:off", holder) == {("value", BUG)}


def test_a_transform_of_what_is_not_finite_is_left_unjudged():
    holder = within("y = vmap(x)", "r = exp(t)", inputs="special")
    assert found(f"{PLANTED}:vmap", holder) == set()


def test_a_permutation_is_judged_only_where_it_is_said_to_be_an_invariant():
    body = "p = randperm(9); r, i = sort(p)"
    assert found(f"{PLANTED}:random", within("y = invariant()", body, "")) == {("value", BUG)}
    assert found("eager", within("y = invariant()", body, "")) == set()
    assert found(f"{PLANTED}:random", within("y = no_grad()", body, "")) == set()


def test_only_a_drawn_cotangent_shows_a_gradient_that_goes_to_the_wrong_element():
    plain = program("y = neg(x)", x="float32 5 grad")
    assert found(f"{PLANTED}:cotangents", plain) == set()
    assert found(f"{PLANTED}:cotangents", replace(plain, cotangents=(1,))) == {("gradient", BUG)}


def test_an_output_that_gains_a_gradient_is_seen():
    def attached(graph, inputs):
        return lambda *args: [result.requires_grad_() for result in graph(*args)]

    with mock.patch.object(faults, "attached", attached, create=True):
        (verdict,) = verdicts(f"{FAULTS}:attached", [program("y = neg(x)", x="float32 5")])
    assert [hit.divergence.aspect for hit in verdict.hits] == [Aspect.HISTORY]


def test_a_program_of_which_no_graph_is_compiled_gets_no_verdict():
    hidden = """
        program:
          inputs: {x: {dtype: float32, shape: [1], values: [1]}}
          body:
            - step: y = uncompiled(x)
              regions: [{parameters: [t], body: [r = neg(t)], outputs: [r]}]
          outputs: [y]
        compile: {fullgraph: false}
    """
    assert verdicts("eager", [written(hidden)])[0].skipped == "no graph was compiled"


def test_control_flow_that_torch_rejects_without_compiling_is_no_finding(tester_for):
    aliasing = """
        program:
          inputs:
            x: {dtype: float32, shape: [2], requires_grad: true, values: [1, 2]}
            flag: {dtype: bool, shape: [], values: [true]}
          body:
            - step: y = cond(flag)
              regions:
                - {body: [a = neg(x)], outputs: [a]}
                - {body: [b = sum(x)], outputs: [b]}
          outputs: [y]
    """
    verdict = tester_for("aot_eager").alone(written(aliasing))
    assert (verdict.skipped, verdict.hits) == ("eager rejects it", [])


def test_freezing_turns_the_weights_into_constants():
    inference = written("""
        program:
          inputs:
            x: {dtype: float32, shape: [2, 2], values: [1, 2, 3, 4]}
            w: {dtype: float32, shape: [2, 2], requires_grad: true, held: parameter,
                values: [1, 0, 2, 1]}
          around: [no_grad()]
          body: ["y = linear(x, w)"]
          outputs: [y]
    """)
    from torch._inductor import freezing

    frozen = []
    real = freezing.replace_params_with_constants

    def watched(graph, params, *rest):
        frozen.extend(params)
        return real(graph, params, *rest)

    with mock.patch.object(freezing, "replace_params_with_constants", watched):
        program = replace(inference, settings=Settings(options={FREEZING: True}))
        assert found("inductor", program) == set()
    assert [weight.tolist() for weight in frozen if weight is not None] == [[[1, 0], [2, 1]]]


@pytest.mark.parametrize(
    ("file", "severity"), [("_inductor/lowering.py", BUG), ("_dynamo/a.py", MINOR)]
)
def test_not_supported_is_a_refusal_only_from_the_front_end(file, severity):
    source = compile(
        "raise RuntimeError('it is not supported')", f"{torch.__path__[0]}/{file}", "exec"
    )
    with pytest.raises(RuntimeError) as raised:
        exec(source)
    assert failures.from_exception(raised.value, outside_dynamo=True).severity == severity


TRAINING = """
    program:
      inputs:
        x: {dtype: float32, shape: [3, 2], values: {recipe: random, seed: 1}}
        w: {dtype: float32, shape: [2], held: HELD, values: [1, 2]}
      body: [BODY]
      outputs: [y]
      later_calls:
        - inputs: {x: {dtype: float32, shape: [5, 2], values: {recipe: random, seed: 2}}}
    compile: {dynamic: true}
"""


@pytest.mark.parametrize(
    ("backend", "held", "body"),
    [
        ("export", "buffer", "'s = sum(x, 0)', 'add_(w, s)', 'y = mul(x, w)'"),
        ("export", "buffer", "'z = neg(x)', 'y = unsqueeze(w, 0)'"),
        ("aoti", "parameter", "'y = mul(x, w)'"),
    ],
)
@pytest.mark.slow
def test_one_export_serves_calls_of_other_sizes(backend, held, body):
    calls = written(TRAINING.replace("HELD", held).replace("BODY", body))
    with mock.patch("torch.export.export", wraps=torch.export.export) as export:
        assert found(backend, calls) == set()
    assert export.call_count == 1


def test_the_script_of_an_export_runs():
    calls = written(TRAINING.replace("HELD", "buffer").replace("BODY", "'y = mul(x, w)'"))
    exec(exported(Record(calls, Target("export"))), script := {})
    assert script["compiled"][0].shape == (5, 2)


@pytest.mark.parametrize("backend", ["native", "mlx"])
def test_a_backend_of_flat_chains_says_so(backend):
    pytest.importorskip("mlx") if backend == "mlx" else None
    (verdict,) = verdicts(backend, [within("y = vmap(x)", "r = exp(t)")])
    assert verdict.skipped == f"{backend} takes only flat chains, not vmap"


def test_a_write_in_the_backward_pass_is_drawn_and_judged():
    def on_copies(graph, inputs):
        return lambda *args: graph(*(each.clone() for each in args))

    only = {"backward write": constructs.CONSTRUCTS["backward write"]}
    config = RunConfig(backward=True, constructs=True)
    with mock.patch.dict(constructs.CONSTRUCTS, only, clear=True):
        drawn = [program_at(1, number, config=config) for number in range(8)]
    writers = [each for each in drawn if "autograd_function" in each.ops]
    assert len(writers) >= 4 and not any(found("eager", each) for each in writers)
    with mock.patch.object(faults, "on_copies", on_copies, create=True):
        assert any(("mutation", BUG) in found(f"{FAULTS}:on_copies", each) for each in writers)
