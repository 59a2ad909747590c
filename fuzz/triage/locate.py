"""Finds the site of a fault: the first wrong stage, and the part of it without which all is right.

What follows that stage is run in eager, so a part that cures the fault there has done the wrong.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from fuzz import backends
from fuzz.results.experiment import Code, Layer, Switch
from fuzz.torch_private import options
from fuzz.triage.checker import Checker
from fuzz.triage.symptoms import Result
from strategies.model.program import Program

_REWRITES, _OPTIONS = (Layer.PASS, Layer.PATTERN), (Layer.SETTING, Layer.FEATURE)
_IN_TRACING = ((Layer.DECOMPOSITION,), (Layer.META,), _OPTIONS)
# What is searched at each stage, in order, since turning off a later part may only hide a fault.
_SEARCHES: dict[str | None, Sequence[Sequence[Layer]]] = {
    backends.GRAPH_PASSES: (_REWRITES, (Layer.DECOMPOSITION,), _OPTIONS),
    backends.LOWERED_GRAPH: ((Layer.LOWERING,),),
    None: (_REWRITES, _OPTIONS, (Layer.LOWERING,), (Layer.META,)),
}


@dataclass(frozen=True)
class Site:
    """`checker` shows the fault there. Each of `cures` is enough alone, and has its code."""

    checker: Checker
    stage: str = ""
    cures: tuple[Switch, ...] = ()
    codes: tuple[Code, ...] = ()
    # Whether its one cure is wrong in itself. Any other may only have led to the fault.
    is_proved: bool = False
    # Whether an inner stage goes wrong too, though none of its parts cures that.
    is_in_the_graph: bool = False

    @property
    def is_narrow(self) -> bool:
        """Whether so little code is at fault that it does not matter which ops lead there."""
        return self.is_proved and self.cures[0].layer is not Layer.PASS


def locate(program: Program, checker: Checker, likely: Collection[str] = ()) -> Site:
    """`checker` is the earliest that shows the fault. The `likely` parts are tried first."""
    backend, stage = checker.tester.backend, checker.stage
    whole = backend.stage_name(stage, checker.fault.kind)
    # One run in which a flaky fault stays away says nothing, and a hang takes too long to try.
    if not backend.has_switches or checker.tries > 1 or checker.fault.kind == "hang":
        return Site(checker, whole)
    is_traced = stage in backend.stages or not backend.inner_stages
    used = checker.tester.survey(program, stage).used
    used |= options.candidates(None if is_traced else backend.generator)

    def run(off: list[Switch]) -> Result:
        return checker.without(off).results([program])[0]

    def cure_among(layers: Sequence[Layer]) -> Switch | None:
        switches = [switch for switch in used if switch.layer in layers]
        guesses = [switch for switch in reversed(switches) if (switch.op or switch.name) in likely]
        guessed = (switch for switch in guesses if run([switch]) is Result.CURED)
        return next(guessed, None) or last_cure(switches, run)

    searches = _IN_TRACING if is_traced else _SEARCHES[stage]
    if not is_traced and checker.on_screen(program):
        searches = ((Layer.META,),)  # Inductor only obeys a trace that is already wrong.
    if not (cure := next(filter(None, map(cure_among, searches)), None)):
        if stage not in backend.inner_stages:
            return Site(checker, whole)
        return replace(locate(program, checker.cheapest_build()), is_in_the_graph=True)
    if cure.layer is not Layer.FEATURE and (stage or cure.layer is not Layer.LOWERING):
        return Site(checker, str(cure.layer), (cure,), (used[cure],), is_proved=True)
    # A feature holds many causes, which the op tells apart.
    op = cure_among([Layer.LOWERING]) if cure.layer is Layer.FEATURE and checker.is_real else None
    cures = (cure, op) if op else (cure,)
    return Site(checker, whole, cures, tuple(used[each] for each in cures))


def last_cure(switches: list[Switch], run: Callable[[list[Switch]], Result]) -> Switch | None:
    """Of two that each cure a fault, the earlier has often only prepared the way for the later."""
    result = run(switches) if switches else Result.SHOWS
    if result is Result.SHOWS or len(switches) == 1:
        return switches[0] if result is Result.CURED else None
    # A compile that broke may have had the cure among its switches too.
    half = len(switches) // 2
    return last_cure(switches[half:], run) or last_cure(switches[:half], run)
