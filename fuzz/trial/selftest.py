"""Proof, before any fuzzing, that a backend really compiles and that a wrong result is seen."""

import gc
import os
import re
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from fuzz import backends, torch_private
from fuzz.backends.limits import Limits
from fuzz.results.verdict import BUG, Target, Verdict
from fuzz.system.errors import CannotTest, DeviceFault
from fuzz.system.process import OUTSIDE_SIGNALS
from fuzz.trial.batch import Failure, Trial
from fuzz.trial.control import KNOWN_GOOD, simple_program
from fuzz.trial.device import claim_gpu, model_of, settle_autograd
from fuzz.trial.fork_server import ForkServer
from fuzz.trial.sandbox import Announce, Death
from fuzz.trial.screen import screen
from fuzz.trial.tester import Tester
from strategies.model.program import Program

# A compile counts as hung after this many times the self-test's own.
_COMPILE_LIMIT_FACTOR = 25
_MIN_COMPILE_SECONDS = 10
# A self-test on a cold, crowded machine can itself take a minute.
_MAX_COMPILE_SECONDS = 300
_VECTOR_BITS = {"avx2": 256, "avx512": 512}


def start_fork_server(tester: Tester) -> None:
    """Have a GPU's children forked, where they can be. Call it before anything runs here."""
    sandbox, device = tester.sandbox, tester.target.device
    if sandbox.forks or sys.platform != "linux":
        return
    tester.backend.preload()
    _freeze()
    sandbox.server = ForkServer()
    try:
        works = sandbox.run(partial(_claim, device)) is True
    except DeviceFault:
        works = False
    if not works:  # Some import has started the device. If it is broken, the self-test will say.
        sandbox.close()
        sandbox.server.close()
        sandbox.server = None
        tester.warnings.append(
            f"a fork cannot use {device} here, so each sandbox is a new interpreter, which is slow."
            " Some import has started the GPU: on ROCm, install the `amdsmi` that came with it"
        )


def _claim(device: str, announce: Announce) -> bool:
    claim_gpu(device)
    return True


def warm_up(
    tester: Tester, with_inductor: bool = False, also: Callable[[], None] | None = None
) -> None:
    """Pay the first compile's imports and checks once, in the process that will be forked."""
    if not tester.sandbox.forks:
        return
    settle_autograd()
    with suppress(Exception):  # The compile below fails alike, and is reported with its remedy.
        tester.backend.vector_widths()
    name = backends.DEFAULT if with_inductor else tester.backend.warmed_by
    target = replace(tester.target, backend=name)
    # A backward pass would cost a second C++ build.
    backward = backends.load(target).generator != "cpp"
    program = simple_program("z = softsign(x)", "y = sum(z, dim=1)", backward=backward)
    Trial(target, [program], thorough=True)(lambda phase: None)
    screen(program)
    if also:
        also()
    _freeze()


def warm_up_tiers(tester: Tester) -> None:
    if tester.sandbox.forks:
        settle_autograd()
        program = simple_program("z = softsign(x)", "y = sum(z, dim=1)", backward=True)
        for tier in {*tester.backend.tiers, *tester.backend.inner_stages}:
            Trial(Target(tier), [program], probes=True)(lambda phase: None)
        _freeze()


def _freeze() -> None:
    """The collector would otherwise walk, and so copy, all of torch in every fork."""
    gc.collect()
    gc.freeze()


def _run_sample(trial: Trial, announce: Announce) -> tuple[list[Verdict] | Failure, bool]:
    """The trial's outcome, and whether Inductor built anything for it."""
    outcome = trial(announce)
    built = any(Path(os.environ["TORCHINDUCTOR_CACHE_DIR"]).rglob("*.so"))
    on_cpu = trial.target.device == "cpu" and not trial.backend().interpreted
    if built and on_cpu and not isinstance(outcome, Failure):
        _check_vector_code()
    return outcome, built


def _check_vector_code() -> None:
    """Files record results by the CPU's vectors. Inductor uses fewer, or none, without a word."""
    model, width = model_of("cpu"), torch_private.chosen_vector_width()
    if width != _VECTOR_BITS.get(model, width):
        written = f"code for {width}-bit vectors" if width else "no vector code"
        raise CannotTest(
            f"this CPU has {model}, but Inductor writes {written} for it. Check that the C++ "
            "compiler can build for it, and that no TORCHINDUCTOR_ variable turns that off; or set "
            "ATEN_CPU_CAPABILITY to what is to be tested"
        )


def _back_propagates(announce: Announce) -> bool:
    with suppress(RuntimeError):
        settle_autograd()
        return True
    return False


def _samples(limits: Limits) -> list[Program]:
    """A backend under test may well fail on one. It must get through one, if need be any."""
    own = [simple_program(step, dtype=limits.plainest_dtype) for step in KNOWN_GOOD]
    allowed = [program for program in own if limits.without_ops.isdisjoint(program.ops)]
    return allowed + [each for each in map(simple_program, KNOWN_GOOD) if each not in allowed]


def self_test(tester: Tester) -> None:
    """Raises `CannotTest`, with the remedy. Also learns how long this backend takes."""
    name = f"{tester.target.backend} on {tester.target.device}"
    for switch, values in tester.backend.off_switches:
        if switch in os.environ and re.fullmatch(values, os.environ[switch]):
            raise CannotTest(f"compiling is disabled: unset {switch}")
    # The generator would take autograd's error for a refusal, and silently draw no backward pass.
    if tester.sandbox.forks and tester.sandbox.run(_back_propagates) is False:
        tester.warnings.append("a fork cannot run a backward pass here, so none is tested")
    problem = ""
    for sample in _samples(tester.limits):
        started = time.monotonic()
        result = tester.sandbox.run(
            partial(_run_sample, Trial(tester.target, [sample], patience=5, plant_fault=True))
        )
        if isinstance(result, Death) and result.cause in OUTSIDE_SIGNALS:
            os.kill(os.getpid(), signal.SIGKILL)  # The supervisor then starts a new worker.
        outcome, built = (result, False) if isinstance(result, Death) else result
        if isinstance(outcome, Failure):
            problem = problem or f"it {outcome.divergence.summary}"
        elif isinstance(outcome, Death):
            problem = problem or f"it ends with {outcome.cause or 'a timeout'}"
        elif any(hit.divergence.severity == BUG for hit in outcome[0].hits):
            seconds = round(_COMPILE_LIMIT_FACTOR * (time.monotonic() - started))
            # The sample tells nothing of how long a user's kernel takes.
            least = Trial.compile_seconds if tester.backend.runs_kernels else _MIN_COMPILE_SECONDS
            tester.compile_seconds = min(max(seconds, least), _MAX_COMPILE_SECONDS)
            if built and not tester.backend.screens:
                warm_up(tester, with_inductor=True)
            return
        else:
            problem = problem or outcome[0].skipped or "a planted fault has no effect"
    remedy = "Check that this compiler works here by itself, and that nothing turns it off"
    if tester.target.device != "cpu":
        remedy = f"Check its driver and toolchain. {remedy}"
    raise CannotTest(f"{name} failed its self-test: {problem}. {remedy}")
