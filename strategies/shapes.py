"""A released import path."""

from strategies.generator.shapes import *
