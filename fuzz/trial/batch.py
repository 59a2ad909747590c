"""Compiles several programs as one, runs both sides, and judges each program by itself."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from fuzz import backends, torch_private
from fuzz.backends import joint_build
from fuzz.backends.base import Backend, Diverged, Gap
from fuzz.backends.limits import OUTSIDE, Limits
from fuzz.backends.observation import Observation
from fuzz.oracle import failures, tracebacks
from fuzz.oracle.judge import judge
from fuzz.oracle.second_opinion import eager_agrees_elsewhere
from fuzz.results.coverage import Feature
from fuzz.results.experiment import Experiment
from fuzz.results.focus import Focus
from fuzz.results.verdict import (
    BUG,
    EAGER_DISAGREES,
    Aspect,
    Divergence,
    Hit,
    Tally,
    Target,
    Verdict,
)
from fuzz.system.errors import CannotTest
from fuzz.torch_private import reach
from fuzz.trial import device
from fuzz.trial.sandbox import Announce, Phase
from fuzz.trial.suspects import suspect_of
from strategies.model import eager
from strategies.model.encoding import encode_settings, fingerprint
from strategies.model.features import beyond_a_chain
from strategies.model.merging import merge
from strategies.model.ops import kernel
from strategies.model.ops.undefined import Undefined
from strategies.model.program import CUDA_GRAPHS, ITEM_BYTES, Call, Program
from strategies.model.values import with_value_set

EAGER, COMPILING, RUNNING, JUDGING = "in eager", "compiling", "running", "judging"

# The phase in which the subject gets input that eager rejects. No failure there is a bug.
REJECTED = "running rejected input"

# A program usually runs in a millisecond, but a GPU tunes its kernels on their first run. One that
# overruns a limit is tried again alone, with more patience.
_PROGRAMS_PER_COMPILE_LIMIT = 8
_RUN_SECONDS = {"cpu": 10.0}
_GPU_RUN_SECONDS = 90.0
_OWN_SECONDS = 120.0
_LARGE_MEBIBYTES = 32
# Every limit grows with the inputs, which take this long to make and to go through.
_SECONDS_PER_ELEMENT = 1e-6

# Makes one more call of a compiled function. It gives None if the guards turn the call away.
_Probed = Callable[[Call], Observation | None]


def batch_key(program: Program) -> str:
    """Equal for programs that can share a compile."""
    # Past a graph break, one member could leave all the others to eager.
    # And one that notices its caller's write would stop the backward pass of all.
    shares = program.settings.fullgraph and not any(call.overwrites for call in program.calls)
    alone = "" if shares else fingerprint(program)
    contexts = [call.around for call in program.calls]
    settings = encode_settings(program.settings)
    # One write to an input would turn CUDA graphs off for the whole batch.
    writes = program.settings.mode == CUDA_GRAPHS and any(map(eager.changed_names, program.body))
    return repr((settings, program.backward, contexts, program.has_state, alone, writes))


@dataclass(frozen=True)
class Failure:
    """The batch as a whole raised."""

    divergence: Divergence
    value_set: str | None
    # The member that the error points at, if any.
    suspect: int | None
    # What earlier calls and value sets had shown.
    earlier: list[Hit]
    reached: set[Feature] = field(default_factory=set)
    # Whether it came through the joint build, and so has other frames than a user would see.
    is_joint: bool = False


@dataclass(frozen=True)
class Trial:
    """A sandbox job. It gives a `Verdict` for each program, or one `Failure`.

    After the recorded values come those of each of `value_sets`. A `control` trial leaves the
    compiler out, to learn whether a death is the fuzzer's or eager's own.
    """

    target: Target
    programs: Sequence[Program]
    value_sets: Sequence[str] = ()
    patience: float = 1.0
    compile_seconds: float = 60.0
    plant_fault: bool = False
    control: bool = False
    thorough: bool = False
    experiment: Experiment | None = None
    # Whether to probe the guards at the end, and what to note of the compiler meanwhile.
    probes: bool = False
    notes_entries: bool = False
    notes_lines: bool = False
    focus: Sequence[Focus] = ()
    # Whether the trial only looks for a hit, which is then confirmed with the compiler as it is.
    takes_shortcuts: bool = False
    # Whether even a single program's kernels are built as one, as a batch's are.
    builds_jointly: bool = False
    # Whether the other value sets are left out once every program has given a wrong number.
    stops_early: bool = False
    # A program that breaks these is skipped.
    limits: Limits = Limits()
    sought: Divergence | None = None

    def backend(self) -> Backend:
        return backends.load(self.target)

    def explained(self, why: str) -> str:
        """Why there is no verdict, with the size of the inputs where that may be the cause."""
        bases = (base for program in self.programs for base in program.bases)
        mebibytes = sum(base.numel * ITEM_BYTES[base.dtype] for base in bases) >> 20
        if mebibytes < _LARGE_MEBIBYTES:
            return why
        return f"{why}: its inputs are {mebibytes} MiB, and need many times that much memory"

    def __call__(self, announce: Announce) -> list[Verdict] | Failure:
        backend = self.backend()
        device.configure(self.programs[0].settings.threads)
        if self.target.device != "cpu":
            device.claim_gpu(self.target.device)
        backend.notes_lines, backend.sought = self.notes_lines, self.sought
        session = _Session(self, backend, announce)
        builds_jointly = self.builds_jointly or len(self.programs) > 1
        try:
            with (
                torch_private.untimed_guards(),
                torch_private.own_graph_caches(),
                backend.contained(self.programs[0].settings),
                reach.noting_focus(backend.reached, self.focus) if self.focus else nullcontext(),
                backend.noting() if self.notes_entries else nullcontext(),
                backend.planted_fault() if self.plant_fault else nullcontext(),
                backend.batching() if builds_jointly else nullcontext(),
                backend.taking_shortcuts() if self.takes_shortcuts else nullcontext(),
                backend.experimenting(self.experiment) if self.experiment else nullcontext(),
            ):
                return session.run()
        except (failures.OutOfMemory, MemoryError, Gap) as error:
            is_gap = isinstance(error, Gap)
            why = str(error) if is_gap else self.explained("out of memory")
            return [replace(each, skipped=why, is_mishap=not is_gap) for each in session.verdicts]


def _has_a_wrong_number(verdict: Verdict) -> bool:
    found = (hit.divergence for hit in verdict.hits)
    return any(each.severity == BUG and each.aspect is Aspect.ELEMENT for each in found)


class _Session:
    def __init__(self, trial: Trial, backend: Backend, announce: Announce) -> None:
        self.trial, self.backend, self.announce = trial, backend, announce
        self.device = trial.target.device
        self.verdicts = [Verdict(reached=backend.reached) for _ in trial.programs]
        self.value_set: str | None = None
        self.probe: Call | None = None
        # One lost guard would show in every member, and one hit is enough for it.
        self.failed_probes: set[str] = set()
        self.rejected = False
        self._elements = sum(base.numel for each in trial.programs for base in each.bases)
        # What the reference runs for each member that it accepts.
        self.references: dict[int, Program] = {}

    def _enter(self, name: str) -> None:
        shares = 1 + len(self.trial.programs) // _PROGRAMS_PER_COMPILE_LIMIT
        running = _RUN_SECONDS.get(self.device, _GPU_RUN_SECONDS)
        seconds = {
            COMPILING: self.trial.compile_seconds * shares,
            RUNNING: running,
            EAGER: running * shares,
        }.get(name, _OWN_SECONDS)
        name, note = REJECTED if self.rejected else name, self.probe or self.value_set
        seconds += self._elements * _SECONDS_PER_ELEMENT
        self.announce(Phase(name, seconds * self.trial.patience, note))

    def run(self) -> list[Verdict] | Failure:
        self._enter(EAGER)
        expected = {n: self._recorded(n, program) for n, program in enumerate(self.trial.programs)}
        members = {n: self.trial.programs[n] for n, seen in expected.items() if seen}
        if not members:
            return self.verdicts
        function = self._subject(merge(list(members.values())))
        # Compiled code may keep a module's tensors as constants, so those get no other values.
        has_state = any(program.has_state for program in members.values())
        for value_set in (None, *(() if has_state else self.trial.value_sets)):
            if self.trial.stops_early and all(map(_has_a_wrong_number, self.verdicts)):
                break
            self.value_set = value_set
            if value_set:
                self._enter(EAGER)
                variants = {n: with_value_set(p, value_set) for n, p in members.items()}
                expected = {n: self._variant(n) for n in members}
            # A member that eager refuses on this value set keeps its recorded values, unjudged.
            current = {
                n: variants[n] if self.value_set and expected[n] else p for n, p in members.items()
            }
            batch = merge(list(current.values())) if len(current) > 1 else None
            for number in range(len(self.trial.programs[0].calls)):
                try:
                    actual = self._call(function, list(current.values()), number)
                except Gap:
                    raise
                except Exception as error:
                    divergence = self._divergence_of(error)
                    device.check_survival(self.device)
                    if len(self.verdicts) == 1 and self._excused(0, current[0], divergence):
                        return self.verdicts
                    earlier = [hit for verdict in self.verdicts for hit in verdict.hits]
                    suspect, reached = suspect_of(error, members), self.backend.reached
                    is_joint = joint_build.is_raised_within(tracebacks.chain(error))
                    return Failure(divergence, self.value_set, suspect, earlier, reached, is_joint)
                self._enter(JUDGING)
                for (n, program), seen in zip(current.items(), actual, strict=True):
                    if expected[n]:
                        for found in self._judge(n, number, expected[n][number], seen):
                            if not self._excused(n, program, found):
                                self.verdicts[n].record(Hit(program, found, batch))
        # A module's state would go on from call to call, and a break leaves frames uncompiled.
        plain = not has_state and self.trial.programs[0].settings.fullgraph
        if self.trial.probes and self.backend.has_guards and plain:
            for position, member in enumerate(members):
                subject = partial(self.backend.probe, function, [*members.values()], position)
                self._probe(subject, member)
        return self.verdicts

    def _divergence_of(self, error: Exception) -> Divergence:
        if isinstance(error, Diverged):
            return error.divergence
        backend = self.backend
        outside_dynamo, has_limits = backend.declines_outside_dynamo, bool(backend.limits)
        found = failures.from_exception(error, backend.compiles, outside_dynamo, has_limits)
        return replace(found, configs=backend.pinned or None)

    def _probe(self, subject: _Probed, member: int) -> None:
        """Whatever the guards accept must be right. A hit has the probe as its last call."""
        from strategies.generator.probes import probes_of  # A replay has no Hypothesis to load.

        program, verdict = self.trial.programs[member], self.verdicts[member]
        for name, call in probes_of(program):
            if any(hit.divergence.severity == BUG for hit in verdict.hits):
                return
            if name in self.failed_probes:
                continue
            probed, self.probe = replace(program, calls=(*program.calls, call)), call
            self._enter(EAGER)
            try:
                expected = self.backend.reference(probed, call)
            except (*eager.REFUSALS, Undefined) as error:
                self._check_machine(error)
                continue
            for found in self._judge_probe(subject, probed, expected, verdict.tally):
                if not self._excused(member, probed, found):
                    verdict.record(Hit(probed, found, probe=name))
                    self.failed_probes.update([name] if found.severity == BUG else [])

    def _judge_probe(
        self, subject: _Probed, probed: Program, expected: Observation, tally: Tally
    ) -> list[Divergence]:
        self._enter(RUNNING)
        try:
            actual = subject(probed.calls[-1])
        except Exception as error:
            device.check_survival(self.device)
            return [failures.from_exception(error)]
        if actual is None:
            return []
        self._enter(JUDGING)
        tally.probes += 1
        return self._compare(probed, len(probed.calls) - 1, expected, actual, tally)

    def _excused(self, member: int, program: Program, found: Divergence) -> bool:
        asks = self.backend.promise.any_eager_answer and found.severity == BUG
        excused = self.backend.doubts_reference(program, found)
        if excused := excused or (asks and eager_agrees_elsewhere(program, found, self.device)):
            self.verdicts[member].tally.dismissed[EAGER_DISAGREES] += 1
        return excused

    def _subject(self, program: Program) -> Callable[..., Any]:
        if self.trial.control:
            return self.backend.uncompiled(program)
        if self.backend.compiles:
            torch_private.reset_compiler()
            on_start, on_end = partial(self._enter, COMPILING), partial(self._enter, RUNNING)
            torch_private.watch_compiles(on_start, on_end)
        return self.backend.subject(program)

    def _reference_program(self, member: int) -> Program:
        program = self.references[member]
        return with_value_set(program, self.value_set) if self.value_set else program

    def _observe(self, member: int) -> list[Observation]:
        program = self._reference_program(member)
        return [self.backend.reference(program, program.call(n)) for n in range(len(program.calls))]

    def _recorded(self, member: int, program: Program) -> list[Observation]:
        special = beyond_a_chain(program) - self.backend.also_takes
        if special and not self.backend.takes_constructs:
            raise Gap(f"{self.backend.name} takes only flat chains, not {min(special)}")
        if {*program.ops} & {*kernel.NAMES} and not self.backend.runs_kernels:
            raise Gap("it calls a user's kernel, which only --kernel can run")
        try:
            if breach := self.trial.limits.breach(program):
                self.verdicts[member].skipped = f"{OUTSIDE}: it needs {breach}"
                return []
            self.references[member] = self.backend.reference_program(program)
            return self._observe(member)
        except (Gap, CannotTest):
            raise
        except Undefined as error:
            self.verdicts[member].skipped = f"undefined behaviour: {error}"
        except Exception as error:
            self._check_machine(error)
            rejection = failures.from_acceptance(error)
            self.verdicts[member].skipped = f"eager rejects it: {rejection.expected}"
            alone = len(self.trial.programs) == 1
            if alone and self.backend.promise.rejections and self._accepts(program):
                self.verdicts[member].record(Hit(program, rejection))
        return []

    def _accepts(self, program: Program) -> bool:
        self.rejected = True
        function = self._subject(program)
        try:
            for number in range(len(program.calls)):
                self._call(function, [program], number)
        except Exception:
            device.check_survival(self.device)
            return False
        return True

    def _variant(self, member: int) -> list[Observation]:
        try:
            return self._observe(member)
        except (*eager.REFUSALS, Undefined) as error:
            self._check_machine(error)
            self.verdicts[member].tally.dismissed["values that eager cannot take"] += 1
            return []

    def _check_machine(self, error: Exception) -> None:
        failures.check_environment(error)
        device.check_survival(self.device)

    def _call(
        self, function: Callable[..., Any], programs: list[Program], number: int
    ) -> list[Observation]:
        silent = self.backend.compiles and not self.backend.announces_compiles
        on_start = partial(self._enter, COMPILING if silent else RUNNING)
        try:
            return self.backend.call(function, programs, number, on_start)
        finally:
            torch_private.leave_transforms()

    def _judge(
        self, member: int, number: int, expected: Observation, actual: Observation
    ) -> list[Divergence]:
        program, tally = self._reference_program(member), self.verdicts[member].tally
        found = self._compare(program, number, expected, actual, tally)
        return [replace(each, configs=self.backend.pinned or None) for each in found]

    def _compare(
        self,
        program: Program,
        number: int,
        expected: Observation,
        actual: Observation,
        tally: Tally,
    ) -> list[Divergence]:
        rerun = partial(self.backend.reference, program, program.call(number))
        thorough, promise = self.trial.thorough or self.trial.control, self.backend.promise
        found = judge(program, number, expected, actual, rerun, tally, thorough, promise)
        if len(self.trial.programs) == 1:
            return found
        # A batch is one node to autograd, which gives zeros to the inputs of every other member.
        return [x for x in found if (x.aspect, x.expected) != (Aspect.NO_GRADIENT, "None")]
