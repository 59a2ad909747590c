"""Exceptions, signals and hangs as divergences."""

import re
from dataclasses import replace

from fuzz.oracle import machine
from fuzz.oracle.declining import is_declined
from fuzz.oracle.tracebacks import (
    TORCH_FOLDER,
    chain,
    completed,
    frame_name,
    headline,
    scrub,
    statement,
    top_frames,
    whole_text,
)
from fuzz.results.verdict import (
    BROKEN_PROMISE,
    BUG,
    CPP_ERROR,
    MINOR,
    RACE,
    STRICT,
    UNSUPPORTED,
    UNWRITTEN,
    Divergence,
)
from fuzz.results.wording import MAX_MESSAGE, MAX_REASON, normalise

# A kernel's fault is reported by whichever call waits for the GPU next, in words and from frames
# that are the same for every cause.
_ASYNCHRONOUS = (
    r"an illegal (memory access|instruction) was encountered|device-side assert triggered"
    r"|misaligned address|unspecified launch failure|hardware stack error|invalid program counter"
    r"|operation not supported on global/shared address space|the launch timed out"
    rf"|(UR|ZE)_RESULT_ERROR_DEVICE_LOST|{RACE}|{UNWRITTEN}|{BROKEN_PROMISE}"
)

# If a fake tensor's error passes through a `with` block, Dynamo keeps only this quotation of it,
# and calls it unsupported.
_QUOTED_BY_DYNAMO = r"with fake tensors: .*?: got (\w+)\(\\*['\"](.*?)(?:\\+n|\\*['\"]\))"

OutOfMemory = machine.OutOfMemory


def check_environment(error: BaseException) -> None:
    """Raise if the machine is at fault."""
    machine.check_text(whole_text(error))


def from_exception(
    error: BaseException,
    compiles: bool = True,
    outside_dynamo: bool = False,
    has_limits: bool = False,
) -> Divergence:
    """A subject that never `compiles` can decline a program only when it runs.

    One that traces `outside_dynamo` declines with exceptions that nothing has wrapped. One that
    `has_limits` has said what it lacks, so none of its own exceptions is taken for a refusal.
    """
    check_environment(error)
    if asynchronous := re.search(_ASYNCHRONOUS, whole_text(error)):
        return from_device_fault(asynchronous[0])
    root = chain(error)[-1]
    name, message, top = type(root).__name__, headline(root), top_frames(root)
    frames = list(map(frame_name, top))
    if quoted := not top and re.search(_QUOTED_BY_DYNAMO, str(root), re.DOTALL):
        name, message = quoted[1], scrub(quoted[2].replace("\\", ""))
    declined = is_declined(error, (name, message) if quoted else None, compiles, has_limits)
    # Two bare assertions in one function can be told apart only by what they assert.
    reason = f"{name}: {normalise(message) or statement(root)}"
    # The same words from a kernel at run time mean that the compiler called it wrongly.
    while_compiling = type(error).__module__.startswith(("torch._dynamo", "torch._inductor"))
    if declined and (while_compiling or outside_dynamo or not compiles) and name != CPP_ERROR:
        severity, reason = MINOR, f"{UNSUPPORTED}: {reason}"
    else:
        severity, reason = BUG, f"{reason} in {' < '.join(frames)}" if frames else reason
    raised_in = None
    if top and top[0].filename.startswith(TORCH_FOLDER) and name != CPP_ERROR:
        raised_in = f"{top[0].name} ({top[0].filename.removeprefix(TORCH_FOLDER)})"
    summary = f"raises {name}: {message[:MAX_REASON]}".removesuffix(": ")
    message = completed(message, root)[:MAX_MESSAGE]
    found = Divergence("error", summary, severity, reason, message=message, frames=frames)
    return replace(found, exception=name, raised_in=raised_in)


def from_death(cause: str, last_words: str) -> Divergence:
    summary = f"kills the process with {cause}"
    return Divergence("crash", summary, signal=cause, notes=_last_line(last_words))


def from_device_fault(words: str, last_words: str = "") -> Divergence:
    """It is a crash, which has no reason and so is named by its reduced program."""
    known = re.search(_ASYNCHRONOUS, words)
    cause = known[0] if known else words[:MAX_REASON]
    return replace(from_death(cause, last_words), summary=f"faults the GPU: {cause}")


def _last_line(output: str) -> dict[str, str]:
    lines = [line for line in scrub(output).splitlines() if line.strip()]
    return {"output": lines[-1][:MAX_MESSAGE]} if lines else {}


def from_timeout(phase: str, seconds: float) -> Divergence:
    summary = f"is still {phase} after {seconds:g} seconds"
    return Divergence("hang", summary, limit_seconds=seconds, notes={"while": phase})


def from_acceptance(error: BaseException) -> Divergence:
    rejection = f"{type(error).__name__}: {headline(error)[:MAX_MESSAGE]}"
    summary = "accepts input that eager rejects"
    return Divergence("error", summary, STRICT, "input that eager rejects", expected=rejection)
