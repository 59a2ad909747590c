"""Steps as text, and what validation refuses."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strategies.model import eager
from strategies.model.ops.undefined import Undefined
from strategies.model.program import ProgramError, Settings
from strategies.model.syntax import format_step, parse_step
from strategies.model.validation import validate
from tests.support.programs import literal, program


@pytest.mark.parametrize(
    "text",
    [
        "y = sum(x, dim=[0, -1], keepdim=True, dtype=float16)",
        "a, b = max(x, dim=0)",
        "a, = split(x, 9)",
        "y = x[..., None, 1:-1:2, i, [0, 1]]",
        "y = x[()]",
        "x[1:, 0] = -inf",
        "add_(x, complex(1.0, -2.0))",
        "y = (-2) ** s",
        "y = -s",
        "y = pad(x, [1, -1], mode='reflect', value=nan)",
    ],
)
def test_text_round_trips(text):
    assert format_step(parse_step(text)) == text


@pytest.mark.parametrize(
    "text",
    [
        "y = __import__('os').getcwd()",
        "y = x.sum()",
        "y = add(x, open('f'))",
        "y = add(*x)",
        "y = add(x, **x)",
        "y = add(x, lambda: 0)",
        "y = add(x, f'{x}')",
        "y = neg(x); z = neg(y)",
        "y.z = neg(x)",
        "import os",
        "y = " + "(" * 1500,
        "y = add(x, " + "-" * 3000 + "1)",
        "",
    ],
)
def test_anything_but_a_plain_call_is_refused(text):
    with pytest.raises(ProgramError):
        parse_step(text)


@given(st.text("xy=()[],:.-+*'1 \n\0neg", max_size=14))
def test_the_parser_accepts_or_refuses_and_does_nothing_else(tail):
    try:
        step = parse_step("y = " + tail)
    except ProgramError:
        return
    assert parse_step(format_step(step)) == step


@pytest.mark.parametrize(
    ("body", "x", "message"),
    [
        ("y = load(x)", "float32 2", "unknown op 'load'"),
        ("y = cumsun(x, 0)", "float32 2", "did you mean 'cumsum'"),
        ("y = neg(z)", "float32 2", "used before it is defined"),
        ("y = neg(x); y = neg(x)", "float32 2", "defined twice"),
        ("torch = neg(x); y = neg(x)", "float32 2", "cannot be used as a name"),
        ("y = view('x', x)", "float32 2", "needs a tensor"),
        ("z = neg(x)", "float32 2", "output 'y' is not defined"),
        ("y = neg(x)", "float32 100000x100000", "exceed"),
        ("y = neg(x)", "int32 2 grad", "cannot require a gradient"),
        ("y = neg(x)", literal("uint8", [256]), "not a value of uint8"),
        ("y = neg(x)", literal("float32", [1.0], (2,)), "1 values for shape"),
    ],
)
def test_validation_names_the_fault(body, x, message):
    with pytest.raises(ProgramError, match=message):
        program(body, x=x)


def test_an_option_cannot_name_a_program():
    settings = Settings(options={"cpp.cxx": "some-program"})
    with pytest.raises(ProgramError, match="must be true, false or a number"):
        validate(replace(program("y = neg(x)", x="float32 2"), settings=settings))


@pytest.mark.parametrize(
    "body",
    [
        "y = expand(x, [2, 4]); neg_(y)",
        "y = unfold(x, 0, 2, 1); neg_(y)",
        "y = x[:-1]; x[1:] = y",
        "y = x[:-1]; z = x[1:]; add(y, 1, out=z)",
        "z = zeros_like(x); y = remainder(x, z)",
        "z = full_like(x, -2147483648); y = floor_divide(z, -1)",
    ],
)
def test_undefined_programs_never_run(body):
    with pytest.raises(Undefined):
        eager.run(program(body, x="int32 4"))


def test_a_window_that_holds_only_padding_has_a_value_but_no_index_or_gradient():
    pool = "max_pool2d(x, 2, padding=1, dilation=2"
    assert eager.runs(program(f"y = {pool})", x="float32 1x1x3"))
    assert eager.runs(program(f"y = {pool})", x="float32 1x3x3 grad"))
    with pytest.raises(Undefined):
        eager.run(program(f"y = {pool})", x="float32 1x1x3 grad"))
    with pytest.raises(Undefined):
        eager.run(program(f"v, y = {pool}, return_indices=True)", x="float32 1x1x3"))


@pytest.mark.parametrize(
    "body",
    ["v = x[:-1]; y = clone(v); x[1:] = y", "y = x[:2]; x[2:] = y", "y = flip(x, [0]); add_(x, x)"],
)
def test_writes_that_only_look_undefined_do_run(body):
    assert eager.runs(program(body, x="int32 4"))
