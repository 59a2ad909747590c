"""Records one call of a function as steps."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

import numpy
import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from fuzz.importer import arguments, spelling
from fuzz.importer.scalars import Traced, traced, untraced
from strategies.model import eager
from strategies.model.dtypes import name_of, symbol_of
from strategies.model.ops import OPS
from strategies.model.program import Arg, Base, Call, Ref, Scalar, Step, Symbol, map_leaves
from strategies.model.syntax import SYMBOLS
from strategies.model.validation import is_name

# These hand a tensor's values to Python, where the recording cannot follow them.
_ESCAPES = (
    "tolist", "numpy", "__bool__", "__int__", "__float__", "__index__", "__array__", "__contains__",
    "equal", "allclose", "backward", "grad", "__set__",
)  # fmt: skip

# Python's types, where torch takes them as dtypes.
_DTYPES = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}
# Recorded only when sizes are symbolic.
_GEOMETRY = {"shape": "size", "size": "size", "stride": "stride"}
# Runs a torch function's own Python under the mode. Older versions of torch lack it.
_REDISPATCH = getattr(torch.overrides, "redispatch_function", None)


class Inexpressible(Exception):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Recorded:
    """A step, the line that it came from, and a copy of the tensors that it gave."""

    step: Step
    line: int | None
    results: list[Tensor]


def _through(change: Callable[[Any], Any], value: Any) -> Any:
    """`change` on every leaf, keeping lists, tuples and dicts as they are."""
    if isinstance(value, dict):
        return {key: _through(change, item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(
            _through(change, item) for item in value
        )
    return map_leaves(change, value)


def _flatten(value: Any) -> list[Any]:
    found: list[Any] = []
    _through(found.append, value)
    return found


def _is_composite(function: Callable[..., Any], op: str) -> bool:
    """Whether to record the ops that this Python function calls, in place of the function."""
    module = function.__module__ if inspect.isfunction(function) else None
    if module == "torch.nn.init" or function is Tensor.__reversed__:
        return True
    return op not in OPS and module in ("torch.functional", "torch.nn.functional")


def _captured(function: Callable[..., Any]) -> dict[str, Tensor]:
    """The tensors that a function names as globals or holds in its closure."""
    if not inspect.isfunction(function):
        return {}
    scope = inspect.getclosurevars(function)
    return {k: v for k, v in {**scope.globals, **scope.nonlocals}.items() if isinstance(v, Tensor)}


class Recorder(TorchFunctionMode):
    """With `symbolic_sizes`, a size read from a tensor becomes a step and not a literal."""

    def __init__(self, filename: str, symbolic_sizes: bool) -> None:
        super().__init__()
        self._filename, self._symbolic_sizes = filename, symbolic_sizes
        self._inputs: dict[str, Base | Scalar] = {}
        self._setup: list[Step] = []
        self._taken: set[str] = set()
        # Each tensor is kept alive beside its name, so that its id stays its own.
        self._names: dict[int, tuple[str, Tensor]] = {}
        self._under_no_grad = False
        self.steps: list[Recorded] = []

    @property
    def call(self) -> Call:
        return Call(self._inputs, tuple(self._setup))

    @property
    def tensors(self) -> dict[str, Tensor]:
        return dict(self._names.values())

    def record(self, function: Callable[..., Any], args: Sequence[Any]) -> list[str]:
        """Call the function, and return the names of its outputs."""
        hints = [
            *inspect.signature(getattr(function, "forward", function)).parameters,
            *["x"] * len(args),
        ]
        tensors: dict[str, Tensor] = {}

        def declare(hint: str, value: Any) -> Any:
            if isinstance(value, Tensor):
                tensors[self._new_name(hint)] = value
            elif type(value) in (int, float):
                self._inputs[name := self._new_name(hint)] = value
                return traced(value, name, self._arithmetic)
            return value

        given = [
            _through(partial(declare, hint), arg) for hint, arg in zip(hints, args, strict=False)
        ]
        # Adopted with the arguments, so that what they share is kept.
        captured = {k: v for k, v in _captured(function).items() if v.layout == torch.strided}
        known = set(map(id, tensors.values()))
        tensors |= {self._new_name(k): v for k, v in captured.items() if id(v) not in known}
        self._adopt(tensors)
        with self:
            result = function(*given)
        return [
            self._as_arg(item).name
            for item in _flatten(result)
            if isinstance(item, Tensor | Traced)
        ]

    def _new_name(self, hint: str) -> str:
        hint = hint if is_name(hint) else "x"
        options = (f"{hint}{number}" if number else hint for number in count(hint == "y"))
        name = next(option for option in options if option not in self._taken)
        self._taken.add(name)
        return name

    def _adopt(self, tensors: dict[str, Tensor]) -> None:
        for name, tensor in tensors.items():
            if tensor.layout != torch.strided or name_of(tensor.dtype) not in SYMBOLS:
                raise Inexpressible(
                    f"cannot express a {tensor.layout} tensor of {tensor.dtype}", self._line()
                )
            self._names.setdefault(id(tensor), (name, tensor))
        call = arguments.describe(tensors, self._new_name)
        self._inputs |= call.inputs
        self._setup += call.setup

    def _line(self) -> int | None:
        frame = inspect.currentframe()
        while frame and frame.f_code.co_filename != self._filename:
            frame = frame.f_back
        return frame.f_lineno if frame else None

    def _as_arg(self, leaf: Any) -> Arg:
        if isinstance(leaf, Tensor):
            if id(leaf) not in self._names:  # A global, or a module's weight.
                self._adopt({self._new_name("weight"): leaf})
            return Ref(self._names[id(leaf)][0])
        if isinstance(leaf, Traced):
            return Ref(leaf.name)
        if isinstance(leaf, torch.dtype | torch.memory_format) and name_of(leaf) in SYMBOLS:
            return symbol_of(leaf)
        if isinstance(leaf, type) and leaf in _DTYPES:
            return Symbol(_DTYPES[leaf])
        if isinstance(leaf, numpy.generic | numpy.ndarray | range):
            return map_leaves(lambda item: item, numpy.asarray(leaf).tolist())
        if leaf is None or leaf is Ellipsis or type(leaf) in (bool, int, float, complex, str):
            return leaf
        raise TypeError(repr(leaf))

    def _arithmetic(self, op: str, operands: list[Any]) -> Any:
        step = Step((), op, map_leaves(self._as_arg, operands))
        return self._add(step, OPS[op].function(*map(untraced, operands)))

    def _add(self, step: Step, result: Any) -> Any:
        """Name the step's results, and return them as the recorded function should see them."""
        unpacks = isinstance(result, tuple | list)
        targets = []
        if not eager.changed_names(step):
            for item in result if unpacks else [result]:
                targets.append(self._new_name("y"))
                if isinstance(item, Tensor):
                    self._names[id(item)] = targets[-1], item
        copies = [item.detach().clone() for item in eager.tensors_in(result)]
        step = Step(tuple(targets), step.op, step.args, step.kwargs, unpacks and bool(targets))
        self.steps.append(Recorded(step, self._line(), copies))
        return traced(result, targets[0], self._arithmetic) if targets else result

    def _geometry(self, op: str, tensor: Tensor, dim: Any) -> Any:
        sizes = [
            self._add(Step((), op, (self._as_arg(tensor), axis)), OPS[op].function(tensor, axis))
            for axis in (range(tensor.dim()) if dim is None else [untraced(dim)])
        ]
        return (torch.Size if op == "size" else tuple)(sizes) if dim is None else sizes[0]

    def _operand(self, leaf: Any) -> Arg:
        """Steps have no grad mode, but detaching an operand does what `no_grad` does to it."""
        arg = self._as_arg(leaf)
        if not (self._under_no_grad and isinstance(leaf, Tensor) and leaf.requires_grad):
            return arg
        return self._as_arg(self._add(Step((), "detach", (arg,)), leaf.detach()))

    def __torch_function__(
        self, func: Any, types: Any, args: tuple[Any, ...] = (), kwargs: Any = None
    ) -> Any:
        kwargs, name = kwargs or {}, spelling.name_of(func)
        if name in _ESCAPES:
            raise Inexpressible(
                f"cannot express `{name}`: Python's use of a tensor is not a step", self._line()
            )
        if name == "_set_grad_enabled":
            self._under_no_grad = not args[0]
        if name in _GEOMETRY and self._symbolic_sizes:
            dim = args[1] if args[1:] else kwargs.get("dim")
            return self._geometry(_GEOMETRY[name], args[0], dim)
        op, op_args, op_kwargs = spelling.spell(func, args, kwargs)
        if op.startswith("sym_") and not any(isinstance(arg, Traced) for arg in args):
            return func(*args, **kwargs)
        if _REDISPATCH and _is_composite(func, op):
            with self:
                return _REDISPATCH(func, types, args, kwargs)
        step = None
        # Arguments are named before the call, which may overwrite a captured tensor.
        if op in OPS and not (op in (*_GEOMETRY, "numel") and not self._symbolic_sizes):
            try:
                keywords = {
                    key: map_leaves(self._operand, value) for key, value in op_kwargs.items()
                }
                step = Step((), op, map_leaves(self._operand, op_args), keywords)
            except TypeError as error:
                raise Inexpressible(
                    f"cannot express the argument {error} of `{name}`", self._line()
                ) from None
        result = func(*_through(untraced, args), **_through(untraced, kwargs))
        if step is None and (
            eager.tensors_in(result) or (name.endswith("_") and not name.endswith("__"))
        ):
            raise Inexpressible(f"cannot express `{name}`: it is not in the op table", self._line())
        if (
            step
            and not (torch.is_grad_enabled() or self._under_no_grad)
            and any(t.requires_grad for t in eager.tensors_in(args))
        ):
            message = f"cannot express `{name}` in an autograd.Function or under inference_mode"
            raise Inexpressible(message, self._line())
        return self._add(step, result) if step else result
