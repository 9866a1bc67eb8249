"""Ladders, shared between tests."""

from functools import cache

from blackjack_gui.analysis import climbing

ladder_of = cache(climbing.ladder_of)
