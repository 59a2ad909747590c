"""`--kernel`: a user's own function, on views around its example."""

from functools import cache

import pytest

from fuzz.backends.kernels.examples import examples_of
from fuzz.backends.kernels.names import KERNEL, Named
from fuzz.campaign.aims import kernel_call
from fuzz.cli import main
from fuzz.results.verdict import BUG
from fuzz.store import files
from fuzz.system.errors import UsageError
from strategies.generator.space import DEFAULT_SPACE
from strategies.model.ops import kernel
from tests.support.command import run, run_json
from tests.support.programs import program, verdicts

KERNELS = "tests.support.kernels"


@cache
def example(name):
    return examples_of(Named(KERNEL, name if ":" in name else f"{KERNELS}:{name}"))[0]


def calls(name, count):
    drawn = (kernel_call([example(name)], DEFAULT_SPACE, "0", number) for number in range(count))
    return [each for each in drawn if each.ops == [kernel.AS_IT_IS]]


def kinds(name):
    """Of the bugs that its uncompiled calls show."""
    found = [verdicts(f"{KERNEL} {KERNELS}:{name}", [each])[0] for each in calls(name, 24)]
    assert sum(verdict.judged for verdict in found) > 10
    hits = (hit.divergence for verdict in found for hit in verdict.hits[:1])
    return {each.kind for each in hits if each.severity == BUG}


@pytest.mark.parametrize("suffix", ["", "_alone"])
@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("strides", "value"),
        ("tail", "value"),
        ("fake", "shape"),
        ("backward", "gradient"),
        ("write", "mutation"),
    ],
)
def test_a_fault_shows_with_a_reference_and_without(name, kind, suffix):
    assert kinds(name + suffix) == {kind}


@pytest.mark.parametrize("name", ["right", "right_alone", "in_place", "with_a_kink", "lookup"])
def test_a_right_kernel_shows_nothing(name):
    assert kinds(name) == set()


def test_the_gradient_of_a_complex_kernel_is_tested():
    assert kinds("without_the_conjugate") == {"gradient"}
    assert example("with_a_complex_result").graded == 0 and not kinds("with_a_complex_result")


def test_calls_vary_in_views_dtypes_and_sizes_and_keep_what_the_example_shares():
    drawn = calls("right", 60)
    assert {"float16", "float64"} <= {base.dtype for each in drawn for base in each.bases}
    assert sum(bool(each.calls[0].setup) for each in drawn) > 15
    plain = [[base.shape for base in each.bases] for each in drawn if not each.calls[0].setup]
    assert len({x for x, _ in plain}) > 3 and all(x[1:] == w for x, w in plain)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("random", "it draws random numbers"),
        ("absent", "it raised AttributeError"),
        ("torch:get_default_dtype", "must be a function that returns a function, its example"),
    ],
)
def test_what_cannot_be_tested_is_refused(name, message):
    with pytest.raises(UsageError, match=message):
        example(name)


def test_a_file_never_runs_a_kernel_that_the_command_does_not_name(tmp_path, capsys):
    one = program("y = kernel(x)", x="float32 2")
    assert "only --kernel can run" in verdicts("eager", [one])[0].skipped
    path = tmp_path / "a.yaml"
    path.write_text(
        "format: 3\ncompile: {backend: 'kernel os:abort'}\nprogram:\n"
        "  inputs: {x: {dtype: float32, shape: [1], values: [1.0]}}\n"
        "  body: [y = kernel(x)]\n  outputs: [y]\n"
    )
    assert main(["replay", str(path)]) == 125
    assert "--kernel os:abort" in "".join(capsys.readouterr())


@pytest.mark.slow
def test_a_triton_kernel_that_ignores_strides_ends_in_one_file_that_replays(tmp_path):
    pytest.importorskip("triton")
    flag = "--kernel", "tests.support.triton_kernels:strides_alone"
    code, summary = run_json(*flag, "--programs", 30, "--seed", 1, "--device", "cpu", cwd=tmp_path)
    (file,) = summary["kernel_bugs"]
    assert code == 1 and files.read(tmp_path / file).program.calls[0].setup
    assert run("replay", file, *flag, cwd=tmp_path).returncode == 1
