"""Scripts that each print a figure of docs/performance.md."""

import os

# As in a worker, and before torch is loaded.
os.environ |= {
    "TORCHINDUCTOR_COMPILE_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "OMP_WAIT_POLICY": "passive",
}
