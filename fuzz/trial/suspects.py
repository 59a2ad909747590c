"""Which member of a batch an error points at. Knowing saves halving the batch again and again."""

import linecache
import re
import traceback
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

import torch

from fuzz.backends.observation import Observation
from fuzz.backends.torch_compile import SOURCE_PREFIX
from fuzz.oracle import tracebacks
from strategies.model.memory import shares_storage
from strategies.model.merging import member_of
from strategies.model.program import Program


def suspect_of(error: BaseException, members: Mapping[int, Program]) -> int | None:
    """The key of the member that was being compiled or run, if the traceback tells."""
    named = _in_source(error) or set(map(member_of, _source_nodes(error)))
    named = named or _owners_of_tensors(error)
    keys = [key for number, key in enumerate(members) if number in named]
    return keys[0] if len(keys) == 1 else None


def _in_source(error: BaseException) -> set[int | None]:
    """The member whose names stand in the line of the program that was being compiled."""
    for text in _source_traces(error):
        for file, number in re.findall(rf'({SOURCE_PREFIX} \d+>)", line (\d+)', text):
            if name := re.search(r"\bm\d+_", linecache.getline(file, int(number))):
                return {member_of(name[0])}
    return set()


def _source_traces(error: BaseException) -> Iterator[str]:
    """Where the graph nodes in the compiler's frames came from."""
    for link in reversed(tracebacks.chain(error)):
        yield str(link)
        for frame, _ in reversed(list(traceback.walk_tb(link.__traceback__))):
            for value in frame.f_locals.values():
                if type(value) is torch.fx.Node:
                    yield value.stack_trace or ""


def _owners_of_tensors(error: BaseException) -> set[int | None]:
    """The members whose inputs the innermost frame holds, such as a wrapper's that makes a view."""
    scopes = [list(frame.f_locals.values()) for frame, _ in traceback.walk_tb(error.__traceback__)]
    lists = (
        value for scope in scopes[::-1] for value in scope if isinstance(value, list) and value
    )
    sides = next((each for each in lists if isinstance(each[0], Observation)), [])

    def owners(values: list[Any]) -> set[int | None]:
        held = [value for value in values if type(value) is torch.Tensor]
        return {
            number
            for number, side in enumerate(sides)
            if any(shares_storage(*pair) for pair in product(held, side.bases.values()))
        }

    try:
        return owners(_in_failing_line(error)) or owners(scopes[-1])
    except RuntimeError:  # The compiler's own tensors may have no storage.
        return set()


def _in_failing_line(error: BaseException) -> list[Any]:
    """Generated code holds every member's inputs, but a check of one names only that."""
    *_, (frame, number) = traceback.walk_tb(error.__traceback__)
    names = re.findall(r"\w+", linecache.getline(frame.f_code.co_filename, number))
    return list(map(frame.f_locals.get, names))


def _source_nodes(error: BaseException) -> list[str]:
    """Generated code says which nodes a call stands for, unless it is to a fused C++ kernel."""
    for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
        if frame.f_code.co_name == "call":
            above = "".join(linecache.getlines(frame.f_code.co_filename)[:number])
            if calls := re.findall(r"# .*Source Nodes: \[(.*?)\]|^ +cpp_fused", above, re.M):
                return calls[-1].split(", ")
    return []
