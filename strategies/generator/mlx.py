"""What to draw for MLX, whose compiler fuses chains of elementwise ops and does little else."""

from collections.abc import Collection

from strategies.generator.space import SearchSpace
from strategies.model.mlx import spellings
from strategies.model.ops import WEIGHTS

_SHARES: list[tuple[float, Collection[str]]] = [
    (76, spellings.ELEMENTWISE),
    (4, ["flip"]),
    (6, spellings.VIEWS.keys() - {"flip"}),
    (5, spellings.WRITES),
    (4, spellings.REDUCTIONS),
    (5, spellings.OTHERS),
]


def _weights() -> dict[str, float]:
    weights: dict[str, float] = {}
    for share, names in _SHARES:
        # The square root evens the weights out, since to MLX a rare op is a primitive like any
        # other.
        usual = {name: (WEIGHTS.get(name) or WEIGHTS[name[:-1]]) ** 0.5 for name in sorted(names)}
        weights |= {name: share * weight / sum(usual.values()) for name, weight in usual.items()}
    return weights


def search_space(shapeless: bool) -> SearchSpace:
    weights = _weights()
    if shapeless:
        weights = {name: weight for name, weight in weights.items() if name in spellings.SHAPELESS}
    # A flip is a slice there, and a slice needs its sizes.
    flips = 0 if shapeless else 0.12
    return SearchSpace(weights, extra_steps=2, look_alikes=0.15, non_finite=0.06, flips=flips)
