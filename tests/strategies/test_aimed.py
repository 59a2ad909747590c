"""The strategies that aim: single ops, patterns, loop nests, mutants and probes."""

from contextlib import suppress
from dataclasses import replace

import pytest
import torch

from fuzz.campaign import aims
from strategies.generator import aimed, loops, mutations, variations
from strategies.generator.choices import strategy_of
from strategies.generator.configs import RunConfig
from strategies.generator.draft import Draft
from strategies.generator.pattern import Hole, Node, Operand, Pattern, Several
from strategies.generator.probes import probes_of
from strategies.generator.profiles import PLAIN
from strategies.generator.space import DEFAULT_SPACE
from strategies.generator.stream import Unreachable, example, program_at
from strategies.model import eager, memory
from strategies.model.encoding import decode, encode, fingerprint
from strategies.model.ops import DRAWABLE, OPS, WEIGHTS
from strategies.model.ops.drawer import Rejected
from strategies.model.program import Ref, Settings
from strategies.model.validation import validate
from tests.support.programs import program

LIMITS = loops.Thresholds(vector_bits=256, unrolled=8, per_thread=512, long_reductions=(4096,))
PAIR = program(
    "a = add(x, w, alpha=2); b = softmax(a, 1); y = mul(b, 0.5)", x="float32 3x4", w="float32 3x4"
)


def sample(strategy, count):
    return [example(strategy, f"test/{number}") for number in range(count)]


def assert_sound(drawn):
    for each in drawn:
        validate(each)
        assert fingerprint(decode(encode(each))) == fingerprint(each) and eager.runs(each)


@pytest.mark.parametrize("op", [op.name for op in DRAWABLE if op.name not in WEIGHTS])
def test_each_op_that_chains_leave_out_can_be_drawn(op):
    drawn = program_at(0, 0, focus=op, config=RunConfig())
    assert_sound([drawn])
    assert op in drawn.ops


def test_single_ops_deal_the_whole_table_forward_and_backward():
    drawn = []
    for number in range(len(aims._deck("0"))):
        with suppress(Unreachable):
            drawn.append(aims.single_op("0", number))
    assert_sound(drawn[:600])
    dealt = {op.removesuffix("_") for each in drawn for op in each.ops}
    assert {op.name.removesuffix("_") for op in DRAWABLE} - dealt == set()
    assert {"pad", "softplus", "layer_norm"} <= {op for p in drawn if p.backward for op in p.ops}


def test_a_copy_has_its_operands_shape_and_is_read_written_and_returned_with_it():
    drawn = sample(aimed.copies(OPS["pad"]), 60)
    assert_sound(drawn)
    for each in drawn:
        (values,), (step,) = eager.run(each), (step for step in each.body if step.op == "pad")
        assert values[step.targets[0]].shape == values[step.reads[0]].shape
    assert {"add", "add_", "copy_", "select"} <= {op for each in drawn for op in each.ops}
    assert any(len(each.outputs) > 1 for each in drawn)


def test_the_ops_of_copies_come_from_the_compilers_passes():
    drawn = []
    for number, name in enumerate(aims.copy_weights()):
        with suppress(Unreachable):
            drawn += aims.picked_copy({number: name}, "0", number).ops
    assert {"clone", "index_put", "slice_scatter", "pad", "to"} <= set(drawn)


def undisturbed(pattern, count=20):
    return sample(aimed.instances(pattern, disturbed_share=0), count)


def test_a_tree_keeps_its_constants_its_shared_nodes_and_its_named_holes():
    product = Node("mul", [Hole("x"), 3])
    tree = Node("sub", [Node("add", [product, Hole("x")]), product])
    for drawn in undisturbed(Pattern("tree", [tree])):
        first, second, third = drawn.body[-3:]
        assert (first.op, first.args[1], second.op, third.op) == ("mul", 3, "add", "sub")
        assert second.args == (Ref(first.targets[0]), first.args[0])
        assert third.args == (Ref(second.targets[0]), Ref(first.targets[0]))


def test_a_list_of_a_splits_parts_holds_them_all_in_order():
    split = Node("split_with_sizes", [Hole("x"), Hole(), Hole()], {}, ["self", "sizes", "dim"])
    tree = Node("cat", [Several(Node("getitem", [split, Hole()])), Hole()], {}, ["tensors", "dim"])
    for drawn in undisturbed(Pattern("tree", [tree])):
        (parts,) = (step.targets for step in drawn.body if step.op == "split_with_sizes")
        assert drawn.body[-1].args[0] == tuple(map(Ref, parts))


def test_a_function_is_recorded_on_other_sizes_with_its_options():
    def scores(query, key, scale):
        return (query @ key.transpose(-2, -1) / scale).softmax(-1)

    operands = [Operand((1, 64, 128), torch.float32)] * 2 + [Operand((), torch.float32)]
    pattern = Pattern("function", (), scores, operands, {"epilogue_fusion": False})
    drawn = undisturbed(pattern)
    assert {tuple(each.ops) for each in drawn} == {("transpose", "matmul", "div", "softmax")}
    assert len({eager.run(each)[0][each.outputs[0]].shape for each in drawn}) > 2
    assert all(each.settings.options == pattern.options for each in drawn)
    assert_sound(sample(aimed.instances(pattern, disturbed_share=1), 40))


def test_a_pattern_of_an_unknown_op_is_unreachable():
    with pytest.raises(Unreachable):
        undisturbed(Pattern("tree", [Node("no_such_op", [Hole()])]), 1)


def mutants_of(original, mutation, count):
    def mutant(choose):
        with suppress(Rejected):
            return mutations.mutate(
                lambda: Draft(choose.draw, RunConfig(), DEFAULT_SPACE, PLAIN),
                original,
                original,
                {mutation: 1},
            )

    return list(filter(None, sample(strategy_of(mutant), count)))


@pytest.mark.parametrize("mutation", mutations.MUTATIONS, ids=lambda each: each.__name__)
def test_each_mutation_gives_other_programs_that_run(mutation):
    drawn = mutants_of(PAIR, mutation, 12)
    assert_sound(drawn)
    keys = set(map(fingerprint, drawn))
    assert len(drawn) >= 6 and keys and fingerprint(PAIR) not in keys


def test_a_mutant_never_gives_a_tensor_as_a_dimension():
    drawn = mutants_of(program("y = _safe_softmax(x, 0)", x="float32 1"), mutations.argument, 80)
    passed = [variations.Arguments(each) for each in drawn]
    assert any(each.numbers for each in passed)
    assert all(list(each.tensors) == ["x"] for each in passed)


def test_a_new_keyword_is_never_a_number_that_was_not_passed():
    drawn = mutants_of(program("y = clamp(x, min=0)", x="float32 3"), mutations.keyword, 150)
    assert_sound(drawn)
    assert any("max" in each.body[-1].kwargs for each in drawn)


def test_mutants_of_drawn_programs_run():
    assert_sound(sample(aimed.mutants([program_at(2, number) for number in range(40)]), 150))


def test_loop_nests_sit_at_the_thresholds_that_they_are_given():
    drawn = sample(aimed.loop_nests(LIMITS, RunConfig()), 200)
    threaded = sample(aimed.loop_nests(LIMITS, RunConfig(Settings(threads=2))), 30)
    assert_sound(drawn + threaded)

    def sizes(programs):
        tensors = (variations.Arguments(each).tensors.values() for each in programs)
        return {size for some in tensors for tensor in some for size in tensor.shape}

    assert sizes(drawn) >= {7, 8, 9, 15, 17} and sizes(drawn) & {4095, 4096, 4097}
    assert sizes(threaded) & {1023, 1024, 1025}


def arguments_by_probe(one):
    probes = [(name, eager.prepare(call)) for name, call in probes_of(one)]
    return {name: (values["x"], values["w"]) for name, values in probes}


def test_a_probe_differs_in_the_one_respect_that_it_names():
    found = arguments_by_probe(PAIR)
    assert [each.stride() for each in found["offset"] + found["sharing"]] == [(4, 1)] * 4
    assert any(each.storage_offset() for each in found["offset"])
    assert memory.shares_storage(*found["sharing"])
    assert found["size"][0].shape == found["size"][1].shape
    assert [each.shape for each in found["layout"]] == [(3, 4)] * 2


def test_each_guard_on_a_tensor_or_on_the_caller_is_probed_by_some_program():
    kinds = ("float32", "complex64")
    ones = [program("y = neg(x)", x=f"{kind} {n}x2") for kind in kinds for n in range(2, 30)]
    calls = {name: (one, call) for one in ones for name, call in probes_of(one)}
    seen = {name: eager.prepare(call)["x"] for name, (_, call) in calls.items()}
    assert {"dtype", "rank", "broadcast"} <= set(seen) and calls["context"][1].around
    assert seen["gradient"].requires_grad and seen["conjugate"].is_conj()


def test_probes_follow_from_the_program_and_symbolic_sizes_get_more():
    assert probes_of(PAIR) == probes_of(PAIR)
    dynamic = replace(PAIR, settings=Settings(dynamic=True))
    assert len({eager.prepare(call)["x"].shape for _, call in probes_of(dynamic)}) >= 5
    for number in range(60):
        one = program_at(4, number)
        for _, call in probes_of(one):
            validate(replace(one, calls=(*one.calls, call)))
