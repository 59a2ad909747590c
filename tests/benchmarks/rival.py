"""NNSmith on Inductor, to compare with. It needs `pip install 'nnsmith[torch]==0.1.0'`.

    python -m tests.benchmarks.rival FOLDER MINUTES SEED [planted]

That release has no backend for `torch.compile`, so this gives it one. Its generator, its loop and
its oracle are its own, with their default settings. Its table of ops and a first compile are made
before its clock starts.
"""

import multiprocessing
import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

from tests.benchmarks.planted import hook
from tests.benchmarks.planted.faults import FAULTS

_SECONDS_FOR_A_TEST = 60


def inductor_factory():
    import torch
    from multipledispatch import dispatch
    from nnsmith.backends.factory import BackendFactory
    from nnsmith.materialize.torch import TorchModel
    from torch.fx.experimental.proxy_tensor import make_fx

    def compiled(net, tensors):
        # NNSmith's module interprets a graph, and branches on values to warn of NaN.
        net.check_intermediate_numeric = False
        with patch.object(net, "debug_numeric"):
            return torch.compile(make_fx(net, pre_dispatch=True)(*tensors), fullgraph=True)

    class Inductor(BackendFactory):
        system_name = "inductor"
        # NNSmith leaves out the ops that fail by themselves. With eager asked, it keeps them all.
        compiles = False

        @dispatch(TorchModel)
        def make_backend(self, model):
            net = model.torch_model.eval()

            @torch.no_grad()
            def run(inputs):
                tensors = [torch.from_numpy(inputs[name]) for name in net.input_like]
                outputs = (compiled(net, tensors) if self.compiles else net)(*tensors)
                arrays = (output.numpy(force=True) for output in outputs)
                return dict(zip(net.output_like, arrays, strict=True))

            return run

    return Inductor()


def fuzzing_loop(folder, minutes, seed):
    import nnsmith
    import torch
    from nnsmith.backends.factory import BackendFactory
    from nnsmith.cli.fuzz import FuzzingLoop
    from omegaconf import OmegaConf

    own = {"time": minutes * 60, "root": str(folder), "seed": seed}
    own |= {"crash_safe": True, "test_timeout": _SECONDS_FOR_A_TEST}
    defaults = OmegaConf.load(Path(nnsmith.__file__).with_name("config") / "main.yaml")
    config = OmegaConf.merge(defaults, {"model": {"type": "torch"}, "fuzz": own})
    with patch.object(BackendFactory, "init", return_value=inductor_factory()):
        loop = FuzzingLoop(config)
    loop.factory.compiles = True
    # Each test is compiled in a fork, which should find the compiler warm.
    torch.compile(lambda x: x.sin().sum(1))(torch.ones(4, 32))
    return loop


def run_to_the_end(loop, seed):
    """Returns the number of programs. The loop runs eager code itself, and may die of it."""
    from nnsmith.util import set_seed

    programs, deadline = multiprocessing.Value("i"), time.monotonic() + loop.timeout_s
    validate = loop.validate_and_report

    def counted(testcase):
        programs.value += 1
        return validate(testcase)

    loop.validate_and_report = counted
    while (left := deadline - time.monotonic()) > 0:
        loop.timeout_s, loop.status.n_bugs = left, len(os.listdir(loop.status.root))
        set_seed(seed + programs.value)
        (process := multiprocessing.Process(target=loop.run)).start()
        process.join()
        print(f"NNSmith's loop ended with code {process.exitcode}", flush=True)
    return programs.value


def shows(loop, testcase, faults):
    from nnsmith.materialize import BugReport

    hook.on.clear()
    hook.on.update(faults)
    with tempfile.TemporaryDirectory() as cache:
        os.environ["TORCHINDUCTOR_CACHE_DIR"] = cache
        result = loop.factory.checked_compile_and_exec(testcase, True, _SECONDS_FOR_A_TEST)
    return isinstance(result, BugReport) or bool(loop.factory.verify_results(result, testcase))


def print_planted(loop, folder):
    """A report counts for a fault if it shows with that fault alone, and not without it."""
    from nnsmith.materialize import TestCase

    found = []
    for report in sorted(folder.glob("bug-*"), key=os.path.getmtime):
        testcase = TestCase.load(loop.ModelType, report)
        left = [name for name in FAULTS if name not in found]
        shows_with = partial(shows, loop, testcase)
        if name := not shows_with([]) and hook.one_behind(shows_with, left):
            found.append(name)
            print(f"{report.name}: {name}", flush=True)
    print(f"planted faults: {len(found)} of {len(FAULTS)}")


def main(folder, minutes, seed, planted):
    os.environ |= {"TORCHINDUCTOR_COMPILE_THREADS": "1", "OMP_NUM_THREADS": "1"}
    hook.plant(FAULTS if planted else {})
    loop = fuzzing_loop(folder, minutes, seed)
    print(f"{run_to_the_end(loop, seed)} programs, {len(os.listdir(folder))} reports", flush=True)
    if planted:
        print_planted(loop, folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TORCHINDUCTOR_CACHE_DIR"]:
        main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), sys.argv[4:] == ["planted"])
