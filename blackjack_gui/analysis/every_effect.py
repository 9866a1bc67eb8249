"""Price every single change of a table's rules, in two processes.

Most of a solve is Python, so threads would only wait for each other.
"""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

from ..engine.rules import RULES, Rules, Value
from ..simulator.chunks import cores
from .jobs import EffectsJob
from .reports import Effect
from .worker_link import Link


def single_changes(rules: Rules) -> list[tuple[str, Value]]:
    """Return every other value of every rule but the cut card, which a fresh shoe never meets."""
    now = rules.as_dict()
    return [
        (key, value) for key, rule in RULES.items() for value in rule.options if value != now[key]
    ]


def every_effect(rules: Rules, progress: Callable[[float], None]) -> list[Effect]:
    """A worker starts from the end of the list, and this process goes on until they meet. So
    nothing is lost if the worker is slow, or never starts."""
    changes, found = single_changes(rules), dict[tuple[str, Value], float]()
    with ExitStack() as stack:
        link = None
        with suppress(OSError):
            if cores() > 1:
                link = stack.enter_context(closing(Link(lambda: None)))
                link.send((EffectsJob(rules, tuple(reversed(changes))),))
        from . import questions  # only now, so that both processes load numba at once

        for rule, value, change in questions.effects(rules, (c for c in changes if c not in found)):
            found[rule, value] = change
            for reply in link.receive() if link else ():
                found.update(reply.answer or {})
            progress(len(found) / len(changes))
    return [Effect(*change, found[change]) for change in changes]
