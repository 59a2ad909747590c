"""An error's message without what varies from one hit of its cause to the next."""

import re

_VARYING = (
    (r"\b[a-z0-9]{40,}[\w.]*", "FILE"),
    (r"0x[0-9a-f]+", "N"),
    (r"\b(torch\.)?(b?float|u?int|complex)\d+(_t)?\b|torch\.bool\b", "T"),
    (r"\b(Half|BFloat16|Float|Double|Byte|Char|Short|Int|Long|Bool)\b", "T"),
    (r"\b(l_)?(buf|tmp|arg|op|(in|out|in_out)_ptr|[a-z])\d+\w*", "X"),
    (r"(?<=[a-z])_\d+\b", ""),
    (r"-?\b(\d+(\.\d+)?(e[-+]?\d+)?L?|inf|nan)\b", "N"),
)
_BRACKETED = r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>"
MAX_REASON = 110
MAX_MESSAGE = 600
# A stored message may have been cut, at a place that depends on the numbers in it.
_MAX_GIST = 400


def normalise(message: str, length: int = MAX_REASON) -> str:
    message = re.sub(r"<(?:built-in )?(?:method|function) ([\w.]+)[^<>]*>", r"\1", message)
    count = 1
    while count:
        message, count = re.subn(_BRACKETED, "", message)
    for pattern, placeholder in _VARYING:
        message = re.sub(pattern, placeholder, message)
    message = re.sub(r"[\u2018\u2019'\"`]", "", message)
    return " ".join(re.sub(r"[NX]([\s*+/,-]+[NX]\b)+", "N", message).split())[:length]


def with_sizes_alike(words: str) -> str:
    """A size is "X" if it is one symbol, and "N" if it is a number or a formula.

    A name that is not defined is no size, and `inf` is missing for another cause than a buffer is.
    """
    return re.sub(r"(?<!name )\bX\b", "N", words)


def with_numbers_alike(words: str) -> str:
    """Code that takes a number for a tensor fails alike whichever sort of number it is given."""
    return re.sub(r"\b(bool|int|float) object\b", "number object", words)


def gist(message: str) -> str:
    """All the words of a message. A reason and a signature hold only the first of them."""
    return with_numbers_alike(with_sizes_alike(normalise(message[:MAX_MESSAGE], _MAX_GIST)))


def are_alike(first: str, second: str) -> bool:
    """Of two gists. A file may hold only the opening line of a message."""
    shorter, longer = sorted((first, second), key=len)
    return longer.startswith(shorter) if shorter.endswith(":") else shorter == longer
