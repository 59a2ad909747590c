"""Tells a failure of the machine from the compiler's, by running programs that are known to work.

If they fail alike with the same settings, the program is not to blame. If they pass once the
settings are the default ones, this machine lacks something that only those settings need.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from fuzz.results.verdict import Divergence, Symptom
from fuzz.system.errors import DeviceFault, UnusableSettings
from strategies.model.program import Base, Call, Program, Recipe, Settings
from strategies.model.syntax import parse_step


def simple_program(*body: str, backward: bool = False, dtype: str = "float32") -> Program:
    """From `x`, a small matrix, to `y`."""
    x = Base(dtype, (3, 19), Recipe("small-integers", 0), requires_grad=backward)
    return Program((Call({"x": x}),), tuple(map(parse_step, body)), ("y",), backward)


# They share no op, so one bug of the compiler's is unlikely to fail them all.
KNOWN_GOOD = ("y = relu(x)", "y = mul(x, x)", "y = cos(x)")


def _likeness(failure: Divergence) -> tuple[object, ...]:
    return failure.symptom, failure.signal


class Control:
    """`failure_of` runs a program in a fresh process, and gives how it failed, if it did."""

    def __init__(
        self, failure_of: Callable[[Program], Divergence | None], dtype: str = "float32"
    ) -> None:
        self._failure_of, self._dtype = failure_of, dtype
        self._cleared: set[object] = set()
        self._expected: set[Symptom] = set()

    def expect(self, symptoms: Iterable[Symptom]) -> None:
        """An error whose message is on file needs no check. A crash has none."""
        self._expected = {each for each in symptoms if each.kind == "error" and each.reason}

    def forget(self) -> None:
        """Check every failure again, since the machine may have broken in the meantime."""
        self._cleared.clear()
        self._expected.clear()

    def check(self, program: Program, failure: Divergence) -> None:
        """Raise `UnusableSettings` or `DeviceFault`, unless the failure is the program's own."""
        if failure.symptom in self._expected:
            return
        key = repr(program.settings), program.backward, _likeness(failure)
        if key in self._cleared or not self._all_fail(program.settings, program.backward, failure):
            self._cleared.add(key)
            return
        plain = program.settings == Settings() and not program.backward
        if plain or self._all_fail(Settings(), False, failure):
            raise DeviceFault(
                f"even the simplest program {failure.summary}, so the machine is at fault. "
                "Check its driver and toolchain, and run `python -m fuzz doctor`"
            )
        raise UnusableSettings(f"even the simplest program {failure.summary}")

    def _all_fail(self, settings: Settings, backward: bool, failure: Divergence) -> bool:
        programs = (
            simple_program(step, backward=backward, dtype=self._dtype) for step in KNOWN_GOOD
        )
        failures = (self._failure_of(replace(one, settings=settings)) for one in programs)
        return all(other and _likeness(other) == _likeness(failure) for other in failures)
