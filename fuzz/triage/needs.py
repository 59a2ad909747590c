"""Finds what a fault needs, by taking each thing away and running the program again."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import torch

from fuzz.results.diagnosis import ARGUMENTS, SIZES, VALUES, VARIED
from fuzz.results.verdict import DEADLY_KINDS, Hit
from fuzz.triage import facts
from fuzz.triage.checker import Checker
from fuzz.triage.locate import Site
from fuzz.triage.passes import inputs
from fuzz.triage.passes.structure import drop_calls, drop_settings
from fuzz.triage.reducer import attempt
from fuzz.triage.symptoms import Result
from fuzz.triage.takings import Taking, resized, takings_of
from strategies.model.dtypes import name_of
from strategies.model.program import Program

# With fewer elements than this, a program is too often right by chance.
_FEW = 12
# These change what a kernel says on any path, so they may be needed besides the path.
_WITH_OWN_CODE = {"dynamic", *facts.DTYPES.values()}


@dataclass
class Needs:
    """`has` is what every wrong program had. `right` and `wrong` are the hit's neighbours."""

    needs: set[str]
    has: set[str]
    right: list[Program] = field(default_factory=list)
    wrong: list[Program] = field(default_factory=list)
    # For each need, a program that is right without it.
    without: dict[str, Program] = field(default_factory=dict)


def needs_of(hit: Hit, site: Site) -> Needs:
    """The hit has been shortened, so what is left of its caller is known to be needed."""
    checker = site.checker
    facts_of = partial(_facts, site)
    of_caller = facts.of_caller(hit.program) - {"aliased"}
    found = Needs({*of_caller}, facts_of(hit.program))
    if checker.tries > 1 or checker.fault.kind == "hang":
        return Needs(found.has, found.has)  # A run without the fault proves nothing here.
    hit = _roomier(_with_fewer_dtypes(hit, checker), checker)
    own = facts_of(hit.program)
    found.has = found.has & own | {VARIED, VALUES, SIZES}
    takings = [taking for taking in takings_of(hit) if hit.program not in taking.variants]
    for taking, results in zip(takings, _results(takings, checker), strict=True):
        if Result.SHOWS in results or (results and Result.CURED not in results):
            # An experiment that broke must not let a known cause's need pass for this hit's.
            shown = Result.SHOWS in results
            wrong = taking.variants[results.index(Result.SHOWS) if shown else 0]
            found.wrong += [wrong] * shown
            found.has -= _within(taking, own - facts_of(wrong)) | {taking.otherwise} - {ARGUMENTS}
            continue
        found.has.add(taking.otherwise)
        if Result.CURED in results:
            found.right.append(right := taking.variants[results.index(Result.CURED)])
            lost = own - facts_of(right)
            if lost & of_caller:  # It is right for want of that, whatever else it lacks.
                continue
            # To resize an argument is to make it anew, which may take more away than its size.
            is_sure = taking.otherwise != SIZES or not lost & {"sliced", "strided"}
            needs = _plainest(_within(taking, lost)) or {taking.otherwise * is_sure}
            found.needs |= needs
            found.without |= dict.fromkeys(needs, right)
    found.has = found.has - {""} | of_caller
    found.needs &= found.has
    if checker.is_real and site.stage == "triton":
        _name_paths(hit, checker, found)
    return found


def _name_paths(hit: Hit, checker: Checker, found: Needs) -> None:
    """Put a path of the code generator in place of each need that only leads there.

    A size, a layout and an option may each make a reduction loop, and so show one fault.
    """

    survey = partial(checker.tester.survey, stage=None)
    if not (own := survey(hit.program).paths):
        return
    caller, edits = facts.of_caller(hit.program), (*drop_settings(hit), *drop_calls(hit))
    for plainer in filter(None, (attempt(make) for _, make in edits)):
        found.without |= dict.fromkeys(caller - facts.of_caller(plainer), plainer)
    found.has |= own
    for need in (found.needs - _WITH_OWN_CODE) & found.without.keys():
        other = survey(found.without[need])
        # A compile that has failed takes no path at all.
        if other.generated and (lost := own - other.paths):
            found.needs = found.needs - {need} | lost


def decomposes(site: Site) -> bool:
    """Facts are found in the worker itself, which a decomposition that is at fault could kill."""
    return site.checker.tester.backend.has_switches and site.checker.fault.kind not in DEADLY_KINDS


def _facts(site: Site, program: Program) -> set[str]:
    ops = {cure.op.partition(".")[2] for cure in site.cures}
    return facts.at_site(program, ops, decomposes(site)) | facts.of_caller(program)


def _with_fewer_dtypes(hit: Hit, checker: Checker) -> Hit:
    """If a program is right once all its dtypes are plain, that does not say which it needs."""
    used = set(inputs.dtypes_in(hit.program))
    sorts: dict[str, set[str]] = {}
    for dtype, sort in facts.DTYPES.items():
        if name_of(dtype) in used:
            sorts.setdefault(sort, set()).add(name_of(dtype))
    for sort, names in list(sorts.items()):
        if len(sorts) < 2:
            break
        plainer = attempt(partial(inputs.with_dtype, hit.program, names, torch.float32))
        if shown := plainer and checker.shows(plainer):
            hit = shown
            del sorts[sort]
    return hit


def _roomier(hit: Hit, checker: Checker) -> Hit:
    if max((base.numel for base in hit.program.bases), default=_FEW) >= _FEW:
        return hit
    sizes: list[Callable[[int], int]] = [lambda n: n + 4, lambda n: n + 4 * (n > 1)]
    larger = (one for new_size in sizes for one in resized(hit.program, new_size))
    return next(filter(None, map(checker.shows, larger)), hit)


def _results(takings: list[Taking], checker: Checker) -> list[list[Result]]:
    """For each taking, those of its variants up to the first that is wrong."""
    results: list[list[Result]] = [[] for _ in takings]
    for turn in range(max((len(taking.variants) for taking in takings), default=0)):
        waiting = [
            number
            for number, taking in enumerate(takings)
            if taking.variants[turn:] and Result.SHOWS not in results[number]
        ]
        programs = [takings[number].variants[turn] for number in waiting]
        for number, result in zip(waiting, checker.results(programs), strict=True):
            results[number].append(result)
    return results


def _within(taking: Taking, lost: set[str]) -> set[str]:
    subject = taking.subject
    return {fact for fact in lost if ("=" in fact if subject is None else fact in subject)}


def _plainest(lost: set[str]) -> set[str]:
    """To leave out `alpha=0` and be right shows a need for `alpha`, and not yet for its 0."""
    if len({fact.partition("=")[0] for fact in lost if "=" in fact}) > 1:
        return set()  # Any one of several arguments may be what is needed.
    return {fact for fact in lost if not any(fact[:n] in lost for n in range(len(fact)))}
