"""Ladders, shared between tests."""

from functools import cache

from blackjack_gui.analysis import build_ladder

ladder_of = cache(build_ladder.ladder_of)
