"""An import hook that puts faults into torch's source. No file of torch's changes.

Each fault is an expression, which becomes `wrong if is_on(name) else right`. So one process can
turn each on and off, and can tell which of them a program reaches.
"""

import builtins
import importlib
import os
import sys
from dataclasses import dataclass, field
from importlib.machinery import PathFinder, SourceFileLoader

on, reached = set(), set()


@dataclass(frozen=True)
class Fault:
    """`line` is text of `module`, with the expression that becomes `wrong` between « and ».

    The witness is a program that shows the fault: its body, its inputs, and what else it needs.
    """

    module: str
    line: str
    wrong: str
    body: str
    inputs: dict
    outputs: str = "y"
    # The inputs that are different in a second call.
    later: dict = field(default_factory=dict)
    settings: dict = field(default_factory=dict)
    # Whether all the inputs but the first are the weights of a module, called without gradients.
    module_holds_weights: bool = False

    @property
    def original(self):
        return self.line.replace("«", "").replace("»", "")

    def planted(self, name):
        switch = f"(({self.wrong}) if _is_planted({name!r}) else ("
        return self.line.replace("«", switch).replace("»", "))")


def _is_planted(name):
    reached.add(name)
    return name in on


def source_with(faults, module, source):
    for name, fault in faults.items():
        if fault.module == module:
            assert source.count(fault.original) == 1, f"{name}: this torch has no such line"
            source = source.replace(fault.original, fault.planted(name))
    return source


def plant(faults):
    """Call this before torch is imported."""

    class Loader(SourceFileLoader):
        def get_code(self, name):
            return compile(source_with(faults, name, self.get_source(name)), self.path, "exec")

    class Finder(PathFinder):
        @classmethod
        def find_spec(cls, name, path=None, target=None):
            if not any(fault.module == name for fault in faults.values()):
                return None
            spec = super().find_spec(name, path, target)
            spec.loader = Loader(name, spec.origin)
            return spec

    assert "torch" not in sys.modules
    builtins._is_planted = _is_planted
    on.update(faults)
    sys.meta_path.insert(0, Finder)


def ruler_set():
    name = os.environ.get("STRIDEFUZZ_RULER", "tuned")
    return importlib.import_module(f"tests.benchmarks.planted.ruler_{name}")


def gpu_set():
    names = os.environ.get("STRIDEFUZZ_GPU", "").split()
    sets = (importlib.import_module(f"tests.benchmarks.planted.gpu_{n}").FAULTS for n in names)
    return {name: fault for each in sets for name, fault in each.items()}


def mechanical_set():
    from tests.benchmarks.planted.mechanical import faults

    if "STRIDEFUZZ_MECHANICAL" not in os.environ:
        return {}
    drawn = faults(*map(int, os.environ["STRIDEFUZZ_MECHANICAL"].split()))
    left_out = os.environ.get("STRIDEFUZZ_LEFT_OUT", "").splitlines()
    return {name: fault for name, fault in drawn.items() if name not in left_out}


def one_behind(shows, suspects):
    """A fault for which `shows` holds with it alone, found by halving the suspects."""
    if not (suspects and shows(suspects)):
        return None
    half = len(suspects) // 2
    if not half:
        return suspects[0]
    return one_behind(shows, suspects[:half]) or one_behind(shows, suspects[half:])
