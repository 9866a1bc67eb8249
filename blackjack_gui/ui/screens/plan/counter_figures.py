"""The figures that head a counter's plan."""

from ....counting.price import Price
from ....engine.money import dollars, money
from ....engine.venue import pace_words
from ....presenters.plan.count_plan import CountPlan
from ...panels.figures import Figure
from ...style import theme
from ...style.words import chance_words, hourly_money, rough_number
from .wording import round_money

_UNKNOWN = "Unknown"


def counter_figures(counting: CountPlan, price: Price) -> list[Figure]:
    winnings, hourly, pace = price.winnings, price.hourly, price.rounds_per_hour
    wins, unsure = winnings.mean > 0, price.too_close
    ruin, n0 = price.lifetime_ruin_percent(counting.bankroll), winnings.n0 or 0
    return [
        Figure(
            "An hour",
            hourly_money(hourly),
            f"With perfect play, to within {round_money(price.hourly_margin)}",
            f"At {pace_words(pace)}. The average bet is {round_money(price.average_bet)}.",
            theme.TEXT if unsure else theme.gain_colour(hourly),
        ),
        Figure(
            "Lifetime ruin",
            _UNKNOWN if unsure else chance_words(ruin) if wins else "Certain",
            "Losing it all, if you never stop",
            f"Starting with {money(dollars(counting.bankroll))}, keeping all that you win, and "
            "never changing the bets.",
            theme.BAD if ruin > counting.terms.risk_percent and not unsure else theme.TEXT,
        ),
        Figure(
            "Rounds played",
            f"{pace * winnings.played_percent / 100:,.0f} of {pace:,.0f}",
            "Of the rounds that an hour has",
            "The rest are sat out, or spent finding a fresh shoe.",
        ),
        Figure(
            "SCORE",
            f"{winnings.score:.1f}",
            "Gain for the risk; 50 is very good",
            "Dollars won in 100 rounds with a $10,000 bankroll and the unit that grows it "
            f"fastest, to within {winnings.score_margin:.1f}.",
        ),
        Figure(
            "N0",
            _UNKNOWN if unsure else rough_number(n0) if wins else "Never",
            "Rounds until skill matches luck",
            "After so many rounds, your average win is one standard deviation."
            + f" That is about {rough_number(n0 / pace)} hours." * (wins and not unsure),
        ),
    ]
