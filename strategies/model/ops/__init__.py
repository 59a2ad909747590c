"""The op table, with a file for each family. Adding an op is one entry in one of them."""

import difflib
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache

from torch import Tensor

from strategies.model.ops import (
    factory,
    index,
    kernel,
    layers,
    linalg,
    lowered,
    matmul,
    pointwise,
    reduction,
    regions,
    sort,
    view,
    window,
)
from strategies.model.ops.op import Numerics, Op

__all__ = ["DRAWABLE", "DRAWN", "OPS", "WEIGHTS", "Numerics", "Op", "by_compilers_name", "matching"]

# Each family with its share of the steps.
_FAMILIES: dict[str, tuple[float, list[Op]]] = {
    "pointwise": (27, pointwise.POINTWISE),
    "cast": (4, pointwise.CASTS),
    "foreach": (1, pointwise.FOREACH),
    "reduction": (13, reduction.REDUCTIONS),
    "scan": (2.5, reduction.SCANS),
    "sort": (1.5, sort.SORTS),
    "view": (12, view.VIEWS),
    "copy": (7, view.COPIES),
    "index": (11, index.INDEXING),
    "matmul": (3, matmul.PRODUCTS),
    "convolution": (1.5, window.CONVOLUTIONS),
    "pool": (4, window.POOLS),
    "pad": (2, window.PADS),
    "resample": (4.5, window.RESAMPLING),
    "normalisation": (2.5, layers.NORMALISATIONS),
    "attention": (0.4, layers.ATTENTION),
    "loss": (1.5, layers.LOSSES),
    "factory": (2.2, factory.FACTORIES),
    "random": (0.4, factory.RANDOM),
    "linalg": (0, linalg.LINALG),
    "fft": (0, linalg.TRANSFORMS),
    "scalar": (0, pointwise.PYTHON),
    "region": (0, regions.REGIONS),
    "directive": (0, regions.DIRECTIVES),
    "kernel": (0, [Op(name, None, Numerics.OPAQUE) for name in kernel.NAMES]),
}


# What an in-place twin, such as `add_`, has in common with its op.
_SHARED_FIELDS = ("arguments", "numerics", "family", "kinds", "ranks", "weight", "forbids",
                  "undefined", "reads_storage", "on_floats")  # fmt: skip


def _in_place_twin(op: Op) -> Op | None:
    name = op.name + "_"
    if not hasattr(Tensor, name) or op.name == "detach":
        return None
    shared = {key: getattr(op, key) for key in _SHARED_FIELDS}
    reshapes = op.family == "view"
    return Op(f"Tensor.{name}", writes=not reshapes, reshapes_in_place=reshapes, **shared)


def _build() -> tuple[dict[str, Op], dict[str, float]]:
    table: dict[str, Op] = {}
    weights: dict[str, float] = {}
    for family, (share, entries) in _FAMILIES.items():
        total = sum(op.weight for op in entries if op.arguments)
        for op in (*entries, *lowered.BY_FAMILY.get(family, ())):
            assert op.name not in table, f"{op.name} is in the table twice"
            table[op.name] = replace(op, family=family)
            if op.arguments and op.weight:
                weights[op.name] = share * op.weight / total
    twins = [twin for op in table.values() if (twin := _in_place_twin(op))]
    return {twin.name: twin for twin in twins} | table, weights


# Every op by name, and how often each is drawn. An in-place twin is drawn through its op.
OPS, WEIGHTS = _build()
DRAWN = [OPS[name] for name in WEIGHTS]
# Those, and the ops that chains leave out.
DRAWABLE = [
    OPS[op.name]
    for family, (_, entries) in _FAMILIES.items()
    for op in (*entries, *lowered.BY_FAMILY.get(family, ()))
    if op.arguments
]


@cache
def by_compilers_name(name: str) -> list[Op]:
    """The ops that a node of this name in a compiler's graph may have come from."""
    own = [op for op in DRAWABLE if name in op.compiled_as]
    return own or [op for op in OPS.values() if name == op.name or name in op.aliases]


def matching(pattern: str, drawable: bool = True) -> list[Op]:
    """The ops that match one of the comma-separated globs, such as `*pool*,add_`.

    A word that is no op's name and has no wildcard matches every name that contains it.
    """
    names = sorted(name for name, op in OPS.items() if op.arguments or not drawable)
    found: list[str] = []
    for glob in (word.strip() for word in pattern.split(",")):
        hits = [name for name in names if fnmatchcase(name, glob)]
        hits = hits or [name for name in names if glob and glob in name]
        if not hits:
            near = difflib.get_close_matches(glob.strip("*"), names, n=3)
            hint = f"; did you mean {' or '.join(map(repr, near))}?" if near else ""
            hint = "; programs may hold that op, but it is never drawn" if glob in OPS else hint
            raise ValueError(f"no op matches {glob!r}{hint}")
        found += hits
    return [OPS[name] for name in dict.fromkeys(found)]
