"""Follows a running model, to tell in which module and at which line of the user's it is."""

import inspect
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

import torch
from torch import nn
from torch.nn.modules import module as hooks

import fuzz
import strategies
from fuzz.models.graph import Origin

_NOT_THE_USERS = (
    *(f"{Path(inspect.getfile(package)).parent}/" for package in (torch, fuzz, strategies)),
    inspect.getfile(contextmanager),
    "<",
)


def _users_line(outermost: FrameType | None) -> str:
    frame = inspect.currentframe()
    while frame and frame.f_code.co_filename.startswith(_NOT_THE_USERS):
        frame = None if frame is outermost else frame.f_back
    if not frame:
        return ""
    # A crash file is shared, and must not tell how the user's machine is laid out.
    module, path = frame.f_globals.get("__name__", ""), Path(frame.f_code.co_filename)
    depth = module.count(".") + 1 + (path.stem == "__init__")
    return f"{os.sep.join(path.parts[-depth:])}:{frame.f_lineno}"


class Origins:
    """A layer of torch's in a container of torch's runs no line of the user's.

    So it goes by the line that has put it there.
    """

    def __init__(self, outermost: FrameType | None) -> None:
        self._outermost = outermost
        self._made_at: dict[int, str] = {}
        self._paths: dict[int, str] = {}
        self._running: list[nn.Module] = []

    @contextmanager
    def building(self) -> Iterator[None]:
        def note(_parent: nn.Module, _name: str, child: nn.Module) -> None:
            self._made_at[id(child)] = _users_line(self._outermost)

        with hooks.register_module_module_registration_hook(note):
            yield

    @contextmanager
    def running(self, model: Any) -> Iterator[None]:
        named = model.named_modules() if isinstance(model, nn.Module) else ()
        self._paths, self._running = {id(module): path for path, module in named}, []

        def leave(*_: Any) -> None:
            self._running.pop()

        with ExitStack() as stack:
            enter = hooks.register_module_forward_pre_hook(lambda m, _: self._running.append(m))
            stack.enter_context(enter)
            stack.enter_context(hooks.register_module_forward_hook(leave, always_call=True))
            yield

    def now(self) -> Origin:
        known = [id(module) for module in reversed(self._running) if id(module) in self._paths]
        made_at = next(filter(None, map(self._made_at.get, known)), "")
        return Origin(
            self._paths[known[0]] if known else "", _users_line(self._outermost) or made_at
        )
