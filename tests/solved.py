"""Solved tables, shared between tests, and a worker that runs in the test's own process."""

from functools import cache

from blackjack_gui.analysis import questions
from blackjack_gui.analysis.jobs import CurveJob, EdgeJob, SolveJob
from blackjack_gui.analysis.worker import Reply

solve = cache(questions.solve)


@cache
def _first_answer(job):
    return next(answer for answer in job.run() if answer)


class InstantLink:
    """Answers what was last asked when it is next read. Simulations stop at their first step."""

    alive = True

    def __init__(self):
        self.jobs = ()
        self.paused = False

    def send(self, jobs):
        self.jobs = jobs

    def receive(self):
        if self.paused:
            return []
        jobs, self.jobs = self.jobs, ()
        return [
            reply for job in jobs for reply in (Reply(job, self.run(job)), Reply(job, done=True))
        ]

    def run(self, job):
        if isinstance(job, SolveJob):
            return solve(job.rules)
        return _first_answer(job) if isinstance(job, EdgeJob | CurveJob) else _last_answer(job)

    def close(self):
        self.alive = False


@cache
def _last_answer(job):
    return list(job.run())[-1]
