"""Skips work within Inductor whose result is known beforehand. The generated code is the same."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import sympy


def is_linear(expression: Any) -> bool:
    """Whether it is a sum of whole multiples of symbols, as most indices are."""
    if not isinstance(expression, sympy.Expr):
        return False
    terms = (term.as_coeff_Mul() for term in sympy.Add.make_args(expression))
    return all(factor.is_Integer and (rest.is_Symbol or rest == 1) for factor, rest in terms)


@contextmanager
def shortcuts() -> Iterator[None]:
    """These save about a fifth of the time that Inductor's Python takes for C++ kernels."""
    from torch._inductor.dtype_propagation import DtypePropagationOpsHandler as Rules

    simplify, make_rules = sympy.simplify, Rules.__init__
    made: set[Rules] = set()

    def simplified(expression: Any, **options: Any) -> Any:
        # sympy tries a dozen rewrites on a linear index, and then returns it as it was.
        is_simplest = not options and is_linear(expression)
        return expression if is_simplest else simplify(expression, **options)

    def make_rules_once(rules: Rules) -> None:
        # There is only one such object, which fills its table again each time that it is asked for.
        if rules not in made:
            make_rules(rules)
            made.add(rules)

    with (
        patch("sympy.simplify", simplified),
        patch.object(Rules, "__init__", make_rules_once),
        # For a line of its log, each fork would tokenize every file that Dynamo traces into.
        patch("torch._dynamo.symbolic_convert.get_funcname", lambda *_: None),
    ):
        yield
