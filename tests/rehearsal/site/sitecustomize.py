"""Gives the stand-in device to the processes of a campaign that would look for a GPU."""

import os
import sys

_command = " ".join(sys.orig_argv)
_looks = "fuzz.campaign.machines" in _command or "from fuzz.system.process import adopt" in _command

if _looks and os.environ.get("CUDA_VISIBLE_DEVICES") != "":
    from fuzz.backends.simulated_gpu.start import before_torch

    before_torch("sm90")

    from torch._inductor.runtime.triton_heuristics import CachingAutotuner

    from fuzz.backends.simulated_gpu import launch, runtime
    from tests.rehearsal import launches
    from tests.rehearsal.runtime import ANSWERS, CHIP

    runtime.install(CHIP, ANSWERS)
    CachingAutotuner.run = launches.miscompile(CachingAutotuner.run)
    launch.Launcher(launches.plant_faults)
