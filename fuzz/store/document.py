"""A record to and from plain data. `docs/file-format.md` describes the format."""

import re
from dataclasses import replace
from typing import Any

from fuzz.results.experiment import Layer, Switch
from fuzz.results.verdict import BUG, KINDS, MINOR, Aspect, Divergence, Target
from fuzz.store import diagnosis_text, notes
from fuzz.store.history import Sighting
from fuzz.store.record import Record, Trigger
from fuzz.store.yaml_text import Block, Inline, Lines, Verbatim
from strategies.model import encoding
from strategies.model.encoding import Place, mapping, typed
from strategies.model.program import ITEM_BYTES, ProgramError

FORMAT = 3

_OWN_KEYS = (
    "format", "title", "kind", "severity", "reason", "flaky", "signature", "replay", "program",
    "compile", "divergence", "first_wrong_stage", "blame", "triggers", "seen",
)  # fmt: skip
# The format that each later key came with. A file has the lowest format that its keys allow, and in
# an earlier one such a key is a note of the user's.
_LATER_KEYS = {
    **dict.fromkeys(("cured_by", "generated", "also_named", "other_programs"), 2),
    **dict.fromkeys(("diagnoses", "related"), 3),
}
_BUILDS = ("first", "last", "fixed", "absent")

# The keys of the `divergence` section, each with its field of `Divergence` and the type it takes.
_DIVERGENCE_KEYS: dict[str, tuple[str, Any]] = {
    "call": ("call", int),
    "where": ("where", str),
    "with": ("other", str),
    "element": ("element", list),
    "eager": ("expected", object),
    "compiled": ("actual", object),
    "float64": ("float64", object),
    "message": ("message", str),
    "frames": ("frames", list),
    "exception": ("exception", str),
    "raised_in": ("raised_in", str),
    "cause": ("signal", str),
    "limit_seconds": ("limit_seconds", int | float),
    "configs": ("configs", dict),
}


def encode(record: Record, replay: str) -> dict[str, Any]:
    own = _own_keys(record, replay)
    keys = {*own, *(key for other in own.get("other_programs", ()) for key in other)}
    version = max(_LATER_KEYS.get(key, 1 + encoding.needs_format_2(record.program)) for key in keys)
    document = {"format": version} | own | ({notes.UPSTREAM: None} if record.signature else {})
    for key, value in record.notes.items():
        prefix = "note_" if _is_own(key, version) else ""
        was_typed = isinstance(record.notes, notes.Notes) and key in record.notes.typed
        text = notes.text_of(record.notes, key) if was_typed else ""
        name = f"{prefix}{key}" if prefix else key
        document[name] = Verbatim(re.sub(r"\b", prefix, text, count=1)) if text else value
    return document


def _is_own(key: Any, version: int) -> bool:
    return key in _LATER_KEYS and _LATER_KEYS[key] <= version


def _own_keys(record: Record, replay: str = "") -> dict[str, Any]:
    sections, found = encoding.encode(record.program), record.divergence
    document = {
        "title": record.title,
        "kind": found and found.kind,
        "severity": found and (BUG if found.severity == BUG else MINOR),
        "reason": found and found.reason,
        "flaky": record.flaky,
        "signature": record.signature,
        "replay": replay,
        "program": _styled(sections["program"]),
        "compile": Inline(**vars(record.target), **sections["compile"]),
        "divergence": found and details_of(found),
        "first_wrong_stage": record.stage,
        "blame": record.blame,
        "cured_by": list(map(str, record.cures)),
        "related": Lines(record.related),
        "diagnoses": Lines(map(diagnosis_text.encode, record.diagnoses)),
        "triggers": Lines(
            Inline(ops=list(t.ops), traits=list(t.conditions)) for t in record.triggers
        ),
        "seen": Lines(map(_sighting_document, record.seen)),
        "generated": Block(record.generated),
        "also_named": Lines(record.aliases),
        "other_programs": Lines(map(_own_keys, record.others)),
    }
    return {key: value for key, value in document.items() if value}


def details_of(found: Divergence) -> dict[str, Any]:
    """The `divergence` section, which reports show too."""
    fields = {key: getattr(found, name) for key, (name, _) in _DIVERGENCE_KEYS.items()}
    details = {key: value for key, value in fields.items() if value is not None} | found.notes
    if found.aspect not in (None, _implied_aspect(found.kind, details)):
        details["aspect"] = str(found.aspect)
    return details


def _styled(section: dict[str, Any]) -> dict[str, Any]:
    styles: dict[str, Any] = {
        "inputs": lambda inputs: {
            k: Inline(v) if isinstance(v, dict) else v for k, v in inputs.items()
        },
        "setup": Lines,
        "body": lambda steps: Lines(_styled(s) if isinstance(s, dict) else s for s in steps),
        "regions": lambda regions: Lines(map(_styled, regions)),
        "around": Lines,
        "later_calls": lambda calls: Lines(map(_styled, calls)),
    }
    return {key: styles[key](value) if key in styles else value for key, value in section.items()}


def _sighting_document(sighting: Sighting) -> dict[str, Any]:
    builds = {key: Inline(build) for key in _BUILDS if (build := getattr(sighting, key))}
    reproduced = f"{sighting.shown} of {sighting.tries}"
    return {"device": sighting.device, "model": sighting.model, "reproduced": reproduced, **builds}


def _text(section: dict[str, Any], key: str, default: str = "", place: Place = ()) -> str:
    return default if section.get(key) is None else typed(section[key], str, (*place, key))


def decode(document: Any) -> Record:
    if not isinstance(document, dict):
        raise ProgramError("not a program file: expected the keys `format` and `program`")
    version = document.get("format")
    version = int(version) if isinstance(version, str) and version.isdecimal() else version
    if typed(version, int, ("format",)) > FORMAT:
        raise ProgramError(
            f"format {version} is newer than {FORMAT}: upgrade stridefuzz", ("format",)
        )
    if version < 1:  # type: ignore[operator]
        raise ProgramError(f"there is no format {version}", ("format",))
    return _record(document, version)  # type: ignore[arg-type]


def _record(document: dict[str, Any], version: int) -> Record:
    record = _of_format_1(document)
    own = {key: value for key, value in document.items() if _is_own(key, version)}

    def names(key: str) -> tuple[str, ...]:
        return tuple(typed(name, str, place) for name, place in _listed(own, key))

    listed = _listed(own, "diagnoses") if record.divergence else ()
    return replace(
        record,
        notes={key: value for key, value in record.notes.items() if key not in own},
        cures=tuple(_switch(*item) for item in _listed(own, "cured_by")),
        generated=_text(own, "generated"),
        aliases=names("also_named"),
        others=tuple(_other(*item, version) for item in _listed(own, "other_programs")),
        diagnoses=tuple(diagnosis_text.decode(*item, record.hit) for item in listed),
        related=names("related"),
    )


def _other(value: Any, place: Place, version: int) -> Record:
    document = typed(value, dict, place)
    try:
        record = _record(document, version)
    except ProgramError as error:
        raise ProgramError(str(error), (*place, *error.place)) from None
    if not record.divergence or record.others:
        raise ProgramError("expected one program, with its `kind`", place)
    return record


def _switch(value: Any, place: Place) -> Switch:
    layer, _, name = typed(value, str, place).partition(" ")
    if layer not in list(Layer) or not name:
        raise ProgramError(f"a cure is one of {', '.join(Layer)}, and then a name", place)
    return Switch(Layer(layer), name)


def _of_format_1(document: dict[str, Any]) -> Record:
    program, settings = encoding.decode(document), document.get("compile") or {}
    return Record(
        program,
        Target(
            *(
                _text(settings, key, default, ("compile",))
                for key, default in vars(Target()).items()
            )
        ),
        _text(document, "title"),
        _divergence(document),
        _text(document, "signature"),
        _text(document, "first_wrong_stage"),
        _text(document, "blame"),
        tuple(_trigger(*item) for item in _listed(document, "triggers")),
        tuple(_sighting(*item) for item in _listed(document, "seen")),
        {key: value for key, value in document.items() if key not in _OWN_KEYS},
    )


def _listed(document: dict[str, Any], key: str) -> list[tuple[Any, Place]]:
    items = typed(document.get(key) or [], list, (key,))
    return [(item, (key, number)) for number, item in enumerate(items)]


def _divergence(document: dict[str, Any]) -> Divergence | None:
    kind, severity = _text(document, "kind"), _text(document, "severity", BUG)
    if not kind:
        return None
    for key, value, allowed in (("kind", kind, KINDS), ("severity", severity, (BUG, MINOR))):
        if value not in allowed:
            raise ProgramError(f"unknown {key} {value!r}; expected {', '.join(allowed)}", (key,))
    rest = dict(typed(document.get("divergence") or {}, dict, ("divergence",)))
    aspect = Aspect(rest.pop("aspect")) if rest.get("aspect") in list(Aspect) else None
    aspect = aspect or _implied_aspect(kind, rest)
    # A value of another type, which someone has typed in, is kept as a note.
    fields = {
        name: rest.pop(key)
        for key, (name, wanted) in _DIVERGENCE_KEYS.items()
        if rest.get(key) is not None and isinstance(rest[key], wanted)
    }
    summary, reason = _text(document, "title"), _text(document, "reason")
    return Divergence(kind, summary, severity, reason, aspect, notes=rest, **fields)


def _implied_aspect(kind: str, details: dict[str, Any]) -> Aspect | None:
    """A file has the key `aspect` only where its other keys would suggest another one."""
    by_key = {
        "element": Aspect.ELEMENT,
        "stray_bytes": Aspect.STRAY_WRITE,
        "bytes_needed": Aspect.OVERRUN,
    }
    expected = details.get("eager")
    by_kind = {
        "shape": Aspect.SHAPE,
        "dtype": Aspect.DEVICE if expected not in (None, *ITEM_BYTES) else Aspect.DTYPE,
        "stride": Aspect.STRIDES if isinstance(expected, list) else Aspect.OFFSET,
        "alias": Aspect.SHARING,
        "value": Aspect.TIED_INDICES,
        "mutation": Aspect.INPUT_LAYOUT,
        "gradient": Aspect.REQUIRES_GRAD,
    }
    if "where" not in details:
        return None
    return next((by_key[key] for key in by_key if key in details), by_kind.get(kind))


def _trigger(value: Any, place: Place) -> Trigger:
    fields = mapping(value, place, ("ops", "traits"), ())
    ops, conditions = (
        tuple(map(str, typed(fields[key], list, (*place, key)))) for key in ("ops", "traits")
    )
    return Trigger(ops, conditions)


def _sighting(value: Any, place: Place) -> Sighting:
    fields = mapping(value, place, ("device", "model"), ("reproduced", *_BUILDS))
    counts = re.fullmatch(r"(\d{1,9}) of (\d{1,9})", _text(fields, "reproduced", "1 of 1", place))
    if not counts:
        raise ProgramError("`reproduced` is not of the form `2 of 3`", (*place, "reproduced"))
    builds = {
        key: {str(k): str(v) for k, v in typed(fields[key], dict, (*place, key)).items()}
        for key in _BUILDS
        if fields.get(key)
    }
    return Sighting(
        str(fields["device"]), str(fields["model"]), int(counts[1]), int(counts[2]), **builds
    )
