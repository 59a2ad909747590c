"""A released import path."""

from strategies.generator.space import DEFAULT_SPACE, SearchSpace

Palette = SearchSpace
USUAL = DEFAULT_SPACE
