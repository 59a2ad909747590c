"""Partial and whole fixes of shipped bugs, which are planted as faults are. They fit 2.13.0."""

from tests.benchmarks.planted.faults import JOINT_GRAPH, LOWERING, POST_GRAD
from tests.benchmarks.planted.hook import Fault

_ALPHA = "match.output_node().kwargs.get('alpha', 1)"
# For each shipped file: the module, its line, the partial fix and the whole one.
_FIXES = {
    "gradient-avg_pool2d-08c2ca": (
        LOWERING,
        "if «window_size > 25»:\n        # Kernel size too big. Results in hard-to-optimize Triton"
        " code. Use fallback.\n        return fallback_avg_pool2d_backward(",
        "window_size > 25 or ceil_mode and not any(padding)",
        "window_size > 25 or ceil_mode",
    ),
    "value-mm-add-e785ee": (
        POST_GRAD,
        "    return «not should_prefer_unfused_addmm(match)»",
        f"{_ALPHA} == 1 or match.output_node().args[0] is not inp",
        f"{_ALPHA} == 1",
    ),
    "alias-mul-adda92": (
        JOINT_GRAPH,
        "if «is_mutated(replacement)»:",
        "is_mutated(replacement) or replacement.op == 'placeholder'",
        "True",
    ),
}
FIXES = {
    f"{extent} fix of {file}": Fault(module, line, fix, "", {})
    for file, (module, line, *fixes) in _FIXES.items()
    for extent, fix in zip(("partial", "whole"), fixes, strict=True)
}
