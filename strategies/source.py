"""A released import path."""

from strategies.model.source import *
