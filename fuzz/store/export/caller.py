"""The part of a script that calls both sides as the program's caller does."""

import textwrap

from fuzz.store.export import inputs
from strategies.model.features import beyond_a_chain
from strategies.model.program import BUFFER, OVERWRITING, PARAMETER, Base, Call, Program
from strategies.model.source import MODULE, attribute_of, context_source

_OF_THE_SUM = """\
def backward(outputs):
    if outputs[0].requires_grad:
        outputs[0].sum().real.backward()
"""
_WITH_COTANGENTS = """\
def cotangent(y, seed):
    parts = small_integers(y.numel() * (1 + y.is_complex()), seed, y.dtype.to_real())
    return parts.view(y.dtype).view(y.shape).to(y.device)


def backward(outputs):
    roots = [(y, cotangent(y, seed)) for y, seed in zip(outputs, {seeds}) if y.requires_grad]
    if roots:
        torch.autograd.backward(*zip(*roots))
"""
_OVERWRITTEN = """\
@contextlib.contextmanager
def overwritten(args):
    tensors = [arg if arg._base is None else arg._base for arg in args if torch.is_tensor(arg)]
    floats = {id(t): t for t in tensors if t.is_floating_point() or t.is_complex()}.values()
    torch.no_grad()(torch._foreach_neg_)([*floats])
    try:
        yield
    except RuntimeError as error:
        assert "modified" in str(error), error
        print("autograd has noticed the write, as it should")
        raise SystemExit(0)
    torch.no_grad()(torch._foreach_neg_)([*floats])
"""


def within_contexts(call: Call, device: str, lines: list[str]) -> list[str]:
    contexts = ", ".join(context_source(s, device) for s in call.around if s.op != OVERWRITING)
    if not contexts:
        return lines
    return [f"with {contexts}:", *(textwrap.indent(line, "    ") for line in lines)]


def backward_lines(program: Program, sides: list[str]) -> list[str]:
    sides = sides if program.backward else []
    if beyond_a_chain(program):
        return [f"backward({side})" for side in sides]
    # If the bug is that the output has no gradient, this raises, as it should.
    return [f"{side}[0].sum().real.backward()" for side in sides]


def _module_source(call: Call, device: str, guarded: bool) -> str:
    lines = ["def module():", f"    {MODULE} = torch.nn.Module()"]
    ties = {step.targets[0]: step.reads[0] for step in call.setup if step.targets and step.reads}
    for name, kind in call.held.items():
        base, attribute = call.inputs.get(name), attribute_of(name)
        if not isinstance(base, Base):
            value = f"{MODULE}.{attribute_of(ties[name])}"
        elif kind == PARAMETER:
            tensor = inputs.tensor_source(base, device, guarded)
            value = f"torch.nn.Parameter({tensor}, requires_grad={base.requires_grad})"
        else:
            value = inputs.tensor_source(base, device, guarded)
        held = f"register_buffer({attribute!r}, {value})"
        lines += inputs.wrapped(f"{MODULE}.{held if kind == BUFFER else f'{attribute} = {value}'}")
    return "\n".join([*lines, f"    return {MODULE}\n"])


def sources(program: Program, device: str, guarded: bool) -> list[str]:
    """The functions that the caller needs besides those that make the arguments."""
    found = [_module_source(program.calls[-1], device, guarded)] if program.has_state else []
    if program.backward and beyond_a_chain(program):
        seeds = list(program.cotangents)
        found.append(_WITH_COTANGENTS.format(seeds=seeds) if seeds else _OF_THE_SUM)
    return found + [_OVERWRITTEN] * any(call.overwrites for call in program.calls)
