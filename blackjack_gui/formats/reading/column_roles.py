"""Works out what each column holds, in a list that has one hand and upcard to a line."""

import re
from collections.abc import Sequence
from enum import Enum


class Role(Enum):
    """Each value matches the headings of such a column. The first that matches is taken."""

    NOTE = r"notes?|comments?|remarks?|rank|order|no|number|gain|ev|value|edge|frequency|why"
    INDEX = r"index|indices|indexes|counts?|tc|rc|truecount|when|threshold|condition|trigger|[hs]17"
    UP = r"dealers?|dealercard|dealerupcard|up|upcard|vs?|versus|against|shows|showing"
    SOFT = r"is soft|issoft|usable ace|^soft$"
    PAIR = r"is pair|ispair|can split|^pair$"
    KIND = r"kind|type|category|section|table"
    HAND = r"hands?|players?|playerhand|yourhand|you|totals?|cards|sum|situation|scenario"
    PLAY = (
        r"plays?|actions?|otherwise|else|basic|deviations?|deviate|do|change|above|below"
        r"|atorabove|decision|move|usual|strategy|default"
    )


def role_of(heading: str) -> Role | None:
    words = " ".join(re.findall(r"[a-z0-9]+", heading.lower()))
    if re.fullmatch(r"(hand|player) .*\b(vs?|versus|dealer)\b.*", words):
        return Role.HAND  # it holds both, as `16 v 10`
    if re.fullmatch(r"(hand|player|dealer|card) value", words):
        words = words.removesuffix(" value")
    if re.match(r"(play|action|do) (at|if|when|below|above)\b", words):
        return Role.PLAY
    short = len(words.split()) <= 5
    return next((r for r in Role if short and re.search(rf"\b(?:{r.value})\b", words)), None)


def fit_to_columns(cells: Sequence[str], roles: Sequence[Role | None]) -> list[list[str]]:
    """Return the ways to fit a line to its columns. `8,8` may have been taken for two cells."""
    at = roles.index(Role.HAND) if Role.HAND in roles else 0
    ends = range(at + 1, at + 2 + min(4, max(0, len(cells) - len(roles))))
    joined = ([*cells[:at], " ".join(cells[at:end]).strip(), *cells[end:]] for end in ends)
    return [each + [""] * (len(roles) - len(each)) for each in joined]
