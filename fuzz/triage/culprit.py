"""Finds the lines that wrong programs run and right ones do not, and blames their function."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from fuzz.results.experiment import Code, Layer, Ran, Switch
from fuzz.results.verdict import LAYOUT_KINDS, Hit, Target
from fuzz.torch_private.lines import EVERYTHING, callers
from fuzz.triage.checker import Checker
from fuzz.triage.locate import Site
from fuzz.triage.needs import Needs
from fuzz.triage.passes.structure import drop_steps
from fuzz.triage.reducer import attempt
from strategies.model.program import Base, Call, Program, Recipe
from strategies.model.syntax import parse_step

# Each neighbour costs a traced compile.
_NEIGHBOURS = 3
# The chance that a wrong line does no harm when it runs.
_HARMLESS = 0.3
# A part's own file is far more often at fault than the code that all parts share.
_IN_ANOTHER_FILE = 0.02
# Among a code generator's many lines, those of the op's own method are likeliest.
_NAMED_FOR_THE_OP = 3.0
_STANDS_OUT = 0.4
_ROLES = {Layer.META: "meta function"}
# Between them, these run the code that every op relies on.
_PLAIN_PROGRAMS = [
    Program(
        (Call({"x": Base(dtype, (3, length), Recipe("small-integers", 0))}),),
        tuple(map(parse_step, ("a = mul(x, 3)", "b = add(a, x)", "c = t(b)", "y = sum(c, dim=0)"))),
        ("c", "y"),
    )
    for dtype, length in (("float32", 19), ("int32", 16), ("float64", 2))
]
_plain: dict[tuple[Target, str | None], set[Ran]] = {}


@dataclass(frozen=True)
class Culprit:
    lines: set[Ran]
    blame: str = ""


def _roots(site: Site) -> list[Code]:
    """What is traced: a part's function, or the files of a feature or of the code generator."""
    codes = [code for code in site.codes if code.file]
    if site.is_proved:
        return codes
    # A layout is settled in too many places to tell, and a hang would not end.
    if site.checker.fault.kind in (*LAYOUT_KINDS, "hang"):
        return []
    if site.cures and not site.cures[0].op:
        return [Code("", code.file) for code in codes[:1]]
    files = site.checker.tester.backend.generator_files if site.checker.is_real else ()
    return [*(Code("", file) for file in files), *codes]


def lines_of(program: Program, site: Site, off: Sequence[Switch] = ()) -> set[Ran]:
    checker, roots = site.checker, _roots(site)
    lines = checker.tester.survey(program, checker.stage, off, roots).lines if roots else set()
    files = {root.file for root in roots}
    return {line for line in lines if site.is_proved or line.function.file in files}


def culprit_of(hit: Hit, site: Site, found: Needs) -> Culprit:
    if not (lines := lines_of(hit.program, site)):
        return Culprit(lines, _blame(hit, site, None))
    for program in found.wrong[:_NEIGHBOURS]:
        lines &= lines_of(program, site) or lines
    # Any part calls on much code that plain programs show to be sound.
    own = {line for line in lines if site.is_proved and line.function.outer in site.codes}
    lines = lines - _plain_lines(site.checker) | own
    # The program has been shortened, so it is known to be right without any one of its steps.
    shorter = filter(None, (attempt(make) for _, make in drop_steps(hit)))
    neighbours = (*found.right[:_NEIGHBOURS], *islice(shorter, _NEIGHBOURS))
    right = [lines_of(program, site) for program in neighbours]
    if site.cures and not (site.is_proved or site.cures[0].op):
        right.append(lines_of(hit.program, site, site.cures[:1]))
    weights = {
        line: _prior(line, site) * _HARMLESS ** sum(line in ran for ran in right) for line in lines
    }
    totals: dict[Code, float] = defaultdict(float)
    for line in sorted(lines):
        totals[line.function.outer] += weights[line]
    function = max(totals, key=totals.__getitem__, default=None)
    within = {line: weights[line] for line in lines if line.function.outer == function}
    suspects = _likeliest(weights) | _likeliest(within)
    if function and not site.is_proved and not _is_named_for_the_op(function, site):
        # Lines of shared code are a guess, unless a feature holds them and they stand out.
        stands_out = totals[function] >= _STANDS_OUT * sum(totals.values())
        within = within if stands_out and site.cures and not site.cures[0].op else {}
    worst = max(within, key=lambda line: (within[line], line.number), default=None)
    return Culprit(suspects, _blame(hit, site, worst))


def _likeliest(weights: dict[Ran, float]) -> set[Ran]:
    most = max(weights.values(), default=0)
    return {line for line, weight in weights.items() if 2 * weight >= most}


def _prior(line: Ran, site: Site) -> float:
    """In proportion to the chance that a line is wrong, before any right program has run it."""
    function = line.function.outer
    if _is_named_for_the_op(function, site) and not site.is_proved:
        return _NAMED_FOR_THE_OP
    # The more places rely on a function, the sooner a fault in it would have been seen.
    prior = 1 if site.is_proved and function in site.codes else 1 / max(callers(function), 1)
    return prior * (
        1 if function.file in {root.file for root in _roots(site)} else _IN_ANOTHER_FILE
    )


def _is_named_for_the_op(function: Code, site: Site) -> bool:
    name = function.function.rpartition(".")[2]
    return any(name == cure.op.partition(".")[2] for cure in site.cures)


def _plain_lines(checker: Checker) -> set[Ran]:
    tester, stage = checker.tester, checker.stage
    if (tester.target, stage) not in _plain:
        surveys = (tester.survey(one, stage, roots=[EVERYTHING]) for one in _PLAIN_PROGRAMS)
        _plain[tester.target, stage] = set().union(*(survey.lines for survey in surveys))
    return _plain[tester.target, stage]


def _blame(hit: Hit, site: Site, line: Ran | None) -> str:
    """An error that no rule is proved to cause is best sought where it is raised."""
    found, cure = hit.divergence, next(reversed(site.cures), None)
    if not site.is_proved and found.raised_in:
        return f"raised in {found.raised_in}"
    if not cure:
        return ""
    rule = f"{_ROLES.get(cure.layer, cure.layer)} of" if site.is_proved else "code for"
    role = f", in the {rule} {cure.name}" if cure.op else ""
    if line:
        return f"{line.function.outer.function}{role} ({line.function.file}:{line.number})"
    code = site.codes[0]
    if not site.is_proved and site.cures[0].op:
        return f"the {site.stage} stage{role}"
    return f"{code.function}{role}" + (f" ({code.file})" if code.file else "")
