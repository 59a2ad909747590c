"""The line of Python with which a user turns a switch off, before anything is compiled.

A switch comes from a file that anyone may have written. Its name only selects among the parts that
the installed torch has, and never becomes code.
"""

import re

import torch
from torch._ops import OpOverload

from fuzz.results.experiment import VECTORISATION, Layer, Switch
from fuzz.torch_private import hooks, options
from strategies.model.program import FREEZING, Settings


def workaround(switch: Switch, kind: str, settings: Settings) -> str:
    """For a fault of this kind under these settings. It is empty where there is no simple way."""
    match switch.layer:
        case Layer.LOWERING if op := _op_named(switch.name):
            return _past_the_caches(_falling_back(op), switch)
        case Layer.DECOMPOSITION if op := _op_named(switch.name):
            is_futile = kind in ("shape", "stride") and _is_traced_by_its_decomposition(op)
            steps = [s for each in hooks.overloads(op.overloadpacket) for s in _kept_whole(each)]
            return "" if is_futile else _past_the_caches(steps, switch)
        case Layer.PASS:
            owners = (module.__name__ for module, name, _ in hooks.passes() if name == switch.name)
            steps = [f"import {m}; {m}.{switch.name} = lambda *_, **__: None" for m in owners]
            return _past_the_caches(steps, switch)
        case Layer.PATTERN:
            # Freezing applies its own patterns whatever the other option says.
            key = FREEZING if settings.options.get(FREEZING) else "pattern_matcher"
            return f"import {options.INDUCTOR}; {options.INDUCTOR}.{key} = False"
    name = VECTORISATION if switch.name == options.TILING else switch.name
    if not (option := options.OPTIONS.get(name)) or not option.values:
        return ""
    steps = [f"{option.config}.{key} = {value!r}" for key, value in option.values.items()]
    return "; ".join([f"import {option.config}", *steps])


def _op_named(name: str) -> OpOverload | None:
    found: object = torch.ops
    for part in name.split(".") if re.fullmatch(r"(?a)\w+\.\w+\.\w+", name) else ():
        found = getattr(found, part, None)
    return found if isinstance(found, OpOverload) else None


def _falling_back(op: OpOverload) -> list[str]:
    module = "torch._inductor.lowering"
    return [f"import {module}", f"{module}.make_fallback(torch.ops.{op}, override_decomp=True)"]


def _is_traced_by_its_decomposition(op: OpOverload) -> bool:
    """Inductor would then expect the same wrong layout of the real kernel, and raise."""
    from torch._decomp import global_decomposition_table as tables
    from torch._inductor.decomposition import decompositions

    own = decompositions.get(op)
    return op not in tables["meta"] and own is not None and own is tables["post_autograd"].get(op)


def _kept_whole(op: OpOverload) -> list[str]:
    """An op may be taken apart by Inductor's table, or earlier by a Python kernel of its own."""
    from torch._inductor import decomposition, lowering

    module, steps = decomposition.__name__, []
    if op in decomposition.decompositions:
        steps += [f"{module}.decompositions.pop(op)", f"{module}.fast_random_decomps.cache_clear()"]
        # Inductor would fall back by itself, but not where the variable `CI` is set.
        if op not in lowering.lowerings or op in lowering.fallbacks:
            steps += _falling_back(op)
    if keys := [key for key in hooks.EARLY_KEYS if key in op.py_kernels]:
        steps += [f"op.py_kernels.pop(torch.DispatchKey.{key.name})" for key in keys]
        steps += ["op._dispatch_cache.clear()"]
    return steps and [f"import {module}", f"op = torch.ops.{op}", *steps]


def _past_the_caches(steps: list[str], switch: Switch) -> str:
    """A cache knows nothing of a patch, and would answer with the code that it has."""
    tag = f"torch.compiler.config.cache_key_tag += {f' without {switch}'!r}"
    return "; ".join([*steps, tag]) if steps else ""
