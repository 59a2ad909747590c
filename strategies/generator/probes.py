"""Further calls of a compiled program, to try on its guards. They follow from the program alone."""

from contextlib import suppress
from dataclasses import replace

from strategies.generator import variations
from strategies.generator.choices import Choices, strategy_of
from strategies.generator.stream import example
from strategies.generator.variations import Arguments, Variation
from strategies.model.encoding import fingerprint
from strategies.model.ops.drawer import Rejected
from strategies.model.program import OVERWRITING, Call, Program, Step, without_unused_inputs

# Static guards should turn away all of these but the first two.
_ALWAYS: tuple[Variation, ...] = (
    variations.offset,
    variations.sharing,
    variations.layout,
    variations.number,
    variations.size,
)
# These guards are alike for all programs, so each program tries one of them.
_IN_TURN: tuple[Variation, ...] = (
    variations.dtype,
    variations.rank,
    variations.broadcast,
    variations.gradient,
    variations.conjugate,
    variations.context,
)
# Once sizes and numbers are symbols, each guard on them was written by some part of the compiler.
_IF_SYMBOLIC: tuple[Variation, ...] = (
    *[variations.size] * 10,
    *[variations.number] * 4,
    *[variations.layout] * 2,
)


def probes_of(program: Program) -> list[tuple[str, Call]]:
    """Calls, each with the one respect in which it differs from the last. Eager may refuse some."""
    symbolic = program.settings.dynamic or len(program.calls) > 1
    given, key = Arguments(program), fingerprint(program)
    in_turn = _IN_TURN[int(key, 16) % len(_IN_TURN)]

    def draw(choose: Choices) -> list[tuple[str, Call]]:
        calls = []
        for vary in (*_ALWAYS, *(_IF_SYMBOLIC if symbolic else ()), in_turn):
            with suppress(Rejected):
                varied = replace(program, calls=(vary(choose, given),))
                name = f"{vary.__name__} with symbols" if symbolic else vary.__name__
                calls.append((name, without_unused_inputs(varied).calls[0]))
        return calls

    calls, last = example(strategy_of(draw), key), program.calls[-1]
    # Within a region, eager itself may read a tensor again without noticing the write.
    if program.backward and not last.overwrites and not any(s.regions for s in program.body):
        calls.append((OVERWRITING, replace(last, around=(*last.around, Step((), OVERWRITING, ())))))
    return calls
