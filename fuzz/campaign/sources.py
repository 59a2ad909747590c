"""The kinds of work in a campaign: each source of programs at each tier, and triage."""

from dataclasses import dataclass

from fuzz.backends import GRAPH_PASSES, LOWERINGS

CHAINS, OPS, PATTERNS, LOOPS = "chains", "ops", "patterns", "loops"
COPIES, KERNELS, SYMBOLS = "copies", "kernels", "symbolic ops"
COMPILER, SCREEN = "compiler", "screen"


@dataclass(frozen=True)
class Work:
    """`source` says where its programs come from, and `tier` what runs them."""

    source: str
    tier: str = ""
    # The least share of the time that it gets while it has something to do.
    floor: float = 0
    # How many causes an hour to expect of it before it has found any.
    hope: float = 5
    # Programs in a task, which should take some seconds.
    block: int = 0
    # For this many of its first seconds, it has several times its share.
    head_start: float = 0
    # The most that is added to its share while it brings new causes quickly.
    surge: float = 0

    @property
    def name(self) -> str:
        return f"{self.source} at the {self.tier}" if self.tier else self.source


# A hit must be triaged some time, and the sooner that is, the sooner its repeats become cheap.
# While most hits prove to be new causes, more hits are of no use until those have been filed.
TRIAGE = Work("triage", floor=0.25, hope=10, surge=0.8)
# The real compiler, on what a cheap tier has found wrong or new.
LEADS = Work("leads", floor=0.08, hope=10, block=32)
# There are only a few dozen. A timed run draws new programs between them.
SEEDS = Work("seeds", floor=0.4)
# Of the user's own seeds, and of the programs that have reached a focus.
VARIANTS = Work("variants", COMPILER, floor=0.3, block=12)
CHEAP_VARIANTS = {
    tier: Work(VARIANTS.source, tier, floor=0.3, block=block)
    for tier, block in ((LOWERINGS, 48), (GRAPH_PASSES, 24))
}
BLIND = Work(CHAINS, COMPILER, floor=0.05, block=16)
# The screen finds most of what it ever will in its first few thousand programs.
SCREENING = Work(CHAINS, SCREEN, floor=0.02, hope=1, block=512, head_start=60)
NESTS = Work(LOOPS, COMPILER, floor=0.07, hope=8, block=32)
# It is done once in a run. There are fewer programs than this many.
EVERY_HALF, HALF_PROGRAMS = Work("every half", COMPILER, floor=0.01, hope=1, block=32), 256
# The cheap tiers run a CPU's graphs, so a GPU compiles what would have gone to them.
GPU_KERNELS = Work(KERNELS, COMPILER, floor=0.4, hope=30, block=16)
GPU_PATTERNS = Work(PATTERNS, COMPILER, floor=0.05, hope=2, block=8)
GPU_OPS = Work(OPS, COMPILER, floor=0.10, block=16)
ON_A_GPU = (GPU_KERNELS, GPU_PATTERNS, GPU_OPS)
MODEL = Work("the model", COMPILER, floor=0.45, block=8)
OWN_KERNEL = Work("the kernel", COMPILER, floor=0.45, block=24)
# It comes before all other work, and is done once.
AS_GIVEN = Work("the model as given", COMPILER, block=1)
# A few programs for each op and each pattern find most of what these ever will, so they come early.
EXPLORING = (
    Work(OPS, LOWERINGS, floor=0.07, hope=8, block=300, head_start=450),
    Work(PATTERNS, GRAPH_PASSES, floor=0.06, hope=10, block=60, head_start=300),
    Work(CHAINS, GRAPH_PASSES, floor=0.05, hope=10, block=32),
    Work(COPIES, GRAPH_PASSES, floor=0.02, hope=4, block=80),
    Work(SYMBOLS, GRAPH_PASSES, floor=0.02, hope=4, block=16),
)
AT_A_TIER = (*EXPLORING, *CHEAP_VARIANTS.values())
