"""What programs are drawn from, as data. A backend can give it without loading Hypothesis."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from strategies.model.program import Settings, Step


@dataclass(frozen=True, eq=False)
class SearchSpace:
    """The default suits torch.compile; other compilers take less. The shares are probabilities."""

    # The ops to draw, each with its weight. An in-place twin is drawn only if it is listed.
    weights: Mapping[str, float] | None = None
    # Steps to add to each program's length.
    extra_steps: int = 0
    # Steps that apply an op like the last one to the same operand: a compiler may merge the two.
    look_alikes: float = 0
    # Floating scalars that are NaN or infinite.
    non_finite: float = 0
    # Inputs and operands that are reversed, for a compiler to which a flip is a view.
    flips: float = 0
    # Whether shapes are large enough for split reductions, tiling and many blocks.
    huge: bool = False
    # The most elements of an input, if a strategy chooses larger sizes than are ever drawn.
    most_elements: int = 0
    # The names of dtypes that no input or result may have, for a device that lacks them.
    without_dtypes: frozenset[str] = frozenset()
    # Whether every input that can be a view of its base is one.
    only_views: bool = False
    # The names of ops that no step of the body may have.
    without_ops: frozenset[str] = frozenset()


DEFAULT_SPACE = SearchSpace()


@dataclass(frozen=True)
class RunConfig:
    """What the programs of one batch must have in common.

    With `same_tensors`, the calls differ only in their Python numbers. The fields after it
    go beyond a flat chain: the contexts that the caller holds in each call, whether a module holds
    some of the tensors, and whether the body has `constructs`.
    """

    settings: Settings = Settings()
    backward: bool = False
    calls: int = 1
    same_tensors: bool = False
    around: tuple[tuple[Step, ...], ...] = ()
    module: bool = False
    constructs: bool = False

    @property
    def is_wide(self) -> bool:
        return self.constructs or self.module or any(self.around) or not self.settings.fullgraph

    def around_call(self, number: int) -> tuple[Step, ...]:
        return self.around[number] if self.around else ()


@dataclass(frozen=True)
class Thresholds:
    """The numbers that a code generator compares sizes with."""

    vector_bits: int
    # A reduction of fewer elements than this is unrolled.
    unrolled: int
    # The least work that a thread is given.
    per_thread: int
    # A reduction longer than one of these is done in parts.
    long_reductions: Sequence[int]


@dataclass(frozen=True)
class GpuThresholds:
    """The same for a GPU's code generator."""

    # The largest block. A size that it divides needs no mask.
    block: int
    unrolled: int
    # A reduction longer than one of these may need a loop, and one longer than `split` two kernels.
    persistent: Sequence[int]
    split: int
    # A longer sort is left to a library.
    sorts: Sequence[int]
    # Rows that are longer than this get room between them.
    padding: int
    # The formats that the device has.
    float8: Sequence[str] = ()
    # Whether it is large enough for Inductor's matmul templates.
    has_templates: bool = True
    # Whether kernels run on a chip, which can take programs of a model's size.
    is_real: bool = False
