"""Draws the operands of a program's next step: tensors, numbers, dimensions and keywords."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import torch
from hypothesis import strategies as st
from torch import Tensor

from strategies.generator.configs import RunConfig
from strategies.generator.dtypes import WEIGHTS, draw_dtype
from strategies.generator.layouts import Layout, draw_layout
from strategies.generator.partial_program import MAX_RESULT_RANK, Parameter, PartialProgram
from strategies.generator.profiles import Profile
from strategies.generator.shapes import RANKS, Shape, draw_shape
from strategies.generator.space import SearchSpace
from strategies.generator.values import draw_recipe, draw_scalar, passable
from strategies.model.dtypes import kind_of, name_of
from strategies.model.ops import OPS
from strategies.model.ops.drawer import Rejected
from strategies.model.program import (
    ATTRIBUTE,
    BUFFER,
    PARAMETER,
    Arg,
    Base,
    Ref,
    Scalar,
    Step,
)
from strategies.model.values import VALUE_SETS, tensor_of
from strategies.model.views import chained

# With a module, how each operand after the first is held. Most are its weights.
_HELD = {PARAMETER: 55, BUFFER: 15, ATTRIBUTE: 5, "": 25}


class Draft(PartialProgram):
    """The `Drawer` that op entries are given. It hands out real tensors."""

    def __init__(
        self,
        draw: st.DrawFn,
        config: RunConfig,
        space: SearchSpace,
        profile: Profile,
        damping: Mapping[str, float] | None = None,
    ) -> None:
        super().__init__(draw, config, space, profile)
        # Scalar arguments and sizes read from a shape matter most where calls or shapes vary.
        varying = config.calls > 1 or config.settings.dynamic
        self.symbolic_share = 0.9 if config.same_tensors else 0.5 if varying else 0.04
        self.scalar_share, self.cast_share = profile.scalars, profile.conversions
        self.damping = damping or {}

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

    def dims(self, x: Tensor, least: int = 1, most: int = MAX_RESULT_RANK) -> list[int]:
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

    def _as_arg(self, leaf: Any) -> Arg:
        if type(leaf) is float and math.isfinite(leaf) and self.extra(self.profile.passed_floats):
            return self.argument(leaf)
        return super()._as_arg(leaf)
