"""Bunny's guided first game: a big die while the carrots are far, and the coin to land on them."""

from games.bunny.rules import Bunny, Pick, Sum
from games.engine.guide import Guide

GUIDE = Guide(
    Bunny(goals=range(10, 11), columns=3),
    rolls=(1, 5, 3, 2),  # The first chooses the goal.
    moves=(Pick(8), Sum(5), Pick(4), Sum(8), Pick(2), Sum(10)),
)
