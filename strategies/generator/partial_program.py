"""A program in the making. Every step runs as it is added, so shapes and strides are true."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import torch
from hypothesis import strategies as st
from torch import Tensor

from strategies.generator.choices import Choices
from strategies.generator.configs import RunConfig
from strategies.generator.profiles import Profile
from strategies.generator.shapes import Shape, most_elements
from strategies.generator.space import SearchSpace
from strategies.model import eager
from strategies.model.dtypes import name_of, symbol_of
from strategies.model.eager import REFUSALS
from strategies.model.ops import OPS, Op
from strategies.model.ops.drawer import Rejected
from strategies.model.ops.undefined import Undefined, everything
from strategies.model.program import (
    TIE,
    Arg,
    Base,
    Call,
    Program,
    Ref,
    Region,
    Scalar,
    Step,
    defined_names,
    map_leaves,
)

_RESULT_GROWTH = 4
MAX_RESULT_RANK = 6
_MAX_RESULTS = 6


@dataclass(frozen=True)
class Parameter:
    """What a tensor argument must look like, for drawing it again in a later call."""

    shape: Shape
    dtype: torch.dtype
    recipe: str
    bound: int | None
    held: str = ""


class PartialProgram(Choices):
    """The inputs and steps so far, with the name and the value of each result."""

    def __init__(
        self, draw: st.DrawFn, config: RunConfig, space: SearchSpace, profile: Profile
    ) -> None:
        super().__init__(draw, space, profile)
        self._max_elements = _RESULT_GROWTH * most_elements(self)
        self.config, self.backward = config, config.backward
        self.inputs: dict[str, Base | Scalar] = {}
        self.parameters: dict[str, Parameter] = {}
        self.setup: list[Step] = []
        self.body: list[Step] = []
        self.values: eager.Values = {}
        # Where the next step goes: the ops of the steps that hold it, the contexts that are in
        # force there, and the names that it can see from around it.
        self.within: tuple[str, ...] = ()
        self.contexts = config.around_call(0)
        self._outer_names: list[str] = []
        # Results whose sizes depend on data, and which are to be returned as they are.
        self.unsized: list[str] = []

    @property
    def call(self) -> Call:
        return Call(dict(self.inputs), tuple(self.setup), self.config.around_call(0))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Take back whatever the block added if it is rejected."""
        inputs, parameters, values = dict(self.inputs), dict(self.parameters), dict(self.values)
        setup, body, unsized = list(self.setup), list(self.body), list(self.unsized)
        try:
            yield
        except Rejected:
            # A caller may be in the midst of `values[...]`, so this stays the same dict.
            self.values.clear()
            self.values |= values
            self.inputs, self.parameters = inputs, parameters
            self.setup, self.body, self.unsized = setup, body, unsized

    def resume(self, program: Program, count: int) -> None:
        """Start again from a program's first call, just after its first `count` steps."""
        call = program.calls[0]
        self.inputs, self.setup, self.body = dict(call.inputs), list(call.setup), []
        try:
            self.values = dict.fromkeys(defined_names(program.body)) | eager.prepare(call)
            self.parameters = {
                name: Parameter(tuple(value.shape), value.dtype, recipe.name, recipe.bound)
                for name in program.parameters
                if isinstance(value := self.values[name], Tensor)
                and (recipe := call.recipe_behind(name))
            }
            for step in program.body[:count]:
                eager.bind(step, self._run(OPS[step.op], step), self.values)
                if any(self._unwieldy(self.values[name]) for name in step.targets):
                    raise Rejected
                self.body.append(step)
        except REFUSALS:
            raise Rejected from None

    def name_of(self, tensor: Tensor) -> str:
        names = (name for name in reversed(self.values) if self.values[name] is tensor)
        if (name := next(names, None)) is None:  # No step has made it.
            raise Rejected
        return name

    def _new_name(self, prefix: str) -> str:
        return next(f"{prefix}{n}" for n in range(10_000) if f"{prefix}{n}" not in self.values)

    def tensors(self) -> list[Tensor]:
        """Every tensor that the body may use."""
        names = [*self.parameters, *self._local_names()]
        return [self.values[name] for name in names if isinstance(self.values[name], Tensor)]

    def _local_names(self) -> list[str]:
        return self._outer_names + [name for step in self.body for name in step.targets]

    def define(self, value: Any = None) -> str:
        """A new name for a value. No step is drawn on a name that has None."""
        self.values[name := self._new_name("v")] = value
        return name

    def region(
        self,
        holder: Step,
        operands: Sequence[Any],
        build: Callable[..., Sequence[Tensor]],
        space: SearchSpace | None = None,
    ) -> Region:
        """The steps that `build` adds, given a parameter for each operand. It returns the outputs.

        `holder` is the step that the region is for, as far as it is known.
        """
        outside = self.body, self._outer_names, self.within, self.contexts, self.space
        parameters = [self.define(operand) for operand in operands]
        self._outer_names, self.body = self._local_names() + parameters, []
        self.within, self.space = (*self.within, holder.op), space or self.space
        construct = OPS[holder.op].construct
        self.contexts += (holder,) if construct and construct.context else ()
        try:
            outputs = tuple(map(self.name_of, build(*operands)))
            return Region(tuple(parameters), tuple(self.body), outputs)
        finally:
            self.values |= dict.fromkeys([*parameters, *defined_names(self.body)])
            self.body, self._outer_names, self.within, self.contexts, self.space = outside

    def tie(self, tensor: Tensor) -> Ref:
        """Have the module hold one of its tensors under a second name too."""
        name, first = self._new_name("x"), self.name_of(tensor)
        self._add_setup(Step((name,), TIE, (Ref(first),)))
        self.parameters[name] = self.parameters[first]
        return Ref(name)

    def _add_setup(self, step: Step) -> None:
        self.setup.append(step)
        try:
            eager.run_step(step, self.values)
        except REFUSALS:  # The body may have reshaped the base that this is a view of.
            raise Rejected from None

    def apply(self, op: str, /, *args: Any, **kwargs: Any) -> Tensor:
        """Add a helper step with one result, such as the mask for a `where`."""
        return self.apply_all(op, *args, **kwargs)[0]

    def apply_all(self, op: str, /, *args: Any, **kwargs: Any) -> list[Tensor]:
        return [self.values[name] for name in self.add(OPS[op], args, kwargs)]

    def _as_arg(self, leaf: Any) -> Arg:
        return Ref(self.name_of(leaf)) if isinstance(leaf, Tensor) else symbol_of(leaf)

    def add(
        self, op: Op, args: Sequence[Any], kwargs: dict[str, Any], regions: Sequence[Region] = ()
    ) -> list[str]:
        """Run a step and add it to the body. Returns the names of what it made or changed."""
        if op.name in self.space.without_ops:
            raise Rejected
        keywords = {key: map_leaves(self._as_arg, value) for key, value in kwargs.items()}
        step = Step((), op.name, map_leaves(self._as_arg, args), keywords, regions=tuple(regions))
        result = self._run(op, step)
        changed = eager.changed_names(step)
        if (changed and not regions) or (eager.has_effect(step) and not result):
            self.body.append(step)
            return changed
        unpacks = isinstance(result, tuple | list)
        results = result if unpacks else [result]
        if not 0 < len(results) <= _MAX_RESULTS or any(map(self._unwieldy, results)):
            raise Rejected
        targets = list(map(self.define, results))
        unpacks = len(targets) > 1 if regions else unpacks
        self.body.append(replace(step, targets=tuple(targets), unpacks=unpacks))
        return targets

    def _run(self, op: Op, step: Step) -> Any:
        args, kwargs = eager.resolve(step, self.values)
        try:
            eager.check_defined(op, args, kwargs)
            # Ties and random streams still leave plenty to judge.
            if op.undefined not in (None, everything) and op.family not in ("sort", "random"):
                if torch.as_tensor(op.undefined(*args, **kwargs)).any():  # type: ignore[misc]
                    raise Rejected
            with eager.holding(self.contexts):
                return op.call(args, kwargs, "cpu")
        except (*REFUSALS, Undefined):
            raise Rejected from None

    def _unwieldy(self, value: Any) -> bool:
        if not isinstance(value, Tensor):
            return False
        too_large = value.numel() > self._max_elements or value.dim() > MAX_RESULT_RANK
        missing = name_of(value.dtype) in self.space.without_dtypes
        return too_large or missing or value.dtype == torch.complex32
