"""Roadstage from Python: `watch` a SUMO script, `show` a run in a notebook, or publish as a `Player`."""

from .notebook import Page, show
from .player import Player
from .sumo.watch import Watch, watch

__all__ = ["Page", "Player", "Watch", "show", "watch"]
