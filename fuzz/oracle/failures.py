"""Exceptions, signals and hangs as divergences, in words that are the same on every machine."""

import getpass
import re
import socket
import subprocess
import traceback
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath

import torch

import fuzz
import strategies
from fuzz.oracle import machine
from fuzz.verdict import BUG, CPP_ERROR, MINOR, STRICT, UNSUPPORTED, Divergence
from fuzz.wording import MAX_MESSAGE, MAX_REASON, normalise

# A kernel's fault is reported by whichever call waits for the GPU next, in words and from frames
# that are the same for every cause.
_ASYNCHRONOUS = (
    r"an illegal (memory access|instruction) was encountered|device-side assert triggered"
    r"|misaligned address|unspecified launch failure|hardware stack error|invalid program counter"
    r"|operation not supported on global/shared address space|the launch timed out"
    r"|(UR|ZE)_RESULT_ERROR_DEVICE_LOST"
)

# The compiler's own ways to decline a program.
_DECLINING_CLASSES = (
    r"^(Unsupported|UserError|UnsupportedOperatorException|UncapturedHigherOrderOpError|"
    r"DataDependentOutputException|DynamicOutputShapeException|GuardOnDataDependentSymNode)\b"
)
_DECLINING_WORDS = (
    r"(not|n't) (yet |currently )?(supported|support|handle|implemented)\b|\bNYI\b|\bis banned\b"
    r"|\bmight be (modifying|aliasing) the input"
)
# These say that the compiler has broken a rule of its own, whatever other words they come with.
_OWN_FAULT = r"(?i)\binternal (assert|(compiler )?error)|\breport (a|this) bug\b"
# The program's options allow only generated templates, and none of those fits its operands.
_TOLD_TO_USE_TEMPLATES = "consider adding ATEN into max_autotune_gemm_backends"
# These take an op apart, or work out its result. Eager has run that op, so whatever is "not
# supported" in them is an inner op that the compiler itself chose.
_OPS_OWN_CODE = ("_inductor/", "_decomp/", "_refs/", "_prims", "_meta_registrations")

# If a fake tensor's error passes through a `with` block, Dynamo keeps only this quotation of it,
# and calls it unsupported.
_QUOTED_BY_DYNAMO = r"with fake tensors: .*?: got (\w+)\(\\*['\"](.*?)(?:\\+n|\\*['\"]\))"

_PATH = r"(?<![\w.])(?<!https:/)(?<!http:/)(?:/[\w.+@~-]+){2,}"
_FRAMES = 2
_OWN_FOLDERS = tuple(f"{package.__path__[0]}/" for package in (fuzz, strategies))
_TORCH_FOLDER = f"{torch.__path__[0]}/"

WRONG_LAYOUT = "wrong size or stride from"

OutOfMemory = machine.OutOfMemory


def scrub(text: str) -> str:
    """Remove what names this machine or its user."""
    text = re.sub(_PATH, lambda path: PurePath(path[0]).name, text)
    with suppress(KeyError, OSError):
        text = text.replace(f"torchinductor_{getpass.getuser()}", "torchinductor")
    return re.sub(rf"\b{re.escape(socket.gethostname())}\b(?=[:.@])", "host", text)


def chain(error: BaseException) -> list[BaseException]:
    """From the outermost wrapper to the exception that started it."""
    links = [error]
    while True:
        last = links[-1]
        inner = getattr(last, "inner_exception", None) or last.__cause__ or last.__context__
        # A failed subprocess says less than the error that quotes its output.
        if inner is None or inner in links or isinstance(inner, subprocess.SubprocessError):
            return links
        links.append(inner)


def headline(error: BaseException) -> str:
    text = scrub(str(error))
    if compiler_line := re.search(r"\berror: (.*)", text):
        return compiler_line[1]
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    # Inductor's check of a fallback's strides names the op on a later line.
    op = re.search(r"Error in op: (?:torch\.ops\.)?(\S+)", text)
    return f"{WRONG_LAYOUT} {op[1]}" if op else lines[0] if lines else ""


def _completed(line: str, error: BaseException) -> str:
    """A line that ends in a colon leaves it to the next to say what went wrong."""
    rest = scrub(str(error)).partition(line)[2] if line.endswith(":") else ""
    return " ".join([line, *rest.strip().splitlines()[:1]])


def _top_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The innermost frames, short of generated code, this package, dispatch and checks."""
    plumbing = r"^<|/[a-z0-9]{40,}\.py$|/(_ops|eval_frame)\.py$|/utils/_stats\.py$"
    kept = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not (frame.filename.startswith(_OWN_FOLDERS) or re.search(plumbing, frame.filename))
        and not re.match(r"_check\w*", frame.name)
    ]
    return kept[::-1][:_FRAMES]


def _frame_name(frame: traceback.FrameSummary) -> str:
    return f"{PurePath(frame.filename.removesuffix('/__init__.py')).stem}.{frame.name}"


def _whole_text(error: BaseException) -> str:
    return "\n".join(f"{type(link).__name__}: {link}" for link in chain(error))


def check_environment(error: BaseException) -> None:
    """Raise if the machine is at fault."""
    machine.check_text(_whole_text(error))


def declines(exception: str, message: str) -> bool:
    """Whether these are the words of a deliberate refusal."""
    return bool(re.search(f"{_DECLINING_CLASSES}|{_DECLINING_WORDS}", f"{exception}: {message}"))


def _statement(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    return (frames[-1].line or "")[:MAX_REASON] if frames else ""


def _from_torch(error: BaseException) -> bool:
    frames = traceback.extract_tb(error.__traceback__)
    return bool(frames) and frames[-1].filename.startswith(_TORCH_FOLDER)


def _is_refusal(error: BaseException) -> bool:
    return bool(re.search(_DECLINING_CLASSES, type(error).__name__))


def _within_an_op(error: BaseException) -> bool:
    """Whether a lowering, a decomposition or a meta function raised it, or called what did."""
    own = tuple(_TORCH_FOLDER + name for name in _OPS_OWN_CODE)
    return any(frame.filename.startswith(own) for frame in _top_frames(error))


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
    if asynchronous := re.search(_ASYNCHRONOUS, _whole_text(error)):
        return from_device_fault(asynchronous[0])
    links = chain(error)
    root = links[-1]
    name, message, top = type(root).__name__, headline(root), _top_frames(root)
    frames = list(map(_frame_name, top))
    declined = any(declines(type(e).__name__, headline(e)) for e in (links[0], root))
    if not top and (quoted := re.search(_QUOTED_BY_DYNAMO, str(root), re.DOTALL)):
        name, message = quoted[1], scrub(quoted[2].replace("\\", ""))
        declined = declines(name, message)
    # Two bare assertions in one function can be told apart only by what they assert.
    reason = f"{name}: {normalise(message) or _statement(root)}"
    # Another backend may decline with this class alone. Within torch it marks a missing case.
    declined |= isinstance(root, NotImplementedError) and not (compiles and _from_torch(root))
    declined &= not (compiles and _within_an_op(root)) or _is_refusal(links[0])
    declined &= _from_torch(root) or not has_limits
    declined |= _TOLD_TO_USE_TEMPLATES in message
    declined &= not re.search(_OWN_FAULT, message)
    # The same words from a kernel at run time mean that the compiler called it wrongly.
    while_compiling = type(error).__module__.startswith(("torch._dynamo", "torch._inductor"))
    if declined and (while_compiling or outside_dynamo or not compiles) and name != CPP_ERROR:
        severity, reason = MINOR, f"{UNSUPPORTED}: {reason}"
    else:
        severity, reason = BUG, f"{reason} in {' < '.join(frames)}" if frames else reason
    raised_in = None
    if top and top[0].filename.startswith(_TORCH_FOLDER) and name != CPP_ERROR:
        raised_in = f"{top[0].name} ({top[0].filename.removeprefix(_TORCH_FOLDER)})"
    summary = f"raises {name}: {message[:MAX_REASON]}".removesuffix(": ")
    message = _completed(message, root)[:MAX_MESSAGE]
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
