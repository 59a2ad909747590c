"""`--model`: tracing a user's model, and drawing from it."""

import hashlib
import pickle
import struct
from dataclasses import replace

import pytest
import torch

from fuzz.campaign.tasks import Pieces, Plan, Setup
from fuzz.campaign.worker import Worker
from fuzz.errors import UsageError
from fuzz.models import loading, variations
from fuzz.models.pieces import Deck
from fuzz.models.programs import program_of
from fuzz.models.trace import trace
from fuzz.store import files
from fuzz.verdict import Target
from strategies.model import eager
from strategies.model.recipes import scaled_values
from tests.support.models import SECRET
from tests.support.programs import finding_for, found

MODELS = "tests.support.models"


def whole(graph):
    return program_of(graph, range(len(graph.nodes)))


def test_what_cannot_be_expressed_is_named_and_the_rest_is_judged():
    graph = trace(f"{MODELS}:awkward")
    assert graph.left_out == {"sin": 1, "to_sparse": 1, "to_dense": 1}
    assert {"autocast", "lstm", "relu_"} <= set(whole(graph).ops)
    assert graph.nodes[-1].step.args[1] == 0.09375  # In place of the weight that Python has read.
    # Its dropout is live here, so that eager's answers differ from run to run.
    assert found("eager", whole(graph)) == set()


def test_an_encoder_is_expressed_whole_and_takes_other_sizes():
    graph = trace(f"{MODELS}:encoder")
    assert not graph.left_out and "crashes/alias-dropout-ef9e3a.yaml" in graph.causes
    (values,) = eager.run(program := whole(variations.with_batch(graph, 3)))
    assert values[program.outputs[0]].shape == (3, 24, 256)


def test_pieces_vary_in_every_respect():
    deck = Deck([trace(f"{MODELS}:wide")], block=4)
    programs = [deck.program("seed", number) for number in range(60)]
    inputs = [base for each in programs for base in each.bases]
    assert len(programs[0].steps) == 16 and programs[0].backward
    assert {1, 2, 3} <= {len(each.steps) for each in programs}
    assert {"float32", "bfloat16"} <= {base.dtype for base in inputs}
    assert len({base.shape[0] for base in inputs if base.shape[1:] == (256,)}) > 3
    assert any(each.calls[0].setup for each in programs)
    assert len({repr((each.settings, each.calls[0].around)) for each in programs}) > 5


def test_a_fault_in_a_model_is_filed_small_and_without_its_weights(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.setenv("TMPDIR", str(tmp_path.parent))
    graph = trace(f"{MODELS}:wide")
    assert struct.pack(">d", torch.tensor(SECRET).item()) not in pickle.dumps(graph)
    plan = Plan(models=[replace(graph, is_training=False)])
    worker = Worker(Setup(Target("tests.support.toy:silent"), tmp_path, plan))
    (hit,) = worker.handle(Pieces(range(1), [])).hits
    assert len(hit.program.steps) <= 8
    finding = finding_for(worker.tester, hit)
    text = files.to_text(finding, tmp_path / "a.yaml")
    assert finding.program.ops == ["tanh"] and len(text) < 3000 and "0.1234" not in text


def test_a_model_that_raises_is_refused_with_the_cause():
    with pytest.raises(UsageError, match=r"raises: it raised RuntimeError.*cannot be multiplied"):
        loading.load(f"{MODELS}:raises")


@pytest.mark.parametrize("name", ["models", f"{MODELS}:SECRET", "torch.nn:ReLU"])
def test_what_is_no_model_is_refused(name):
    with pytest.raises(UsageError, match=r"MODULE:CALLABLE|returns a module and its example"):
        trace(name)


def test_the_recipe_for_weights_never_changes():
    values = scaled_values(5000, 7, 4)
    assert 0.24 < values.abs().max() <= 0.25
    assert hashlib.sha256(repr(values.tolist()).encode()).hexdigest()[:12] == "3342583dca3e"
