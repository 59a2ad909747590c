"""A released import path."""

from strategies.model.syntax import *
