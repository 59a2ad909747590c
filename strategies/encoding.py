"""A released import path."""

from strategies.model.encoding import *
