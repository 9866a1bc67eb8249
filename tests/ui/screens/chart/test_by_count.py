import io

from pypdf import PdfReader

from blackjack_gui.formats.printing.paper import Paper
from blackjack_gui.formats.printing.writers import CHART_WRITERS
from blackjack_gui.strategy.rows import Cell, Kind, Row
from tests.ui.screens.chart.test_scene import check_layout, on_the_chart

BUTTON = "The chart by the count"


def test_a_player_who_does_not_count_sees_nothing_of_it(home):
    assert "count" not in on_the_chart(home).text.lower()


def test_the_slider_changes_the_cells_that_the_indices_name(home):
    player = on_the_chart(home, counting=True)
    presenter, twelve = player.presenter.chart, Cell(Row(Kind.HARD, 12), 2)
    assert "With no surrender, stand from 0" in player.text  # beside 16 v 10
    check_layout(player)
    player.click(BUTTON)
    assert presenter.by_count.at == 0 and "Insure" not in player.text
    assert twelve not in presenter.by_count.changed
    player.app.input.focus = "count"
    player.press("right right right right")
    assert str(presenter.by_count.changed[twelve]) == "S"
    assert "Insure" in player.text and "Hard 12 v 2" in player.text
    chosen = set(presenter.by_count.changed)
    player.click("indices:True")
    assert chosen < set(presenter.by_count.changed)
    check_layout(player)


def test_a_table_that_cannot_be_counted_says_why(home):
    player = on_the_chart(home, rules={"cut_card": 0}, counting=True)
    player.click(BUTTON)
    assert "shuffles before every round" in player.text


def test_a_counter_prints_their_indices_and_is_not_told_never_to_insure(home):
    presenter = on_the_chart(home, counting=True).presenter.chart
    pdf, html = (
        CHART_WRITERS[e](presenter.chart, "", presenter.index_card, Paper.A4)
        for e in (".pdf", ".html")
    )
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]
    chart, indices, cards, bets = pages
    assert "Up to 0 $5 +1 $10 +2 $20 +3 $40 +4 and up $60" in bets
    assert "Insure at a true count of +3 or above" in chart and "Never" not in " ".join(pages)
    assert all("Hard 16 v 10 0 Stand Hit" in text for text in (indices, cards))
    assert "<th>Hard 16 v 10</th><td>0</td>" in html.decode()
