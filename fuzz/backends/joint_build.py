"""One C++ build for all the kernels of a graph.

Inductor starts a new source file after every op that falls back to eager, and most of a build is
a fixed cost. Here each file becomes a function of one file, with its text and the compiler's flags
unchanged. A finding is always confirmed without this.
"""

import re
import traceback
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import torch

Kernel = Callable[..., None]
# From the C++ types of a kernel's arguments, and its source.
Build = Callable[[list[str], str], Kernel]

_ENTRY = re.compile(r'(extern "C"\s+void\s+kernel)\(')
_INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)


class JointBuild:
    """The kernels that `add` hands out can be called once `finish` has returned."""

    def __init__(self, build: Build) -> None:
        self._build = build
        self._parts: list[tuple[Sequence[str], str]] = []
        self._kernels: list[Kernel] = []

    def add(self, types: list[str], source: str) -> Kernel:
        if len(_ENTRY.findall(source)) != 1:
            return self._build(types, source)
        number = len(self._kernels) + len(self._parts)
        self._parts.append((types, source))
        return lambda *arguments: self._kernels[number](*arguments)

    def finish(self) -> None:
        parts, self._parts = self._parts, []
        if not parts:
            return
        types = [name for own, _ in parts for name in own]
        joint = self._build(["int64_t", *types], _joined(parts))
        # Every call passes every argument, and those of the other kernels are never read.
        blanks = [torch.empty(0) if "*" in name else 0 for name in types]
        start = 0
        for number, (own, _) in enumerate(parts):
            self._kernels.append(_caller(joint, number, blanks[:start], blanks[start + len(own) :]))
            start += len(own)


def _caller(joint: Kernel, number: int, before: list[Any], after: list[Any]) -> Kernel:
    return lambda *arguments: joint(number, *before, *arguments, *after)


def _joined(parts: Sequence[tuple[Sequence[str], str]]) -> str:
    lines = list(dict.fromkeys(line for _, source in parts for line in _INCLUDE.findall(source)))
    parameters, cases = ["int64_t which"], []
    for number, (types, source) in enumerate(parts):
        body = _ENTRY.sub(rf"\g<1>{number}(", _INCLUDE.sub("", source))
        lines.append(f"namespace part{number} {{{body}}}")
        names = [f"a{number}_{position}" for position in range(len(types))]
        parameters += map(" ".join, zip(types, names, strict=True))
        cases.append(f"if (which == {number}) part{number}::kernel{number}({', '.join(names)});")
    return "\n".join([*lines, f'extern "C" void kernel({", ".join(parameters)}) {{', *cases, "}"])


def is_raised_within(errors: Iterable[BaseException]) -> bool:
    """Whether one of them came from building or calling a joint kernel."""
    frames = (frame for error in errors for frame, _ in traceback.walk_tb(error.__traceback__))
    return any(frame.f_code.co_filename == __file__ for frame in frames)
