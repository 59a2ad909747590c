"""A guess at what a program costs to compile."""

from strategies.model.program import Program


def cost_of(program: Program) -> float:
    """About how many times as long it takes to compile as one plain op."""
    has_regions = any(step.regions for step in program.body)
    doublings = [program.backward, bool(program.settings.dynamic), has_regions]
    return (0.75 + len(program.steps) / 4) * len(program.calls) * 2 ** sum(doublings)
