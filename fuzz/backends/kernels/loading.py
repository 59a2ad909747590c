"""Runs the user's `MODULE:CALLABLE`, and finds the kernels in what that returns."""

import pkgutil
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn

from fuzz.backends.kernels.names import KERNEL, Named
from fuzz.system.errors import UsageError
from fuzz.torch_private import custom_ops
from strategies.model.trees import tensors_of, with_tensors

Arguments = tuple[Sequence[Any], Mapping[str, Any]]

_EXPECTED = {
    KERNEL: "a function, its example arguments and, if it has one, its reference",
    "model": "a module and its example inputs",
}


@dataclass(frozen=True)
class Loaded:
    function: Callable[..., Any]
    arguments: Arguments
    reference: Callable[..., Any] | None = None

    @property
    def tensors(self) -> list[Tensor]:
        return tensors_of(self.arguments)

    def call(self, function: Callable[..., Any], tensors: Sequence[Tensor]) -> list[Tensor]:
        """With these in place of the example's. One that only writes gives its first tensor."""
        args, kwargs = with_tensors(self.arguments, tensors)
        results = tensors_of(function(*args, **kwargs)) or [tensors[0]]
        # No aliases are promised, and a result that is an argument would pass for a view.
        return [result.clone() for result in results]


@contextmanager
def blaming(named: Named) -> Iterator[None]:
    """Whatever the user's code raises becomes a `UsageError`, with its line."""
    start = " ".join(named.arguments)
    try:
        yield
    except UsageError as error:
        raise UsageError(f"{start}: {error}") from None
    except (Exception, SystemExit) as error:
        file = named.maker.partition(":")[0].rpartition(".")[2] + ".py"
        own = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.endswith(file)]
        place = f" at {own[-1].filename}:{own[-1].lineno}" if own else ""
        words = f"{type(error).__name__}{place}: {str(error).partition(chr(10))[0]}"
        raise UsageError(f"{start}: it raised {words}") from None


def made_by(named: Named) -> Loaded:
    if ":" not in named.maker:
        raise UsageError(f"expected MODULE:CALLABLE, as in my_{named.flag}s:small")
    torch.manual_seed(0)
    make = pkgutil.resolve_name(named.maker)
    made = make() if callable(make) and not isinstance(make, nn.Module) else None
    lengths = (2, 3) if named.flag == KERNEL else (2,)
    is_whole = isinstance(made, tuple | list) and len(made) in lengths and callable(made[0])
    if not (made and is_whole and all(each is None or callable(each) for each in made[2:])):
        raise UsageError(f"it must be a function that returns {_EXPECTED[named.flag]}")
    function, inputs, *reference = made
    if isinstance(inputs, Mapping):
        return Loaded(function, ((), dict(inputs)), *reference)
    args = tuple(inputs) if isinstance(inputs, tuple | list) else (inputs,)
    return Loaded(function, (args, {}), *reference)


def custom_ops_of(model: Loaded) -> dict[str, Loaded]:
    """Each with the arguments of its first call."""
    args, kwargs = model.arguments
    with torch.compiler.set_stance("force_eager"), custom_ops.noting() as calls:
        model.function(*args, **kwargs)
    given = (each for each in reversed(calls) if each.operands)
    return {str(each.op): Loaded(each.op, (each.args, each.kwargs)) for each in given}


@cache
def kernels_of(named: Named) -> dict[str, Loaded]:
    """By name, which is empty for the only one of a `--kernel`."""
    with blaming(named):
        made = made_by(named)
        return {"": made} if named.flag == KERNEL else custom_ops_of(made)
