"""Runs the case itself through the compiler, for the oracle to judge as it would its program."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from torch import Tensor

from fuzz.backends.base import Backend, Function
from fuzz.backends.observation import Observation, prepare
from fuzz.backends.torch_compile import TorchBackend
from fuzz.importer.casefile import CaseFile
from fuzz.trial.batch import Trial
from strategies.model import trees
from strategies.model.program import Program, Ref


@dataclass(frozen=True)
class Original:
    """A case file, and what its program calls each of its tensors."""

    path: Path
    # The program, with even those inputs that it does not use.
    program: Program
    # For each call, the tensors among its arguments, and everything that it returns.
    arguments: Sequence[Sequence[str]]
    results: Sequence[Sequence[Any]]
    # By their paths, which `CaseFile.captured` gives.
    captured: Mapping[str, str]


@dataclass(frozen=True)
class OriginalTrial(Trial):
    original: Original = field(kw_only=True)

    def backend(self) -> Backend:
        return cast(Backend, _OnTheCase(cast(TorchBackend, super().backend()), self.original))


class _OnTheCase:
    """A backend whose subject is the case's own function, whatever program it is given."""

    def __init__(self, backend: TorchBackend, original: Original) -> None:
        self._backend, self._original = backend, original
        self._case = CaseFile(original.path, followed=False)
        self._side: Observation | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._backend, name)

    def subject(self, program: Program) -> Function:
        return self._backend.wrapped(self._case.function, program.settings)

    def uncompiled(self, program: Program) -> Function:
        return self._case.function

    def call(
        self,
        function: Function,
        members: Sequence[Program],
        number: int,
        on_start: Callable[[], None],
    ) -> list[Observation]:
        (program,), original = members, self._original
        self._side = side = prepare(program, program.calls[number], self.device, self._side)
        # The program's inputs are copies of the case's, and lie between guard bytes.
        tensors = [side.values[name] for name in original.arguments[number]]
        arguments = trees.with_tensors(self._case.calls[number], tensors)
        on_start()
        with self._case.around():
            results = trees.flatten(function(*arguments))
        own = {name: self._case.captured[path].tensor for name, path in original.captured.items()}
        side.arguments |= {name: own[name] for name in own.keys() & side.arguments.keys()}
        named = side.arguments | _named(original.results[number], results)
        side.outputs = {name: named[name] for name in program.outputs}
        self._backend.finish_call(members, [side])
        _take_over(own, side, program.calls[number].held)
        return [side]


def _named(recorded: Sequence[Any], results: list[Any]) -> dict[str, Any]:
    named = {}
    for expected, result in zip(recorded, results, strict=True):
        if isinstance(expected, Ref):
            named[expected.name] = result
        elif expected is not None and repr(result) != expected:
            raise ValueError(f"returned {result!r} in place of {expected}")
    return named


def _take_over(own: Mapping[str, Tensor], side: Observation, held: Mapping[str, str]) -> None:
    """Copy what has become of the case's own tensors to where the oracle looks for it."""
    for name in held.keys() & side.buffers.keys():
        side.values[name].grad = None
    for name, tensor in own.items():
        if (copy := side.values[name]).shape == tensor.shape and all(copy.stride()):
            copy.data.copy_(tensor)
        if tensor.is_leaf and tensor.grad is not None and copy.requires_grad:
            copy.backward(tensor.grad.clone())
            tensor.grad = tensor.grad if name in held else None
