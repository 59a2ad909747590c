"""The part of a script that fails on the bug."""

import math

from fuzz.results.verdict import FATAL_KINDS, Aspect, Divergence
from fuzz.store.export.inputs import GUARDS_INTACT
from strategies.model.features import beyond_a_chain
from strategies.model.ops import OPS
from strategies.model.program import Program
from strategies.model.source import signature_of

# For most aspects, the script asserts that these attributes of a tensor are equal on both sides.
ATTRIBUTES = {
    Aspect.SHAPE: [".shape"],
    Aspect.DTYPE: [".dtype"],
    Aspect.DEVICE: [".device"],
    Aspect.STRIDES: [".stride()"],
    Aspect.OFFSET: [".storage_offset()"],
    Aspect.INPUT_LAYOUT: [".shape", ".stride()"],
    Aspect.REQUIRES_GRAD: [".requires_grad", ".is_leaf"],
    Aspect.HISTORY: [".requires_grad", ".is_leaf"],
}


_LAYOUTS = '''def layouts(outputs, args):
    """Each output's shape and dtype, the tensors whose storage it shares, and its strides."""
    tensors = [t for t in (*args, *outputs) if isinstance(t, torch.Tensor)]
    pointers = [t.untyped_storage().data_ptr() if t.numel() else object() for t in tensors]
    return [
        (t.shape, t.dtype, pointers.index(p), [s for s, n in zip(t.stride(), t.shape) if n > 1])
        for t, p in zip(tensors, pointers)
        if t.numel()
    ]
'''


def other_symptoms(program: Program) -> tuple[list[str], list[str]]:
    """Helpers and lines for a fault that another release may show in another way.

    An error is often a check that has caught a wrong result. If a release drops the check, the
    result is still wrong.
    """
    lines = [
        "actual, expected = layouts(compiled, compiled_args), layouts(eager, eager_args)",
        "assert actual == expected, (actual, expected)",
    ]
    # The oracle excuses more than any one tolerance can, so values are compared only where tame.
    tame = all(base.dtype not in ("float16", "bfloat16") for base in program.bases)
    tame = tame and not beyond_a_chain(program)
    if tame and not any(OPS[op].undefined or OPS[op].family == "random" for op in program.ops):
        sides = "(compiled, compiled_args), (eager, eager_args)"
        lines.append(f"torch.testing.assert_close({sides}, equal_nan=True, rtol=1e-3, atol=1e-3)")
    return [_LAYOUTS], lines


def subscript_of(found: Divergence) -> str:
    """The index of the wrong element as source text. It comes from a file, so it is checked."""
    return str([int(index) for index in found.element]) if found.element else ""


class Checks:
    """The script calls each side's outputs `subject` and `reference`, and adds `_args` for their
    arguments. Without `same_layout`, the sides may differ in their strides and their device.
    """

    def __init__(
        self,
        program: Program,
        found: Divergence,
        subject: str = "compiled",
        reference: str = "eager",
        same_layout: bool = True,
    ) -> None:
        self.program, self.found = program, found
        self.subject, self.reference, self._same_layout = subject, reference, same_layout
        self._leeway = "" if same_layout else ", check_device=False"
        self.is_whole = False
        self.guarded = found.aspect is Aspect.STRAY_WRITE
        arguments = signature_of(program)
        # What the function sees only through views or its module is handed back too.
        inputs = {*program.calls[0].inputs, *program.held}
        unseen = [name for name in (found.where, found.other) if name in inputs - {*arguments}]
        self.arguments = [*arguments, *map(str, unseen)]
        # The subscript that leaves only what the function takes.
        self.taken = f"[:-{len(unseen)}]" if unseen else ""

    def lines(self) -> list[str]:
        aspect, where = self.found.aspect, self.found.where
        if self.found.kind in FATAL_KINDS:
            return []  # Running it is the test.
        if aspect is None or where not in (*self.program.outputs, *self.arguments):
            layout = ", check_stride=True" if self._same_layout else self._leeway
            sides = f"{self.subject}, {self.reference}"
            return [f"torch.testing.assert_close({sides}, equal_nan=True{layout})"]
        ours, theirs = self._sides(where, as_output=self.found.kind != "mutation")
        match aspect:
            case Aspect.ELEMENT:
                return self._whole() if self.is_whole else self._element()
            case Aspect.SHARING:
                return self._alias()
            case Aspect.NO_GRADIENT:
                ours, theirs = self._sides(where, as_output=False)
                return [f"assert ({ours}.grad is None) == ({theirs}.grad is None)"]
            case Aspect.STRAY_WRITE:
                return [GUARDS_INTACT]
            case Aspect.OVERRUN:
                return [f"{ours}.as_strided({ours}.shape, {ours}.stride())  # checks the storage"]
            case Aspect.TIED_INDICES:
                return [f"torch.testing.assert_close({ours}, {theirs}{self._leeway})"]
        pairs = [(ours + attribute, theirs + attribute) for attribute in ATTRIBUTES[aspect]]
        return [f"assert {left} == {right}, ({left}, {right})" for left, right in pairs]

    def _sides(self, name: object, as_output: bool = True) -> tuple[str, str]:
        """How the script refers to a value on the subject's side, and on the reference's."""
        if name in self.program.outputs and (as_output or name not in self.arguments):
            index = self.program.outputs.index(name)
            return f"{self.subject}[{index}]", f"{self.reference}[{index}]"
        index = self.arguments.index(str(name))
        return f"{self.subject}_args[{index}]", f"{self.reference}_args[{index}]"

    def _alias(self) -> list[str]:
        found = self.found
        pairs = zip(self._sides(found.where), self._sides(found.other, False), strict=True)
        ours, theirs = (
            " == ".join(f"{side}.untyped_storage().data_ptr()" for side in pair) for pair in pairs
        )
        return [
            f"eager_shares = {theirs}",
            f"compiled_shares = {ours}",
            "assert compiled_shares == eager_shares, (compiled_shares, eager_shares)",
        ]

    def _whole(self) -> list[str]:
        suffix = ".grad" if self.found.kind == "gradient" else ""
        ours, theirs = (
            s + suffix for s in self._sides(self.found.where, self.found.kind == "value")
        )
        baseline = theirs.replace(self.reference, "fp64")
        return [
            f"actual, expected, fp64_ref = {ours}, {theirs}, {baseline}",
            "is_same = torch._dynamo.utils.same(expected, actual, fp64_ref, equal_nan=True)",
            "assert is_same, (actual, expected, fp64_ref)",
        ]

    def _element(self) -> list[str]:
        found = self.found
        suffix = {"gradient": ".grad", "mutation": ".flatten()"}.get(found.kind, "")
        suffix += subscript_of(found)
        ours, theirs = self._sides(found.where, found.kind == "value")
        lines = [f"actual, expected = {ours}{suffix}, {theirs}{suffix}"]
        # The oracle takes a missing gradient for zeros, so a recorded zero may stand for one.
        if found.kind == "gradient" and 0 in (found.expected, found.actual):
            fill = "    leaf.grad = torch.zeros_like(leaf) if leaf.grad is None else leaf.grad"
            lines = [f"for leaf in ({ours}, {theirs}):", fill, *lines]
        if isinstance(baseline := found.float64, int | float):
            lines.append(
                f"# Computed in float64 from the same inputs, this element is {baseline!r}."
            )
        if found.expected == found.actual == 0:
            signs = "actual.signbit().item() == expected.signbit().item()"
            return [*lines, f"assert {signs}, (actual, expected)"]
        options = f"equal_nan=True{self._leeway}"
        if math.isfinite(gap := self._gap_within_default_tolerance()):
            lines.append(
                "# The default tolerances may allow this error, but rounding cannot explain it."
            )
            options += f", rtol=0, atol={gap / 2:.2g}"
        return [*lines, f"torch.testing.assert_close(actual, expected, {options})"]

    def _gap_within_default_tolerance(self) -> float:
        """The recorded error if `assert_close` would let it pass in some dtype, or else NaN."""
        actual, expected = complex(self.found.actual), complex(self.found.expected)
        gap, loosest = abs(actual - expected), 1e-5 + 1.6e-2 * abs(expected)
        return gap if gap <= loosest and not isinstance(self.found.expected, int) else math.nan
