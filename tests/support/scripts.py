"""Runs an exported script in a sandbox, which spares it the start of a new interpreter."""

import os


def passes(script, cache, announce):
    # Inductor is stricter where `CI` is set.
    os.environ.update(TORCHINDUCTOR_CACHE_DIR=str(cache), CI="true")
    try:
        exec(script, {"__name__": "__main__"})
    except Exception:
        return False
    return True


def with_line(script, line):
    """The line goes after the script's own settings, and before anything is compiled."""
    return script.replace("\ncompiled_fn = ", f"\n{line}\ncompiled_fn = ")
