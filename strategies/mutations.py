"""Programs that resemble a given one, since bugs cluster.

The parent's steps are added to a new draft one by one, on inputs with new layouts and values. A
step that no longer fits has its arguments drawn again, so a mutant is as valid as any program.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import torch
from hypothesis import reject
from hypothesis import strategies as st
from torch import Tensor

from strategies import eager
from strategies.choices import Rejected
from strategies.draft import Draft
from strategies.dtypes import draw_dtype
from strategies.ops import OPS, WEIGHTS, Op
from strategies.palette import USUAL, Palette
from strategies.program import Program, Recipe, Ref, Step
from strategies.programs import add_step, allows, finish, new_draft, pick_op, takes
from strategies.settings import Way, draw_way
from strategies.values import VALUE_SETS

_CHANGES = {"sizes": 2, "dtype": 3, "arguments": 2, "sibling": 3, "insert": 4, "splice": 3}
_SIZES = (1, 2, 3, 7, 8, 9, 16, 17, 33)
_ATTEMPTS = 6
# Mutants of mutants would otherwise grow without end.
_MAX_STEPS = 12


@st.composite
def mutations(
    draw: st.DrawFn,
    parent: Program,
    other: Program | None = None,
    way: Way | None = None,
    palette: Palette = USUAL,
) -> Program:
    """`parent` with other sizes, another dtype, one step changed or added, or `other` after it."""
    way = way or draw_way(Draft(draw))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for _ in range(_ATTEMPTS):
            draft = new_draft(draw, way, palette)
            with draft.attempt():
                change = draft.weighted(_CHANGES)
                ends = _Copy(draft, parent).run(change)
                if change == "splice":
                    ends = _Copy(draft, other or parent, draft.pick(ends)).run(change)
                if len(draft.body) <= max(_MAX_STEPS, len(parent.body) + 1):
                    return finish(draft, way, ends)
    reject()


class _Copy:
    """Adds a program's steps to the draft. `start` stands in for its first tensor."""

    def __init__(self, draft: Draft, program: Program, start: str | None = None) -> None:
        self._draft, self._program = draft, program
        try:
            self._old = eager.run_steps(program.body, eager.prepare(program.calls[0]))
        except (*eager.REFUSALS, eager.Undefined, KeyError):  # It comes from another torch.
            raise Rejected from None
        tensors = [name for name in program.parameters if isinstance(self._old[name], Tensor)]
        self._names = dict(zip(tensors, [start] if start else [], strict=False))
        self._first: Tensor | None = self._old[tensors[0]] if tensors else None
        self._sizes: dict[int, int] = {}
        self._dtypes: dict[torch.dtype, torch.dtype] = {}

    def run(self, change: str) -> list[str]:
        """The names of the last results."""
        draft, body, first = self._draft, self._program.body, self._first
        if change == "dtype" and first is not None:
            self._dtypes[first.dtype] = draw_dtype(draft, "f" if draft.backward else "bifc")
        if change == "sizes" and first is not None:
            self._sizes = {size: draft.pick(_SIZES) for size in first.shape if draft.chance(0.6)}
        at = draft.between(0, len(body) - (change != "insert"))
        ends: list[str] = []
        for number, step in enumerate(body):
            ends = self._step(step, change if number == at else "")
            if not ends:
                raise Rejected
            padded = ends + ends[-1:] * len(step.targets)
            self._names.update(zip(step.targets, padded, strict=False))
        return self._extend(draft.pick(ends)) if at == len(body) else ends

    def _step(self, step: Step, change: str) -> list[str]:
        draft, op = self._draft, OPS[step.op]
        old = next((name for name in step.reads if isinstance(self._old[name], Tensor)), None)
        if old and change == "insert":
            self._names[old] = self._extend(self._name(old))[0]
        subject = draft.values[self._name(old)] if old else None
        if not (subject is None or isinstance(subject, Tensor)) or not allows(draft.palette, op):
            raise Rejected
        # An op's own strategy knows which arguments suit a dtype.
        same_dtype = subject is None or subject.dtype == self._old[str(old)].dtype
        if same_dtype and change not in ("arguments", "sibling"):
            names = dict(self._names)
            with draft.attempt():
                return self._verbatim(op, step)
            self._names = names
        choose = (lambda: self._sibling(op)) if change == "sibling" else (lambda: op)
        return self._drawn(choose, subject)

    def _verbatim(self, op: Op, step: Step) -> list[str]:
        if "out" in step.kwargs or op.reshapes_in_place:  # Dynamo takes these only in some forms.
            raise Rejected
        step = step.with_leaves(lambda x: Ref(self._name(x.name)) if isinstance(x, Ref) else x)
        return self._draft.add(op, step.args, dict(step.kwargs))

    def _drawn(self, choose: Callable[[], Op], subject: Tensor | None) -> list[str]:
        for _ in range(_ATTEMPTS):
            with self._draft.attempt():
                op = choose()
                op = OPS.get(op.name.removesuffix("_"), op) if op.reshapes_in_place else op
                if op.arguments and takes(op, subject):
                    return add_step(self._draft, op, subject, keep_op=True)
        raise Rejected

    def _extend(self, name: str) -> list[str]:
        subject = self._draft.values[name]
        if not isinstance(subject, Tensor):
            raise Rejected
        return self._drawn(lambda: pick_op(self._draft, subject, {}), subject)

    def _sibling(self, op: Op) -> Op:
        weights = (self._draft.palette.weights or WEIGHTS).items()
        return OPS[self._draft.weighted({n: w for n, w in weights if OPS[n].family == op.family})]

    def _name(self, old: str) -> str:
        """The new name of a value. A parameter is drawn when it is first needed."""
        if old not in self._names:
            self._names[old] = self._parameter(old, self._old[old])
        return self._names[old]

    def _parameter(self, name: str, value: Any) -> str:
        draft = self._draft
        if not isinstance(value, Tensor):
            return draft.argument(value).name
        recipe = self._program.calls[0].recipe_behind(name)
        if recipe is None and not value.is_floating_point() and value is not self._first:
            raise Rejected  # These literals may be indices.
        if recipe is None or recipe.name in VALUE_SETS:
            recipe = Recipe(VALUE_SETS[0], 0)
        if recipe.bound is not None:
            recipe = replace(recipe, bound=self._sizes.get(recipe.bound, recipe.bound))
        shape = [self._sizes.get(size, size) for size in value.shape]
        dtype = value.dtype if recipe.bound else self._dtypes.get(value.dtype, value.dtype)
        return draft.name_of(draft.input(shape, dtype, recipe.name, recipe.bound))
