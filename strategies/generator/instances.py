"""Draws a program that holds a compiler's pattern. What it leaves open comes from the op table."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from strategies.generator import steps
from strategies.generator.draft import Draft
from strategies.generator.pattern import Hole, Node, Operand, Pattern, Several
from strategies.generator.shapes import RANKS
from strategies.model import eager
from strategies.model.ops import OPS, Op, by_compilers_name
from strategies.model.ops.drawer import Rejected
from strategies.model.program import leaves
from strategies.model.spelling import spell

_SIZES = (2, 3, 4, 5, 8, 16)
_SCALES = (2.0, 8.0, 0.3, 1.0)
# A program names no device, and these say nothing else.
_PLACEMENT = ("device", "layout", "pin_memory", "requires_grad")
_HALVES = (torch.bfloat16, torch.float16)
_OPEN = Hole()


def add_instance(d: Draft, pattern: Pattern) -> list[str]:
    """Returns the names of the pattern's results."""
    if pattern.function:
        results = _by_running(d, pattern.function, pattern)
    else:
        filler = _Filler(d, any(map(_has_cast, pattern.outputs)))
        results = [filler.value(node) for node in pattern.outputs]
    return [d.name_of(tensor) for tensor in eager.tensors_in(results)]


class _Recording(TorchFunctionMode):
    """Turns each torch call into a step."""

    def __init__(self, d: Draft) -> None:
        super().__init__()
        self.d = d

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        name, *arguments = spell(function, args, kwargs or {})
        if name not in OPS or OPS[name].family == "scalar":
            return function(*args, **(kwargs or {}))
        results = self.d.apply_all(name, *arguments[0], **arguments[1])  # type: ignore[arg-type]
        return results[0] if len(results) == 1 else results


def _by_running(d: Draft, function: Callable[..., Any], pattern: Pattern) -> Any:
    tensors = [each for each in pattern.operands if isinstance(each, Operand)]
    # Sizes that are equal in the examples stay so. Others may become equal, which hides a mix-up.
    sizes = {n: d.pick(_SIZES) for n in sorted({n for each in tensors for n in each.shape} - {1})}

    def operand(example: Operand | float) -> Any:
        # The compiler's examples stand a tensor with no dimensions in for a number.
        if not isinstance(example, Operand) or not example.shape:
            return example if isinstance(example, float) and d.chance(0.5) else _scale(d, example)
        return d.input([sizes.get(n, 1) for n in example.shape], example.dtype, "random")

    operands = list(map(operand, pattern.operands))
    try:
        with _Recording(d):
            return function(*operands)
    except eager.REFUSALS:
        raise Rejected from None


def _scale(d: Draft, example: Operand | float) -> float:
    return d.pick(_SCALES) if isinstance(example, Operand) else example * d.pick((0.5, 1.25))


class _Filler:
    """Builds a tree from its leaves up."""

    def __init__(self, d: Draft, has_cast: bool) -> None:
        self.d, self._has_cast = d, has_cast
        self._values: dict[Node | Hole, Any] = {}
        # The dimensions that its steps have worked along, and the dtypes of its tensors, in order.
        self._dims: list[int] = []
        self._dtypes: list[torch.dtype] = []

    def value(self, item: Any) -> Any:
        """What stands for a part of the tree. A hole that nothing has filled stays a hole."""
        if isinstance(item, list):
            return list(map(self.value, item))
        if isinstance(item, Several):
            return self._several(item.item)
        if isinstance(item, Node) and item not in self._values:
            self._values[item] = self._item_of(item) if _takes_item(item) else self._call(item)
            self._dtypes += [tensor.dtype for tensor in eager.tensors_in(self._values[item])]
        return self._values.get(item, item) if isinstance(item, Node | Hole) else item

    def _item_of(self, node: Node, index: int | None = None) -> Any:
        assert node.args
        results = self.value(node.args[0])
        if not isinstance(results, list):
            raise Rejected
        return self.d.pick(results) if index is None else results[index]

    def _several(self, item: Any) -> Any:
        """Every part of a split, in order. Failing a split, two or three like the first."""
        chain = [item]
        while isinstance(chain[-1], Node) and not _takes_item(chain[-1]) and chain[-1].args:
            chain.append(chain[-1].args[0])
        if not (isinstance(chain[-1], Node) and _takes_item(chain[-1])):
            return self._alike(self.value(item))
        parts, found = self.value(chain[-1].args[0]), []  # type: ignore[index]
        for index in range(len(parts) if isinstance(parts, list) else 0):
            for node in chain:
                self._values.pop(node, None)
            self._values[chain[-1]] = self._item_of(chain[-1], index)
            found.append(self.value(item))
        return found

    def _alike(self, first: Any) -> list[Any]:
        """The step that made `first`, again. It takes the next index, or else new operands."""
        if not isinstance(first, Tensor):
            raise Rejected
        d, found = self.d, [first]
        op, (args, kwargs) = OPS[d.body[-1].op], eager.resolve(d.body[-1], d.values)
        for number in range(1, d.between(2, 3)):
            has_index = len(args) > 2 and type(args[-1]) is int
            new = [*args[:-1], args[-1] + number] if has_index else self._renewed(args)
            found.append(d.apply(op.name, *new, **kwargs))
        return found

    def _renewed(self, args: Sequence[Any]) -> list[Any]:
        """Siblings may have an operand in common, such as an input or a weight."""
        places = [n for n, arg in enumerate(args) if isinstance(arg, Tensor)]
        kept = self.d.pick(places) if len(places) > 1 and self.d.chance(0.5) else None
        return [self._like(arg) if n in places and n != kept else arg for n, arg in enumerate(args)]

    def _like(self, tensor: Tensor) -> Tensor:
        return self.d.input(tensor.shape, tensor.dtype)

    def _call(self, node: Node) -> Any:
        d = self.d
        op = d.pick(by_compilers_name(node.op))
        given = dict(enumerate(self.value(list(node.args or ()))))
        given |= {k: self.value(v) for k, v in node.kwargs.items() if k not in _PLACEMENT}  # type: ignore[misc]
        # Such an op has other arguments in the compiler, where the tree leaves them all open.
        if node.args is None or node.op in op.compiled_as:
            args, kwargs = self._drawn(op, given)
        else:
            args, kwargs = self._filled(op, node, given)
        results = d.apply_all(op.name, *args, **kwargs)
        self._dtypes += [tensor.dtype for tensor in eager.tensors_in(args)[:1]]
        self._dims += [kwargs["dim"]] if type(kwargs.get("dim")) is int else []
        return results if d.body[-1].unpacks else results[0]

    def _drawn(self, op: Op, given: dict[Any, Any]) -> tuple[list[Any], dict[str, Any]]:
        d, known = self.d, eager.tensors_in(list(given.values()))
        if op.arguments is None or not steps.takes(op, known[0] if known else None):
            raise Rejected
        if not known:
            kinds = "f" if "f" in op.kinds and d.chance(0.85) else op.kinds
            ranks = [rank for rank in RANKS[1:] if rank in op.ranks]
            # The compiler takes a batch apart from the dimensions that an op works on.
            shape = d.shape(ranks[-1:] if op.family == "convolution" else ranks)
            # A pattern with a cast in it is most likely for half precision.
            is_half = self._has_cast and kinds == "f" and d.chance(0.8)
            known = [d.input(shape, d.pick(_HALVES) if is_half else d.dtype(kinds))]
        args, kwargs = op.arguments(d, known[0])
        return list(args), kwargs

    def _filled(
        self, op: Op, node: Node, given: dict[Any, Any]
    ) -> tuple[list[Any], dict[str, Any]]:
        """The tree's arguments, with each hole filled from a call that the op table draws."""
        holes = [key for key, value in given.items() if _is_open(value)]
        args, kwargs = self._drawn(op, given) if holes else ([], {})
        known = eager.tensors_in(list(given.values()))
        # The drawn call may have the known operand in another place, as in `add(other, x)`.
        spare = [arg for arg in args if not any(arg is tensor for tensor in known)]
        for key in holes:
            name = node.parameters[key] if key in range(len(node.parameters)) else key
            by_place = args[key] if key in range(len(args)) else _OPEN
            if any(by_place is tensor for tensor in known):
                by_place = spare[0] if spare else self._like(known[0])
            value = self._choice(name, kwargs.get(name, by_place), known)
            if isinstance(given[key], list) and name == "dim":
                (hole,) = given[key]
                given[key] = [self._bound(hole, self._dim(known))]
            else:
                given[key] = self._bound(given[key], value)
        return _as_call(node, given)

    def _bound(self, hole: Any, value: Any) -> Any:
        is_named = isinstance(hole, Hole) and hole.name and value is not _OPEN
        return self._values.setdefault(hole, value) if is_named else value

    def _choice(self, parameter: object, drawn: Any, known: list[Tensor]) -> Any:
        """The op table's choice, unless the steps of a pattern usually agree on it."""
        if parameter == "dtype":
            return self._dtype()
        if parameter == "keepdim":
            return self.d.chance(0.8)
        if parameter == "dim" and known and (self._dims or drawn is _OPEN):
            return self._dim(known)
        self._dims += [drawn] if parameter == "dim" and type(drawn) is int else []
        return drawn

    def _dim(self, known: list[Tensor]) -> int:
        if not (self._dims and self.d.chance(0.7)):
            self._dims.append(self.d.dim(self.d.pick(known)))
        return self._dims[-1]

    def _dtype(self) -> torch.dtype:
        """A cast within a pattern mostly widens a value for a formula, or narrows it again."""
        first = self._dtypes[0] if self._dtypes else self.d.dtype("fib")
        back = torch.float32 if self._dtypes[-1:] == [first] else first
        return back if self.d.chance(0.85) else self.d.dtype("f")


def _takes_item(node: Node) -> bool:
    """Whether it takes one of the results of a call that has several."""
    return node.op == "getitem"


def _has_cast(item: Any) -> bool:
    if not isinstance(item, Node):
        return False
    is_cast = any(op.family == "cast" for op in by_compilers_name(item.op))
    return is_cast or any(map(_has_cast, leaves(item.args or ())))


def _is_open(value: Any) -> bool:
    return any(isinstance(leaf, Hole) for leaf in leaves(value))


def _as_call(node: Node, given: dict[Any, Any]) -> tuple[list[Any], dict[str, Any]]:
    """A hole that is still open is left at its default, so what follows it goes by keyword."""
    args: list[Any] = []
    kwargs: dict[str, Any] = {}
    for key, value in given.items():
        if value is _OPEN:
            continue
        if key == len(args):
            args.append(value)
        elif isinstance(key, str) or key < len(node.parameters):
            kwargs[key if isinstance(key, str) else node.parameters[key]] = value
    # The op table takes its operands by position.
    if not args and kwargs:
        args.append(kwargs.pop(next(iter(kwargs))))
    return args, kwargs
