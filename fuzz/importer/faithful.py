"""Checks that a program does what its case does: in eager mode, and under the compiler."""

import torch

from fuzz.importer.casefile import Inexpressible
from fuzz.importer.recorder import Recorder
from fuzz.results.verdict import BUG, UNSUPPORTED, Divergence, Verdict
from strategies.model import eager
from strategies.model.ops import OPS
from strategies.model.ops.undefined import everything
from strategies.model.program import Step, nested
from strategies.model.syntax import outline


def _is_unrepeatable(step: Step) -> bool:
    return OPS[step.op].family == "random" or OPS[step.op].undefined is everything


def check_faithful(recorder: Recorder) -> None:
    """Run the steps again, as they will be stored, and demand the results that were seen."""
    values, random = eager.prepare(recorder.call), False
    for item in recorder.steps:
        op = OPS[item.step.op]
        random = random or any(map(_is_unrepeatable, nested([item.step])))
        try:
            with eager.holding(item.ambient.steps):
                result = op.call(*eager.resolve(item.step, values), "cpu")
            eager.bind(item.step, result, values)
            for actual, seen in zip(eager.tensors_in(result), item.results, strict=False):
                if random or seen.device.type != "cpu":
                    actual, seen = actual.to("meta"), seen.to("meta")
                torch.testing.assert_close(actual.detach(), seen, rtol=0, atol=0, equal_nan=True)
        except eager.REFUSALS as error:
            problem = str(error).partition("\n")[0]
            message = f"cannot express `{item.step.op}` as it is called here: {problem}"
            raise Inexpressible(message, item.line) from None
    # Some assignments, as to `x.real` or `x.data`, never reach the recorder.
    for name, seen in recorder.tensors.items():
        if not random and name in values and not _same(values[name], seen):
            raise Inexpressible(f"cannot express how `{name}` is changed: no op was seen to do it")


def _same(actual: torch.Tensor, seen: torch.Tensor) -> bool:
    if (actual.shape, actual.dtype) != (seen.shape, seen.dtype):
        return False
    return seen.device.type != "cpu" or torch.allclose(actual, seen, 0, 0, equal_nan=True)


def check_same_steps(
    first: Recorder, later: Recorder, outputs: list[str], later_outputs: list[str]
) -> None:
    for old, new in zip(first.steps, later.steps, strict=False):
        if outline([old.step]) != outline([new.step]):
            message = f"cannot express `{new.step.op}`: it differs from one call to the next"
            raise Inexpressible(message, new.line)
    if len(first.steps) != len(later.steps):
        extra = max(first.steps, later.steps, key=len)[min(len(first.steps), len(later.steps))]
        raise Inexpressible(
            f"cannot express `{extra.step.op}`: only some calls make it", extra.line
        )
    if outputs != later_outputs:
        raise Inexpressible("cannot express what is returned: Python picks it anew in each call")


def _faults(verdict: Verdict) -> list[Divergence]:
    found = (hit.divergence for hit in verdict.hits)
    return [each for each in found if each.severity == BUG or each.reason.startswith(UNSUPPORTED)]


def _in_words(verdict: Verdict) -> str:
    if faults := _faults(verdict):
        return faults[0].summary
    return f"cannot be judged ({verdict.skipped})" if verdict.skipped else "agrees with eager"


def difference(original: Verdict, program: Verdict, doubts: list[str]) -> str:
    """Why the program cannot stand for its original, if their verdicts are not the same."""
    theirs, ours = ({(f.kind, f.severity) for f in _faults(each)} for each in (original, program))
    if theirs & ours or (not theirs and not ours and original.judged == program.judged):
        return ""
    return (
        f"compiled, the original {_in_words(original)}, but its program {_in_words(program)}. "
        f"What was lost: {'; '.join(doubts)}"
    )
