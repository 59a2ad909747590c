"""Where eager is the odd one, and where it only seems so."""

import math
from dataclasses import replace

import numpy as np
import pytest
import torch

from fuzz.backends.observation import observe_eager
from fuzz.oracle.failures import from_exception
from fuzz.oracle.judge import judge
from fuzz.oracle.second_opinion import eager_agrees_elsewhere, in_filled_memory
from fuzz.results.verdict import BUG, EAGER_DISAGREES, Aspect, Divergence, Promise, Tally, Target
from fuzz.store.export.script import script
from fuzz.store.record import Record
from strategies.model import eager
from tests.support.programs import literal, program, verdicts, written

ASKS_EAGER = Promise(any_eager_answer=True)


def keeps_as_bug(one, actual, name="y"):
    """Whether it is a bug if the output's first element is `actual`."""
    eager, subject = (observe_eager(one, one.calls[0], "cpu") for _ in range(2))
    output = subject.outputs[name]
    output[(0,) * output.dim()] = actual
    found = judge(one, 0, eager, subject, lambda: eager, Tally(), promise=ASKS_EAGER)
    return any(each.severity == BUG for each in found)


def excused(one, found):
    return eager_agrees_elsewhere(one, found, "cpu")


@pytest.mark.parametrize(("actual", "expected"), [(0.0, True), (1.0, False)])
def test_the_answer_for_a_tensor_in_place_of_a_scalar_is_no_bug(actual, expected):
    one = program("y = pow(x, -0.5)", x=literal("float32", [-math.inf]))
    assert keeps_as_bug(one, actual) != expected


@pytest.mark.parametrize(("factor", "is_bug"), [(1, False), (0.5, True)])
def test_the_answer_of_eagers_scalar_code_is_no_bug(factor, is_bug):
    one = program("y = sinh(x)", x=literal("float64", [-710.0]))
    assert keeps_as_bug(one, factor * math.sinh(-710)) == is_bug


def test_an_excuse_holds_after_a_write_but_not_for_a_write_that_is_lost():
    one = program("neg_(x); y = pow(x, -0.5)", x=literal("float32", [math.inf]))
    assert not keeps_as_bug(one, 0.0)
    assert keeps_as_bug(program("neg_(x); y = pow(x, 3.0)", x=literal("float32", [2.0])), 8.0)


@pytest.mark.parametrize(("filled", "is_bug"), [(slice(None), True), (slice(1, None), False)])
def test_what_eager_reads_from_unwritten_memory_is_not_judged(filled, is_bug):
    one = program("y = neg(x)", x="float32 3")

    def observed(in_memory):
        seen = observe_eager(one, one.calls[0], "cpu")
        fresh = torch.empty(3)
        if not torch.are_deterministic_algorithms_enabled():
            fresh.fill_(in_memory)
        fresh[filled] = seen.outputs["y"][filled]
        seen.outputs["y"] = fresh
        return seen

    subject = observed(0)
    subject.outputs["y"][0] = 1e9
    found = judge(one, 0, observed(0), subject, lambda: observed(0), Tally(), promise=ASKS_EAGER)
    assert bool(found) == is_bug


def test_memory_that_a_library_allocates_for_itself_is_filled_too():
    assert np.isnan(in_filled_memory(lambda: np.empty(9999))).all()


def test_the_answer_that_eager_gives_on_one_thread_is_no_bug():
    one = program("y = nansum(x)", x="float16 17x3072 special")
    threaded = replace(one, settings=replace(one.settings, threads=3))
    (verdict,) = verdicts("aot_eager_decomp_partition", [threaded])
    answers = set()
    for threads in (3, 1):
        torch.set_num_threads(threads)
        answers.add(repr(eager.run(one)[0]["y"]))
    if len(answers) == 1:
        pytest.skip("this release's eager gives one answer on any number of threads")
    assert verdict.hits == [] and verdict.tally.dismissed[EAGER_DISAGREES]


@pytest.mark.parametrize(("step", "expected"), [(1, True), (3, False)])
def test_a_result_that_overlaps_itself_has_no_right_values(step, expected):
    setup = f"x = unfold(base, 0, 3, {step})"
    one = program("y = select_scatter(x, a, 0, 0)", setup=setup, base="float32 9", a="float32 3")
    assert keeps_as_bug(one, 99.0) != expected


def test_a_result_that_overlaps_itself_excuses_no_other():
    body, setup = "y = select_scatter(x, a, 0, 0); z = neg(a)", "x = unfold(base, 0, 3, 1)"
    assert keeps_as_bug(program(body, "y z", setup, base="float32 9", a="float32 3"), 99.0, "z")


def test_an_excuse_for_the_worst_element_covers_no_other():
    one = program("y = pow(x, -0.5)", x=literal("float32", [-math.inf, 4.0]))
    eager, subject = (observe_eager(one, one.calls[0], "cpu") for _ in range(2))
    subject.outputs["y"] = torch.tensor([0.0, 0.6])
    (found,) = judge(one, 0, eager, subject, lambda: eager, Tally(), promise=ASKS_EAGER)
    assert (found.severity, found.element) == (BUG, [1])


@pytest.mark.parametrize(("off", "is_wrong"), [(2, False), (1000, True)])
def test_another_answer_of_eagers_excuses_only_what_lies_near_it(off, is_wrong):
    one = program("y = add(x, 1)", x=literal("int64", [5000]))
    eager, again, subject = (observe_eager(one, one.calls[0], "cpu") for _ in range(3))
    again.outputs["y"] += 1
    subject.outputs["y"] += off
    assert bool(judge(one, 0, eager, subject, lambda: again, Tally())) == is_wrong


def test_an_answer_that_ignores_a_shared_storage_stays_a_bug():
    base = literal("float32", [1, 2, 3, 4])
    one = program(
        "neg_(x); y = abs(a); y2 = neg(a)", "y2 y", "x = base[::2]; a = base[:1]", base=base
    )
    assert keeps_as_bug(one, -1.0, "y2")


@pytest.mark.parametrize(("actual", "expected"), [([3, 27, 0, 1], True), ([3, 9, 0, 1], False)])
@pytest.mark.parametrize("other", ["z = neg(a)", "neg_(a)"])
def test_an_empty_shape_that_follows_the_ops_own_rule_is_no_bug(other, actual, expected):
    one = program(f"{other}; y = pixel_unshuffle(x, 3)", x="float32 3x3x0x3", a="float32 2")
    found = Divergence(
        "shape", "", aspect=Aspect.SHAPE, where="y", expected=[3, 3, 0, 3], actual=actual
    )
    assert excused(one, found) == expected


@pytest.mark.parametrize(
    ("message", "expected"),
    [("expected scalar type torch.int8 but found torch.int64", True), ("no lowering", False)],
)
@pytest.mark.parametrize("other", ["z = neg(b)", "neg_(b)"])
def test_an_error_that_eager_raises_when_not_empty_is_no_bug(other, message, expected):
    body = f"{other}; y = einsum('abcd,caz->dcb', x, a)"
    one = program(body, x="int8 0x2x2x2", a="int8 2x0x2", b="float32 2")
    assert excused(one, from_exception(RuntimeError(message))) == expected


@pytest.mark.parametrize(("message", "expected"), [("t() expects a tensor", True), ("no", False)])
def test_an_error_that_eager_raises_in_the_branch_not_taken_is_no_bug(message, expected):
    one = written("""
        program:
          inputs:
            x: {dtype: float32, shape: [1, 1, 1], values: [1]}
            flag: true
          body:
            - step: y = cond(flag)
              regions:
                - {body: [a = neg(x)], outputs: [a]}
                - {body: [b = t(x)], outputs: [b]}
          outputs: [y]
    """)
    error = RuntimeError(f"{message} with <= 2 dimensions, but self is 3D")
    assert excused(one, from_exception(error)) == expected


def test_running_statistics_that_are_another_operand_too_have_no_right_answer():
    inputs = {"x": "float32 3x2", "m": "float32 2", "v": "float32 2"}
    assert eager.runs(program("y = batch_norm(x, m, v, bias=m)", **inputs))
    assert not eager.runs(program("y = batch_norm(x, m, v, bias=m, training=True)", **inputs))


def test_a_complaint_that_eager_skips_for_an_empty_view_is_no_bug_in_other_words():
    body, inputs = "y = conv_transpose2d(x, a, output_padding=1)", {"a": "float32 1x1x1x1"}
    one = program(body, setup="x = b[:0]", b="float32 2x1x1x1", **inputs)
    message = "output padding must be smaller than either stride or dilation, but got [1, 1]"
    assert excused(one, from_exception(RuntimeError(message)))


@pytest.mark.parametrize(("ends", "is_judged"), [("0, 2", True), ("-2, 2", False), ("3, 4", False)])
def test_a_range_is_judged_only_where_its_integer_dtype_holds_it(ends, is_judged):
    assert is_bug(program(f"y = logspace({ends}, 2, dtype=uint8)"), 50) == is_judged


def is_bug(one, result):
    eager, subject = (observe_eager(one, one.calls[0], "cpu") for _ in range(2))
    subject.outputs["y"] = torch.full_like(eager.outputs["y"], result)
    return any(
        each.severity == BUG for each in judge(one, 0, eager, subject, lambda: eager, Tally())
    )


@pytest.mark.parametrize(
    ("op", "x", "a", "result", "expected"),
    [
        ("floor_divide", 1.0, 0.1, 10.0, True),
        ("remainder", 1e10, 3.0, 0.0, True),
        ("remainder", 10.0, 0.7, 0.2000008, False),  # The last digits may go.
        ("remainder", 3e38, 0.3, math.nan, False),  # The quotient overflows.
    ],
)
def test_a_whole_quotient_of_exact_operands_is_judged(op, x, a, result, expected):
    one = program(f"y = {op}(x, a)", x=literal("float32", [x]), a=literal("float32", [a]))
    assert is_bug(one, result) == expected


@pytest.mark.parametrize(("x", "expected"), [(math.inf, False), (1.0, True)])
def test_nan_is_no_bug_where_eagers_own_kernels_may_give_it(x, expected):
    image, weight = literal("float32", [x], (1, 1, 1)), literal("float32", [2], (1, 1, 1, 1))
    assert is_bug(program("y = conv2d(x, a)", x=image, a=weight), math.nan) == expected
    scores, target = literal("float32", [x, x]), literal("int64", [0], (1,))
    assert is_bug(program("y = multi_margin_loss(x, a)", x=scores, a=target), math.nan) == expected


def test_zeros_for_an_input_that_only_an_unused_output_needs_are_seen_alone():
    one = program("y = sin(x); z = cos(a)", "y z", x="float32 2 grad", a="float32 2 grad")
    (hit,) = (h for h in verdicts("aot_eager", [one])[0].hits if h.divergence.severity == BUG)
    assert (hit.divergence.reason, hit.divergence.where) == ("all zeros in place of None", "a")
    with pytest.raises(AssertionError):
        exec(script(Record(one, Target("aot_eager"), divergence=hit.divergence)), {})
    exec(script(Record(one, Target("eager"), divergence=hit.divergence)), {})


def test_nan_from_a_backward_pass_that_eager_skips_is_the_same_fault_as_zeros():
    a = replace(literal("float32", [0, 1]), requires_grad=True)
    one = program("y = sin(x); z = log(a)", "y z", x="float32 2 grad", a=a)
    (hit,) = (h for h in verdicts("aot_eager", [one])[0].hits if h.divergence.severity == BUG)
    found = hit.divergence
    assert (found.reason, found.actual) == ("all zeros in place of None", "zeros or NaN")
