"""A program as Python source, which is what torch.compile traces and what `export` prints.

The text is built from validated data alone: checked names, ops from the table, and literals.
"""

from strategies.model.ops import OPS
from strategies.model.program import Program, Step
from strategies.model.syntax import format_step

IMPORTS = "import torch\nimport torch.nn.functional as F\n"


def step_source(step: Step, device: str) -> str:
    def spell_call(name: str, arguments: list[str]) -> str:
        op = OPS[name]
        if op.takes_device and device != "cpu":
            arguments = [*arguments, f"device={device!r}"]
        space, _, attribute = op.path.partition(".")
        if space == "property":
            return f"{arguments[0]}.{attribute}"
        if space == "Tensor":
            return f"{arguments[0]}.{attribute}({', '.join(arguments[1:])})"
        return f"{op.path}({', '.join(arguments)})"

    return format_step(step, "torch.", spell_call)


def function_source(program: Program, device: str = "cpu") -> str:
    """The definition of `fn`, with one line for each step."""
    lines = [step_source(step, device) for step in program.body]
    lines.append(f"return ({', '.join(program.outputs)}{',' if len(program.outputs) == 1 else ''})")
    body = "".join(f"    {line}\n" for line in lines)
    return f"def fn({', '.join(program.parameters)}):\n{body}"
