"""Notes what a compile reaches: entries of Inductor's tables, and lines of its source."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any
from unittest.mock import patch

import torch
from torch._ops import OpOverload

from fuzz.results.coverage import Feature, Kind
from fuzz.results.focus import Focus
from fuzz.torch_private import hooks, patterns
from strategies.generator.space import Thresholds

_TORCH = f"{Path(torch.__file__).parent}/"
_LOWERINGS = "_inductor/lowering.py"
# The code that decides what becomes of a graph. Its plumbing is the same for every program.
_TRACED = (
    "_decomp/",
    "_refs/",
    "_inductor/decomposition.py",
    "_inductor/fx_passes/",
    _LOWERINGS,
    "_inductor/ir.py",
)
# No option holds these. C++ sums in chunks of the first, and a GPU splits above the second.
_LONG_REDUCTIONS = (4096, 8192)


def _name(op: OpOverload) -> str:
    """Overloads count as one op."""
    return str(op.overloadpacket)


def tables() -> dict[Kind, set[str]]:
    """What there is to reach. Ops that Inductor hands back to eager are left out."""
    from torch._inductor import lowering
    from torch._inductor.decomposition import select_decomp_table

    key = "CompositeImplicitAutograd"
    composite = set(torch._C._dispatch_get_registrations_for_dispatch_key(key))

    def consulted(ops: Iterable[Any]) -> set[str]:
        # In-place, `out=` and composite ops are gone before either table is consulted.
        return {
            _name(op)
            for op in ops
            if isinstance(op, OpOverload)
            and op.namespace in ("aten", "prims")
            and not op._schema.is_mutable
            and op.name() not in composite
        }

    decomposed = consulted(select_decomp_table())
    lowered = consulted(op for op in lowering.lowerings if op not in lowering.fallbacks)
    return {
        # An op in both tables is counted once, as a decomposition.
        Kind.LOWERING: lowered - decomposed,
        Kind.DECOMPOSITION: decomposed,
        Kind.PATTERN: set(patterns.installed()),
    }


def ops_with_spare_copies() -> list[str]:
    """The ops that a pass removes where they change nothing, or makes write to their operand."""
    from torch._inductor.fx_passes import post_grad, reinplace

    ops = (*post_grad.noop_registry, *reinplace.inplaceable_ops, *reinplace._SCATTER_OP_TO_VIEW)
    return sorted({op.__name__.partition(".")[0] for op in ops})


def thresholds(vector_bits: int) -> Thresholds:
    config = torch._inductor.config
    return Thresholds(
        vector_bits, config.unroll_reductions_threshold, config.cpp.min_chunk_size, _LONG_REDUCTIONS
    )


def feature_of(kind: Kind, op: OpOverload) -> Feature:
    return Feature(kind, _name(op))


@contextmanager
def noting_entries(reached: set[Feature]) -> Iterator[None]:
    """Add each decomposition, pattern and lowering as it acts. The compiler works as ever."""
    from torch._inductor.graph import GraphLowering
    from torch._inductor.pattern_matcher import PatternEntry
    from torch.fx.experimental import proxy_tensor

    def lowering(_: Any, op: Any, *args: Any) -> None:
        if isinstance(op, OpOverload):
            reached.add(feature_of(Kind.LOWERING, op))

    def decomposition(mode: Any, op: Any, *args: Any) -> None:
        if op in hooks.decompositions_of(mode):
            reached.add(feature_of(Kind.DECOMPOSITION, op))

    def pattern(entry: Any, *args: Any) -> None:
        if name := patterns.name_of(entry):
            reached.add(Feature(Kind.PATTERN, name))

    def fused(name: str, *args: Any) -> None:
        reached.add(Feature(Kind.PATTERN, name))

    def before(owner: Any, name: str, note: Callable[..., None]) -> Any:
        function = getattr(owner, name)

        def noted(*args: Any) -> Any:
            note(*args)
            return function(*args)

        return patch.object(owner, name, noted)

    with ExitStack() as stack:
        stack.enter_context(before(GraphLowering, "call_function", lowering))
        stack.enter_context(before(proxy_tensor, "maybe_handle_decomp", decomposition))
        for kind in PatternEntry.__subclasses__():
            stack.enter_context(before(kind, "apply", pattern))
        for name, (*_, fusion) in patterns.group_fusions().items():
            stack.enter_context(before(fusion, "fuse", partial(fused, name)))
        yield


def is_in_lowerings(line: str) -> bool:
    return line.startswith(_LOWERINGS)


@contextmanager
def noting_lines(reached: set[Feature], files: Sequence[str] = _TRACED) -> Iterator[None]:
    """Add each line that runs. This about doubles the time that Python code takes."""
    paths, lines = tuple(_TORCH + file for file in files), set[tuple[str, int]]()

    def on_line(frame: FrameType, event: str, _: Any) -> Any:
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return on_line

    def on_call(frame: FrameType, event: str, _: Any) -> Any:
        return on_line if frame.f_code.co_filename.startswith(paths) else None

    previous = sys.gettrace()
    sys.settrace(on_call if paths else previous)
    try:
        yield
    finally:
        sys.settrace(previous)
        reached.update(Feature(Kind.LINE, f"{file[len(_TORCH) :]}:{n}") for file, n in lines)


@contextmanager
def noting_focus(reached: set[Feature], foci: Sequence[Focus]) -> Iterator[None]:
    """Add the lines of these that run, and those of their entries that `reached` gains."""
    lines: set[Feature] = set()
    try:
        with noting_lines(lines, [file for focus in foci for file in focus.files]):
            yield
    finally:
        names = {feature.name for feature in lines | reached}
        for focus in foci:
            own = names & (focus.lines | focus.entries)
            reached.update(Feature(Kind.FOCUS, name) for name in own)
