"""A fault in each construct, from the draw that holds it to a script that fails."""

import runpy
from dataclasses import replace
from functools import cache
from itertools import count, islice

import pytest

from fuzz import torch_private
from fuzz.results.verdict import BUG, Target
from fuzz.store.export import exported
from fuzz.store.record import Record
from fuzz.triage import passes
from fuzz.triage.reducer import Reducer
from fuzz.triage.symptoms import hit_like
from strategies.generator.configs import RunConfig
from strategies.generator.stream import BLOCK, config_at, program_at
from strategies.model.features import constructs
from strategies.model.program import Settings
from tests.support import construct_faults
from tests.support.programs import verdicts

# What a program needs in order to show each fault, where that has another name than the fault.
# `tests.benchmarks.construct_faults` runs a whole campaign on them.
NEEDS = {name: name for name in construct_faults.FAULTS} | {
    "grad_mode": "no_grad",
    "under_no_grad": "under-no_grad",
    "under_inference_mode": "under-inference_mode",
    "under_autocast": "under-autocast",
    "module_state": "module",
    "jacobian": "jacrev",
    "symbolic_size": "py_mod",
    "random": "randperm",
}


def holds(program, fault):
    return NEEDS[fault] in {*constructs(program), *program.ops}


@cache
def drawn(number):
    config = config_at("planted", number * BLOCK, wide=True)
    if number % 2:
        config = RunConfig(Settings(dynamic=number % 3 == 0), number % 5 < 2, constructs=True)
    return program_at("planted", number, config=config) if config.is_wide else None


@pytest.mark.parametrize("fault", NEEDS)
@pytest.mark.slow
def test_it_is_found_reduced_and_exported(fault, tmp_path):
    backend = f"{construct_faults.__name__}:{fault}"
    programs = (p for p in filter(None, map(drawn, count())) if holds(p, fault))
    hit = next(
        hit
        for program in islice((p for p in programs if 4 < len(p.steps) < 9), 30)
        for hit in verdicts(backend, [program])[0].hits
        if hit.divergence.severity == BUG and not hit.divergence.reason
    )

    def probe(candidates):
        return [hit_like(verdicts(backend, [each])[0], hit.divergence) for each in candidates]

    small = Reducer(probe).reduce(hit, passes.STRUCTURE)
    record = Record(small.program, Target(backend), divergence=small.divergence)
    assert len(record.program.steps) <= 4
    assert holds(record.program, fault)
    (tmp_path / "script.py").write_text(exported(record))
    (tmp_path / "right.py").write_text(
        exported(replace(record, target=replace(record.target, backend="eager")))
    )
    torch_private.reset_compiler()
    runpy.run_path(str(tmp_path / "right.py"))
    with pytest.raises(AssertionError):
        runpy.run_path(str(tmp_path / "script.py"))
