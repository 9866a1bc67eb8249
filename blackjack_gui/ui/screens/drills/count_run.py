"""A counting drill in progress."""

from functools import partial

import pygame

from ....counting.typed_numbers import count_text
from ....engine.hand import Action
from ....play.drills.count_drilling import CountRun
from ....play.table.view import TableView
from ....presenters.drills.count_drills import CountDrillsPresenter
from ....trainer.counting.skills import CountingSkill
from ....trainer.drills.counting_course import Attempt
from ....trainer.drills.subjects import Prompted, Reply
from ....trainer.grading.offers import offer_of
from ...desktop.sound import SoundEffect
from ...felt.action_bar import HINT_KEY, put_actions, table_screen
from ...felt.cloth import felt_for
from ...felt.layout import Felt
from ...kit.box import Box
from ...kit.marks import Control, Handler
from ...kit.page import Page
from ...kit.widgets import CHOSEN, CONFIRM, PLAIN, PRIMARY, button, empty_state, panel, pill
from ...panels.feedback import put_advice
from ...shell import Scene, Shell
from ...sprites import prepare_a_card
from ...style import theme
from ...style.theme import CONTROL_HEIGHT, GAP, LINE_HEIGHT, MARGIN
from ...style.words import counted
from .count_ending import CountEnding
from .count_entry import NumberEntry
from .count_stage import card_width, put_cloth, put_crib, put_deck, put_hand, put_problem
from .felt_parts import AFTER_A_HINT, put_score

_WIDEST_CHOICE, _TURN_WIDTH = 150, 560


class CountDrillScreen(Scene):
    def __init__(self, shell: Shell, presenter: CountDrillsPresenter) -> None:
        super().__init__(shell)
        self._presenter, self._entry = presenter, NumberEntry()
        self._shown: Prompted | None = None  # the last that was drawn
        self._in_view = False  # a dialog that covers the felt stops the clock
        self._card_width = 0
        self._ending: CountEnding | None = None

    def enter(self) -> None:
        self._shown, self._in_view = None, False

    def hurry(self) -> bool:
        run = self._presenter.run
        return run is not None and self._shown is not self._on_felt(run)

    def drawn(self) -> None:
        if run := self._presenter.run:
            if self._shown is not self._on_felt(run):
                self._entry.clear()
            self._shown, self._in_view = self._on_felt(run), True

    def advance(self, seconds: float) -> bool:
        run = self._presenter.run
        if not (run and self._in_view) or self.hurry():
            return False
        prepare_a_card(self._card_width)
        before = int(run.seconds)
        run.tick(seconds)
        self._in_view = int(run.seconds) == before  # or else once it is drawn again
        return not self._in_view

    def key(self, key: int) -> bool:
        """Types a number. A correction takes the right one, so that the fingers learn it."""
        run = self._presenter.run
        problem = run and self._on_felt(run)
        if not (run and problem) or problem.hand or (run.turning and not run.correction):
            return False
        if not (key in CONFIRM or self._entry.key(key)):
            return False
        number = self._entry.number
        if number is not None and (key in CONFIRM or problem.one_key):
            self._entry.clear()
            if not run.correction:
                self._answer(run, number)
            elif number == problem.answer:
                run.go_on()
        return True

    def lay_out(self, page: Page, box: Box) -> None:
        run = self._presenter.run
        assert run
        if not (problem := self._on_felt(run)):
            assert run.summary
            if not self._ending or self._ending.summary is not run.summary:
                self._ending = CountEnding(self.shell, self._presenter, run, run.summary)
            self._ending.lay_out(page, box)
            return
        area, bar, side = table_screen(box)
        felt = felt_for(area, TableView(run.rules, 0), bets=False)
        width = felt.card_width if problem.hand else card_width(felt)
        self._card_width = round(width * page.scale)
        self._put_felt(page, felt, run, problem)
        _put_score(page, felt, run, problem)
        self._put_choices(page, bar, run, problem)
        buttons, inside = panel(page, side.cut_top(GAP)[1]).cut_bottom(CONTROL_HEIGHT, GAP)
        first, stop = buttons.columns(2, GAP)
        if run.correction:
            _put_working(page, inside, run, problem)
            go_on = Control("go on", first, partial(self._go_on, run), keys=CONFIRM, once=True)
            button(page, go_on, "Next", PRIMARY, keycap=True)
        else:
            _put_feedback(page, inside, run, problem, totals=self._presenter.show_totals)
            button(page, Control("hint", first, run.hint, keys=(HINT_KEY,)), "Hint", keycap=True)
        control = Control("stop", stop, self._presenter.finish, keys=(pygame.K_ESCAPE,), once=True)
        button(page, control, "Stop", keycap=True)

    @staticmethod
    def _on_felt(run: CountRun) -> Prompted | None:
        """None while the summary is shown."""
        return run.correction.problem if run.correction else None if run.summary else run.problem

    def _put_felt(self, page: Page, felt: Felt, run: CountRun, problem: Prompted) -> None:
        if problem.hand:
            totals = self._presenter.show_totals or bool(run.correction)
            put_hand(page, felt, run.rules, problem, totals=totals)
        elif problem.deck and not run.correction:
            left = len(problem.deck) - run.turned
            prompt = "Keep the count, from 0" if left else run.subject.prompt
            box = put_cloth(page, felt, prompt, self._entry.text)
            put_deck(page, felt, box, problem, run.last_turned, left)
        else:
            prompt = "The cards held back" if problem.deck else run.subject.prompt
            put_problem(page, felt, put_cloth(page, felt, prompt, self._entry.text), problem)

    def _put_choices(self, page: Page, bar: Box, run: CountRun, problem: Prompted) -> None:
        if run.turning and not run.correction:
            ways = ("Next card", 1, CONFIRM), ("Next two", 2, (pygame.K_p,))
            boxes = bar.centred(w=_TURN_WIDTH).columns(2, GAP)
            for (label, cards, keys), each in zip(ways, boxes, strict=True):
                # The answers are about to take its place, under a pointer that is still clicking.
                last = run.turned + cards >= len(problem.deck)
                turn = partial(self._turn, run, cards)
                control = Control(label, each, turn, keys=keys, once=last)
                button(page, control, label, style=theme.BUTTON, keycap=True)
            return
        shown = problem.answer if run.correction or run.hinted else None

        def why_not(reply: Reply) -> str | None:
            if run.correction and reply != problem.answer:
                return f"The answer is “{problem.choices[problem.answer]}”. Space goes on."
            return None if reply in problem.choices else "That is not on offer now"

        def choose(reply: Reply) -> None:
            if run.correction:
                self._go_on(run)
            else:
                self._answer(run, reply)

        if problem.hand:
            advised = shown if isinstance(shown, Action) else None
            put_actions(page, bar, offer_of(run.rules, problem.hand), why_not, choose, advised)
            return
        number = len(problem.choices)
        boxes = bar.centred(w=_WIDEST_CHOICE * number).columns(number, theme.TIGHT)
        for (reply, label), each in zip(problem.choices.items(), boxes, strict=True):
            press: Handler = partial(choose, reply)
            control = Control(f"answer:{reply:g}", each, press, why_not(reply), once=True)
            style = theme.BUTTON if each.w > _WIDEST_CHOICE / 3 else theme.STRONG
            button(page, control, label, CHOSEN if reply == self._entry.number else PLAIN, style)
            if reply == shown:
                page.ring(each, theme.GOOD, theme.RADIUS)

    def _turn(self, run: CountRun, cards: int) -> None:
        run.turn(cards)
        self.shell.sound(SoundEffect.CARD)

    def _answer(self, run: CountRun, reply: Reply) -> None:
        self._entry.clear()
        self.shell.sound(SoundEffect.RIGHT if run.answer(reply).correct else SoundEffect.WRONG)

    def _go_on(self, run: CountRun) -> None:
        self._entry.clear()
        run.go_on()


def _put_score(page: Page, felt: Felt, run: CountRun, problem: Prompted) -> None:
    answered = run.answered
    score = f"{run.right:,} of {answered:,} right" if answered else counted(0, "answer")
    style, line = theme.BUTTON, f"{run.remaining} to go"
    if problem.deck:
        seconds = run.correction.millis // 1000 if run.correction else int(run.seconds)
        score, style = f"{seconds // 60}:{seconds % 60:02}", theme.TITLE
    put_score(page, felt, run.title, (score, style), line, run.share_done)


def _put_working(page: Page, box: Box, run: CountRun, problem: Prompted) -> None:
    """Of a correction, or else as a hint."""
    miss = run.correction
    if advice := problem.advice:
        played = miss and miss.given
        put_advice(page, box, advice, advice.grade(played) if isinstance(played, Action) else None)
        return
    badge, box = box.cut_top(LINE_HEIGHT, MARGIN)
    label, colour = ("Mistake", theme.BAD) if miss else ("Hint", theme.BLUE)
    taken = pill(page, badge, label, colour, theme.SMALL_STRONG.tinted(theme.INK), align=0)
    if miss:
        said = f"you said {problem.choices[miss.given].lower()}"
        room = badge.cut_left(taken.w, GAP)[1]
        page.text(room, said, theme.SMALL_STRONG.tinted(colour), "right")
    figure, box = box.cut_top(theme.FIGURE.size + GAP, GAP)
    page.text(figure, problem.choices[problem.answer], theme.FIGURE)
    box = page.paragraph(box, problem.working, theme.BODY.tinted(theme.GOLD_LIGHT))
    crib = run.subject.crib(problem, miss.given if miss else None)
    put_crib(page, box.cut_top(MARGIN)[1], crib)


def _put_feedback(page: Page, box: Box, run: CountRun, problem: Prompted, *, totals: bool) -> None:
    if run.hinted and run.turning:
        empty_state(page, box, f"Hint: the count so far is {count_text(run.count_so_far)}.")
    elif run.hinted and problem.hand and not totals:  # the reason would name the total
        empty_state(page, box, f"Hint: {problem.choices[problem.answer].lower()}.")
    elif run.hinted:
        _put_working(page, box, run, problem)
    elif run.last_was_hinted:
        empty_state(page, box, AFTER_A_HINT)
    elif streak := run.streak:
        top, box = box.cut_top(2 * LINE_HEIGHT)
        page.text(top, f"✓ {len(streak):,} in a row", theme.BUTTON.tinted(theme.GOOD))
        _put_tick(page, box, streak[0])
    else:
        empty_state(page, box, _instructions(run, problem))


def _put_tick(page: Page, box: Box, last: Attempt) -> None:
    """Only the last, since a longer list would soon hold the next answer."""
    problem = last.problem
    timed = f", in {last.millis / 1000:.1f} seconds" * (last.item.skill is CountingSkill.COUNTDOWN)
    words = f"{problem.asked}: {problem.choices[last.given].lower()}{timed}"
    top, box = box.cut_top(theme.CAPTION_HEIGHT, theme.TIGHT)
    page.text(top, "LAST ANSWER", theme.CAPTION)
    page.paragraph(box, words[:1].upper() + words[1:], theme.BODY)


def _instructions(run: CountRun, problem: Prompted) -> str:
    if run.turning:
        return "The clock starts with the first card, and stops when you give the count."
    if problem.hand:
        return "Press the key for your play. The count takes in the cards on the table."
    how = "Type the number, or click it" if problem.one_key else "Type it and press Enter, or click"
    return f"{how}. {'What you missed will come back soon.' if run.attempts else ''}".strip()
