"""Faults that nobody chose: a seed picks expressions of the installed torch, and spoils each.

Some change nothing, or lie in code that a CPU never runs. Those that a run misses have to be read.
"""

import ast
import copy
import importlib.util
import random
from pathlib import Path

from tests.benchmarks.planted.hook import Fault

# Each with its share of the faults.
MODULES = {
    "_inductor.lowering": 8,
    "_inductor.decomposition": 3,
    "_decomp.decompositions": 8,
    "_inductor.fx_passes.joint_graph": 2,
    "_inductor.fx_passes.post_grad": 2,
    "_inductor.fx_passes.reinplace": 1,
}
_FLIPPED = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq}
# A fault within these only changes what is refused, or what is said about it.
_CHECKS = ("_check", "warn", "debug")


def _flipped(node, choose):
    if isinstance(node, ast.Compare) and type(node.ops[0]) in _FLIPPED:
        node.ops[0] = _FLIPPED[type(node.ops[0])]()
        return node


def _off_by_one(node, choose):
    is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub)
    if is_sum and isinstance(node.right, ast.Constant) and node.right.value == 1:
        return node.left


def _dropped(node, choose):
    if isinstance(node, ast.BoolOp):
        del node.values[choose.randrange(len(node.values))]
        return node if len(node.values) > 1 else node.values[0]


def _swapped(node, choose):
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub | ast.Div | ast.FloorDiv):
        node.left, node.right = node.right, node.left
        return node
    if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("where") and node.args[2:]:
        node.args[1:3] = node.args[2:0:-1]
        return node


SPOILERS = {
    "flipped": _flipped,
    "off by one": _off_by_one,
    "dropped": _dropped,
    "swapped": _swapped,
}


def _expressions(node):
    """Those that bear on a result."""
    is_check = isinstance(node, ast.Call) and any(w in ast.unparse(node.func) for w in _CHECKS)
    only_raises = isinstance(node, ast.If) and isinstance(node.body[0], ast.Raise)
    if is_check or only_raises or isinstance(node, ast.Assert | ast.Raise | ast.JoinedStr):
        return
    yield from [node] * isinstance(node, ast.expr)
    for child in ast.iter_child_nodes(node):
        yield from _expressions(child)


def _marked(lines, function, node):
    """The whole function, which is unique, with the expression between « and »."""
    own = [line.encode() for line in lines[function.lineno - 1 : function.end_lineno]]
    for row, column, mark in (
        (node.end_lineno, node.end_col_offset, "»"),
        (node.lineno, node.col_offset, "«"),
    ):
        line = own[row - function.lineno]
        own[row - function.lineno] = line[:column] + mark.encode() + line[column:]
    return b"".join(own).decode()


def _faults_in(module, choose):
    """One for each function that has any, in a random order."""
    folder = Path(importlib.util.find_spec("torch").origin).parent
    source = (folder / f"{module.replace('.', '/')}.py").read_text()
    functions = [each for each in ast.parse(source).body if isinstance(each, ast.FunctionDef)]
    for function in choose.sample(functions, len(functions)):
        nodes = [node for statement in function.body for node in _expressions(statement)]
        pairs = [(node, kind) for node in nodes for kind in SPOILERS]
        for node, kind in choose.sample(pairs, len(pairs)):
            if isinstance(node, ast.Compare | ast.BinOp | ast.BoolOp | ast.Call):
                if wrong := SPOILERS[kind](copy.deepcopy(node), choose):
                    text = _marked(source.splitlines(keepends=True), function, node)
                    fault = Fault(f"torch.{module}", text, ast.unparse(wrong), "", {})
                    if source.count(fault.original) == 1:
                        yield f"{module}:{node.lineno} {function.name}, {kind}", fault
                    break


def faults(seed, count):
    choose = random.Random(seed)
    decks = {module: _faults_in(module, random.Random(f"{seed}/{module}")) for module in MODULES}
    modules = choose.choices(list(MODULES), list(MODULES.values()), k=count)
    return dict(filter(None, (next(decks[module], None) for module in modules)))
