"""Spreads what is left of a course over the days before a trip, and words the day's plan."""

from collections.abc import Sequence
from math import ceil

from ...engine.plurals import counted

_MOST_LESSONS_A_DAY = 4
_REVIEW_SHARE = 4  # one day in so many, at the end, has no new lesson
_LAST_DAYS = 2  # so near the trip, whatever would fade before it is reviewed now
_SECONDS_A_QUESTION, _SECONDS_A_PAGE = 5, 25


def minutes_for(questions: int, pages: int = 0) -> int:
    return max(1, round((questions * _SECONDS_A_QUESTION + pages * _SECONDS_A_PAGE) / 60))


def lessons_that_fit(passed_today: int, days: int | None) -> int | None:
    """Return how many more lessons there is time for. With no trip there is no limit."""
    return None if days is None else max(0, _MOST_LESSONS_A_DAY * max(1, days) - passed_today)


def lessons_today(left: int, passed_today: int, days: int | None) -> int:
    """Return how many more lessons to take today: an even share, and at least one a day."""
    teaching_days = left + passed_today if days is None else days - days // _REVIEW_SHARE
    share = ceil((left + passed_today) / max(1, teaching_days))
    return max(0, min(share, _MOST_LESSONS_A_DAY) - passed_today)


def review_until(today: int, days: int | None) -> int:
    """Return the last day whose reviews are asked today."""
    return today + days + 1 if days is not None and days <= _LAST_DAYS else today


def countdown_words(days: int) -> str:
    return {0: "Your trip is today.", 1: "Your trip is tomorrow."}.get(
        days, f"{days:,} days to your trip."
    )


def plan_words(parts: Sequence[str], minutes: int) -> str:
    """Return a sentence such as `Lesson 3, then 10 reviews: 9 minutes.`"""
    words = ", then ".join(parts)
    return f"{words[0].upper()}{words[1:]}: {counted(minutes, 'minute')}."
