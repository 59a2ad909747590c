"""A released import path."""

from strategies.model.ops import *
