"""A program as immutable data. Nothing here runs it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from math import prod
from typing import Any

Scalar = bool | int | float | complex

# A Ref, a Symbol, a Scalar, a string, None, Ellipsis, or a slice or tuple of these.
Arg = Any

ITEM_BYTES = {
    "bool": 1,
    "uint8": 1,
    "int8": 1,
    "int16": 2,
    "int32": 4,
    "int64": 8,
    "float16": 2,
    "bfloat16": 2,
    "float32": 4,
    "float64": 8,
    "complex64": 8,
    "complex128": 16,
}
MEMORY_FORMATS = ("contiguous_format", "preserve_format", "channels_last", "channels_last_3d")


class ProgramError(ValueError):
    """A program is malformed. `place` is the path of keys to the fault in its stored form."""

    def __init__(self, message: str, place: tuple[str | int, ...] = ()) -> None:
        super().__init__(message)
        self.place = place


@dataclass(frozen=True)
class Ref:
    """An input, or the result of an earlier step."""

    name: str


@dataclass(frozen=True)
class Symbol:
    """A dtype or memory format, by its name in `torch`."""

    name: str


@dataclass(frozen=True)
class Recipe:
    """Tensor values made from a seed. `bound` is the exclusive limit of index values."""

    name: str
    seed: int
    bound: int | None = None


@dataclass(frozen=True)
class Base:
    """A contiguous tensor with a storage of its own. Literal values are in row-major order."""

    dtype: str
    shape: tuple[int, ...]
    values: Recipe | tuple[Scalar, ...]
    requires_grad: bool = False

    @property
    def numel(self) -> int:
        return prod(self.shape)


@dataclass(frozen=True)
class Step:
    """One call. An in-place step has no targets; `unpacks` says that it returns a sequence."""

    targets: tuple[str, ...]
    op: str
    args: tuple[Arg, ...]
    kwargs: Mapping[str, Arg] = field(default_factory=dict)
    unpacks: bool = False

    @property
    def reads(self) -> list[str]:
        everything = (*self.args, *self.kwargs.values())
        return [leaf.name for leaf in leaves(everything) if isinstance(leaf, Ref)]

    def with_leaves(self, change: Callable[[Arg], Arg]) -> Step:
        kwargs = {key: map_leaves(change, arg) for key, arg in self.kwargs.items()}
        return Step(self.targets, self.op, map_leaves(change, self.args), kwargs, self.unpacks)

    def renamed(self, rename: Callable[[str], str]) -> Step:
        step = self.with_leaves(lambda x: Ref(rename(x.name)) if isinstance(x, Ref) else x)
        return Step(tuple(map(rename, self.targets)), self.op, step.args, step.kwargs, self.unpacks)


@dataclass(frozen=True)
class Call:
    """The arguments of one call: inputs, and the views made of them outside the function."""

    inputs: Mapping[str, Base | Scalar]
    setup: tuple[Step, ...] = ()

    def recipe_behind(self, name: str) -> Recipe | None:
        """The recipe of the input that `name` is a view of."""
        for step in reversed(self.setup):
            if name in step.targets and step.reads:
                name = step.reads[0]
        values = getattr(self.inputs.get(name), "values", None)
        return values if isinstance(values, Recipe) else None

    def renamed(self, rename: Callable[[str], str]) -> Call:
        inputs = {rename(name): value for name, value in self.inputs.items()}
        return Call(inputs, tuple(step.renamed(rename) for step in self.setup))


@dataclass(frozen=True)
class Settings:
    """How a program is compiled. `options` are Inductor's, as `torch.compile` takes them."""

    dynamic: bool | None = None
    mode: str | None = None
    threads: int = 1
    options: Mapping[str, bool | int] = field(default_factory=dict)


@dataclass(frozen=True)
class Program:
    """A function, its successive calls, and how to compile it.

    With `backward`, each call also back-propagates the sum of the first output.
    """

    calls: tuple[Call, ...]
    body: tuple[Step, ...]
    outputs: tuple[str, ...]
    backward: bool = False
    settings: Settings = Settings()

    @property
    def parameters(self) -> list[str]:
        """The names that the body takes from outside, in order of first use."""
        made = {target for step in self.body for target in step.targets}
        used = [name for step in self.body for name in step.reads] + list(self.outputs)
        return [name for name in dict.fromkeys(used) if name not in made]

    @property
    def bases(self) -> list[Base]:
        """The tensor inputs of every call."""
        values = [value for call in self.calls for value in call.inputs.values()]
        return [value for value in values if isinstance(value, Base)]

    @property
    def ops(self) -> list[str]:
        return [step.op for step in self.body]

    def with_bases(self, change: Callable[[Base], Base]) -> Program:
        def changed(call: Call) -> Call:
            inputs = {k: change(v) if isinstance(v, Base) else v for k, v in call.inputs.items()}
            return Call(inputs, call.setup)

        return replace(self, calls=tuple(map(changed, self.calls)))

    def renamed(self, rename: Callable[[str], str]) -> Program:
        return Program(
            tuple(call.renamed(rename) for call in self.calls),
            tuple(step.renamed(rename) for step in self.body),
            tuple(map(rename, self.outputs)),
            self.backward,
            self.settings,
        )


def leaves(arg: Arg) -> Iterator[Arg]:
    if isinstance(arg, tuple | list):
        for item in arg:
            yield from leaves(item)
    elif isinstance(arg, slice):
        yield from (arg.start, arg.stop, arg.step)
    else:
        yield arg


def map_leaves(change: Callable[[Arg], Arg], arg: Arg, sequence: type = tuple) -> Arg:
    if isinstance(arg, tuple | list):
        return sequence([map_leaves(change, item, sequence) for item in arg])
    if isinstance(arg, slice):
        return slice(change(arg.start), change(arg.stop), change(arg.step))
    return change(arg)


def without_unused_inputs(program: Program) -> Program:
    """Drop the inputs and setup steps that no parameter depends on."""
    calls = []
    for call in program.calls:
        needed = set(program.parameters)
        setup: list[Step] = []
        for step in reversed(call.setup):
            if needed.intersection(step.targets or step.reads):
                needed.update(step.reads)
                setup.insert(0, step)
        inputs = {name: value for name, value in call.inputs.items() if name in needed}
        calls.append(Call(inputs, tuple(setup)))
    return replace(program, calls=tuple(calls))
