"""Faults that triage must tell apart, each with programs that reach it in different ways.

Their lines are those of torch 2.13.0. Triage may be tuned with all of them, so a figure that is to
be held out needs new ones.
"""

from dataclasses import replace

from tests.benchmarks.planted.faults import (
    CPP,
    DECOMPOSITIONS,
    FAULTS,
    GRADED,
    LOWERING,
    POST_GRAD,
    ROWS,
)
from tests.benchmarks.planted.hook import Fault

INTEGERS, SQUARE = {"x": "int32 3x33"}, {"x": "float32 4x4 random"}
SHORT_ROWS, IMAGE = {"x": "float32 3x21 random"}, {"x": "float32 1x2x5x5 random"}
PRODUCT = dict.fromkeys("xwb", "float32 4x4 random")


def shown(fault, *programs):
    """The fault with each of these as its witness: a body, its inputs and perhaps its outputs."""
    fault = FAULTS[fault] if isinstance(fault, str) else Fault(*fault, "", {})
    keys = ("body", "inputs", "outputs")
    return [
        replace(fault, **{"outputs": "y"} | dict(zip(keys, each, strict=False)))
        for each in programs
    ]


# Each of these lies in an op, a pass or a pattern that has a shipped bug.
BESIDE_KNOWN_BUGS = {
    "nearest pixel": shown(
        (DECOMPOSITIONS, "offset = «0.5» if exact else 0.0", "0.25"),
        ("y = interpolate(x, size=[3, 3], mode='nearest-exact')", IMAGE),
        ("y = interpolate(x, size=[7], mode='nearest-exact')", {"x": "float32 1x2x5 random"}),
        (
            "a = t(x); b = view(a, [1, 1, 5, 5]); y = interpolate(b, [3, 4], mode='nearest-exact')",
            {"x": "float64 5x5 random"},
        ),
    ),
    "first pixel": shown(
        (DECOMPOSITIONS, "i, align_corners).clamp(min=«0.0»)", "0.5"),
        ("y = interpolate(x, size=[8, 8], mode='bilinear')", IMAGE),
        ("y = interpolate(x, size=[9], mode='linear')", {"x": "float32 1x2x5 random"}),
        (
            "y = interpolate(x, scale_factor=2.0, mode='trilinear')",
            {"x": "float32 1x1x2x2x2 random"},
        ),
    ),
    "floor of integers": shown(
        (LOWERING, "return «floordiv(a, b)» if both_integer", "truncdiv(a, b)"),
        ("y = div(x, 7, rounding_mode='floor')", INTEGERS),
        ("y = floor_divide(x, 5)", {"x": "int64 9"}),
        ("floor_divide_(x, 3); y = neg(x)", {"x": "int16 2x9"}),
    ),
    "truncation of floats": shown(
        (LOWERING, "if both_integer else «trunc(div(a, b))»", "floor(div(a, b))"),
        ("y = div(x, 0.7, rounding_mode='trunc')", ROWS),
        ("y = div(x, a, rounding_mode='trunc')", dict.fromkeys("xa", "float64 9 random")),
        ("div_(x, 0.3, rounding_mode='trunc'); y = abs(x)", SQUARE),
    ),
    "vector remainder": shown(
        (
            CPP,
            'return «f"remainder_integral({a}, {b})"»',
            'f"remainder_integral({a} + {a}, {b})"',
        ),
        ("y = remainder(x, 7)", INTEGERS),
        ("y = x % 5", {"x": "int64 64"}),
        ("remainder_(x, 3); y = sum(x, 0)", INTEGERS),
    ),
    "fmax": shown(
        ("torch._inductor.decomposition", "torch.isnan(other) | («other < self»)", "other > self"),
        ("y = fmax(x, a)", {**ROWS, "a": "float32 3x33"}),
        ("y = fmax(x, a)", {"x": "int64 5", "a": "int64 4x1"}),
        ("fmax(x, a, out=b); y = neg(b)", dict.fromkeys("xab", "float64 7 random")),
    ),
    "minimum's tail": shown(
        "minimum's tail",
        ("a = abs(x); y = amin(a, 1)", SHORT_ROWS),
        ("a = abs(x); b = add(a, 1); y = amin(b, 2, True)", {"x": "int32 2x2x21"}),
        ("y = vector_norm(x, ord=-inf, dim=1)", SHORT_ROWS),
    ),
    "maximum's tail": shown(
        "maximum's tail",
        ("a = abs(x); b = neg(a); y = amax(b, 1)", SHORT_ROWS),
        ("a = abs(x); b = mul(a, -2); y = amax(b, 2, True)", {"x": "int32 2x2x21"}),
        (
            "a = square(x); c = neg(a); b = amax(c, 1); copy_(w, b)",
            {**SHORT_ROWS, "w": "float32 3"},
            "w",
        ),
    ),
    "running sum of a constant": shown(
        "running sum of a constant",
        ("a = full([3, 33], 2.0); b = cumsum(a, 1); y = add(x, b)", ROWS),
        ("a = full([4], 3); y = cumsum(a, 0)", {}),
        ("a = full([4, 4], 0.5); b = cumsum(a, 0); mul_(x, b)", SQUARE, "x"),
    ),
    "taken from zero": shown(
        "taken from zero",
        ("a = zeros_like(x); b = sub(a, x); y = add(b, 1)", ROWS),
        ("a = full([4, 4], 0.0); b = sub(a, x); y = exp(b)", SQUARE),
        ("a = zeros_like(x); b = sub(a, x); add_(w, b)", {**SQUARE, "w": "float32 4x4"}, "w"),
    ),
    "scaled softmax": shown(
        "scaled softmax",
        ("a = mul(x, s); y = softmax(a, 1)", {**ROWS, "s": "float32 33 random"}),
        ("a = mul(x, s); y = log_softmax(a, 1)", {**ROWS, "s": "float32 33 random"}),
        (
            "a = mul(x, s); m = amax(a, 0, True); y = sub(a, m)",
            {**SQUARE, "s": "float32 4x1 random"},
        ),
    ),
    "operands of addmm": shown(
        (POST_GRAD, "return «aten.addmm(inp, mat1, mat2)»", "aten.addmm(inp, mat1, mat2, beta=2)"),
        ("a = mm(x, w); y = add(a, b)", PRODUCT),
        ("a = matmul(x, w); y = add(b, a)", {**PRODUCT, "b": "float32 4 random"}),
        ("a = linear(x, w); add_(a, b); y = t(a)", PRODUCT),
    ),
}

ELSEWHERE = {
    "flip": shown(
        (LOWERING, "idx[dim] = «(sizes[dim] - 1) - idx[dim]»", "idx[dim]"),
        ("a = flip(x, [1]); y = abs(a)", ROWS),
        ("y = rot90(x)", SQUARE),
        (
            "a = cumsum(x, 0); y = mul(a, w)",
            {"x": "float32 5 random grad", "w": "float32 5 random"},
        ),
    ),
    "repeat": shown(
        (LOWERING, "return «clone(expand(x, new_size))»", "clone(expand(neg(x), new_size))"),
        ("y = repeat(x, [2, 1])", {"x": "float32 1x5 random"}),
        ("y = tile(x, [3])", {"x": "int64 1"}),
        ("a = repeat(w, [4, 1]); copy_(x, a)", {**SQUARE, "w": "float32 4 random"}, "x"),
    ),
    "stepped scatter": shown(
        "stepped scatter",
        ("y = slice_scatter(x, s, dim=1, start=1, step=2)", {**ROWS, "s": "float32 3x16"}),
        ("a = x[:, 1::2]; y = sin(a)", GRADED),
        (
            "a = slice_scatter(x, s, 0, 2, None, 3); add_(x, a)",
            {"x": "int64 9", "s": "int64 3"},
            "x",
        ),
    ),
    "negative select": shown(
        "negative select",
        ("y = select_scatter(x, s, 1, -2)", {**ROWS, "s": "float32 3"}),
        ("a = x[-1]; y = sin(a)", GRADED),
        ("a = select_scatter(x, s, 0, -1); add_(x, a)", {**SQUARE, "s": "float32 4"}, "x"),
    ),
    "padding on the right": shown(
        "padding on the right",
        ("y = pad(x, [1, 1], value=7.0)", ROWS),
        ("a = pad(x, [0, 0, 0, 1], value=2.0); y = sum(a, 1)", ROWS),
        ("a = pad(x, [0, -1]); y = sin(a)", GRADED),
    ),
    "odd power": shown(
        "odd power",
        ("y = pow(x, 5)", ROWS),
        ("y = pow(x, 6)", GRADED),
        ("pow_(x, 7)", {"x": "float64 5 random"}, "x"),
    ),
    "correction": shown(
        "correction",
        ("y = var(x, 1, correction=2)", {"x": "float32 3x5 random"}),
        ("y = std(x, 0, correction=3)", SQUARE),
        ("y, z = var_mean(x, 1, correction=0.5)", SQUARE),
    ),
    "vector cosh": shown(
        (CPP, 'return «f"{x}.cosh()"»', 'f"{x}.sinh()"'),
        ("a = cosh(x); y = neg(a)", ROWS),
        ("y = sinh(x)", GRADED),
        ("cosh_(x)", {"x": "float64 32 random"}, "x"),
    ),
    "celu slope": shown(
        "celu slope",
        ("y = celu(x, alpha=2.0)", GRADED),
        ("a = neg(x); b = celu(a, 0.5); y = sum(b, 0)", {"x": "float64 2x3 random grad"}),
        ("a = celu(x, 3.0); y = mm(a, w)", {"x": "float32 4x4 random grad", "w": "float32 4x4"}),
    ),
    "cast through an integer": shown(
        "cast through an integer",
        ("a = to(x, int32); b = to(a, float32); y = neg(b)", ROWS),
        ("a = to(x, int64); y = to(a, float64)", SQUARE),
        ("a = to(x, int64); b = to(a, float64); mul_(w, b)", {**ROWS, "w": "float64 3x33"}, "w"),
    ),
}

RULER = BESIDE_KNOWN_BUGS | ELSEWHERE
