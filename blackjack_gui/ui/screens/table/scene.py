"""The table: play, with the trainer at your side."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ....analysis.jobs import Job
from ....engine import events as ev
from ....engine.hand import Action, Question
from ....engine.money import Cents
from ....engine.table import MAX_SPOTS
from ....play.view import Step, TableView
from ....storage.settings import Mode
from ....trainer.grading import legal_values
from ... import theme
from ...art.felt import betting_circle
from ...dialogs.celebration import Celebration
from ...dialogs.settings import offer_bankroll
from ...felt.action_bar import KEYS, put_actions, table_screen
from ...felt.cloth import put_labels, put_shoe, put_table
from ...felt.layout import Felt
from ...felt.pieces import put_pieces
from ...kit.box import Box
from ...kit.marks import Picture
from ...kit.page import Page
from ...kit.widgets import Note
from ...shell import Scene, Shell
from ...sound import Effect
from ...sprites import prepare_a_card
from ...words import short_money, signed
from .betting_bar import BettingBar
from .playback import Playback
from .trainer_column import TrainerColumn


class TableScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.playback = Playback(self.game.sitting.view, shell.sound)
        self._betting = BettingBar(shell, self._deal)
        self._column = TrainerColumn(shell, self._choose)
        self._seen = False  # whether the table as it now stands has been on the screen
        self._card_widths: tuple[int, ...] = ()
        self.enter()

    @property
    def shown(self) -> TableView:
        """A settlement is labelled as its chips start to move, since its cards already show."""
        step, view = self.playback.step, self.playback.view
        match step and step.event:
            case ev.HandSettled() | ev.InsuranceSettled() if step:
                return step.view
            case ev.HoleRevealed() | ev.DealerDrew() | ev.HandSplit():
                return replace(view, turn=None)
        return view

    def show(self, steps: list[Step]) -> None:
        """With no steps, the table has changed in a way that has no motion."""
        if steps:
            self.playback.add(steps)
        else:
            self.playback = Playback(self.game.sitting.view, self.shell.sound)
        self._seen = False

    def wanted(self) -> Sequence[Job[Any]]:
        job = self.game.shoe_job
        return [job] if job else []

    def enter(self) -> None:
        self._seen = not (self.game.sitting.table.in_round or self.game.sitting.broke)

    def advance(self, seconds: float) -> bool:
        moving = self.playback.step is not None
        self.playback.advance(seconds, self.game.settings.speed)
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
        self.game.coach.start_timing()
        if self.game.sitting.celebrate():
            self.shell.sound(Effect.FANFARE)
            self.shell.open(Celebration(self.shell))
        elif self.game.sitting.broke:
            offer_bankroll(self.shell)

    def key(self, key: int) -> bool:
        table = self.game.sitting.table
        for action, own in KEYS.items():
            if key == own:  # it has no button just now
                self.shell.say(table.why_not(action) or "")
                return True
        return not table.in_round and self._betting.key(key)

    def lay_out(self, page: Page, box: Box) -> None:
        area, bar, side = table_screen(box)
        felt, step, view = Felt(area), self.playback.step, self.playback.view
        progress = 1 if self.game.settings.reduced_motion or not step else self.playback.progress
        betting = not step and not self.game.sitting.table.in_round
        self._card_widths = (round(felt.card_width * page.scale),)
        put_table(page, felt, step.view if step and progress == 1 else self.shown)
        put_shoe(page, felt, view, counting=self.game.settings.show_count)
        self._circles(page, felt, betting)
        put_pieces(page, felt, view, self._bets, step, progress)
        if not step or not (step.event is None or isinstance(step.event, ev.HandSplit)):
            put_labels(page, felt, self.shown)
        if betting:
            self._betting.lay_out(page, felt, bar)
        else:
            self._actions(page, bar)
        self._column.lay_out(page, side, moving=step is not None)

    @property
    def _bets(self) -> Sequence[Cents]:
        """The next bets would give away a bankroll that this round has used up."""
        bets, step = self.game.sitting.bets, self.playback.step
        return bets.last if step and step.view.net is None else bets.amounts

    def _circles(self, page: Page, felt: Felt, betting: bool) -> None:
        view = self.playback.view
        for spot in range(MAX_SPOTS):
            circle, lit = felt.circle(spot), betting and spot == self.game.sitting.bets.spot
            page.add(Picture(circle, partial(betting_circle, lit=lit)))
            staked = sum(hand.stake for hand in view.hands if hand.spot == spot)
            if amount := staked if view.hands and view.net is None else self._bets[spot]:
                style = theme.BUTTON.tinted(theme.GOLD if lit else theme.TEXT)
                page.text(
                    Box(circle.right + theme.GAP, circle.y, 64, circle.h * 0.8),
                    short_money(amount),
                    style,
                )
            elif betting:
                page.text(circle, "+", theme.TITLE.tinted(theme.GOLD), "centre")

    def _actions(self, page: Page, bar: Box) -> None:
        sitting = self.game.sitting
        if self.playback.step or not (now := sitting.table.situation):
            put_actions(page, bar, Question.PLAY, lambda _: "The dealer is busy", self._choose)
            return
        advice = sitting.advice if sitting.stopped or sitting.hinted else None
        put_actions(
            page,
            bar,
            now.question,
            sitting.table.why_not,
            self._choose,
            advice.best if advice else None,
            self._shoe_values(),
        )

    def _shoe_values(self) -> dict[Action, Note]:
        job, solved, now = self.game.shoe_job, self.game.solved, self.game.sitting.table.situation
        if not (job and solved and now and (found := self.game.analyst.answer(job))):
            return {}
        values = legal_values(solved, now, found)[0]
        return {
            action: Note(signed(value, 3), theme.MUTED)
            if place
            else Note(f"{signed(value, 3)} best", theme.GOOD)
            for place, (action, value) in enumerate(values.items())
        }

    def _deal(self) -> None:
        if self.game.sitting.broke:
            offer_bankroll(self.shell)
        else:
            self.show(self.game.sitting.deal())

    def _choose(self, action: Action) -> None:
        sitting = self.game.sitting
        first_answer = not sitting.stopped
        steps = sitting.choose(action, helped=bool(self._shoe_values()))
        if first_answer and sitting.feedback and self.game.settings.mode in (Mode.STOP, Mode.AFTER):
            self.shell.sound(Effect.RIGHT if sitting.feedback.verdict.correct else Effect.WRONG)
        self.show(steps)
