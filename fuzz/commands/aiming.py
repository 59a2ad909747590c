"""Adds to a plan what the user has aimed the campaign at: options, code, models and kernels."""

from argparse import Namespace
from dataclasses import replace
from typing import Any

from fuzz import backends
from fuzz.backends.kernels.names import KERNEL, MODEL, Named
from fuzz.campaign.options import given_options
from fuzz.campaign.tasks import Plan
from fuzz.models.graph import Graph
from fuzz.report.terminal import complain
from fuzz.system.errors import UsageError
from fuzz.system.process import answer_of


def aimed(plan: Plan, arguments: Namespace, names: list[str]) -> tuple[Plan, list[str]]:
    """Also gives the backends to run, for those of these `names` that the user has asked for."""
    flags = ("focus", "model", "kernel")
    foci, makers, kernel_makers = ([*dict.fromkeys(getattr(arguments, f) or [])] for f in flags)
    if kernel_makers and (foci or arguments.ops or arguments.target):
        raise UsageError("--kernel does not go with --focus, --ops or --target")
    options = given_options(arguments.option or [], names)
    focus = answer_of("fuzz.torch_private.focus", foci, "--focus: finding it") if foci else []
    models = [_traced(maker, names) for maker in makers]
    kernels = {
        str(Named(MODEL, graph.name, _compiler_among(names))): graph.custom_ops
        for graph in models
        if graph.custom_ops and not (foci or arguments.ops)
    }
    for maker in kernel_makers:
        if names[1:] or not (_compiler_among(names) or backends.takes_options(names[0])):
            raise UsageError("--kernel takes one --backend, which torch.compile knows by name")
        named = Named(KERNEL, maker, _compiler_among(names))
        doing = f"--kernel {maker}: running its example"
        kernels[str(named)] = _run_apart(
            "fuzz.backends.kernels.examples:examples_of", [named], doing
        )
    is_compilers_turn = any(graph.nodes for graph in models) or not kernels
    plan = replace(plan, options=options, focus=focus, models=models, kernels=kernels)
    return plan, [*(names if is_compilers_turn else ()), *kernels]


def _traced(maker: str, names: list[str]) -> Graph:
    """A large model takes half a minute."""
    complain(f"building and tracing {maker}")
    doing = f"--model {maker}: tracing it"
    graph: Graph = _run_apart("fuzz.models.trace:trace", [maker, names], doing)
    return graph


def _run_apart(function: str, arguments: list[Any], doing: str) -> Any:
    return answer_of("fuzz.backends.kernels.start", (function, arguments), doing)


def _compiler_among(names: list[str]) -> str:
    """What compiles the user's kernels. It is empty for the default."""
    is_named = not (backends.is_built_in(names[0]) or backends.is_imported(names[0]))
    return names[0] if is_named else ""


def described(plan: Plan) -> list[str]:
    lines = [line for graph in plan.models for line in graph.describe()]
    for backend, examples in plan.kernels.items():
        lines += [f"{example.name or backend}: {example.describe()}" for example in examples]
    return lines + [focus.describe() for focus in plan.focus]
