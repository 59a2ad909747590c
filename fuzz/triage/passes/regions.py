"""Passes that take regions apart, and simplify the steps within them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle

from fuzz.results.verdict import Hit
from fuzz.triage import surgery
from fuzz.triage.reducer import Edit
from strategies.model import eager
from strategies.model.ops import OPS, canonical
from strategies.model.program import Program, Ref, Region, Step
from strategies.model.syntax import format_step

# Gives the program that has this region in place of a certain one.
Put = Callable[[Region], Program]


def _bodies(program: Program) -> Iterator[tuple[Region, Put]]:
    """The program's own body as a region, and then every region, outermost first."""

    def put(top: Region) -> Program:
        outputs = tuple(dict.fromkeys(top.outputs))
        return surgery.without_dead_steps(replace(program, body=top.body, outputs=outputs))

    waiting: list[tuple[Region, Put]] = [(Region((), program.body, program.outputs), put)]
    for outer, put_outer in waiting:
        yield outer, put_outer
        for number, step in enumerate(outer.body):
            for which, region in enumerate(step.regions):
                waiting.append((region, partial(_put_within, outer, put_outer, number, which)))


def _put_within(outer: Region, put: Put, number: int, which: int, region: Region) -> Program:
    step = outer.body[number]
    region = replace(region, body=surgery.live_steps(region.body, region.outputs))
    regions = (*step.regions[:which], region, *step.regions[which + 1 :])
    return put(_spliced(outer, number, replace(step, regions=regions)))


def _inner_steps(program: Program) -> Iterator[tuple[Region, Put, int, Step]]:
    for region, put in list(_bodies(program))[1:]:
        for number, step in enumerate(region.body):
            yield region, put, number, step


def _holders(program: Program) -> Iterator[tuple[Region, Put, int, Step]]:
    for region, put in _bodies(program):
        yield from ((region, put, n, step) for n, step in enumerate(region.body) if step.regions)


def _spliced(region: Region, number: int, *steps: Step, **names: str) -> Region:
    """With these steps in place of one, and these other names in what follows it."""
    rest = Region((), region.body[number + 1 :], region.outputs).renamed(lambda n: names.get(n, n))
    return Region(region.parameters, (*region.body[:number], *steps, *rest.body), rest.outputs)


def _inlined(outer: Region, number: int, region: Region) -> Region:
    step = outer.body[number]
    operands = eager.operands_for(region, step)
    inner = region.renamed(lambda name: operands.get(name, name))
    return _spliced(outer, number, *inner.body, **dict(zip(step.targets, cycle(inner.outputs))))


def inline_regions(hit: Hit) -> Iterator[Edit]:
    """Put a region's steps in place of the step that holds it."""
    for outer, put, number, step in _holders(hit.program):
        for which, region in enumerate(step.regions):
            label = f"inline region {which} of {format_step(step)}"
            yield label, partial(put, _inlined(outer, number, region))


def move_contexts_out(hit: Hit) -> Iterator[Edit]:
    """Let the caller hold a context, so that a fault has one name whoever enters it."""
    top, put = next(_bodies(hit.program))

    def moved(number: int, step: Step) -> Program:
        program = put(_inlined(top, number, step.regions[0]))
        context = Step((), step.op, (), step.kwargs)
        calls = (replace(call, around=(*call.around, context)) for call in program.calls)
        return replace(program, calls=tuple(calls))

    for number, step in enumerate(top.body):
        if (construct := OPS[step.op].construct) and construct.context:
            yield f"call under {format_step(step)}", partial(moved, number, step)


def empty_regions(hit: Hit) -> Iterator[Edit]:
    """Make each output of a region straight from its parameter, if it has more steps than that."""
    for region, put in list(_bodies(hit.program))[1:]:
        sources = (region.parameters or region.reads)[-len(region.outputs) :]
        is_own = {name for step in region.body for name in step.targets} >= {*region.outputs}
        if len(region.body) > len(region.outputs) == len(sources) and is_own:
            for op in canonical.OF_A_REGION:
                pairs = zip(region.outputs, sources, strict=True)
                body = tuple(Step((output,), op, (Ref(source),)) for output, source in pairs)
                yield f"{region.outputs} by {op}", partial(put, replace(region, body=body))


def bypass_within(hit: Hit) -> Iterator[Edit]:
    for region, put, number, step in _inner_steps(hit.program):
        if not step.targets:
            yield f"drop {format_step(step)}", partial(put, _spliced(region, number))
        for operand in list(dict.fromkeys(step.reads))[:2] if step.targets else ():
            without = _spliced(region, number, **dict.fromkeys(step.targets, operand))
            yield f"bypass {format_step(step)} by {operand}", partial(put, without)


def hoist_steps(hit: Hit) -> Iterator[Edit]:
    """Move a region's first step out in front, where the other passes can drop it."""
    for outer, put, number, step in _holders(hit.program):
        for which, region in enumerate(step.regions):
            if region.body and not set(region.body[0].reads) & set(region.parameters):
                first, rest = region.body[0], replace(region, body=region.body[1:])
                regions = (*step.regions[:which], rest, *step.regions[which + 1 :])
                moved = _spliced(outer, number, first, replace(step, regions=regions))
                yield f"hoist {format_step(first)}", partial(put, moved)


def drop_results(hit: Hit) -> Iterator[Edit]:
    """Drop a result that nothing uses, with the output of each region that stands for it."""
    for outer, put, number, step in _holders(hit.program):
        used = {*outer.outputs, *(name for each in outer.body for name in each.reads)}
        alike = all(len(region.outputs) == len(step.targets) for region in step.regions)
        for at, target in enumerate(step.targets if alike else ()):
            if target not in used:
                regions = tuple(_without_output(region, at) for region in step.regions)
                targets = tuple(name for name in step.targets if name != target)
                fewer = replace(step, targets=targets, unpacks=len(targets) > 1, regions=regions)
                yield f"drop result {target}", partial(put, _spliced(outer, number, fewer))


def _without_output(region: Region, at: int) -> Region:
    outputs = region.outputs[:at] + region.outputs[at + 1 :]
    return Region(region.parameters, surgery.live_steps(region.body, outputs), outputs)


def drop_keywords_within(hit: Hit) -> Iterator[Edit]:
    for region, put, number, step in _inner_steps(hit.program):
        for gone in step.kwargs.keys() - {"out"}:
            plainer = replace(step, kwargs={k: v for k, v in step.kwargs.items() if k != gone})
            label = f"drop {gone} of {step.targets}"
            yield label, partial(put, _spliced(region, number, plainer))


def plain_ops_within(hit: Hit) -> Iterator[Edit]:
    for region, put, number, step in _inner_steps(hit.program):
        if OPS[step.op].family == "scalar":
            continue
        operands = list(map(Ref, step.reads))
        for option in canonical.replacements(step, operands, step.targets[:1], backward=False):
            if option.op == step.op:  # The rest are no plainer.
                break
            label = f"{format_step(step)} as {format_step(option)}"
            yield label, partial(put, _spliced(region, number, option))
