"""Makes a diagnosis of a shortened hit: its site, its needs and its lines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import torch
from torch import Tensor

from fuzz import backends
from fuzz.results.diagnosis import OP, Diagnosis, Harm, Line
from fuzz.results.experiment import Layer
from fuzz.results.verdict import BUG, LAYOUT_KINDS, Hit
from fuzz.store.record import Cause
from fuzz.triage import facts, passes, surgery
from fuzz.triage.checker import Checker
from fuzz.triage.culprit import culprit_of, lines_of
from fuzz.triage.locate import Site, locate
from fuzz.triage.needs import decomposes, needs_of
from fuzz.triage.reducer import attempt
from fuzz.triage.symptoms import Result, same_fault
from fuzz.triage.triggers import telling_ops, triggered
from strategies.model import eager
from strategies.model.ops import OPS, canonical, kernel
from strategies.model.program import Program

GUARDS, A_VIEW, A_WRITE = "guards", "a view", "a write"


@dataclass(frozen=True)
class Diagnosed:
    diagnosis: Diagnosis
    blame: str = ""


def in_plain_ops(
    hit: Hit, checker: Checker, known: Sequence[Cause], deadline: float
) -> tuple[Hit, Site]:
    """Also gives its site. A fault in code that ops share must not get a file for each op."""
    found = hit.divergence
    if (found.severity != BUG and found.reason) or checker.tester.backend.runs_kernels:
        return hit, Site(checker)
    alike = triggered([cause for cause in known if same_fault(cause.symptom, found)], hit.program)
    site = locate(
        hit.program, checker, {part for c in alike for d in c.diagnoses for part in d.parts}
    )
    # The meta functions of pointwise ops leave their strides to one wrapper.
    is_shared = site.stage == Layer.META and found.kind == "stride"
    if (site.is_narrow and not is_shared) or (found.reason and not site.cures):
        return hit, site
    checker = site.checker
    # Only torch's own ops are known to share their code, and where they have lines, those tell.
    shares_code = checker.tester.backend.has_switches and not any(cure.op for cure in site.cures)
    part = checker.reduce(hit, passes.PARTS + passes.SIBLINGS * shares_code, deadline)
    if (plain := checker.reduce(part, passes.CANONICAL, deadline)) is hit:
        return hit, site
    plain = checker.reduce(plain, passes.STRUCTURE, deadline)
    if {*plain.program.ops}.isdisjoint(part.program.ops) and not _is_of_any_op(
        part, plain, checker
    ):
        plain = part
    likely = [cure.op or cure.name for cure in site.cures]
    other = locate(plain.program, checker, likely) if plain is not hit else site
    ours, theirs = ([s.stage, *(cure for cure in s.cures if not cure.op)] for s in (site, other))
    return (plain, other) if ours == theirs else (hit, site)


def _is_of_any_op(hit: Hit, plain: Hit, checker: Checker) -> bool:
    """A plain op may have a fault of its own, so a third op must go wrong in its place too."""
    swapped = filter(None, (attempt(make) for each in passes.CANONICAL for _, make in each(hit)))
    alike = [
        attempt(partial(surgery.with_step, plain.program, number, other))
        for number, step in enumerate(plain.program.body)
        for other in canonical.likewise(step)
    ]
    tried = {*hit.program.ops, *plain.program.ops}
    return any(checker.shows(one) for one in (*swapped, *alike) if one and {*one.ops} - tried)


def diagnose(hit: Hit, site: Site, blames: bool) -> Diagnosed:
    """Without `blames`, the lines are all those that the hit runs, which is enough for a match."""
    found, backend, harm = hit.divergence, site.checker.tester.backend, Harm.of(hit.divergence)
    if minor := Diagnosis.if_minor(found, backends.compiler_of(backend.name)):
        return Diagnosed(minor)
    release = backends.release_of(backend.versions())
    if backend.runs_kernels:
        return Diagnosed(replace(_of_a_kernel(hit, site.checker), release=release))
    if of_caller := _of_the_caller(hit, site):
        return Diagnosed(replace(of_caller, release=release))
    result, ops = needs_of(hit, site), telling_ops(hit.program)
    parts = _parts(site, harm, len(ops))
    # Code that is not one op's own can hold many faults, which the ops tell apart.
    if not (site.is_narrow or harm.words or (any(cure.op for cure in site.cures) and len(ops) < 2)):
        ops = ops if parts else ops or {*hit.program.ops}
        # Views only hand a layout on, so where a feature gets that wrong, almost any would do.
        is_of_layouts = parts and harm.sort in LAYOUT_KINDS
        result.needs |= {OP + op for op in ops if not (is_of_layouts and OPS[op].is_view)}
        # A pass looks at the graph itself, where views and writes each have nodes of their own.
        if is_of_layouts and site.is_proved:
            result.needs |= {A_VIEW for op in ops if OPS[op].is_view} | _writing(hit.program)
        result.has |= {OP + op for op in facts.aten_ops(hit.program, decomposes(site))}
    culprit = culprit_of(hit, site, result) if blames else None
    # An error says itself where it arose.
    lines = set() if harm.words else culprit.lines if culprit else lines_of(hit.program, site)
    diagnosis = Diagnosis(
        harm,
        site.stage,
        parts,
        frozenset(result.needs),
        frozenset(result.has - result.needs),
        frozenset(Line(line.function.function, line.offset) for line in lines),
        site.codes[-1].function if site.codes and lines else "",
        release,
        found.gist,
        found.kind,
        frozenset(hit.program.ops),
        is_fresh=True,
    )
    return Diagnosed(diagnosis, culprit.blame if culprit else "")


def _of_a_kernel(hit: Hit, checker: Checker) -> Diagnosis:
    """Nothing within a user's kernel can be turned off, so how it fails names the cause."""
    program, found = hit.program, hit.divergence
    relaid = attempt(partial(surgery.change_parameters, program, lambda _, t: _plainly_laid(t)))
    plain = relaid and replace(relaid, cotangents=(0,) * program.backward)
    ways = {
        "torch.compile": kernel.COMPILED in program.ops,
        A_VIEW: not found.reason and plain and checker.results([plain]) == [Result.CURED],
        "backward": not found.reason and program.backward,
    }
    needs = [way for way, is_needed in ways.items() if is_needed][:1]
    parts = tuple(str(step.kwargs.get("name", kernel.AS_IT_IS)) for step in program.body)
    return Diagnosis(Harm.of(found), checker.tester.backend.name, parts, frozenset(needs))


def _plainly_laid(tensor: Tensor) -> Tensor:
    return tensor.clone(memory_format=torch.contiguous_format)


def _of_the_caller(hit: Hit, site: Site) -> Diagnosis | None:
    """For a fault in what lies between the caller and the kernels, which any op may show."""
    found, backend = hit.divergence, site.checker.tester.backend
    caller = facts.of_caller(hit.program)
    later = frozenset(fact for fact in caller if fact.startswith(facts.LATER_CALL))
    if later and "aliased" in caller and not (site.is_proved and site.cures[0].op):
        # Code that is used again for arguments that share otherwise can do any harm.
        stage = GUARDS if backend.has_switches else site.stage
        return Diagnosis(Harm("result"), stage, needs=later)
    is_graph_right = backend.inner_stages and not (site.checker.stage or site.is_in_the_graph)
    if not (is_graph_right and (later or facts.LATER_WRITE in caller)):
        return None
    features = tuple(cure.name for cure in site.cures if not cure.op)
    # Of its ops, it matters only whether they write, or depend on where their operand lies.
    ops = [OPS[op] for op in hit.program.ops]
    needs = caller | {OP + op.name for op in ops if op.reads_storage} | _writing(hit.program)
    return Diagnosis(Harm.of(found), site.stage, features, frozenset(needs), gist=found.gist)


def _writing(program: Program) -> set[str]:
    return {A_WRITE for step in program.body if eager.changed_names(step)}


def _parts(site: Site, harm: Harm, ops: int) -> tuple[str, ...]:
    """Where a fault takes several ops, the lowering of any of them is a cure, and is no site."""
    cures = [c for c in site.cures if site.is_proved or c.layer is not Layer.LOWERING or ops < 2]
    # An error says where it arose. A feature may be only one of the ways that lead there.
    return tuple(c.op or c.name for c in cures if not (harm.words and c.layer is Layer.FEATURE))
