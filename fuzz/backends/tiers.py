"""Inductor's cheap tiers. Each runs a part of the compiler, and only proposes programs to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import Any

from torch import Tensor

from fuzz.backends.base import Function
from fuzz.backends.inductor import Inductor
from fuzz.backends.torch_compile import TorchBackend
from fuzz.results.coverage import Feature, Kind
from fuzz.results.verdict import Target
from fuzz.torch_private import reach, tiers
from fuzz.torch_private.lowerings import Lowerings
from strategies.model import eager, memory
from strategies.model.dtypes import name_of
from strategies.model.features import COTANGENTS
from strategies.model.program import Program

# A row shorter than this is left to scalar code, whatever the dtype.
_SHORTEST_VECTOR = 8


class Lowered(TorchBackend):
    """Eager code, with each op run by Inductor's decomposition and lowering of it."""

    takes_constructs = False
    also_takes = frozenset({COTANGENTS})
    has_guards = False

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        # The screen and the compiler settle these. Eager's kernels say nothing of them.
        self.promise = replace(self.promise, strides=False, aliasing=False, rejections=False)
        self._lowerings = Lowerings()
        # The passes, forward and backward, that have run. Other values take the same lines.
        self._noted: set[bool] = set()

    def _resolve(self) -> str:
        return "eager"

    def compile(self, program: Program) -> Function:
        function = self.uncompiled(program)
        self._lowerings, self._noted = Lowerings(rations=self.notes_lines), set()

        def decomposed(*arguments: Any) -> Any:
            with self._decomposing():
                return function(*arguments)

        return decomposed

    def _back_propagate(self, roots: list[tuple[Tensor, Tensor]]) -> None:
        with self._decomposing(is_backward=True):
            eager.backward(roots)

    @contextmanager
    def _decomposing(self, is_backward: bool = False) -> Iterator[None]:
        calls: list[tuple[str, dict[str, Any]]] = []
        is_first = is_backward not in self._noted
        self._noted.add(is_backward)
        lines = reach.noting_lines(self.reached) if self.notes_lines and is_first else nullcontext()

        def note(op: str, arguments: dict[str, Any]) -> None:
            if is_first:
                calls.append((op, arguments))

        with tiers.decomposing(self.reached, note, self._lowerings, is_backward), lines:
            yield
        self.reached.update(feature for call in calls for feature in _features_of(*call))


def _features_of(op: str, arguments: dict[str, Any]) -> Iterator[Feature]:
    """The facts about a call on which a lowering or a code generator is likely to branch."""
    tensors = eager.tensors_in(list(arguments.values()))
    if not all(tensor.numel() for tensor in tensors):
        yield Feature(Kind.CALL, f"{op} empty")
        return
    facts = [f"{name}={_sort_of(value)}" for name, value in arguments.items()]
    for first in tensors[:1]:
        length = "long" if first.dim() and first.size(-1) >= _SHORTEST_VECTOR else "short"
        facts += [f"{name_of(first.dtype)} {length}", memory.layout_of(first)]
    yield Feature(Kind.OP, op)
    yield from (Feature(Kind.CALL, f"{op} {fact}") for fact in facts)


def _sort_of(value: Any) -> object:
    if isinstance(value, Tensor):
        return "tensor" if value.dim() else "0-d tensor"
    if isinstance(value, Sequence) and not isinstance(value, str):
        return sorted({str(_sort_of(item)) for item in value})
    if type(value) in (int, float):
        return "negative" if value < 0 else int(value) if value in (0, 1) else "positive"
    return "complex" if isinstance(value, complex) else value


class GraphPasses(Inductor):
    """Dynamo, autograd, and all of Inductor's passes over the graph, which eager then runs."""

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        # Inductor gives each output the strides that were traced, whatever a pass has done.
        self.promise = replace(self.promise, strides=False, rejections=False)
        self._compiler = tiers.graph_passes(self.reached, self._watching)

    def _watching(self) -> Any:
        return reach.noting_lines(self.reached) if self.notes_lines else nullcontext()

    def batching(self) -> Any:
        return nullcontext()


class LoweredGraph(GraphPasses):
    """The same, but each op of the last graph runs as its lowering's loops, interpreted."""

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._compiler = tiers.graph_passes(self.reached, self._watching, Lowerings())
