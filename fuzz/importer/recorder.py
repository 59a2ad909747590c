"""Records one call of a function as steps."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any, ClassVar
from unittest.mock import patch

import numpy
import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from fuzz import torch_private
from fuzz.importer import arguments
from fuzz.importer.casefile import Captured, Inexpressible
from fuzz.importer.contexts import Ambient, folded
from fuzz.importer.scalars import Traced, traced, untraced
from strategies.model import eager, spelling
from strategies.model.dtypes import name_of, symbol_of
from strategies.model.ops import OPS
from strategies.model.program import Arg, Base, Call, Ref, Region, Scalar, Step, Symbol, map_leaves
from strategies.model.syntax import SYMBOLS
from strategies.model.trees import flatten, tensors_of, through, with_tensors
from strategies.model.validation import is_name

# These hand a tensor's values to Python, where the recording cannot follow them.
ESCAPES = (
    "tolist", "numpy", "__bool__", "__int__", "__float__", "__index__", "__array__", "__contains__",
    "equal", "allclose", "backward", "grad", "__set__",
)  # fmt: skip

# Python's types, where torch takes them as dtypes.
_DTYPES = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}
# For an input, these are recorded only when sizes are symbolic.
_GEOMETRY = {"shape": "size", "size": "size", "stride": "stride"}
# Runs a torch function's own Python under the mode. Older versions of torch lack it.
_REDISPATCH = getattr(torch.overrides, "redispatch_function", None)


@dataclass(frozen=True, eq=False)
class Recorded:
    """A step, the line and the contexts that it came from, and a copy of the tensors it gave."""

    step: Step
    line: int | None
    ambient: Ambient
    results: list[Tensor]


def _is_composite(function: Callable[..., Any], op: str) -> bool:
    """Whether to record the ops that this Python function calls, in place of the function."""
    module = function.__module__ if inspect.isfunction(function) else None
    if module == "torch.nn.init" or function is Tensor.__reversed__:
        return True
    return op not in OPS and module in ("torch.functional", "torch.nn.functional")


def _named_in(function: Callable[..., Any]) -> dict[str, Tensor]:
    """The tensors that a function names as globals or holds in its closure."""
    if not inspect.isfunction(function):
        return {}
    scope = inspect.getclosurevars(function)
    return {k: v for k, v in {**scope.globals, **scope.nonlocals}.items() if isinstance(v, Tensor)}


class Recorder(TorchFunctionMode):
    """With `symbolic_sizes`, the size of an input becomes a step and not a literal."""

    _current: ClassVar[list[Recorder]] = []

    def __init__(
        self, filename: str, symbolic_sizes: bool, captured: Mapping[str, Captured]
    ) -> None:
        super().__init__()
        self._filename, self._symbolic_sizes = filename, symbolic_sizes
        self._captured = {id(each.tensor): (path, each.held) for path, each in captured.items()}
        self._inputs: dict[str, Base | Scalar] = {}
        self._setup: list[Step] = []
        self._taken: set[str] = set()
        # Each tensor is kept alive beside its name, so that its id stays its own.
        self._outer_names: dict[int, tuple[str, Tensor]] = {}
        self._names: dict[int, tuple[str, Tensor]] = {}
        self._values: eager.Values = {}
        self._is_paused = False
        # While a region is recorded: each storage that it may have changed, and a copy from before.
        self._undo: list[tuple[Any, Any]] | None = None
        self.ambient = Ambient()
        self.steps: list[Recorded] = []
        self.argument_names: list[str] = []
        self.captured_paths: dict[str, str] = {}
        # Each dual tensor of forward mode, with its primal and its tangent.
        self.duals: dict[str, tuple[Tensor, Tensor]] = {}
        # What the program may have lost, each with its line.
        self.doubts: list[tuple[str, int | None]] = []

    @classmethod
    def listening(cls) -> Recorder | None:
        return next((each for each in cls._current if not each._is_paused), None)

    @contextmanager
    def paused(self) -> Iterator[None]:
        before, self._is_paused = self._is_paused, True
        try:
            yield
        finally:
            self._is_paused = before

    @property
    def call(self) -> Call:
        return Call(self._inputs, tuple(self._setup), self.ambient.steps)

    @property
    def tensors(self) -> dict[str, Tensor]:
        return dict((self._outer_names | self._names).values())

    def record(self, function: Callable[..., Any], args: Sequence[Any]) -> list[Any]:
        """Call the function, and give all that it returns: a `Ref` for whatever has a name."""
        hints = [
            *inspect.signature(getattr(function, "forward", function)).parameters,
            *["x"] * len(args),
        ]
        tensors: dict[str, Tensor] = {}

        def declare(hint: str, value: Any) -> Any:
            if isinstance(value, Tensor):
                tensors[self.new_name(hint)] = value
            elif type(value) in (int, float):
                name = self.new_name(hint)
                self._inputs[name] = self._values[name] = value
                return traced(value, name, self._arithmetic)
            return value

        given = [
            through(partial(declare, hint), arg) for hint, arg in zip(hints, args, strict=False)
        ]
        self.argument_names, self.ambient = list(tensors), Ambient.now()
        # Adopted with the arguments, so that what they share is kept.
        named = {k: v for k, v in _named_in(function).items() if v.layout == torch.strided}
        known = set(map(id, tensors.values()))
        tensors |= {self.new_name(k): v for k, v in named.items() if id(v) not in known}
        self._adopt(tensors)
        self._current.append(self)
        try:
            with self:
                result = function(*given)
        finally:
            self._current.remove(self)
        in_regions = self.dual_steps()
        self.steps = [item for item in self.steps if item not in in_regions]
        has_name = Tensor | Traced
        return [self._as_arg(x) if isinstance(x, has_name) else x for x in flatten(result)]

    def body(
        self, recorded: Sequence[Recorded], ambient: Ambient, outputs: Sequence[str]
    ) -> tuple[Step, ...]:
        """These steps in their contexts, without the numbers that no step uses."""
        needed, kept = set(outputs), []
        for item in reversed(recorded):
            op = OPS[item.step.op]
            if op.family != "scalar" or needed.intersection(item.step.targets):
                needed.update(item.step.reads)
                kept.append((item.step, item.ambient))
            # Reading `x.shape` records every size, of which most go unused.
            elif op.name not in _GEOMETRY:
                self.doubts.append(
                    ("a number that only Python uses, to index or branch", item.line)
                )
        return folded(kept[::-1], ambient, outputs, self.new_name)

    def stand_in(self, tensor: Tensor) -> tuple[str, Tensor]:
        """Another tensor on the same elements, with a name that no step defines."""
        with self.paused():
            name, other = self.new_name("t"), tensor.detach()
        self._names[id(other)], self._values[name] = (name, other), other
        return name, other

    def region(self, function: Callable[..., Any], args: Any) -> tuple[Region, Any]:
        """Record one call, take back what it wrote, and give it as a region with its result."""
        outside = self.steps, dict(self._names), self._undo
        self.steps, self._undo, ambient = [], [], Ambient.now()
        parameters = dict(map(self.stand_in, tensors_of(args)))
        result = function(*with_tensors(args, parameters.values()))
        with self.paused():
            outputs = tuple(map(self.name_of, tensors_of(result)))
            for storage, before in reversed(self._undo):
                storage.copy_(before)
        region = Region(tuple(parameters), self.body(self.steps, ambient, outputs), outputs)
        self.steps, self._names, self._undo = outside
        return region, result

    def construct(
        self, op: str, operands: Sequence[Any], keywords: dict[str, Any], regions: Sequence[Region]
    ) -> tuple[Any, ...]:
        """Run and add a step that holds regions."""
        with self.paused():
            kwargs = {key: map_leaves(self._as_arg, value) for key, value in keywords.items()}
            step = Step((), op, map_leaves(self._as_arg, operands), kwargs, regions=tuple(regions))
            self._remember([self._values[name] for name in step.reads])
            try:
                results = OPS[op].call(*eager.resolve(step, self._values), "cpu")
            except eager.REFUSALS as error:
                problem = str(error).partition("\n")[0]
                raise self.refusal(f"cannot express `{op}` as it is used here: {problem}") from None
            return self._add(step, results)

    def directive(self, op: str, *args: Any) -> None:
        step = Step((), op, map_leaves(self._as_arg, args))
        self.steps.append(Recorded(step, self._line(), Ambient.now(), []))

    def dual_steps(self) -> list[Recorded]:
        """The steps that follow from a dual tensor."""
        dual, found = set(self.duals), []
        for item in self.steps if dual else ():
            if dual.intersection(item.step.reads):
                dual.update(item.step.targets)
                found.append(item)
        return found

    def refusal(self, message: str) -> Inexpressible:
        return Inexpressible(message, self._line())

    def new_name(self, hint: str = "y") -> str:
        hint = hint if is_name(hint) else "x"
        options = (f"{hint}{number}" if number else hint for number in count(hint == "y"))
        name = next(option for option in options if option not in self._taken)
        self._taken.add(name)
        return name

    def name_of(self, tensor: Tensor) -> str:
        if id(tensor) not in self._names and id(tensor) not in self._outer_names:
            path, _ = self._captured.get(id(tensor), ("weight", ""))
            if id(tensor) not in self._captured:
                self.doubts.append(("how a tensor was made, which became an input", self._line()))
            with self.paused():
                self._adopt({self.new_name(path.rpartition(".")[2]): tensor})
        return (self._names.get(id(tensor)) or self._outer_names[id(tensor)])[0]

    def _adopt(self, tensors: dict[str, Tensor]) -> None:
        held = {}
        for name, tensor in tensors.items():
            if tensor.layout != torch.strided or name_of(tensor.dtype) not in SYMBOLS:
                raise self.refusal(f"cannot express a {tensor.layout} tensor of {tensor.dtype}")
            self._outer_names.setdefault(id(tensor), (name, tensor))
            self._values[name] = tensor
            if id(tensor) in self._captured and name not in self.argument_names:
                self.captured_paths[name], held[name] = self._captured[id(tensor)]
        call = arguments.describe(tensors, self.new_name, held)
        self._inputs |= call.inputs
        self._setup += call.setup

    def _remember(self, operands: Any) -> None:
        if self._undo is not None:
            storages = [tensor.untyped_storage() for tensor in tensors_of(operands)]
            self._undo += [(storage, storage.clone()) for storage in storages]

    def _line(self) -> int | None:
        frame = inspect.currentframe()
        while frame and frame.f_code.co_filename != self._filename:
            frame = frame.f_back
        return frame.f_lineno if frame else None

    def _as_arg(self, leaf: Any) -> Arg:
        if isinstance(leaf, Tensor):
            return Ref(self.name_of(leaf))
        if isinstance(leaf, Ref):
            return leaf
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
        if step.regions or not eager.changed_names(step):
            for item in result if unpacks else [result]:
                targets.append(self.new_name())
                self._values[targets[-1]] = item
                if isinstance(item, Tensor):
                    self._names[id(item)] = targets[-1], item
        with self.paused():
            copies = [item.detach().clone() for item in eager.tensors_in(result)]
        unpacks = len(targets) > 1 if step.regions else unpacks and bool(targets)
        step = replace(step, targets=tuple(targets), unpacks=unpacks)
        self.steps.append(Recorded(step, self._line(), Ambient.now(), copies))
        return traced(result, targets[0], self._arithmetic) if targets else result

    def _geometry(self, op: str, tensor: Tensor, dim: Any) -> Any:
        sizes = [
            self._add(Step((), op, (self._as_arg(tensor), axis)), OPS[op].function(tensor, axis))
            for axis in (range(tensor.dim()) if dim is None else [untraced(dim)])
        ]
        return (torch.Size if op == "size" else tuple)(sizes) if dim is None else sizes[0]

    def _reads_sizes(self, tensor: Tensor) -> bool:
        """Whether the tensor's sizes are steps. A result's are, since they may come out wrong."""
        return self._symbolic_sizes or id(tensor) in self._names

    def _custom_op(self, func: Any, types: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        if not _REDISPATCH:
            raise self.refusal(f"recording the custom op `{func}` needs a newer torch")

        def kernel(given: Any, keywords: dict[str, Any]) -> Any:
            with self:
                return _REDISPATCH(func, types, given, keywords)

        lost = f"the fake function and the backward formula of the custom op `{func}`"
        self.doubts.append((f"{lost}, which `--kernel` can test", self._line()))
        written = tensors_of(torch_private.written_arguments(func, args, kwargs))
        operands = tensors_of((args, kwargs))
        mutates = [n for n, each in enumerate(operands) if any(each is one for one in written)]
        region, result = self.region(kernel, through(untraced, (args, kwargs)))
        keywords = {"mutates": mutates} if mutates else {}
        return with_tensors(result, self.construct("custom_op", operands, keywords, [region]))

    def __torch_function__(
        self, func: Any, types: Any, args: tuple[Any, ...] = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        if self._is_paused:
            return func(*args, **kwargs)
        name = spelling.name_of(func)
        if name == "tolist" and args[0].dim() == 1:
            with self:
                return [args[0][number].item() for number in range(len(args[0]))]
        if name in ESCAPES:
            raise self.refusal(f"cannot express `{name}`: Python's use of a tensor is not a step")
        if torch_private.is_control_flow(func):
            raise self.refusal(f"cannot express `{name}`: no region stands for this control flow")
        if torch_private.is_custom_op(func):
            return self._custom_op(func, types, args, kwargs)
        if name in _GEOMETRY and self._reads_sizes(args[0]):
            dim = args[1] if args[1:] else kwargs.get("dim")
            return self._geometry(_GEOMETRY[name], args[0], dim)
        op, op_args, op_kwargs = spelling.spell(func, args, kwargs)
        if op.startswith("sym_") and not any(isinstance(arg, Traced) for arg in args):
            return func(*args, **kwargs)
        if _REDISPATCH and _is_composite(func, op):
            with self:
                return _REDISPATCH(func, types, args, kwargs)
        # Without that, a function that asks this one question can be told that no mode is on.
        if _is_composite(func, op) and "has_torch_function" in func.__code__.co_names:
            with self, patch.dict(func.__globals__, has_torch_function=lambda _: False):
                return func(*args, **kwargs)
        step = None
        is_literal = op in (*_GEOMETRY, "numel") and not self._reads_sizes(args[0])
        # Arguments are named before the call, which may overwrite a captured tensor.
        if op in OPS and not (is_literal or OPS[op].construct):
            try:
                keywords = {k: map_leaves(self._as_arg, value) for k, value in op_kwargs.items()}
                step = Step((), op, map_leaves(self._as_arg, op_args), keywords)
            except TypeError as error:
                raise self.refusal(f"cannot express the argument {error} of `{name}`") from None
            self._remember((args, kwargs))
        result = func(*through(untraced, args), **through(untraced, kwargs))
        if step is None and (
            eager.tensors_in(result) or (name.endswith("_") and not name.endswith("__"))
        ):
            raise self.refusal(f"cannot express `{name}`: it is not in the op table")
        return self._add(step, result) if step else result
