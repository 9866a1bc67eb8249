"""The tab that compares two to four games side by side."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ....counting.price import Price
from ....engine.money import money
from ....engine.notation.presets import Preset
from ....engine.rules import RULES
from ....engine.venue import pace_words
from ....presenters.rules.editor import RulesPresenter
from ....strategy.comparison import MOST_GAMES, PlayDifference
from ...dialogs.files import FilePicker
from ...dialogs.message import Answer
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import action, button, choices, dropdown, panel
from ...shell import Shell
from ...style import theme
from ...style.theme import GAP, TIGHT
from ...style.words import number
from .counter_ranking import put_ranking, terms_words
from .differences import differ_words, put_play
from .preset_list import PresetList
from .scroll import Scroll
from .shorthand_row import shorthand_prompt

_LABEL_WIDTH, _MOST_COLUMN, _BUTTON_WIDTH, _REMOVE_WIDTH = 200, 420, 150, 28
_WAYS, _WAYS_WIDTH = {True: "Counting", False: "Flat bets"}, 200
_FLAT = "With basic strategy, and the same bet every round."
_LINE, _LINE_GAP = 23, 2
_Line = Callable[[Box], object]


class ComparisonPanel:
    def __init__(
        self,
        shell: Shell,
        presenter: RulesPresenter,
        read_file: Callable[[Callable[[Preset], object], Path], object],
    ) -> None:
        self._shell, self._presenter, self._read_file = shell, presenter, read_file
        self._comparing, self.scroll = presenter.comparing, Scroll()

    def lay_out(self, page: Page, box: Box) -> None:
        ranking = self._presenter.ranking
        foot, box = panel(page, box).cut_bottom(theme.SMALL_CONTROL_HEIGHT, GAP)
        names, box = box.cut_top(theme.SMALL_CONTROL_HEIGHT, GAP)
        self._put_names(page, names)
        if ranking.is_shown:
            put_ranking(page, box, ranking, self.scroll)
        else:
            self._put_flat_betting(page, box)
        buttons, foot = foot.cut_right(_BUTTON_WIDTH, GAP)
        self.scroll.put_buttons(page, buttons)
        if ranking.is_offered:
            ways, foot = foot.cut_left(_WAYS_WIDTH, theme.MARGIN)
            choices(
                page, "way", ways, _WAYS, ranking.is_chosen, partial(setattr, ranking, "is_chosen")
            )
        page.text(foot, terms_words(ranking) if ranking.is_shown else _FLAT, theme.NOTE)

    def _put_flat_betting(self, page: Page, box: Box) -> None:
        edges, box = box.cut_top(theme.TITLE.size + GAP)
        costs, box = box.cut_top(theme.LINE_HEIGHT)
        terms, box = box.cut_top(theme.CAPTION_HEIGHT, TIGHT)
        self._put_prices(page, edges, costs, self._comparing.prices(self._presenter.bet))
        _, columns = self._label_and_games(terms)
        for venue, each in zip(self._comparing.venues, columns, strict=True):
            text = f"{venue.rules.depth_words}, {pace_words(venue.rounds_per_hour())}"
            page.text(each, text, theme.SMALL, "centre")
        for put, row in self.scroll.place(page, self._lines(page), box.lines(_LINE, _LINE_GAP)):
            put(row)

    def _label_and_games(self, row: Box) -> tuple[Box, list[Box]]:
        label, rest = row.cut_left(_LABEL_WIDTH, GAP)
        count = len(self._comparing.games)
        return label, rest.cut_left(min(rest.w, count * _MOST_COLUMN))[0].columns(count, GAP)

    def _put_names(self, page: Page, row: Box) -> None:
        comparing, (label, columns) = self._comparing, self._label_and_games(row)
        full = None if comparing.can_add else f"At most {MOST_GAMES} games fit side by side"
        add = partial(self._ask_game, len(columns))
        action(page, label.cut_left(_BUTTON_WIDTH)[0], "Add a game", add, why_not=full)
        for place, (game, box) in enumerate(zip(comparing.games, columns, strict=True)):
            if comparing.can_remove:
                cross, box = box.cut_right(_REMOVE_WIDTH, _LINE_GAP)
                remove = partial(comparing.remove, place)
                control = Control(f"remove:{place}", cross, remove, once=True, tip="Remove")
                control.label = f"Remove {game.title}"
                button(page, control, "×")
            ask = partial(self._ask_game, place)
            dropdown(
                page,
                Control(f"game:{place}", box, ask, tip=game.title, label=f"Game {place + 1}"),
                game.title,
            )

    def _put_prices(
        self, page: Page, edges: Box, costs: Box, prices: Sequence[Price | None]
    ) -> None:
        order = ", then ".join(game.title for game in self._comparing.games)
        page.describe(edges, lambda: f"Each line below gives {order}.")
        edge_label, edge_boxes = self._label_and_games(edges)
        cost_label, cost_boxes = self._label_and_games(costs)
        page.text(edge_label, "House edge", theme.BODY)
        known = {price.edge_percent for price in prices if price}
        lowest = min(known) if len(known) > 1 and all(prices) else None
        for price, edge in zip(prices, edge_boxes, strict=True):
            if not price:
                page.text(edge, "…", theme.TITLE, "centre")
                continue
            style = theme.TITLE.tinted(theme.GOOD if price.edge_percent == lowest else theme.TEXT)
            page.text(edge, f"{number(price.edge_percent, 3)}%", style, "centre")
        page.text(cost_label, "Cost an hour", theme.BODY)
        for price, cost in zip(prices, cost_boxes, strict=True):
            if price:
                words = f"{money(abs(price.hourly), cents=True)} at {price.bet_words}"
                page.text(
                    cost, f"Earns {words}" if price.hourly > 0 else words, theme.BODY, "centre"
                )

    def _lines(self, page: Page) -> list[_Line]:
        comparing = self._comparing
        rules = [(RULES[key].label, words) for key, words in comparing.rules.items()]
        if len({game.limits for game in comparing.games}) > 1:
            rules.append(
                ("Table limits", [str(game.limits or "Not set") for game in comparing.games])
            )
        if (plays := comparing.plays) is not None:
            status = differ_words(len(plays), "play")
        else:
            status = "A game could not be solved" if comparing.unsolvable else "Solving…"
        return [
            partial(self._put_heading, page, differ_words(len(rules), "rule")),
            *(partial(self._put_rule, page, name, words) for name, words in rules),
            partial(self._put_heading, page, status),
            *(partial(self._put_plays, page, each) for each in plays or ()),
        ]

    def _put_heading(self, page: Page, text: str, row: Box) -> None:
        taken = page.text(row, text.upper(), theme.CAPTION)
        page.plate(row.cut_left(taken.w, GAP)[1].centred(h=1), theme.LINE)

    def _put_rule(self, page: Page, name: str, words: Sequence[str], row: Box) -> None:
        label, columns = self._label_and_games(row)
        page.text(label, name, theme.BODY)
        for text, box in zip(words, columns, strict=True):
            page.text(box, text, theme.QUIET if text == words[0] else theme.STRONG, "centre")

    def _put_plays(self, page: Page, difference: PlayDifference, row: Box) -> None:
        label, columns = self._label_and_games(row)
        page.text(label, difference.cell.short, theme.BODY)
        for game, box in enumerate(columns):
            put_play(page, box.centred(w=_BUTTON_WIDTH), difference, game)

    def _ask_game(self, place: int) -> None:
        shell, presenter, games = self._shell, self._presenter, self._comparing.games
        put = partial(self._comparing.put, place)
        picker = partial(FilePicker, shell, presenter.saved_files, partial(self._read_file, put))
        prompt = partial(shorthand_prompt, shell, partial(self._comparing.put_line, place))
        other_ways = (
            Answer("Open a file…", lambda: shell.open(picker())),
            Answer("Type shorthand…", lambda: shell.open(prompt())),
        )
        chosen = games[place] if place < len(games) else None
        shell.open(PresetList(shell, presenter, put, chosen, other_ways))
