"""Some nodes of a model's graph as a program, whose inputs are made from recipes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from fuzz.importer.contexts import Ambient, folded
from fuzz.models.graph import Graph, Slot
from fuzz.triage.surgery import results_of
from strategies.model import eager, memory
from strategies.model.ops import OPS
from strategies.model.program import PARAMETER, Base, Call, Program, Region, Settings, Step
from strategies.model.syntax import parse_step
from strategies.model.views import View, chained

NO_GRAD = parse_step("no_grad()")


@dataclass(frozen=True)
class Mode:
    """How a program is compiled and called. Without `held`, the weights are passed to it."""

    settings: Settings = Settings()
    around: tuple[Step, ...] = (NO_GRAD,)
    backward: bool = False
    held: bool = True


INFERENCE, TRAINING = Mode(), Mode(around=(), backward=True)


def leading_to(graph: Graph, last: int, length: int) -> list[int]:
    """This node, and the nearest of those whose results it needs."""
    kept, needed = [last], set(graph.nodes[last].step.reads)
    for number in reversed(range(last)):
        step = graph.nodes[number].step
        if len(kept) < length and needed.intersection(results_of(step)):
            kept.insert(0, number)
            needed.update(step.reads)
    return kept


def program_of(graph: Graph, numbers: Sequence[int], mode: Mode = INFERENCE) -> Program:
    """What these nodes read of the others' work arrives as inputs, with other values."""
    nodes = [graph.nodes[number] for number in numbers]
    steps = [node.step for node in nodes]
    names = (f"v{number}" for number in count())
    unused = (name for name in names if name not in graph.slots)
    ends = [
        name
        for number, step in enumerate(steps)
        for name in results_of(step)
        if name in graph.outputs or not any(name in later.reads for later in steps[number + 1 :])
    ]
    outputs = tuple(dict.fromkeys(reversed(ends)))
    whole = Region((), tuple(steps), outputs)
    written = set(eager.changed_outside(whole))
    inputs: dict[str, Base] = {}
    setup: list[Step] = []
    for name in whole.reads:
        own = _input(name, graph.slots[name], mode, name in written, lambda: next(unused))
        inputs |= own.inputs  # type: ignore[arg-type]
        setup += own.setup
    contexts = [(node.step, Ambient(*node.contexts)) for node in nodes]
    body = folded(contexts, Ambient(), outputs, lambda: next(unused))
    # A plain sum would give a softmax or a normalisation no gradient to get wrong.
    cotangents = tuple(range(len(outputs))) if mode.backward else ()
    call = Call(inputs, tuple(setup), mode.around)
    return Program((call,), body, outputs, mode.backward, mode.settings, cotangents)


def _input(
    name: str, slot: Slot, mode: Mode, is_written: bool, new_name: Callable[[], str]
) -> Call:
    base = slot.base
    is_parameter = base.held == PARAMETER
    wants_gradient = mode.backward and (is_parameter or not base.held) and "float" in base.dtype
    gradient = wants_gradient or (mode.held and is_parameter and base.requires_grad)
    base = replace(base, requires_grad=gradient, held=base.held if mode.held else "")
    views = []
    if not base.held and list(slot.order) != sorted(slot.order):
        base = replace(base, shape=tuple(base.shape[dim] for dim in slot.order))
        views.append(View("permute", (memory.inverse(list(slot.order)),)))
    if is_written and gradient and not base.held:  # A leaf cannot be written in place.
        views.append(View("clone"))
    names = [*(new_name() for _ in views), name]
    return Call({names[0]: base}, tuple(chained(views, names)))


def without_dropout(graph: Graph) -> Graph:
    """Nothing that follows a random op can be judged on its values."""

    def steady(step: Step) -> Step:
        if not (argument := OPS[step.op].dropout_argument):
            return step
        position, keyword = argument
        if step.args[position:] and not isinstance(step.args[position], float):
            return step  # It is another overload.
        if step.args[position:]:
            return replace(step, args=(*step.args[:position], 0.0, *step.args[position + 1 :]))
        return replace(step, kwargs={**step.kwargs, keyword: 0.0})

    return replace(graph, nodes=[replace(node, step=steady(node.step)) for node in graph.nodes])
