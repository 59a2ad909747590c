"""A released import path."""

from strategies.generator.layouts import *
from strategies.model.views import *
