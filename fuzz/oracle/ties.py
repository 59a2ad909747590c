"""Among tied values any index is right, as long as it points at the value and is used once."""

from collections.abc import Iterator

import torch
from torch import Tensor

from fuzz.backends.observation import Observation
from fuzz.oracle.envelope import equal
from fuzz.results.verdict import Aspect, Divergence
from strategies.model.eager import changed_names, resolve
from strategies.model.ops import OPS, Numerics
from strategies.model.program import Program


def check_ties(program: Program, eager: Observation, compiled: Observation) -> Iterator[Divergence]:
    # Skip programs that write, since the operand may have changed, and backends that hide it.
    if not eager.values or any(map(changed_names, program.body)):
        return
    noisy: set[str] = set()
    for step in program.body:
        op, (args, kwargs) = OPS[step.op], resolve(step, eager.values)
        dim = op.index_dim(*args, **kwargs) if op.index_dim and args and step.targets else None
        if dim is not None and not noisy.intersection(step.reads):
            name = step.targets[-1]
            if name in eager.outputs:
                if not _as_good(args[0].detach(), dim, eager.outputs[name], compiled.outputs[name]):
                    summary = "returns indices that do not pick out its values"
                    yield Divergence("value", summary, aspect=Aspect.TIED_INDICES, where=name)
        exact = op.numerics_of(args, kwargs) is Numerics.EXACT and op.undefined is None
        if not exact or noisy.intersection(step.reads):
            noisy.update(step.targets)


def _as_good(source: Tensor, dim: int, expected: Tensor, actual: object) -> bool:
    comparable = isinstance(actual, Tensor) and actual.shape == expected.shape
    if not comparable or not source.dim() or not expected.numel():
        return True
    assert isinstance(actual, Tensor)
    if expected.dim() < source.dim():
        expected, actual = expected.unsqueeze(dim), actual.unsqueeze(dim)
    if ((actual < 0) | (actual >= source.size(dim))).any():
        return False
    picked = [source.gather(dim, index.long()).sort(dim).values for index in (expected, actual)]
    repeats = torch.diff(actual.sort(dim).values, dim=dim) == 0
    return bool(equal(*picked).all()) and not repeats.any()
