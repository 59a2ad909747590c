"""A released import path."""

from strategies.model.eager import *
