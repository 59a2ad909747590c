"""A program to and from plain mappings and lists, ready for YAML or JSON."""

import hashlib
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from strategies.model.program import (
    ITEM_BYTES,
    SCALED,
    Base,
    Call,
    Program,
    ProgramError,
    Recipe,
    Region,
    Scalar,
    Settings,
    Step,
)
from strategies.model.syntax import COMPARISONS, format_step, parse_step

Place = tuple[str | int, ...]

_CALL_KEYS = ("inputs", "setup", "around")
_TYPE_NAMES = {
    dict: "a mapping",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}


def encode(program: Program) -> dict[str, Any]:
    """The `program` and `compile` sections of a program file."""
    first, *later = map(_encode_call, _with_state_once(program.calls))
    section = first | {"body": list(map(_encode_step, program.body))}
    section["outputs"] = list(program.outputs)
    if later:
        section["later_calls"] = later
    if program.backward:
        section["backward"] = True
    if program.cotangents:
        section["cotangents"] = list(program.cotangents)
    return {"program": section, "compile": encode_settings(program.settings)}


def encode_settings(settings: Settings) -> dict[str, Any]:
    """The settings that differ from the default."""
    default = vars(Settings())
    return {key: value for key, value in vars(settings).items() if value != default[key]}


def fingerprint(program: Program) -> str:
    """Equal for equal programs, which `==` is not once they hold a NaN."""
    return hashlib.sha256(repr(encode(program)).encode()).hexdigest()


def needs_format_2(program: Program) -> bool:
    settings = program.settings
    return (
        any(step.regions or step.op in COMPARISONS for step in program.body)
        or any(call.around for call in program.calls)
        or program.has_state
        or any(getattr(base.values, "name", "") == SCALED for base in program.bases)
        or bool(program.cotangents)
        or not settings.fullgraph
        or not all(isinstance(value, bool | int) for value in settings.options.values())
    )


def _held_inputs(call: Call) -> dict[str, Base | Scalar]:
    return {name: value for name, value in call.inputs.items() if name in call.held}


def _with_state_once(calls: tuple[Call, ...]) -> list[Call]:
    """In memory each call has the module's tensors, so that it can be run by itself."""
    written: list[Call] = []
    state: set[str] = set()
    for call in calls:
        inputs = {name: value for name, value in call.inputs.items() if name not in state}
        written.append(replace(call, inputs=inputs))
        state.update(_held_inputs(call))
    return written


def _with_state_of(before: Call, call: Call, place: Place) -> Call:
    state = _held_inputs(before)
    for name in state.keys() & call.inputs.keys():
        message = f"the module already holds {name!r}, so a later call cannot give it"
        raise ProgramError(message, (*place, "inputs", name))
    return replace(call, inputs={**state, **call.inputs})


def _encode_step(step: Step) -> Any:
    if not step.regions:
        return format_step(step)
    return {"step": format_step(step), "regions": list(map(_encode_region, step.regions))}


def _encode_region(region: Region) -> dict[str, Any]:
    parameters = {"parameters": list(region.parameters)} if region.parameters else {}
    body = list(map(_encode_step, region.body))
    return {**parameters, "body": body, "outputs": list(region.outputs)}


def _encode_call(call: Call) -> dict[str, Any]:
    inputs = {name: _encode_input(value) for name, value in call.inputs.items()}
    steps = {"setup": call.setup, "around": call.around}
    return {"inputs": inputs} | {k: list(map(format_step, v)) for k, v in steps.items() if v}


def _encode_input(value: Base | Scalar) -> Any:
    if not isinstance(value, Base):
        return _encode_scalar(value)
    values: Any
    if isinstance(value.values, Recipe):
        values = {"recipe": value.values.name, "seed": value.values.seed}
        if value.values.bound is not None:
            values["bound"] = value.values.bound
    else:
        values = list(map(_encode_scalar, value.values))
    flags = {key: flag for key in ("requires_grad", "held") if (flag := getattr(value, key))}
    return {"dtype": value.dtype, "shape": list(value.shape), **flags, "values": values}


def _encode_scalar(value: Scalar) -> Any:
    return repr(value).strip("()") if isinstance(value, complex) else value


def decode(document: dict[str, Any]) -> Program:
    """The inverse of `encode`. It checks only the form, and `validate` checks the rest."""
    place: Place = ("program",)
    optional = (*_CALL_KEYS, "later_calls", "backward", "cotangents")
    section = mapping(document.get("program"), place, ("body", "outputs"), optional)
    calls = [_decode_call(section, place)]
    for number, call in enumerate(_items(section, "later_calls", place)):
        at = (*place, "later_calls", number)
        later = _decode_call(mapping(call, at, (), _CALL_KEYS), at)
        calls.append(_with_state_of(calls[-1], later, at))
    return Program(
        tuple(calls),
        _decode_steps(section, "body", place),
        _all_typed(section, "outputs", str, place),
        typed(section.get("backward", False), bool, (*place, "backward")),
        decode_settings(document.get("compile") or {}),
        _all_typed(section, "cotangents", int, place),
    )


def decode_settings(value: Any) -> Settings:
    section = mapping(value, ("compile",), (), ("backend", "device", *vars(Settings())))
    types = {"dynamic": bool, "mode": str, "threads": int, "options": dict, "fullgraph": bool}
    given = {key: kind for key, kind in types.items() if section.get(key) is not None}
    return Settings(**{key: typed(section[key], given[key], ("compile", key)) for key in given})


def typed(value: Any, kind: type, place: Place) -> Any:
    if type(value) is not kind:
        found = "missing" if value is None else f"not {_TYPE_NAMES[kind]}"
        raise ProgramError(f"`{'.'.join(map(str, place))}` is {found}", place)
    return value


def mapping(
    value: Any, place: Place, required: Collection[str], optional: Collection[str]
) -> dict[str, Any]:
    section: dict[str, Any] = typed(value, dict, place)
    for key in section:
        if key not in required and key not in optional:
            known = ", ".join((*required, *optional))
            raise ProgramError(f"unknown key {key!r}; expected one of {known}", (*place, key))
    for key in required:
        if key not in section:
            raise ProgramError(f"`{place[-1]}` lacks the key `{key}`", place)
    return section


def _items(section: dict[str, Any], key: str, place: Place) -> list[Any]:
    return [] if section.get(key) is None else typed(section[key], list, (*place, key))


def _all_typed(section: dict[str, Any], key: str, kind: type, place: Place) -> tuple[Any, ...]:
    return tuple(typed(item, kind, (*place, key)) for item in _items(section, key, place))


def _decode_steps(section: dict[str, Any], key: str, place: Place) -> tuple[Step, ...]:
    items = enumerate(_items(section, key, place))
    return tuple(_decode_step(item, (*place, key, number)) for number, item in items)


def _decode_step(value: Any, place: Place) -> Step:
    if isinstance(value, dict) and value.keys() & {"step", "regions"}:
        fields = mapping(value, place, ("step", "regions"), ())
        items = enumerate(_items(fields, "regions", place))
        regions = tuple(_decode_region(item, (*place, "regions", n)) for n, item in items)
        return replace(_decode_step(fields["step"], (*place, "step")), regions=regions)
    try:
        return parse_step(typed(value, str, place))
    except ProgramError as error:
        raise ProgramError(str(error), place) from None


def _decode_region(value: Any, place: Place) -> Region:
    fields = mapping(value, place, (), ("parameters", "body", "outputs"))
    parameters, outputs = (_all_typed(fields, key, str, place) for key in ("parameters", "outputs"))
    return Region(parameters, _decode_steps(fields, "body", place), outputs)


def _decode_call(section: dict[str, Any], place: Place) -> Call:
    at = (*place, "inputs")
    inputs = {
        typed(name, str, (*at, name)): _decode_input(value, (*at, name))
        for name, value in typed(section.get("inputs") or {}, dict, at).items()
    }
    setup, around = (_decode_steps(section, key, place) for key in ("setup", "around"))
    return Call(inputs, setup, around)


def _decode_input(value: Any, place: Place) -> Base | Scalar:
    if not isinstance(value, dict):
        return _decode_scalar(value, place)
    fields = mapping(value, place, ("dtype", "shape", "values"), ("requires_grad", "held"))
    dtype = typed(fields["dtype"], str, (*place, "dtype")).removeprefix("torch.")
    if dtype not in ITEM_BYTES:
        raise ProgramError(f"unknown dtype {dtype!r}", (*place, "dtype"))
    shape = tuple(typed(size, int, (*place, "shape")) for size in _items(fields, "shape", place))
    gradient = typed(fields.get("requires_grad", False), bool, (*place, "requires_grad"))
    held = typed(fields.get("held", ""), str, (*place, "held"))
    return Base(dtype, shape, _decode_values(fields["values"], (*place, "values")), gradient, held)


def _decode_values(value: Any, place: Place) -> Recipe | tuple[Scalar, ...]:
    if isinstance(value, list):
        return tuple(_decode_scalar(item, place) for item in value)
    fields = mapping(value, place, ("recipe", "seed"), ("bound",))
    bound = typed(fields["bound"], int, (*place, "bound")) if "bound" in fields else None
    name = typed(fields["recipe"], str, (*place, "recipe"))
    return Recipe(name, typed(fields["seed"], int, (*place, "seed")), bound)


def _decode_scalar(value: Any, place: Place) -> Scalar:
    if isinstance(value, bool | int | float):
        return value
    # YAML reads `1e-3`, `inf` and `1+2j` as text.
    if isinstance(value, str):
        for number in (int, float, complex):
            try:
                return number(value)
            except ValueError:
                continue
    raise ProgramError(f"`{place[-1]}` holds something that is not a number", place)
