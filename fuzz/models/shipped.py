"""Which of the shipped causes a model's graph holds the trigger of. Nothing is compiled."""

from collections.abc import Iterator, Sequence
from functools import partial

import torch

from fuzz import backends
from fuzz.models.graph import Graph
from fuzz.models.programs import INFERENCE, TRAINING, leading_to, program_of
from fuzz.store import files
from fuzz.store.priority import urgency
from fuzz.store.record import Record
from fuzz.store.status import FIXED, status_of
from fuzz.system.locations import shipped
from fuzz.triage.reducer import attempt
from fuzz.triage.triggers import triggered
from strategies.model.ops import OPS
from strategies.model.ops.canonical import CANONICAL
from strategies.model.program import Program, Step

# Few findings have more steps than this.
_WINDOW = 10


def causes_in(graph: Graph, names: Sequence[str]) -> dict[str, str]:
    """Those that these backends may have here. Each file comes with its title, the worst first."""
    records, _ = files.read_all([shipped("crashes")])
    bugs = {
        path: record
        for path, record in records.items()
        if record.is_bug and status_of(record) != FIXED and any(_is_of(record, n) for n in names)
    }
    held = [path for path, record in bugs.items() if _holds(graph, record)]
    held.sort(key=lambda path: urgency(bugs[path]))
    return {f"crashes/{path.name}": bugs[path].title for path in held}


def _is_of(record: Record, backend: str) -> bool:
    """Whether the backend runs the stage that first goes wrong."""
    own, stages = record.target.backend, backends.TRACING_STAGES
    if backend in stages:
        return record.stage in stages[: stages.index(backend) + 1]
    if backends.entry(own).simulates:
        has_gpu = backends.is_default(backend) and torch.accelerator.is_available()
        return has_gpu or backends.entry(backend).simulates
    is_shared = record.stage in stages and backends.share_causes(own, backend)
    return is_shared or own in (backend, backends.entry(backend).relative)


def _holds(graph: Graph, record: Record) -> bool:
    """Every step of the finding must be there, close together, and under its conditions."""
    for witness in record.witnesses:
        # A finding with only canonical ops is about how a function is called, which no trace shows.
        wanted = [step for step in witness.program.steps if step.op not in CANONICAL]
        if any(triggered([witness.cause], window) for window in _windows(graph, wanted)):
            return True
    return False


def _is_like(step: Step, wanted: Step) -> bool:
    """The reducer has dropped every keyword that the fault can do without."""
    op = OPS[wanted.op]
    keywords = wanted.kwargs.keys() - step.kwargs.keys()
    has_keywords = len(keywords) <= max(len(step.args) - len(wanted.args), 0)
    needs_identity = op.identity is not None and wanted.args[1:] == (op.identity,)
    same_op = wanted.op in (step.op, OPS[step.op].out_of_place)
    return same_op and has_keywords and (not needs_identity or step.args[1:] == wanted.args[1:])


def _windows(graph: Graph, wanted: list[Step]) -> Iterator[Program]:
    mode, seen = TRAINING if graph.is_training else INFERENCE, set()
    for last, node in enumerate(graph.nodes):
        if not (wanted and _is_like(node.step, wanted[-1])):
            continue
        numbers = leading_to(graph, last, 1 if len(wanted) == 1 else _WINDOW)
        steps = [graph.nodes[number].step for number in numbers]
        has_all = all(any(_is_like(step, one) for step in steps) for one in wanted)
        tensors = [graph.slots[name] for step in steps for name in step.reads]
        sort = *(step.op for step in steps), *((slot.base.dtype, slot.order) for slot in tensors)
        if has_all and sort not in seen:
            seen.add(sort)
            if program := attempt(partial(program_of, graph, numbers, mode)):
                yield program
