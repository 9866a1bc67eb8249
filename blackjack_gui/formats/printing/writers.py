"""Maps the ending of a file's name to the function that writes a chart in that form."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from ...counting.index_card import IndexCard
from ...strategy.chart import Chart
from .csv_files import chart_csv
from .html_page import chart_html

# Each takes the chart, the game's name, and any indices, which only the forms for printing show.
ChartWriter: TypeAlias = Callable[[Chart, str, IndexCard | None], bytes]


def _pdf(chart: Chart, name: str, card: IndexCard | None) -> bytes:
    from .chart_pdf import chart_pdf  # late, since its library is slow to import

    return chart_pdf(chart, name, card)


def _html(chart: Chart, name: str, card: IndexCard | None) -> bytes:
    return chart_html(chart, name, card).encode()


def _csv(chart: Chart, name: str, _: IndexCard | None) -> bytes:
    return chart_csv(chart, name).encode()


CHART_WRITERS: Mapping[str, ChartWriter] = {
    ".pdf": _pdf,
    ".html": _html,
    ".htm": _html,
    ".csv": _csv,
}
