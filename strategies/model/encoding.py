"""A program to and from plain mappings and lists, ready for YAML or JSON."""

import hashlib
from collections.abc import Collection
from typing import Any

from strategies.model.program import (
    ITEM_BYTES,
    Base,
    Call,
    Program,
    ProgramError,
    Recipe,
    Scalar,
    Settings,
    Step,
)
from strategies.model.syntax import format_step, parse_step

Place = tuple[str | int, ...]

_TYPE_NAMES = {
    dict: "a mapping",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}


def encode(program: Program) -> dict[str, Any]:
    """The `program` and `compile` sections of a program file."""
    first, *later = map(_encode_call, program.calls)
    section = first | {"body": list(map(format_step, program.body))}
    section["outputs"] = list(program.outputs)
    if later:
        section["later_calls"] = later
    if program.backward:
        section["backward"] = True
    return {"program": section, "compile": encode_settings(program.settings)}


def encode_settings(settings: Settings) -> dict[str, Any]:
    """The settings that differ from the default."""
    default = vars(Settings())
    return {key: value for key, value in vars(settings).items() if value != default[key]}


def fingerprint(program: Program) -> str:
    """Equal for equal programs, which `==` is not once they hold a NaN."""
    return hashlib.sha256(repr(encode(program)).encode()).hexdigest()


def _encode_call(call: Call) -> dict[str, Any]:
    inputs = {name: _encode_input(value) for name, value in call.inputs.items()}
    setup = {"setup": list(map(format_step, call.setup))} if call.setup else {}
    return {"inputs": inputs, **setup}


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
    gradient = {"requires_grad": True} if value.requires_grad else {}
    return {"dtype": value.dtype, "shape": list(value.shape), **gradient, "values": values}


def _encode_scalar(value: Scalar) -> Any:
    return repr(value).strip("()") if isinstance(value, complex) else value


def decode(document: dict[str, Any]) -> Program:
    """The inverse of `encode`. It checks only the form, and `validate` checks the rest."""
    place: Place = ("program",)
    optional = ("inputs", "setup", "later_calls", "backward")
    section = mapping(document.get("program"), place, ("body", "outputs"), optional)
    calls = [_decode_call(section, place)]
    for number, call in enumerate(_items(section, "later_calls", place)):
        at = (*place, "later_calls", number)
        calls.append(_decode_call(mapping(call, at, (), ("inputs", "setup")), at))
    outputs = [typed(name, str, (*place, "outputs")) for name in _items(section, "outputs", place)]
    return Program(
        tuple(calls),
        _decode_steps(section, "body", place),
        tuple(outputs),
        typed(section.get("backward", False), bool, (*place, "backward")),
        decode_settings(document.get("compile") or {}),
    )


def decode_settings(value: Any) -> Settings:
    section = mapping(value, ("compile",), (), ("backend", "device", *vars(Settings())))
    types = {"dynamic": bool, "mode": str, "threads": int, "options": dict}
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


def _decode_steps(section: dict[str, Any], key: str, place: Place) -> tuple[Step, ...]:
    steps = []
    for number, text in enumerate(_items(section, key, place)):
        at = (*place, key, number)
        try:
            steps.append(parse_step(typed(text, str, at)))
        except ProgramError as error:
            raise ProgramError(str(error), at) from None
    return tuple(steps)


def _decode_call(section: dict[str, Any], place: Place) -> Call:
    at = (*place, "inputs")
    inputs = {
        typed(name, str, (*at, name)): _decode_input(value, (*at, name))
        for name, value in typed(section.get("inputs") or {}, dict, at).items()
    }
    return Call(inputs, _decode_steps(section, "setup", place))


def _decode_input(value: Any, place: Place) -> Base | Scalar:
    if not isinstance(value, dict):
        return _decode_scalar(value, place)
    fields = mapping(value, place, ("dtype", "shape", "values"), ("requires_grad",))
    dtype = typed(fields["dtype"], str, (*place, "dtype")).removeprefix("torch.")
    if dtype not in ITEM_BYTES:
        raise ProgramError(f"unknown dtype {dtype!r}", (*place, "dtype"))
    shape = tuple(typed(size, int, (*place, "shape")) for size in _items(fields, "shape", place))
    gradient = typed(fields.get("requires_grad", False), bool, (*place, "requires_grad"))
    return Base(dtype, shape, _decode_values(fields["values"], (*place, "values")), gradient)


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
