"""The line of Python with which a user turns a switch off, before anything is compiled.

A switch comes from a file that anyone may have written. Its name only selects among the parts that
the installed torch has, and never becomes code.
"""

import re

import torch
from torch._ops import OpOverload

from fuzz.cure import VECTORISATION, Layer, Switch
from fuzz.torch_private import hooks, options


def workaround(switch: Switch) -> str:
    """It is empty where there is no simple way."""
    match switch.layer:
        case Layer.LOWERING | Layer.DECOMPOSITION if op := _op_named(switch.name):
            steps = _falling_back(op) if switch.layer is Layer.LOWERING else _kept_whole(op)
            return _past_the_caches(steps, switch)
        case Layer.PASS:
            owners = (module.__name__ for module, name, _ in hooks.passes() if name == switch.name)
            steps = [f"import {m}; {m}.{switch.name} = lambda *_, **__: None" for m in owners]
            return _past_the_caches(steps, switch)
        case Layer.PATTERN:
            return f"import {options.INDUCTOR}; {options.INDUCTOR}.pattern_matcher = False"
    name = VECTORISATION if switch.name == options.TILING else switch.name
    if not (option := options.OPTIONS.get(name)) or not option.values:
        return ""
    settings = (f"{option.config}.{key} = {value!r}" for key, value in option.values.items())
    return "; ".join([f"import {option.config}", *settings])


def _op_named(name: str) -> OpOverload | None:
    found: object = torch.ops
    for part in name.split(".") if re.fullmatch(r"(?a)\w+\.\w+\.\w+", name) else ():
        found = getattr(found, part, None)
    return found if isinstance(found, OpOverload) else None


def _falling_back(op: OpOverload) -> list[str]:
    module = "torch._inductor.lowering"
    return [f"import {module}", f"{module}.make_fallback(torch.ops.{op}, override_decomp=True)"]


def _kept_whole(op: OpOverload) -> list[str]:
    """An op may be taken apart by Inductor's table, or earlier by a Python kernel of its own."""
    from torch._inductor import decomposition

    module, steps = decomposition.__name__, []
    if op in decomposition.decompositions:
        steps += [f"{module}.decompositions.pop(op)", f"{module}.fast_random_decomps.cache_clear()"]
    if keys := [key for key in hooks.EARLY_KEYS if key in op.py_kernels]:
        steps += [f"op.py_kernels.pop(torch.DispatchKey.{key.name})" for key in keys]
        steps += ["op._dispatch_cache.clear()"]
    return steps and [f"import {module}", f"op = torch.ops.{op}", *steps]


def _past_the_caches(steps: list[str], switch: Switch) -> str:
    """A cache knows nothing of a patch, and would answer with the code that it has."""
    tag = f"torch.compiler.config.cache_key_tag += {f' without {switch}'!r}"
    return "; ".join([*steps, tag]) if steps else ""
