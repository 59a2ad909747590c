"""Faults that belong to no op. Without these probes, each op that shows one would get a file."""

from dataclasses import replace
from functools import partial

from fuzz.oracle.failures import IMPOSSIBLE_VIEW, WRONG_LAYOUT
from fuzz.triage import surgery
from fuzz.triage.case import Case, Context
from fuzz.triage.passes import structure
from fuzz.triage.prober import Prober
from fuzz.triage.reducer import attempt
from fuzz.verdict import BUG, FATAL_KINDS, SILENT_KINDS, Hit, Symptom
from strategies.model import eager
from strategies.model.ops import OPS, canonical
from strategies.model.program import Base, Call, Program, Recipe, Ref, Step
from strategies.model.syntax import parse_step
from strategies.model.views import subscript


def generalise(case: Case, context: Context) -> Case:
    """A stage of triage. If any op shows the fault, go on with the plainest program that does."""
    # Inductor's faults are seldom so general, and there each probe costs a build.
    if context.tester.backend.screens:
        return case
    hit, prober = case.hit, context.prober(case)
    if plain := with_any_region(hit, prober):
        return replace(case, hit=plain)
    if hit.divergence.reason:
        return case
    return replace(case, hit=with_any_op(hit, prober) or with_any_flip(hit, prober) or hit)


def with_any_op(hit: Hit, prober: Prober) -> Hit | None:
    """The fault in a plain op, if it shows in any op that gives a result like the wrong one."""
    program, where = hit.program, hit.divergence.where
    name = where if where in program.outputs else program.outputs[0]

    def applying(op: str) -> Program:
        calls = [surgery.as_input("x", values[name], ()) for values in eager.run(program)]
        step = Step(("y",), op, (Ref("x"),))
        return replace(program, calls=tuple(calls), body=(step,), outputs=("y",))

    plain = [one for op in canonical.UNRELATED if (one := attempt(partial(applying, op)))]
    hits = prober.compiled(plain) if len(plain) > 1 else [None]
    return hits[0] if all(hits) else None


def with_any_region(hit: Hit, prober: Prober) -> Hit | None:
    """The failure of a transform that fails whatever it holds, though differently each time."""
    if not _is_fatal(hit):
        return None
    call = Call({"x": Base("float32", (2,), Recipe("small-integers", 0))})
    ops = hit.program.ops
    plain = (Program((call,), (step,), ("y",)) for step in canonical.TRANSFORMS if step.op in ops)
    hits = (other for program in plain for other in prober.verdicts([program])[0].hits)
    return next(filter(_is_fatal, hits), None)


def _is_fatal(hit: Hit) -> bool:
    return hit.divergence.kind in FATAL_KINDS and hit.divergence.severity == BUG


def with_any_flip(hit: Hit, prober: Prober) -> Hit | None:
    """The fault in a plain chain, if it needs a flip and shows in any chain that follows one."""
    program = hit.program
    steps = [*program.body, *(step for call in program.calls for step in call.setup)]
    if not any(OPS[step.op].reverses for step in steps):
        return None
    call = Call({"x": Base("float32", (2, 3), Recipe("small-integers", 0))})
    chains = []
    for op in canonical.UNRELATED:  # Each chain has two ops, since MLX fuses no single one.
        body = map(parse_step, ("r = flip(x, [0, 1])", "v = neg(r)", f"y = {op}(v)"))
        chains.append(Program((call,), tuple(body), ("y",), settings=program.settings))
    first = prober.shows(chains[0])
    if not (first and all(prober.compiled(chains[1:]))):
        return None
    unflipped = attempt(partial(_without_flips, program))
    return first if unflipped and not prober.shows(unflipped) else None


def with_any_view(hit: Hit, prober: Prober) -> Hit | None:
    """The error that `x[...]` gives in place of a view, if it is raised from the same frames."""
    program, own = hit.program, hit.divergence
    for number, step in enumerate(program.body if own.frames else ()):
        if OPS[step.op].is_view and set(step.targets) & set(program.outputs):
            whole = subscript(...).step(step.targets[0], step.reads[0])
            plain = whole != step and attempt(partial(surgery.with_step, program, number, whole))
            for other in prober.verdicts([plain])[0].hits if plain else ():
                if _origin(other) == _origin(hit) and other.divergence.reason != own.reason:
                    return other
    return None


def with_real_numbers(hit: Hit, prober: Prober) -> Hit | None:
    """The wrong strides behind a failed check on a complex op, which Inductor leaves to eager."""
    if WRONG_LAYOUT not in hit.divergence.reason:
        return None

    def real(base: Base) -> Base:
        plain = replace(base, dtype="float32", values=Recipe("small-integers", 0))
        return plain if base.dtype.startswith("complex") else base

    program = attempt(partial(hit.program.with_bases, real))
    return _wrong("stride", program, prober) if program != hit.program else None


def before_a_view(hit: Hit, prober: Prober) -> Hit | None:
    """The wrong strides behind a view that eager can make and the trace cannot."""
    if IMPOSSIBLE_VIEW not in hit.divergence.reason:
        return None
    for number in range(len(hit.program.body)):
        single = attempt(partial(surgery.isolate, hit.program, [number]))
        if single and (found := _wrong("stride", _as_traced(replace(hit, program=single)), prober)):
            return found
    return None


def without_out(hit: Hit, prober: Prober) -> Hit | None:
    """The wrong shape of a result that `out=` has broadcast, and so turned into wrong values."""
    step, *others = hit.program.body
    is_hidden = hit.divergence.kind in SILENT_KINDS and "out" in step.kwargs and not others
    return _wrong("shape", _as_traced(hit), prober) if is_hidden else None


def _as_traced(hit: Hit) -> Program | None:
    """The trace holds a write as the op that returns its result."""
    return next((attempt(make) for _, make in structure.stop_writing(hit)), hit.program)


def _wrong(kind: str, program: Program | None, prober: Prober) -> Hit | None:
    hits = prober.verdicts([program])[0].hits if program else []
    return next((one for one in hits if one.divergence.symptom == Symptom(kind)), None)


def _origin(hit: Hit) -> object:
    return hit.divergence.severity, hit.divergence.frames


def _without_flips(program: Program) -> Program:
    def plain(steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(
            Step(step.targets, canonical.COPY, step.args[:1]) if OPS[step.op].reverses else step
            for step in steps
        )

    calls = tuple(replace(call, setup=plain(call.setup)) for call in program.calls)
    return replace(program, calls=calls, body=plain(program.body))
