"""Solved tables, shared between tests, and a worker that runs in the test's own process."""

import hashlib
import os
import pickle
from contextlib import contextmanager, suppress
from functools import cache, wraps
from pathlib import Path
from unittest.mock import patch

from blackjack_gui.analysis import questions
from blackjack_gui.analysis.jobs import CurveJob, EdgeJob, EffectsJob, SolveJob
from blackjack_gui.analysis.lasting import LastingJob
from blackjack_gui.analysis.planning_jobs import CountJob, DepthJob, FaultsJob, TripJob
from blackjack_gui.analysis.worker import WorkerReply
from blackjack_gui.solver.memo import Memo

_MOST_SHOES, _MOST_STATES = 24, 100  # each holds some megabytes
_SIMULATIONS = EdgeJob | CurveJob | CountJob | DepthJob | TripJob | LastingJob | FaultsJob
_shoes, _states = {}, {}


@contextmanager
def _one_memo():
    """The dealer's chances and a game's states are half of a solve, and often another's too."""
    usual_shoe, usual_states, lasting = Memo.shoe, Memo.states, Memo(_shoes, _states)

    def shoe(memo, rulebook, counts):
        return usual_shoe(memo if counts else lasting, rulebook, counts)

    def states(_, *game):
        return usual_states(lasting, *game)

    with patch.multiple(Memo, shoe=shoe, states=states):
        yield
    for kept, most in ((_shoes, _MOST_SHOES), (_states, _MOST_STATES)):
        if len(kept) > most:
            kept.clear()


@cache
@_one_memo()
def solve(rules):
    return questions.solve(rules)


def shared(work):
    """Like `cache`, but for all the workers of one run. For slow work with a small answer, whose
    arguments pickle."""

    @cache
    @wraps(work)
    def once(*arguments):
        if not (folder := os.environ.get("BLACKJACK_TRAINER_TEST_ANSWERS")):
            return work(*arguments)
        question = pickle.dumps((work.__module__, work.__qualname__, arguments))
        path = Path(folder, hashlib.sha256(question).hexdigest())
        if path.exists():
            return pickle.loads(path.read_bytes())
        answer, draft = work(*arguments), path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(answer))
        with suppress(PermissionError):  # on Windows, while another worker reads its own
            draft.replace(path)
        return answer

    return once


@shared
@_one_memo()
def _first_answer(job):
    return next(answer for answer in job.run() if answer)


class InstantLink:
    """Answers what was last asked when it is next read. Simulations stop at their first step."""

    alive = True

    def __init__(self):
        self.jobs = ()
        self.paused = False
        self.hurried = False  # more input is coming, which would cancel the slow jobs

    def send(self, jobs):
        self.jobs = jobs

    def receive(self):
        if self.paused:
            return []
        slow = (CurveJob, EdgeJob, EffectsJob) if self.hurried else ()
        jobs = [job for job in self.jobs if not isinstance(job, slow)]
        self.jobs = [job for job in self.jobs if isinstance(job, slow)]
        return [
            reply
            for job in jobs
            for reply in (WorkerReply(job, self.run(job)), WorkerReply(job, done=True))
        ]

    def run(self, job):
        if isinstance(job, SolveJob):
            return solve(job.rules)
        return _first_answer(job) if isinstance(job, _SIMULATIONS) else _last_answer(job)

    def close(self):
        self.alive = False


@shared
@_one_memo()
def _last_answer(job):
    return list(job.run())[-1]
