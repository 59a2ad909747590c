"""Held-out numerical faults that an oracle may take for rounding. Their lines are torch 2.13.0's.

Each has one program, on random values of ordinary size.
"""

from tests.benchmarks.planted.faults import CPP, DECOMPOSITIONS, GRADED, LOWERING, ROWS
from tests.benchmarks.planted.ruler_tuned import shown

# A relative error of about 1e-3 in float32.
SHORT_CONSTANTS = {
    "a sixth": shown(
        (
            DECOMPOSITIONS,
            "return «torch.clamp(torch.clamp(self + 3, min=0), max=6) / 6»",
            "torch.clamp(torch.clamp(self + 3, min=0), max=6) * 0.1665",
        ),
        ("y = hardsigmoid(x)", ROWS),
    ),
    "vector log10": shown(
        (CPP, 'return «f"{x}.log10()"»', 'f"{x}.log() * decltype({x})(0.434)"'),
        ("a = abs(x); y = log10(a)", ROWS),
    ),
    "density in gelu's slope": shown(
        (DECOMPOSITIONS, "kBeta = «M_2_SQRTPI * M_SQRT1_2 * 0.5»", "0.4"),
        ("y = gelu(x)", GRADED),
    ),
}

LOST_TERMS = {
    "last term of a loss": shown(
        (
            DECOMPOSITIONS,
            "Reduction.MEAN.value:\n        return «torch.mean(loss)»",
            "torch.sum(loss.flatten()[:-1]) / loss.numel()",
        ),
        ("y = mse_loss(x, t)", dict.fromkeys("xt", "float32 32x32 random")),
    ),
    "first row of a bias's slope": shown(
        (
            DECOMPOSITIONS,
            "d_bias = torch.sum(«grad_out_cast», outer_dim_indices, False)",
            "grad_out_cast[1:]",
        ),
        (
            "y = layer_norm(x, [8], w, b)",
            {"x": "float32 512x8 random", "w": "float32 8 random", "b": "float32 8 random grad"},
        ),
    ),
}

# Half precision where float32 was due.
HALVES = {
    "running sum of halves": shown(
        (
            LOWERING,
            "return «fallback_cumsum(x, dim=axis, dtype=dtype)»",
            "fallback_cumsum(to_dtype(x, torch.float16), dim=axis, dtype=dtype or x.get_dtype())",
        ),
        ("y = cumsum(x, 1)", ROWS),
    ),
    "product kept in a half": shown(
        (
            CPP,
            'else:\n                return «f"{var} * {next_value}"»',
            'f"at::vec::convert<float>(at::vec::convert<at::Half>({var} * {next_value}))"',
        ),
        ("y = prod(x, 0)", {"x": "float32 9x32 random"}),
    ),
}

ONE_DTYPE = {
    "float64 power": shown(
        (
            LOWERING,
            "return «pow_native(a, b)»",
            "to_dtype(pow_native(to_dtype(a, torch.float32), b), dtype)"
            " if dtype == torch.float64 and isinstance(b, float) else pow_native(a, b)",
        ),
        ("a = abs(x); y = pow(a, 1.7)", {"x": "float64 3x33 random"}),
    ),
    "bfloat16 correction": shown(
        (
            LOWERING,
            "x=x,\n        axis=axis,\n        correction=«correction»,",
            "0 if out_dtype == torch.bfloat16 else correction",
        ),
        ("y = var(x, 1)", {"x": "bfloat16 8x48 random"}),
    ),
    "float16 epsilon": shown(
        (
            "torch._refs",
            "rstd = torch.rsqrt(biased_var + «eps»)\n    out = (a_acc - mean)",
            "max(eps, torch.finfo(a.dtype).eps ** 0.5) if a.dtype == torch.float16 else eps",
        ),
        ("y = layer_norm(x, [33])", {"x": "float16 3x33 random"}),
    ),
}

BESIDE_KNOWN_BUGS = {}
RULER = SHORT_CONSTANTS | LOST_TERMS | HALVES | ONE_DTYPE
