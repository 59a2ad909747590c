"""Observations in, divergences out. Nothing here knows which backend made an observation."""
