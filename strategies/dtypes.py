"""A released import path."""

from strategies.generator.dtypes import *
from strategies.model.dtypes import *
