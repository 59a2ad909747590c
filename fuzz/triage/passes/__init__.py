"""The reducer's passes. Each yields edits that make a program strictly simpler, boldest first."""

from fuzz.triage.passes import arguments, caller, inputs, ops, parts, regions, sizes, structure

STRUCTURE = (
    structure.drop_outputs,
    structure.drop_bystanders,
    structure.drop_settings,
    structure.drop_calls,
    caller.drop_contexts,
    caller.release_state,
    caller.plain_cotangents,
    regions.inline_regions,
    regions.move_contexts_out,
    structure.drop_steps,
    regions.empty_regions,
    regions.drop_results,
    regions.bypass_within,
    regions.hoist_steps,
    structure.move_views_out,
    structure.move_flips_in,
    structure.bypass_steps,
    structure.stop_writing,
    arguments.fix_scalars,
    ops.members_of_foreach,
    ops.uncompiled_kernels,
)
DETAILS = (
    inputs.fill_empty,
    inputs.plain_layouts,
    inputs.plain_aliases,
    inputs.plain_dtypes,
    inputs.plain_values,
    inputs.finite_values,
    inputs.ordinary_values,
    arguments.drop_keywords,
    regions.drop_keywords_within,
    sizes.shrink_shared,
    sizes.shrink_sizes,
    sizes.drop_dimensions,
    arguments.shorten_lists,
)
EVERYTHING = STRUCTURE + DETAILS
# These leave a program its dtypes, layouts, ranks and keywords.
SIZES = (sizes.shrink_shared, sizes.shrink_sizes, arguments.shorten_lists)

PARTS = (parts.inner_ops, ops.plain_constants)
SIBLINGS = (ops.base_ops,)

# Kept apart, since swapping an op can land on another bug.
CANONICAL = (
    ops.plain_ops,
    regions.plain_ops_within,
)
