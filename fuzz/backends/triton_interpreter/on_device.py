"""A real GPU's own kernels, run by Triton's interpreter in place of its compiler and the chip."""

from typing import Any

from fuzz.backends.base import Gap
from fuzz.backends.inductor import Inductor
from fuzz.backends.triton_interpreter import TritonInterpreter
from strategies.model.program import Settings


class InterpretedOnDevice(TritonInterpreter):
    def _extras(self, settings: Settings) -> dict[str, Any]:
        from fuzz.backends.triton_interpreter import hooks

        if any("cooperative" in key for key, value in settings.options.items() if value):
            raise Gap("blocks that wait for each other cannot be interpreted one at a time")
        hooks.install_for_gpu()
        return Inductor._extras(self, self.adapt(settings))
