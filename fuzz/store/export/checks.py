"""The part of a script that fails on the bug, and on nothing else."""

from __future__ import annotations

import math

import torch

from fuzz.store.export.inputs import GUARDS_INTACT
from fuzz.verdict import FATAL_KINDS, Divergence
from strategies.program import Program


def _is_device(name: object) -> bool:
    """An output on the wrong device is filed as a wrong dtype, with the devices for its details."""
    return not isinstance(getattr(torch, str(name), None), torch.dtype) and name is not None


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
        self.program, self.found, self.details = program, found, found.details
        self.subject, self.reference, self._same_layout = subject, reference, same_layout
        self._leeway = "" if same_layout else ", check_device=False"
        self.guarded = "stray_bytes" in self.details
        self.where = self.details.get("where")
        # A base that the function sees only through views is handed back too, to be looked at.
        hidden = self.where in program.calls[0].inputs and self.where not in program.parameters
        self.arguments = program.parameters + [str(self.where)] * hidden

    def lines(self) -> list[str]:
        kind, details = self.found.kind, self.details
        if kind in FATAL_KINDS:
            return []  # Running it is the test.
        if self.where not in (*self.program.outputs, *self.arguments):
            layout = ", check_stride=True" if self._same_layout else self._leeway
            sides = f"{self.subject}, {self.reference}"
            return [f"torch.testing.assert_close({sides}, equal_nan=True{layout})"]
        if "element" in details:
            return self._element()
        if self.guarded:
            return [GUARDS_INTACT]
        if "bytes_needed" in details:
            view = self._sides(self.where)[0]
            return [
                f"{view}.as_strided({view}.shape, {view}.stride())  # checks the storage's size"
            ]
        if kind == "alias":
            return self._alias()
        if kind == "value":
            sides = ", ".join(self._sides(self.where))
            return [f"torch.testing.assert_close({sides}{self._leeway})"]
        attributes = {
            "shape": [".shape"],
            "dtype": [".device" if _is_device(details.get("eager")) else ".dtype"],
            "stride": [
                ".stride()" if isinstance(details.get("eager"), list) else ".storage_offset()"
            ],
            "mutation": [".shape", ".stride()"],
            "gradient": [".requires_grad"],
        }[kind]
        names = self._sides(self.where, as_output=kind != "mutation")
        pairs = [[side + attribute for side in names] for attribute in attributes]
        return [f"assert {ours} == {theirs}, ({ours}, {theirs})" for ours, theirs in pairs]

    def _sides(self, name: object, as_output: bool = True) -> tuple[str, str]:
        """How the script refers to a value on the subject's side, and on the reference's."""
        if name in self.program.outputs and (as_output or name not in self.arguments):
            index = self.program.outputs.index(name)
            return f"{self.subject}[{index}]", f"{self.reference}[{index}]"
        index = self.arguments.index(str(name))
        return f"{self.subject}_args[{index}]", f"{self.reference}_args[{index}]"

    def _alias(self) -> list[str]:
        pairs = zip(self._sides(self.where), self._sides(self.details["with"], False), strict=True)
        ours, theirs = (
            " == ".join(f"{side}.untyped_storage().data_ptr()" for side in pair) for pair in pairs
        )
        return [
            f"eager_shares = {theirs}",
            f"compiled_shares = {ours}",
            "assert compiled_shares == eager_shares, (compiled_shares, eager_shares)",
        ]

    def _element(self) -> list[str]:
        kind, details = self.found.kind, self.details
        suffix = {"gradient": ".grad", "mutation": ".flatten()"}.get(kind, "")
        if element := [int(index) for index in details["element"]]:
            suffix += str(element)
        ours, theirs = (side + suffix for side in self._sides(self.where, kind == "value"))
        lines = [f"actual, expected = {ours}, {theirs}"]
        if isinstance(baseline := details.get("float64"), int | float):
            lines.append(
                f"# Computed in float64 from the same inputs, this element is {baseline!r}."
            )
        if details.get("eager") == details.get("compiled") == 0:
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
        actual, expected = (complex(self.details[side]) for side in ("compiled", "eager"))
        gap, loosest = abs(actual - expected), 1e-5 + 1.6e-2 * abs(expected)
        return gap if gap <= loosest and not isinstance(self.details["eager"], int) else math.nan
