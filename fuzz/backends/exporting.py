"""`torch.export` with a save and a load, and an AOTInductor package made from that export.

An exported program never compiles again by itself. It is used for a later call only if its own
checks accept the arguments, and is otherwise exported anew, as a user would have to do.
"""

import io
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor, nn

from fuzz import torch_private
from fuzz.backends import toolchain
from fuzz.backends.base import Function, Gap
from fuzz.backends.observation import Observation
from fuzz.backends.torch_compile import TorchBackend, python_function
from fuzz.results.verdict import Target
from fuzz.system.errors import UsageError
from strategies.generator.space import RunConfig, SearchSpace
from strategies.model import eager, memory
from strategies.model.ops import OPS
from strategies.model.program import ATTRIBUTE, Call, Program, Region, Settings


class _Model(nn.Module):
    def __init__(self, function: Function, held: tuple[nn.Module, ...]) -> None:
        super().__init__()
        self.function, self.held = function, nn.ModuleList(held)

    def forward(self, *args: Any) -> Any:
        return self.function(*self.held, *args)


class Export(TorchBackend):
    stages: tuple[str, ...] = ()
    off_switches = ()
    announces_compiles = False
    declines_outside_dynamo = True
    has_guards = False
    # Whether the loaded program's own copy of the module's tensors can be read. If not, they are
    # judged by the outputs of later calls.
    _shows_state = True

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self.promise = replace(self.promise, gradients=False, rejections=False)
        self._faulty = False

    def _resolve(self) -> str:
        return self.name

    def adapt(self, settings: Settings) -> Settings:
        return replace(super().adapt(settings), fullgraph=True)

    def tailor(self, config: RunConfig, number: int) -> tuple[RunConfig, SearchSpace]:
        settings = replace(config.settings, fullgraph=True)
        around = config.around[:1] * len(config.around)
        plain = replace(config, settings=settings, backward=False, around=around)
        return super().tailor(plain, number)

    def reference_program(self, program: Program) -> Program:
        return replace(program, backward=False, cotangents=())

    def reference(self, program: Program, call: Call) -> Observation:
        """What is loaded has its own copy of the module's tensors, which no output can share."""
        seen = super().reference(program, call)
        passed = {name: value for name, value in seen.arguments.items() if name not in call.held}
        if self._shows_state:
            return replace(seen, arguments=passed)
        shown = {name: buffer for name, buffer in seen.buffers.items() if name not in call.held}
        return replace(seen, arguments=passed, buffers=shown)

    def compile(self, program: Program) -> Function:
        written = eager.changed_outside(Region((), program.body, ()))
        if ATTRIBUTE in map(program.calls[0].held.get, written):
            raise Gap("an export takes a plain attribute for a constant")
        if any(OPS[op].breaks_graph for op in program.ops):
            raise Gap("an export is one graph")
        if any(call.around != program.calls[0].around for call in program.calls):
            raise Gap("an export keeps the context that it was made in")
        return self.wrapped(python_function(program, self.device), program.settings)

    def wrapped(self, function: Function, settings: Settings) -> Function:
        last: list[tuple[Callable[..., bool], Function]] = []

        def run(*given: Any) -> Any:
            held = tuple(arg for arg in given if isinstance(arg, nn.Module))
            args = given[len(held) :]
            if any(memory.shares_storage(*p) for p in combinations(eager.tensors_in(args), 2)):
                raise Gap("an export takes its arguments to be apart")
            if not (last and last[0][0](*args)):
                model = function if isinstance(function, nn.Module) else _Model(function, held)
                last[:] = [self._exported(model, args, settings, is_first=not last)]
            results = last[0][1](*args)
            return [result + 1 for result in results] if self._faulty else results

        return run

    def _exported(
        self, model: nn.Module, args: tuple[Any, ...], settings: Settings, is_first: bool
    ) -> tuple[Callable[..., bool], Function]:
        """A test of whether a call may use the export, and the export as a function."""
        examples = _copies(args)
        shapes = torch.export.ShapesCollection()
        for tensor in eager.tensors_in(examples) if settings.dynamic else ():
            shapes[tensor] = dict.fromkeys(range(tensor.dim()), torch.export.Dim.AUTO)
        dynamic: Any = shapes if settings.dynamic else None
        exported = torch.export.export(model, examples, dynamic_shapes=dynamic)
        if not (is_first or self._shows_state) and _may_write_state(exported):
            raise Gap("a new package cannot go on from the state of the last")
        loaded = self._loaded(exported, model, settings)
        form = _form(args, settings)

        def accepts(*later: Any) -> bool:
            if _form(later, settings) != form:
                return False
            return not settings.dynamic or _passes_guards(exported, _copies(later))

        return accepts, loaded

    def _loaded(self, exported: Any, model: nn.Module, settings: Settings) -> Function:
        file = io.BytesIO()
        torch.export.save(exported, file)
        file.seek(0)
        loaded = torch.export.load(file).module()

        def run(*args: Any) -> Any:
            results = loaded(*args)
            theirs = loaded.state_dict()
            for name, tensor in model.state_dict().items():
                tensor.data.copy_(theirs.get(name, tensor))
            return results

        return run

    def _back_propagate(self, roots: list[tuple[Tensor, Tensor]]) -> None:
        """No gradient is promised."""

    @contextmanager
    def planted_fault(self) -> Iterator[None]:
        with patch.object(self, "_faulty", True):
            yield


class Aoti(Export):
    stages = ("export",)
    _shows_state = False

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self.promise = replace(self.promise, strides=False, aliasing=False)

    def versions(self) -> dict[str, str]:
        return super().versions() | toolchain.compiler_version(torch_private.cpp_compiler())

    def adapt(self, settings: Settings) -> Settings:
        # A package always has a C++ wrapper.
        options = {key: value for key, value in settings.options.items() if key != "cpp_wrapper"}
        return replace(super().adapt(settings), options=options)

    def _loaded(self, exported: Any, model: nn.Module, settings: Settings) -> Function:
        if unknown := torch_private.unknown_options(settings.options):
            raise UsageError(f"this torch has no Inductor option {unknown[0]!r}")
        with tempfile.TemporaryDirectory() as folder:
            path = str(Path(folder) / "model.pt2")
            return torch_private.aoti_package(exported, path, dict(settings.options))


def _may_write_state(exported: Any) -> bool:
    if not (exported.state_dict or exported.constants):
        return False
    try:
        signature = exported.run_decompositions({}).graph_signature
    except Exception:  # This step is not under test. If packaging fails too, that will say so.
        return True
    return bool(signature.buffers_to_mutate or signature.parameters_to_mutate)


def _copies(args: tuple[Any, ...]) -> tuple[Any, ...]:
    """Exporting and packaging may write to their examples."""

    def copy(tensor: Tensor) -> Tensor:
        storage, offset = tensor.untyped_storage().clone(), tensor.storage_offset()
        placed = tensor.new_empty(0).set_(storage, offset, tensor.shape, tensor.stride())
        return placed.requires_grad_(tensor.requires_grad and tensor.is_leaf)

    return tuple(copy(arg) if isinstance(arg, Tensor) else arg for arg in args)


def _form(args: tuple[Any, ...], settings: Settings) -> str:
    """What an export takes for granted, and does not check."""

    def of(tensor: Tensor) -> object:
        if settings.dynamic and tensor.is_contiguous():
            return [min(size, 2) for size in tensor.shape], tensor.storage_offset()
        return tensor.shape, tensor.stride(), tensor.storage_offset()

    return repr([of(arg) if isinstance(arg, Tensor) else arg for arg in args])


def _passes_guards(exported: Any, args: tuple[Any, ...]) -> bool:
    module = exported.module()
    state = {name: tensor.clone() for name, tensor in module.state_dict().items()}
    try:
        torch.func.functional_call(module, state, args)
    except eager.REFUSALS:
        return False
    return True
