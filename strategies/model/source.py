"""A program as Python source, which is what torch.compile traces and what `export` prints.

The text is built from validated data alone: checked names, ops from the table, and literals.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field

from strategies.model.ops import OPS
from strategies.model.program import TIE, Program, Region, Step
from strategies.model.syntax import format_arg, format_step

IMPORTS = "import torch\nimport torch.nn.functional as F\n"

# No name in a program starts with an underscore, so those that the source adds for itself do.
MODULE = "_module"


@dataclass
class Lines:
    """Lines of the function, and the definitions that must stand before it."""

    own: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)


def step_source(step: Step, device: str) -> str:
    def spell_call(name: str, arguments: list[str]) -> str:
        op = OPS[name]
        if op.takes_device and device != "cpu":
            arguments = [*arguments, f"device={device!r}"]
        space, _, attribute = op.path.partition(".")
        if space == "property":
            return f"{arguments[0]}.{attribute}"
        if name == TIE:
            return arguments[0]
        if space == "Tensor":
            return f"{arguments[0]}.{attribute}({', '.join(arguments[1:])})"
        return f"{op.path}({', '.join(arguments)})"

    return format_step(step, "torch.", spell_call)


def _keywords(step: Step) -> str:
    def text(arg: object) -> str:
        spelt = format_arg(arg, "torch.")
        # `torch.func` insists on tuples.
        return f"({spelt[1:-1]},)" if isinstance(arg, tuple) and arg else spelt

    return ", ".join(f"{key}={text(arg)}" for key, arg in step.kwargs.items())


def _filled(template: str, *functions: str, **fields: str) -> str:
    """A field that is empty takes its comma with it."""
    for key in (key for key, text in fields.items() if not text):
        template = template.replace(f", {{{key}}}", "")
    return template.format(*functions, **fields)


def context_source(step: Step, device: str) -> str:
    construct = OPS[step.op].construct
    assert construct is not None
    return _filled(construct.spelling, keywords=_keywords(step), device=repr(device))


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines or ["pass"]]


def _body_lines(steps: Iterable[Step], device: str) -> Lines:
    parts = [step_lines(step, device) for step in steps]
    own = [line for part in parts for line in part.own]
    return Lines(own, [text for part in parts for text in part.definitions])


def _function(name: str, region: Region, device: str, bare: bool = False) -> Lines:
    body, outputs = _body_lines(region.body, device), ", ".join(region.outputs)
    result = outputs if bare else f"({outputs}{',' if len(region.outputs) == 1 else ''})"
    heading = f"def {name}({', '.join(region.parameters)}):"
    return Lines([heading, *_indented([*body.own, f"return {result}"])], body.definitions)


def step_lines(step: Step, device: str) -> Lines:
    construct = OPS[step.op].construct
    if construct is None:
        return Lines([step_source(step, device)])
    if not construct.is_inline:
        return _call_lines(step, device)
    (region,) = step.regions
    lines = _body_lines(region.body, device)
    if construct.context:
        lines.own = [f"with {context_source(step, device)}:", *_indented(lines.own)]
    lines.own += map(" = ".join, zip(step.targets, region.outputs, strict=True))
    return lines


def _call_lines(step: Step, device: str) -> Lines:
    """The regions as functions, and the call that takes them."""
    construct = OPS[step.op].construct
    assert construct is not None
    own_names = [*step.targets, *step.regions[0].parameters]
    name = "_".join(["", step.op, *own_names[:1]])
    functions = [f"{name}_{number}" for number in range(len(step.regions))]
    lines = Lines()
    for number, region in enumerate(step.regions):
        function = _function(functions[number], region, device, construct.returns_bare > number)
        lines.definitions += function.definitions
        if construct.is_closed:
            lines.definitions.append("\n".join(function.own) + "\n")
        else:
            lines.own += function.own
    args = [format_arg(arg, "torch.") for arg in step.args]
    fields = construct.fields(args, results=len(step.targets), **step.kwargs) | {
        "name": name,
        "args": ", ".join(args),
        "keywords": _keywords(step),
        "parameters": ", ".join(f"p{number}" for number in range(len(args))),
        # The compiler's caches know an op of the user's by its name alone.
        "unique": "op_" + hashlib.sha256(repr(step).encode()).hexdigest()[:8],
    }
    if construct.definition:
        lines.definitions.append(_filled(construct.definition, *functions, **fields))
    targets = f"{', '.join(step.targets)}{',' * (len(step.targets) == 1)} = " * bool(step.targets)
    lines.own.append(targets + _filled(construct.spelling, *functions, **fields))
    return lines


def attribute_of(name: str) -> str:
    """What the module calls a tensor. The suffix keeps it apart from names such as `training`."""
    return f"{name}_"


def signature_of(program: Program) -> list[str]:
    """What `fn` takes. If a module holds some of its tensors, that is the first argument."""
    held = program.held
    return [MODULE] * bool(held) + [name for name in program.parameters if name not in held]


def function_source(program: Program, device: str = "cpu") -> str:
    """The definition of `fn`, after those of the ops and helpers that it needs."""
    whole = Region(tuple(signature_of(program)), program.body, program.outputs)
    function = _function("fn", whole, device)
    function.own[1:1] = [f"    {name} = {MODULE}.{attribute_of(name)}" for name in program.held]
    return "\n\n".join([*function.definitions, "\n".join(function.own) + "\n"])
