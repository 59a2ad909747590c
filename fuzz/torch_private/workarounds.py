"""The line of Python with which a user turns a switch off, before anything is compiled."""

from fuzz.cure import VECTORISATION, Layer, Switch
from fuzz.torch_private import hooks, options


def workaround(switch: Switch) -> str:
    """It is empty where there is no simple way."""
    op = f"torch.ops.{switch.name}"
    match switch.layer:
        case Layer.LOWERING:
            module = "torch._inductor.lowering"
            return f"import {module}; {module}.make_fallback({op}, override_decomp=True)"
        case Layer.DECOMPOSITION:
            module = "torch._inductor.decomposition"
            return f"import {module}; {module}.decompositions.pop({op})"
        case Layer.PATTERN:
            return f"import {options.INDUCTOR}; {options.INDUCTOR}.pattern_matcher = False"
        case Layer.PASS:
            owners = (module.__name__ for module, name, _ in hooks.passes() if name == switch.name)
            return "; ".join(f"import {m}; {m}.{switch.name} = lambda *_: None" for m in owners)
    name = VECTORISATION if switch.name == options.TILING else switch.name
    if not (option := options.OPTIONS.get(name)) or not option.values:
        return ""
    settings = (f"{option.config}.{key} = {value!r}" for key, value in option.values.items())
    return "; ".join([f"import {option.config}", *settings])
