"""Whether an exception is a compiler's deliberate refusal, and so no bug."""

import re

from fuzz.oracle.tracebacks import TORCH_FOLDER, chain, from_torch, headline, top_frames

# The compiler's own ways to decline a program.
_DECLINING_CLASSES = (
    r"^(Unsupported|UserError|UnsupportedOperatorException|UncapturedHigherOrderOpError|"
    r"DataDependentOutputException|DynamicOutputShapeException|GuardOnDataDependentSymNode)\b"
)
_DECLINING_WORDS = (
    r"(not|n't) (yet |currently )?(supported|support|handle|implemented)\b|\bNYI\b|\bis banned\b"
    r"|\bmight be (modifying|aliasing) the input"
)
# These say that the compiler has broken a rule of its own, whatever other words they come with.
_OWN_FAULT = r"(?i)\binternal (assert|(compiler )?error)|\breport (a|this) bug\b"
# The program's options allow only generated templates, and none of those fits its operands.
_TOLD_TO_USE_TEMPLATES = "consider adding ATEN into max_autotune_gemm_backends"
# These take an op apart, or work out its result. Eager has run that op, so whatever is "not
# supported" in them is an inner op that the compiler itself chose.
_OPS_OWN_CODE = ("_inductor/", "_decomp/", "_refs/", "_prims", "_meta_registrations")


def _declines(exception: str, message: str) -> bool:
    """Whether these are the words of a deliberate refusal."""
    return bool(re.search(f"{_DECLINING_CLASSES}|{_DECLINING_WORDS}", f"{exception}: {message}"))


def _is_refusal(error: BaseException) -> bool:
    return bool(re.search(_DECLINING_CLASSES, type(error).__name__))


def _within_an_op(error: BaseException) -> bool:
    """Whether a lowering, a decomposition or a meta function raised it, or called what did."""
    own = tuple(TORCH_FOLDER + name for name in _OPS_OWN_CODE)
    return any(frame.filename.startswith(own) for frame in top_frames(error))


def is_declined(
    error: BaseException, quoted: tuple[str, str] | None, compiles: bool, has_limits: bool
) -> bool:
    """`quoted` is the class and message of an inner error that the exception only quotes."""
    outer, root = chain(error)[0], chain(error)[-1]
    said = [quoted] if quoted else [(type(each).__name__, headline(each)) for each in (outer, root)]
    declined = any(_declines(name, message) for name, message in said)
    # Another backend may decline with this class alone. Within torch it marks a missing case.
    declined |= isinstance(root, NotImplementedError) and not (compiles and from_torch(root))
    declined &= not (compiles and _within_an_op(root)) or _is_refusal(outer)
    declined &= from_torch(root) or not has_limits
    _, message = said[-1]
    return (declined or _TOLD_TO_USE_TEMPLATES in message) and not re.search(_OWN_FAULT, message)
