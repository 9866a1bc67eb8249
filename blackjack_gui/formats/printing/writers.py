"""Maps the ending of a file's name to the function that writes a chart in that form."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from ...counting.index_plays.index_card import IndexCard
from ...strategy.chart import Chart
from .csv_files import chart_csv
from .html_page import chart_html
from .paper import Paper

# Each takes the chart, the game's name, any indices, and the paper. Only the forms for printing use
# the last two.
ChartWriter: TypeAlias = Callable[[Chart, str, IndexCard | None, Paper], bytes]


def _pdf(chart: Chart, name: str, card: IndexCard | None, paper: Paper) -> bytes:
    from .chart_pdf import chart_pdf  # late, since its library is slow to import

    return chart_pdf(chart, name, card, paper)


def _html(chart: Chart, name: str, card: IndexCard | None, paper: Paper) -> bytes:
    return chart_html(chart, name, card, paper).encode()


def _csv(chart: Chart, name: str, _card: IndexCard | None, _paper: Paper) -> bytes:
    return chart_csv(chart, name).encode()


CHART_WRITERS: Mapping[str, ChartWriter] = {
    ".pdf": _pdf,
    ".html": _html,
    ".htm": _html,
    ".csv": _csv,
}
