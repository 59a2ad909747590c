"""An exported script fails while the bug lives, and passes once it is gone."""

import subprocess
import sys
from dataclasses import replace

import pytest
import torch

from fuzz.results.verdict import Aspect, Divergence, Target
from fuzz.store import files
from fuzz.store.export.script import script
from fuzz.store.record import Record
from strategies.generator.configs import RunConfig
from strategies.generator.stream import program_at
from strategies.model import eager
from strategies.model.values import with_value_set
from tests.support.command import FAULTS, ROOT
from tests.support.faults import PLANTED
from tests.support.programs import program, verdicts


def run(record):
    torch.compiler.reset()
    text = script(record)
    assert "import fuzz" not in text and "strategies" not in text
    exec(text, {"__name__": "__main__"})


@pytest.mark.parametrize("name", [n for n in PLANTED if PLANTED[n].kind not in ("crash", "hang")])
def test_the_script_fails_only_with_the_fault(name):
    planted, backend = PLANTED[name], f"{FAULTS}:{name}"
    (verdict,) = verdicts(backend, [program(planted.body, **planted.inputs)])
    hit = next(hit for hit in verdict.hits if hit.divergence.kind == planted.kind)
    record = Record(hit.program, Target(backend), "a title", hit.divergence)
    with pytest.raises((AssertionError, ValueError, RuntimeError)):
        run(record)
    run(replace(record, target=Target("eager")))


def test_a_missing_gradient_counts_as_zeros_as_it_does_in_the_oracle():
    one = program("y = neg(x)", x="float32 1 grad", a="float32 1 grad")
    found = Divergence(
        "gradient", "", aspect=Aspect.ELEMENT, where="a", element=[0], expected=0.0, actual=1.0
    )
    run(Record(one, Target("eager"), divergence=found))


def test_a_backward_pass_may_start_from_a_complex_output():
    one = program("y = fftn(x)", x="float32 2 grad")
    run(Record(one, Target("eager"), divergence=Divergence("error", "")))


def test_recipes_and_later_calls_are_exported_whole():
    drawn = (
        with_value_set(program_at(3, n, "add,gather", config=RunConfig(calls=2)), "special")
        for n in range(12)
    )
    for one in drawn:
        namespace = {}
        exec(script(Record(one)).partition("torch.set_num_threads")[0], namespace)
        for number, call in enumerate(one.calls, 1):
            values = eager.prepare(call)
            expected = [values[name] for name in one.parameters]
            actual = namespace[f"call_{number}"]()
            torch.testing.assert_close(
                actual, expected, rtol=0, atol=0, equal_nan=True, check_stride=True
            )


def test_a_title_stays_a_comment():
    text = script(
        Record(program("y = neg(x)", x="float32 2"), title="one\nraise SystemExit\r# coding: x")
    )
    assert all(line.startswith("#") for line in text.splitlines() if "SystemExit" in line)


@pytest.mark.parametrize("kind", ["shape", "dtype", "stride", "alias", "value"])
def test_the_script_of_an_error_also_fails_once_it_has_become_a_wrong_result(kind):
    name, planted = next(
        (n, p) for n, p in PLANTED.items() if p.kind == kind and n != "slightly_off"
    )
    record = Record(program(planted.body, **planted.inputs), divergence=Divergence("error", ""))
    with pytest.raises(AssertionError):
        run(replace(record, target=Target(f"{FAULTS}:{name}")))
    run(replace(record, target=Target("eager")))


def test_a_script_does_not_compare_a_fault_of_dynamo_with_itself():
    text = script(files.read(ROOT / "crashes/value-grad-sum-d23e3f.yaml"))
    eager_only = text.partition("compiled = ")[0] + "print(eager[0].item())"
    done = subprocess.run([sys.executable, "-c", eager_only], capture_output=True, text=True)
    assert done.stdout == "1.0\n", done.stderr
