"""Plays a round's steps back over time. The game is already settled; this only shows it."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from ...engine.dealing import events as ev
from ...play.table.view import Step, TableView
from ...storage.settings.values import Speed
from ..desktop.sound import SoundEffect
from .flourish import Flourish, flourish_for

_PACE = {Speed.RELAXED: 1.5, Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.INSTANT: 0.0}
_OTHERS_PACE = 0.45  # the other players are quick, and so is a spot that is sat out
_SWEEP = 0.34, SoundEffect.SWEEP
_BRIEF_SHUFFLE = 0.4, SoundEffect.SWEEP  # at a table that shuffles before every round
_STEPS: dict[type, tuple[float, SoundEffect | None]] = {
    ev.Shuffled: (1.5, SoundEffect.SHUFFLE),
    ev.CutCardOut: (0.5, SoundEffect.CARD),
    ev.CardDealt: (0.3, SoundEffect.CARD),
    ev.DealerDrew: (0.34, SoundEffect.CARD),
    ev.Peeked: (0.7, SoundEffect.FLIP),
    ev.HoleRevealed: (0.4, SoundEffect.FLIP),
    ev.Insured: (0.25, SoundEffect.CHIP),
    ev.InsuranceSettled: (0.4, SoundEffect.CHIPS),
    ev.SideBetSettled: (0.35, SoundEffect.CHIPS),
    ev.Doubled: (0.25, SoundEffect.CHIP),
    ev.HandSplit: (0.35, SoundEffect.CHIP),
    ev.HandSettled: (0.42, SoundEffect.CHIPS),
    ev.RoundEnded: (0.4, None),
}


class Playback:
    def __init__(self, view: TableView, sound: Callable[[SoundEffect], None]) -> None:
        self.view = view  # as of the last step that has been shown in full
        self.progress = 0.0  # through the next
        self.flourish: Flourish | None = None  # it plays beside the steps, and holds none up
        self._waiting: deque[Step] = deque()
        self._sound = sound

    @property
    def step(self) -> Step | None:
        return self._waiting[0] if self._waiting else None

    @property
    def last_view(self) -> TableView:
        """The view that will be showing once every step has been played."""
        return self._waiting[-1].view if self._waiting else self.view

    @property
    def shown(self) -> TableView:
        """A settlement is labelled as its chips start to move, since its cards already show."""
        step, view = self.step, self.view
        match step and step.event:
            case ev.HandSettled() | ev.InsuranceSettled() | ev.SideBetSettled() if step:
                return step.view
            case ev.HoleRevealed() | ev.DealerDrew() | ev.HandSplit():
                return replace(view, turn=None)
        return view

    @property
    def shows_labels(self) -> bool:
        """False while cards are being swept away or split, as the labels would not follow them."""
        return not (step := self.step) or not (
            step.event is None or isinstance(step.event, ev.HandSplit)
        )

    def add(self, steps: list[Step]) -> None:
        self._waiting += steps
        self._change_felt()

    def advance(self, seconds: float, speed: Speed) -> None:
        self.flourish = self.flourish and self.flourish.after(seconds)
        if not _PACE[speed] and self._waiting:
            self._sound(SoundEffect.CARD)
            self.finish()
        while (step := self.step) and seconds > 0:
            length, effect = _timing(step)
            if not self.progress:
                self.flourish = (self.flourish or flourish_for(step)) if step.event else None
                if effect:
                    self._sound(effect)
            length *= _PACE[speed]
            if seconds < (left := length * (1 - self.progress)):
                self.progress += seconds / length
                return
            seconds -= left
            self.view, self.progress = self._waiting.popleft().view, 0.0
            self._change_felt()

    def finish(self) -> None:
        self.flourish = None
        if self._waiting:
            self.view, self.progress = self._waiting[-1].view, 0.0
            self._waiting.clear()

    def _change_felt(self) -> None:
        """A new game's shoe is shuffled on its own felt. A game left unplayed is not shown."""
        while len(self._waiting) > 1 and all(_shuffles(self._waiting[n]) for n in (0, 1)):
            self._waiting.popleft()
        if (step := self.step) and _shuffles(step) and step.view.rules != self.view.rules:
            self.view = step.view


def _shuffles(step: Step) -> bool:
    return isinstance(step.event, ev.Shuffled)


def _timing(step: Step) -> tuple[float, SoundEffect | None]:
    match step.event:
        case None:
            return _SWEEP
        case ev.Shuffled() if not step.view.rules.cut_card:
            return _BRIEF_SHUFFLE
        case ev.RoundEnded() if (step.view.net or 0) > 0:
            return _STEPS[ev.RoundEnded][0], SoundEffect.WIN
    length, effect = _STEPS.get(type(step.event), (0.0, None))
    theirs = isinstance(step.event, ev.HandEvent) and not step.view.user_plays(
        step.event.hand_id.spot
    )
    return length * (_OTHERS_PACE if theirs else 1), effect
