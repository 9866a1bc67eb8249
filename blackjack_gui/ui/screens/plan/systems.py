"""The list of count systems, with their tags and how well each suits the table."""

from functools import partial

from ....counting.systems import SYSTEMS, System, read_system
from ....engine.cards import VALUES, value_name
from ....presenters.plan.count_plan import CountPlan
from ...dialogs.message import Answer, frame, put_answers
from ...dialogs.prompt import Prompt
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CHOSEN, PLAIN, action, button_face
from ...shell import Dialog, Shell
from ...style import theme
from ...style.theme import GAP, TIGHT
from ...style.words import number
from .wording import WAITING

FLAT = "The same every round"
_ABOUT = (
    "A counter adds up a tag for each card seen, and bets more when the cards left favour the "
    "player. The last columns are correlations for your rules: 1.00 would tell perfectly when to "
    "raise the bet, or to insure. Small tags are easier to keep; most people start with Hi-Lo."
)
_OWN_HELP = "Ten tags, ace to ten, in whole or half points. Hi-Lo is -1 1 1 1 1 1 0 0 0 -1."
_WIDTH, _HEIGHT, _NAME_WIDTH, _RATINGS_WIDTH = 820, 500, 170, 200
_LONGEST_TAGS = 80


class SystemList(Dialog):
    def __init__(self, shell: Shell, counting: CountPlan) -> None:
        super().__init__(shell)
        self._counting, counting.choosing = counting, True

    def close(self) -> None:
        self._counting.choosing = False
        super().close()

    def lay_out(self, page: Page) -> None:
        box, why_not = frame(page, "How you bet", _WIDTH, _HEIGHT), self._counting.why_not
        own = box.cut_bottom(theme.ANSWER_HEIGHT)[0].cut_left(_NAME_WIDTH)[0]
        box = put_answers(page, self, box, [Answer("Cancel")])
        if why_not:
            text = f"{why_not}. Change that on the Rules screen to plan a count."
            box = page.paragraph(box, text, theme.BODY.tinted(theme.GOLD))
        else:
            box = page.paragraph(box, _ABOUT, theme.NOTE)
        flat, heads, *rows = box.cut_top(GAP)[1].rows(2 + len(SYSTEMS), TIGHT)
        ink, inside = self._row_button(page, flat, None)
        page.text(inside, FLAT, theme.STRONG.tinted(ink))
        page.text(inside, "No counting", theme.BODY.tinted(ink), "right")
        names = ["Or by a count", *map(value_name, VALUES), "Betting", "Insurance"]
        _put_cells(page, heads.inset(theme.MARGIN, 0), [n.upper() for n in names], theme.CAPTION)
        correlations = self._counting.correlations
        for system, row in zip(SYSTEMS.values(), rows, strict=True):
            ink, inside = self._row_button(page, row, system)
            ratings = [
                "" if each is None else number(each, 2)
                for each in correlations.get(system.name, ())
            ]
            unknown = ["" if why_not else WAITING] * 2
            texts = [system.title, *system.tag_texts, *(ratings or unknown)]
            _put_cells(page, inside, texts, theme.BODY.tinted(ink))
        action(page, own, "Your own tags…", self._ask_tags, why_not=why_not)

    def _row_button(self, page: Page, box: Box, system: System | None) -> tuple[theme.Colour, Box]:
        why_not = self._counting.why_not if system else None
        choose = partial(self._choose, system)
        control = Control(f"system:{system or 'flat'}", box, choose, why_not, once=True)
        look = button_face(page, control, CHOSEN if system == self._counting.system else PLAIN)
        return look.ink, box.inset(theme.MARGIN, 0)

    def _choose(self, system: System | None) -> None:
        self.close()
        self._counting.choose(system)

    def _ask_tags(self) -> None:
        self.close()
        counting = self._counting
        tags = " ".join(f"{tag:g}" for tag in counting.system.tags) if counting.system else ""
        self.shell.open(
            Prompt(
                self.shell,
                "Your own tags",
                lambda typed: counting.choose(read_system(typed)),
                tags,
                _LONGEST_TAGS,
                selected=True,
                help_line=_OWN_HELP,
            )
        )


def _put_cells(page: Page, box: Box, texts: list[str], style: theme.Style) -> None:
    name, box = box.cut_left(_NAME_WIDTH - 2 * theme.MARGIN)
    ratings, tags = box.cut_right(_RATINGS_WIDTH)
    page.text(name, texts[0], style._replace(weight=theme.STRONG.weight))
    for text, cell in zip(
        texts[1:], [*tags.columns(len(VALUES)), *ratings.columns(2)], strict=True
    ):
        page.text(cell, text, style, "centre")
