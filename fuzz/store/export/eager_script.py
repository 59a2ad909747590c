"""A finding about a device's own kernels, as a script that needs only torch."""

from dataclasses import replace

from fuzz.results.verdict import Divergence
from fuzz.store.export import inputs, script
from fuzz.store.export.checks import Checks
from fuzz.store.record import Record
from strategies.model.features import beyond_a_chain
from strategies.model.program import ProgramError
from strategies.model.source import function_source

_REFERENCE = '''def reference(*views):
    """The function on contiguous copies. What it writes to them is written back to the views."""
    plain = torch.contiguous_format
    copies = [view.clone(memory_format=plain) if torch.is_tensor(view) else view for view in views]
    results = {function}(*copies)
    for view, copy in zip(views, copies):
        if torch.is_tensor(view) and copy._version:
            view.copy_(copy)
    return results
'''


def eager_script(record: Record) -> str:
    program, device = record.program, record.target.device
    if special := beyond_a_chain(program):
        raise ProgramError(f"{record.target.backend} takes only flat chains, not {min(special)}")
    found = record.divergence or Divergence("value", "")
    checks = Checks(program, found, subject="tested", reference="plain", same_layout=False)
    # Eager keeps nothing from one call to the next, so one call is enough.
    call = program.calls[(found.call or 1) - 1]
    parts = script.helpers(replace(program, calls=(call,)), checks, device)
    parts.append(function_source(program, device))
    parts.append(inputs.maker_source("inputs", call, checks.arguments, device, checks.guarded))
    cpu_function, cpu_inputs = "fn", "inputs"
    if (on_cpu := function_source(program)) != function_source(program, device):
        cpu_function = "cpu_fn"
        parts.append(on_cpu.replace("def fn(", "def cpu_fn(", 1))
    if device != "cpu":
        cpu_inputs = "cpu_inputs"
        parts.append(inputs.maker_source(cpu_inputs, call, checks.arguments, "cpu", guarded=False))
    parts.append(_REFERENCE.format(function=cpu_function))
    taken = checks.taken
    lines = [
        f"plain_args, tested_args = {cpu_inputs}(), inputs()",
        f"plain = reference(*plain_args{taken})",
        f"tested = fn(*tested_args{taken})",
        *script.after_the_call(program, checks, device),
    ]
    body = script.repeated(record, "\n".join(lines + checks.lines()))
    main = [*script.preamble(record, checks), body, 'print("both agree")\n']
    return script.assembled(record, checks, [*parts, "\n".join(main)])
