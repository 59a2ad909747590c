"""A released import path. The code is in `strategies.model.spelling`."""

from strategies.model.spelling import Spelt, name_of, spell

__all__ = ["Spelt", "name_of", "spell"]
