"""Finds what cures a fault, by turning parts of the compiler off and halving the list."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fuzz.cure import VECTORISATION, Experiment, Layer, Source, Survey, Switch
from fuzz.store.history import TRIES
from fuzz.torch_private import hooks, options
from fuzz.triage.case import Case, Context
from fuzz.triage.repeats import Result, result_of
from fuzz.verdict import LAYOUT_KINDS, Hit

# Attribution comes last, and gets this long even if the reducer has used up the budget.
_MIN_SECONDS = 120.0

_REWRITES = (Layer.PASS, Layer.PATTERN)
_OPTIONS = (Layer.SETTING, Layer.FEATURE)

_PHRASES = {
    Layer.META: "the meta function of",
    Layer.DECOMPOSITION: "the decomposition of",
    Layer.LOWERING: "the lowering of",
}
_PLACED_BY_ITS_CALLER = ("make_pointwise", "_register_lowering", "register_pointwise")


@dataclass(frozen=True)
class Attribution:
    """`stage` is None if the fault needs the whole compiler. Each of `cures` is enough alone."""

    stage: str | None = None
    cures: tuple[Switch, ...] = ()
    blame: str = ""
    generated: str = ""


def attribute(case: Case, context: Context) -> Attribution:
    hit, tester, prober = case.hit, context.tester, context.prober(case)
    if hit.divergence.kind == "hang":  # Each experiment that did not cure it would cost a timeout.
        return Attribution()
    stage = prober.first_wrong_stage(hit.program)
    # One run in which a flaky fault stays away says nothing of a cure.
    if not tester.backend.has_switches or case.flaky or not all(case.runs):
        return Attribution(stage, blame=_raised_in(hit))
    survey = tester.survey(hit.program, stage)
    survey.used |= options.candidates(None if stage else tester.backend.generator)
    deadline = max(context.deadline, time.monotonic() + _MIN_SECONDS)

    def run(switches: Sequence[Switch], builds: bool, at: str | None = stage) -> Result:
        if time.monotonic() > deadline:
            return Result.SHOWS
        experiment = Experiment(tuple(switches), builds)
        # A damaged heap can go unnoticed in one run, and any switch would then seem a cure.
        for _ in range(TRIES if hit.divergence.kind == "crash" else 1):
            (verdict,) = tester.test([hit.program], stage=at, experiment=experiment)
            if (result := result_of(verdict, hit.divergence)) is not Result.CURED:
                return result
        return Result.CURED

    settled_early = hit.divergence.kind in (*LAYOUT_KINDS, "error")
    builds = not stage and not (settled_early and run((), builds=False) is Result.SHOWS)

    def cure_among(*layers: Layer) -> Switch | None:
        switches = [switch for switch in survey.used if switch.layer in layers]
        if layers == _REWRITES and not stage and (tier := prober.last_tier(hit.program)):
            # The search is ten times as fast there, and the real compiler has the last word.
            found = last_cure(switches, lambda some: run(some, builds, tier))
            if found and run([found], builds) is Result.CURED:
                return found
        return last_cure(switches, lambda some: run(some, builds))

    cures = _cures(cure_among, stage, prober.on_screen(hit.program), hit)
    blame = _blame(cures, survey, tester.backend.generator) if cures else _raised_in(hit)
    return Attribution(stage, cures, blame, survey.generated)


def last_cure(switches: list[Switch], run: Callable[[list[Switch]], Result]) -> Switch | None:
    """Of two that each cure a fault, the earlier has often only prepared the way for the later."""
    result = run(switches) if switches else Result.SHOWS
    if result is Result.SHOWS or len(switches) == 1:
        return switches[0] if result is Result.CURED else None
    # A compile that broke may have had the cure among its switches too.
    half = len(switches) // 2
    return last_cure(switches[half:], run) or last_cure(switches[:half], run)


def _cures(
    cure_among: Callable[..., Switch | None], stage: str | None, on_screen: bool, hit: Hit
) -> tuple[Switch, ...]:
    """Search the layers from the first in the pipeline, since a later one may merely hide it."""
    may_be_meta = on_screen or (stage is not None and hit.divergence.kind == "error")
    searches: list[tuple[Layer, ...]] = []
    if stage is not None:
        searches.append((Layer.DECOMPOSITION,))
    if may_be_meta:
        searches.append((Layer.META,))
    # Inductor only obeys a trace that is already wrong, so an option there would be a false cure.
    if stage or not on_screen:
        searches += [_REWRITES, _OPTIONS]
    searches.append((Layer.LOWERING,))
    found = next(filter(None, (cure_among(*layers) for layers in searches)), None)
    # Layouts are settled by code that all ops share, so there the op would only split a cause.
    broad = found and found.layer is Layer.FEATURE and hit.divergence.kind not in LAYOUT_KINDS
    if found and broad and (op := cure_among(Layer.LOWERING)):
        return found, op  # A feature holds many causes, which the op tells apart.
    return (found,) if found else ()


def _blame(cures: tuple[Switch, ...], survey: Survey, generator: str) -> str:
    switch = cures[-1]
    source, role = survey.used[switch], _PHRASES.get(switch.layer)
    vectorised = cures[0].name == VECTORISATION
    if switch.layer is Layer.LOWERING and (vectorised or source.function in _PLACED_BY_ITS_CALLER):
        # Such a lowering only hands the op's name to the code generator.
        if own := hooks.code_generator_of(switch.name, generator, vectorised):
            return _placed(own, f", the {'vector ' if vectorised else ''}code for {switch.name}")
    if len(cures) > 1:
        return _placed(survey.used[cures[0]], f" of {switch.name}")
    if role and source.function == switch.name:
        return f"{role} {switch.name}"
    return _placed(source, f", {role} {switch.name}" if role else "")


def _placed(source: Source, role: str) -> str:
    return f"{source.function}{role} ({source.file})" if source.file else source.function + role


def _raised_in(hit: Hit) -> str:
    """Where nothing cures an error, the function that raises it is the place to look."""
    place = hit.divergence.notes.get("raised_in")
    return f"raised in {place}" if place else ""
