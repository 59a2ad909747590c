"""What a program has beyond a flat chain of ops on its arguments."""

from strategies.model.ops import OPS
from strategies.model.program import Program

MODULE, COTANGENTS, PARTIAL_GRAPHS = "module", "cotangents", "graph-breaks"


def circumstances(program: Program) -> set[str]:
    """Those that lie outside its body. A context that the caller holds is `under-NAME`."""
    flags = {
        MODULE: program.has_state,
        COTANGENTS: bool(program.cotangents),
        PARTIAL_GRAPHS: not program.settings.fullgraph,
    }
    contexts = {f"under-{step.op}" for call in program.calls for step in call.around}
    return contexts | {name for name, holds in flags.items() if holds}


def beyond_a_chain(program: Program) -> set[str]:
    """Its circumstances, and the ops that hold regions or break the graph."""
    special = {op for op in program.ops if OPS[op].construct or OPS[op].breaks_graph}
    return special | circumstances(program)


def constructs(program: Program) -> set[str]:
    """All that, and the ops whose sizes or numbers depend on data."""
    return beyond_a_chain(program) | {op for op in program.ops if OPS[op].data_dependent}
