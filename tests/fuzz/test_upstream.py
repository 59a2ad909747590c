"""The seeds under real Inductor. These tests run on any release of torch."""

import subprocess
import sys
from dataclasses import replace

import pytest
import torch

from fuzz.results.verdict import Divergence
from fuzz.store import files
from fuzz.store.export import exported
from fuzz.system.locations import shipped
from tests.support.command import run_json
from tests.support.programs import finding_for, literal, program

VERSION = torch.__version__.partition("+")[0]

# One of each kind. None depends on the state of the heap or on the width of the CPU's vectors.
BUGS = {
    "bugs/stale-float-shape": "shape",
    "bugs/int8-bmm-dtype": "dtype",
    "bugs/copysign-stride": "stride",
    "bugs/times-ones-alias": "alias",
    "bugs/argmin-transposed": "value",
    "bugs/avg-pool-ceil-gradient": "gradient",
    "bugs/sum-half-to-bool": "error",
    "founding/nearest-permuted-stride": "stride",
    "founding/norm-size-one-shape": "shape",
}
_FOUNDING = {name for name in BUGS if name.startswith("founding/")}
# The bugs that each release does not have.
FIXED = {
    "2.11.0": set(),
    "2.13.0": _FOUNDING,
    "2.16.0": _FOUNDING | {"bugs/int8-bmm-dtype", "bugs/argmin-transposed"},
}
QUIET = [f"quiet/{path.stem}" for path in files.find([shipped("seeds") / "quiet"])]


def kinds_of(name, tester):
    record = files.read(shipped("seeds") / f"{name}.yaml")
    verdict = tester.alone(record.program)
    assert verdict.judged
    return {found.kind for found in record.divergences_in(verdict)}


@pytest.mark.parametrize("name", BUGS)
def test_a_known_bug_gives_its_kind_until_it_is_fixed(name, tester_for):
    kinds = kinds_of(name, tester_for("inductor"))
    is_there = name not in FIXED[VERSION] if VERSION in FIXED else fails_by_itself(name)
    assert kinds == ({BUGS[name]} if is_there else set())


def fails_by_itself(name):
    """On a release that is not in the table, a script that needs only torch has the last word."""
    record = files.read(shipped("seeds") / f"{name}.yaml")
    script = exported(replace(record, divergence=Divergence("error", "")))
    return subprocess.run([sys.executable, "-c", script], capture_output=True).returncode != 0


@pytest.mark.skipif(VERSION != "2.13.0", reason="this is a bug of torch 2.13.0")
@pytest.mark.slow
def test_a_wrong_write_shows_with_eight_lanes(tmp_path):
    # Its file was recorded with AVX2, so `replay` holds an AVX-512 CPU to that.
    if torch.backends.cpu.get_cpu_capability() not in ("AVX2", "AVX512"):
        pytest.skip("needs AVX2")
    _, (row,) = run_json("replay", shipped("seeds") / "bugs/shift-rows.yaml", cwd=tmp_path)
    assert row["kinds"] == ["value", "mutation"]


@pytest.mark.parametrize("name", [*QUIET, "founding/bicubic-uint8-resize"])
def test_a_program_that_is_no_bug_on_a_cpu_agrees(name, tester_for):
    assert kinds_of(name, tester_for("inductor")) == set()


ROUTES = {
    "an out= that changes the layout": (
        "aot_eager",
        program("cos(x, out=a); y = neg(a)", x="float32 2x2 transposed", a="float32 2x2"),
        program("gcd(x, a, out=a); y = neg(a)", x="int64 2x2 transposed", a="int64 2x2"),
    ),
    "a lost write to a float64 scalar": (
        "aot_eager",
        program("neg_(x)", "x", x="float64 -"),
        program("logaddexp2(a, x, out=x)", "x", a="float32 -", x="float64 -"),
    ),
    "a view of arguments that share storage": (
        "aot_eager",
        program("neg_(x); y = a[0]", setup="x = b[...]; a = b[1:]", b="float32 3x2"),
        program("neg_(x); y = a[...]", setup="a = t(b); x = unfold(a, 0, 1, 5)", b="float32 2x2"),
    ),
    "a write that changes the layout, in ops that take only integers": (
        "aot_eager",
        program("cumsum_(x, 0); y = neg(x)", x="float32 2x2 transposed"),
        program("cumsum_(x, 0); y = bitwise_not(x)", x="int64 2x2 transposed"),
    ),
    "a write that is seen through another argument": (
        "aot_eager",
        program("v = unfold(x, 0, 1, 2); neg_(v)", "x", x="float32 3x2"),
        program(
            "v = unfold(x, 0, 1, 2); neg_(v)", "a", setup="x = b[...]; a = b[1:]", b="float32 3x2"
        ),
    ),
    "a tiny number, with or without a NaN beside it": (
        "inductor",
        *(
            program("y = atanh(x)", x=literal("float32", [1e-4, other] * 16))
            for other in (0.5, float("nan"))
        ),
    ),
    "arithmetic that is optimised away": (
        "inductor",
        program("v = full([2], 1.0); y = mul(x, v)", x="float32 2"),
        program("v = full([2], 0.0); y = add(x, v)", x="float32 2"),
    ),
}


@pytest.mark.skipif(VERSION != "2.13.0", reason="these are bugs of torch 2.13.0")
@pytest.mark.parametrize("name", ROUTES)
@pytest.mark.slow
def test_routes_to_one_real_cause_meet_or_name_each_other(name, tester_for):
    backend, *routes = ROUTES[name]
    tester = tester_for(backend)
    one, other = (tester.alone(route).hits[0] for route in routes)
    first = finding_for(tester, one)
    second = finding_for(tester, other, first.causes)
    is_repeat = getattr(second, "signature", second) == first.signature
    assert is_repeat or second.is_related_to(first), (first.signature, second.signature)
