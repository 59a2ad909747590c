"""How a timed run splits its time, and which programs share a compile."""

from collections import Counter
from dataclasses import replace

import pytest

from fuzz.campaign.batching import ALONE_EVERY, Batcher
from fuzz.campaign.budget import HALF_LIFE_SECONDS, Budget
from fuzz.campaign.sources import BLIND, EXPLORING, LEADS, NESTS, SCREENING, TRIAGE
from fuzz.results.verdict import Divergence, Hit, Symptom, Verdict
from fuzz.store.record import Cause, Trigger
from fuzz.trial.draw import Drawn
from fuzz.trial.screen import Suspicion
from strategies.model.program import Call, Settings
from tests.support.programs import program


class Run:
    """One worker, whose tasks each take ten seconds."""

    def __init__(self):
        self.now = 0
        self.budget = Budget(lambda: self.now)

    def shares(self, seconds, kinds=(BLIND, SCREENING), finder=None):
        counts = Counter()
        for _ in range(int(seconds) // 10):
            kind = self.budget.choose(kinds)
            self.now += 10
            self.budget.charge(kind, 10)
            counts[kind] += 1
            if kind is finder:
                self.budget.credit(kind)
        return {kind: counts[kind] / counts.total() for kind in kinds}


@pytest.mark.parametrize(("finder", "other"), [(BLIND, SCREENING), (SCREENING, BLIND)])
def test_what_finds_causes_gets_the_time_down_to_the_others_floor(finder, other):
    shares = Run().shares(3600, finder=finder)
    assert other.floor - 0.01 <= shares[other] < other.floor + 0.05


def test_a_head_start_comes_early_and_ends():
    run, kinds = Run(), (BLIND, SCREENING, TRIAGE)
    early = run.shares(300, kinds)[SCREENING]
    assert 300 * early >= SCREENING.head_start
    assert run.shares(3600, kinds)[SCREENING] < early / 2


def test_triage_takes_most_of_the_time_only_while_it_finds_causes():
    run, kinds = Run(), (TRIAGE, BLIND, SCREENING, LEADS, NESTS, *EXPLORING)
    assert run.shares(1800, kinds, finder=TRIAGE)[TRIAGE] > 0.5
    run.shares(3600, kinds)
    assert run.shares(3600, kinds)[TRIAGE] < 0.35


def test_an_old_yield_is_forgotten():
    run = Run()
    run.shares(3600, finder=SCREENING)
    run.shares(12 * HALF_LIFE_SECONDS)
    assert run.shares(3600)[BLIND] > 0.8


def test_an_early_burst_buys_only_minutes():
    run = Run()
    for _ in range(25):
        run.budget.credit(SCREENING)
    assert run.shares(7200)[SCREENING] < Run().shares(7200)[SCREENING] + 0.07


def test_work_that_has_been_idle_for_hours_is_owed_minutes():
    run = Run()
    run.shares(8 * 3600)
    kinds = BLIND, SCREENING, TRIAGE
    assert run.shares(3600, kinds)[BLIND] > Run().shares(3600, kinds)[BLIND] / 3


def test_workers_that_are_free_at_once_take_different_work():
    budget, chosen = Budget(), []
    for _ in range(3):
        chosen.append(budget.choose((BLIND, SCREENING, TRIAGE)))
        budget.start(chosen[-1])
    assert len(set(chosen)) == 3


def drawn(count, op="neg", suspicion=None):
    one = program(f"y = {op}(x)", x="float32 2")
    return [Drawn(number, one, suspicion, []) for number in range(count)]


def sizes(groups):
    return sorted(map(len, groups))


def test_batches_are_even_and_a_share_is_compiled_alone():
    assert sizes(Batcher(32).groups(drawn(ALONE_EVERY), [])) == [1, 23, 23]


def test_costly_programs_go_in_small_batches():
    one = drawn(1)[0].program
    costly = replace(one, calls=one.calls * 4, backward=True, settings=Settings(dynamic=True))
    items = [Drawn(number, costly, None, []) for number in range(12)]
    assert sizes(Batcher(32).groups(items, [])) == [4, 4, 4]


@pytest.mark.parametrize(
    ("numbers", "expected"), [((0.5, 1.5, 2.5), [1, 1]), ((1, 2, 3), [2]), ((0.5, 0.5, 0.5), [2])]
)
def test_calls_that_differ_only_in_floats_are_compiled_alone(numbers, expected):
    one = program("y = mul(x, s)", x="float32 2", s=numbers[0])
    calls = tuple(Call({**one.calls[0].inputs, "s": number}) for number in numbers)
    items = [Drawn(number, replace(one, calls=calls), None, []) for number in range(2)]
    assert sizes(Batcher(32).groups(items, [])) == expected


def test_a_program_that_raises_on_the_screen_is_compiled_alone():
    assert sizes(Batcher(32).groups(drawn(2, suspicion=Suspicion(0, "error")), [])) == [1, 1]


@pytest.mark.parametrize(("kind", "when_seldom"), [("error", [5]), ("hang", [1, 1, 3])])
def test_a_known_trigger_stays_out_of_batches_while_it_fails_often(kind, when_seldom):
    known = [Cause("c", Symptom(kind), (Trigger(("neg",), ()),))]
    batcher, items = Batcher(32), drawn(2) + drawn(3, "abs")
    one = items[0].program
    assert sizes(batcher.groups(items, known)) == when_seldom
    batcher.learn(one, Verdict([Hit(one, Divergence(kind, "fails"))]), known)
    assert sizes(batcher.groups(items, known)) == [1, 1, 3]
    for _ in range(6):
        batcher.learn(one, Verdict(), known)
    assert sizes(batcher.groups(items, known)) == when_seldom
