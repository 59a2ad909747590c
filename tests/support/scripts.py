"""Runs an exported script in a sandbox, which spares it the start of a new interpreter."""

import os


def passes(script, cache, announce):
    os.environ["TORCHINDUCTOR_CACHE_DIR"] = str(cache)
    try:
        exec(script, {"__name__": "__main__"})
    except Exception:
        return False
    return True


def with_line(script, line):
    """The line goes after the script's own settings, and before anything is compiled."""
    return script.replace("\ncompiled_fn = ", f"\n{line}\ncompiled_fn = ")
