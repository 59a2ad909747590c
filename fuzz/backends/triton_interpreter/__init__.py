"""Inductor's Triton kernels, run on the CPU by Triton's interpreter.

This tests the kernels' source: indexing, masks and casts. It tests neither Triton's own compiler
nor any GPU.
"""

import importlib.util
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from fuzz.backends import toolchain
from fuzz.backends.base import Function, Gap
from fuzz.backends.inductor import Inductor
from fuzz.backends.observation import Observation
from fuzz.results.verdict import Target
from fuzz.system.errors import Absent
from strategies.model.program import Program, Settings

# These options need a real GPU launcher, a timer or C++.
_NOT_INTERPRETED = ("cpp_wrapper", "cpp.simdlen")


class TritonInterpreter(Inductor):
    interpreted = True
    remark = model = "interpreted"

    def __init__(self, target: Target) -> None:
        if importlib.util.find_spec("triton") is None:
            raise Absent("Triton is missing: install the one that matches your torch")
        super().__init__(target)

    @property
    def generator(self) -> str:
        return "triton"

    def adapt(self, settings: Settings) -> Settings:
        options = {k: v for k, v in settings.options.items() if k not in _NOT_INTERPRETED}
        return replace(settings, mode=None, threads=1, options=options)

    def versions(self) -> dict[str, str]:
        return toolchain.torch_versions() | toolchain.triton_version()

    def _extras(self, settings: Settings) -> dict[str, Any]:
        from fuzz.backends.triton_interpreter import hooks

        hooks.install()
        options = {**self.adapt(settings).options, **hooks.OPTIONS}
        return super()._extras(Settings(options=options))  # type: ignore[arg-type]

    def call(
        self,
        function: Function,
        members: Sequence[Program],
        number: int,
        on_start: Callable[[], None],
    ) -> list[Observation]:
        from fuzz.backends.triton_interpreter import hooks

        try:
            return super().call(function, members, number, on_start)
        except Exception as error:
            if gap := hooks.gap(error):
                raise Gap(f"a gap in the interpreter: {gap}") from None
            raise
