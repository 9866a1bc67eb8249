import os
import signal
import threading
from unittest.mock import Mock

import pytest

from blackjack_gui.analysis.analyst import Analyst
from blackjack_gui.analysis.compiling import (
    AllCompiledJob,
    CompileJob,
    CompilingAnalyst,
    compile_kernels,
)
from blackjack_gui.analysis.jobs import CurveJob, EdgeJob, ShoeJob, SolveJob
from blackjack_gui.analysis.worker import WorkerReply
from blackjack_gui.analysis.worker_link import Link
from blackjack_gui.engine.rules import Rules


class Harness:
    def __init__(self):
        self.now, self.woken = 0.0, threading.Event()
        self.analyst = Analyst(lambda: Link(self.woken.set), lambda: self.now)

    def until(self, done, *jobs):
        self.analyst.update(jobs)
        while not done():
            assert self.woken.wait(120)
            self.woken.clear()
            self.analyst.update(jobs)

    def finish(self, job):
        self.until(lambda: self.analyst.finished(job), job)
        return self.analyst.answer(job)


@pytest.fixture
def harness():
    harness = Harness()
    yield harness
    harness.analyst.close()


def test_a_newer_job_cancels_an_endless_one_and_answers_keep_their_rules(harness):
    endless, newer = CurveJob(Rules(), 1e-5), EdgeJob(Rules(blackjack_pays="6:5"))
    harness.until(lambda: harness.analyst.answer(endless), endless)
    assert harness.finish(newer)[-1].edge_percent == pytest.approx(1.915, abs=0.02)
    assert not harness.analyst.finished(endless)
    assert harness.analyst.answer(EdgeJob(Rules())) is None


def test_a_worker_that_dies_is_restarted(harness):
    harness.finish(SolveJob(Rules()))
    os.kill(harness.analyst.link.pid, signal.SIGTERM)
    assert harness.finish(SolveJob(Rules(decks=2))).rules.decks == 2
    assert "being restarted" in harness.analyst.take_troubles()[0]


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs a way to freeze a process")
def test_a_worker_that_hangs_is_restarted(harness):
    harness.finish(SolveJob(Rules()))
    os.kill(harness.analyst.link.pid, signal.SIGSTOP)
    job = SolveJob(Rules(decks=2))
    harness.analyst.update([job])
    harness.now += 21
    assert harness.finish(job).rules.decks == 2
    assert "stopped answering" in harness.analyst.take_troubles()[0]


def test_a_job_that_fails_leaves_the_others_alone(harness):
    broken = ShoeJob(Rules(), (10, 10, 10), 5, (4,) * 10)
    assert harness.finish(broken) is None
    assert harness.analyst.failed(broken)
    assert harness.finish(SolveJob(Rules())).edge_percent == pytest.approx(0.53, abs=0.002)


def test_the_player_is_told_once_of_a_cache_that_cannot_be_written(harness, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BLACKJACK_TRAINER_CACHE", str(tmp_path / "file" / "cache"))
    assert harness.finish(SolveJob(Rules()))
    (trouble,) = harness.analyst.take_troubles()
    assert "cannot be written" in trouble


@pytest.mark.parametrize("all_compiled", [False, True])
def test_what_is_left_is_compiled_by_a_second_worker_once_the_first_is_idle(all_compiled):
    links = []

    def connect():
        links.append(link := Mock(alive=True, **{"receive.return_value": []}))
        return link

    def reply(link, job, answer):
        link.receive.return_value = [WorkerReply(job, answer), WorkerReply(job, done=True)]
        analyst.update([wanted])
        link.receive.return_value = []

    analyst, wanted, check = CompilingAnalyst(connect), SolveJob(Rules()), AllCompiledJob(Rules())
    analyst.update([wanted])
    links[0].send.assert_called_once_with((wanted, check))
    reply(links[0], check, all_compiled)
    assert len(links) == 1
    reply(links[0], wanted, "solved")
    assert len(links) == 2 - all_compiled
    for link in links[1:]:
        link.send.assert_called_once_with((CompileJob(Rules()),))
        link.close.assert_not_called()
        reply(link, CompileJob(Rules()), True)
        link.close.assert_called_once()


@pytest.mark.long
def test_compiling_ahead_leaves_no_kernel_out(harness):
    compile_kernels()
    assert harness.finish(AllCompiledJob(Rules()))
