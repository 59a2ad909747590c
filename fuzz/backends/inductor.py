"""What is special about Inductor among the backends of torch.compile."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from typing import Any

from fuzz import backends, torch_private
from fuzz.backends import toolchain
from fuzz.backends.base import Function
from fuzz.backends.joint_build import JointBuild
from fuzz.backends.observation import Observation
from fuzz.backends.shared_builds import shared_builds
from fuzz.backends.torch_compile import TorchBackend
from fuzz.backends.ways import Ways
from fuzz.results.coverage import Feature
from fuzz.results.experiment import Experiment, Survey
from fuzz.results.verdict import LAYOUT_KINDS, Configs, Target
from fuzz.system.errors import UsageError
from fuzz.torch_private import options, patterns, reach, triton_features
from fuzz.torch_private.launches import Way
from fuzz.torch_private.shortcuts import shortcuts
from strategies.model.program import (
    FREEZING,
    TEMPLATES,
    Program,
    Settings,
)


def _spelt_out(settings: Settings) -> dict[str, Any]:
    """Its options, and those that its mode stands for."""
    return torch_private.mode_options(settings.mode) | dict(settings.options)


class Inductor(TorchBackend):
    screens = True
    has_switches = True
    stages = backends.TRACING_STAGES
    inner_stages: tuple[str, ...] = (backends.GRAPH_PASSES, backends.LOWERED_GRAPH)
    tiers: tuple[str, ...] = (backends.LOWERINGS, backends.GRAPH_PASSES)

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self.can_skip_builds = self.generator == "cpp"
        self._ways = Ways(self._other_ways)
        # How often each call of the last function has been made, on one set of values or another.
        self._made: Counter[int] = Counter()

    def _resolve(self) -> str:
        return "inductor"

    @property
    def generator(self) -> str:
        return {"cpu": "cpp", "mps": "metal"}.get(self.device, "triton")

    @contextmanager
    def experimenting(self, experiment: Experiment) -> Iterator[Survey]:
        if self.can_skip_builds and not experiment.builds:
            self.promise = replace(self.promise, values=False)
        reached: set[Feature] = set()
        features = triton_features.noting(reached) if self.generator == "triton" else nullcontext()
        with super().experimenting(experiment) as survey, features:
            yield survey
        survey.paths = {feature.name for feature in reached} & triton_features.PATHS

    def last_stage(self, kind: str) -> str:
        return "layouts" if kind in LAYOUT_KINDS else self.generator

    @property
    def generator_files(self) -> Sequence[str]:
        return [f"_inductor/codegen/{self.generator}.py"]

    @property
    def warmed_by(self) -> str:
        return self.name

    def adapt(self, settings: Settings) -> Settings:
        if self.generator == "cpp":
            return settings
        # These change only C++ kernels, and would split batches for nothing.
        kept = {key: value for key, value in settings.options.items() if key != "cpp.simdlen"}
        templates = {TEMPLATES: "TRITON"} if TEMPLATES in kept else {}
        return replace(settings, threads=1, options=kept | templates)

    def varied(self, program: Program, key: str) -> Program:
        drawn = options.for_triton(key, not self.interpreted) if self.device == "cuda" else {}
        own = options.of_this_release(program.settings.options)
        settings = replace(program.settings, options=drawn | own)
        return replace(program, settings=settings)

    def versions(self) -> dict[str, str]:
        if self.generator != "cpp":
            return super().versions()
        return super().versions() | toolchain.compiler_version(torch_private.cpp_compiler())

    def vector_widths(self) -> list[int]:
        scalar = 1
        if self.device != "cpu":
            return [scalar]
        shared = torch_private.header_folder().with_name("stridefuzz-cpu-tests")
        with shared_builds(torch_private.cache_folder(), shared):
            return [scalar, *torch_private.vector_widths()[1:]]

    def compile(self, program: Program) -> Function:
        if self.generator == "cpp":
            torch_private.remove_broken_headers()
        self._made.clear()
        return super().compile(program)

    def call(
        self,
        function: Function,
        members: Sequence[Program],
        number: int,
        on_start: Callable[[], None],
    ) -> list[Observation]:
        """On a GPU, one set of values is run in every way, since the ways differ in indices."""
        call = partial(super().call, function, members, number, on_start)
        if self.generator != "triton" or self.device == "cpu":
            return call()
        self._made[number] += 1
        # A module's state moves on with each call, and a CUDA graph takes its outputs back.
        own = _spelt_out(members[0].settings)
        is_unrepeatable = members[0].has_state or own.get("triton.cudagraphs")
        if is_unrepeatable or (self.sought and not self.sought.configs):
            return self._ways.once(call)
        if self._made[number] > 1:
            turns = (Way(), *self._other_ways(1)[:1])
            return self._ways.once(call, turns[self._made[number] % len(turns)])
        return self._ways.worst(call, lambda n: self.eager(members[n], members[n].call(number)))

    def _other_ways(self, configs: int) -> list[Way]:
        return [Way(number) for number in range(configs)] if configs > 1 else []

    @property
    def pinned(self) -> Configs:
        return self._ways.pinned

    @contextmanager
    def calling(self, program: Program, number: int) -> Iterator[None]:
        freezes = program.settings.options.get(FREEZING) and FREEZING not in self._switched
        with super().calling(program, number), torch_private.freezing(bool(freezes)):
            yield

    @contextmanager
    def noting(self) -> Iterator[None]:
        is_triton = self.generator == "triton"
        features = triton_features.noting(self.reached) if is_triton else nullcontext()
        if self.device != "cpu":  # On a CPU, the cheap tiers have done this before the fork.
            patterns.installed()
        with reach.noting_entries(self.reached), features:
            yield

    def batching(self) -> AbstractContextManager[None]:
        joint = JointBuild(torch_private.build_cpp_kernel)
        return torch_private.deferred_cpp_builds(joint.add, joint.finish)

    def taking_shortcuts(self) -> AbstractContextManager[None]:
        return shortcuts()

    def _extras(self, settings: Settings) -> dict[str, Any]:
        if unknown := torch_private.unknown_options(settings.options):
            raise UsageError(f"this torch has no Inductor option {unknown[0]!r}")
        if not settings.options:
            return {"mode": settings.mode}
        # torch.compile takes a mode or options, so a mode is spelt out as its options.
        own = _spelt_out(settings)
        return {"options": {key: value for key, value in own.items() if key not in self._switched}}

    @contextmanager
    def planted_fault(self) -> Iterator[None]:
        plant = (
            super().planted_fault()
            if self.generator == "metal"
            else torch_private.miscompiled_relu(self.generator)
        )
        with plant:
            yield
