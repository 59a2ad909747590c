"""`mx.compile`, compared with MLX's own eager mode.

MLX promises nothing about strides, aliasing or what becomes of a function's arguments, so only the
outputs are observed, as plain copies.
"""

import importlib
import importlib.util
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, cached_property
from importlib import metadata
from typing import Any

import numpy as np
import torch

from fuzz.backends import toolchain
from fuzz.backends.base import Backend, Function, Gap, fitted
from fuzz.backends.observation import Observation
from fuzz.results.verdict import Promise, Target
from fuzz.system.errors import Absent, CannotTest
from strategies.generator.mlx import search_space
from strategies.generator.space import RunConfig, SearchSpace
from strategies.model import eager
from strategies.model.dtypes import kind_of
from strategies.model.mlx import source
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Base, Call, Program, Settings
from strategies.model.values import tensor_of

_search_space = cache(search_space)

# How `shapeless=True` declines a graph.
_DECLINES = "cannot infer output shapes"


def _ranks(program: Program, call: Call) -> dict[str, int]:
    """From a run in torch, which raises for a call that has no right answer."""
    values: eager.Values = {}
    for _, step, values in eager.walk(program, call):
        if step.op == "pow":
            operands = [torch.as_tensor(arg) for arg in eager.resolve(step, values)[0]]
            if all(kind_of(each.dtype) in "ib" for each in operands) and (operands[-1] < 0).any():
                raise Undefined("a negative power of an integer, on which MLX loops for ever")
    return {name: getattr(value, "ndim", 0) for name, value in values.items()}


class Mlx(Backend):
    promise = Promise(strides=False, aliasing=False, writes=False, gradients=False)
    announces_compiles = False
    off_switches = (("MLX_DISABLE_COMPILE", ".*"),)

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        if importlib.util.find_spec("mlx") is None:
            raise Absent("MLX is missing: pip install 'mlx[cpu]', or plain mlx on a Mac")
        if self.device == "cpu" and not shutil.which("g++"):
            raise CannotTest("MLX builds its CPU kernels with g++: install it")
        self._faulty = False

    @cached_property
    def _mx(self) -> Any:
        """Loaded on first use, which is in a sandbox: MLX's threads would not survive a fork."""
        mx = importlib.import_module("mlx.core")
        device = mx.cpu if self.device == "cpu" else mx.gpu
        if not mx.is_available(mx.Device(device)):
            raise CannotTest(
                "this build of MLX cannot use the GPU: pip install 'mlx[cuda12]' or "
                "'mlx[cuda13]' in place of 'mlx[cpu]', or add --device cpu"
            )
        mx.set_default_device(device)
        return mx

    def adapt(self, settings: Settings) -> Settings:
        return Settings(settings.dynamic)

    def tailor(self, config: RunConfig, number: int) -> tuple[RunConfig, SearchSpace]:
        # A shapeless function shows its faults when it is called again with other sizes.
        shapeless = bool(config.settings.dynamic)
        if shapeless:
            config = replace(config, calls=max(config.calls, 2), same_tensors=False)
        return replace(config, backward=False), fitted(_search_space(shapeless), self.device)

    def versions(self) -> dict[str, str]:
        compiler = toolchain.compiler_version("g++") if self.device == "cpu" else {}
        return {"mlx": metadata.version("mlx"), **compiler}

    def eager(self, program: Program, call: Call) -> Observation:
        function = self._function(program, _ranks(program, call))
        self._mx.disable_compile()  # Some of MLX's own functions are compiled.
        try:
            return self._observe(function, program, call)
        finally:
            self._mx.enable_compile()

    def uncompiled(self, program: Program) -> Function:
        return self._function(program, _ranks(program, program.calls[0]))

    def _function(self, program: Program, ranks: dict[str, int]) -> Function:
        try:
            return self._execute(source.function_source(program, ranks), {})["fn"]
        except source.NotInMlx as error:
            raise Gap(f"not in MLX: {error}") from None

    def compile(self, program: Program) -> Function:
        function = self.uncompiled(program)

        def one_too_high(*args: Any) -> list[Any]:
            return [output + 1 for output in function(*args)]

        chosen = one_too_high if self._faulty else function
        return self._mx.compile(chosen, shapeless=bool(program.settings.dynamic))

    def call(
        self,
        function: Function,
        members: Sequence[Program],
        number: int,
        on_start: Callable[[], None],
    ) -> list[Observation]:
        (program,) = members
        on_start()
        try:
            return [self._observe(function, program, program.calls[number])]
        except ValueError as error:
            if _DECLINES in str(error):
                raise Gap(f"shapeless=True declines it: {error}") from None
            raise

    @contextmanager
    def planted_fault(self) -> Iterator[None]:
        self._faulty = True
        try:
            yield
        finally:
            self._faulty = False

    def _execute(self, text: str, names: dict[str, Any]) -> dict[str, Any]:
        names |= {"mx": self._mx}
        exec(compile(source.IMPORTS * ("nn." in text) + text, "<mlx program>", "exec"), names)
        return names

    def _observe(self, function: Function, program: Program, call: Call) -> Observation:
        inputs = {k: self._array(v) if isinstance(v, Base) else v for k, v in call.inputs.items()}
        try:
            values = self._execute("\n".join(source.setup_lines(call)), inputs)
        except source.NotInMlx as error:
            raise Gap(f"not in MLX: {error}") from None
        arguments = [values[name] for name in program.parameters]
        self._mx.eval(arguments)  # The views exist before the call, as they would in real use.
        results = function(*arguments)
        self._mx.eval(results)
        outputs = dict(zip(program.outputs, map(self._tensor, results), strict=True))
        return Observation({}, {}, {}, outputs)

    def _array(self, base: Base) -> Any:
        tensor = tensor_of(base)
        dtype = getattr(self._mx, source.dtype_source(base.dtype).removeprefix("mx."))
        if base.dtype == "bfloat16":  # NumPy has none.
            return self._mx.array(tensor.float().numpy()).astype(dtype)
        return self._mx.array(tensor.numpy(), dtype)

    def _tensor(self, array: Any) -> Any:
        mx = self._mx
        if not isinstance(array, mx.array):
            return array
        if array.dtype == mx.bfloat16:
            return self._tensor(array.astype(mx.float32)).bfloat16()
        copy = np.array(array, order="C")
        # torch can do little with the wider unsigned types.
        wide = copy.dtype.kind == "u" and copy.itemsize > 1
        tensor = torch.from_numpy(copy.astype(np.int64) if wide else copy)
        return torch.empty(tensor.shape, dtype=tensor.dtype).copy_(tensor)
