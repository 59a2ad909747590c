"""A device's own kernels, against CPU eager on contiguous copies."""

import ast
import re
from functools import partial

import pytest
import torch

from fuzz import backends
from fuzz.backends import native
from fuzz.backends.observation import observe_eager
from fuzz.oracle.judge import judge
from fuzz.results.verdict import Divergence, Tally, Target
from fuzz.store import files
from fuzz.store.export import exported
from fuzz.store.record import Record
from fuzz.trial import selftest
from strategies.generator.configs import RunConfig
from strategies.generator.stream import program_at
from strategies.model.ops import OPS
from strategies.model.program import Base
from strategies.model.values import VALUE_SETS
from tests.support.command import ROOT, run
from tests.support.programs import found, program, verdicts


def as_if_contiguous(x):
    return x.as_strided(x.shape, torch.empty(x.shape).stride())


@pytest.fixture
def plant(monkeypatch):
    """Makes an op ignore strides for every caller, the oracle included, as a real kernel would."""

    def ignore_strides(name):
        real = OPS[name].function
        monkeypatch.setitem(
            vars(OPS[name]), "function", lambda x, *rest: real(as_if_contiguous(x), *rest)
        )

    return ignore_strides


@pytest.mark.parametrize(
    ("op", "body", "x", "kind"),
    [
        ("cos", "y = cos(x)", "float32 3x4 transposed random", "value"),
        ("mul_", "mul_(x, 2); y = size(x, 0)", "float32 6 stepped", "mutation"),
        ("sin", "v = sin(x); y = sum(v)", "float32 6 stepped grad", "gradient"),
    ],
)
def test_a_kernel_that_ignores_strides_is_caught(op, body, x, kind, plant):
    assert found("native", program(body, x=x)) == set()
    plant(op)
    assert (kind, "bug") in found("native", program(body, x=x))


@pytest.mark.parametrize(
    "body",
    [
        "y = abs(x)",  # The strides of the two results differ.
        "y = reshape(x, [12])",  # One side returns a view, and the other a copy.
        "v = x[1:]; add_(v, 1); y = neg(x)",
    ],
)
def test_strides_and_aliasing_are_not_promised(body):
    assert found("native", program(body, x="float32 3x4 transposed")) == set()


@pytest.mark.parametrize(
    "body",
    [
        "y = as_strided(x, [2, 2], [1, 2])",
        "v = reshape(x, [12]); add_(v, 1); y = neg(x)",
        "v = neg(x); y = view(v, [12])",
        "transpose_(x, 0, 1); y = neg(x)",
    ],
)
def test_a_program_whose_meaning_depends_on_strides_is_not_judged(body):
    (verdict,) = verdicts("native", [program(body, x="float32 3x4 transposed")])
    assert (verdict.hits, "depends on strides" in verdict.skipped) == ([], True)


def test_the_gradient_of_saturated_attention_may_cancel():
    keys = [2, 5, -1, -7, 6, -2, -8, 8, -4, -3, 7, -6, 3, -5, 4, 1, 0]
    one = program(
        "z = scaled_dot_product_attention(x, a, a); y = var(z)",
        setup="a = transpose(base, -2, -1)",
        base=Base("float64", (1, 1, 17), tuple(keys), True),
        x="float64 1x63x1 grad",
    )
    assert found("native", one) == set()


def test_the_cpu_is_never_compared_with_itself():
    (verdict,) = verdicts("native", [program("y = neg(x)", x="float32 3")])
    assert "compared with itself" in verdict.skipped


def test_most_drawn_programs_are_judged_and_agree():
    backend = backends.load(Target("native"))
    run_configs = (backend.tailor(RunConfig(backward=n % 8 == 0), n) for n in range(150))
    drawn = [program_at(5, n, None, (), None, *pair) for n, pair in enumerate(run_configs)]
    results = [verdicts("native", [one], VALUE_SETS[1:])[0] for one in drawn]
    assert sum(verdict.judged for verdict in results) > 125
    assert [hit for v in results for hit in v.hits if hit.divergence.severity == "bug"] == []


def test_the_self_test_passes(tester_for):
    tester = tester_for("native")
    selftest.self_test(tester)
    assert tester.alone(program("y = relu(x)", x="float32 6 stepped")).hits == []


@pytest.mark.parametrize(
    ("op", "body", "x", "kind"),
    [
        ("cos", "y = cos(x)", "float32 3x4 transposed random", "value"),
        ("neg_", "neg_(x); y = size(x, 0)", "float32 6 stepped", "mutation"),
        ("sin", "v = sin(x); y = sum(v)", "float32 6 stepped grad", "gradient"),
    ],
)
def test_the_script_fails_only_with_the_fault(op, body, x, kind, plant, monkeypatch):
    plant(op)
    (verdict,) = verdicts("native", [program(body, x=x)])
    hit = next(hit for hit in verdict.hits if hit.divergence.kind == kind)
    text = exported(Record(hit.program, Target("native"), "a title", hit.divergence))
    assert "compile" not in text
    exec(text, {})
    monkeypatch.setattr(torch.Tensor if op.endswith("_") else torch, op, OPS[op].function)
    with pytest.raises(AssertionError):
        exec(text, {})


def test_a_gpus_script_makes_its_reference_on_the_cpu():
    one = program("v = ones([3]); y = add(x, v)", x="float32 3 stepped")
    text = exported(Record(one, Target("native", "cuda"), "", Divergence("value", "")))
    sources = {
        node.name: ast.unparse(node)
        for node in ast.parse(text).body
        if isinstance(node, ast.FunctionDef)
    }
    assert {name for name, source in sources.items() if "cuda" in source} == {"fn", "inputs"}
    assert "cpu_fn(" in sources["reference"] and "cpu_inputs(), inputs()" in text


def test_a_campaign_finds_and_files_a_kernel_that_ignores_strides(tmp_path):
    environment = {"PYTHONPATH": f"{ROOT / 'tests/support/strides_ignored'}:{ROOT}"}
    flags = ["--backend", "native", "--device", "cpu", "--ops", "tanh", "--programs", 40]
    done = run(*flags, "--seed", 1, "--jobs", 1, cwd=tmp_path, env=environment)
    records = files.read_all([tmp_path / "crashes"])[0].values()
    assert done.returncode == 1
    assert "native/cpu/result/op tanh" in [record.signature for record in records]
    assert re.search(r"\n  run +\d", done.stdout) and "compiled" not in done.stdout


def test_no_other_package_tests_a_backends_name():
    names = "|".join(map(re.escape, [*backends.NAMED, "aot_eager", "aot_eager_decomp_partition"]))
    offenders = [
        f"{path.name}:{node.lineno}"
        for package in ("fuzz", "strategies")
        for path in (ROOT / package).rglob("*.py")
        if "backends" not in path.parts
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Compare | ast.MatchValue)
        and re.search(rf"'({names})'|backends\.DEFAULT", ast.unparse(node))
    ]
    assert offenders == []


def test_what_is_brought_back_from_a_device_keeps_its_gradient_history(monkeypatch):
    monkeypatch.setattr(torch.accelerator, "synchronize", lambda: None)
    one = program("y = sin(x); z = neg(a)", "y z", x="float32 3 grad", a="float32 3")
    observe = partial(observe_eager, one, one.calls[0], "cpu")
    moved = native._on_cpu(observe())
    assert judge(one, 0, observe(), moved, observe, Tally(), promise=native.Native.promise) == []
