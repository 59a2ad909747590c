"""Any backend of torch.compile, and what is special about Inductor."""

from __future__ import annotations

import difflib
import importlib
import linecache
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from itertools import count
from typing import Any

import torch

from fuzz import torch_private
from fuzz.errors import UsageError
from fuzz.verdict import Target
from strategies.program import Program, Settings
from strategies.source import IMPORTS, function_source

SOURCE_PREFIX = "<stridefuzz program"
_serial = count()


def python_function(program: Program, device: str) -> Callable[..., Any]:
    """A function with a code object of its own, so that Dynamo remembers nothing about it."""
    source, name = IMPORTS + function_source(program, device), f"{SOURCE_PREFIX} {next(_serial)}>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    namespace: dict[str, Any] = {"__name__": "program"}
    exec(compile(source, name, "exec"), namespace)
    return namespace["fn"]


class Backend:
    """A backend that torch.compile knows by name, or a `module:callable`."""

    # Whether fake tensors predict this backend's shapes, dtypes and strides.
    screens = False
    # The backends that run a growing part of this one's pipeline, for blame. `eager` is Dynamo.
    stages: tuple[str, ...] = ("eager",)

    def __init__(self, target: Target) -> None:
        self.name, self.device = target.backend, target.device
        self._compiler = _resolve(self.name)

    @property
    def generator(self) -> str:
        """What writes the final code, so that a bug in one generator cannot stand for another's."""
        return self.name

    def adapt(self, settings: Settings) -> Settings:
        """The part of drawn settings that means something here."""
        return Settings(settings.dynamic, threads=settings.threads)

    def vector_widths(self) -> list[int]:
        """Values of `cpp.simdlen` worth trying besides the default."""
        return []

    def compile(self, program: Program) -> Callable[..., Any]:
        # Without `fullgraph`, a graph break would compare eager with eager.
        function = python_function(program, self.device)
        extras = self._extras(program.settings)
        dynamic = program.settings.dynamic
        return torch.compile(
            function, backend=self._compiler, fullgraph=True, dynamic=dynamic, **extras
        )

    def _extras(self, settings: Settings) -> dict[str, Any]:
        return {}

    @contextmanager
    def planted_fault(self) -> Iterator[None]:
        """Make compiled code wrong, for the self-test: the graph's first output is one too high."""
        real = self._compiler
        inner = torch_private.lookup_backend(real) if isinstance(real, str) else real

        def faulty(graph: torch.fx.GraphModule, inputs: list[Any]) -> Callable[..., Any]:
            compiled = inner(graph, inputs)
            return lambda *args: [output + 1 for output in compiled(*args)]

        self._compiler = faulty
        try:
            yield
        finally:
            self._compiler = real


class Inductor(Backend):
    screens = True
    stages = ("eager", "aot_eager", "aot_eager_decomp_partition")

    @property
    def generator(self) -> str:
        return {"cpu": "cpp", "mps": "metal"}.get(self.device, "triton")

    def adapt(self, settings: Settings) -> Settings:
        return settings

    def vector_widths(self) -> list[int]:
        scalar = 1
        return [scalar, *torch_private.vector_widths()[1:]] if self.device == "cpu" else [scalar]

    def _extras(self, settings: Settings) -> dict[str, Any]:
        if unknown := torch_private.unknown_options(settings.options):
            raise UsageError(f"this torch has no Inductor option {unknown[0]!r}")
        if not settings.options:
            return {"mode": settings.mode}
        # torch.compile takes a mode or options, so a mode is spelt out as its options.
        return {"options": torch_private.mode_options(settings.mode) | dict(settings.options)}

    @contextmanager
    def planted_fault(self) -> Iterator[None]:
        plant = (
            super().planted_fault()
            if self.generator == "metal"
            else torch_private.miscompiled_relu(self.generator)
        )
        with plant:
            yield


def _resolve(name: str) -> str | Callable[..., Any]:
    module, colon, attribute = name.partition(":")
    if not colon:
        known = torch.compiler.list_backends(exclude_tags=())
        if name in known:
            return name
        near = difflib.get_close_matches(name, known, n=1)
        hint = f"did you mean {near[0]!r}?" if near else "give a known name or module:callable"
        raise UsageError(f"unknown backend {name!r}; {hint}")
    try:
        compiler = reduce(getattr, attribute.split("."), importlib.import_module(module))
    except Exception as error:
        raise UsageError(f"cannot load backend {name!r}: {type(error).__name__}: {error}") from None
    if not callable(compiler):
        raise UsageError(f"backend {name!r} is not callable")
    return compiler
