"""Lays out the felt, the buttons and the trainer's column, and animates each round."""

from collections.abc import Callable, Sequence
from functools import partial

from ....engine.hand import PLAYS, Action
from ....engine.money import Cents
from ....play.table.view import TableView
from ....presenters.dialogs.settings import SettingsPresenter
from ....presenters.goal import GoalPresenter
from ....presenters.table.betting import BettingPresenter
from ....presenters.table.count import TableCountPresenter
from ....presenters.table.exam import ExamPresenter
from ....presenters.table.round import TablePresenter
from ....trainer.counting.count_grades import CountGrade
from ....trainer.counting.skills import CountingSkill
from ....trainer.grading.offers import offer_of
from ...desktop.sound import SoundEffect
from ...dialogs.celebration import Celebration
from ...dialogs.settings import offer_bankroll
from ...felt.action_bar import KEYS, put_actions, table_screen
from ...felt.cloth import felt_for, put_labels, put_shoe, put_table
from ...felt.flourish import Flourish, put_glow, put_sparks
from ...felt.pieces import put_pieces
from ...felt.playback import Playback
from ...felt.side_bets import put_side_results
from ...felt.spots import NextBets, put_spots
from ...kit.box import Box
from ...kit.page import Page
from ...kit.telling import News
from ...kit.widgets import Note
from ...panels.feedback import SECONDS_TO_NOTICE
from ...shell import Scene, Shell
from ...spoken.cards import Suits
from ...spoken.rounds import Narrator, question_words
from ...sprites import prepare_a_card
from ...style import theme
from ...style.words import signed
from .betting_bar import BettingBar, RoundMoves
from .count_question import CountQuestion
from .trainer_column import TrainerColumn


class TableScene(Scene):
    def __init__(
        self,
        shell: Shell,
        presenter: TablePresenter,
        betting: BettingPresenter,
        count: TableCountPresenter,
        settings: SettingsPresenter,
        exam: ExamPresenter,
        goal: GoalPresenter,
    ) -> None:
        super().__init__(shell)
        self._presenter, self._betting, self._count = presenter, betting, count
        self._offer_bankroll = partial(offer_bankroll, shell, settings)
        self.playback = Playback(presenter.view, shell.sound)
        moves = RoundMoves(self._deal, self._sit_out, self._leave)
        self._betting_bar = BettingBar(shell, betting, moves)
        self._column = TrainerColumn(shell, presenter, count, exam, goal, self._choose, moves)
        self._seen = False  # whether the table as it now stands has been on the screen
        self._card_widths: tuple[int, ...] = ()
        self._unnoticed = 0.0  # seconds left, in which a key pressed from habit deals nothing
        self.enter()

    @property
    def shown(self) -> TableView:
        return self.playback.shown

    @property
    def _flourish(self) -> Flourish | None:
        return None if self._presenter.settings.reduced_motion else self.playback.flourish

    @property
    def _narrator(self) -> Narrator:
        settings, rules = self._presenter.settings, self._presenter.view.rules
        suits = Suits.ALL if self._betting.side_bets or rules.spanish_bonuses else Suits.NONE
        if suits is Suits.NONE and settings.counting and settings.count_setup.system.red_sevens:
            suits = Suits.COLOUR_OF_SEVENS
        return Narrator(settings.show_totals, suits)

    @property
    def _question(self) -> str:
        if not (now := self._presenter.situation):
            return ""
        legal = (play for play in PLAYS if not self._presenter.why_not(play))
        return question_words(self._presenter.view.rules, now, legal)

    def _table_words(self) -> str:
        return f"{self._narrator.of_table(self._presenter.view)} {self._question}".strip()

    def catch_up(self, *, aloud: bool = True) -> bool:
        """Take in what has happened at the table, from any screen. Return True if anything has."""
        steps, view = self._presenter.take_steps(), self._presenter.view
        if steps and view.seating == self.playback.view.seating:
            self.playback.add(steps)
            if aloud and self.shell.is_heard:
                said = f"{self._narrator.of_steps(steps)} {self._question}"
                self.shell.tell(said.strip(), last=True)
        elif self.playback.last_view is not view:  # it has changed in a way that has no motion
            self.playback = Playback(view, self.shell.sound)
        else:
            return False
        self._seen = False
        return True

    def enter(self) -> None:
        self._seen = not (self._presenter.in_round or self._presenter.broke)
        self.catch_up(aloud=False)

    def advance(self, seconds: float) -> bool:
        self._unnoticed -= seconds
        moving = self.playback.step is not None or self._flourish is not None
        self.playback.advance(seconds, self._presenter.settings.speed)
        if not moving:
            prepare_a_card(*self._card_widths)
        return moving or not self._seen

    def hurry(self) -> bool:
        self.playback.finish()
        return not self._seen

    def drawn(self) -> None:
        if self._seen or self.playback.step:
            return
        self._seen = True
        self._presenter.shown()
        if self._presenter.celebrate():
            self.shell.celebrate()
            self.shell.open(Celebration(self.shell, self.shown.bankroll))
        elif self._presenter.broke:
            self._offer_bankroll()

    def key(self, key: int) -> bool:
        for action, own in KEYS.items():
            if key == own:  # it has no button just now
                self.shell.say(self._presenter.why_not(action) or "")
                return True
        return not self._presenter.in_round and self._betting_bar.key(key)

    def lay_out(self, page: Page, box: Box) -> None:
        area, bar, side = table_screen(box)
        self._bar_and_side = bar, side
        step, view = self.playback.step, self.playback.view
        felt = felt_for(area, view, side_bets=self._betting.side_bets)
        progress = (
            1 if self._presenter.settings.reduced_motion or not step else self.playback.progress
        )
        betting = not step and not self._presenter.in_round
        self._card_widths = (round(felt.card_width * page.scale),)
        put_table(page, felt, step.view if step and progress == 1 else self.shown)
        page.describe(area, self._table_words)
        page.tell(lambda: News(self._table_words(), "the table"))  # new only on coming to it
        if flourish := self._flourish:
            put_glow(page, felt, self.shown, flourish)
        put_shoe(
            page,
            felt,
            view,
            self._count.figures(view),
            decks_left=self._presenter.settings.show_decks_left,
        )
        bets = self._betting
        stakes = {spot: bets.side_stakes(spot) for spot in view.seating.own}
        chosen = (bets.spot, bets.side_bet) if betting else None
        put_spots(page, felt, view, NextBets(self._bets, stakes, chosen))
        put_pieces(page, felt, view, self._bets, step, progress)
        if flourish:
            put_sparks(page, felt, self.shown, flourish)
        put_side_results(page, felt, self.shown)
        if self.playback.shows_labels:
            put_labels(page, felt, self.shown, totals=self._presenter.settings.show_totals)
        if betting:
            self._betting_bar.lay_out(page, felt, bar)
        else:
            self._put_actions(page, bar)
        self._column.lay_out(page, side, moving=step is not None)

    @property
    def _bets(self) -> Sequence[Cents]:
        """The next bets would give away a bankroll that this round has used up."""
        bets, step = self._betting, self.playback.step
        if not step or step.view.net is not None:
            return bets.with_the_others(bets.amounts)
        staked = self.playback.last_view.sat_out is None
        return bets.with_the_others([bet * staked for bet in bets.last])

    def _put_actions(self, page: Page, bar: Box) -> None:
        presenter = self._presenter
        if self.playback.step or not (now := presenter.situation):
            put_actions(page, bar, None, lambda _: "The dealer is busy", self._choose)
            return
        notes = {
            action: Note("Free", theme.GOOD) for action in now.legal if presenter.is_free(action)
        }
        notes |= {
            action: Note(signed(value, 3))
            if place
            else Note(f"{signed(value, 3)} best", theme.GOOD)
            for place, (action, value) in enumerate(presenter.shoe_values.items())
        }
        advised = advice.best if (advice := presenter.advice) else None
        offer = offer_of(presenter.view.rules, now)
        put_actions(page, bar, offer, presenter.why_not, self._choose, advised, notes)

    def _deal(self) -> None:
        if self._unnoticed <= 0:
            self._begin_round(self._presenter.deal, self._betting.why_not_deal())

    def _sit_out(self) -> None:
        self._begin_round(self._presenter.sit_out, self._betting.why_not_sit_out())

    def _leave(self) -> None:
        self._begin_round(self._presenter.leave, self._betting.why_not_leave())

    def _begin_round(self, begin: Callable[[], None], refusal: str | None) -> None:
        if self._presenter.broke:
            self._offer_bankroll()
        elif refusal or not self._ask_what_is_due():
            begin()
            if not self.catch_up():  # the bet was stopped
                self.shell.sound(SoundEffect.WRONG)

    def _ask_what_is_due(self) -> bool:
        if skill := self._count.due:
            say = self._count.say_aces if skill is CountingSkill.ACES else self._count.say_count
            answer = partial(self._answer, say)
            self.shell.open(CountQuestion(self.shell, skill, answer, lambda: self._bar_and_side))
        return skill is not None

    def _answer(self, say: Callable[[str], CountGrade | None], text: str) -> None:
        """The word on the running count waits for the aces, if those are asked for too."""
        grade = say(text)
        if not self._ask_what_is_due() and grade:
            self.shell.sound(SoundEffect.RIGHT if grade.correct else SoundEffect.WRONG)
            self._unnoticed = 0 if grade.correct else SECONDS_TO_NOTICE
            if not self._presenter.speaks:
                self.shell.say(grade.title)
        self._presenter.shown()

    def _choose(self, action: Action) -> None:
        if (right := self._presenter.choose(action)) is not None:
            self.shell.sound(SoundEffect.RIGHT if right else SoundEffect.WRONG)
            self.shell.tell("Right." * right)
        self.catch_up()
        self._seen = False
