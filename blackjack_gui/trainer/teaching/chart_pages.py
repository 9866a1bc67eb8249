"""The pages of a lesson on the chart: each rule and its reason, a worked hand, and a summary."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from math import ceil
from random import Random

from ...engine.cards import ACE, TEN, Card, a_value, parse_cards
from ...engine.dealing.round import Round
from ...engine.hand import Action, Shape, why_not
from ...engine.insurance import is_even_money
from ...engine.money import money
from ...engine.plurals import listed
from ...engine.settlement import DEALER_STANDS_ON
from ...strategy.clauses import DOING
from ...strategy.ladder import Rung
from ...strategy.rows import INSURANCE, Kind, Row
from ..course.lessons import EXAM, EXAM_PASS, Lesson, letters_taught
from ..course.syllabus import DRILL_BET, Syllabus
from ..course.today import minutes_for
from ..drills.exhibits import AverageResults, DealtHand, LargeFigure, ShownHand, TableMoment
from ..drills.pages import CaptionedPicture, ChartExcerpt, LessonPage, ListedRule
from ..drills.questions import DrillQuestion
from ..grading.grades import Advice, advise
from ..grading.offers import label_of, offer_of
from ..grading.standards import PrintedChart
from ..reasons.explanations import explain
from .example_hands import hand_outside, typical_hand, winning_round
from .memory_lines import memory_line
from .rule_ideas import idea_of

_MOST_ROWS = 12  # in a piece of the chart
_RULES_A_PAGE = 10
_CARD_NAMES = {"J": "a jack", "Q": "a queen", "K": "a king"}
_PLAIN_ROWS = [Row(Kind.HARD, total) for total in range(5, 20)]  # two cards, and no pair
_REMEMBER = "Remember it by this"
_NO_INSURANCE = "Always decline insurance."


def chart_pages(lesson: Lesson, syllabus: Syllabus, saving: str) -> list[LessonPage]:
    """`saving` says what the lesson is worth to the player."""
    *pages, last = _pages(lesson, syllabus)
    return [*pages, last._replace(footnote=saving)]


def exam_page(hands: int, answered: int) -> LessonPage:
    left, mistakes = hands - answered, hands - ceil(EXAM_PASS * hands)
    terms = [
        (
            f"{left:,}",
            "Hands to answer",
            "Every hand on the chart is asked once, and so is insurance.",
        ),
        (
            str(minutes_for(left)),
            "Minutes, roughly",
            "Pause whenever you like. Your place is kept.",
        ),
        (f"{EXAM_PASS:.0%}", "Right, to pass", f"That allows {mistakes} mistakes in all."),
    ]
    figures = [CaptionedPicture(LargeFigure(figure), *words) for figure, *words in terms]
    return LessonPage(EXAM.title, "There are no hints, and no marks until the end.", figures)


def rules_for(question: DrillQuestion, rungs: Sequence[Rung]) -> list[str]:
    """Return the rules that speak of this hand, the latest first, and then the starting rule.
    If the hand may not make the chart's first play, the reason comes before them."""
    hand = question.advice
    assert hand
    cell, now = hand.cell, hand.situation
    if cell == INSURANCE:
        return [_NO_INSURANCE]
    usual = rungs[-1].plays.get(cell, ())[:1]
    denied = (
        why_not(hand.rules, now.shape, cell.up, play) for play in usual if play not in now.legal
    )
    start, *later = rungs
    as_total = cell.row.kind is Kind.PAIR and not any(cell in rung.cells for rung in later)
    rows = {*cell.row.lineage, *([cell.row.as_total] if as_total else ())}
    found = [f"{reason}, so here you cannot {usual[0]}." for reason in denied if reason]
    for rung in reversed(later):
        clauses = [clause for clause in rung.clauses if rows.intersection(clause.rows)]
        if rung.is_the_rest:
            found += [str(clause) for clause in clauses if cell in clause.cells]
        elif clauses:
            found.append(rung.words)
    return [*found, start.words]


@lru_cache(maxsize=16)
def _pages(lesson: Lesson, syllabus: Syllabus) -> list[LessonPage]:
    if not lesson.clauses:
        return _first_pages(lesson, syllabus)
    pages, examples, rules = list[LessonPage](), list[Advice](), list[ListedRule]()
    for number, rung in enumerate(lesson.rungs, 1):
        first = rung.clauses[0]
        if rung.is_the_rest:
            pages += _listed_rules(rung)
            hands = (typical_hand(syllabus, each.cells, each.action) for each in rung.clauses)
            examples += islice(filter(None, hands), 1)
        elif hand := typical_hand(syllabus, first.cells, first.action):
            rest = [cell for cell in sorted(rung.cells) if cell.row != hand.cell.row]
            second = typical_hand(syllabus, rest, hand.best, seed=1)
            other = hand_outside(syllabus, hand, lesson.cells) or second
            count = f"Rule {number} of {len(lesson.rungs)}: " * (len(lesson.rungs) > 1)
            idea = idea_of(syllabus.solved.chart.rulebook, rung)
            pages.append(_rule_page(f"{count}{rung.title}", rung.words, hand, other, idea))
            examples += filter(None, (second, hand))
            rules.append(ListedRule(rung.words, DealtHand(hand.situation)))
        else:
            rules.append(ListedRule(rung.words))
    won = (_worked_page(hand, played) for hand in examples if (played := winning_round(hand)))
    worked = chain(won, (_worked_page(hand, None) for hand in examples))
    chart = syllabus.solved.chart
    cells = {c: (text, chart.ranking(c)[0]) for c, text in letters_taught(lesson, chart).items()}
    excerpt = ChartExcerpt(rules, lesson.rows if len(lesson.rows) <= _MOST_ROWS else (), cells)
    last = LessonPage(_REMEMBER, "", excerpt=excerpt, motto=memory_line(lesson.clauses))
    return [*pages, *islice(worked, 1), last]


def _first_pages(lesson: Lesson, syllabus: Syllabus) -> list[LessonPage]:
    hard = [cell for cell in lesson.cells if cell.row in _PLAIN_ROWS]
    low, high = (typical_hand(syllabus, hard, play) for play in (Action.HIT, Action.STAND))
    offer = advise(PrintedChart(syllabus.solved), syllabus.deal(INSURANCE, Random(3)))
    pages = [_totals_page()]
    if low:
        idea = "This is only a starting point. Each later lesson adds exceptions to it."
        pages.append(_rule_page(lesson.title, lesson.rules[0], low, high, idea))
        pages += [_worked_page(low, played)] if (played := winning_round(low)) else []
    about = (
        "When the dealer shows an ace, you are offered a side bet that the dealer has a blackjack."
    )
    if is_even_money(syllabus.solved.rules, Shape.of((ACE, TEN))):
        about += " If you have a blackjack too, it is called even money."
    figures = [CaptionedPicture(_moment(offer), "Decline", about), _why(offer, Action.INSURE)]
    summary = [
        CaptionedPicture(_moment(hand), _name(hand, hand.best), words)
        for hand, words in (
            (low, "With 16 or less, unless a later rule says otherwise."),
            (high, "With 17 or more, unless a later rule says otherwise."),
            (offer, "Whenever insurance is offered."),
        )
        if hand
    ]
    return [
        *pages,
        LessonPage("Insurance", "", figures, motto=_NO_INSURANCE),
        LessonPage(_REMEMBER, "", summary, motto=memory_line(())),
    ]


def _totals_page() -> LessonPage:
    def picture(cards: str, words: str) -> CaptionedPicture:
        hand = _shown(parse_cards(cards))
        return CaptionedPicture(TableMoment(None, (hand,)), hand.label, words)

    return LessonPage(
        "Hard and soft totals",
        "Every rule starts from your total. An ace counts as 11 unless that would take you "
        "over 21.",
        [
            picture(
                "KD 7S", "With no ace, a total is hard. One more card could take this 17 over 21."
            ),
            picture(
                "AH 6C",
                "With an ace that counts as 11, a total is soft. The ace can still drop to 1.",
            ),
            picture("AH 6C 9D", "Here the ace has dropped to 1, so the total is hard again."),
        ],
        "To go over 21 is to bust, and a bust loses at once.",
    )


def _rule_page(title: str, rule: str, hand: Advice, other: Advice | None, idea: str) -> LessonPage:
    def picture(each: Advice, heading: str) -> CaptionedPicture:
        words = f"{_holding(each)}, and the dealer shows {a_value(each.cell.up)}."
        return CaptionedPicture(_moment(each), heading, words)

    figures = [picture(hand, f"{_name(hand, hand.best)} here"), _why(hand, _rival(hand))]
    if other:
        play = _name(other, other.best).lower()
        figures.append(picture(other, f"{'And' if other.best is hand.best else 'But'} {play} here"))
    return LessonPage(title, "", figures, idea, motto=rule)


def _holding(hand: Advice) -> str:
    """Return words such as `You have hard 11 in 4 cards`."""
    row, now = hand.cell.row, hand.situation
    if row.kind is Kind.RESCUE:
        return f"Your double has made {now.shape.total}"
    cards = f" in {len(now.cards)} cards" * bool(row.cards)
    return f"You have {Row(row.kind, row.value)}{cards}{' on a free hand' * row.free}"


def _rival(hand: Advice) -> Action:
    """Return the play that someone who knows no better would make."""
    low = hand.situation.shape.total < DEALER_STANDS_ON
    likely = [Action.HIT, Action.STAND] if low else [Action.STAND, Action.HIT]
    if hand.best is Action.SURRENDER:  # they would play on, as they have learnt to
        likely = list(hand.values)
    return next(
        play for play in (*likely, *hand.values) if play in hand.values and play is not hand.best
    )


def _why(hand: Advice, rival: Action) -> CaptionedPicture:
    results = tuple(
        (_name(hand, play), hand.values[play] * DRILL_BET) for play in (hand.best, rival)
    )
    return CaptionedPicture(
        AverageResults(DRILL_BET, results), "Why it works", explain(hand, rival).cause
    )


def _listed_rules(rung: Rung) -> Iterator[LessonPage]:
    rules = [ListedRule(str(clause)) for clause in rung.clauses]
    for first in range(0, len(rules), _RULES_A_PAGE):
        excerpt = ChartExcerpt(rules[first : first + _RULES_A_PAGE], (), {})
        yield LessonPage(rung.title, "Each of these saves very little.", excerpt=excerpt)


def _worked_page(hand: Advice, played: Round | None) -> LessonPage:
    """With no round to show, the last step gives the reason for the play."""
    now, play = hand.situation, _name(hand, hand.best)
    mine, theirs = _shown(now.cards), _dealer_showing(hand)
    cards = listed(_CARD_NAMES.get(card.rank) or a_value(card.value) for card in now.cards)
    last, footnote = _ending(hand, played) if played else (_why(hand, _rival(hand)), "")
    return LessonPage(
        "A hand worked through",
        f"Ask the same two questions on every hand. The bet here is {money(DRILL_BET)}.",
        [
            CaptionedPicture(
                TableMoment(theirs._replace(label=""), (mine._replace(is_lit=True),)),
                "1. What do I have?",
                f"You have {cards}. That is {hand.cell.row}.",
            ),
            CaptionedPicture(
                TableMoment(theirs._replace(is_lit=True), (mine,)),
                "2. What does the dealer show?",
                f"The dealer shows {a_value(now.up.value)}. For {hand.cell.row} against that "
                f"card, the rule says {play.lower()}.",
            ),
            last._replace(title=f"3. {play}"),
        ],
        footnote,
    )


def _ending(hand: Advice, played: Round) -> tuple[CaptionedPicture, str]:
    """Return how the round ended, and a warning that one round proves nothing."""
    play, net = hand.best, sum(each.net for each in played.hands)
    end = TableMoment(
        _dealer_showing(hand) if play is Action.SURRENDER else _shown(played.dealer, dealer=True),
        tuple(_shown(each.cards)._replace(is_lit=True) for each in played.hands),
    )
    footnote = (
        "Playing on would win sometimes, but would lose more in the long run."
        if net < 0
        else f"It went well this time. {DOING[play].capitalize()} also loses often, but it does "
        "best in the long run."
    )
    return CaptionedPicture(end, "", _outcome(play, played, net)), footnote


def _outcome(play: Action, played: Round, net: int) -> str:
    if play is Action.SURRENDER:
        return (
            f"You give the hand up, and keep {money(DRILL_BET + net)} of your {money(DRILL_BET)}."
        )
    totals = listed(str(_shape(hand.cards).total) for hand in played.hands)
    made = {
        Action.STAND: f"You keep your {totals}.",
        Action.HIT: f"You draw to {totals}, and stand.",
        Action.DOUBLE: f"Your one card makes {totals}.",
        Action.SPLIT: f"Your two hands make {totals}.",
    }
    dealer = _shape(played.dealer)
    ends = f"busts with {dealer.total}" if dealer.bust else f"stands on {dealer.total}"
    return f"{made[play]} The dealer {ends}, so you win {money(net)}."


def _name(hand: Advice, play: Action) -> str:
    return label_of(play, offer_of(hand.rules, hand.situation))


def _moment(hand: Advice) -> TableMoment:
    mine = _shown(hand.situation.cards)
    label = hand.cell.row.title if hand.cell != INSURANCE else mine.label
    return TableMoment(_dealer_showing(hand), (mine._replace(label=label),))


def _dealer_showing(hand: Advice) -> ShownHand:
    up = hand.situation.up
    cards = (up, None) if hand.rules.dealer_peeks else (up,)
    return ShownHand(cards, f"Dealer shows {a_value(up.value)}")


def _shown(cards: Sequence[Card], *, dealer: bool = False) -> ShownHand:
    shape = _shape(cards)
    if dealer:
        return ShownHand(
            tuple(cards), f"Dealer {'busts with' if shape.bust else 'has'} {shape.total}"
        )
    return ShownHand(tuple(cards), f"{'Soft' if shape.soft else 'Hard'} {shape.total}")


def _shape(cards: Sequence[Card]) -> Shape:
    return Shape.of(card.value for card in cards)
