"""The last touch on a reduced program: names in order, and small inputs as literals."""

from dataclasses import replace
from itertools import chain, count

from strategies.model.program import Base, Program, defined_names
from strategies.model.values import tensor_of

_MAX_SHOWN = 48


def _spelt_out(base: Base) -> Base:
    if base.numel > _MAX_SHOWN:
        return base
    return replace(base, values=tuple(tensor_of(base).flatten().tolist()))


def tidy(program: Program) -> Program:
    parameters = chain("xabcde", (f"x{n}" for n in count(1)))
    names = dict(zip(program.parameters, parameters, strict=False))
    results = defined_names(program.body)
    names |= {name: "y" if len(results) == 1 else f"y{n}" for n, name in enumerate(results, 1)}
    for call in program.calls:
        views = [name for step in call.setup for name in step.targets]
        for prefix, group in (("base", call.inputs), ("view", views)):
            for name in group:
                taken = sum(new.startswith(prefix) for new in names.values())
                names.setdefault(name, f"{prefix}{taken + 1 if taken else ''}")
    return program.with_bases(_spelt_out).renamed(names.__getitem__)
