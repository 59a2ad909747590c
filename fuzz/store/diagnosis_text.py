"""A diagnosis to and from the plain data of a crash file."""

from collections import defaultdict
from typing import Any

from fuzz.results.diagnosis import Diagnosis, Harm, Line
from fuzz.results.verdict import Hit
from fuzz.store.yaml_text import Inline
from strategies.model.encoding import Place, mapping, typed

_LISTS = ("parts", "needs", "may_need")
_TEXTS = ("harm", "words", "entry", "gist")


def encode(diagnosis: Diagnosis) -> dict[str, Any]:
    lines = defaultdict(list)
    for function, offset in sorted(diagnosis.lines):
        lines[function].append(offset)
    document = {
        "release": diagnosis.release,
        "stage": diagnosis.stage,
        "parts": list(diagnosis.parts),
        "harm": diagnosis.harm.sort,
        "words": diagnosis.harm.words,
        "gist": diagnosis.gist,
        "needs": sorted(diagnosis.needs),
        "may_need": sorted(diagnosis.may_need),
        "entry": diagnosis.entry,
        "lines": Inline(lines),
    }
    return {key: value for key, value in document.items() if value or key == "stage"}


def decode(value: Any, place: Place, hit: Hit) -> Diagnosis:
    fields = mapping(value, place, ("stage",), ("release", "lines", *_LISTS, *_TEXTS))

    def items(owner: dict[str, Any], key: str, sort: type, within: Place) -> list[Any]:
        return [
            typed(x, sort, (*within, key))
            for x in typed(owner.get(key) or [], list, (*within, key))
        ]

    parts, needs, may_need = (items(fields, key, str, place) for key in _LISTS)
    harm, words, entry, gist = (typed(fields.get(key) or "", str, (*place, key)) for key in _TEXTS)
    lines = typed(fields.get("lines") or {}, dict, (*place, "lines"))
    return Diagnosis(
        Harm(harm, words, Harm.of(hit.divergence).is_bug),
        typed(fields["stage"], str, (*place, "stage")),
        tuple(parts),
        frozenset(needs),
        frozenset(may_need),
        frozenset(Line(str(f), n) for f in lines for n in items(lines, f, int, (*place, "lines"))),
        entry,
        str(fields.get("release") or ""),
        gist,
        hit.divergence.kind,
        frozenset(hit.program.ops),
    )
