"""Inductor's cheap tiers, what they reach, and the patterns that are read from it."""

from dataclasses import replace
from unittest.mock import patch

import pytest
import torch
from torch._inductor import lowering
from torch._inductor.decomposition import select_decomp_table

from fuzz.backends import GRAPH_PASSES, LOWERINGS
from fuzz.campaign import aims
from fuzz.results.coverage import Kind
from fuzz.results.verdict import BUG, MINOR
from fuzz.torch_private import options, patterns, reach
from strategies.generator import aimed
from strategies.generator.configs import MODES
from strategies.generator.stream import example
from strategies.model.program import Settings
from tests.support.programs import found, program, verdicts

SWISH = program("y = hardswish(x)", x="float32 3x9 random grad")


def reached(tier, one, kind):
    (verdict,) = verdicts(tier, [one], notes_entries=True, notes_lines=True)
    return {feature.name for feature in verdict.reached if feature.kind is kind}


@pytest.mark.parametrize("tier", [LOWERINGS, GRAPH_PASSES])
@pytest.mark.parametrize(
    ("op", "kind"), [("hardswish", "value"), ("hardswish_backward", "gradient")]
)
def test_a_tier_shows_a_wrong_decomposition(tier, op, kind):
    assert found(tier, SWISH) == set()
    wrong = {getattr(torch.ops.aten, op).default: lambda first, *_: first * 2}
    with patch.dict(select_decomp_table(), wrong):
        assert (kind, BUG) in found(tier, SWISH)


@pytest.mark.parametrize("tier", [LOWERINGS, GRAPH_PASSES])
def test_a_tier_notes_the_decompositions_that_ran(tier):
    assert reached(tier, SWISH, Kind.DECOMPOSITION) >= {"aten.hardswish", "aten.hardswish_backward"}


@pytest.mark.parametrize(
    ("tier", "body", "file"),
    [
        (LOWERINGS, "y = hardswish(x)", "_decomp/decompositions.py"),
        (LOWERINGS, "y = diagonal_scatter(x, v)", "_inductor/lowering.py"),
        (GRAPH_PASSES, "y = neg(x); a = select(y, 0, 1); add_(a, v)", "_inductor/fx_passes/"),
    ],
)
def test_a_tier_notes_the_lines_that_ran(tier, body, file):
    plain, other = (
        reached(tier, program(each, x="float32 3x3", v="float32 3"), Kind.LINE)
        for each in ("y = neg(x)", body)
    )
    assert any(line.startswith(file) for line in other - plain)


@pytest.mark.parametrize(
    ("op", "body"),
    [
        ("cos", "y = cos(x)"),
        ("amax", "y = amax(x, 1)"),
        ("argmax", "y = argmax(x, 0)"),
        ("cat", "a = neg(x); y = cat([x, a], 1)"),
        ("gather", "y = gather(x, 1, i)"),
        ("scatter", "y = scatter(x, 1, i, x)"),
        ("slice_scatter", "a = neg(x); y = slice_scatter(x, a)"),
        ("constant_pad_nd", "y = pad(x, [1, 2])"),
    ],
)
def test_a_lowering_is_interpreted_and_shows_when_it_is_wrong(op, body):
    one = program(body, x="float32 3x9 random transposed", i="int64 3x2 zeros")
    assert found(LOWERINGS, one) == set()
    assert f"aten.{op}" in reached(LOWERINGS, one, Kind.LOWERING)

    def wrong(right):
        return lambda *args, **kwargs: lowering.rev(right(*args, **kwargs), [0])

    packet = getattr(torch.ops.aten, op)
    overloads = {getattr(packet, name) for name in packet.overloads()} & lowering.lowerings.keys()
    with patch.dict(lowering.lowerings, {o: wrong(lowering.lowerings[o]) for o in overloads}):
        assert ("value", BUG) in found(LOWERINGS, one)


def test_a_load_outside_its_buffer_shows_as_a_wrong_value():
    def unmasked(x, padding, fill_value=0):
        size = [x.get_size()[0] + sum(padding)]
        keywords = {"device": x.get_device(), "dtype": x.get_dtype()}
        return lowering.Pointwise.create(inner_fn=x.make_loader(), ranges=size, **keywords)

    with patch.dict(lowering.lowerings, {torch.ops.aten.constant_pad_nd.default: unmasked}):
        assert found(LOWERINGS, program("y = pad(x, [0, 2])", x="float32 3")) == {("value", BUG)}


def test_calls_are_told_apart_by_their_arguments():
    def calls(body):
        return reached(LOWERINGS, program(body, x="float32 3x9"), Kind.CALL)

    assert calls("y = pad(x, [1, 2])") != calls("y = pad(x, [1, -2])")
    assert calls("y = pad(x, [3, 2])") == calls("y = pad(x, [2, 4])")


def test_a_decomposition_that_returns_its_operand_is_no_alias():
    one = program("y = dropout(x, p=0.0); z = lerp(x, x, 0); add_(z, 1)", "y z", x="float32 4")
    assert found(LOWERINGS, one) == set()


def test_the_real_compiler_notes_its_lowerings():
    with torch._inductor.config.patch(force_disable_caches=True):
        lowered = reached("inductor", program("y = cos(x)", x="float32 4"), Kind.LOWERING)
    assert lowered == {"aten.cos"}
    tables = reach.tables()
    assert "aten.cos" in tables[Kind.LOWERING] and "aten.hardswish" in tables[Kind.DECOMPOSITION]


# One of each form: a tree, a function, an optional pass, frozen weights, and a lowering pattern.
@pytest.mark.parametrize(
    "name",
    [
        "joint_graph.pointless_permute_pair",
        "fuse_attention._sfdp_pattern_1_inference",
        "split_cat.merge_splits",
        "mkldnn_fusion.convolution",
        "post_grad.cat_slice_cat",
    ],
)
def test_an_instance_of_an_installed_pattern_fires_it(name):
    if name not in patterns.installed():  # torch 2.11 names an entry only by its replacement.
        name = name.replace("pattern_1_inference", "replacement_1#2")
    strategy = aimed.instances(patterns.installed()[name], disturbed_share=0)

    def fires(number):
        one = example(strategy, f"{name}/{number}")
        (verdict,) = verdicts(GRAPH_PASSES, [one], notes_entries=True)
        return any(feature.name == name for feature in verdict.reached)

    assert any(map(fires, range(8)))


def test_the_options_of_every_pattern_exist():
    options = {key for pattern in patterns.installed().values() for key in pattern.options}
    assert (
        {"freezing", "post_grad_fusion_options"} <= options <= set(torch._inductor.list_options())
    )
    assert len(patterns.installed()) > 250 and "debug" not in options


def test_a_probe_finds_what_the_guards_wrongly_accept():
    backend, one = "tests.support.faults:ignores_offset", program("y = neg(x)", x="float32 3x4")
    assert verdicts(backend, [one])[0].hits == []
    (hit,) = verdicts(backend, [one], probes=True)[0].hits
    assert (hit.probe, hit.divergence.kind, len(hit.program.calls)) == ("offset", "value", 2)
    assert verdicts(backend, [hit.program])[0].hits


def test_probes_compile_nothing_and_are_judged_member_by_member():
    members = [
        program("add_(x, 1); y = mul(x, w)", x="float32 3x4", w="float32 4"),
        program("y = sum(x, 0)", x="float32 5x2"),
    ]
    counts = {}
    for dynamic in (None, True):
        batch = [replace(each, settings=Settings(dynamic=dynamic)) for each in members]
        judged = verdicts("eager", batch, probes=True)
        assert [verdict.hits for verdict in judged] == [[], []]
        assert torch._dynamo.utils.counters["stats"]["unique_graphs"] == 1
        counts[dynamic] = judged[1].tally.probes
    assert 0 < counts[None] < counts[True]


def test_a_product_that_no_template_takes_is_declined_and_no_bug():
    one = program("y = linear(x, w)", x="float64 2x3", w="float64 4x3")
    only_templates = Settings(mode=MODES[-1], options={"max_autotune_gemm_backends": "CPP"})
    assert found("inductor", replace(one, settings=only_templates)) == {("error", MINOR)}


def test_the_lowerings_judge_a_program_with_its_own_cotangents():
    wrong = {torch.ops.aten.hardswish_backward.default: lambda grad, x: grad.mean() + 0 * x}
    with patch.dict(select_decomp_table(), wrong):
        assert ("gradient", BUG) in found(LOWERINGS, replace(SWISH, cotangents=(7,)))


@pytest.mark.parametrize("name", ["batch_layernorm", "batch_aten_mul"])
def test_a_pass_that_fuses_siblings_is_drawn_and_noted_as_a_pattern(name):
    name = f"group_batch_fusion.{name}"
    strategy = aimed.instances(patterns.installed()[name], disturbed_share=0)
    drawn = (example(strategy, str(number)) for number in range(20))
    assert any(name in reached(GRAPH_PASSES, one, Kind.PATTERN) for one in drawn)


def test_a_fusion_that_needs_another_package_is_not_drawn():
    assert "group_batch_fusion.batch_linear" in patterns.installed()
    assert "group_batch_fusion.group_linear" not in patterns.installed()


@pytest.mark.parametrize("op", ["pinv", "gru", "soft_margin_loss"])
def test_a_rare_op_and_one_with_a_label_get_a_backward_pass(op):
    assert (op, True) in aims.op_weights()
    assert any(aims.picked_op({n: (op, True)}, "0", n).backward for n in range(8))


def test_each_option_that_enables_a_pass_leaves_a_sound_program_right():
    keys = options.passes_that_are_off()
    assert {"permute_fusion", "aggressive_fusion"} <= set(keys) and "debug" not in keys
    every = replace(SWISH, settings=Settings(options=dict.fromkeys(keys, True)))
    assert found("inductor", every) == set()
