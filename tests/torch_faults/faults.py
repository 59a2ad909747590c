"""The faults, and the hook that plants them. It must be installed before torch is imported."""

import sys
from dataclasses import dataclass
from importlib.machinery import PathFinder, SourceFileLoader


@dataclass(frozen=True)
class Fault:
    """`right` becomes `wrong` in `module`. The program of `body` and `inputs` shows it."""

    module: str
    right: str
    wrong: str
    body: str
    inputs: dict


LOWERING, CPP = "torch._inductor.lowering", "torch._inductor.codegen.cpp"
JOINT_GRAPH = "torch._inductor.fx_passes.joint_graph"
FLOATS, INTEGERS = {"x": "float32 3x33 random"}, {"x": "int32 3x33"}

# Each by the function that holds it. The last three lie in ops that have a real bug on file.
FAULTS = {
    "hardswish": Fault(
        "torch._decomp.decompositions",
        "return self * torch.clamp(torch.clamp(self + 3, min=0), max=6) / 6",
        "return self * torch.clamp(torch.clamp(self + 3, min=0), max=6) / 5",
        "v = neg(x); y = hardswish(v)",
        FLOATS,
    ),
    "rev": Fault(
        LOWERING,
        "idx[dim] = (sizes[dim] - 1) - idx[dim]",
        "pass",
        "v = flip(x, [1]); y = abs(v)",
        FLOATS,
    ),
    "repeat": Fault(
        LOWERING,
        "return clone(expand(x, new_size))",
        "return expand(x, new_size)",
        "y = repeat(x, [1, 1])",
        FLOATS,
    ),
    "pointless_convert": Fault(
        JOINT_GRAPH,
        "convert_element_type.default, (arg, dtype2)",
        "convert_element_type.default, (arg, dtype1)",
        "v = to(x, float64); y = to(v, float16)",
        FLOATS,
    ),
    "constant_fold_uniform_value": Fault(
        JOINT_GRAPH,
        "elif value == 1:",
        "elif value >= 1:",
        "v = full([3, 33], 2.0); w = mul(x, v); y = sin(w)",
        FLOATS,
    ),
    "CppVecOverrides.cosh": Fault(
        CPP, 'return f"{x}.cosh()"', 'return f"{x}.sinh()"', "v = cosh(x); y = neg(v)", FLOATS
    ),
    "CppOverrides.tan": Fault(
        CPP, 'f"std::tan({x})"', 'f"std::tanh({x})"', "y = tan(x)", {"x": "float32 1 random"}
    ),
    "div_mode": Fault(
        LOWERING,
        "return floordiv(a, b) if both_integer",
        "return truncdiv(a, b) if both_integer",
        "y = div(x, 7, rounding_mode='floor')",
        INTEGERS,
    ),
    "fmax": Fault(
        "torch._inductor.decomposition",
        "torch.isnan(other) | (other < self)",
        "torch.isnan(other) | (other > self)",
        "y = fmax(x, a)",
        {**FLOATS, "a": "float32 3x33"},
    ),
    "CppVecOverrides.remainder": Fault(
        CPP,
        'return f"remainder_integral({a}, {b})"',
        'return f"remainder_integral({a} + {a}, {b})"',
        "y = remainder(x, 7)",
        INTEGERS,
    ),
}


class _Loader(SourceFileLoader):
    def get_code(self, name):
        source = self.get_source(name)
        for fault in _Finder.faults:
            if fault.module == name:
                assert source.count(fault.right) == 1, f"this torch has no line {fault.right!r}"
                source = source.replace(fault.right, fault.wrong)
        return compile(source, self.path, "exec")


class _Finder(PathFinder):
    faults = ()

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if any(fault.module == name for fault in cls.faults):
            spec = super().find_spec(name, path, target)
            spec.loader = _Loader(name, spec.origin)
            return spec
        return None


def plant(names):
    assert "torch" not in sys.modules
    _Finder.faults = [FAULTS[name] for name in names]
    sys.meta_path.insert(0, _Finder)
