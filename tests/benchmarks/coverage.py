"""Which of Inductor's lowerings and decompositions a campaign's programs reach.

The programs go through Inductor's own tracing, forward and backward, and stop where lowering
would start: a lowering counts as reached if its op is in the graph that Inductor is handed.
Ops that Inductor hands back to eager are left out, and overloads are counted as one op.

    python -m tests.benchmarks.coverage [COUNT]
"""

import logging
import sys
import textwrap
import warnings

import torch
from torch._functorch.aot_autograd import make_boxed_func
from torch._inductor import lowering
from torch._inductor.compile_fx import compile_fx
from torch._inductor.decomposition import select_decomp_table

from fuzz.trial.batch import Trial
from fuzz.verdict import Target
from strategies.generator.stream import program_at

COMPOSITE = set(torch._C._dispatch_get_registrations_for_dispatch_key("CompositeImplicitAutograd"))

decomposed, lowered = set(), set()


def names(ops):
    overloads = (op for op in ops if isinstance(op, torch._ops.OpOverload))
    return {str(op.overloadpacket) for op in overloads if op.namespace in ("aten", "prims")}


def is_consulted(op):
    is_overload = isinstance(op, torch._ops.OpOverload)
    return is_overload and not op._schema.is_mutable and op.name() not in COMPOSITE


def watched(op, decomposition):
    def call(*args, **kwargs):
        decomposed.add(op)
        return decomposition(*args, **kwargs)

    return call


TABLE = {op: watched(op, function) for op, function in select_decomp_table().items()}


def note_graph(graph, inputs, **_):
    lowered.update(node.target for node in graph.graph.nodes if node.op == "call_function")
    return make_boxed_func(graph)


def backend(graph, inputs):
    caches_off = torch._functorch.config.patch(enable_autograd_cache=False)
    with caches_off:
        return compile_fx(graph, inputs, inner_compile=note_graph, decompositions=TABLE)


def report(title, everything, reached):
    missed = sorted(name.removeprefix("aten.") for name in everything - reached)
    share = 1 - len(missed) / len(everything)
    print(f"{title}: {len(everything) - len(missed)} of {len(everything)} ({share:.0%}). Missed:")
    print(textwrap.fill(" ".join(missed), 100, initial_indent="  ", subsequent_indent="  "))


def main(count):
    for number in range(count):
        Trial(Target("__main__:backend"), [program_at(0, number)])(lambda phase: None)
    # In-place, `out=` and composite ops are gone before either table is consulted.
    generated = (op for op in lowering.lowerings if op not in lowering.fallbacks)
    lowerings, decompositions = (names(filter(is_consulted, table)) for table in (generated, TABLE))
    # An op in both tables is counted once, as a decomposition.
    report("lowerings", lowerings - decompositions, names(lowered))
    report("decompositions", decompositions, names(decomposed))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.CRITICAL)
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
