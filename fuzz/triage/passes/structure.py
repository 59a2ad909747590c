"""Passes that drop outputs, steps, calls and settings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from fuzz.results.verdict import Hit
from fuzz.triage import surgery
from fuzz.triage.reducer import Edit
from strategies.model import eager
from strategies.model.ops import OPS
from strategies.model.program import Call, Program, Settings, Step, without_unused_inputs
from strategies.model.syntax import format_step

# Above this many steps, trying each by itself would spend the whole budget.
_MANY = 12


def _parts(count: int) -> Iterator[range]:
    """Halves, then quarters, and so on; single items once there are few."""
    size = count // 2
    while size >= max(count // _MANY, 1):
        yield from (range(start, min(start + size, count)) for start in range(0, count, size))
        size //= 2


def drop_outputs(hit: Hit) -> Iterator[Edit]:
    program = hit.program

    def only(outputs: list[str]) -> Program:
        return surgery.without_dead_steps(replace(program, outputs=tuple(outputs)))

    if len(program.outputs) == 1:
        yield "drop dead steps", partial(only, list(program.outputs))
        return
    if (where := hit.divergence.where) in program.outputs:
        yield f"only output {where}", partial(only, [where])
    for part in _parts(len(program.outputs)):
        rest = [name for number, name in enumerate(program.outputs) if number not in part]
        yield f"only outputs {rest}", partial(only, rest)


def drop_bystanders(hit: Hit) -> Iterator[Edit]:
    """Where an argument is returned only to show a write, return the one that is written to."""
    program = hit.program
    used = [name for step in program.body for name in step.reads if name in program.parameters]
    for name in sorted(set(program.outputs) & set(program.parameters) - set(used)):
        for other in dict.fromkeys(used):
            outputs = tuple(dict.fromkeys(other if one == name else one for one in program.outputs))
            make = partial(without_unused_inputs, replace(program, outputs=outputs))
            yield f"return {other} for {name}", make


def drop_settings(hit: Hit) -> Iterator[Edit]:
    program, settings = hit.program, hit.program.settings
    changes = {
        key: plain for key, plain in vars(Settings()).items() if getattr(settings, key) != plain
    }
    for key, plain in changes.items():
        yield (
            f"default {key}",
            partial(replace, program, settings=replace(settings, **{key: plain})),
        )
    for key in settings.options:
        options = {other: value for other, value in settings.options.items() if other != key}
        yield (
            f"default {key}",
            partial(replace, program, settings=replace(settings, options=options)),
        )
    if program.backward or any(base.requires_grad for base in program.bases):
        yield "no backward", partial(surgery.forward, program)


def drop_calls(hit: Hit) -> Iterator[Edit]:
    calls = hit.program.calls
    for number in range(len(calls) if len(calls) > 1 else 0):
        rest = calls[:number] + calls[number + 1 :]
        rest = rest if number else (_with_module_of(calls[0], rest[0]), *rest[1:])
        yield f"drop call {number} of {len(calls)}", partial(replace, hit.program, calls=rest)


def _with_module_of(first: Call, later: Call) -> Call:
    """Only a program's first call says what its module holds."""
    names = set(first.held)
    held = {name: value for name, value in first.inputs.items() if name in names}
    ties = [step for step in first.setup if names.intersection(step.targets)]
    return replace(later, inputs={**held, **later.inputs}, setup=(*ties, *later.setup))


def drop_steps(hit: Hit) -> Iterator[Edit]:
    program = hit.program
    for part in _parts(len(program.body)):
        rest = [number for number in range(len(program.body)) if number not in part]
        label = f"drop {[format_step(program.body[number]) for number in part]}"
        yield label, partial(surgery.keep_steps, program, rest, program.outputs)


def move_views_out(hit: Hit) -> Iterator[Edit]:
    """Move a view into the setup. Unlike dropping the step, this keeps the shared storage."""
    program = hit.program
    for number, step in enumerate(program.body[:_MANY]):
        if OPS[step.op].is_view and step.targets and set(step.reads) <= set(program.parameters):
            calls = tuple(replace(call, setup=(*call.setup, step)) for call in program.calls)
            body = program.body[:number] + program.body[number + 1 :]
            yield f"move {format_step(step)}", partial(replace, program, calls=calls, body=body)


def move_flips_in(hit: Hit) -> Iterator[Edit]:
    """Move a flip into the body, so that it counts among the ops. To MLX it is a view."""
    program, (call, *later) = hit.program, hit.program.calls
    for step in call.setup if not later else ():
        rest = tuple(other for other in call.setup if other is not step)
        if OPS[step.op].reverses and not any(step.targets[0] in other.reads for other in rest):
            calls, body = (replace(call, setup=rest),), (step, *program.body)
            yield f"move in {format_step(step)}", partial(replace, program, calls=calls, body=body)


def bypass_steps(hit: Hit) -> Iterator[Edit]:
    """Use a step's operand in place of its result, which keeps its neighbours fused."""
    program = hit.program

    def bypass(number: int, result: str, operand: str) -> Program:
        def rename(name: str) -> str:
            return operand if name == result else name

        later = tuple(step.renamed(rename) for step in program.body[number + 1 :])
        outputs = tuple(dict.fromkeys(map(rename, program.outputs)))
        return surgery.without_dead_steps(
            replace(program, body=program.body[:number] + later, outputs=outputs)
        )

    for number, step in enumerate(program.body[:_MANY]):
        for operand in list(dict.fromkeys(step.reads))[:2]:
            for result in surgery.results_of(step)[:1]:
                yield (
                    f"bypass {format_step(step)} by {operand}",
                    partial(bypass, number, result, operand),
                )


def stop_writing(hit: Hit) -> Iterator[Edit]:
    """Turn an in-place step, or one with `out=`, into the op that returns its result."""
    program = hit.program

    def functional(number: int, step: Step, op: str) -> Program:
        (target,) = eager.changed_names(step)
        result = f"{target}_new{number}"

        def rename(name: str) -> str:
            return result if name == target else name

        kwargs = {key: value for key, value in step.kwargs.items() if key != "out"}
        later = (later.renamed(rename) for later in program.body[number + 1 :])
        body = (*program.body[:number], Step((result,), op, step.args, kwargs), *later)
        outputs = tuple(dict.fromkeys([*map(rename, program.outputs), result]))
        return without_unused_inputs(replace(program, body=body, outputs=outputs))

    for number, step in enumerate(program.body[:_MANY]):
        op = OPS[step.op].out_of_place
        if op in OPS and (op != step.op or "out" in step.kwargs):
            yield f"functional {format_step(step)}", partial(functional, number, step, op)
