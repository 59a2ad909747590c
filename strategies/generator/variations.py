"""A call that differs from a given one in one respect. Eager may well refuse the result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import count

import torch
from torch import Tensor

from strategies.generator.choices import Choices
from strategies.generator.configs import AUTOCASTS, GRAD_OFF
from strategies.generator.dtypes import draw_dtype
from strategies.generator.layouts import Layout, draw_layout
from strategies.generator.shapes import Shape, draw_size, most_elements
from strategies.generator.values import draw_scalar, passable
from strategies.model import eager, memory
from strategies.model.dtypes import name_of, symbol_of
from strategies.model.ops.drawer import Rejected
from strategies.model.program import Base, Call, Program, Recipe, defined_names
from strategies.model.values import VALUE_SETS
from strategies.model.views import View, chained, strided

_CONTEXTS = (*GRAD_OFF, *AUTOCASTS)


class Arguments:
    """The arguments of a program's last call. Each method gives a changed copy of that call."""

    def __init__(self, program: Program) -> None:
        self.call, values = program.calls[-1], eager.prepare(program.calls[-1])
        self._taken = {*values, *defined_names(program.body)}
        self.tensors = {
            name: values[name] for name in program.parameters if isinstance(values[name], Tensor)
        }
        self.numbers = {k: values[k] for k in program.parameters if k not in self.tensors}

    def ordinary(self) -> list[str]:
        """The tensors that may hold any values, in any layout."""
        recipes = {name: self.call.recipe_behind(name) for name in self.tensors}
        free = (name for name, recipe in recipes.items() if recipe and recipe.name in VALUE_SETS)
        return [name for name in free if name not in self.call.held]

    def new_name(self) -> str:
        name = next(f"p{n}" for n in count() if f"p{n}" not in self._taken)
        self._taken.add(name)
        return name

    def base(self, name: str, shape: Shape, dtype: torch.dtype | None = None) -> Base:
        """A base with values like those of this argument."""
        tensor, recipe = self.tensors[name], self.call.recipe_behind(name)
        dtype = dtype or tensor.dtype
        gradient = tensor.requires_grad and (dtype.is_floating_point or dtype.is_complex)
        recipe = recipe or Recipe(VALUE_SETS[0], 0)
        return Base(name_of(dtype), shape, recipe, gradient, self.call.held.get(name, ""))

    def remade(self, name: str, dtype: torch.dtype | None = None) -> tuple[Base, Sequence[View]]:
        """This argument on a base of its own, with the order of its dimensions in memory."""
        kept = _ordered_like(self.tensors[name], tuple(self.tensors[name].shape))
        return self.base(name, kept.base_shape, dtype), kept.views

    def replaced(self, new: Mapping[str, tuple[Base, Sequence[View]]]) -> Call:
        """Each of these is now its views of its base. Those with one `Base` object share it."""
        # What had one of these names may still be the source of another argument.
        old = {name: self.new_name() for name in new}
        call = self.call.renamed(lambda name: old.get(name, name))
        inputs, setup, sources = dict(call.inputs), list(call.setup), dict[int, str]()
        for name, (base, views) in new.items():
            source = sources.setdefault(id(base), self.new_name() if views else name)
            inputs[source] = base
            names = [source, *(self.new_name() for _ in views[1:]), name]
            setup += chained(views, names) if views else []
        return Call(inputs, tuple(setup), call.around)

    def reshaped(self, shapes: Mapping[str, Shape], bounds: Mapping[int, int]) -> Call:
        """Each keeps the order of its dimensions in memory. `bounds` maps those of indices."""
        new = {}
        for name, shape in shapes.items():
            layout = _ordered_like(self.tensors[name], shape)
            base = self.base(name, layout.base_shape)
            if isinstance(base.values, Recipe) and (old := base.values.bound):
                base = replace(base, values=replace(base.values, bound=bounds.get(old, old)))
            new[name] = base, layout.views
        return self.replaced(new)


def _ordered_like(tensor: Tensor, shape: Shape) -> Layout:
    order = memory.dimension_order(tensor)
    if tensor.is_contiguous() or len(order) != len(shape):
        return Layout(shape, ())
    return Layout(tuple(shape[dim] for dim in order), (View("permute", (memory.inverse(order),)),))


def _at(tensor: Tensor, offset: int) -> list[View]:
    return [strided(tuple(tensor.shape), tensor.stride(), offset)]


def layout(choose: Choices, given: Arguments) -> Call:
    name = choose.pick(given.ordinary())
    drawn = draw_layout(choose, given.tensors[name].shape)
    return given.replaced({name: (given.base(name, drawn.base_shape), drawn.views)})


def offset(choose: Choices, given: Arguments) -> Call:
    """The same strides, elsewhere in a larger storage."""
    name, shift = choose.pick(given.ordinary()), choose.pick((1, 3, 4, 16))
    tensor = given.tensors[name]
    base = given.base(name, (memory.extent(tensor) + shift,))
    return given.replaced({name: (base, _at(tensor, int(tensor.storage_offset()) + shift))})


def sharing(choose: Choices, given: Arguments) -> Call:
    """Two arguments are one tensor, or keep their strides and lie in one storage."""
    first = choose.pick(given.ordinary())
    one = given.tensors[first]
    others = [name for name in given.ordinary() if given.tensors[name].dtype == one.dtype]
    second = choose.pick([name for name in others if name != first])
    other = given.tensors[second]
    if one.shape == other.shape and choose.chance(0.4):
        base, itself = given.base(first, tuple(one.shape)), View("to", (symbol_of(one.dtype),))
        return given.replaced({first: (base, ()), second: (base, [itself])})
    shift = choose.pick((0, 1, memory.extent(one)))
    base = given.base(first, (max(memory.extent(one), memory.extent(other) + shift),))
    return given.replaced({first: (base, _at(one, 0)), second: (base, _at(other, shift))})


def number(choose: Choices, given: Arguments) -> Call:
    name = choose.pick(list(given.numbers))
    old = given.numbers[name]
    new = not old if isinstance(old, bool) else draw_scalar(choose, isinstance(old, float))
    return replace(given.call, inputs={**given.call.inputs, name: passable(new)})


def size(choose: Choices, given: Arguments) -> Call:
    """A size changes wherever it stands, since the body may need those equal."""
    old = choose.pick(sorted({n for tensor in given.tensors.values() for n in tensor.shape}))
    new = draw_size(choose) if choose.chance(0.6) else max(old + choose.pick((1, -1, old)), 0)
    shapes = {
        name: tuple(new if n == old else n for n in tensor.shape)
        for name, tensor in given.tensors.items()
        if old in tensor.shape or getattr(given.call.recipe_behind(name), "bound", None) == old
    }
    if any(torch.Size(shape).numel() > most_elements(choose) for shape in shapes.values()):
        raise Rejected
    return given.reshaped(shapes, {old: max(new, 1)})


def broadcast(choose: Choices, given: Arguments) -> Call:
    """One dimension of one argument has a single element, or is missing."""
    name = choose.pick(list(given.tensors))
    shape = list(given.tensors[name].shape)
    dim = choose.between(0, len(shape) - 1)
    shape[dim : dim + 1] = [] if dim == 0 and choose.chance(0.5) else [1]
    return given.reshaped({name: tuple(shape)}, {})


def rank(choose: Choices, given: Arguments) -> Call:
    """The arguments with the most dimensions gain or lose their first."""
    most = choose.pick(sorted({tensor.dim() for tensor in given.tensors.values()})[-1:])
    lead, rest = choose.pick((((), 1), ((1,), 0), ((2,), 0)))
    shapes = {k: (*lead, *t.shape[rest:]) for k, t in given.tensors.items() if t.dim() == most}
    return given.reshaped(shapes, {})


def dtype(choose: Choices, given: Arguments) -> Call:
    """For one argument, or for all that had its dtype."""
    first, new = choose.pick(given.ordinary()), draw_dtype(choose, "fib")
    alike = [k for k, tensor in given.tensors.items() if tensor.dtype == given.tensors[first].dtype]
    changed = alike if choose.chance(0.7) else [first]
    return given.replaced({name: given.remade(name, new) for name in changed})


def gradient(choose: Choices, given: Arguments) -> Call:
    """One argument of floats needs a gradient where it needed none, or the other way round."""
    name = choose.pick([k for k in given.ordinary() if given.tensors[k].is_floating_point()])
    base, views = given.remade(name)
    return given.replaced({name: (replace(base, requires_grad=not base.requires_grad), views)})


def conjugate(choose: Choices, given: Arguments) -> Call:
    """One complex argument stands for the conjugate of what its storage holds."""
    name = choose.pick([k for k in given.ordinary() if given.tensors[k].is_complex()])
    base, views = given.remade(name)
    return given.replaced({name: (base, [*views, View("conj")])})


def context(choose: Choices, given: Arguments) -> Call:
    """The caller holds a context where it held none, or the other way round."""
    return replace(given.call, around=() if given.call.around else (choose.pick(_CONTEXTS),))


Variation = Callable[[Choices, Arguments], Call]
