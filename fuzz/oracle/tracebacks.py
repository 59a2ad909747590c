"""What an exception says and where it was raised, in words that are the same on every machine."""

import getpass
import re
import socket
import subprocess
import traceback
from contextlib import suppress
from pathlib import PurePath

import torch

import fuzz
import strategies
from fuzz.results.wording import MAX_REASON

_PATH = r"(?<![\w.])(?<!https:/)(?<!http:/)(?:/[\w.+@~-]+){2,}"
_FRAMES = 2
_OWN_FOLDERS = tuple(f"{package.__path__[0]}/" for package in (fuzz, strategies))
TORCH_FOLDER = f"{torch.__path__[0]}/"

_WRONG_LAYOUT = "wrong size or stride from"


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
    return f"{_WRONG_LAYOUT} {op[1]}" if op else lines[0] if lines else ""


def completed(line: str, error: BaseException) -> str:
    """A line that ends in a colon leaves it to the next to say what went wrong."""
    rest = scrub(str(error)).partition(line)[2] if line.endswith(":") else ""
    return " ".join([line, *rest.strip().splitlines()[:1]])


def top_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The innermost frames, short of generated code, this package, dispatch and checks."""
    plumbing = r"^<|/[a-z0-9]{40,}\.py$|/(_ops|eval_frame)\.py$|/utils/_stats\.py$"
    kept = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not (frame.filename.startswith(_OWN_FOLDERS) or re.search(plumbing, frame.filename))
        and not re.match(r"_check\w*", frame.name)
    ]
    return kept[::-1][:_FRAMES]


def frame_name(frame: traceback.FrameSummary) -> str:
    return f"{PurePath(frame.filename.removesuffix('/__init__.py')).stem}.{frame.name}"


def whole_text(error: BaseException) -> str:
    return "\n".join(f"{type(link).__name__}: {link}" for link in chain(error))


def statement(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    return (frames[-1].line or "")[:MAX_REASON] if frames else ""


def from_torch(error: BaseException) -> bool:
    frames = traceback.extract_tb(error.__traceback__)
    return bool(frames) and frames[-1].filename.startswith(TORCH_FOLDER)
