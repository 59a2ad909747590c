"""A program in the making. Every step runs as it is added, so shapes and strides are true."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import torch
from hypothesis import strategies as st
from torch import Tensor

from strategies.generator.choices import Choices
from strategies.generator.configs import RunConfig
from strategies.generator.dtypes import WEIGHTS, draw_dtype
from strategies.generator.layouts import Layout, draw_layout
from strategies.generator.profiles import Profile
from strategies.generator.shapes import RANKS, Shape, draw_shape, most_elements
from strategies.generator.space import SearchSpace
from strategies.generator.values import draw_recipe, draw_scalar, passable
from strategies.model import eager
from strategies.model.dtypes import kind_of, name_of, symbol_of
from strategies.model.eager import REFUSALS
from strategies.model.ops import OPS, Op
from strategies.model.ops.drawer import Rejected
from strategies.model.ops.undefined import Undefined, everything
from strategies.model.program import (
    ATTRIBUTE,
    BUFFER,
    PARAMETER,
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
from strategies.model.values import VALUE_SETS, tensor_of
from strategies.model.views import chained

_RESULT_GROWTH = 4
_MAX_RESULT_RANK = 6
_MAX_RESULTS = 6
# With a module, how each operand after the first is held. Most are its weights.
_HELD = {PARAMETER: 55, BUFFER: 15, ATTRIBUTE: 5, "": 25}


@dataclass(frozen=True)
class Parameter:
    """What a tensor argument must look like, for drawing it again in a later call."""

    shape: Shape
    dtype: torch.dtype
    recipe: str
    bound: int | None
    held: str = ""


class Draft(Choices):
    """The `Drawer` that op entries are given. It hands out real tensors and tracks names."""

    def __init__(
        self,
        draw: st.DrawFn,
        config: RunConfig,
        space: SearchSpace,
        profile: Profile,
        damping: Mapping[str, float] | None = None,
    ) -> None:
        super().__init__(draw, space, profile)
        self._max_elements = _RESULT_GROWTH * most_elements(self)
        self.config, self.backward = config, config.backward
        # Scalar arguments and sizes read from a shape matter most where calls or shapes vary.
        varying = config.calls > 1 or config.settings.dynamic
        self.symbolic_share = 0.9 if config.same_tensors else 0.5 if varying else 0.04
        self.scalar_share, self.cast_share = profile.scalars, profile.conversions
        self.inputs: dict[str, Base | Scalar] = {}
        self.parameters: dict[str, Parameter] = {}
        self.setup: list[Step] = []
        self.body: list[Step] = []
        self.values: eager.Values = {}
        self.damping = damping or {}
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
        saved = [part.copy() for part in (self.inputs, self.parameters, self.values)]
        setup, body, unsized = list(self.setup), list(self.body), list(self.unsized)
        try:
            yield
        except Rejected:
            self.inputs, self.parameters, self.values = saved  # type: ignore[assignment]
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

    def add_parameter(self, name: str, parameter: Parameter) -> Tensor:
        shape, recipe = parameter.shape, draw_recipe(self, parameter.recipe, parameter.bound)
        # A view would repeat or reorder values whose recipe promises otherwise.
        fixed = recipe.name in ("unique-indices", "ascending") or parameter.held
        plain = fixed or self.extra(self.profile.plain_layouts)
        layout = Layout(shape, ()) if plain else draw_layout(self, shape)
        names = [f"{name}_{n}" for n in range(len(layout.views))] + [name]
        # A module's parameters require a gradient even where it is only used for inference.
        wanted = parameter.held == PARAMETER if parameter.held else self.backward
        kinds = "fc" if self.profile.complex_gradients else "f"
        gradient = wanted and kind_of(parameter.dtype) in kinds and recipe.name in VALUE_SETS
        gradient = gradient and not self.extra(self.profile.frozen_operands)
        base = Base(name_of(parameter.dtype), layout.base_shape, recipe, gradient, parameter.held)
        self.inputs[names[0]] = base
        self.values[names[0]] = tensor_of(base).requires_grad_(gradient)
        for step in chained(layout.views, names):
            self._add_setup(step)
        self.parameters[name] = parameter
        return self.values[name]

    def _add_setup(self, step: Step) -> None:
        self.setup.append(step)
        try:
            eager.run_step(step, self.values)
        except REFUSALS:  # The body may have reshaped the base that this is a view of.
            raise Rejected from None

    def add_alias(self, name: str, parameter: Parameter) -> Tensor | None:
        """Make `name` another view of an existing input's storage, if one is large enough."""
        count = torch.Size(parameter.shape).numel()
        roomy = [
            key
            for key, base in self.inputs.items()
            if isinstance(base, Base)
            and (base.dtype, getattr(base.values, "name", None))
            == (name_of(parameter.dtype), parameter.recipe)
            and base.numel >= count > 0
            and not base.held
        ]
        if not roomy:
            return None
        base = self.pick(roomy)
        start = self.between(0, self.values[base].numel() - count)
        self._add_setup(Step((f"{name}_0",), "view", (Ref(base), (-1,))))
        cut = slice(start, start + count)
        self._add_setup(Step((f"{name}_1",), "getitem", (Ref(f"{name}_0"), cut)))
        self._add_setup(Step((name,), "view", (Ref(f"{name}_1"), parameter.shape)))
        self.parameters[name] = parameter
        return self.values[name]

    def input(
        self,
        shape: Sequence[int],
        dtype: torch.dtype,
        recipe: str = "small-integers",
        bound: int | None = None,
        held: str = "",
    ) -> Tensor:
        """A new argument of the function in a random layout, or a tensor of its module."""
        if torch.Size(shape).numel() > self._max_elements or bound == 0:
            raise Rejected
        if name_of(dtype) in self.space.without_dtypes:
            raise Rejected
        if self.config.module and self.parameters and not held:
            held = self.weighted(_HELD | {"": _HELD[""] * self.profile.passed_weights})
        name, parameter = self._new_name("x"), Parameter(tuple(shape), dtype, recipe, bound, held)
        if recipe in VALUE_SETS and self.inputs and not held and self.chance(self.profile.aliases):
            if (alias := self.add_alias(name, parameter)) is not None:
                return alias
        return self.add_parameter(name, parameter)

    def sibling(self) -> Tensor:
        """A new argument that lies in the storage of an earlier one."""
        other = self.pick([p for p in self.parameters.values() if p.recipe in VALUE_SETS])
        rows = [self.between(1, size) for size in other.shape[:1]]
        alias = self.add_alias(self._new_name("x"), replace(other, shape=(*rows, *other.shape[1:])))
        if alias is None:
            raise Rejected
        return alias

    def tensor(self, shape: Sequence[int], dtype: torch.dtype) -> Tensor:
        """An operand: a new argument, an earlier value, or a constant made in the graph."""
        if shape and self.extra(self.space.flips):
            return self.apply("flip", self.input(shape, dtype), [self.between(0, len(shape) - 1)])
        earlier = [t for t in self.tensors() if t.shape == tuple(shape) and t.dtype == dtype]
        if earlier and self.chance(self.profile.reuses):
            reused = self.pick(earlier)
            if shape and self.chance(0.4):
                return self.apply("flip", reused, [self.between(0, len(shape) - 1)])
            return reused
        if self.chance(self.profile.constants):
            maker = self.pick(("ones", "zeros", "full"))
            fill = [draw_scalar(self, dtype.is_floating_point)] if maker == "full" else []
            return self.apply(maker, list(shape), *fill, dtype=dtype)
        return self.input(shape, dtype)

    def like(self, x: Tensor, kinds: str = "") -> Tensor:
        """An operand that broadcasts to `x`. With `kinds`, it sometimes has another dtype."""
        converts = kinds and self.chance(self.profile.conversions)
        dtype = draw_dtype(self, kinds) if converts else x.dtype
        return self.tensor(self.broadcastable(x.shape), dtype)

    def scalar(self, x: Tensor) -> Any:
        """A number that suits `x`: a literal, an argument of the function, or one of its sizes."""
        value = draw_scalar(self, kind_of(x.dtype) in "fc" and not self.chance(0.25))
        if not self.chance(self.symbolic_share):
            return value
        if x.dim() and self.chance(0.2):
            return self.size(x, self.dim(x), always=True)
        return self.argument(value)

    def argument(self, value: Scalar) -> Ref:
        """Pass a Python number in, or use an earlier one, and sometimes do arithmetic on it."""
        earlier = [name for name, old in self.inputs.items() if type(old) is type(value)]
        name = self.pick(earlier) if earlier and self.chance(0.5) else self._new_name("s")
        self.values[name] = self.inputs.setdefault(name, passable(value))
        if not self.chance(self.profile.derived_numbers):
            return Ref(name)
        op, more = self.pick((("py_neg", []), ("py_add", [1]), ("py_mul", [2])))
        return Ref(self.add(OPS[op], [Ref(name), *more], {})[0])

    def flag(self, value: bool) -> str:
        """Pass a bool in."""
        name = self._new_name("s")
        self.values[name] = self.inputs[name] = value
        return name

    def size(self, x: Tensor, dim: int, always: bool = False) -> Any:
        """The size of a dimension, as a literal or read from the tensor in the graph."""
        if always or self.chance(self.symbolic_share):
            return Ref(self.add(OPS["size"], [x, dim], {})[0])
        return x.size(dim)

    def dim(self, x: Tensor, extra: int = 0) -> int:
        """A dimension of `x`, counted from either end. A 0-d tensor takes 0 and -1."""
        rank = max(x.dim() + extra, 1)
        return self.between(0, rank - 1) - rank * self.chance(0.4)

    def dims(self, x: Tensor, least: int = 1, most: int = _MAX_RESULT_RANK) -> list[int]:
        rank = max(x.dim(), 1)
        chosen = self.shuffled(range(rank))[: self.between(least, min(most, rank))]
        return [dim - rank * self.chance(0.3) for dim in chosen]

    def dtype(self, kinds: str = "fibc") -> torch.dtype:
        return draw_dtype(self, kinds)

    def dtype_as_wide_as(self, x: Tensor) -> torch.dtype:
        return self.pick([dtype for dtype in WEIGHTS if dtype.itemsize == x.element_size()])

    def shape(self, ranks: Sequence[int] = RANKS) -> Shape:
        return draw_shape(self, ranks)

    def broadcastable(self, shape: Sequence[int]) -> Shape:
        """Usually `shape` itself, otherwise a shape that broadcasts to it."""
        if not self.chance(0.35):
            return tuple(shape)
        kept = shape[self.between(0, len(shape)) :] if self.chance(0.5) else shape
        return tuple(1 if self.chance(0.4) else size for size in kept)

    def some(self, share: float = 0.35, /, **options: Sequence[Any]) -> dict[str, Any]:
        """Keyword arguments, each left at its default or picked from its options."""
        odds = share * self.profile.keywords
        share = odds / (odds + 1 - share)
        return {key: self.pick(values) for key, values in options.items() if self.chance(share)}

    def apply(self, op: str, /, *args: Any, **kwargs: Any) -> Tensor:
        """Add a helper step with one result, such as the mask for a `where`."""
        return self.apply_all(op, *args, **kwargs)[0]

    def apply_all(self, op: str, /, *args: Any, **kwargs: Any) -> list[Tensor]:
        return [self.values[name] for name in self.add(OPS[op], args, kwargs)]

    def _as_arg(self, leaf: Any) -> Arg:
        if type(leaf) is float and math.isfinite(leaf) and self.extra(self.profile.passed_floats):
            return self.argument(leaf)
        if isinstance(leaf, Tensor):
            return Ref(self.name_of(leaf))
        return symbol_of(leaf)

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
        too_large = value.numel() > self._max_elements or value.dim() > _MAX_RESULT_RANK
        missing = name_of(value.dtype) in self.space.without_dtypes
        return too_large or missing or value.dtype == torch.complex32
