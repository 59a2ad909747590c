"""A program as immutable data. Nothing here runs it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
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

# How a module may hold a tensor, and the setup step that gives a held tensor a second name.
PARAMETER, BUFFER, ATTRIBUTE = "parameter", "buffer", "attribute"
TIE = "tied"
# Among a call's contexts, this has the caller negate its tensors before the backward pass.
OVERWRITING = "overwriting"
# The option that turns a module's tensors into constants.
FREEZING = "freezing"
# The mode that captures CUDA graphs.
CUDA_GRAPHS = "reduce-overhead"
# The option that says whose templates a product of matrices may use.
TEMPLATES = "max_autotune_gemm_backends"
# The recipe for NaN, infinities and the ends of a dtype's range.
SPECIAL = "special"
# The recipe for a model's weights, whose `bound` divides them.
SCALED = "scaled"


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
    """A contiguous tensor with a storage of its own. Literal values are in row-major order.

    One that is `held` belongs to a module, and goes into each call as the last call left it.
    """

    dtype: str
    shape: tuple[int, ...]
    values: Recipe | tuple[Scalar, ...]
    requires_grad: bool = False
    held: str = ""

    @property
    def numel(self) -> int:
        return prod(self.shape)


@dataclass(frozen=True)
class Region:
    """A nested body. It sees the names around it, and its own are seen only within it."""

    parameters: tuple[str, ...]
    body: tuple[Step, ...]
    outputs: tuple[str, ...]

    @property
    def reads(self) -> list[str]:
        """The names that it takes from around it, in order of first use."""
        own = {*self.parameters, *(target for step in self.body for target in step.targets)}
        used = [name for step in self.body for name in step.reads] + list(self.outputs)
        return [name for name in dict.fromkeys(used) if name not in own]

    def renamed(self, rename: Callable[[str], str]) -> Region:
        body = tuple(step.renamed(rename) for step in self.body)
        return Region(tuple(map(rename, self.parameters)), body, tuple(map(rename, self.outputs)))


@dataclass(frozen=True)
class Step:
    """One call. An in-place step has no targets; `unpacks` says that it returns a sequence.

    A step that holds `regions` has a target for each of its results.
    """

    targets: tuple[str, ...]
    op: str
    args: tuple[Arg, ...]
    kwargs: Mapping[str, Arg] = field(default_factory=dict)
    unpacks: bool = False
    regions: tuple[Region, ...] = ()

    @property
    def operands(self) -> list[str]:
        """The names among its own arguments."""
        everything = (*self.args, *self.kwargs.values())
        return [leaf.name for leaf in leaves(everything) if isinstance(leaf, Ref)]

    @property
    def reads(self) -> list[str]:
        return self.operands + [name for region in self.regions for name in region.reads]

    def with_steps(self, change: Callable[[Step], Step]) -> Step:
        """`change` on each step within this one, and then on this one."""
        regions = tuple(
            replace(region, body=tuple(step.with_steps(change) for step in region.body))
            for region in self.regions
        )
        return change(replace(self, regions=regions) if regions else self)

    def with_leaves(self, change: Callable[[Arg], Arg]) -> Step:
        return self.with_steps(lambda step: step._with_own_leaves(change))

    def _with_own_leaves(self, change: Callable[[Arg], Arg]) -> Step:
        kwargs = {key: map_leaves(change, arg) for key, arg in self.kwargs.items()}
        args = map_leaves(change, self.args)
        return Step(self.targets, self.op, args, kwargs, self.unpacks, self.regions)

    def renamed(self, rename: Callable[[str], str]) -> Step:
        step = self._with_own_leaves(lambda x: Ref(rename(x.name)) if isinstance(x, Ref) else x)
        regions = tuple(region.renamed(rename) for region in self.regions)
        targets = tuple(map(rename, self.targets))
        return Step(targets, self.op, step.args, step.kwargs, self.unpacks, regions)


@dataclass(frozen=True)
class Call:
    """The arguments of one call: inputs, and the views made of them outside the function.

    The caller holds the contexts in `around`, outermost first, while the function runs.
    """

    inputs: Mapping[str, Base | Scalar]
    setup: tuple[Step, ...] = ()
    around: tuple[Step, ...] = ()
    # The calls whose effects on a module this one meets. Only `Program.call` sets it.
    earlier: tuple[Call, ...] = field(default=(), compare=False, repr=False)

    @property
    def held(self) -> dict[str, str]:
        """How the module holds each of its tensors."""
        kinds = {k: v.held for k, v in self.inputs.items() if isinstance(v, Base) and v.held}
        for step in self.setup:
            if step.op == TIE and step.reads and step.reads[0] in kinds:
                kinds |= dict.fromkeys(step.targets, kinds[step.reads[0]])
        return kinds

    @property
    def overwrites(self) -> bool:
        return any(step.op == OVERWRITING for step in self.around)

    def recipe_behind(self, name: str) -> Recipe | None:
        """The recipe of the input that `name` is a view of."""
        for step in reversed(self.setup):
            if name in step.targets and step.reads:
                name = step.reads[0]
        values = getattr(self.inputs.get(name), "values", None)
        return values if isinstance(values, Recipe) else None

    def renamed(self, rename: Callable[[str], str]) -> Call:
        inputs = {rename(name): value for name, value in self.inputs.items()}
        return Call(inputs, tuple(step.renamed(rename) for step in self.setup), self.around)


@dataclass(frozen=True)
class Settings:
    """How a program is compiled. `options` are Inductor's, as `torch.compile` takes them."""

    dynamic: bool | None = None
    mode: str | None = None
    threads: int = 1
    options: Mapping[str, Any] = field(default_factory=dict)
    fullgraph: bool = True


@dataclass(frozen=True)
class Program:
    """A function, its successive calls, and how to compile it.

    With `backward`, each call also back-propagates the sum of the first output. With
    `cotangents` too, it instead gives each of the first outputs a cotangent made from that seed.
    """

    calls: tuple[Call, ...]
    body: tuple[Step, ...]
    outputs: tuple[str, ...]
    backward: bool = False
    settings: Settings = Settings()
    cotangents: tuple[int, ...] = ()

    @property
    def parameters(self) -> list[str]:
        """The names that the body takes from outside, in order of first use."""
        return Region((), self.body, self.outputs).reads

    @property
    def held(self) -> list[str]:
        """The parameters that the function reads from its module. The rest are passed to it."""
        held = self.calls[0].held
        return [name for name in self.parameters if name in held] if held else []

    @property
    def has_state(self) -> bool:
        return any(base.held for base in self.bases)

    def call(self, number: int) -> Call:
        call = self.calls[number]
        return replace(call, earlier=self.calls[:number]) if self.has_state else call

    @property
    def bases(self) -> list[Base]:
        """The tensor inputs of every call."""
        values = [value for call in self.calls for value in call.inputs.values()]
        return [value for value in values if isinstance(value, Base)]

    @property
    def steps(self) -> list[Step]:
        """The steps of the body, and all those within them."""
        return list(nested(self.body))

    @property
    def ops(self) -> list[str]:
        return [step.op for step in self.steps]

    def with_steps(self, change: Callable[[Step], Step]) -> Program:
        return replace(self, body=tuple(step.with_steps(change) for step in self.body))

    def with_options(self, options: Mapping[str, Any]) -> Program:
        """These take the place of any of its own that have the same keys."""
        settings = replace(self.settings, options={**self.settings.options, **options})
        return replace(self, settings=settings) if options else self

    def with_bases(self, change: Callable[[Base], Base]) -> Program:
        def changed(call: Call) -> Call:
            inputs = {k: change(v) if isinstance(v, Base) else v for k, v in call.inputs.items()}
            return replace(call, inputs=inputs)

        return replace(self, calls=tuple(map(changed, self.calls)))

    def renamed(self, rename: Callable[[str], str]) -> Program:
        return replace(
            self,
            calls=tuple(call.renamed(rename) for call in self.calls),
            body=tuple(step.renamed(rename) for step in self.body),
            outputs=tuple(map(rename, self.outputs)),
        )


def nested(steps: Iterable[Step]) -> Iterator[Step]:
    """Each step, followed by those within it."""
    for step in steps:
        yield step
        for region in step.regions:
            yield from nested(region.body)


def defined_names(steps: Iterable[Step]) -> list[str]:
    """Every name that these steps define, at any depth."""
    names: list[str] = []
    for step in steps:
        for region in step.regions:
            names += [*region.parameters, *defined_names(region.body)]
        names += step.targets
    return names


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
        calls.append(Call(inputs, tuple(setup), call.around))
    return replace(program, calls=tuple(calls))
