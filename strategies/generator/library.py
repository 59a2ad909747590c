"""Fixed regions: custom ops, autograd functions, and what must hold of any random stream."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from strategies.generator.draft import Draft
from strategies.model.program import Region, defined_names
from strategies.model.syntax import parse_step


@dataclass(frozen=True)
class Template:
    """Each region is written `parameters: step; step -> outputs`."""

    regions: tuple[str, ...]
    keywords: Mapping[str, Any] = field(default_factory=dict)

    @property
    def operands(self) -> int:
        return len(_parsed(self.regions[0]).parameters)


def _parsed(text: str) -> Region:
    parameters, _, rest = text.partition(":")
    body, _, outputs = rest.partition("->")
    steps = tuple(parse_step(line) for line in body.split(";") if line.strip())
    return Region(tuple(parameters.split()), steps, tuple(outputs.split()))


def instance(draft: Draft, text: str, **outer: str) -> Region:
    """The region with names of its own. `outer` gives those that it reads from around it."""
    region = _parsed(text)
    own = {name: draft.define() for name in (*region.parameters, *defined_names(region.body))}
    return region.renamed((own | outer).__getitem__)


# All the operands have one shape and dtype.
CUSTOM_OPS = {
    # It goes wrong if the compiler lets its two operands share memory.
    "reverse into": Template(
        ("to of: zero_(to); r = flip(of, [0]); add_(to, r) ->",), {"mutates": (0,)}
    ),
    "accumulate": Template(("total x: add_(total, x); y = mul(total, x) -> y",), {"mutates": (0,)}),
    "swap": Template(("a b: old = clone(a); copy_(a, b); copy_(b, old) ->",), {"mutates": (0, 1)}),
    "count": Template(("x: add_(x, 1) ->",), {"mutates": (0,)}),
    # The first gives its operand's layout to its results, and the second needs that layout.
    "sum and product": Template(("a b: s = add(a, b); p = mul(a, b) -> s p",)),
    "in storage order": Template(
        ("x: n = numel(x); flat = as_strided(x, [n], [1]); y = clone(flat) -> y",)
    ),
}

# The second region is the backward pass, which takes the operands, results and cotangents. Most
# are not the true derivative, so that a compiler which ignores them gives another gradient.
AUTOGRAD_FUNCTIONS = {
    "straight through": Template(("x: y = round(x) -> y", "x y g: -> g"), {"graded": (0,)}),
    "reversal": Template(
        ("x: y = clone(x) -> y", "x y g: r = mul(g, -0.5) -> r"), {"graded": (0,)}
    ),
    "clipping": Template(
        ("x: y = view_as(x, x) -> y", "x y g: r = clamp(g, -2, 2) -> r"), {"graded": (0,)}
    ),
    "saved result": Template(
        ("x: y = tanh(x) -> y", "x y g: r = mul(g, y) -> r"), {"graded": (0,)}
    ),
    "crossed": Template(
        ("a b: y = mul(a, b) -> y", "a b y g: p = mul(g, a); q = mul(g, b) -> p q"),
        {"graded": (0, 1)},
    ),
    "two results": Template(
        (
            "a b: s = add(a, b); d = sub(a, b) -> s d",
            "a b s d g h: p = mul(g, d); q = add(p, h) -> q",
        ),
        {"graded": (0,)},
    ),
}

# The backward passes of `COUNTED`, which change the counter after they read it, or before.
COUNTED = "x n: y = mul(x, n) -> y"
COUNTING = (
    "x n y g: r = mul(g, n); add_(n, 1) -> r",
    "x n y g: add_(n, 1); r = mul(g, n) -> r",
    "x n y g: zero_(n) -> g",
)

# Each reads a tensor `x` of floats that has elements, and gives the same on any stream.
INVARIANTS = {
    "a permutation is one": ": n = numel(x); p = randperm(n); y, i = sort(p) -> y",
    "shuffling loses nothing": (
        ": n = numel(x); p = randperm(n); s = take(x, p); y, i = sort(s) -> y"
    ),
    "shuffled rows go back": (
        ": n = size(x, 0); p = randperm(n); s = x[p]; back = argsort(p); y = s[back] -> y"
    ),
    "a dropout mask is the same backward": (
        ": d = dropout(x, p=0.5); gone = eq(d, 0); kept = mul(x, 2); y = where(gone, kept, d) -> y"
    ),
    # A mask that starts again in each block, or in each vector, has equal halves or neighbours.
    "a dropout mask does not repeat": (
        ": o = new_ones(x, [2, 2048, 2]); d = dropout(o, p=0.5); a, b = unbind(d);"
        " p, q = unbind(d, 2); halves = eq(a, b); pairs = eq(p, q); h = all(halves);"
        " n = all(pairs); y = logical_or(h, n) -> y"
    ),
    "two dropouts have two masks": (
        ": o = new_ones(x, [4, 64]); a = dropout(o, p=0.5); b = dropout(o, p=0.5);"
        " same = eq(a, b); y = all(same) -> y"
    ),
    "a draw is the same in a reduction": (
        ": r = rand_like(x); top = amax(r); hit = eq(r, top); y = any(hit) -> y"
    ),
    "a draw is the same in two layouts": (
        ": r = randn_like(x); f = flip(r, [0]); both = stack([r, f]); a, b = unbind(both);"
        " back = flip(b, [0]); y = eq(a, back) -> y"
    ),
    "a broadcast draw has equal rows": (
        ": r = randint_like(x, 100); u = unsqueeze(r, 0); rows = cat([u, u, u]);"
        " high = amax(rows, 0); low = amin(rows, 0); y = eq(high, low) -> y"
    ),
    "a draw in place is read as written": (
        ": r = empty_like(x); flat = r[...]; bernoulli_(r); s = mul(r, flat); y = eq(s, r) -> y"
    ),
    "draws keep to their range": (
        ": r = randint_like(x, 3, 7); c = clamp(r, 3, 6); y = eq(r, c) -> y"
    ),
}
