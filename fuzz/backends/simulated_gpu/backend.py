"""The backend that `--target` names."""

import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import torch

from fuzz.backends.base import Function, Gap, fitted
from fuzz.backends.observation import Observation
from fuzz.backends.simulated_gpu import CHIPS, KernelFault, RejectedByTriton, start
from fuzz.backends.torch_compile import Inductor
from fuzz.backends.triton_interpreter import TritonInterpreter
from fuzz.results.experiment import Code, Experiment, Layer, Survey, Switch
from fuzz.results.verdict import Target
from fuzz.system.errors import Absent
from fuzz.torch_private.launches import Way
from strategies.generator.space import DEFAULT_SPACE, RunConfig, SearchSpace
from strategies.model.program import Call, Program, Settings

# To turn one of these off is to leave out those ways of launching.
OTHER_CONFIGS, SMALL_BLOCKS, REVERSED = (
    Switch(Layer.FEATURE, name) for name in ("other configs", "small blocks", "blocks in reverse")
)
_OWN, _TORCH = (f"{Path(file).parent}/" for file in (__file__, torch.__file__))
_OF_THE_DRIVER = r"CUDA (driver )?error|NVIDIA driver|No (CUDA|HIP) GPUs|libcuda"


@cache
def _install(name: str) -> None:
    """After this the process has that GPU."""
    from fuzz.backends.simulated_gpu import building, launch, runtime

    builder = building.Builder(CHIPS[name])
    runtime.install(CHIPS[name])
    launch.install(builder.build)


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
        innermost = next((file for file in files if file.startswith((_TORCH, _OWN))), "")
        if re.search(_OF_THE_DRIVER, str(error)) or innermost.startswith(f"{_TORCH}cuda/"):
            raise Gap("a gap in the simulation: it needs a real driver") from None
        is_verdict = isinstance(root, KernelFault | RejectedByTriton)
        if own_errors and innermost.startswith(_OWN) and not is_verdict:
            raise Gap(f"a gap in the simulation: {type(root).__name__}: {root}") from None
        raise


class SimulatedGpu(TritonInterpreter):
    remark = "simulated"
    screens = False

    def __init__(self, target: Target) -> None:
        self._chip = target.backend.rpartition("@")[2]
        super().__init__(target)
        self.device, self.model = "cuda", f"{self._chip}, simulated"
        self._off: tuple[Switch, ...] = ()
        if start.problem:
            raise Absent(start.problem)
        if start.ready_for:  # Any other process only asks about the backend.
            _install(self._chip)

    def tailor(self, config: RunConfig, number: int) -> tuple[RunConfig, SearchSpace]:
        """Small blocks take the place of large programs."""
        return config, fitted(DEFAULT_SPACE, self.device)

    def _extras(self, settings: Settings) -> dict[str, Any]:
        return Inductor._extras(self, self.adapt(settings))

    @contextmanager
    def experimenting(self, experiment: Experiment) -> Iterator[Survey]:
        self._off = experiment.off
        with super().experimenting(experiment) as survey:
            yield survey
            survey.used |= {
                each: Code(each.name) for each in (OTHER_CONFIGS, SMALL_BLOCKS, REVERSED)
            }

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
        is_small = SMALL_BLOCKS not in self._off
        ways = {
            SMALL_BLOCKS: [Way(has_small_blocks=True)],
            REVERSED: [Way(has_small_blocks=is_small, is_reversed=True)],
            OTHER_CONFIGS: super()._other_ways(configs),
        }
        return [way for switch, own in ways.items() if switch not in self._off for way in own]
