"""The page's charts, as inline SVG and a table."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape
from itertools import pairwise
from typing import Any

from fuzz.report.progress import clock
from fuzz.results.stats import Stats
from fuzz.results.verdict import BUG
from strategies.model.memory import LAYOUTS
from strategies.model.program import ITEM_BYTES

Points = Sequence[tuple[float, float]]

_WIDTH, _HEIGHT, _LEFT, _BOTTOM, _PAD = 420, 190, 46, 22, 10
_RATE_WINDOWS = 24
_SHADES = 5


def _round_up(value: float) -> float:
    """The next round number, for the top of an axis that has a tick at its middle."""
    unit = 10 ** math.floor(math.log10(value)) if value > 0 else 1
    return next(step * unit for step in (1, 2, 4, 6, 8, 10) if step * unit >= value)


def _plot(title: str, series: Mapping[str, Points], seconds: float, least: float = 0) -> str:
    """Each series holds its value until its next point."""
    top = _round_up(max([least, *(y for points in series.values() for _, y in points)]))

    def x(at: float) -> float:
        return round(_LEFT + (_WIDTH - _LEFT - _PAD) * at / max(seconds, 1), 1)

    def y(value: float) -> float:
        return round(_PAD + (_HEIGHT - _BOTTOM - _PAD) * (1 - value / top), 1)

    parts = []
    for share, anchor in ((0, "start"), (0.5, "middle"), (1, "end")):
        level = y(top * share)
        parts += [
            f'<path class="grid" d="M{_LEFT} {level}H{_WIDTH - _PAD}"/>',
            f'<text x="{_LEFT - 6}" y="{level + 4}" text-anchor="end">{top * share:g}</text>',
            f'<text x="{x(seconds * share)}" y="{_HEIGHT - 4}" text-anchor="{anchor}">'
            f"{clock(seconds * share)}</text>",
        ]
    legend = ""
    for number, (name, points) in enumerate(series.items()):
        steps = "".join(f"H{x(at)}V{y(value)}" for at, value in points[1:])
        start = f"M{x(points[0][0])} {y(points[0][1])}"
        parts.append(f'<path class="line s{number}" d="{start}{steps}H{x(seconds)}"/>')
        if len(series) > 1:
            legend += f' <span class="key s{number}">{escape(name)}</span>'
    return (
        f"<figure><figcaption>{title}{legend}</figcaption>"
        f'<svg role="img" aria-label="{title}" viewBox="0 0 {_WIDTH} {_HEIGHT}">'
        f"{''.join(parts)}</svg></figure>"
    )


def discovery_curve(stats: Stats) -> str:
    series = {}
    for name, is_bug in (("bugs", True), ("minor", False)):
        times = [item.seconds for item in stats.discoveries if (item.severity == BUG) == is_bug]
        series[name] = [(at, float(count)) for count, at in enumerate([0.0, *times])]
    return _plot("New findings", series, stats.seconds, least=2)


def throughput(history: Sequence[Mapping[str, Any]], key: str, verb: str) -> str:
    """Results come in bursts, so the rate is over wide windows."""
    stride = max(len(history) // _RATE_WINDOWS, 6)
    rows = [*history[: max(len(history) - stride // 2, 1) : stride], *history[-1:]]
    rates = [
        (old["seconds"], (new[key] - old[key]) / (new["seconds"] - old["seconds"]))
        for old, new in pairwise(rows)
        if new["seconds"] > old["seconds"]
    ]
    if not any(rate for _, rate in rates):
        return ""
    return _plot(f"Programs {verb} per second", {verb: rates}, rows[-1]["seconds"])


def heat_map(tried: Counter[tuple[str, str]]) -> str:
    """Shades go by the logarithm of the count."""
    columns = [name for name in ITEM_BYTES if any(key == name for _, key in tried)]
    columns += reversed(LAYOUTS)
    totals: Counter[str] = Counter()
    for (op, key), count in tried.items():
        totals[op] += count * (key in LAYOUTS)
    scale = _SHADES / math.log(max(tried.values()) + 1)

    def cell(op: str, column: str) -> str:
        count = tried[op, column]
        shade = min(math.ceil(math.log(count + 1) * scale), _SHADES)
        edge = " edge" if column == columns[-len(LAYOUTS)] else ""
        return f'<td class="h{shade}{edge}">{count or ""}</td>'

    head = "".join(f'<th scope="col">{column}</th>' for column in columns)
    body = "".join(
        f'<tr><th scope="row">{escape(op)}</th>{"".join(cell(op, key) for key in columns)}</tr>'
        for op, _ in totals.most_common()
    )
    return (
        f'<table id="heat"><thead><tr><th>op</th>{head}</tr></thead><tbody>{body}</tbody></table>'
    )
