"""The window tells an `Analyst` which jobs it wants, and reads the worker's answers so far."""

import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from .jobs import Job
from .worker import WorkerReply
from .worker_link import Link

_Answer = TypeVar("_Answer")
_REMEMBERED = 32  # how many answers are kept, beside those that are wanted
_PATIENCE = 20.0  # seconds of silence, with work to do, before the worker counts as hung
_MOST_PATIENCE = 160.0
_log = logging.getLogger(__name__)


class Analyst:
    def __init__(
        self, connect: Callable[[], Link], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._connect, self._clock = connect, clock
        self.link: Link | None = None
        self._replies: OrderedDict[Job[Any], WorkerReply] = OrderedDict()
        self._sent: tuple[Job[Any], ...] = ()
        self._heard = self._retry_at = clock()
        self._failures = 0  # in a row
        self._troubles: list[str] = []

    @property
    def busy(self) -> bool:
        return bool(self._sent)

    def answer(self, job: Job[_Answer]) -> _Answer | None:
        reply = self._replies.get(job)
        return reply.answer if reply else None

    def finished(self, job: Job[Any]) -> bool:
        return job in self._replies and self._replies[job].done

    def failed(self, job: Job[Any]) -> bool:
        return job in self._replies and self._replies[job].failure is not None

    def take_troubles(self) -> list[str]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def update(self, wanted: Iterable[Job[Any]]) -> bool:
        """Work on these jobs, most urgent first, and drop all else. Return True on any news."""
        jobs = list(dict.fromkeys(wanted))
        replies = self.link.receive() if self.link else []
        for reply in replies:
            self._file(reply)
        for job in jobs:
            if job in self._replies:
                # Filed again under this very object, which compares faster than the worker's copy.
                self._replies[job] = self._replies.pop(job)
        while len(self._replies) > _REMEMBERED + len(jobs):
            self._replies.popitem(last=False)
        if replies or not self._sent:
            self._heard = self._clock()
        self._keep_working(tuple(job for job in jobs if not self.finished(job)))
        return bool(replies or self._troubles)

    def close(self) -> None:
        if self.link:
            self.link.close()
        self.link, self._sent = None, ()

    def _file(self, reply: WorkerReply) -> None:
        self._troubles += reply.warnings
        if reply.failure:
            _log.error("%s failed:\n%s", reply.job, reply.failure)
            self._troubles.append(
                "A calculation failed. The details are in the log in your data folder."
            )
        if reply.done:
            self._failures = 0
            reply = reply._replace(answer=self.answer(reply.job))
        self._replies[reply.job] = reply

    def _keep_working(self, jobs: tuple[Job[Any], ...]) -> None:
        # A slow computer may only seem to hang, so each restart in a row waits twice as long.
        patience = min(_PATIENCE * 2**self._failures, _MOST_PATIENCE)
        if self.link and (not self.link.alive or self._clock() - self._heard > patience):
            self._give_up("stopped answering" if self.link.alive else "stopped")
        if not self.link and jobs and self._clock() >= self._retry_at:
            try:
                self.link, self._heard = self._connect(), self._clock()
            except OSError as error:
                self._give_up(f"could not start ({error.strerror})")
        if self.link and jobs != self._sent:
            self.link.send(jobs)
            self._sent = jobs

    def _give_up(self, what: str) -> None:
        _log.warning("The worker %s.", what)
        self._troubles.append(f"The calculator {what} and is being restarted. Play goes on.")
        self.close()
        self._retry_at = self._clock() + 2**self._failures - 1
        self._failures = min(self._failures + 1, 6)
