"""Runs a case file, and finds what it defines."""

import ast
import inspect
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

import torch
from torch import Tensor, nn

from fuzz.importer import scalars
from strategies.model import trees
from strategies.model.program import ATTRIBUTE, BUFFER, PARAMETER


class Inexpressible(Exception):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Captured:
    """A tensor that the function reaches without being passed it. `held` is empty for a global."""

    tensor: Tensor
    held: str = ""


class CaseFile:
    """With `followed`, builtins such as `float` are rewritten so that they can be recorded."""

    def __init__(self, path: Path, followed: bool) -> None:
        sys.path.append(str(path.parent))
        torch.manual_seed(0)
        # Dataclasses and `inspect` look a module up by its name.
        module = sys.modules["__case__"] = ModuleType("__case__")
        self.names = vars(module)
        self.names.update(
            __file__=str(path), __follow__=scalars.follow, __compare__=scalars.compare
        )
        tree = ast.parse(path.read_bytes(), str(path))
        tree = scalars.with_followed_builtins(tree) if followed else tree
        exec(compile(tree, str(path), "exec", dont_inherit=True), self.names)
        for name in ("fn", "inputs"):
            if not callable(self.names.get(name)):
                raise Inexpressible(f"it does not define the function `{name}`")
        self.function = self.names["fn"]
        torch.manual_seed(0)
        self.calls = _argument_tuples(self.names["inputs"]())
        self.captured = dict(self._captured())

    def around(self) -> AbstractContextManager[Any]:
        around = self.names.get("around")
        return around() if around else nullcontext()

    def _captured(self) -> Iterator[tuple[str, Captured]]:
        """Each under a path that is the same whenever the file is run."""
        scope = {f"argument{n}": leaf for n, leaf in enumerate(trees.flatten(self.calls[0]))}
        scope = {name: value for name, value in scope.items() if isinstance(value, nn.Module)}
        scope |= self.names | {"self": getattr(self.function, "__self__", None)}
        if inspect.isfunction(self.function):
            scope |= inspect.getclosurevars(self.function).nonlocals
        for name, value in scope.items():
            if isinstance(value, Tensor):
                yield name, Captured(value, PARAMETER if isinstance(value, nn.Parameter) else "")
            elif isinstance(value, nn.Module):
                yield from ((f"{name}.{path}", each) for path, each in held_by(value))


def held_by(module: nn.Module) -> Iterator[tuple[str, Captured]]:
    yield from ((path, Captured(each, PARAMETER)) for path, each in module.named_parameters())
    yield from ((path, Captured(each, BUFFER)) for path, each in module.named_buffers())
    for path, part in module.named_modules():
        for name, value in vars(part).items():
            if isinstance(value, Tensor):
                yield f"{path}.{name}", Captured(value, ATTRIBUTE)


def _argument_tuples(given: Any) -> list[tuple[Any, ...]]:
    if isinstance(given, list) and given and all(isinstance(item, tuple) for item in given):
        return given
    return [tuple(given) if isinstance(given, list | tuple) else (given,)]
