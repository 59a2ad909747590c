"""`--focus` and `--option`: what their values stand for, and how a run follows them."""

from collections import Counter

import pytest

from fuzz.campaign.explorer import Explorer
from fuzz.campaign.options import _parsed, given_options
from fuzz.campaign.sieve import OUTSIDE, Sieve
from fuzz.campaign.sources import CHEAP_VARIANTS, EXPLORING, NESTS, VARIANTS
from fuzz.campaign.tasks import Explore, Report
from fuzz.campaign.work_queue import WorkQueue, work_of
from fuzz.results.coverage import Feature, Kind
from fuzz.results.focus import Focus, FocusResult, of_the_focus
from fuzz.results.verdict import Divergence, Hit, Target, Verdict
from fuzz.system.errors import UsageError
from fuzz.torch_private.focus import focus_on
from fuzz.torch_private.options import fitted
from fuzz.trial.draw import Source
from tests.support.programs import program

JOINT_GRAPH = "_inductor/fx_passes/joint_graph.py"
OPS = EXPLORING[0]


def test_every_way_to_name_a_function_gives_its_lines():
    own = focus_on("remove_no_ops")
    assert own.files == {JOINT_GRAPH} and len(own.lines) > 30
    inner = max(own.lines)
    for name in ("pass remove_no_ops", "joint_graph.py:remove_no_ops", f"src/torch/{inner}"):
        assert focus_on(name).lines == own.lines
    assert focus_on(JOINT_GRAPH).lines > own.lines


def test_an_op_stands_for_its_own_rules():
    own = focus_on("aten.div.Tensor_mode")
    assert own.lines >= focus_on("lowering.py:div_mode").lines and own.hints == {"aten.div"}


@pytest.mark.parametrize(
    ("name", "nearest"),
    [
        ("remove_noops", "remove_no_ops"),
        ("aten.hardswich", "aten.hardswish"),
        ("joint_graph.py:remove_noops", "remove_no_ops"),
        ("_inductor/lowerings.py", "_inductor/lowering.py"),
    ],
)
def test_a_name_that_matches_nothing_is_refused_with_the_nearest(name, nearest):
    with pytest.raises(UsageError, match=f"did you mean .*'{nearest}'"):
        focus_on(name)


def test_the_lines_that_never_ran_are_given_as_spans():
    focus = Focus("f", frozenset(f"a.py:{number}" for number in (8, 9, 10, 11, 13)))
    result = FocusResult.before_a_run(focus)
    assert not result.reached
    result.note(focus, [Feature(Kind.FOCUS, "a.py:11")])
    assert result.reached and result.gaps() == {"a.py": [range(8, 11), range(13, 14)]}


def test_a_tier_soon_draws_mostly_what_reaches_the_focus(tester_for):
    focus = focus_on("aten.hardswish")
    explorer = Explorer(tester_for("inductor"), Source("0"), [focus])
    first, later = (explorer.explore(Explore(OPS, range(n, n + 12), [])) for n in (0, 12))
    assert {each.name for each in of_the_focus(first.reached)} & focus.lines
    programs = [*first.near, *(lead.program for lead in (*first.leads, *later.leads))]
    assert programs and all("hardswish" in "".join(each.ops) for each in programs)


def test_once_a_source_has_reached_the_focus_the_unlikely_ones_rest():
    focus = Focus("f", frozenset(["_inductor/lowering.py:1"]))
    queue, turns = WorkQueue(Target(), "", [], None, explores=True, focus=[focus]), Counter()
    reached, near = {Feature(Kind.FOCUS, *focus.lines)}, [program("y = neg(x)", x="float32 2")]
    for number in range(100):
        turns[work := work_of(task := queue.next_task([], {}))] += 1
        is_reaching = work is OPS and number > 30
        queue.learn(task, Report(reached=reached, near=near) if is_reaching else Report(), 5)
    assert 1 <= turns[NESTS] <= 3 and turns[VARIANTS] and turns[CHEAP_VARIANTS[OPS.tier]] > 10


def test_a_hit_that_has_not_reached_the_focus_is_dropped():
    one, report = program("y = neg(x)", x="float32 2"), Report()
    for reached, kept in ((set(), 0), ({Feature(Kind.FOCUS, "a.py:1")}, 1)):
        verdict = Verdict([Hit(one, Divergence("value", ""))], reached=reached)
        Sieve(None, []).sift([one], [verdict], report)
        assert len(verdict.hits) == kept
    assert report.tally.dismissed == {OUTSIDE: 1} and report.near == [one]


@pytest.mark.parametrize(
    ("pair", "value"),
    [
        ("max_fusion_size=8", 8),
        ("torch._inductor.config.freezing = true", True),
        ("freezing=1", True),
        ("cpp.simdlen=256", 256),
    ],
)
def test_an_option_gets_the_type_that_torch_wants(pair, value):
    assert repr(fitted(*_parsed(pair))) == repr(value)


@pytest.mark.parametrize(
    ("pair", "message"),
    [("max_fusion_sise=8", "did you mean 'max_fusion_size'"), ("freezing=yes", "type bool")],
)
def test_an_option_that_torch_would_not_take_is_refused(pair, message):
    with pytest.raises(ValueError, match=message):
        fitted(*_parsed(pair))


@pytest.mark.parametrize(
    ("pair", "backend", "message"),
    [("freezing", "inductor", "expected KEY=VALUE"), ("freezing=1", "eager", "takes none")],
)
def test_an_option_is_refused_before_torch_is_loaded(pair, backend, message):
    with pytest.raises(UsageError, match=message):
        given_options([pair], [backend])
