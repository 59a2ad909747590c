"""`--model`: tracing a user's model, and drawing from it."""

import hashlib
import pickle
import re
import struct
from dataclasses import replace

import numpy
import pytest
import torch

from fuzz.backends.limits import Limits, of_flags
from fuzz.campaign.tasks import AsGiven, Plan, Setup
from fuzz.campaign.worker import Worker
from fuzz.cli import main
from fuzz.models import variations
from fuzz.models.pieces import Deck, as_given, first_program
from fuzz.models.programs import program_of
from fuzz.models.trace import trace
from fuzz.report.explanation import explanation
from fuzz.results.verdict import Target
from fuzz.store import files
from fuzz.system.errors import UsageError
from strategies.model import eager
from strategies.model.recipes import scaled_values
from tests.support.command import run_json
from tests.support.models import SECRET
from tests.support.programs import finding_for, found

MODELS = "tests.support.models"


def whole(graph):
    return program_of(graph, range(len(graph.nodes)))


def test_what_cannot_be_expressed_is_named_and_the_rest_is_judged():
    graph = trace(f"{MODELS}:awkward")
    assert graph.left_out == {"sin": 1, "to_sparse": 1, "to_dense": 1}
    assert {"autocast", "lstm", "relu_"} <= set(whole(graph).ops)
    assert graph.nodes[-1].step.args[1] == 0.1  # In place of the weight that Python has read.
    # Its dropout is live here, so that eager's answers differ from run to run.
    assert found("eager", whole(graph)) == set()


def test_an_encoder_is_expressed_whole_and_takes_other_sizes():
    graph = trace(f"{MODELS}:encoder")
    assert not graph.left_out and "crashes/alias-dropout-ef9e3a.yaml" in graph.causes
    (values,) = eager.run(program := whole(variations.with_batch(graph, 3)))
    assert values[program.outputs[0]].shape == (3, 24, 256)


def test_pieces_vary_in_every_respect():
    deck = Deck([trace(f"{MODELS}:wide")], block=4)
    programs = [first_program(deck.candidates, "seed", number) for number in range(60)]
    inputs = [base for each in programs for base in each.bases]
    assert any(len(each.steps) == 16 for each in programs) and programs[0].backward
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
    (hit,) = worker.handle(AsGiven(range(1), [])).hits
    assert len(hit.program.steps) <= 8
    finding = finding_for(worker.tester, hit)
    text = files.to_text(finding, tmp_path / "a.yaml")
    assert finding.program.ops == ["tanh"] and len(text) < 3000 and "0.1234" not in text


def test_a_model_that_raises_is_refused_with_the_cause():
    with pytest.raises(UsageError, match=r"raises: it raised RuntimeError.*cannot be multiplied"):
        trace(f"{MODELS}:raises")


@pytest.mark.parametrize("name", ["models", f"{MODELS}:SECRET", "torch.nn:ReLU"])
def test_what_is_no_model_is_refused(name):
    with pytest.raises(UsageError, match=r"MODULE:CALLABLE|returns a module and its example"):
        trace(name)


def test_the_recipe_for_weights_never_changes():
    values = scaled_values(5000, 7, 4)
    assert 0.24 < values.abs().max() <= 0.25
    assert hashlib.sha256(repr(values.tolist()).encode()).hexdigest()[:12] == "3342583dca3e"


READERS = {
    "NumPy": lambda x, w: x * float(w.numpy()[0]),
    "arithmetic": lambda x, w: x * (w[0].item() * 10),
    "text": lambda x, w: x * float(repr(w)[8:14]),
    "DLPack": lambda x, w: x + float(numpy.from_dlpack(w)[0]),
    "a keyword": lambda x, w: torch.add(x, x, alpha=w.tolist()[0]),
    "an integer": lambda x, w: x + int(w[0] * 10**6),
    "a complex number": lambda x, w: x * complex(0, w[0]),
    "a new tensor": lambda x, w: x + torch.tensor(w.tolist()),
    "a slice": lambda x, w: x.repeat(999)[(n := int(w[0] * 10**4)) : n + 1].sin(),
    "a largest index": lambda x, w: x.repeat(9**6)[torch.from_numpy((w * 1e6).long().numpy())],
}


def secret_graph(monkeypatch, forward):
    weight = torch.tensor([SECRET, 0.01])
    model = lambda: (lambda x: forward(x, weight).neg(), torch.ones(2))  # noqa: E731
    monkeypatch.setattr(f"{MODELS}.secret", model, raising=False)
    return trace(f"{MODELS}:secret")


@pytest.mark.parametrize("way", READERS)
def test_no_weight_reaches_a_program_however_python_has_read_it(way, monkeypatch):
    graph = secret_graph(monkeypatch, READERS[way])
    assert not re.search(r"1\.?23", repr((graph.nodes, graph.slots)))


def test_a_number_that_was_read_before_the_trace_is_blurred_too(monkeypatch):
    graph = secret_graph(monkeypatch, lambda x, _: x * SECRET)
    assert graph.nodes[0].step.args[1] == 0.1


def test_a_models_own_constants_and_sizes_are_kept(monkeypatch):
    width, scale, low = 1001, 64**-0.5, torch.finfo(torch.float32).min
    forward = lambda x, _: (x.repeat(width).view(width, 2) * 0.044715 * scale).clamp(low)  # noqa: E731
    text = repr(secret_graph(monkeypatch, forward).nodes)
    assert all(repr(number) in text for number in (width, 0.044715, scale, low))


def test_a_model_is_first_checked_at_full_size_with_its_backward_pass():
    (piece,) = as_given([trace(f"{MODELS}:pooling")], Limits(), "", 0)
    program = piece.program()
    assert program.backward and (2, 2, 21, 21) in [base.shape for base in program.bases]


def test_the_model_as_given_is_checked_without_the_ops_that_are_to_be_skipped():
    (piece,) = as_given([trace(f"{MODELS}:pooling")], of_flags(None, ["*pool*"]), "", 0)
    assert piece.program().ops == ["conv2d"]


def test_a_large_model_is_cut_at_its_modules_and_a_repeated_block_is_checked_once(monkeypatch):
    monkeypatch.setattr("fuzz.models.parts._MAX_NODES", 8)
    graph = trace(f"{MODELS}:blocks")
    modules = [{graph.nodes[n].origin.module.split(".")[0] for n in part} for part in graph.parts]
    assert modules == [{"0"}, {"3"}] and "the other 12 ops repeat those" in graph.describe()[1]


def test_only_the_causes_of_the_backend_under_test_are_warned_of():
    assert trace(f"{MODELS}:pooling").causes and not trace(f"{MODELS}:pooling", ["mlx"]).causes


def test_a_models_custom_op_is_a_kernel_to_test():
    (example,) = trace("tests.support.kernels:model").custom_ops
    assert "strides" in example.name and example.graded == 0


@pytest.mark.slow
def test_a_model_that_diverges_as_given_fails_until_its_cause_is_wont_fix(tmp_path):
    flags = ["--model", f"{MODELS}:pooling", "--programs", 1, "--device", "cpu", "--jobs", 1]
    code, summary = run_json(*flags, cwd=tmp_path)
    assert (code, summary["new"], len(summary["model_bugs"])) == (1, 0, 1)
    path = tmp_path / summary["model_bugs"][0]
    place = rf"avg_pool2d in {MODELS}:pooling: module 1, tests/support/models.py:\d+"
    assert re.fullmatch(place, explanation(files.read(path))["in your model"])
    assert main(["mark", str(path), "--wont-fix"]) == 0
    assert run_json(*flags, cwd=tmp_path)[0] == 0
