"""The dtypes and ops that a backend is never given, by the user's flags or by its own word."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from torch import Tensor

from fuzz.system.errors import UsageError
from fuzz.torch_private.dispatch import calls_of
from strategies.generator.space import SearchSpace
from strategies.model import eager
from strategies.model.dtypes import name_of
from strategies.model.ops import OPS, matching
from strategies.model.ops.undefined import Undefined
from strategies.model.program import ITEM_BYTES, Program

# The attribute of a backend's callable in which it declares its limits.
ATTRIBUTE = "stridefuzz_limits"
OUTSIDE = "outside the limits"

Words = str | Iterable[Any] | None


@dataclass(frozen=True)
class Limits:
    without_dtypes: frozenset[str] = frozenset()
    without_ops: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.without_dtypes or self.without_ops)

    def __or__(self, other: "Limits") -> "Limits":
        return Limits(
            self.without_dtypes | other.without_dtypes, self.without_ops | other.without_ops
        )

    @property
    def plainest_dtype(self) -> str:
        """For the programs that check the machine."""
        order = ("float32", "float16", "bfloat16", "float64", "int32", *ITEM_BYTES)
        return next((name for name in order if name not in self.without_dtypes), order[0])

    def breach(self, program: Program) -> str:
        """The first op or dtype that the program needs and may not have. It runs in eager mode."""
        if not self:
            return ""
        unwanted = self.without_dtypes | self.without_ops
        return next((name for name in _needs(program) if name in unwanted), "")


def _needs(program: Program) -> Iterator[str]:
    yield from program.ops
    yield from (base.dtype for base in program.bases)
    for name in program.parameters:
        first, *later = (call.inputs.get(name) for call in program.calls)
        is_symbol = program.settings.dynamic or any(value != first for value in later)
        if isinstance(first, float) and is_symbol:
            yield "float64"  # Dynamo passes such a number to the backend as a tensor.
    with suppress(*eager.REFUSALS, Undefined):
        yield from _in_aten(program)


def _in_aten(program: Program) -> Iterator[str]:
    """Composite ops and backward passes bring ops and dtypes that no step names."""
    for call in program.calls:
        values = eager.prepare(call)
        yield from (name_of(t.dtype) for t in values.values() if isinstance(t, Tensor))

        def run(call: Any = call, values: eager.Values = values) -> None:
            with eager.holding(call.around):
                for step in program.body:
                    eager.run_step(step, values, checked=False)
            eager.backward(eager.roots(program, values))

        for aten, results in calls_of(run):
            yield aten.name.strip("_")
            yield from (name_of(tensor.dtype) for tensor in eager.tensors_in(results))


@cache  # The generator caches its weights for each `SearchSpace` object.
def within(space: SearchSpace, limits: Limits) -> SearchSpace:
    if not limits:
        return space
    dtypes = space.without_dtypes | limits.without_dtypes
    return replace(space, without_dtypes=dtypes, without_ops=limits.without_ops)


def _words(given: Words) -> list[str]:
    items = [given] if isinstance(given, str) else given or ()
    words = (word.strip() for item in items for word in str(item).split(","))
    return [word.removeprefix("torch.") for word in words if word]


def _other_dtypes(given: Words) -> frozenset[str]:
    if given is None:
        return frozenset()
    for word in (words := _words(given)) or [""]:
        if word not in ITEM_BYTES:
            near = difflib.get_close_matches(word, ITEM_BYTES, n=1)
            hint = f"did you mean {near[0]!r}? " if near else ""
            raise ValueError(
                f"unknown dtype {word!r}; {hint}The dtypes are {', '.join(ITEM_BYTES)}"
            )
    return frozenset(ITEM_BYTES.keys() - set(words))


def _with_other_forms(given: Words) -> frozenset[str]:
    """A backend that lacks an op also lacks it in place, and on lists of tensors."""
    words = _words(given)
    names = {op.name for op in matching(",".join(words), drawable=False)} if words else set()
    plain = {name: OPS.get(op.out_of_place, op) for name, op in OPS.items()}
    forms = {name for name, op in plain.items() if names & {op.name, op.per_tensor}}
    return frozenset(names | forms)


def of_flags(dtypes: Words, skip_ops: Words) -> Limits:
    return _parsed({"--dtypes": dtypes, "--skip-ops": skip_ops})


def declared_by(compiler: object, name: str) -> Limits:
    given = getattr(compiler, ATTRIBUTE, {})
    place, keys = f"{ATTRIBUTE} of {name}", ("dtypes", "skip_ops")
    if not isinstance(given, Mapping) or given.keys() - set(keys):
        raise UsageError(f"{place} must be a dict with the keys `dtypes` and `skip_ops`")
    return _parsed({f"`{key}` in {place}": given.get(key) for key in keys})


def _parsed(given: Mapping[str, Words]) -> Limits:
    """`given` has the dtypes and then the ops, each under the name that an error should give."""
    parts = []
    for parse, (place, words) in zip(
        (_other_dtypes, _with_other_forms), given.items(), strict=True
    ):
        try:
            parts.append(parse(words))
        except (ValueError, TypeError) as error:
            raise UsageError(f"{place}: {error}") from None
    return Limits(*parts)
