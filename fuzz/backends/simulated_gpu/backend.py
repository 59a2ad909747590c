"""The backend that `--target` names."""

import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

import torch

from fuzz.backends.base import Function, Gap, fitted
from fuzz.backends.inductor import Inductor
from fuzz.backends.observation import Observation
from fuzz.backends.simulated_gpu import CHIPS, KernelFault, RejectedByTriton, metas, start
from fuzz.backends.torch_compile import SOURCE_PREFIX
from fuzz.backends.triton_interpreter import TritonInterpreter
from fuzz.results.experiment import Experiment, Survey
from fuzz.results.verdict import BUG, LAYOUT_KINDS, Divergence, Target
from fuzz.system.errors import Absent
from fuzz.torch_private.launches import Way
from strategies.generator.space import DEFAULT_SPACE, RunConfig, SearchSpace
from strategies.model.program import Call, Program, Settings

if TYPE_CHECKING:
    from fuzz.backends.simulated_gpu.launch import Launcher

_OWN, _TORCH = (f"{Path(file).parent}/" for file in (__file__, torch.__file__))
# The last is autograd, which has no thread for a device that it could not count.
_OF_THE_DRIVER = (
    r"CUDA (driver )?error|NVIDIA driver|No (CUDA|HIP) GPUs|libcuda|device_ready_queues"
)


@cache
def _launcher(name: str) -> "Launcher":
    """After this the process has that GPU."""
    from fuzz.backends.simulated_gpu import building, launch, runtime

    builder = building.Builder(CHIPS[name])
    runtime.install(CHIPS[name])
    return launch.Launcher(builder.build)


@contextmanager
def _excusing_gaps(own_errors: bool) -> Iterator[None]:
    """A call of the real driver is no finding, and nor is an error of the simulation's own.

    Eager's refusals come through the simulation too, and there cannot be told from those.
    """
    try:
        yield
    except Gap:
        raise
    except Exception as error:
        root = getattr(error, "inner_exception", None) or error.__cause__ or error
        files = (frame.filename for frame in reversed(traceback.extract_tb(root.__traceback__)))
        # What the standard library raises is its caller's doing.
        innermost = next(
            (file for file in files if file.startswith((_TORCH, _OWN, SOURCE_PREFIX))), ""
        )
        if re.search(_OF_THE_DRIVER, str(error)) or innermost.startswith(f"{_TORCH}cuda/"):
            raise Gap("a gap in the simulation: it needs a real driver") from None
        is_verdict = isinstance(root, KernelFault | RejectedByTriton)
        if own_errors and innermost.startswith(_OWN) and not is_verdict:
            raise Gap(f"a gap in the simulation: {type(root).__name__}: {root}") from None
        raise


class SimulatedGpu(TritonInterpreter):
    remark = "simulated"
    screens = False
    is_watched = True

    def __init__(self, target: Target) -> None:
        self._chip = target.backend.rpartition("@")[2]
        super().__init__(target)
        self.device, self.model = "cuda", f"{self._chip}, simulated"
        if start.problem:
            raise Absent(start.problem)
        if start.ready_for:  # Any other process only asks about the backend.
            _launcher(self._chip)

    def tailor(self, config: RunConfig, number: int) -> tuple[RunConfig, SearchSpace]:
        """Small blocks take the place of large programs. Regions are slow, and mostly tracing's."""
        return replace(config, constructs=False), fitted(DEFAULT_SPACE, self.device)

    def _extras(self, settings: Settings) -> dict[str, Any]:
        return Inductor._extras(self, self.adapt(settings))

    @contextmanager
    def experimenting(self, experiment: Experiment) -> Iterator[Survey]:
        launcher = _launcher(self._chip)
        self.promise = replace(self.promise, values=experiment.builds)
        with (
            patch.object(launcher, "runs", launcher.runs and experiment.builds),
            super().experimenting(experiment) as survey,
        ):
            yield survey

    def compile(self, program: Program) -> Function:
        from fuzz.backends.simulated_gpu import eager

        eager.leaves_memory_unwritten = False
        _launcher(self._chip).builds = not self.sought or self.sought.kind == "error"
        return super().compile(program)

    def doubts_reference(self, program: Program, found: Divergence) -> bool:
        # Compiled code raises if a library's result has other strides than a GPU's would.
        is_raised = found.kind == "error" and found.exception != RejectedByTriton.__name__
        is_of_strides = found.severity == BUG and (is_raised or found.kind in LAYOUT_KINDS)
        return is_of_strides and metas.differ_by_device(program)

    def eager(self, program: Program, call: Call) -> Observation:
        with _excusing_gaps(own_errors=False):
            return super().eager(program, call)

    @_excusing_gaps(own_errors=True)
    def call(
        self,
        function: Function,
        members: Sequence[Program],
        number: int,
        on_start: Callable[[], None],
    ) -> list[Observation]:
        return super().call(function, members, number, on_start)

    def _other_ways(self, configs: int) -> list[Way]:
        small = [Way(has_small_blocks=True, is_reversed=turned) for turned in (False, True)]
        return small + super()._other_ways(configs)
