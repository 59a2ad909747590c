"""Any backend of torch.compile."""

import difflib
import linecache
import pkgutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from itertools import count
from types import ModuleType
from typing import Any

import torch

from fuzz import backends, torch_private
from fuzz.backends import toolchain
from fuzz.backends.base import Backend, Function, Gap
from fuzz.backends.limits import declared_by
from fuzz.backends.observation import Observation, WriteNoticed, observe_eager, overwritten, prepare
from fuzz.results.experiment import Experiment, Survey
from fuzz.results.verdict import Promise, Target
from fuzz.system.errors import UsageError
from fuzz.torch_private import hooks, options
from strategies.model import eager, merging
from strategies.model.program import (
    BUFFER,
    OVERWRITING,
    Call,
    Program,
    Settings,
)
from strategies.model.source import IMPORTS, attribute_of, function_source

SOURCE_PREFIX = "<stridefuzz program"
_serial = count()


def python_function(program: Program, device: str) -> Callable[..., Any]:
    """A function with a code object of its own, so that Dynamo remembers nothing about it."""
    number = next(_serial)
    source, name = IMPORTS + function_source(program, device), f"{SOURCE_PREFIX} {number}>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    # To trace into a region, Dynamo imports the module that it comes from.
    module = ModuleType(f"stridefuzz_program_{number}")
    sys.modules[module.__name__] = module
    exec(compile(source, name, "exec"), vars(module))
    return module.fn


def module_holding(tensors: dict[str, tuple[str, torch.Tensor]]) -> torch.nn.Module:
    """Each tensor comes with the way in which it is held."""
    module = torch.nn.Module()
    for name, (kind, tensor) in tensors.items():
        hold = module.register_buffer if kind == BUFFER else partial(setattr, module)
        hold(attribute_of(name), tensor)
    return module


def _writers(members: Sequence[Program]) -> list[int]:
    return [n for n, program in enumerate(members) if any(map(eager.changed_names, program.body))]


def _without_writes(program: Program) -> Program:
    def without(call: Call) -> Call:
        return replace(call, around=tuple(s for s in call.around if s.op != OVERWRITING))

    return replace(program, calls=tuple(map(without, program.calls)))


class TorchBackend(Backend):
    """A backend that torch.compile knows by name, or a `module:callable`."""

    stages: tuple[str, ...] = ("eager",)  # That is Dynamo alone.
    takes_constructs = True
    has_guards = True
    off_switches: tuple[tuple[str, str], ...] = (
        ("TORCH_COMPILE_DISABLE", "1"),
        ("TORCHDYNAMO_DISABLE", "1"),
    )

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._compiler = self._resolve()
        if not backends.is_built_in(self.name):
            self.limits = declared_by(_as_callable(self._compiler), self.name)
        # Each of these is the front of Inductor, and shares its causes.
        if self.name in backends.TRACING_STAGES:
            self.has_switches = True
            self.stages = backends.TRACING_STAGES[: backends.TRACING_STAGES.index(self.name)]
        if backends.is_imported(self.name):
            self.built_on = ("eager", "aot_eager")
        # The options that an experiment has set, which a program's own must not override.
        self._switched: set[str] = set()
        # The last call's module and observations, which the next call goes on from.
        self._module = torch.nn.Module()
        self._sides: Sequence[Observation] = ()
        # The members whose arguments the last call may have written to.
        self._written: Sequence[int] = ()
        self._may_break = False
        self.promise = Promise(any_eager_answer=True)

    def _resolve(self) -> str | Callable[..., Any]:
        return _find(self.name)

    def versions(self) -> dict[str, str]:
        if self.device == "cpu":
            return toolchain.torch_versions()
        return toolchain.torch_versions() | toolchain.triton_version() | toolchain.driver_version()

    def eager(self, program: Program, call: Call) -> Observation:
        if self.device == "cpu":
            return observe_eager(program, call, "cpu")
        # What the CPU refuses, a GPU may assert on later, when it would pass for the compiler's.
        observe_eager(program, call, "cpu")
        seen = observe_eager(program, call, self.device)
        torch.accelerator.synchronize()
        return seen

    def uncompiled(self, program: Program) -> Function:
        return python_function(program, self.device)

    def compile(self, program: Program) -> Function:
        return self.wrapped(python_function(program, self.device), program.settings)

    def wrapped(self, function: Function, settings: Settings) -> Function:
        """The subject for any Python function or module."""
        self._may_break = not settings.fullgraph
        keywords: dict[str, Any] = self._extras(settings) | {"fullgraph": settings.fullgraph}
        return torch.compile(function, backend=self._compiler, dynamic=settings.dynamic, **keywords)

    def _compiled_nothing(self) -> bool:
        """Without `fullgraph`, Dynamo may leave everything to eager, and say nothing of it."""
        return self._may_break and not torch_private.graphs_compiled()

    def _extras(self, settings: Settings) -> dict[str, Any]:
        return {}

    def contained(self, settings: Settings) -> AbstractContextManager[None]:
        # A user's backend is given no options, and may need the working folder.
        if not settings.options or backends.is_imported(self.name):
            return nullcontext()
        return torch_private.writing_into(torch_private.cache_folder())

    def preload(self) -> None:
        with torch_private.one_gpu_unasked():
            torch_private.preload_inductor()  # Most other backends end in it.

    @contextmanager
    def experimenting(self, experiment: Experiment) -> Iterator[Survey]:
        self._switched = {
            key for each in options.chosen(experiment.off).values() for key in each.values
        }
        unbuilt = torch_private.deferred_cpp_builds(lambda *_: lambda *_: None, lambda: None)
        with (
            hooks.hooked(experiment) as survey,
            nullcontext() if experiment.builds else unbuilt,
        ):
            yield survey

    def call(
        self,
        function: Function,
        members: Sequence[Program],
        number: int,
        on_start: Callable[[], None],
    ) -> list[Observation]:
        befores = self._sides if number else [None] * len(members)
        self._sides = sides = [
            prepare(program, program.calls[number], self.device, before)
            for program, before in zip(members, befores, strict=True)
        ]
        arguments, self._written = self._arguments(members, number), _writers(members)
        on_start()
        with self.calling(members[0], number):
            results = iter(function(*arguments))
        for program, side in zip(members, sides, strict=True):
            side.outputs = {name: next(results) for name in program.outputs}
        try:
            self.finish_call(members, sides)
        except WriteNoticed:
            if any(program.has_state for program in members):
                raise Gap("autograd has noticed the caller's write") from None
            return self.call(function, list(map(_without_writes, members)), number, on_start)
        return sides

    def probe(
        self, function: Function, members: Sequence[Program], member: int, call: Call
    ) -> Observation | None:
        last = len(members[0].calls) - 1
        self._sides = sides = list(self._sides)
        # An earlier call may have left an index out of range, or a divisor at zero.
        for number in self._written:
            sides[number] = prepare(members[number], members[number].calls[last], self.device)
        usual, sides[member] = sides[member], prepare(members[member], call, self.device)
        side, arguments = sides[member], self._arguments(members, last)
        sides[member], self._written = usual, _writers(members)
        with self.calling(replace(members[0], calls=(call,)), 0):
            results = torch_private.unless_recompiled(partial(function, *arguments))
        if results is None:
            self._written = ()
            return None
        first = sum(len(program.outputs) for program in members[:member])
        side.outputs = dict(zip(members[member].outputs, results[first:], strict=False))
        with suppress(WriteNoticed):
            self.finish_call([members[member]], [side])
            return side
        return None

    @contextmanager
    def calling(self, program: Program, number: int) -> Iterator[None]:
        """What the caller holds while the function runs."""
        with eager.holding(program.calls[number].around, self.device):
            yield

    def finish_call(self, members: Sequence[Program], sides: Sequence[Observation]) -> None:
        pairs = zip(members, sides, strict=True)
        roots = [root for each, side in pairs for root in eager.roots(each, side.outputs)]
        with overwritten(sides if roots else ()):
            self._back_propagate(roots)
        if self.device != "cpu":
            torch.accelerator.synchronize()
        if self._compiled_nothing():
            raise Gap("no graph was compiled")

    def _back_propagate(self, roots: list[tuple[torch.Tensor, torch.Tensor]]) -> None:
        eager.backward(roots)

    def _arguments(self, members: Sequence[Program], number: int) -> list[Any]:
        passed, held = [], {}
        for member, name in merging.parameters(members):
            value = self._sides[member].arguments[name]
            if kind := members[member].calls[number].held.get(name):
                held[merging.name_in(members, member, name)] = kind, value
            else:
                passed.append(value)
        if number == 0:
            self._module = module_holding(held)
        return [self._module, *passed] if held else passed

    @contextmanager
    def planted_fault(self) -> Iterator[None]:
        """Make compiled code wrong, for the self-test: the graph's first output is one too high."""
        real = self._compiler
        inner = _as_callable(real)

        def faulty(graph: torch.fx.GraphModule, inputs: list[Any]) -> Callable[..., Any]:
            compiled = inner(graph, inputs)
            return lambda *args: [output + 1 for output in compiled(*args)]

        self._compiler = faulty
        try:
            yield
        finally:
            self._compiler = real


def _as_callable(compiler: str | Callable[..., Any]) -> Callable[..., Any]:
    return torch_private.lookup_backend(compiler) if isinstance(compiler, str) else compiler


def _find(name: str) -> str | Callable[..., Any]:
    if not backends.is_imported(name):
        known = torch.compiler.list_backends(exclude_tags=())
        if name in known:
            return name
        near = difflib.get_close_matches(name, [*known, *backends.NAMED], n=1)
        hint = f"did you mean {near[0]!r}?" if near else "give a known name or module:callable"
        raise UsageError(f"unknown backend {name!r}; {hint}")
    try:
        compiler = pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        raise UsageError(f"cannot load backend {name!r}: {type(error).__name__}: {error}") from None
    if not callable(compiler):
        raise UsageError(f"backend {name!r} is not callable")
    return compiler
