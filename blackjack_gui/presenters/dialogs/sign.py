"""Copy the sign: the answers so far, the table that they make, and the verdict on it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from ...analysis.jobs import Job
from ...counting.price import Price
from ...engine.errors import InputError
from ...engine.money import dollars, money
from ...engine.notation.plain_words import rules_in_words
from ...engine.notation.presets import Region
from ...engine.notation.sign import (
    LIKELIEST_MINIMUM,
    USUAL_GAMES,
    SignLine,
    UsualGame,
    limits_of_sign,
    rules_of_sign,
    sign_words,
    tables_to_look_for,
    usual_game_like,
)
from ...engine.rules import Value
from ...engine.venue import Venue
from ...play.application import Application
from ...storage import presets as rules_files
from ...storage.settings.values import MOST_DOLLARS, Settings
from ..base import Presenter

_NAME = "My casino"
_BETS_IN_A_BANKROLL, _FEWEST_BETS_HELD = 40, 20


class DearestRule(NamedTuple):
    words: str
    assumed: bool
    look_for: str
    saving: float  # cents an hour, between the two prices as they are shown
    better: Price


class SignPresenter(Presenter):
    longest_name = rules_files.MOST_NAME

    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.is_open = self.rules_complete = False
        self.game = USUAL_GAMES[0]
        self.answers: dict[SignLine, Value] = {}  # what is not here is not known
        self.minimum: int | None = None
        self._typed_name = ""
        self._taken_names: set[str] = set()
        self._make_table()

    @property
    def name(self) -> str:
        """The name that was typed, or that of the same table if it is saved, or an unused one."""
        if self._typed_name:
            return self._typed_name
        tables = self._application.named_tables.listed
        own = [each for each in tables if each.preset.place is Region.YOURS]
        if same := [each for each in own if replace(each.venue, name="") == self.table]:
            return same[0].preset.title
        names = (f"{_NAME} {n}" if n > 1 else _NAME for n in count(1))
        return next(name for name in names if name.casefold() not in self._taken_names)

    @property
    def bet(self) -> int:
        """The minimum, unless the user has chosen a usual bet of their own."""
        usual, least = self.settings.trip_bet, self.limits.min_bet
        own = usual not in (Settings.trip_bet, self.settings.limits.min_bet)
        return self.limits.nearest(usual) if own else least

    @property
    def price(self) -> Price | None:
        return self._settled_price(self.table)

    @property
    def share_priced(self) -> float:
        tables = self.table, *self._better.values()
        return sum(self._settled_price(each) is not None for each in tables) / len(tables)

    @property
    def dearest(self) -> DearestRule | None:
        """The rule whose change saves most. It is None while `share_priced` is under 1, and when
        no change saves anything."""
        prices = {line: self._settled_price(table) for line, table in self._better.items()}
        known = {line: price for line, price in prices.items() if price}
        if not (ours := self.price) or not known or len(known) < len(prices):
            return None
        line = max(known, key=lambda each: known[each].hourly)
        better, rules = known[line], self.table.rules
        if (saving := round(better.hourly) - round(ours.hourly)) <= 0:
            return None
        wanted = sign_words(better.venue.rules, line)
        if line is SignLine.DECKS and not rules.cut_card:
            wanted += ", dealt from a shoe"
        return DearestRule(
            sign_words(rules, line), line not in self.answers, wanted, saving, better
        )

    @property
    def assumed(self) -> list[str]:
        """The values that were taken for each *Don't know*."""
        unknown = [sign_words(self.table.rules, e) for e in SignLine if e not in self.answers]
        least = f"{money(dollars(self.limits.min_bet))} minimum"
        return [*unknown, *[least] * (self.minimum is None)]

    @property
    def unasked(self) -> list[str]:
        """The rules that no question settles, which are those of the usual game."""
        rules = self.table.rules
        asked = {*SignLine} if rules.cut_card else {*SignLine, "cut_card"} - {SignLine.DECKS}
        said = [words for key, words in rules_in_words(rules).items() if key not in asked]
        return [*said, f"{money(dollars(self.limits.max_bet))} maximum"]

    @property
    def fresh_bankroll(self) -> int | None:
        """The dollars to practise with, if this minimum is too high for what the user holds."""
        table, least = self._application.sitting.table, self.limits.min_bet
        short = table.bankroll < dollars(least * _FEWEST_BETS_HELD)
        due = short and least > self.settings.limits.min_bet and not table.in_round
        return self._starting_bankroll if due else None

    def begin(self) -> None:
        application = self._application
        application.play.refuse_in_rehearsal()
        application.named_tables.read_again()
        self._taken_names = {
            n.casefold() for n in rules_files.saved_preset_files(application.store.folder)
        }
        self.answers, self.minimum, self._typed_name = {}, None, ""
        self.is_open, self.rules_complete = True, False
        self.choose_game(usual_game_like(application.next_venue.rules))

    def end(self) -> None:
        self.is_open = False

    def wanted(self) -> Sequence[Job[Any]]:
        """The tables are priced while the last question is read, since it changes no edge."""
        tables = (
            (self.table, *self._better.values()) if self.is_open and self.rules_complete else ()
        )
        return [job for table in tables for job in self._application.pricing.wanted(table)]

    def choose_game(self, game: UsualGame) -> None:
        self.game = game
        self._make_table()

    def answer(self, line: SignLine, value: Value | None) -> None:
        """Take an answer. None is *Don't know*."""
        self.answers.pop(line, None)
        if value is not None:
            self.answers[line] = value
        self._make_table()

    def answer_minimum(self, amount: int | None) -> None:
        if amount is not None:
            limits_of_sign(amount)  # which refuses one that no table can have
        self.minimum = amount
        self._make_table()

    def rename(self, name: str) -> None:
        self._typed_name = rules_files.checked_name(name)

    @property
    def replaces_another(self) -> bool:
        return self._typed_name.casefold() in self._taken_names

    def save_and_play(self) -> str:
        """Make this the table that is played, even if it cannot be saved. Return what to say."""
        application, name, bet, fresh = self._application, self.name, self.bet, self.fresh_bankroll
        try:
            name = application.named_tables.save(name, self.table).name
            said = f"Saved. Your table is now {name}."
        except InputError as error:
            name, said = "", f"{error}. You are playing its rules all the same."
        self.save_settings(replace(self.settings, starting_bankroll=self._starting_bankroll))
        draft = application.draft
        draft.rules, draft.limits, draft.pace = self.table.rules, self.limits, self.table.pace
        application.play_edited_rules(name)
        application.change_flat_bet(bet, self.limits)
        if fresh:
            application.play.fresh_bankroll()
        return said + " The new rules start after this round." * bool(
            application.sitting.next_rules
        )

    @property
    def _starting_bankroll(self) -> int:
        enough = min(MOST_DOLLARS, self.limits.min_bet * _BETS_IN_A_BANKROLL)
        return max(self.settings.starting_bankroll, enough)

    def _make_table(self) -> None:
        rules = rules_of_sign(self.game.rules, self.answers)
        self.limits = limits_of_sign(self.minimum or LIKELIEST_MINIMUM)
        self.table = Venue(rules, self.limits, self.settings.pace)
        better = tables_to_look_for(rules).items()
        self._better = {line: replace(self.table, rules=each) for line, each in better}

    def _settled_price(self, table: Venue) -> Price | None:
        pricing = self._application.pricing
        price = pricing.flat(table, self.bet)  # which also takes in the worker's last answer
        return None if pricing.settled_edge(table) is None else price
