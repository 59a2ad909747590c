"""The checks on numbers: outputs, what was written to the inputs' storage, and gradients."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import count
from typing import Any

import torch
from torch import Tensor

from fuzz import torch_private
from fuzz.backends.observation import Observation
from fuzz.oracle import disturb, noise, proof, second_opinion
from fuzz.oracle.envelope import Envelope, equal, parts
from fuzz.oracle.reference import Reference, Subject, gradient_of
from fuzz.oracle.refusals import Refused, Unsettled
from fuzz.oracle.shadow import Shadow
from fuzz.results.verdict import (
    BUG,
    EAGER_DISAGREES,
    LOST_ACCURACY,
    MINOR,
    Aspect,
    Divergence,
    Promise,
    Tally,
)
from strategies.model.eager import prepare
from strategies.model.memory import overruns
from strategies.model.ops import OPS
from strategies.model.program import Call, Program

# Twelve runs can all miss a jump, as in `floor`. So an element is called wrong only after this many
# rounds of twelve.
ROUNDS = 4

_PHRASES = {"value": "returns", "mutation": "leaves in its input", "gradient": "gives the gradient"}


def subjects(seen: Observation) -> dict[Subject, Tensor]:
    found = {
        ("value", name): value if isinstance(value, Tensor) else _as_tensor(value)
        for name, value in seen.outputs.items()
        if isinstance(value, Tensor | int | float | complex)
    }
    for name, base in seen.bases.items():
        found["mutation", name] = seen.contents(name)
        if base.requires_grad:
            found["gradient", name] = gradient_of(base)
    return found


def _as_tensor(number: complex) -> Tensor:
    return torch.tensor(number, dtype=torch.float64 if isinstance(number, float) else None)


def _form(tensor: Tensor) -> tuple[object, ...]:
    return tensor.shape, tensor.dtype, tensor.device


def _have_same_cotangents(program: Program, eager: Observation, compiled: Observation) -> bool:
    """A cotangent's numbers depend on the shape and dtype of the output that it is made for."""
    names = program.outputs[: len(program.cotangents)]
    pairs = [(eager.outputs[name], compiled.outputs[name]) for name in names]
    return all(
        isinstance(actual, Tensor) and _form(actual) == _form(expected)
        for expected, actual in pairs
        if isinstance(expected, Tensor) and expected.requires_grad
    )


def _flat(tensor: Tensor) -> Tensor:
    return parts(tensor.detach().resolve_neg().cpu().reshape(-1))


def _rows(shadow: Shadow, subject: Subject, like: Tensor) -> Tensor:
    """The subject's elements, flat, with a row for each of the shadow's runs."""
    tensor = subjects(shadow.seen).get(subject)
    if tensor is None or tensor.shape != like.shape:
        raise Refused
    rows = shadow.of(tensor)
    return parts(rows.to(like.dtype).reshape(len(rows), -1))


class ValueCheck:
    """Judges the numbers of one call. `rerun` observes eager again.

    With `thorough`, the reference runs even where both sides agree, to count every element on
    which a wrong value would have passed.
    """

    def __init__(
        self,
        program: Program,
        call: Call,
        rerun: Callable[[], Observation],
        tally: Tally,
        thorough: bool = False,
        promise: Promise = Promise(),
    ) -> None:
        self.tally, self.thorough = tally, thorough
        self._program, self._call, self._asks_eager = program, call, promise.any_eager_answer
        self._promised = {"value": True, "mutation": promise.writes, "gradient": promise.gradients}
        self._dtypes: dict[str, torch.dtype] = {}
        self._reference = cache(
            lambda seed, lenience: Reference(program, call, seed, lenience, promise, self._dtypes)
        )
        self._eager_again = cache(lambda: subjects(rerun()))
        self._eager_on_nans = cache(lambda: subjects(second_opinion.in_filled_memory(rerun)))
        self._other_answers = cache(partial(second_opinion.other_answers, program, call))
        self._rounded = cache(partial(proof.rounded_runs, program, call))

    def __call__(self, eager: Observation, compiled: Observation) -> Iterator[Divergence]:
        tensors = ((k, v) for k, v in eager.values.items() if isinstance(v, Tensor))
        # An earlier call may have been under another autocast.
        if all(each.around == self._call.around for each in self._call.earlier):
            self._dtypes |= {name: each.dtype for name, each in tensors if not each.is_cpu}
        actuals = subjects(compiled)
        is_judged = dict(self._promised)
        is_judged["gradient"] &= _have_same_cotangents(self._program, eager, compiled)
        for subject, expected in subjects(eager).items():
            actual = actuals.get(subject) if is_judged[subject[0]] else None
            # `layout.py` reports a wrong shape or dtype, and a view that is not safe to read.
            if actual is None or _form(actual) != _form(expected):
                continue
            if not (overruns(actual) or overruns(expected)):
                yield from self._compare(subject, expected, actual)

    def is_unsettled(self) -> bool:
        try:
            for seed in range(ROUNDS):
                self._reference(seed, "")
        except Refused as refusal:
            return isinstance(refusal, Unsettled)
        return False

    def _compare(self, subject: Subject, eager: Tensor, compiled: Tensor) -> Iterator[Divergence]:
        expected, actual = _flat(eager), _flat(compiled)
        # Most of an input's storage is never written, and would flatter the share that is judged.
        counts = Tally() if subject[0] == "mutation" else self.tally
        counts.elements += expected.numel()
        if not expected.numel():
            return
        differs = ~equal(expected, actual)
        other_zero = torch.zeros_like(differs)
        if expected.is_floating_point():
            other_zero = (expected == 0) & (actual == 0) & (expected.signbit() != actual.signbit())
        if not (differs.any() or other_zero.any() or self.thorough):
            return

        def samples(seed: int, lenience: str = "") -> Tensor:
            return parts(self._reference(seed, lenience).samples(subject).to(eager.dtype))

        try:
            # A GPU's atomics, and random ops, give eager another answer each time.
            again = _flat(self._eager_again()[subject])
            runs = torch.cat([expected[None], again[None], samples(0)])
            if any(OPS[op].family == "random" for op in self._program.ops):
                differs &= equal(again, expected)
            envelope = Envelope(runs)
            counts.unjudged += int(envelope.unjudged.sum())
            wrong = (differs & envelope.excludes(actual)).nonzero()[:, 0]
            # Even eager's own kernels differ in the sign of a zero that ends a tie or a sum.
            zeros = (other_zero & envelope.steady & _same_sign(runs)).nonzero()[:, 0]
            runs = runs[:, wrong]
            for seed in range(1, ROUNDS):
                if len(wrong):
                    runs = torch.cat([runs, samples(seed)[:, wrong]])
                    still = Envelope(runs).excludes(actual[wrong])
                    wrong, runs = wrong[still], runs[:, still]
            reason, wrong = (
                self._excuse(wrong, runs, actual, samples) if len(wrong) else ("", wrong)
            )
        except Refused:
            counts.unjudged += expected.numel()
            self.tally.dismissed["no reference"] += 1
            return
        if len(wrong) and not reason:
            yield from self._proved(subject, eager, compiled, wrong)
        elif len(wrong):
            yield self._describe(subject, eager, compiled, wrong, reason)
        elif len(zeros):
            yield self._describe(subject, eager, compiled, zeros, disturb.SIGN_OF_ZERO)
        elif differs.any():
            undecided = (differs & envelope.unjudged).any()
            self.tally.dismissed["undefined, or a jump" if undecided else "rounding"] += 1

    def _proved(
        self, subject: Subject, eager: Tensor, compiled: Tensor, wrong: Tensor
    ) -> Iterator[Divergence]:
        """Each test takes out the elements that it explains. What is left is a bug."""
        if self._asks_eager:
            wrong = wrong[~self._is_eagers_too(subject, eager, compiled, wrong)]
        if not len(wrong):
            self.tally.dismissed[EAGER_DISAGREES] += 1
            return
        left, how = wrong, proof.UNPROVED
        with suppress(Refused):
            sides = [_flat(side)[wrong] for side in (eager, compiled)]
            rounds = (_rows(self._rounded(seed), subject, eager)[:, wrong] for seed in count())
            is_left, how = proof.left_after(rounds, *sides)
            left = wrong[is_left]
        reason = "" if len(left) else LOST_ACCURACY
        found = self._describe(subject, eager, compiled, wrong if reason else left, reason)
        yield found if reason else replace(found, notes={**found.notes, "proved_by": how})

    def _is_eagers_too(
        self, subject: Subject, eager: Tensor, compiled: Tensor, wrong: Tensor
    ) -> Tensor:
        expected, actual = _flat(eager)[wrong], _flat(compiled)[wrong]
        room = noise.LIBM_ULPS * noise.stored_eps(eager.dtype)
        close = partial(torch.isclose, rtol=room, atol=0, equal_nan=True) if room else equal
        is_theirs = torch.zeros_like(wrong, dtype=torch.bool)
        with suppress(Refused):
            shadow = self._other_answers(eager.device.type)
            runs = _rows(shadow, subject, eager)[:, wrong]
            # Some ops act otherwise while they are followed.
            is_faithful = close(_flat(subjects(shadow.seen)[subject])[wrong], expected)
            is_theirs = (close(runs, actual) & ~close(runs, expected)).any(0) & is_faithful
        # A kernel that reads memory which nothing has written may give two calls one answer.
        is_theirs |= _flat(self._eager_on_nans()[subject])[wrong].isnan() & ~expected.isnan()
        # A backward formula of eager's may hold a constant in float32, whatever the dtype.
        is_slight = torch.isclose(expected, actual, rtol=torch.finfo().eps, atol=0)
        if subject[0] == "gradient" and eager.dtype == torch.float64 and is_slight.any():
            # There is no slope at an input that is not finite.
            has_slope = _flat(prepare(self._call)[subject[1]])[wrong].isfinite()
            signs = (actual - expected).sign() * is_slight * has_slope
            direction = torch.zeros_like(_flat(eager)).index_put((wrong,), signs)
            true = second_opinion.true_slope(self._program, self._call, subject[1], direction)
            ours, theirs = (abs((side * signs).nansum() - true) for side in (expected, actual))
            is_theirs |= is_slight & (4 * theirs <= ours)
        return is_theirs

    def _excuse(
        self, wrong: Tensor, runs: Tensor, actual: Tensor, samples: Callable[[int, str], Tensor]
    ) -> tuple[str, Tensor]:
        """The minor difference that explains the wrong elements, or those that none explains."""
        unexplained = torch.ones_like(wrong, dtype=torch.bool)
        for lenience in disturb.LENIENCES:
            lenient = [samples(seed, lenience)[:, wrong] for seed in (0, 1)]
            unexplained &= Envelope(torch.cat([runs, *lenient])).excludes(actual[wrong])
            if not unexplained.any():
                return lenience, wrong
        return "", wrong[unexplained]

    def _describe(
        self, subject: Subject, eager: Tensor, compiled: Tensor, wrong: Tensor, reason: str
    ) -> Divergence:
        kind, name = subject
        error = (_flat(compiled)[wrong].double() - _flat(eager)[wrong].double()).abs()
        per_element = 2 if eager.is_complex() else 1
        worst = int(wrong[error.nan_to_num(torch.inf).argmax()]) // per_element

        def at_worst(tensor: Tensor) -> Any:
            value = tensor.detach().reshape(-1)[worst].item()
            return str(value) if isinstance(value, complex) else value

        expected, actual = at_worst(eager), at_worst(compiled)
        float64 = self._reference(0, "").samples(subject)[disturb.FLOAT64].view(eager.shape)
        sides = (each.detach().cpu() for each in (eager, compiled, float64))
        shown = _told_apart(actual, expected)
        return Divergence(
            kind,
            f"{_PHRASES[kind]} {shown[0]} where eager has {shown[1]}",
            MINOR if reason else BUG,
            reason,
            Aspect.ELEMENT,
            where=name,
            element=[int(i) for i in torch.unravel_index(torch.tensor(worst), eager.shape)],
            float64=at_worst(float64),
            expected=expected,
            actual=actual,
            notes={
                "wrong": f"{(wrong // per_element).unique().numel()} of {eager.numel()}",
                "dynamo_same": torch_private.dynamo_same(*sides),
            },
        )


def _same_sign(runs: Tensor) -> Tensor:
    return (runs.double().signbit() == runs[0].double().signbit()).all(0)


def _told_apart(*values: Any) -> list[str]:
    """Short, unless that would make them read the same."""
    short = [f"{value:.7g}" if isinstance(value, float) else str(value) for value in values]
    return short if len(set(short)) > 1 else list(map(str, values))
