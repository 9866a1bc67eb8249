"""A question of any drill: the felt, the row of answers, and the panel at the side."""

from functools import partial

import pygame

from ....engine.hand import Action
from ....play.table.view import TableView
from ....presenters.learn.run import QuestionView, RunPresenter
from ....trainer.drills.exhibits import CountedCards, DealtHand, HeldBack
from ....trainer.drills.questions import DrillQuestion, Reply, SpotBet
from ....trainer.grading.offers import offer_of
from ...art.cards import ASPECT
from ...desktop.sound import SoundEffect
from ...felt.action_bar import HINT_KEY, put_actions, table_screen
from ...felt.cloth import felt_for
from ...felt.exhibits import (
    card_width,
    put_bare_felt,
    put_dealt,
    put_deck,
    put_exhibit,
)
from ...felt.layout import Felt
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.telling import News
from ...kit.widgets import CHOSEN, CONFIRM, PLAIN, PRIMARY, button, meter, panel
from ...panels.feedback import SECONDS_TO_NOTICE
from ...shell import Scene, Shell
from ...spoken.questions import asked_words
from ...spoken.rounds import SPACE_GOES_ON
from ...sprites import prepare_a_card
from ...style import theme
from ...style.theme import CONTROL_HEIGHT, GAP
from .number_entry import NumberEntry
from .side import LAST_HAND_HEIGHT, put_side

_NUMBER_WIDTH, _WORDS_WIDTH, _TURN_WIDTH = 150, 300, 560  # the most, for a button or a pair
_AFTER_A_DECK: dict[type, str] = {
    HeldBack: "The cards held back",
    CountedCards: "The count after each card",
}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_TITLE_HEIGHT, _SCORE_WIDTH, _SCORE_HEIGHT = 90, 150, 78


class QuestionScene(Scene):
    def __init__(self, shell: Shell, presenter: RunPresenter) -> None:
        super().__init__(shell)
        self._presenter, self._entry = presenter, NumberEntry()
        self._seen: DrillQuestion | None = None  # the last that the player has seen
        self._in_view = False  # a dialog that covers the felt stops the clock
        self._card_widths: tuple[int, ...] = ()
        self._since_answer = 0.0

    @property
    def _view(self) -> QuestionView | None:
        return view if isinstance(view := self._presenter.shown, QuestionView) else None

    def enter(self) -> None:
        self._seen, self._in_view = None, False

    def hurry(self) -> bool:
        return (view := self._view) is not None and view.question is not self._seen

    def drawn(self) -> None:
        if self.hurry():
            self._entry.clear()
        view = self._view
        self._seen, self._in_view = view.question if view else None, view is not None

    def advance(self, seconds: float) -> bool:
        """Ask for a frame each second and for each card, and stop the clock until it is drawn."""
        self._since_answer += seconds
        if not (self._in_view and (view := self._view)) or self.hurry():
            return False
        prepare_a_card(*self._card_widths)
        self._in_view = not self._presenter.tick(seconds)
        if not self._in_view and (after := self._view) and after.to_turn < view.to_turn:
            self.shell.sound(SoundEffect.CARD)
        turning = view.question.turn_seconds and view.last_turned and view.to_turn
        return not self._in_view or bool(turning)

    def key(self, key: int) -> bool:
        """Take a typed number, which Enter confirms. A correction accepts only the right one, to
        train the fingers."""
        view = self._view
        if not (view and view.question.takes_numbers) or view.to_turn:
            return False
        if key not in _ENTER:
            is_bet = any(isinstance(each, SpotBet) for each in view.question.choices)
            if typed := self._entry.key(key, is_bet=is_bet):
                self.shell.tell(self._entry.text or "Blank")
            return typed
        if (reply := self._entry.reply) is not None:
            self._entry.clear()
            if not view.correction or reply == view.question.answer:
                self._choose(view, reply)
        return True

    def lay_out(self, page: Page, box: Box) -> None:
        presenter, view = self._presenter, self._view
        assert view
        area, bar, side = table_screen(box)
        _put_score(page, self._put_felt(page, area, view), view)
        if view.to_turn:
            self._put_turning(page, bar, view)
        else:
            self._put_choices(page, bar, view)
        buttons, inside = panel(page, side.cut_top(GAP)[1]).cut_bottom(CONTROL_HEIGHT, GAP)
        page.tell(lambda: self._news(view))
        put_side(page, inside, self.shell, view)
        first, stop = buttons.columns(2, GAP)
        if view.correction:
            # Enter ends a typed answer, so one that is pressed from habit must not go on unseen.
            is_seen = self._since_answer >= SECONDS_TO_NOTICE and not self._entry.text
            keys = CONFIRM if is_seen else (pygame.K_SPACE,)
            page.tell(partial(News, SPACE_GOES_ON))
            go_on = Control("go on", first, self._go_on, keys=keys, once=True)
            button(page, go_on, "Next", PRIMARY, keycap=True)
        else:
            hint = Control("hint", first, presenter.hint, view.why_no_hint, keys=(HINT_KEY,))
            button(page, hint, "Hint", keycap=True)
        control = Control("stop", stop, presenter.finish, keys=(pygame.K_ESCAPE,), once=True)
        button(page, control, "Pause" if view.is_exam else "Stop", keycap=True)

    def _news(self, view: QuestionView) -> News:
        """Each question is new, and so is each card that is turned."""
        words = asked_words(view, lambda play: not self._presenter.why_not(play))
        return News(words, (id(view.question), view.to_turn), bool(view.correction))

    def _put_felt(self, page: Page, area: Box, view: QuestionView) -> Felt:
        felt, question = felt_for(area, TableView(view.rules, 0), bets=False), view.question
        exhibit, widths = question.exhibit, [card_width(felt)]
        if isinstance(exhibit, DealtHand):
            widths = [felt.card_width, LAST_HAND_HEIGHT / ASPECT]
            put_dealt(page, felt, view.rules, exhibit, totals=view.shows_totals)
        elif question.deck and not view.correction:
            prompt = "Keep the count, from 0" if view.to_turn else question.prompt
            box = put_bare_felt(page, felt, prompt, self._entry.text)
            held = len(exhibit.cards) if isinstance(exhibit, HeldBack) else 0
            put_deck(page, felt, box, held, view.last_turned, view.to_turn)
        else:
            prompt = _AFTER_A_DECK.get(type(exhibit), question.prompt)
            put_exhibit(page, felt, put_bare_felt(page, felt, prompt, self._entry.text), exhibit)
        self._card_widths = tuple(round(width * page.scale) for width in widths)
        return felt

    def _put_turning(self, page: Page, bar: Box, view: QuestionView) -> None:
        if view.question.turn_seconds:
            why_not = "The cards are turning" if view.last_turned else None
            start = Control(
                "Start", bar.centred(w=_WORDS_WIDTH), partial(self._turn, 1), why_not, keys=CONFIRM
            )
            button(page, start, "Start", PRIMARY, theme.BUTTON, keycap=True)
            return
        ways = ("Next card", 1, CONFIRM), ("Next two", 2, (pygame.K_p,))
        for (label, cards, keys), each in zip(
            ways, bar.centred(w=_TURN_WIDTH).columns(2, GAP), strict=True
        ):
            # The answers are about to take its place, under a pointer that is still clicking.
            control = Control(
                label, each, partial(self._turn, cards), keys=keys, once=cards >= view.to_turn
            )
            button(page, control, label, style=theme.BUTTON, keycap=True)

    def _put_choices(self, page: Page, bar: Box, view: QuestionView) -> None:
        question, choose = view.question, partial(self._choose, view)
        shown = question.answer if view.correction or view.hinted else None
        if isinstance(question.exhibit, DealtHand):
            offer = offer_of(view.rules, question.exhibit.situation)
            advised = shown if isinstance(shown, Action) else None
            put_actions(page, bar, offer, self._presenter.why_not, choose, advised)
            return
        count, worded = len(question.choices), not question.takes_numbers
        boxes = bar.centred(w=(_WORDS_WIDTH if worded else _NUMBER_WIDTH) * count).columns(
            count, theme.TIGHT
        )
        for place, ((reply, label), each) in enumerate(
            zip(question.choices.items(), boxes, strict=True)
        ):
            name, keys = f"answer:{label}", (pygame.K_1 + place,) * worded
            control = Control(
                name,
                each,
                partial(choose, reply),
                self._presenter.why_not(reply),
                keys=keys,
                once=True,
            )
            style = theme.BUTTON if each.w > _NUMBER_WIDTH / 3 else theme.STRONG
            button(
                page,
                control,
                label,
                CHOSEN if reply == self._entry.reply else PLAIN,
                style,
                keycap=worded,
            )
            if reply == shown:
                page.ring(each, theme.GOOD, theme.RADIUS)

    def _turn(self, cards: int) -> None:
        self._presenter.turn(cards)
        self.shell.sound(SoundEffect.CARD)

    def _choose(self, view: QuestionView, reply: Reply) -> None:
        """During a correction, giving the right answer goes on."""
        self._entry.clear()
        if view.correction:
            self._go_on()
            return
        sounds = {True: SoundEffect.RIGHT, False: SoundEffect.WRONG, None: SoundEffect.CARD}
        self.shell.sound(sounds[right := self._presenter.answer(reply)])
        self.shell.tell("Right." * bool(right))
        self._seen, self._since_answer = None, 0.0

    def _go_on(self) -> None:
        self._entry.clear()
        self._presenter.go_on()


def _put_score(page: Page, felt: Felt, view: QuestionView) -> None:
    left = Box(felt.tray.x, felt.tray.y, felt.dealer(2)[1].centre[0] - felt.tray.x, _TITLE_HEIGHT)
    page.paragraph(left, view.title, theme.HEADING.tinted(theme.GOLD))
    corner = Box(felt.shoe.right - _SCORE_WIDTH, felt.shoe.y, _SCORE_WIDTH, _SCORE_HEIGHT)
    (first, second, bar), score = corner.rows(3), view.score
    page.text(first, score.figure, theme.TITLE if score.is_clock else theme.BUTTON, "right")
    page.text(second, score.line, theme.BODY, "right")
    meter(page, bar.centred(h=theme.METER_HEIGHT), score.share, theme.FELT_SHADE)
