"""The backend that `--target` names."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

from fuzz.backends.base import Function, Gap, fitted
from fuzz.backends.observation import Observation
from fuzz.backends.simulated_gpu import CHIPS, start
from fuzz.backends.torch_compile import Inductor
from fuzz.backends.triton_interpreter import TritonInterpreter
from fuzz.results.experiment import Code, Experiment, Layer, Survey, Switch
from fuzz.results.verdict import Target
from fuzz.system.errors import Absent
from strategies.generator.space import DEFAULT_SPACE, RunConfig, SearchSpace
from strategies.model.eager import tensors_in
from strategies.model.program import Call, Program, Settings

if TYPE_CHECKING:
    from fuzz.backends.simulated_gpu.launch import Launcher, Way

# To turn one of these off is to leave out those ways of launching.
OTHER_CONFIGS, SMALL_BLOCKS, REVERSED = (
    Switch(Layer.FEATURE, name) for name in ("other configs", "small blocks", "blocks in reverse")
)
# A call that takes the interpreter longer than this is not made again in other ways.
_SLOW_SECONDS = 1.0
_OF_THE_DRIVER = r"CUDA (driver )?error|NVIDIA driver|No (CUDA|HIP) GPUs|libcuda"


@cache
def _launcher(name: str) -> "Launcher":
    """After this the process has that GPU."""
    from fuzz.backends.simulated_gpu import building, launch, runtime

    builder = building.Builder(CHIPS[name])
    runtime.install(CHIPS[name])
    return launch.Launcher(builder.build)


@contextmanager
def _without_a_driver() -> Iterator[None]:
    """Whatever asks the real driver has met a gap in the simulation, and no broken machine."""
    try:
        yield
    except Exception as error:
        if re.search(_OF_THE_DRIVER, str(error)):
            raise Gap("a gap in the simulation: it needs a real driver") from None
        raise


class SimulatedGpu(TritonInterpreter):
    remark = "simulated"
    screens = False

    def __init__(self, target: Target) -> None:
        self._chip = target.backend.rpartition("@")[2]
        super().__init__(target)
        self.device, self.model = "cuda", f"{self._chip}, simulated"
        self._off: tuple[Switch, ...] = ()
        self._made: set[tuple[int, int]] = set()
        if start.problem:
            raise Absent(start.problem)
        if start.ready_for:  # Any other process only asks about the backend.
            _launcher(self._chip)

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
        with _without_a_driver():
            return super().eager(program, call)

    @_without_a_driver()
    def call(
        self,
        function: Function,
        members: Sequence[Program],
        number: int,
        on_start: Callable[[], None],
    ) -> list[Observation]:
        """Make the call in each way, and give the result that is furthest from eager's."""
        from fuzz.backends.simulated_gpu.launch import Way

        launcher, (program,), call = _launcher(self._chip), members, super().call
        launcher.way, launcher.configs = Way(), 1
        results = [call(function, members, number, on_start)]
        # Other sets of values are left to the first way, since the ways differ in their indices.
        if program.has_state or (id(function), number) in self._made:
            return results[0]
        self._made.add((id(function), number))
        for way in self._other_ways(launcher.configs):
            launcher.way, started = way, time.process_time()
            results.append(call(function, members, number, on_start))
            if time.process_time() - started > _SLOW_SECONDS:
                break
        expected = self.eager(program, program.call(number))
        return max(results, key=lambda sides: _mismatches(expected, sides[0]))

    def _other_ways(self, configs: int) -> list["Way"]:
        from fuzz.backends.simulated_gpu.launch import Way

        is_small = SMALL_BLOCKS not in self._off
        ways = {
            SMALL_BLOCKS: [Way(has_small_blocks=True)],
            REVERSED: [Way(has_small_blocks=is_small, is_reversed=True)],
            OTHER_CONFIGS: [Way(config) for config in range(1, configs)],
        }
        return [way for switch, own in ways.items() if switch not in self._off for way in own]


def _tensors(seen: Observation) -> list[Tensor | None]:
    outputs = tensors_in(list(seen.outputs.values()))
    return [*outputs, *map(seen.contents, seen.bases), *(base.grad for base in seen.bases.values())]


def _mismatches(expected: Observation, actual: Observation) -> tuple[int, ...]:
    """How many elements are far off, and then how many are off at all."""
    pairs = [
        (first.detach().cpu(), second.detach().cpu())
        for first, second in zip(_tensors(expected), _tensors(actual), strict=False)
        if first is not None and second is not None
        if (first.shape, first.dtype) == (second.shape, second.dtype)
    ]
    return tuple(
        sum(int((~torch.isclose(*pair, room, room, equal_nan=True)).sum()) for pair in pairs)
        for room in (0.05, 1e-4, 0)
    )
