"""Reads the patterns that the installed Inductor has registered. None of them is listed here."""

import difflib
import dis
import inspect
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

import torch
from torch import Tensor

from strategies.generator.pattern import Hole, Node, Operand, Pattern, Several
from strategies.model.ops import DRAWABLE
from strategies.model.program import FREEZING

_PASSES = "torch._inductor.fx_passes."
# The patterns of these modules need ops that no program can hold.
_OUT_OF_REACH = ("quantization",)
# Those of these modules act only on weights that have been made constants.
_NEED_FROZEN_WEIGHTS = ("freezing_patterns", "binary_folding", "mkldnn_fusion")
_OF_A_GPU = {"cuda", "is_cuda", "is_gpu", "GPU_TYPES"}
# The other optional passes expect the calls that they match to have been put in one form.
_NORMALISING_PASSES = {
    "pre_grad_fusion_options": "normalization_pass",
    "post_grad_fusion_options": "normalization_aten_pass",
}

_OF_TWO_OR_MORE = {"min_fuse_set_size": 2}

# By the `id` of each entry, which lives as long as the process.
_names: dict[int, str] = {}


def handler_of(entry: Any) -> Callable[..., Any]:
    """The function that rewrites a match. A replacement keeps it within its check."""
    handler = getattr(entry, "handler", None)
    return handler or inspect.getclosurevars(entry.extra_check).nonlocals["replace_fn"]


def handler_name(handler: Callable[..., Any]) -> str:
    """Dozens of handlers are called `fn`, and then the function that made one says more."""
    name = getattr(handler, "__name__", "unnamed")
    return handler.__qualname__.partition(".")[0] if name == "fn" else name


def name_of(entry: Any) -> str:
    """It is empty for an entry that is not among those that `installed` gave."""
    return _names.get(id(entry), "")


@cache
def installed() -> dict[str, Pattern]:
    """Every pattern, by a name that is the same in each process of one build."""
    patterns: dict[str, Pattern] = {}
    counts: Counter[str] = Counter()
    for pass_name, entry in _entries():
        handler = inspect.unwrap(getattr(handler_of(entry), "func", handler_of(entry)))
        module = handler.__module__.removeprefix(_PASSES)
        if module in _OUT_OF_REACH or id(entry) in _names:
            continue
        name = getattr(entry, "pattern_name", None) or handler_name(handler)
        counts[name] += 1
        _names[id(entry)] = name = f"{module}.{name}" + f"#{counts[name]}" * (counts[name] > 1)
        options = {FREEZING: True} if module in _NEED_FROZEN_WEIGHTS else _options_for(pass_name)
        options = options | _flags_read_by(entry.extra_check)
        pattern = _as_function(name, entry, options) or Pattern(name, _outputs(entry.pattern))
        asks = any(map(_asks_for_gpu, (entry.extra_check, handler)))
        patterns[name] = replace(pattern, options=options, asks_for_gpu=asks)
    for name, (option, key, _) in group_fusions().items():
        # Its name holds its op's, as `batch_layernorm` does.
        ops = [op.name for op in DRAWABLE if op.name.replace("_", "") in key.replace("_", "")]
        siblings = Several(Node(max(ops, key=len, default="")))
        patterns[name] = Pattern(name, [siblings], options={option: {key: _OF_TWO_OR_MORE}})
    return patterns


def functions() -> dict[str, tuple[Callable[..., Any], ...]]:
    """Each pattern's handler and its check."""
    installed()
    own = {name_of(entry): (handler_of(entry), entry.extra_check) for _, entry in _entries()}
    own |= {name: (fusion.fuse, fusion.match) for name, (*_, fusion) in group_fusions().items()}
    return {name: pair for name, pair in own.items() if name}


@cache
def group_fusions() -> dict[str, tuple[str, str, Any]]:
    """The passes that make one call of many like it: an option, their key in it, and a class."""
    from torch._inductor.fx_passes import group_batch_fusion as module

    tables = (module.PRE_GRAD_FUSIONS, module.POST_GRAD_FUSIONS)
    return {
        f"group_batch_fusion.{key}": (option, key, fusion)
        for option, table in zip(_NORMALISING_PASSES, tables, strict=True)
        for key, fusion in table.items()
        # These call the kernels of a package that does not come with torch.
        if module.has_fbgemm or not issubclass(fusion, module.GroupFusion)
    }


def _entries() -> Iterator[tuple[str, Any]]:
    from torch._inductor.fx_passes import freezing_patterns, joint_graph, post_grad, pre_grad
    from torch._inductor.pattern_matcher import PatternMatcherPass
    from torch.utils._pytree import tree_leaves

    for stage in (pre_grad, joint_graph, post_grad, freezing_patterns):
        # Given no device, this would trace its patterns on a GPU where there is one.
        takes_device = stage is joint_graph and inspect.signature(stage.lazy_init).parameters
        stage.lazy_init(*([torch.device("cpu")] if takes_device else []))
    for name in sorted(name for name in sys.modules if name.startswith(_PASSES)):
        held = [v for k, v in vars(sys.modules[name]).items() if not k.startswith("__")]
        for found in tree_leaves(held):
            if isinstance(found, PatternMatcherPass):
                for entries in list(found.patterns.values()):
                    yield from ((found.pass_name or "", entry) for entry in entries)


@cache
def _options_for(pass_name: str) -> dict[str, Any]:
    """What turns on a pass that is off by default. Passes that always run have no name."""
    from torch._inductor.fx_passes import split_cat

    tables = (split_cat.PRE_GRAD_PATTERNS, split_cat.POST_GRAD_PATTERNS)
    for (option, first), table in zip(_NORMALISING_PASSES.items(), tables, strict=True):
        if pass_name in table:
            return {option: {first: {}, pass_name: {}}}
    near = difflib.get_close_matches(pass_name, _flags_that_are_off(), n=1, cutoff=0.65)
    return dict.fromkeys(near, True)


@cache
def _flags_read_by(check: Callable[..., Any]) -> dict[str, Any]:
    """A pattern's check may ask for an option. Where it reads several, one is enough."""
    code = dis.get_instructions(check) if inspect.isfunction(check) else ()
    names = [read.argval for load, read in pairwise(code) if load.argval == "config"]
    return dict.fromkeys([name for name in names if name in _flags_that_are_off()][:1], True)


def _asks_for_gpu(function: Any, depth: int = 2) -> bool:
    """Whether it, or a function of its module that it calls, speaks of one."""
    if not (depth and inspect.isfunction(function)):
        return False
    names = function.__code__.co_names
    called = (function.__globals__.get(name) for name in names)
    words = {*names, *(each for each in function.__code__.co_consts if isinstance(each, str))}
    return bool(words & _OF_A_GPU) or any(_asks_for_gpu(each, depth - 1) for each in called)


@cache
def _flags_that_are_off() -> list[str]:
    return [
        key for key, value in torch._inductor.config.get_config_copy().items() if value is False
    ]


def _as_function(name: str, entry: Any, options: dict[str, Any]) -> Pattern | None:
    """A tree that was traced is long and has no shapes, so its source serves better."""
    from torch._inductor import pattern_matcher

    for known in pattern_matcher._known_precompiled_patterns:
        fields = known if isinstance(known, tuple) else vars(known).values()  # By the release.
        function, examples, trace, numbers, tree = fields
        if tree is entry.pattern:
            operands = [
                Operand(tuple(each.shape), each.dtype) if isinstance(each, Tensor) else each
                for each in (*examples, *(numbers or {}).values())
            ]
            backward = trace is pattern_matcher.joint_fwd_bwd
            return Pattern(name, (), function, operands, options, backward)
    return None


def _outputs(tree: Any) -> list[Node]:
    nodes: dict[int, Node] = {}
    return [_read(each, nodes) for each in getattr(tree, "outputs", [tree]) if each is not None]


def _read(tree: Any, nodes: dict[int, Node]) -> Any:
    """`nodes` keeps a node that two others use one node."""
    from torch._inductor import pattern_matcher as matcher

    if isinstance(tree, list | tuple):
        return [_read(item, nodes) for item in tree]
    if isinstance(tree, matcher.ListOf):
        return Several(_read(tree.pattern, nodes))
    if isinstance(tree, matcher.RepeatedExpr):
        return Several(_read(tree.inner_pattern, nodes))
    if not isinstance(tree, matcher.PatternExpr):
        return tree
    if not isinstance(tree, matcher._TargetExpr):
        return Hole(getattr(tree, "name", ""))
    if id(tree) not in nodes:
        schemas = (function._schema for function in tree.fns if hasattr(function, "_schema"))
        first = tree.fns[0]
        nodes[id(tree)] = Node(
            getattr(first, "__name__", str(first)).partition(".")[0],
            _read(tree.args, nodes) if hasattr(tree, "args") else None,
            {key: _read(value, nodes) for key, value in getattr(tree, "kwargs", {}).items()},
            next(([each.name for each in schema.arguments] for schema in schemas), []),
            tree.has_multiple_users(),
        )
    return nodes[id(tree)]
