"""The leads that go to the compiler, and a worker that explores."""

import random
from collections import Counter
from dataclasses import replace
from unittest.mock import Mock, patch

import pytest
import torch
from torch._inductor.decomposition import select_decomp_table

from fuzz.backends import LOWERINGS
from fuzz.campaign.backlog import Backlog
from fuzz.campaign.backoff import Backoff
from fuzz.campaign.deadline import Deadline, Stage
from fuzz.campaign.explorer import Explorer
from fuzz.campaign.journal import Journal, Run
from fuzz.campaign.leads import Leads
from fuzz.campaign.rounds import Rounds
from fuzz.campaign.sorting import sort_hits, without_echoes
from fuzz.campaign.sources import CHEAP_VARIANTS, EXPLORING, LEADS, NESTS, ON_A_GPU, TRIAGE
from fuzz.campaign.state import Pending
from fuzz.campaign.steering import Steering
from fuzz.campaign.tasks import Explore, Lead, Plan, Report
from fuzz.campaign.work_queue import WorkQueue, work_of
from fuzz.report.page import page
from fuzz.results.coverage import Feature, Kind, Reach
from fuzz.results.stats import Account, Stats
from fuzz.results.verdict import Divergence, Hit, Likeness, Target, Verdict
from fuzz.store.record import Case, Cause, Trigger
from fuzz.trial.draw import Source
from tests.support.programs import program

(OPS, PATTERNS, *_), MUTANTS = EXPLORING, CHEAP_VARIANTS[LOWERINGS]
NEG, ABS, COS = (program(f"y = {op}(x)", x="float32 2") for op in ("neg", "abs", "cos"))


def lead(one, *names, kind=Kind.OP, batch="", suspicion=""):
    features = frozenset(Feature(kind, name) for name in names)
    return Lead(one, batch, features, Likeness(suspicion) if suspicion else None)


def test_only_what_no_worker_had_reached_is_compiled():
    leads = Leads()
    for each in (lead(NEG, "a"), lead(ABS, "a"), lead(COS, "a", "b", "c")):
        leads.add(each, OPS)
    assert leads.take(32) == (OPS, [COS, NEG]) and not leads


def test_a_new_line_is_noted_but_earns_no_compile():
    leads = Leads()
    leads.add(lead(NEG, "a.py:1", kind=Kind.LINE), OPS)
    assert leads.seen and not leads


def test_what_a_tier_could_not_judge_is_compiled_though_nothing_is_new():
    leads = Leads()
    leads.add(replace(lead(NEG), is_unjudged=True), PATTERNS)
    assert leads.take(32) == (PATTERNS, [NEG])


def test_a_suspect_goes_first_and_its_like_ever_more_rarely():
    leads = Leads()
    leads.add(lead(ABS, "a", batch="other"), OPS)
    alike = [program("y = neg(x)", x=f"float32 {size}") for size in range(101)]
    for each in alike[1:]:
        leads.add(lead(each, suspicion="same"), OPS)
    leads.add(lead(alike[1], suspicion="in another way"), OPS)
    assert leads.take(32)[1] == [alike[size] for size in (1, 3, 9, 27, 81)]


def test_a_tiers_own_rounding_does_not_use_up_the_turns_of_a_plain_hit():
    plain, noisy = Likeness("neg"), Likeness("neg", ("half",))
    for first, second, is_due in ((noisy, plain, True), (plain, noisy, False)):
        backoff = Backoff()
        assert [backoff.is_due(first) for _ in range(4)] == [True, False, True, False]
        assert backoff.is_due(second) is is_due


def test_a_wrong_gradient_is_an_echo_only_of_its_own_steps_wrong_value():
    longer = program("a = neg(x); y = abs(a)", x="float32 2")
    for one, kept in ((NEG, 1), (longer, 2)):
        hits = [Hit(one, Divergence(kind, "")) for kind in ("value", "gradient")]
        assert without_echoes(hits) == hits[:kept]


def test_a_hit_waits_if_it_holds_an_op_that_this_run_has_found_wrong(tmp_path):
    queue, wrong = WorkQueue(Target(), "", [], programs=0), Divergence("value", "")
    longer = program("a = cos(x); y = abs(a)", x="float32 2")
    queue.backlog.pending = [
        Pending(Case(Hit(p, wrong)), Target(), tmp_path) for p in (NEG, longer)
    ]
    assert queue.backlog.most_urgent().hit.program == NEG
    queue.backlog.blame(Hit(NEG, Divergence("value", "")))
    assert queue.backlog.most_urgent().hit.program == longer


def test_an_ops_wrong_strides_do_not_keep_its_wrong_value_waiting(tmp_path):
    backlog, strides = Backlog(), Hit(NEG, Divergence("stride", ""))
    backlog.pending = [Pending(Case(strides), Target(), tmp_path)]
    backlog.take()
    backlog.blame(strides)
    assert not backlog.is_fresh(Pending(Case(strides), Target(), tmp_path))
    assert backlog.is_fresh(Pending(Case(Hit(NEG, Divergence("value", ""))), Target(), tmp_path))


def test_a_hit_that_resembles_a_known_cause_waits_for_one_that_does_not(tmp_path):
    wrong, longer = Divergence("value", ""), program("a = neg(x); y = abs(a)", x="float32 2")
    known, report = [Cause("cos", wrong.symptom, (Trigger(("cos",), ()),))], Report()
    familiar = program("a = neg(x); y = cos(a)", x="float32 2")
    verdicts = [Verdict([Hit(one, wrong)]) for one in (familiar, longer)]
    sort_hits(verdicts, known, Mock(target=Target()), Plan(0, keeps_all_faults=True), report)
    backlog = Backlog()
    backlog.pending = [Pending(Case(hit), Target(), tmp_path) for hit in report.hits]
    assert [backlog.take().hit.program for _ in range(2)] == [longer, familiar]


def test_a_stream_of_one_sources_suspects_keeps_no_other_source_waiting():
    leads, turns = Leads(), Counter()
    for number in map(str, range(100)):
        leads.add(lead(NEG, batch=number, suspicion=number), OPS)
        leads.add(replace(lead(COS, batch=number), is_unjudged=True), PATTERNS)
        turns[leads.take(32)[0]] += 1
    assert turns[OPS] > 2 * turns[PATTERNS] > 20


def test_the_waiting_leads_are_bounded_however_many_batches_they_need(monkeypatch):
    monkeypatch.setattr("fuzz.campaign.leads._MAX_LEADS", 10)
    leads, taken = Leads(), []
    leads.add(lead(ABS, suspicion="early"), OPS)
    for number in range(50):
        leads.add(lead(NEG, str(number), batch=str(number)), OPS)
    leads.add(lead(COS, suspicion="late", batch="last"), OPS)
    while leads:
        taken += leads.take(32)[1]
    assert taken == [ABS, COS, *[NEG] * 8]


PAST_HEAD_STARTS = max(work.head_start for work in EXPLORING)


def test_a_timed_run_gives_every_source_and_tier_its_floor():
    queue, chosen = WorkQueue(Target(), "", [], None, explores=True), Counter()
    for number in range(1000):
        task = queue.next_task([], {})
        leads = [lead(NEG, str(number), batch=str(number))] if isinstance(task, Explore) else []
        queue.learn(task, Report(leads=leads), PAST_HEAD_STARTS)
        chosen[work_of(task)] += 1
    assert all(chosen[work] >= 1000 * work.floor for work in (*EXPLORING, NESTS, LEADS))


@pytest.mark.parametrize("target", [Target("inductor", "cuda"), Target("triton-interpreter@sm90")])
def test_a_gpu_spends_no_time_at_the_cpus_tiers(target):
    queue, chosen = WorkQueue(target, "", [], None, explores=True), set()
    for _ in range(100):
        queue.learn(task := queue.next_task([], {}), Report(), 1)
        chosen.add(work_of(task))
    assert chosen >= set(ON_A_GPU) and chosen.isdisjoint((NESTS, *EXPLORING))


def test_another_backend_has_only_its_chains():
    queue = WorkQueue(Target("aot_eager"), "", [], None, explores=True)
    assert len({work_of(queue.next_task([], {}, False)) for _ in range(20)}) == 1


def test_the_hits_of_one_lost_guard_do_not_keep_another_hit_waiting(tmp_path):
    queue, wrong = WorkQueue(Target(), "", [], programs=0), Divergence("value", "")
    longer = program("a = neg(x); y = abs(a)", x="float32 2")
    hits = [Hit(one, wrong, probe="layout") for one in (NEG, ABS, COS)] + [Hit(longer, wrong)]
    queue.backlog.pending = [Pending(Case(hit), Target(), tmp_path) for hit in hits]
    assert [queue.next_task([], {}, False).hit for _ in range(2)] == [hits[0], hits[-1]]


def test_the_hits_on_one_path_of_the_generator_take_turns_with_the_others(tmp_path):
    queue, wrong = WorkQueue(Target(), "", [], programs=0), Divergence("value", "")
    longer = program("a = neg(x); y = abs(a)", x="float32 2")
    hits = [Hit(one, wrong, paths=frozenset(["tiles"])) for one in (NEG, ABS, COS)]
    hits.append(Hit(longer, wrong, paths=frozenset(["a sort"])))
    queue.backlog.pending = [Pending(Case(hit), Target(), tmp_path) for hit in hits]
    assert [queue.next_task([], {}, False).hit for _ in range(2)] == [hits[0], hits[-1]]


@pytest.mark.parametrize(
    ("used", "has_bug", "stage"),
    [(600, False, Stage.EXPLAINING), (600, True, Stage.SEARCHING), (1400, True, Stage.EXPLAINING)],
)
def test_a_flood_of_hits_ends_the_search_early_only_while_the_run_may_pass(used, has_bug, stage):
    assert Deadline(1800, used).stage(30, 30, 30, has_bug) is stage
    assert Deadline(1800, used).stage(30, 0, 30, True) is Stage.SEARCHING


def test_hits_like_those_already_triaged_get_only_the_least_share(tmp_path):
    queue, turns = WorkQueue(Target(), "", [], None, explores=True), Counter()
    queue.backlog.blame(Hit(NEG, Divergence("value", "")))
    for _ in range(200):
        hit = Hit(NEG, Divergence("value", ""))
        queue.backlog.pending = [Pending(Case(hit), Target(), tmp_path)]
        queue.learn(task := queue.next_task([], {}), Report(), PAST_HEAD_STARTS)
        queue.backlog.in_triage.clear()
        queue.reward(None)
        turns[work_of(task)] += 1
    assert abs(turns[TRIAGE] / 200 - TRIAGE.floor) < 0.05


def test_a_worker_reports_what_is_new_to_it_and_suspects_one_step(tester_for):
    explorer = Explorer(tester_for("inductor"), Source("0"))
    first, again = (explorer.explore(Explore(OPS, range(40), [])) for _ in range(2))
    assert first.explored >= 36 and len(first.leads) > 20 and first.tables and not again.tables
    old, new = ({f for each in report.leads for f in each.features} for report in (first, again))
    assert new and old.isdisjoint(new)
    symbolic = [each for each in first.leads if each.program.settings.dynamic]
    assert symbolic and all(each.is_unjudged for each in symbolic)
    parent = program("a = neg(x); y = hardswish(a)", x="float32 3x4 random")
    with patch.dict(select_decomp_table(), {torch.ops.aten.hardswish.default: torch.neg}):
        leads = explorer.explore(Explore(MUTANTS, range(10), [], [parent])).leads
    assert {tuple(each.program.ops) for each in leads if each.suspicion} == {("hardswish",)}
    fired = explorer.explore(Explore(PATTERNS, range(10), []))
    assert any(feature.kind is Kind.PATTERN for each in fired.leads for feature in each.features)


def turns_of(lines_of, seconds=None, unreached=()):
    """`lines_of` gives each arm's lines for its program of a number."""
    steering, turns = Steering(dict.fromkeys(lines_of, 1), random.Random(0)), Counter()
    for _ in range(100):
        for arm in steering.pick(10, unreached):
            turns[arm] += 1
            reached = [Feature(Kind.LINE, str(line)) for line in lines_of[arm](turns[arm])]
            steering.learn(arm, (seconds or {}).get(arm, 0.05), reached, False)
    return turns


def test_turns_go_to_an_arm_by_its_own_lines_and_its_cost():
    shared = dict.fromkeys(("one", "another", "third", "fourth"), lambda _: range(100))
    own = {"own": lambda _: range(100, 200), "slow": lambda _: range(200, 300)}
    turns = turns_of(shared | own, {"slow": 0.8})
    assert turns["own"] > 1.7 * turns["one"] > 1.7 * 1.5 * turns["slow"] > 0


def test_an_arm_is_drawn_while_it_reaches_new_lines_and_less_if_it_is_never_reached():
    lines = {"growing": lambda n: [n], "steady": lambda _: [-1], "idle": lambda _: [-2]}
    turns = turns_of(lines, unreached=["idle"])
    assert turns["growing"] > 5 * turns["steady"] > 5 * 1.5 * turns["idle"] > 0


def test_a_batch_at_a_tier_hides_no_hit_no_error_and_nothing_new(tester_for):
    sandbox, wrong = tester_for("inductor").sandbox, program("y = hardswish(x)", x="float32 4")
    seen = Rounds(PATTERNS, dict(enumerate([NEG, ABS, wrong])), frozenset()).verdicts(sandbox)
    known = frozenset().union(*(verdict.reached for verdict in seen.values()))

    def in_a_batch(last):
        verdicts = Rounds(PATTERNS, {0: NEG, 1: ABS, 2: last}, known).verdicts(sandbox, range(3))
        kinds = [[hit.divergence.kind for hit in verdicts[n].hits] for n in range(3)]
        return kinds, [bool(verdicts[n].seconds) for n in range(3)]

    assert in_a_batch(wrong) == ([[], [], []], [False] * 3)
    assert in_a_batch(program("y = elu(x)", x="float32 4")) == ([[], [], []], [True] * 3)
    for rule, kind in ((torch.neg, "value"), (lambda x: 1 / 0, "error")):
        with patch.dict(select_decomp_table(), {torch.ops.aten.hardswish.default: rule}):
            sandbox.close()
            assert in_a_batch(wrong)[0] == [[], [], [kind]]


def test_what_goes_wrong_only_in_a_batch_is_a_hit_of_the_whole(tester_for):
    def fails_on_two(graph):
        assert sum(node.op == "placeholder" for node in graph.nodes) < 2

    with torch._inductor.config.patch(post_grad_custom_post_pass=fails_on_two):
        rounds = Rounds(PATTERNS, {0: NEG, 1: ABS}, frozenset())
        verdicts = rounds.verdicts(tester_for("aot_eager").sandbox, range(2))
    assert [hit.program.ops for each in verdicts.values() for hit in each.hits] == [["neg", "abs"]]


def test_what_was_never_reached_survives_a_resumption_and_is_in_the_report(tmp_path):
    reach = Reach()
    reach.add({Kind.LOWERING: {"aten.cos", "aten.sin"}}, [Feature(Kind.LOWERING, "aten.cos")])
    sources = {OPS.name: Account({"explore": 3.0}, explored=7, causes={"cause"})}
    Journal(tmp_path).write(Run({}, Stats(0, sources=sources, reach=reach)))
    stats = Journal(tmp_path).read().stats
    assert (stats.sources, stats.reach) == (sources, reach)
    assert stats.as_json()["reach"] == {"lowering": {"reached": 1, "of": 2}}
    html = page({}, [], stats, [])
    assert "1 of 2 lowerings were never reached</summary><p>aten.sin<" in html and OPS.name in html
