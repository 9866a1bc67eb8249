import io
import re
from itertools import pairwise

import pytest
from pypdf import PdfReader

from blackjack_gui.counting.conventions import Conventions
from blackjack_gui.counting.count import Count
from blackjack_gui.counting.index_plays.index_card import IndexCard
from blackjack_gui.counting.index_plays.indices import NO_INDICES
from blackjack_gui.counting.leaving import Leaving
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.counting.systems import SYSTEMS
from blackjack_gui.engine.rules import Rules
from blackjack_gui.formats.printing.chart_pdf import chart_pdf
from blackjack_gui.formats.printing.html_page import chart_html
from blackjack_gui.formats.printing.paper import PAPER_COLOURS, Paper
from tests.charts.games import FREE_BET, GAMES
from tests.solved import solve
from tests.ui.layout_faults import contrast


def texts(rules, name=""):
    pages = PdfReader(io.BytesIO(chart_pdf(solve(rules).chart, name))).pages
    assert not any(page.images for page in pages)
    return [" ".join(page.extract_text().split()) for page in pages]


def test_a_page_and_a_card_hold_the_chart_and_the_name_as_text():
    page, card = texts(Rules(), "Казино (Ωμέγα) <b>\\ 東")
    for text in (page, card):
        assert "Казино (Ωμέγα) <b>\\ ?" in text and "late surrender" in text
        assert "8,8 P P P P P P P P P Rp" in text and "Ph" not in text.split()
    assert "13 S S S S S H H H H H" in page and "13–14 S S S S S H H H H H" in card


def test_a_counters_pages_and_cards_have_the_ramp_in_dollars():
    count = Count(SYSTEMS["omega-2"], Rules(), Conventions(ace_side_count=2))
    ramp = parse_ramp("0=0,1=1,3=2x4,4=2x6")
    card, chart = IndexCard(count, NO_INDICES, ramp, 1500, Leaving(-2)), solve(Rules()).chart
    pages = PdfReader(io.BytesIO(chart_pdf(chart, "", card))).pages
    printed = [" ".join(page.extract_text().split()) for page in (pages[1], pages[-1])]
    for text in (*printed, " ".join(re.sub("<.*?>", " ", chart_html(chart, "", card)).split())):
        assert "Up to −2 Leave −1 to 0 Sit out +1 to +2 $15 +3 2 × $60 +4 and up 2 × $90" in text
        assert "add 2 to the running count" in text and "fresh shoe at −2 or below" in text


def test_soft_rows_are_named_by_their_cards_and_their_total():
    page, card = texts(Rules())
    for text in (page, card):
        assert "A,2 (13) H H H Dh Dh H" in text and "A,7 (18) Ds Ds Ds Ds Ds S S H H H" in text
    assert "A,10 (21) S" in page and "A,9+ (20+) S" in card
    assert "<th>A,7 (18)</th>" in chart_html(solve(Rules()).chart)


@pytest.mark.parametrize(
    ("paper", "inches"), [(Paper.LETTER, (8.5, 11)), (Paper.A4, (8.27, 11.69))]
)
def test_every_page_is_of_the_paper_chosen_and_its_plays_are_in_large_type(paper, inches):
    pages = PdfReader(io.BytesIO(chart_pdf(solve(Rules()).chart, paper=paper))).pages
    for page, least in zip(pages, (14, 9), strict=True):
        assert [side / 72 for side in page.mediabox[2:]] == pytest.approx(inches, abs=0.01)
        assert min(type_sizes(page, "S")[:50]) >= least
    assert f"size: {paper};" in chart_html(solve(Rules()).chart, paper=paper)


def type_sizes(page, text):
    found = []
    page.extract_text(visitor_text=lambda said, *rest: found.append((said.strip(), rest[-1])))
    return [size for said, size in found if said == text]


@pytest.mark.parametrize("rules", GAMES)
def test_extra_sections_are_on_a_second_page_and_a_second_card(rules):
    _, page, cards = texts(rules)
    assert "Special hands Overrides the main card" in cards
    # The one free pair that differs does so only after its split, which is not printed.
    for title in set(list(solve(rules).chart.sections())[3:]) - {"Free hand: pairs"}:
        assert title in page and title.upper() in cards


def test_free_plays_are_named_on_the_page_and_the_card():
    page, _, cards = texts(FREE_BET)
    assert all("Doubling two-card hard 9 to 11 is free." in text for text in (page, cards))


def test_the_plays_are_five_greys_with_legible_letters():
    greys = sorted(0.299 * r + 0.587 * g + 0.114 * b for (r, g, b), _ in PAPER_COLOURS.values())
    assert min(b - a for a, b in pairwise(greys)) > 30
    assert min(contrast(*colours) for colours in PAPER_COLOURS.values()) > 4.5
