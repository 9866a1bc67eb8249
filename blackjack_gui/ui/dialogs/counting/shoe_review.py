"""Plots a finished shoe's count and bets by round, and marks where the count was lost."""

from collections.abc import Callable, Sequence
from math import ceil

from ....counting.typed_numbers import count_text
from ....engine.money import money
from ....trainer.record.shoe_review import ShoeReview
from ....trainer.record.table_answers import bet_verdict
from ...kit.box import Box
from ...kit.marks import Control, Plate
from ...kit.page import Page
from ...kit.plots import Plot
from ...kit.widgets import PRIMARY, captioned
from ...shell import Dialog, Shell
from ...style import theme
from ...style.theme import GAP, TIGHT
from ...style.words import short_money
from ..message import Answer, frame, put_answers

_WIDTH, _HEIGHT, _SIDE_WIDTH, _MARK, _DONE_WIDTH = 940, 530, 52, 20, 140
_MOST_LABELS, _MOST_LOSSES, _SHADE = 16, 2, 50
_UNASKED = "You were not asked for the count. “Ask me every”, in the counting settings, does that."
_HELP = (
    "Point at a round for more. A dot is the bet that your ramp called for, where yours differed."
)


class ShoeReviewDialog(Dialog):
    def __init__(self, shell: Shell, review: ShoeReview) -> None:
        super().__init__(shell)
        self._review = review

    def lay_out(self, page: Page) -> None:
        review, whole = self._review, frame(page, "Your last shoe", _WIDTH, _HEIGHT)
        box = put_answers(page, self, whole, [Answer("Done", look=PRIMARY)])
        box = page.paragraph(box, review.summary, theme.BODY)
        colour = theme.BAD if review.lost else theme.MUTED
        box = page.paragraph(box, self._losses, theme.BODY.tinted(colour)).cut_top(GAP)[1]
        upper, lower = box.rows(2, TIGHT)
        counts = self._put_counts(
            page,
            captioned(page, upper, f"The {review.rounds[0].reading.method.name} before each round"),
        )
        self._put_bets(page, captioned(page, lower, "Your bets"))
        words, reach = _HELP, counts._replace(h=box.bottom - counts.y)
        for place, column in enumerate(reach.columns(len(review.rounds))):
            control = Control(f"round:{place}", column, tab_stop=place == 0)
            control.label = self._round_words(place) if page.told is not None else ""
            page.control(control)
            words = self._round_words(place) if page.aims_at(control) else words
        foot = whole.cut_bottom(theme.ANSWER_HEIGHT)[0].cut_right(_DONE_WIDTH)[1]
        page.paragraph(foot, words, theme.SMALL if words is _HELP else theme.SMALL_STRONG)

    @property
    def _losses(self) -> str:
        lost = self._review.lost
        more = ["The other times are shaded too."] * (len(lost) > _MOST_LOSSES)
        said = " ".join([*(each.words for each in lost[:_MOST_LOSSES]), *more])
        return said if self._review.checks else _UNASKED

    def _put_counts(self, page: Page, box: Box) -> Box:
        review, (marks, box) = self._review, box.cut_top(_MARK)
        counts = [each.reading.count for each in review.rounds]
        about = f"A plot of the count, from {count_text(min(counts))} to {count_text(max(counts))}."
        plot = self._plot(page, box, (min(counts) - 1, max(counts) + 1), count_text, (), about)
        for each in review.checks:
            start, end = (plot.at(played - 0.5, 0)[0] for played in (each.since, each.played))
            mark, colour = ("✓", theme.GOOD) if each.check.is_right else ("×", theme.BAD)
            if not each.check.is_right:
                page.add(Plate(plot.box._replace(x=start, w=end - start), theme.BAD, alpha=_SHADE))
            page.plate(plot.box._replace(x=end, w=1), colour)
            if plot.box.w / len(counts) * (each.played - each.since) >= _MARK / 2:
                place = Box.around((end, marks.centre[1]), _MARK, _MARK)
                with page.untold():
                    page.text(place, mark, theme.SMALL_STRONG.tinted(colour), "centre")
        plot.line(list(enumerate(counts)), theme.BLUE)
        for point in enumerate(counts):
            plot.dot(point, theme.BLUE, theme.SNUG)
        return plot.box

    def _put_bets(self, page: Page, box: Box) -> None:
        rounds = self._review.rounds
        most = max(max(each.staked, each.missed or 0) for each in rounds)
        labels = [(n, str(n + 1)) for n in range(0, len(rounds), ceil(len(rounds) / _MOST_LABELS))]
        about = f"A plot of your bets, of up to {money(max(each.staked for each in rounds))}."
        plot = self._plot(
            page, box, (0, max(most, 100)), lambda cents: short_money(round(cents)), labels, about
        )
        for place, each in enumerate(rounds):
            plot.bar(place, each.staked, theme.GOLD if each.missed is None else theme.BAD)
            if each.missed is not None:
                plot.dot((place, each.missed), theme.TEXT, GAP)

    def _plot(
        self,
        page: Page,
        box: Box,
        ys: tuple[float, float],
        label: Callable[[float], str],
        marks: Sequence[tuple[float, str]],
        about: str,
    ) -> Plot:
        xs = -0.5, len(self._review.rounds) - 0.5
        return Plot(page, box, xs, ys, label, marks, _SIDE_WIDTH, about=lambda: about)

    def _round_words(self, place: int) -> str:
        each = self._review.rounds[place]
        bet = bet_verdict(each.bet) if each.bet else f"You bet {money(each.staked)}."
        net = money(each.net, signed=True)
        return f"Round {place + 1}. {each.reading.working} {bet} The result was {net}."
