"""A released import path."""

from strategies.model.mlx.source import *
