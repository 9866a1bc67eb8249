"""The drill, lesson or exam in progress, as values for the screen, and its commands."""

from collections.abc import Callable, Sequence
from math import ceil
from statistics import median
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.hand import Action
from ...engine.rules import Rules
from ...play.application import Application
from ...play.drills.run import DrillRun
from ...play.drills.sprint import SPRINT_SECONDS
from ...trainer.drills.pages import LessonPage
from ...trainer.drills.questions import Attempt, DrillPlan, DrillQuestion, Reply
from ...trainer.drills.summary import Summary
from ..base import Presenter


class PageView(NamedTuple):
    page: LessonPage
    number: int  # from 1
    pages: int
    onward: str  # the label of the button that leaves it
    can_start_again: bool  # it introduces an exam that was paused


class Scoreboard(NamedTuple):
    figure: str
    line: str
    share: float  # of its meter
    is_clock: bool = False


class QuestionView(NamedTuple):
    title: str
    rules: Rules
    question: DrillQuestion
    score: Scoreboard
    correction: Attempt | None
    hinted: bool
    why_no_hint: str | None
    is_exam: bool
    shows_totals: bool
    message: str  # for the side panel. With none, it shows the working or the streak
    reminder: Sequence[str]  # the rules that answer this hand, while a lesson still shows them
    streak: Sequence[Attempt]
    last_turned: Sequence[Card]
    to_turn: int


class EndView(NamedTuple):
    title: str
    summary: Summary
    outcome: str
    success: bool | None  # None if it was only stopped
    remark: str
    milestone: str
    earns_medal: bool
    keep_going: str  # the label of that button, if there are more questions


class RunPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self._depends_on: Callable[[], object] = lambda: None
        self._began_with: object = None

    @property
    def shown(self) -> PageView | QuestionView | EndView | None:
        if not (run := self._application.drill):
            return None
        if run.page:
            return _page_view(run, run.page)
        if run.summary and not run.correction:
            return _end_view(run, run.summary)
        question = run.correction.question if run.correction else run.question
        assert question
        return QuestionView(
            title=run.plan.title,
            rules=run.rules,
            question=question,
            score=_scoreboard(run, question),
            correction=run.correction,
            hinted=run.hinted,
            why_no_hint=run.why_no_hint,
            is_exam=run.plan.is_exam,
            shows_totals=self.settings.show_totals or bool(run.correction),
            message="" if run.correction else self._message(run, question),
            reminder=run.rules_shown,
            streak=run.streak,
            last_turned=run.last_turned,
            to_turn=0 if run.correction else run.to_turn,
        )

    def start(self, plan: DrillPlan, depends_on: Callable[[], object] = lambda: None) -> None:
        """The run is stopped if what `depends_on` returns changes, as its answers may be wrong."""
        application = self._application
        assert application.solved
        application.drill = DrillRun(
            plan, application.solved, application.recorder, application.stopwatch
        )
        self._depends_on, self._began_with = depends_on, depends_on()

    def update(self) -> bool:
        if stale := bool(self._application.drill) and self._depends_on() != self._began_with:
            self.stop()
        return stale

    def why_not(self, reply: Reply) -> str | None:
        run = self._run
        if run.correction:
            missed = run.correction.question
            words = f"The answer is “{missed.choices[missed.answer]}”. Choose Next to go on."
            return None if reply == missed.answer else words
        assert run.question
        if reply in run.question.choices:
            return None
        if (advice := run.question.advice) and isinstance(reply, Action):
            now, rulebook = advice.situation, advice.standard.solved.chart.rulebook
            if reason := rulebook.why_not(now.shape, now.up.value, reply):
                return reason
        return "That is not on offer now"

    def answer(self, given: Reply) -> bool | None:
        """Answer the question. Return whether that was right, or None in an exam."""
        correct = self._run.answer(given).correct
        return None if self._run.plan.is_exam else correct

    def tick(self, seconds: float) -> bool:
        """Return True if a whole second has passed, or a card has turned."""
        run = self._run

        def shown() -> object:
            return int(run.seconds), run.sprint and ceil(run.sprint.seconds_left), run.to_turn

        before = shown()
        run.tick(seconds)
        return before != shown()

    def hint(self) -> None:
        self._run.hint()

    def turn(self, cards: int) -> None:
        self._run.turn(cards)

    def go_on(self) -> None:
        self._run.go_on()

    def go_back(self) -> None:
        self._run.go_back()

    def keep_going(self) -> None:
        self._run.keep_going()

    def drill_missed(self) -> None:
        """Ask each miss twice, unless that is longer than a drill."""
        assert self._run.summary
        source = self._run.plan.source.of_items(items := self._run.summary.missed_items)
        length = min(source.length(self.settings.drill_length), 2 * len(items))
        self.start(DrillPlan("What I missed", source, length), self._depends_on)

    def finish(self) -> None:
        """Stop by way of the summary, if there is anything to sum up. An exam is only paused."""
        run = self._run
        if run.answered and not run.plan.is_exam and (run.correction or not run.summary):
            run.go_on()
            run.finish()
        else:
            self.stop()

    def stop(self) -> None:
        self._application.drill = None

    @property
    def _run(self) -> DrillRun:
        assert self._application.drill
        return self._application.drill

    def _message(self, run: DrillRun, question: DrillQuestion) -> str:
        if run.plan.is_exam:
            return "Your marks come at the end. Pause whenever you like: your place is kept."
        if run.hinted and run.to_turn:
            return question.hint_after(len(run.turned))
        if run.hinted:  # the reason would name a total that is hidden
            brief = question.advice and not self.settings.show_totals
            return f"Hint: {question.choices[question.answer].lower()}." if brief else ""
        if run.attempts and run.attempts[-1].hinted:
            return "That one had a hint, so it will come back for you to answer by yourself."
        if run.rules_shown:
            return ""
        if run.plan.rules_for and not question.note:
            return "The rule is put away now. Play the last hands from memory."
        return question.note or ("" if run.streak else _instructions(run, question))


def _instructions(run: DrillRun, question: DrillQuestion) -> str:
    if run.to_turn and question.turn_seconds:
        return "The cards turn by themselves: faster after a right count, and slower after a miss."
    if run.to_turn:
        return "The clock starts with the first card, and stops when you give the count."
    if run.sprint and not run.sprint.running:
        return "The minute starts with your first answer, and stops while you read a correction."
    if run.answered and not run.sprint:
        return "What you missed will come back soon."
    if question.takes_numbers:
        return question.how_to_answer
    if question.afterword:
        return "Play the hand for your own table. Then you see what the other game does."
    return "Click your answer, or press its key. If it is right, the next one comes at once."


def _page_view(run: DrillRun, page: LessonPage) -> PageView:
    pages, paused = len(run.plan.pages), run.plan.is_exam and run.answered > 0
    onward = "Next" if run.place + 1 < pages else "Start" if run.plan.is_exam else "Practise"
    return PageView(
        page, run.place + 1, pages, f"Resume at {run.answered + 1}" if paused else onward, paused
    )


def _scoreboard(run: DrillRun, question: DrillQuestion) -> Scoreboard:
    if sprint := run.sprint:
        seconds = ceil(sprint.seconds_left)
        return Scoreboard(_clock(seconds), f"{sprint.right} right", seconds / SPRINT_SECONDS, True)
    to_go = f"{run.remaining} to go"
    if question.turn_seconds:
        return Scoreboard(f"{question.turn_seconds:.2f} s a card", to_go, run.share_done)
    if question.deck:
        seconds = run.correction.millis // 1000 if run.correction else int(run.seconds)
        return Scoreboard(_clock(seconds), to_go, run.share_done, True)
    marked = run.answered and not run.plan.is_exam
    score = f"{run.right:,} of {run.answered:,} right" if marked else f"{run.answered:,} answered"
    if run.plan.pass_mark and not run.answered:
        score = f"{run.plan.pass_mark:.0%} to pass"
    return Scoreboard(score, to_go, run.share_done)


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _end_view(run: DrillRun, summary: Summary) -> EndView:
    plan, out_of_time = run.plan, run.sprint is not None and not run.sprint.seconds_left
    outcome, success = "Time" if out_of_time else "Stopped", None
    if run.passed or (run.question and run.remaining == 0):
        kind = (
            "Exam passed" if plan.is_exam else "Lesson passed" if plan.milestone else "Drill done"
        )
        outcome, success = f"✓ {kind}", True
    elif not run.question:
        outcome, success = "Not yet", False
    more = "" if not run.question else "Another minute" if out_of_time else "Keep going"
    return EndView(
        plan.title,
        summary,
        outcome,
        success,
        _remark(run),
        plan.milestone,
        bool(run.passed and plan.milestone),
        more,
    )


def _remark(run: DrillRun) -> str:
    if sprint := run.sprint:
        words = "" if sprint.seconds_left else f"{sprint.right} right in this minute."
        if not (words and sprint.best):
            return words
        best = "That beats your" if sprint.right > sprint.best else "Your best of this sitting is"
        return f"{words} {best} {sprint.best}."
    own = [attempt for attempt in run.attempts if not attempt.hinted]
    if any(not attempt.question.deck for attempt in own):
        return f"You took about {median(each.millis for each in own) / 1000:.1f} seconds an answer."
    if paces := [
        each.question.turn_seconds for each in own if each.correct and each.question.turn_seconds
    ]:
        return f"Your fastest right count was at {min(paces):.2f} seconds a card."
    times = [attempt.millis / 1000 for attempt in own if attempt.correct]
    return f"Your fastest right deck took {min(times):.1f} seconds." if times else ""
