"""Python numbers that remember their name, and record the arithmetic done on them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from strategies.syntax import OPERATORS

# Adds a step for this op and these operands, and returns its traced result.
Record = Callable[[str, list[Any]], Any]


class Traced:
    name: str
    record: Record

    def __neg__(self) -> Any:
        return self.record("py_neg", [self])


def _operator(op: str, reflected: bool) -> Callable[[Traced, Any], Any]:
    def method(self: Traced, other: Any) -> Any:
        if not isinstance(other, int | float):
            return NotImplemented
        return self.record(op, [other, self] if reflected else [self, other])

    return method


for _op in OPERATORS:
    setattr(Traced, f"__{_op.removeprefix('py_')}__", _operator(_op, reflected=False))
    setattr(Traced, f"__r{_op.removeprefix('py_')}__", _operator(_op, reflected=True))


class _TracedInt(Traced, int):
    pass


class _TracedFloat(Traced, float):
    pass


def traced(value: Any, name: str, record: Record) -> Any:
    if type(value) not in (int, float):
        return value
    number = (_TracedInt if isinstance(value, int) else _TracedFloat)(value)
    number.name, number.record = name, record
    return number


def untraced(value: Any) -> Any:
    if isinstance(value, _TracedInt):
        return int(value)
    return float(value) if isinstance(value, _TracedFloat) else value
