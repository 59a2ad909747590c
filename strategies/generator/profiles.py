"""Profiles, which bias a program towards the features that one part of a compiler deals with.

Many bugs need several rare features at once, and independent draws seldom bring those together.
This is swarm testing, with weights in place of switches.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True, eq=False)
class Profile:
    """The mappings hold factors on the usual weights. The shares are probabilities."""

    # An op's factor is looked up by its name, then by its family, and then under "".
    ops: Mapping[str, float] = field(default_factory=dict)
    dtypes: Mapping[str, float] = field(default_factory=dict)
    # The factors for sizes near a vector's width, for sizes 0 and 1, and for permuted inputs.
    vector_sizes: float = 1
    empty_sizes: float = 1
    unit_sizes: float = 1
    permutes: float = 1
    # The factor for 0-d tensors, for which many lowerings have a branch of their own.
    zero_ranks: float = 1
    # The factor on the odds that a keyword argument is given.
    keywords: float = 1
    # Steps that also get a keyword that torch declares, and those of which a number is passed in.
    declared_keywords: float = 0
    passed_numbers: float = 0
    # Integer scalars that lie at the end of some dtype's range.
    large_integers: float = 0
    complex_gradients: bool = False
    # Inputs that need no gradient in a backward pass. A formula then leaves some terms out.
    frozen_operands: float = 0
    extra_steps: int = 0
    # Steps that are in place, of those that can be.
    in_place: float = 0.14
    # Steps on any earlier tensor, and on a new input that shares an old one's storage.
    revisits: float = 0.15
    siblings: float = 0.01
    # Operands that are an earlier value, a constant, or an input that shares another's storage.
    reuses: float = 0.35
    constants: float = 0.08
    aliases: float = 0.08
    # Operands of another dtype, and `dtype=` arguments.
    conversions: float = 0.2
    # Second operands that are Python numbers, and floats of any use that are passed in.
    scalars: float = 0.3
    passed_floats: float = 0
    # Numbers that are passed in and go through Python arithmetic before their use.
    derived_numbers: float = 0.25
    # Inputs that are sure to be contiguous, and the factor for a module's operands to be passed in.
    plain_layouts: float = 0
    passed_weights: float = 1
    # The profile for the program's last step, if that has another.
    ending: Profile | None = None

    def factor(self, op: str, family: str) -> float:
        return next((self.ops[key] for key in (op, family, "") if key in self.ops), 1)

    def ending_with(self, **changes: Any) -> Profile:
        return replace(self, ending=replace(self, **changes))


PLAIN = Profile()

# Functionalisation, and the reuse of buffers. A late write must not reach what was read before it.
MEMORY = Profile(
    ops={"view": 3, "index": 2, "copy": 2, "pointwise": 1, "copy_": 6, "fill_": 6, "": 0.2},
    extra_steps=1,
    in_place=0.6,
    revisits=0.35,
    siblings=0.12,
    reuses=0.5,
    aliases=0.3,
).ending_with(revisits=0.7, in_place=0.9)

# Fusion, loop order, tiling and vector tails. An early reduction would leave few loops to fuse.
LOOPS = Profile(
    ops={"pointwise": 1, "reduction": 0.5, "scan": 1, "view": 1, "copy": 1, "pad": 1, "": 0.3}
    | dict.fromkeys(("add", "sub", "mul", "flip", "permute", "transpose"), 4),
    vector_sizes=3,
    permutes=5,
    extra_steps=1,
    reuses=0.8,
).ending_with(ops={"reduction": 1, "scan": 1, "sort": 0.5, "": 0.03}, revisits=0)

# Promotion, accumulators, wrapping and constant folding.
TYPES = Profile(
    ops={
        "cast": 3,
        "factory": 3,
        "scan": 3,
        "reduction": 2,
        "matmul": 2,
        "pointwise": 1.5,
        "": 0.5,
    },
    dtypes=dict.fromkeys(("uint8", "int8", "int16", "bool", "float16", "bfloat16"), 4),
    constants=0.35,
    conversions=0.55,
)

# Ops with many arguments, whose forward and backward passes are each written by hand.
KERNELS = Profile(
    ops={"pool": 6, "": 0.3}
    | dict.fromkeys(("convolution", "pad", "resample", "normalisation", "loss", "sort"), 2),
    dtypes=dict.fromkeys(("float32", "float64"), 3),
    permutes=3,
    keywords=2,
    revisits=0.5,
)

# The special cases for a dimension of no elements, or of one.
EDGES = Profile(
    ops={"pointwise": 0.2, "reduction": 2, "scan": 2, "matmul": 2}, empty_sizes=12, unit_sizes=3
)

# Guards and caches, for calls that differ only in their numbers.
NUMBERS = Profile(
    ops=dict.fromkeys(("add", "sub", "mul", "div"), 5),
    dtypes=dict.fromkeys(("float32", "float64"), 3),
    extra_steps=1,
    scalars=0.8,
    passed_floats=0.6,
    derived_numbers=0.5,
)

# What models are made of. Freezing and autocast change these ops, and leave most others alone.
LAYERS = Profile(
    ops={"matmul": 10, "convolution": 10, "normalisation": 5, "attention": 5, "": 0.7},
    dtypes={"float32": 8},
    empty_sizes=0.2,
    reuses=0.15,
    constants=0.03,
)

# One op or one loop nest, with nothing around it that could hide what it does.
OP_BY_OP = Profile(
    keywords=1.5,
    constants=0.02,
    reuses=0.1,
    aliases=0.02,
    empty_sizes=0.5,
    plain_layouts=0.3,
    large_integers=0.1,
)

# One kernel for a GPU, where each dtype has code of its own, and complex numbers go to a library.
ON_A_GPU = replace(OP_BY_OP, dtypes={"complex64": 0, "float32": 0.7, "float64": 1.3}, in_place=0.05)

# One op, for its formula. Half precision would hide a small error, and large operands are slow.
FORMULAS = replace(
    OP_BY_OP,
    keywords=3,
    declared_keywords=0.4,
    dtypes={"float32": 2, "float64": 2, "complex64": 8},
    # An op has only a few dozen programs in an hour, and these should hold an empty operand.
    empty_sizes=2,
    complex_gradients=True,
    frozen_operands=0.2,
    vector_sizes=0.5,
    unit_sizes=0.5,
    zero_ranks=2.5,
)

# One op, for what tracing makes of its symbolic sizes and numbers.
SYMBOLS = replace(FORMULAS, passed_numbers=1, scalars=0.6, derived_numbers=0.1)

# Operands as a model has them, which is what a compiler's patterns are written for.
ORDINARY = Profile(
    dtypes={"float32": 3, "bfloat16": 4, "float64": 0.3},
    empty_sizes=0,
    unit_sizes=0.5,
    reuses=0.03,
    constants=0.01,
    aliases=0.01,
    conversions=0.03,
    scalars=0.45,
    keywords=0.5,
    plain_layouts=0.85,
    passed_weights=0.2,
    in_place=0,
)

PROFILES = {PLAIN: 40, MEMORY: 16, LOOPS: 16, TYPES: 13, KERNELS: 9, EDGES: 6}
# A wrong gradient is mostly one op's own, and leaves allow few writes.
BACKWARD_PROFILES = {PLAIN: 60, KERNELS: 40}
