"""A released import path."""

from strategies.model.validation import *
