"""Python numbers that remember their name, and record the arithmetic done on them."""

import ast
import math
from collections.abc import Callable
from typing import Any

from torch import Tensor

from strategies.model.ops import OPS
from strategies.model.syntax import OPERATOR_NAMES, OPERATORS

# Adds a step for this op and these operands, and returns its traced result.
Record = Callable[[str, list[Any]], Any]


class Traced:
    name: str
    record: Record

    def __neg__(self) -> Any:
        return self.record("py_neg", [self])

    def __round__(self, *digits: Any, **_: Any) -> Any:
        return self.record("sym_round", [self, *digits])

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


class _TracedBool(Traced, int):
    """Python's own bool can have no subclass."""


_CLASSES: dict[type, Any] = {int: _TracedInt, float: _TracedFloat, bool: _TracedBool}
_PLAIN = {own: plain for plain, own in _CLASSES.items()}


def traced(value: Any, name: str, record: Record) -> Any:
    if type(value) not in _CLASSES:
        return value
    number = _CLASSES[type(value)](value)
    number.name, number.record = name, record
    return number


def untraced(value: Any) -> Any:
    return _PLAIN[type(value)](value) if isinstance(value, Traced) else value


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


def compare(op: str, left: Any, right: Any) -> Any:
    known = [side for side in (left, right) if isinstance(side, Traced)]
    if known and isinstance(left, int | float) and isinstance(right, int | float):
        return known[0].record(op, [left, right])
    return OPS[op].function(left, right)


def with_followed_builtins(tree: ast.Module) -> ast.Module:
    """Rewrite `float(n)` and its kind as `__follow__(float)(n)`.

    A comparison that is passed straight to a call, as to `torch.cond`, goes through `__compare__`.
    """
    for node in [node for node in ast.walk(tree) if isinstance(node, ast.Call)]:
        if ast.unparse(node.func).removeprefix("math.") in _FOLLOWED:
            node.func = ast.Call(ast.Name("__follow__", ast.Load()), [node.func], [])
        match node.args[:1]:
            case [ast.Compare(left, [operator], [right])] if type(operator) in OPERATOR_NAMES:
                op = ast.Constant(OPERATOR_NAMES[type(operator)])
                node.args[0] = ast.Call(ast.Name("__compare__", ast.Load()), [op, left, right], [])
    return ast.fix_missing_locations(tree)
