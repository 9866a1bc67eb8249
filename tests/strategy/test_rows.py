import pytest

from blackjack_gui.strategy.rows import Cell, Kind, Row


@pytest.mark.parametrize(
    ("row", "key", "title"),
    [
        (Row(Kind.HARD, 16), "hard 16 0 1", "Hard 16"),
        (Row(Kind.PAIR, 1), "pair 1 0 1", "Pair of aces"),
        (Row(Kind.SOFT, 18, 4), "soft 18 4 1", "4-card soft 18"),
        (Row(Kind.HARD, 15, 6, or_more=True), "hard 15 6+ 1", "Hard 15 of 6+ cards"),
        (Row(Kind.PAIR, 7, free=True), "free-pair 7 0 1", "Free pair of 7s"),
        (Row(Kind.RESCUE, 16), "rescue 16 0 1", "Doubled 16 or less"),
    ],
)
def test_a_cell_has_a_title_and_a_key_that_reads_back(row, key, title):
    cell = Cell(row, 1)
    assert (cell.key, cell.title) == (key, f"{title} against an ace")
    assert Cell.from_key(key) == cell
