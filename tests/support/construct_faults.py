"""torch.compile backends that go wrong only in one construct, each under its name in `FAULTS`.

Each reads Dynamo's graph, and knows nothing of programs. `every_fault` has them all.
"""

import torch
from torch.utils._pytree import tree_map

from tests.support.faults import Intercept


def targets(graph):
    parts = [part for part in graph.modules() if isinstance(part, torch.fx.GraphModule)]
    nodes = [node for part in parts for node in part.graph.nodes if node.op.startswith("call")]
    return {getattr(node.target, "__name__", str(node.target)) for node in nodes}


def spoilt(run):
    """Every element of every result is changed."""

    def change(result):
        if not isinstance(result, torch.Tensor):
            return result
        return ~result if result.dtype == torch.bool else result + 1

    return lambda *args: tree_map(change, run(*args))


def where_graph(holds):
    return lambda graph, inputs, run: spoilt(run) if holds(targets(graph)) else run


def where_called(holds):
    return lambda graph, inputs, run: lambda *args: (spoilt(run) if holds() else run)(*args)


def with_node(name, without=()):
    return where_graph(lambda names: name in names and names.isdisjoint(without))


def resumed_wrongly(graph, inputs, run):
    """Only the graphs that come after a break are wrong."""
    frame = torch._dynamo.symbolic_convert.InstructionTranslator.current_tx()
    return spoilt(run) if frame.f_code.co_name.startswith("torch_dynamo_resume") else run


def buffers_forget(graph, inputs, run):
    """What a call writes to a module's buffers is undone."""
    nodes = graph.graph.find_nodes(op="placeholder")
    buffers = [number for number, node in enumerate(nodes) if "_buffers_" in node.name]

    def forgetful(*args):
        before = {number: args[number].detach().clone() for number in buffers}
        results = run(*args)
        for number, old in before.items():
            args[number].data.copy_(old)
        return results

    return forgetful


def cotangents_reversed(graph, inputs, run):
    """A plain sum, whose cotangent is all ones, cannot show this."""

    def reversing(*args):
        results = run(*args)
        for result in results:
            if getattr(result, "grad_fn", None):
                result.register_hook(lambda g: g if g is None else g.flatten().flip(0).view_as(g))
        return results

    return reversing


def permutation_repeats(graph, inputs, run):
    def repeating(*args):
        with Intercept({"randperm": lambda right, *_: right().clamp(min=1)}):
            return run(*args)

    return repeating if "randperm" in targets(graph) else run


_GRAD, _JVP, _VMAP = (f"_{name}_increment_nesting" for name in ("grad", "jvp", "vmap"))

# Each fault takes the graph, its inputs and a function that runs it, and gives another function.
FAULTS = {
    "grad_mode": with_node("_set_grad_enabled"),
    "inference_mode": with_node("_enter_inference_mode"),
    "autocast": with_node("_enter_autocast"),
    "under_no_grad": where_called(
        lambda: not (torch.is_grad_enabled() or torch.is_inference_mode_enabled())
    ),
    "under_inference_mode": where_called(torch.is_inference_mode_enabled),
    "under_autocast": where_called(lambda: torch.is_autocast_enabled("cpu")),
    "module_state": buffers_forget,
    "cotangents": cotangents_reversed,
    "checkpoint": with_node("tag_activation_checkpoint"),
    "autograd_function": with_node("autograd_function_apply"),
    "grad": with_node(_GRAD, without=[_VMAP]),
    "vmap": with_node(_VMAP, without=[_GRAD, _JVP]),
    "jvp": with_node(_JVP, without=[_VMAP]),
    "jacobian": where_graph(lambda names: _VMAP in names and bool(names & {_GRAD, _JVP})),
    "forward_ad": with_node("_enter_dual_level", without=[_JVP]),
    "graph_break": resumed_wrongly,
    "cond": with_node("cond"),
    "while_loop": with_node("while_loop"),
    "scan": with_node("scan"),
    "symbolic_size": where_graph(lambda names: bool(names & {"floordiv", "mod"})),
    "nonzero": with_node("nonzero"),
    "item": where_graph(lambda names: "item" in names and "sum" in names),
    "custom_op": where_graph(lambda names: any(name.startswith("op_") for name in names)),
    "random": permutation_repeats,
}


def backend_with(*faults):
    def backend(graph, example_inputs):
        run = graph.forward
        for fault in faults:
            run = fault(graph, example_inputs, run)
        return run

    return backend


every_fault = backend_with(*FAULTS.values())
globals().update({name: backend_with(fault) for name, fault in FAULTS.items()})
