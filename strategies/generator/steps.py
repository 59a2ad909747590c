"""Draws one ordinary step: its operand, its op, and whether it works in place."""

import difflib
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from torch import Tensor

from strategies.generator.draft import Draft
from strategies.generator.dtypes import draw_dtype
from strategies.generator.keywords import declared_keyword
from strategies.generator.profiles import Profile
from strategies.generator.shapes import RANKS, draw_shape
from strategies.generator.space import SearchSpace
from strategies.model.dtypes import kind_of
from strategies.model.ops import OPS, WEIGHTS, Op
from strategies.model.ops.drawer import Rejected
from strategies.model.ops.op import Arguments
from strategies.model.ops.schemas import optional_parameters
from strategies.model.program import Ref

ATTEMPTS_PER_STEP = 8
_OUT_SHARE = 0.03


def add_any_step(draft: Draft, subject: Tensor | None) -> list[str]:
    if draft.body and draft.extra(draft.space.look_alikes):
        return add_step(draft, *_look_alike(draft))
    op = OPS[draft.weighted(_weights(draft, subject))]
    if not escapes_damping(draft, op):
        raise Rejected
    return add_step(draft, op, subject)


def pick_subject(draft: Draft, ends: list[str]) -> Tensor | None:
    """The tensor that the next step works on: usually the last result."""
    if not ends:
        return None
    if draft.chance(draft.profile.siblings):
        return draft.sibling()
    if draft.chance(draft.profile.revisits):
        return draft.pick(draft.tensors())
    return draft.values[draft.pick(ends)]


def takes(op: Op, subject: Tensor | None) -> bool:
    return subject is None or op.takes(kind_of(subject.dtype), subject.dim())


def allows(space: SearchSpace, op: Op) -> bool:
    is_listed = space.weights is None or op.name in space.weights
    return is_listed and op.name not in space.without_ops


def _weights(draft: Draft, subject: Tensor | None) -> dict[str, float]:
    form = None if subject is None else (kind_of(subject.dtype), subject.dim())
    return _weights_for(draft.space, draft.profile, form)


@lru_cache(maxsize=512)
def _weights_for(
    space: SearchSpace, profile: Profile, form: tuple[str, int] | None
) -> dict[str, float]:
    return {
        name: weight * profile.factor(name, OPS[name].family)
        for name, weight in (space.weights or WEIGHTS).items()
        if name not in space.without_ops and (form is None or OPS[name].takes(*form))
    }


def _look_alike(draft: Draft) -> tuple[Op, Tensor]:
    """The last step's operand, with its op or one of a similar name, as `sinh` is to `sin`."""
    last = draft.body[-1]
    subject = draft.values[last.args[0].name] if last.args and isinstance(last.args[0], Ref) else 0
    if not isinstance(subject, Tensor):
        raise Rejected
    names = _weights(draft, subject)
    return OPS[draft.pick(difflib.get_close_matches(last.op, names, n=5))], subject


def escapes_damping(draft: Draft, op: Op) -> bool:
    # A name also stands for its op in place, and for its forms of each rank.
    plain = re.sub(r"[123]d$", "", op.out_of_place)
    share = draft.damping.get(op.name, draft.damping.get(op.out_of_place, draft.damping.get(plain)))
    return share is None or draft.chance(share)


def add_step(draft: Draft, op: Op, subject: Tensor | None, keep_op: bool = False) -> list[str]:
    """Returns the names of what the step made or changed."""
    if subject is None:
        shape = draw_shape(draft, [rank for rank in RANKS if rank in op.ranks])
        graded = "fc" if draft.profile.complex_gradients and "c" in op.kinds else "f"
        dtype = draw_dtype(draft, graded if draft.backward and "f" in op.kinds else op.kinds)
        constant = not draft.backward and draft.chance(0.4)
        subject = (draft.tensor if constant else draft.input)(shape, dtype)
    assert op.arguments is not None
    args, kwargs = op.arguments(draft, subject)
    if optional_parameters(op) and draft.extra(draft.profile.declared_keywords):
        kwargs = kwargs | declared_keyword(draft, op, subject)
    if draft.extra(draft.profile.passed_numbers):
        args, kwargs = _with_a_number_passed(draft, args, kwargs)
    twin = OPS.get(op.name + "_")
    # Dynamo declines to change the shape of an input.
    if twin and twin.reshapes_in_place and draft.name_of(subject) in draft.parameters:
        twin = None
    if twin and (keep_op or not allows(draft.space, twin)):
        twin = None
    takes_out = not op.writes and op.path.startswith("torch.") and draft.space.weights is None
    if twin and args and args[0] is subject and draft.chance(draft.profile.in_place):
        op = twin if escapes_damping(draft, twin) else op
    elif takes_out and draft.chance(_OUT_SHARE):
        kwargs = kwargs | {"out": _out_tensor(draft, op, args, kwargs)}
    return draft.add(op, args, kwargs)


def _with_a_number_passed(draft: Draft, args: Sequence[Any], kwargs: dict[str, Any]) -> Arguments:
    """One of the call's numbers becomes an argument of the function, be it a scalar or a size."""
    given: dict[Any, Any] = dict(enumerate(args)) | kwargs
    # Dynamo takes 0 and 1 for constants anyway.
    numbers = [
        k for k, value in given.items() if type(value) in (int, float) and value not in (0, 1)
    ]
    if numbers:
        key = draft.pick(numbers)
        given[key] = draft.argument(given[key])
    return tuple(given.pop(number) for number in range(len(args))), given


def _out_tensor(draft: Draft, op: Op, args: Sequence[object], kwargs: dict[str, object]) -> Tensor:
    """A tensor fit to be the `out=` of this call, found by making the call without one."""
    results = []
    with draft.attempt():
        results = [draft.values[name] for name in draft.add(op, args, kwargs)]
        raise Rejected
    if len(results) != 1:
        raise Rejected
    # Dynamo declines an `out=` that is not contiguous.
    out = draft.tensor(results[0].shape, results[0].dtype)
    if not out.is_contiguous():
        raise Rejected
    return out
