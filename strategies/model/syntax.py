"""A step to and from its line of text. The text is parsed with `ast` and never evaluated."""

import ast
import math
from collections.abc import Callable, Iterable

from strategies.model.program import (
    ITEM_BYTES,
    MEMORY_FORMATS,
    Arg,
    ProgramError,
    Ref,
    Step,
    Symbol,
)

SYMBOLS = frozenset((*ITEM_BYTES, *MEMORY_FORMATS))
NON_FINITE = {"inf": math.inf, "nan": math.nan}

# Real steps stay under 200 characters, unless they spell out a constant tensor.
MAX_STEP_CHARACTERS = 100_000
# Python's integers have no limit of their own, and a power of one could take for ever.
MAX_INTEGER_BITS = 1024

# Python's own operators, for arithmetic on scalars and for forms such as `2 / x`.
OPERATORS: dict[str, tuple[type[ast.operator], str]] = {
    "py_add": (ast.Add, "+"),
    "py_sub": (ast.Sub, "-"),
    "py_mul": (ast.Mult, "*"),
    "py_truediv": (ast.Div, "/"),
    "py_floordiv": (ast.FloorDiv, "//"),
    "py_mod": (ast.Mod, "%"),
    "py_pow": (ast.Pow, "**"),
}
COMPARISONS: dict[str, tuple[type[ast.cmpop], str]] = {
    "py_eq": (ast.Eq, "=="),
    "py_ne": (ast.NotEq, "!="),
    "py_lt": (ast.Lt, "<"),
    "py_le": (ast.LtE, "<="),
    "py_gt": (ast.Gt, ">"),
    "py_ge": (ast.GtE, ">="),
}
_INFIX = {**OPERATORS, **COMPARISONS}
OPERATOR_NAMES = {node: name for name, (node, _) in _INFIX.items()}


def format_arg(arg: Arg, prefix: str = "") -> str:
    """`prefix` goes before the names that torch defines: `torch.` makes the text Python."""
    match arg:
        case Ref(name):
            return name
        case Symbol(name):
            return prefix + name
        case tuple():
            return "[" + ", ".join(format_arg(item, prefix) for item in arg) + "]"
        case slice():
            parts = [arg.start, arg.stop] + ([] if arg.step is None else [arg.step])
            return ":".join("" if part is None else format_arg(part, prefix) for part in parts)
        case complex():
            return f"complex({format_arg(arg.real, prefix)}, {format_arg(arg.imag, prefix)})"
        case float() if not math.isfinite(arg):
            return ("-" if arg < 0 else "") + prefix + repr(abs(arg))
    return "..." if arg is Ellipsis else repr(arg)


def _plain_call(op: str, arguments: list[str]) -> str:
    return f"{op}({', '.join(arguments)})"


def format_step(
    step: Step, prefix: str = "", spell_call: Callable[[str, list[str]], str] = _plain_call
) -> str:
    args = [format_arg(arg, prefix) for arg in step.args]
    if step.op == "setitem":
        return f"{args[0]}[{', '.join(args[1:-1]) or '()'}] = {args[-1]}"
    if step.op == "getitem":
        value = f"{args[0]}[{', '.join(args[1:]) or '()'}]"
    elif step.op == "py_neg":
        value = f"-{args[0]}"
    elif step.op in _INFIX:
        left = f"({args[0]})" if args[0].startswith("-") else args[0]
        value = f"{left} {_INFIX[step.op][1]} {args[1]}"
    else:
        keywords = [f"{key}={format_arg(arg, prefix)}" for key, arg in step.kwargs.items()]
        value = spell_call(step.op, args + keywords)
    if not step.targets:
        return value
    lone_item = step.unpacks and len(step.targets) == 1
    return f"{', '.join(step.targets)}{',' if lone_item else ''} = {value}"


def outline(steps: Iterable[Step]) -> list[str]:
    """A line for each step, with its regions indented below it. It is for display alone."""
    lines = []
    for step in steps:
        lines.append(format_step(step))
        for region in step.regions:
            inner = [*outline(region.body), f"return {', '.join(region.outputs)}".strip()]
            lines += [f"  ({', '.join(region.parameters)}):", *(f"    {line}" for line in inner)]
    return lines


def parse_step(text: str) -> Step:
    if len(text) > MAX_STEP_CHARACTERS:
        raise ProgramError(f"a step is longer than {MAX_STEP_CHARACTERS} characters")
    try:
        return _statement(text, ast.parse(text.strip()).body)
    except ProgramError:
        raise
    except (RecursionError, MemoryError):
        raise ProgramError("a step is nested too deeply") from None
    except (SyntaxError, ValueError, OverflowError) as error:
        raise ProgramError(f"cannot parse step {text!r}: {error.args[0]}") from None


def _statement(text: str, statements: list[ast.stmt]) -> Step:
    match statements:
        case [ast.Assign([ast.Subscript(ast.Name(name), index)], value)]:
            return Step((), "setitem", (Ref(name), *_index(index), _arg(value)))
        case [ast.Assign([ast.Name(name)], value)]:
            return Step((name,), *_expression(value))
        case [ast.Assign([ast.Tuple(items)], value)] if items:
            return Step(tuple(map(_target, items)), *_expression(value), unpacks=True)
        case [ast.Expr(ast.Call() as value)]:
            return Step((), *_expression(value))
    raise ProgramError(f"step {text!r} is not of the form `y = op(x, ...)`")


def _target(node: ast.expr) -> str:
    if isinstance(node, ast.Name):
        return node.id
    raise ProgramError(f"cannot assign to {ast.unparse(node)!r}")


def _expression(node: ast.expr) -> tuple[str, tuple[Arg, ...], dict[str, Arg]]:
    match node:
        case ast.Call(ast.Name(op)) if op in ("getitem", "setitem") or op.startswith("py_"):
            raise ProgramError(f"write {op} with Python's own syntax, not as a call")
        case ast.Call(ast.Name(op), args, keywords) if all(item.arg for item in keywords):
            kwargs = {str(item.arg): _arg(item.value) for item in keywords}
            return op, tuple(map(_arg, args)), kwargs
        case ast.Subscript(ast.Name(name), index):
            return "getitem", (Ref(name), *_index(index)), {}
        case ast.UnaryOp(ast.USub(), ast.Name(name)):
            return "py_neg", (Ref(name),), {}
        case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]) if (
            type(operator) in OPERATOR_NAMES
        ):
            return OPERATOR_NAMES[type(operator)], (_arg(left), _arg(right)), {}
    raise ProgramError(f"{ast.unparse(node)!r} is not a call of an op by its bare name")


def _index(node: ast.expr) -> list[Arg]:
    def item(part: ast.expr) -> Arg:
        if isinstance(part, ast.Slice):
            bounds = (part.lower, part.upper, part.step)
            return slice(*(None if bound is None else _arg(bound) for bound in bounds))
        return _arg(part)

    return [item(part) for part in (node.elts if isinstance(node, ast.Tuple) else [node])]


def _arg(node: ast.expr) -> Arg:
    match node:
        case ast.Constant(int(value)) if value.bit_length() > MAX_INTEGER_BITS:
            raise ProgramError(f"an integer has more than {MAX_INTEGER_BITS} bits")
        case ast.Constant(value) if not isinstance(value, bytes):
            return value
        case ast.Name(name) if name in NON_FINITE:
            return NON_FINITE[name]
        case ast.Name(name) | ast.Attribute(ast.Name("torch"), name) if name in SYMBOLS:
            return Symbol(name)
        case ast.Name(name):
            return Ref(name)
        case ast.List(items) | ast.Tuple(items):
            return tuple(map(_arg, items))
        case ast.UnaryOp(ast.USub(), operand):
            return -_number(operand)
        case ast.Call(ast.Name("complex"), [real, imaginary], []):
            return complex(_number(real), _number(imaginary))
    raise ProgramError(f"argument {ast.unparse(node)!r} is not a name or a literal")


def _number(node: ast.expr) -> int | float:
    value = _arg(node)
    if isinstance(value, int | float):
        return value
    raise ProgramError(f"{ast.unparse(node)!r} is not a real number")
