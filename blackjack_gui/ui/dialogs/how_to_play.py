"""The help: how the game is played, and the list of keys."""

from math import ceil

from ...engine.cards import parse_cards
from ...engine.notation.terms import TERMS
from ...presenters.window import Screen
from ..desktop import keyboard
from ..kit.box import Box
from ..kit.page import Page
from ..kit.widgets import PRIMARY, captioned, choices
from ..shell import Dialog, Shell
from ..sprites import card_row
from ..style import theme
from .message import Answer, frame, put_answers

_GAME, _WORDS, _KEYS = "The game", "Words", "Keys"
_TERM_WIDTH = 160
_GOAL = (
    "Get closer to 21 than the dealer, without going over. The dealer draws to 17, with no choice. "
    "You have choices, and each hand has a best one: that is basic strategy. The trainer checks "
    "every play that you make, and tells you what a wrong one costs."
)
_VALUES = {
    "2C 7D 9S": "Numbers count as shown",
    "TH JC QD KS": "These all count 10",
    "AH": "An ace is 11, or 1 if need be",
    "AS KH": "Blackjack: it pays extra",
}
_ACTIONS = {
    "H": "Hit: take another card.",
    "S": "Stand: keep what you have.",
    "D": "Double on two cards: twice the bet, for one last card.",
    "P": "Split: play a pair as two hands.",
    "R": "Surrender: give up half the bet.",
    "I": "Insure against a dealer blackjack, or N to decline.",
}


class HowToPlay(Dialog):
    def __init__(self, shell: Shell, *, counting: bool = False) -> None:
        super().__init__(shell)
        self._tab, self._counting = _GAME, counting

    def lay_out(self, page: Page) -> None:
        box = frame(page, "How to play", 860, 480)
        tabs = box.cut_bottom(theme.ANSWER_HEIGHT)[0].cut_left(360)[0]
        answers = Answer("Done (Space)", look=PRIMARY), Answer("Walk me through a hand", self._walk)
        box = put_answers(page, self, box, answers)
        choices(
            page, "help", tabs, {tab: tab for tab in (_GAME, _WORDS, _KEYS)}, self._tab, self._show
        )
        if self._tab == _KEYS:
            _put_keys(
                page, box, _keys(counting=self._counting, listening=page.told is not None), 96
            )
        elif self._tab == _WORDS:
            _put_terms(page, box)
        else:
            _put_game(page, box)

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _walk(self) -> None:
        self.shell.take_course(from_first_hand=True)


def _put_terms(page: Page, box: Box) -> None:
    for (term, meaning), line in zip(TERMS.items(), box.rows(len(TERMS), theme.TIGHT), strict=True):
        page.plate(line, theme.SUNKEN, theme.RADIUS)
        name, rest = line.inset(theme.MARGIN, 0).cut_left(_TERM_WIDTH)
        page.text(name, term, theme.BUTTON.tinted(theme.GOLD))
        page.text(rest, meaning, theme.LEAD)


def _put_game(page: Page, box: Box) -> None:
    box = page.paragraph(box, _GOAL, theme.LEAD).cut_top(theme.PAD)[1]
    values, box = captioned(page, box, "Card values").cut_top(142, theme.PAD)
    for (cards, meaning), column in zip(_VALUES.items(), values.columns(4, theme.PAD), strict=True):
        caption, row = column.cut_bottom(theme.LINE_HEIGHT, theme.TIGHT)
        card_row(page, row.cut_top(theme.TIGHT)[1].cut_right(theme.PAD)[1], parse_cards(cards))
        page.text(caption, meaning, theme.QUIET)
    _put_keys(page, captioned(page, box, "Your choices"), _ACTIONS, 30)


def _keys(*, counting: bool, listening: bool) -> dict[str, str]:
    command = keyboard.command_name()
    return {
        "Space": "Deal, or confirm (Enter too)",
        "H S D P R": "Hit, stand, double, split, surrender",
        "I  N": "Insure, decline",
        "T  W": "Hint; show or hide the maths",
        "Same key": "Insist on a play that was stopped",
        "0 to 9": "Type a bet",
        "↑ ↓": "Raise or lower the bet",
        "← →": "Choose one of the three spots",
        "C  B": "Clear the bets, or repeat the last",
        **({"O, L": "Sit a round out and keep counting, or leave the shoe"} if counting else {}),
        f"{command}+1 to {len(Screen)}": ", ".join(Screen),
        **({"A, F6": "Say the hand again; read the next line"} if listening else {}),
        "Tab": "Move the focus; arrows then move it too",
        "Minus": "Take off the chip that has the focus",
        "Esc": "Close what is open",
        "F1": "This help",
        "F2": "Settings",
        keyboard.full_screen_name(): "Full screen",
        "M": "Mute",
        f"{command}+Q": "Quit",
    }


def _put_keys(page: Page, box: Box, keys: dict[str, str], width: float) -> None:
    lines = [
        line for column in box.columns(2, theme.PAD) for line in column.rows(ceil(len(keys) / 2))
    ]
    for (key, meaning), line in zip(keys.items(), lines, strict=False):
        cap, line = line.cut_left(width, theme.MARGIN)
        page.plate(cap.centred(h=theme.TAG_HEIGHT), theme.RAISED, theme.SMALL_RADIUS + 2)
        page.text(cap, key, theme.SMALL_STRONG.tinted(theme.GOLD), "centre")
        page.text(line, meaning, theme.BODY)
