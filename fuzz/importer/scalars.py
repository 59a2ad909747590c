"""Python numbers that remember their name, and record the arithmetic done on them."""

import ast
import math
from collections.abc import Callable
from typing import Any

from torch import Tensor

from strategies.model.syntax import OPERATORS

# Adds a step for this op and these operands, and returns its traced result.
Record = Callable[[str, list[Any]], Any]


class Traced:
    name: str
    record: Record

    def __neg__(self) -> Any:
        return self.record("py_neg", [self])

    def __abs__(self) -> Any:
        return self.record("sym_max", [self, -self])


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


# These give plain numbers whatever they are given, so no method of `Traced` can follow them.
# Each has the op that stands for it, and its number of arguments.
_BUILTINS: dict[Callable[..., Any], tuple[str, int]] = {
    float: ("sym_float", 1),
    int: ("sym_int", 1),
    math.sqrt: ("sym_sqrt", 1),
    max: ("sym_max", 2),
    min: ("sym_min", 2),
}
_FOLLOWED = {"len", *(function.__name__ for function in _BUILTINS)}


def follow(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function, made to record a step when it is a builtin and is given a traced number."""

    def call(*args: Any, **kwargs: Any) -> Any:
        match args:
            case [Tensor() as tensor] if function is len and tensor.dim():
                return tensor.size(0)
            case [Tensor() as tensor] if function in (float, int):
                args = (tensor.item(),)
        op, arity = _BUILTINS.get(function, ("", 0))
        known = [arg for arg in args if isinstance(arg, Traced)]
        # Given an int and a float, `sym_max` promotes where `max` does not.
        types = {type(untraced(arg)) for arg in args}
        if known and len(args) == arity and len(types) == 1:
            return known[0].record(op, list(args))
        return function(*args, **kwargs)

    return call if function in (len, *_BUILTINS) else function


def with_followed_builtins(tree: ast.Module) -> ast.Module:
    """Rewrite `float(n)` and its kind as `__follow__(float)(n)`."""
    for node in [node for node in ast.walk(tree) if isinstance(node, ast.Call)]:
        if ast.unparse(node.func).removeprefix("math.") in _FOLLOWED:
            node.func = ast.Call(ast.Name("__follow__", ast.Load()), [node.func], [])
    return ast.fix_missing_locations(tree)
