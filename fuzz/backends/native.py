"""A device's own eager kernels on the drawn views, compared with CPU eager on contiguous copies.

No strides are promised, so a program whose meaning depends on them is not judged. That is one that
reads storage directly, or whose writes reach other tensors on one side than on the other, as when
`reshape` copies a view but not its contiguous copy.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from fuzz.backends import toolchain
from fuzz.backends.base import Backend, Function, Gap, fitted
from fuzz.backends.observation import Observation, observe_eager, prepare
from fuzz.results.verdict import Promise, Target
from strategies.generator.space import RunConfig, SearchSpace
from strategies.model import eager, memory
from strategies.model.ops import OPS
from strategies.model.program import Call, Program, Ref, Settings, Step, Symbol

# On a CPU both sides run the same kernels, so only an input that is a view can tell them apart.
_ALL_VIEWS = SearchSpace(only_views=True)

_LAYOUT_DEPENDENT = "its meaning depends on strides, which are not promised"


class Native(Backend):
    promise = Promise(strides=False, aliasing=False, rejections=False, wide_intermediates=False)
    remark = "against contiguous CPU tensors"

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._faulty = False

    def reference_program(self, program: Program) -> Program:
        copying = _on_copies(program)
        reached = {name for call in copying.calls for name in _reached_in(copying, call)}
        changed = [name for name in _views(program) if name in reached]
        # A copy that has been transposed in place no longer lines up with its view.
        if changed and any(OPS[op].reshapes_in_place for op in program.ops):
            raise Gap(_LAYOUT_DEPENDENT)
        write_backs = [Step((), "copy_", (Ref(_view_name(name)), Ref(name))) for name in changed]
        return replace(copying, body=(*program.body, *write_backs))

    def reference(self, program: Program, call: Call) -> Observation:
        return observe_eager(program, call, "cpu")

    def subject(self, program: Program) -> Function:
        if any(OPS[op].reads_storage for op in program.ops):
            raise Gap(_LAYOUT_DEPENDENT)
        if self.device == "cpu" and not _views(program) and not self._faulty:
            raise Gap("no input is a view, so the CPU would be compared with itself")
        copying = _on_copies(program)
        reached = [_reached_in(copying, call) for call in copying.calls]

        def run(values: eager.Values, number: int) -> None:
            for step in program.body:
                self._run_step(step, values)
            if _reached(program, values) != reached[number]:
                raise Gap(_LAYOUT_DEPENDENT)

        return run

    def _run_step(self, step: Step, values: eager.Values) -> None:
        try:
            eager.run_step(step, values, self.device, checked=False)
        except RuntimeError as error:
            # `view` and its like take only some strides, and say so.
            if OPS[step.op].family == "view" and "stride" in str(error):
                raise Gap(_LAYOUT_DEPENDENT) from None
            raise

    def call(
        self,
        function: Function,
        members: Sequence[Program],
        number: int,
        on_start: Callable[[], None],
    ) -> list[Observation]:
        (program,) = members
        on_start()
        seen = prepare(program, program.calls[number], self.device)
        function(seen.values, number)
        seen.outputs = {name: seen.values[name] for name in program.outputs}
        eager.backward(eager.roots(program, seen.outputs))
        if self._faulty:
            seen.outputs = {name: output + 1 for name, output in seen.outputs.items()}
        return [seen if self.device == "cpu" else _on_cpu(seen)]

    @contextmanager
    def planted_fault(self) -> Iterator[None]:
        self._faulty = True
        try:
            yield
        finally:
            self._faulty = False

    def versions(self) -> dict[str, str]:
        driver = {} if self.device == "cpu" else toolchain.driver_version()
        return toolchain.torch_versions() | driver

    def last_stage(self, kind: str) -> str:
        return f"{self.name}/{self.device}"  # Each kind of device has kernels of its own.

    def adapt(self, settings: Settings) -> Settings:
        return Settings()

    def tailor(self, config: RunConfig, number: int) -> tuple[RunConfig, SearchSpace]:
        # Eager keeps nothing from one call to the next.
        config, space = super().tailor(RunConfig(backward=config.backward), number)
        return config, fitted(_ALL_VIEWS, self.device) if self.device == "cpu" else space

    @property
    def warmed_by(self) -> str:
        return self.name


def _views(program: Program) -> list[str]:
    """The parameters that every call makes in its setup."""
    inputs = {name for call in program.calls for name in call.inputs}
    return [name for name in program.parameters if name not in inputs]


def _view_name(name: str) -> str:
    return f"{name} as drawn"  # No name in a file has a space, so this one is free.


def _on_copies(program: Program) -> Program:
    """The program with a contiguous copy for each parameter that is a view."""
    views = _views(program)
    plain = {"memory_format": Symbol("contiguous_format")}
    copies = [Step((name,), "clone", (Ref(_view_name(name)),), plain) for name in views]
    calls = [
        call.renamed(lambda name: _view_name(name) if name in views else name)
        for call in program.calls
    ]
    return replace(program, calls=tuple(Call(c.inputs, (*c.setup, *copies)) for c in calls))


def _written(program: Program) -> list[str]:
    return [name for step in program.body for name in eager.changed_names(step)]


def _reached(program: Program, values: eager.Values) -> dict[str, list[str]]:
    """After a call: each tensor that shares storage with written ones, with their names."""
    written = _written(program)
    if not written:
        return {}
    names = [*program.parameters, *(name for step in program.body for name in step.targets)]
    sharing = {
        name: [other for other in written if memory.shares_storage(values[name], values[other])]
        for name in names
        if isinstance(values[name], Tensor)
    }
    return {name: others for name, others in sharing.items() if others}


def _reached_in(program: Program, call: Call) -> dict[str, list[str]]:
    if not _written(program):
        return {}
    return _reached(program, eager.run_steps(program.body, eager.prepare(call)))


def _on_cpu(seen: Observation) -> Observation:
    """What the oracle reads of an observation, where the reference has it."""

    def moved(value: Any) -> Any:
        if not isinstance(value, Tensor):
            return value
        copy = value.detach().cpu().requires_grad_(value.requires_grad)
        if not value.is_leaf:
            return copy.clone()  # The oracle asks whether an output has a `grad_fn`.
        if value.grad is not None:
            copy.grad = value.grad.cpu()
        return copy

    def all_moved(values: eager.Values) -> eager.Values:
        return {name: moved(value) for name, value in values.items()}

    torch.accelerator.synchronize()
    bases, buffers, outputs = map(all_moved, (seen.bases, seen.buffers, seen.outputs))
    return replace(seen, values=bases, buffers=buffers, arguments={}, outputs=outputs)
