"""Games whose charts have more than the three usual sections."""

from blackjack_gui.engine.rules import Rules

FREE_BET = Rules(surrender="none", resplit_aces=True, dealer_22_pushes=True, free_bets=True)
SPANISH_21 = Rules(
    double_any_cards=True,
    double_rescue=True,
    resplit_aces=True,
    hit_split_aces=True,
    double_split_aces=True,
    twenty_one_wins=True,
    blackjack_wins_ties=True,
    spanish_deck=True,
    spanish_bonuses=True,
)
GAMES = [FREE_BET, SPANISH_21]
