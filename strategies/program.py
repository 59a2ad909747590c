"""A released import path."""

from strategies.model.program import *
