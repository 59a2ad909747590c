"""The cheap tier: runs each step on fake tensors, as tracing would, beside the real ones.

Inductor takes its output shapes, dtypes and strides from that trace, so a step that differs
here is worth a compile. The screen only proposes: nothing that it says is ever saved.
"""

from dataclasses import dataclass
from typing import Any

from torch import Tensor

from fuzz import torch_private
from fuzz.oracle.layout import significant_strides
from fuzz.results.wording import normalise
from fuzz.trial.device import check_survival, claim_gpu
from fuzz.trial.sandbox import Announce, Phase
from strategies.model import eager
from strategies.model.features import constructs
from strategies.model.program import Program

# Screening takes milliseconds, but a GPU may first have to load or build an eager kernel.
SECONDS = 60.0


@dataclass(frozen=True)
class Suspicion:
    """The first step that tracing gets wrong, and the kind of divergence to expect."""

    step: int
    kind: str
    # For an error: its message, without what varies.
    words: str = ""


def screen(program: Program, device: str = "cpu") -> Suspicion | None:
    """On a GPU this runs kernels, and so belongs in a sandbox."""
    if constructs(program):  # Fake tensors alone cannot branch, or tell a size from data.
        return None
    try:
        return _first_difference(program, device)
    except eager.REFUSALS:
        if device == "cpu":
            raise
        check_survival(device)
        return None  # Programs are drawn on the CPU, and a GPU lacks some of its kernels.


def screen_job(program: Program, device: str, announce: Announce) -> Suspicion | None:
    claim_gpu(device)
    announce(Phase("screening", SECONDS))
    return screen(program, device)


def _first_difference(program: Program, device: str) -> Suspicion | None:
    real = eager.prepare(program.calls[0], device)
    mode = torch_private.fake_mode()
    fake = {
        name: mode.from_tensor(real[name]) if isinstance(real[name], Tensor) else real[name]
        for name in program.parameters
    }
    for number, step in enumerate(program.body):
        eager.run_step(step, real, device, checked=False)
        try:
            with torch_private.fake_tensors(mode):
                eager.run_step(step, fake, device, checked=False)
        except Exception as error:
            return Suspicion(number, "error", normalise(f"{type(error).__name__}: {error}"))
        for name in step.targets:
            if kind := _difference(real[name], fake[name]):
                return Suspicion(number, kind)
    return None


def _difference(real: Any, fake: Any) -> str | None:
    if not isinstance(real, Tensor):
        return None
    if real.shape != fake.shape:
        return "shape"
    if real.dtype != fake.dtype:
        return "dtype"
    return "stride" if significant_strides(real) != significant_strides(fake) else None
