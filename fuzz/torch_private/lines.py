"""Notes which lines of the compiler run on behalf of one of its parts."""

import inspect
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

import torch

from fuzz.results.experiment import WITHIN, Code, Ran

_TORCH = f"{Path(torch.__file__).parent}/"
# The compiler's own logic. A call that leaves these, as an op's dispatch does, is not followed.
_FOLLOWED = ("_decomp/", "_refs/", "_prims", "_meta_registrations", "_inductor/", "_functorch/")
# Stands for all of them.
EVERYTHING = Code("", "")


@cache
def _file_of(path: str) -> str:
    file = path.removeprefix(_TORCH)
    return file if file.startswith(_FOLLOWED) else ""


@contextmanager
def tracing(roots: Sequence[Code], ran: set[Ran]) -> Iterator[None]:
    """Add the lines of these functions, and of what they call. A root may be a whole file."""
    entered, lines = set(roots), set()

    def on_line(frame: FrameType, event: str, _: Any) -> Any:
        lines.add((frame.f_code, frame.f_lineno))
        return on_line

    def on_call(frame: FrameType, event: str, _: Any) -> Any:
        if not (file := _file_of(frame.f_code.co_filename)):
            return None
        name, is_inner, _ = frame.f_code.co_qualname.partition(".<locals>")
        outer = Code(name, file)
        # A lowering returns functions, which are run later and from elsewhere.
        is_own = outer in (entered if is_inner else roots)
        is_called = frame.f_back is not None and frame.f_back.f_trace is on_line
        if not (is_own or is_called or Code("", file) in roots or EVERYTHING in roots):
            return None
        entered.add(outer)
        return on_line

    previous = sys.gettrace()
    sys.settrace(on_call if roots else previous)
    try:
        yield
    finally:
        sys.settrace(previous)
        wrappers = {_function_of(code).outer for code, _ in lines if _only_passes_on(code)}
        for code, number in lines:
            # What runs once in a process, as a module or a class is made, belongs to no program.
            function = _function_of(code)
            if number and code.co_name != "<module>" and function.outer not in wrappers - {*roots}:
                ran.add(Ran(function, number - code.co_firstlineno, number))


def _function_of(code: CodeType) -> Code:
    return Code(code.co_qualname.replace(".<locals>.", WITHIN), _file_of(code.co_filename))


def _only_passes_on(code: CodeType) -> bool:
    """Whether it is what a decorator puts round any function."""
    takes_anything = code.co_flags & inspect.CO_VARARGS and code.co_flags & inspect.CO_VARKEYWORDS
    return bool(takes_anything) and not code.co_argcount and "<locals>" in code.co_qualname


@cache
def callers(function: Code) -> int:
    """How many places in its own file call it."""
    *owners, name = function.function.split(".")
    # A constructor is called by the name of its class.
    name = owners[-1] if name in ("__new__", "__init__") and owners else name
    text = Path(_TORCH, function.file).read_text()
    return len(re.findall(rf"(?<!def )(?<!class )\b{re.escape(name)}[(.]", text))
