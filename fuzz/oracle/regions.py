"""How the reference runs get through a step that holds regions.

Contexts and control flow are followed step by step, in all the runs at once. A transform cannot be
entered so. It counts as one op, and is judged only where nothing within it is in doubt.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor

from fuzz.oracle import noise
from fuzz.oracle.refusals import Refused, Unsettled, refused_on
from strategies.model import eager
from strategies.model.eager import REFUSALS, Values, tensors_in
from strategies.model.ops import OPS
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Ref, Region, Step

# The square of anything larger overflows in float32.
_HUGE = 1e18


class _Everywhere:
    """One value as each run has it, eager's first."""

    def __init__(self, values: list[Any]) -> None:
        self.values = values

    def __bool__(self) -> bool:
        if len({bool(value) for value in self.values}) > 1:
            raise Unsettled
        return bool(self.values[0])

    def __getattr__(self, name: str) -> Any:
        return getattr(self.values[0], name)

    def clone(self) -> "_Everywhere":
        return _Everywhere([value.clone() for value in self.values])


def follow(step: Step, scopes: list[Values], run: Callable[[Step], None]) -> None:
    """Carry out the step in every scope. `run` does so for each step within it."""

    def gather(name: str) -> _Everywhere:
        return _Everywhere([scope[name] for scope in scopes])

    def scatter(names: tuple[str, ...], values: tuple[Any, ...]) -> None:
        for name, value in zip(names, values, strict=True):
            for number, scope in enumerate(scopes):
                scope[name] = value.values[number] if isinstance(value, _Everywhere) else value

    def enter(region: Region, *args: Any) -> tuple[_Everywhere, ...]:
        scatter(region.parameters, args)
        for inner in region.body:
            run(inner)
        return tuple(map(gather, region.outputs))

    op = OPS[step.op]
    assert op.construct and op.construct.followed_as
    args = [gather(arg.name) if isinstance(arg, Ref) else arg for arg in step.args]
    kwargs = eager.resolve(step, scopes[0])[1] | ({"device": "cpu"} if op.takes_device else {})
    functions = [partial(enter, region) for region in step.regions]
    scatter(step.targets, op.construct.followed_as(*functions, *args, **kwargs))


class Watch:
    """Runs the steps within an opaque one in eager mode, and notes what puts it in doubt."""

    def __init__(self, holder: Step) -> None:
        self._holder = holder
        self._in_doubt = False
        self._coarsest = 0.0

    def __call__(self, step: Step, values: Values) -> None:
        op, (args, kwargs) = OPS[step.op], eager.resolve(step, values, self)
        if op.undefined and not (op.family == "random" and self._for_any_stream):
            try:
                with refused_on(*REFUSALS, Undefined):
                    mask = op.undefined(*args, **kwargs)
                    self._in_doubt |= bool(_unwrapped(mask).any())
            except Refused:
                self._in_doubt = True
        result = op.call(args, kwargs, "cpu")
        eager.bind(step, result, values)
        self._look_at(tensors_in(args, list(kwargs.values()), result))

    @property
    def _for_any_stream(self) -> bool:
        construct = OPS[self._holder.op].construct
        return bool(construct and construct.for_any_stream)

    def _look_at(self, tensors: list[Tensor]) -> None:
        for tensor in map(_unwrapped, tensors):
            if eps := noise.stored_eps(tensor.dtype):
                self._coarsest = max(self._coarsest, eps)
                self._in_doubt |= not bool((tensor.abs() < _HUGE).all())

    def doubts(self, operands: list[Tensor], results: list[Tensor]) -> bool:
        """Whether something was undefined, not finite, or rounded too coarsely.

        The runs disturb only the operands, and may miss a jump that follows so large a rounding.
        """
        self._look_at(operands + results)
        finest = min((noise.stored_eps(result.dtype) for result in results), default=0)
        coarse = self._coarsest > min(finest, noise.stored_eps(torch.float32))
        return self._in_doubt or (coarse and not self._for_any_stream)


def _unwrapped(value: Any) -> Tensor:
    """All the elements of a tensor, even within `vmap`."""
    return torch.func.debug_unwrap(torch.as_tensor(value))
