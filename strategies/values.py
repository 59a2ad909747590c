"""A released import path."""

from strategies.generator.values import *
from strategies.model.values import *
