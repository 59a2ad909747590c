"""A user's kernel on views, against its reference or else against itself on contiguous copies."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

import torch
from torch import Tensor

from fuzz import backends, torch_private
from fuzz.backends.base import Diverged, Function, Gap
from fuzz.backends.kernels import names
from fuzz.backends.kernels.examples import outline
from fuzz.backends.kernels.loading import Loaded, kernels_of
from fuzz.backends.kernels.slopes import wrong_slope
from fuzz.backends.native import Native
from fuzz.backends.observation import Observation, filling_new_tensors
from fuzz.results.verdict import BUG, Aspect, Divergence, Target
from fuzz.results.wording import MAX_MESSAGE
from fuzz.system.errors import UsageError
from fuzz.torch_private import custom_ops
from strategies.model import eager, memory
from strategies.model.example import Example
from strategies.model.features import COTANGENTS
from strategies.model.ops import kernel
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Call, Program, Settings

REFUSED = "the kernel refuses it"
# For each of `opcheck`'s tests, the kind of its failure unless the message names another.
_KINDS = {custom_ops.SCHEMA: "mutation", custom_ops.FAKE: "shape"}
# A kernel that was not written for float64 may well compute it in float32.
_SINGLE_PRECISION = 1e-4
_UNWRITTEN, _TRIES_UNFILLED = "returns elements that it has not written", 3


@cache
def _outline(named: names.Named, name: str) -> Example:
    return outline(name, kernels_of(named)[name])


class Kernel(Native):
    remark = ""
    also_takes = frozenset({COTANGENTS})
    runs_kernels = True
    announces_compiles = False

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        named = names.parsed(target.backend)
        assert named
        self._named, self._compiler = named, named.under or backends.DEFAULT
        if self._compiler not in torch.compiler.list_backends(exclude_tags=()):
            raise UsageError(f"torch.compile knows no backend {self._compiler!r}")
        custom_ops.preload()
        # The dtypes of the program's own call. The oracle makes others in wider ones.
        self._dtypes: list[torch.dtype] = []

    @property
    def warmed_by(self) -> str:
        return self._compiler

    def adapt(self, settings: Settings) -> Settings:
        return Settings(settings.dynamic, options=settings.options)

    @contextmanager
    def contained(self, settings: Settings) -> Iterator[None]:
        kernels_of(self._named)
        with kernel.bound(self._expected), filling_new_tensors():
            yield

    def reference_program(self, program: Program) -> Program:
        return program

    def reference(self, program: Program, call: Call) -> Observation:
        for step in (step for step in program.body if step.op in kernel.NAMES):
            tensors, keywords = eager.resolve(step, eager.prepare(call))
            if (name := keywords.get("name", "")) not in kernels_of(self._named):
                raise Gap(f"{self._named.maker} has no such kernel: {name}")
            if breach := _outline(self._named, name).breach(tensors):
                raise Undefined(f"the kernel's example allows no {breach}")
            self._dtypes = [tensor.dtype for tensor in tensors]
        return super().reference(program, call)

    def _expected(self, tensors: tuple[Tensor, ...], name: str) -> list[Tensor]:
        own = kernels_of(self._named)[name]
        if own.reference:
            try:
                return self._on_copies(own, own.reference, tensors, [t.dtype for t in tensors])
            except eager.REFUSALS:
                return self._on_copies(own, own.reference, tensors, self._dtypes)
        try:  # It may misread a dtype that it was not written for, and say nothing.
            return self._on_copies(own, own.function, tensors, self._dtypes)
        except Undefined:
            raise
        except Exception as error:
            raise RuntimeError(f"{REFUSED}: {error}") from None

    def _on_copies(
        self, own: Loaded, function: Function, tensors: Sequence[Tensor], dtypes: list[torch.dtype]
    ) -> list[Tensor]:
        """What it writes to the copies is written back. Its backward pass gets no view either."""
        plain = torch.contiguous_format
        copies = [
            tensor.to(self.device, dtype, copy=True, memory_format=plain)
            for tensor, dtype in zip(tensors, dtypes, strict=True)
        ]
        before = [copy.detach().clone() for copy in copies]
        results = own.call(function, copies)
        for tensor, copy, old in zip(tensors, copies, before, strict=True):
            if not torch.allclose(copy, old, 0, 0, equal_nan=True):
                if memory.overlaps_itself(tensor):
                    raise Undefined("a write through a view that overlaps itself")
                tensor.detach().copy_(copy.detach())
        for result in (result for result in results if result.requires_grad):
            result.register_hook(lambda grad: grad.clone(memory_format=plain))
        return [result.cpu() for result in results]

    def subject(self, program: Program) -> Function:
        def run(values: eager.Values, number: int) -> None:
            for step in program.body:
                settings = program.settings if step.op == kernel.COMPILED else None
                with kernel.bound(partial(self._actual, settings)):
                    eager.run_step(step, values, self.device, checked=False)

        return run

    def uncompiled(self, program: Program) -> Function:
        return self.subject(program)

    def _actual(
        self, settings: Settings | None, tensors: tuple[Tensor, ...], name: str
    ) -> list[Tensor]:
        """With `settings`, it is compiled."""
        own = kernels_of(self._named)[name]
        self._check(own, tensors)
        if not settings:
            return own.call(own.function, tensors)
        options: Any = {"options": dict(settings.options)} if settings.options else {}
        compile = partial(
            torch.compile, backend=self._compiler, dynamic=settings.dynamic, **options
        )
        with torch_private.writing_into(torch_private.cache_folder()):
            return own.call(compile(own.function, fullgraph=True), tensors)

    def _check(self, own: Loaded, tensors: Sequence[Tensor]) -> None:
        """What needs no second side. Any exception of a plain call is a refusal, and no bug."""
        copies = [custom_ops.copy_of(t.detach()).requires_grad_(t.requires_grad) for t in tensors]
        try:
            with custom_ops.noting() as calls:
                results = own.call(own.function, copies)
            graded = [n for n, result in enumerate(results) if result.requires_grad][:1]
            eager.back_propagate(results[number] for number in graded)
        except Exception as error:
            raise Gap(f"{REFUSED}: {error}") from None
        for call in calls:
            if failure := custom_ops.failed_check(call):
                raise Diverged(_from_opcheck(*failure))
        if not own.reference and _has_unwritten_elements(own, tensors, results):
            raise Diverged(Divergence("value", _UNWRITTEN, reason=_UNWRITTEN, message=_UNWRITTEN))
        if graded and not own.reference:
            if found := wrong_slope(lambda each: own.call(own.function, each)[graded[0]], tensors):
                raise Diverged(found)

    def doubts_reference(self, program: Program, found: Divergence) -> bool:
        """Two functions that people have written may differ in ways that a compiler may not."""
        if found.severity != BUG or found.aspect in (Aspect.HISTORY, Aspect.NO_GRADIENT):
            return True
        given = (t for each in kernels_of(self._named).values() for t in each.tensors)
        is_widened = torch.float64 in set(self._dtypes) - {tensor.dtype for tensor in given}
        expected, actual = found.expected, found.actual
        if is_widened and isinstance(expected, float) and isinstance(actual, float):
            return abs(actual - expected) <= _SINGLE_PRECISION * max(abs(expected), 1)
        return False

    def last_stage(self, kind: str) -> str:
        return self.name


def _has_unwritten_elements(own: Loaded, tensors: Sequence[Tensor], filled: list[Tensor]) -> bool:
    """Where new tensors were `filled`, a NaN that is their filling goes away without it."""
    for _ in range(_TRIES_UNFILLED if any(each.isnan().any() for each in filled) else 0):
        copies = [custom_ops.copy_of(tensor.detach()) for tensor in tensors]
        # The allocator would hand out the memory that has just held the NaNs.
        zeros = [torch.zeros_like(each) for each in filled * _TRIES_UNFILLED]
        zeros.clear()
        with filling_new_tensors(False):
            pairs = zip(filled, own.call(own.function, copies), strict=True)
        if any((first.isnan() & ~second.isnan()).any() for first, second in pairs):
            return True
    return False


def _from_opcheck(test: str, message: str) -> Divergence:
    named = re.search("dtype|stride|alias", message.lower())
    reason = f"fails {test} of opcheck"
    kind, message = named[0] if named else _KINDS[test], message[:MAX_MESSAGE]
    return Divergence(kind, reason, reason=reason, message=message)
