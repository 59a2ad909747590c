"""Short ways to write programs in tests, and to judge them in this process."""

import textwrap
from itertools import count, islice, repeat

from fuzz.results.verdict import STRICT, Divergence, Hit, Target, Verdict
from fuzz.store import yaml_text
from fuzz.store.history import Machine
from fuzz.triage.pipeline import Triage
from fuzz.trial.batch import Failure, Trial
from strategies.model.encoding import decode
from strategies.model.program import Base, Call, Program, Recipe
from strategies.model.syntax import parse_step
from strategies.model.validation import validate


def steps(text):
    return tuple(parse_step(line) for line in text.split(";") if line.strip())


def written(text):
    """A program from the `program` and `compile` sections of a file."""
    made = decode(yaml_text.load(textwrap.dedent(text)))
    validate(made)
    return made


def literal(dtype, values, shape=None):
    return Base(dtype, shape or (len(values),), tuple(values))


def _input(name, spec, seed):
    """`float32 3x4`, then any of a recipe, `zeros`, `huge`, `grad`, `transposed`, `stepped`."""
    dtype, sizes, *words = spec.split()
    shape = tuple(int(size) for size in sizes.split("x") if size != "-")
    setup = ""
    if "transposed" in words:
        shape, setup = shape[::-1], f"{name} = transpose({name}_base, 0, 1)"
    if "stepped" in words:
        shape, setup = (2 * shape[0], *shape[1:]), f"{name} = {name}_base[::2]"
    base = Base(dtype, shape, Recipe("small-integers", seed))
    values = {
        "random": Recipe("random", seed),
        "special": Recipe("special", 3),
        "zeros": repeat(0),
        "huge": count(2**60),
    }
    chosen = next((values[word] for word in words if word in values), base.values)
    chosen = chosen if isinstance(chosen, Recipe) else tuple(islice(chosen, base.numel))
    return name + "_base" * bool(setup), Base(dtype, shape, chosen, "grad" in words), steps(setup)


def program(body, outputs="y", setup="", **inputs):
    """Steps are separated by semicolons. It has a backward pass if an input has `grad`."""
    bases, views = {}, ()
    for seed, (name, spec) in enumerate(inputs.items()):
        name, bases[name], more = (
            _input(name, spec, seed) if isinstance(spec, str) else (name, spec, ())
        )
        views += more
    backward = any(getattr(base, "requires_grad", False) for base in bases.values())
    made = Program(
        (Call(bases, views + steps(setup)),), steps(body), tuple(outputs.split()), backward
    )
    validate(made)
    return made


def verdicts(backend, programs, value_sets=(), **options):
    """Through torch.compile, with no sandbox: for backends that neither crash nor hang."""
    outcome = Trial(Target(backend), programs, value_sets, **options)(lambda phase: None)
    if isinstance(outcome, Failure):
        return [Verdict([Hit(programs[0], outcome.divergence)])]
    return outcome


def found(backend, one):
    """The kind and severity of each divergence, short of the strict-only ones."""
    (verdict,) = verdicts(backend, [one])
    assert not verdict.skipped
    symptoms = {hit.divergence.symptom[:2] for hit in verdict.hits}
    return {symptom for symptom in symptoms if symptom[1] != STRICT}


def finding_for(tester, hit, known=()):
    """What triage makes of a hit: a record, the signature of a known cause, or None."""
    outcome = Triage(tester, Machine("cpu", "any", {"torch": "2.13.0"}), known).run(hit)
    return outcome.finding or outcome.repeat or None


def error(message, *frames, exception="ValueError"):
    reason = f"{exception}: {message} in {' < '.join(frames)}"
    return Divergence(
        "error", "", reason=reason, message=message, frames=list(frames), exception=exception
    )
