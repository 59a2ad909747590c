"""`--dtypes`, `--skip-ops`, and the same limits as a backend declares them."""

from dataclasses import replace

import pytest

from fuzz.backends.limits import declared_by, of_flags
from fuzz.campaign.sorting import sort_hits
from fuzz.campaign.tasks import Compile, Investigate, Plan, Report, Setup
from fuzz.campaign.worker import Worker
from fuzz.cli import main
from fuzz.results.verdict import BUG, MINOR, Divergence, Hit, Target
from fuzz.store.record import Case
from fuzz.system.errors import UsageError
from strategies.model.program import Settings
from tests.support import toy
from tests.support.programs import finding_for, found, program

TOY = "tests.support.toy"
LIMITS = of_flags("float32,torch.float16", ["cumsum,*pool*", "neg"])


@pytest.mark.parametrize(
    ("one", "breach"),
    [
        (program("y = exp(x)", x="float16 3"), ""),
        (program("y = exp(x)", x="float64 3"), "float64"),
        (program("a = gt(x, 0); y = to(a, float32)", x="float32 3"), "bool"),
        (program("cumsum_(x, 0)", "x", x="float32 3"), "cumsum_"),
        (program("y = cos(x)", x="float32 3"), ""),
        (program("y = cos(x)", x="float32 3 grad"), "neg"),
        (program("y = mul(x, s)", x="float32 3", s=0.5), ""),
        (
            replace(program("y = mul(x, s)", x="float32 3", s=0.5), settings=Settings(True)),
            "float64",
        ),
    ],
)
def test_a_breach_is_seen_wherever_it_lies(one, breach):
    assert LIMITS.breach(one) == breach


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"dtypes": ["flaot32"]}, "did you mean 'float32'"),
        ({"dtypes": ""}, "unknown dtype"),
        ({"skip_ops": "cumsun"}, "did you mean 'cumsum'"),
        ({"ops": "add"}, "must be a dict with the keys"),
    ],
)
def test_bad_limits_are_refused(given, message):
    with pytest.raises(UsageError, match=message):
        declared_by(type("Backend", (), {"stridefuzz_limits": given}), "mine")


def test_ops_lists_what_a_pattern_matches(capsys):
    assert main(["ops", "cumsum*"]) == 0
    assert capsys.readouterr().out.split()[2::2] == ["cumsum", "cumsum_"]
    assert main(["ops", "sofmax"]) == 2
    assert "did you mean 'softmax' or" in capsys.readouterr().err


def test_only_a_backend_without_limits_declines_by_raising():
    one = program("y = cumsum(x, 0)", x="float32 3")
    assert found(f"{TOY}:silent", one) == {("error", MINOR)}
    assert found(f"{TOY}:declared", one) == {("error", BUG)}


def test_neither_the_generator_nor_the_reducer_leaves_the_limits(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.setenv("TMPDIR", str(tmp_path.parent))
    monkeypatch.setenv(toy.LOG, str(log := tmp_path / "refused"))
    plan = Plan(3, dtypes=["float16", "int64", "bool"], skip_ops=["relu"])
    worker = Worker(Setup(Target(f"{TOY}:declared"), tmp_path, plan))
    # About 92 in 100 keep to these limits, and those that do not come in runs of one config.
    assert worker.handle(Compile(range(40), [], {})).compiled >= 32
    wrong = program("a = abs(x); y = tanh(a)", x="float16 5x3 random transposed")
    finding = finding_for(worker.tester, worker.tester.alone(wrong).hits[0])
    assert finding.program.ops == ["tanh"] and finding.program.bases[0].dtype == "float16"
    outside = Hit(program("y = tanh(x)", x="float64 3"), Divergence("value", ""))
    assert worker.handle(Investigate(Case(outside), [])).is_outside_limits
    assert not log.exists()


def test_what_goes_wrong_without_the_backend_is_not_filed_against_it(tester_for):
    tester = tester_for(f"{TOY}:declared")
    own = program("y = tanh(x)", x="float32 3 random")
    # Dynamo declines an `out=` that is not contiguous.
    dynamos = program("neg(x, out=z)", "z", x="float32 3x2", z="float32 3x2 transposed")
    verdicts = [tester.alone(each) for each in (own, dynamos)]
    report = sort_hits(verdicts, [], tester, Plan(), Report())
    assert [hit.program for hit in report.hits] == [own]
    assert report.tally.dismissed["torch's own, as --backend eager shows"] == 1
