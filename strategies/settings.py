"""A released import path."""

from strategies.generator.configs import *

Way = RunConfig
ways = run_configs
