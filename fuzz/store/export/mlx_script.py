"""A finding on MLX as a script that needs only MLX."""

from fuzz.results.verdict import FATAL_KINDS, Aspect, Divergence
from fuzz.store.export.checks import subscript_of
from fuzz.store.export.inputs import wrapped
from fuzz.store.export.script import CRASH_RUNS, heading, last_call, looped
from fuzz.store.record import Record
from fuzz.system.errors import UsageError
from strategies.model.footprint import check_footprint
from strategies.model.mlx import source
from strategies.model.program import Base, Call, Program, map_leaves
from strategies.model.values import tensor_of

_MAX_ELEMENTS = 1_000_000

_COMPARE_ALL = """for actual, expected in zip(compiled, eager):
    assert (actual.shape, actual.dtype) == (expected.shape, expected.dtype), (actual, expected)
    assert mx.allclose(actual, expected, equal_nan=True), (actual, expected)"""


def _input_source(value: Base | complex) -> str:
    if not isinstance(value, Base):
        return repr(source.literal(value))
    flat = map_leaves(source.literal, tensor_of(value).flatten().tolist(), list)
    return f"mx.array({flat}, {source.dtype_source(value.dtype)}).reshape({list(value.shape)})"


def _maker(name: str, program: Program, call: Call) -> str:
    lines = [f"def {name}():"]
    for key, value in call.inputs.items():
        lines += wrapped(f"{key} = {_input_source(value)}")
    names = ", ".join(program.parameters)
    ending = [*source.setup_lines(call), f"mx.eval({names})", f"return [{names}]\n"]
    return "\n".join(lines + [f"    {line}" for line in ending])


def _checks(program: Program, found: Divergence | None) -> str:
    if found and found.kind in FATAL_KINDS:
        return ""  # Running it is the test.
    if found is None or found.where not in program.outputs:
        return _COMPARE_ALL
    index, at = program.outputs.index(found.where), subscript_of(found)
    test = "actual.shape == expected.shape and actual.dtype == expected.dtype"
    if found.aspect is Aspect.ELEMENT:
        test = "mx.array_equal(actual, expected, equal_nan=True)"
        sides = [found.expected, found.actual]
        if sides[0] == sides[1] == 0:
            test = "repr(actual.item()) == repr(expected.item())"
        elif all(isinstance(side, float) for side in sides) and abs(sides[0] - sides[1]) < 1e300:
            margin = abs(sides[0] - sides[1]) / 2
            test = f"abs(actual.item() - expected.item()) < {margin:.2g} or {test}"
    pair = f"actual, expected = compiled[{index}]{at}, eager[{index}]{at}"
    return f"{pair}\nassert {test}, (actual, expected)"


def mlx_script(record: Record) -> str:
    program, found = record.program, record.divergence
    check_footprint(program)
    if sum(base.numel for base in program.bases) > _MAX_ELEMENTS:
        raise UsageError(f"its inputs have over {_MAX_ELEMENTS} elements, too many to spell out")
    count = len(program.calls)
    names = ["inputs"] if count == 1 else [f"call_{number + 1}" for number in range(count)]
    try:
        parts = [source.function_source(program)]
        parts += [_maker(n, program, call) for n, call in zip(names, program.calls, strict=True)]
    except source.NotInMlx as error:
        raise UsageError(f"MLX does not have {error}") from None
    body = (
        "mx.disable_compile()  # Some of MLX's own functions are compiled.\n"
        "eager = fn(*inputs())\nmx.eval(eager)\nmx.enable_compile()\n"
        "compiled = compiled_fn(*inputs())\nmx.eval(compiled)"
    )
    if count > 1:
        last = last_call(found, count) if found else count
        body = looped(f"for inputs in [{', '.join(names[:last])}]:", body)
    if found and found.kind == "crash":
        body = looped(f"for _ in range({CRASH_RUNS}):", body)
    main = [
        f"mx.set_default_device(mx.{'cpu' if record.target.device == 'cpu' else 'gpu'})",
        f"compiled_fn = mx.compile(fn{', shapeless=True' if program.settings.dynamic else ''})",
        body,
        _checks(program, found),
        'print("compiled and eager agree")\n',
    ]
    code = "\n\n".join([*parts, "\n".join(filter(None, main))])
    imports = [line for line in source.IMPORTS.splitlines() if "nn." in code or ".nn" not in line]
    return "\n".join([*heading(record.title), "", *imports, "", "", code])
