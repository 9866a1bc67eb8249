"""Play shoes from a game's tables, a card at a time, with each card's luck as a control variate.

Before a card is dealt, a row of values says what the round would be worth after each card. Then

    luck = row[card dealt] − Σ chance(card) × row[card]

with the chances of the cards that are really left. Its mean is zero whatever the row holds, so a
round's profit less its luck has the profit's mean; the truer the values, the less noise remains.

The same source runs on a processor and on a graphics card. Profits are in tenths of the bet, and
cards are 0 to 9 for ace to ten.
"""

from math import floor
from math import log as ln
from typing import Any, TypeAlias

import numpy as np
from numpy import float32, float64, int16, int32, int64, uint8, uint32, uint64
from numpy.typing import NDArray

from ..jit import kernel, kernel_part, large_part

CARDS = 10
ACE, SEVEN, NO_CARD = 0, 6, CARDS
_ACES_A_DECK = 4
MOST_PLAYERS, MOST_HANDS, MOST_OUTCOMES, MOST_DEALER_STATES = 7, 8, 8, 48
MOST_CARDS, MOST_ROUNDS = 20 * 52, 400  # of one shoe
_FEWEST_CARDS = 3  # of a round
OTHERS, USER = range(2)  # whose plan a move is from
FLOOR, TRUNCATE, NEAREST = range(3)  # how a count is made whole
FARTHEST_COUNT = 1000  # counts beyond this, either way, are taken to be at it

# The kinds of move, and what each holds in its `next`.
DRAW = 0  # the move after each card
FINISH = 1  # nothing: the hand is over, and has its `pay` and `need`
SPLIT = 2  # the draws of a second card, at FIRST_HAND + SPOT_FULL where those hold
FORFEIT = 3  # the move if it is the spot's first hand to forfeit to a blackjack, the move if not
BY_CHANCE = 4  # the move that has its `chance`, the other
BY_COUNT = 5  # the move at its `index` or above, the move below it
INSURE, DECLINE = 6, 7  # nothing: they answer an offer, as a FINISH does by surrendering early
RAISE = 8  # the move if another bet can be paid, the move if not
FIRST_HAND, SPOT_FULL = 1, 2
HALF_BET, ONE_BET, ANY_STAKES = 1, 2, 255  # stakes are in half bets, since insurance is one

# What is summed over shoes: their number; the moments of each one's rounds and profit; by round,
# Σ profit², wins and pushes; and last, moments of the luckless profit for each place of the cut.
ROUNDS, ROUNDS_SQUARED, PROFIT, PROFIT_SQUARED, PROFIT_BY_ROUNDS, MOMENTS = range(6)
SHOES, PLAIN = 0, 1
SQUARES, WINS, PUSHES, LUCKLESS = range(PLAIN + MOMENTS, PLAIN + MOMENTS + 4)

# All else is in records, whose fields lie at fixed places: that compiles soon and runs fast.
# A field of values has, along its last axis, the user's mean profit after each card.
MOVE = np.dtype([
    ("kind", uint8),
    ("need", uint8),  # how much must be known of the dealer's hand to pay this one
    ("next", uint32, (CARDS,)),
    ("pay", int32, (MOST_OUTCOMES,)),
    ("chance", float64),
    ("index", int32),
    ("values", float32, (MOST_DEALER_STATES, CARDS)),  # of its card or, once finished, the dealer's
], align=True)  # fmt: skip
GAME = np.dtype([
    ("players", int32),  # the user is the last
    ("most_hands", int32),
    ("has_hole_card", np.bool_),
    ("replays", np.bool_),  # whether a log also has each round as it goes with too little cash
    ("shoe_size", int32),
    ("full", float32, (CARDS,)),  # the cards of each value in a full shoe
    ("depletion", int32),  # 1, or 0 to put each card back
    ("opening", uint32, (2, CARDS, CARDS, CARDS)),  # [plan, first card, second card, up] -> move
    ("to_check", int32, (CARDS, CARDS, CARDS)),  # the user's profit if a check finds blackjack
    # The dealer's states, of which the first ten are the upcards alone.
    ("dealer_next", uint32, (MOST_DEALER_STATES, CARDS)),
    ("known", uint8, (MOST_DEALER_STATES,)),  # 0 nothing, 1 if it is a blackjack, 2 its outcome
    ("outcome", uint8, (MOST_DEALER_STATES,)),  # or one that pays alike, as far as is known
    ("stops", uint8, (MOST_DEALER_STATES,)),  # a blackjack that a check finds
    ("first_values", float32, (CARDS,)),
    ("up_values", float32, (CARDS, CARDS)),  # [first card]
    ("second_values", float32, (CARDS, CARDS, CARDS)),  # [first card, up]
    ("hole_values", float32, (CARDS, CARDS, CARDS, CARDS)),  # [first card, second card, up]
    # Only for a user who counts. The running count is start − Σ tags unseen.
    ("counts", np.bool_),
    ("red_sevens", np.bool_),  # whether a seven's tag is one more if it is red, and else one less
    ("tags", float32, (CARDS + 1,)),  # in halves
    ("start", float64),
    ("deck", float64),
    ("divides", np.bool_),  # whether it is a true count
    ("rounding", uint8),
    ("judged", int32, (MOST_CARDS + 1,)),  # [cards unseen] -> the cards that they are taken for
    ("ace_weight", float64),  # of a side count, in halves
    ("betting_tags", float32, (CARDS + 1,)),  # the tags, with that side count in them
    ("more_spots", uint8, (2 * FARTHEST_COUNT + 1,)),  # [FARTHEST_COUNT + count], beyond one
    ("leaves", np.bool_),
    ("leave_at", int32),
    ("leave_entries", int32),  # the rounds without stakes that a log has for each leaving
    # Only for a counter with faults, and for the faultless one who is set beside them.
    ("errs", np.bool_),  # if so, each shoe has its own seed, and is the same whoever plays it
    ("slips_a_card", float64),
    ("slip_tail", float64),  # a slip is 1 + ⌊this × ln(a uniform number)⌋ points
    ("tray_bias", float64),  # in cards
    ("tray_deviation", float64),
    ("answers", uint32, (CARDS, CARDS, CARDS)),  # [first card, second card, up] -> move
    ("insurance", float32, (CARDS,)),  # its profit, by the dealer's second card
    ("richest", float32),  # the values are for shoes whose mean tag is down to this
    ("usual_count", int32),  # and for the plays of this count
    ("redeals", int32),  # how often a round is dealt again, only to lessen its luck
], align=True)  # fmt: skip
SHOE = np.dtype([
    ("random", uint64),
    ("next_bits", uint64),
    ("bottom", uint32),  # where in `cards` the undealt begin: 0, until the discards are taken
    ("undealt", int32),
    ("undealt_before_round", int32),
    ("ran_out", np.bool_),
    ("left", float32, (CARDS + 1,)),  # how many have each value, of the undealt and the latest
    ("latest", uint8),  # the card last dealt, until it is counted off
    ("left_at_fork", float32, (CARDS,)),
    ("unseen", uint8),  # the hole card
    ("up", uint8),
    ("sevens", int32),  # that have been seen and given a colour
    ("red_sevens", int32),
    ("fault_random", uint64),  # apart from `random`, so that faults change no card
    ("slipped", float64),  # how far the running count is off, in halves
    ("misjudged", int32),  # how far the cards unseen are
    ("stakes", int32),  # the user's in this round
    ("most_stakes", int32),  # that the user can pay
    ("first_two", uint8, (MOST_PLAYERS, 2)),
    ("openings", uint32, (MOST_PLAYERS,)),  # the first move of each spot
    ("hands", uint32, (MOST_PLAYERS * MOST_HANDS,)),  # the user's, once finished
    ("cards", uint8, (MOST_CARDS,)),  # the undealt in no order, then the dealt, latest first
    ("cards_before_round", uint8, (MOST_CARDS,)),
    ("left_before_round", float32, (CARDS,)),
    ("picks", uint32, (MOST_CARDS,)),  # where each dealt card came from
    ("profits", int32, (MOST_ROUNDS,)),  # of each round so far
    ("running", float64, (MOST_ROUNDS,)),  # [k]: the luckless profit from the fork to round k
    ("starts", int32, (MOST_ROUNDS,)),  # [k]: the cards that were out after k rounds
    ("by_cut", float64, (MOST_CARDS, 2)),  # rounds and luckless profit, summed over the endings
], align=True)  # fmt: skip
SCHEDULE = np.dtype([
    ("key", uint64),  # with a stream's number, it fixes that stream's shuffles
    ("shoes", int32),  # of each stream
    ("first_cut", int32),  # the places of the cut card that are asked about, from 1
    ("last_cut", int32),
    ("endings", int32),  # how often a shoe is played from its fork; 0 for a plain average alone
    ("controls", int32, (MOST_CARDS + 1,)),  # [cut] -> the control rounds
], align=True)  # fmt: skip
ROUND = np.dtype([
    ("out", int16),  # the cards dealt before it
    ("count", int16),  # before the deal
    ("profit", int16),
    ("stakes", uint8),  # none in a round that leaving costs
    ("replayed", np.bool_),  # the round before it, for a user who could not pay all of its stakes
    ("luck", float32),
    ("mean_tag", float32),  # of the undealt cards, before the deal
    ("drift", float32),  # what the round added to that
])  # fmt: skip
Moves: TypeAlias = Any  # an array of MOVE
Game: TypeAlias = Any
Shoe: TypeAlias = Any
Schedule: TypeAlias = Any
Log: TypeAlias = Any  # an array of ROUND, up to the first whose `out` is negative
Sums: TypeAlias = NDArray[float64]


# Shoes.


@kernel
def play(
    game: Game, moves: Moves, shoe: Shoe, schedule: Schedule, first: int, last: int, sums: Sums
) -> None:
    """Add the shoes of the streams from `first` up to `last` to `sums`.

    For each place of the cut card, a shoe's luckless profit is that of its rounds up to that card,
    less that of its control rounds. A round that is both cancels, luck and all. So luck is weighed
    only from the fork, where that may stop being so, and only what follows is worth playing again.
    """
    for number in range(first * schedule.shoes, last * schedule.shoes):
        if number % schedule.shoes == 0:
            _start_stream(game, shoe, schedule.key, number // schedule.shoes)
        _put_back(game, shoe, game.full, int64(game.shoe_size))
        shared = won = out = 0
        while shared < schedule.controls[schedule.first_cut] and out < schedule.first_cut:
            profit = shoe.profits[shared] = play_round(game, moves, shoe, False)[0]
            shared, won, out = shared + 1, won + profit, _cards_out(game, shoe)
            _tally(profit, sums)

        _count_off(game, shoe)
        _copy(shoe.left, shoe.left_at_fork)
        rounds, endings = shared, min(schedule.endings, 1) if shoe.ran_out else schedule.endings
        for ending in range(endings):
            if ending:
                _put_back(game, shoe, shoe.left_at_fork, game.shoe_size - out)
            played, counted, profit = _play_ending(
                game, moves, shoe, schedule, shared, out, ending, sums
            )
            if ending == 0:
                rounds, won = rounds + counted, won + profit
            _note_ending(shoe, schedule, shared, played, ending)

        sums[SHOES] += 1
        _add_moments(float(rounds), float(won), sums, PLAIN)
        for place in range(schedule.last_cut - schedule.first_cut + 1 if endings else 0):
            noted = shoe.by_cut[place]
            _add_moments(noted[0] / endings, noted[1] / endings, sums, LUCKLESS + place * MOMENTS)


@kernel_part
def _play_ending(
    game: Game,
    moves: Moves,
    shoe: Shoe,
    schedule: Schedule,
    played: int,
    out: int,
    ending: int,
    sums: Sums,
) -> tuple[int, int, int]:
    """Play on past the last cut card and the last control round. Return the rounds played in all,
    and the number and profit of those that came between the fork and the cut card."""
    cut, control, counted, won = schedule.last_cut, schedule.controls[schedule.last_cut], 0, 0
    shoe.running[played] = 0.0
    while out < cut or (played < control and out < game.shoe_size):
        profit, luck = play_round(game, moves, shoe, True)
        if out < cut and ending == 0:
            counted, won = counted + 1, won + profit
            _tally(profit, sums)
        shoe.starts[played], shoe.profits[played] = out, profit
        shoe.running[played + 1] = shoe.running[played] + profit - luck
        played, out = played + 1, _cards_out(game, shoe)
    shoe.starts[played] = out
    return played, counted, won


@kernel_part
def _note_ending(shoe: Shoe, schedule: Schedule, shared: int, played: int, ending: int) -> None:
    """Add up, for each place of the cut card, the rounds before it and the luckless profit.

    The shoe's first round stands in for each control round that it has too few cards for. Rounds
    that it can finish are as likely in one order as another, so that keeps the control's mean.
    """
    rounds, finished = uint32(shared), played - shoe.ran_out
    while shoe.starts[rounds] < schedule.first_cut:
        rounds = uint32(rounds + 1)
    for place in range(uint32(schedule.last_cut - schedule.first_cut + 1)):
        cut, noted = uint32(schedule.first_cut + place), shoe.by_cut[place]
        rounds = uint32(rounds + (shoe.starts[rounds] < cut))  # no round takes just one card
        control = schedule.controls[cut]
        luckless = shoe.running[rounds] - shoe.running[uint32(min(control, played))]
        if control > finished:
            luckless -= (control - finished) * shoe.profits[0]
            luckless += shoe.profits[finished] if shoe.ran_out else 0
        noted[0] = rounds + (noted[0] if ending else 0.0)
        noted[1] = luckless + (noted[1] if ending else 0.0)


@kernel
def log_rounds(
    games: Game, moves: Moves, shoe: Shoe, key: uint64, stream: int, cut: int, log: Log
) -> None:
    """Write down one stream's rounds, in whole shoes, while the log has room for any shoe.

    The tables come in pages that play alike, and have values for ever richer shoes.
    """
    game, played, shoes = games[0], 0, 0
    _start_stream(game, shoe, key, stream)
    while played < len(log) - MOST_ROUNDS - game.leave_entries:
        if game.errs:
            shoes += 1
            _start_stream(game, shoe, _mix64(key + uint64(shoes)), stream)
            shoe.fault_random, shoe.slipped = _mix64(shoe.random), 0.0
        _put_back(game, shoe, game.full, int64(game.shoe_size))
        shoe.sevens = shoe.red_sevens = out = 0
        mean_tag = _tags_left(game, shoe, game.betting_tags) / shoe.undealt
        while out < cut:
            if game.errs:
                _misjudge_tray(game, shoe)
            entry, page, shoe.unseen = log[played], 0, NO_CARD
            count = _count(game, shoe, game.ace_weight) if game.counts else 0
            if game.leaves and out and count <= game.leave_at:
                for _ in range(game.leave_entries):
                    _log_leaving(log[played], out, count)
                    played += 1
                break
            entry.out, entry.count = out, count
            spots = 1 + int(game.more_spots[uint32(FARTHEST_COUNT + count)])
            for each in range(len(games) - 1):
                page += mean_tag < games[each].richest
            if game.replays:
                room = len(log) - 2 - game.leave_entries - (cut - out) // _FEWEST_CARDS
                played = _log_with_replays(games[page], moves[page], shoe, spots, log, played, room)
            else:
                _log_redealt(games[page], moves[page], shoe, spots, entry)
            entry.mean_tag = mean_tag
            mean_tag = _tags_left(game, shoe, game.betting_tags) / max(shoe.undealt, 1)
            entry.drift = mean_tag - entry.mean_tag
            played, out = played + 1, _cards_out(game, shoe)
            if game.errs:
                _slip(game, shoe, out - entry.out)
    log[played].out, log[played].replayed = -1, False


@kernel_part
def _log_round(
    game: Game, moves: Moves, shoe: Shoe, spots: int, entry: Any, most_stakes: int
) -> None:
    shoe.most_stakes = most_stakes
    entry.profit, entry.luck = play_spots(game, moves, shoe, min(spots, most_stakes // ONE_BET))
    entry.stakes, entry.replayed = shoe.stakes, most_stakes < ANY_STAKES


@kernel_part
def _log_redealt(game: Game, moves: Moves, shoe: Shoe, spots: int, entry: Any) -> None:
    """Deal a round several times from the same cards left, and go on from the last. Its luck is
    set so that its luckless profit is the mean of them all."""
    _copy(shoe.left, shoe.left_at_fork)
    undealt, sevens, red_sevens, luckless = shoe.undealt, shoe.sevens, shoe.red_sevens, 0.0
    for again in range(game.redeals + 1):
        if again:
            _put_back(game, shoe, shoe.left_at_fork, undealt)
            shoe.sevens, shoe.red_sevens = sevens, red_sevens
        _log_round(game, moves, shoe, spots, entry, ANY_STAKES)
        luckless += entry.profit - entry.luck
    if game.redeals:
        entry.luck = entry.profit - luckless / (game.redeals + 1)


@kernel_part
def _log_leaving(entry: Any, out: int, count: int) -> None:
    entry.out, entry.count, entry.replayed = out, count, False
    entry.profit = entry.stakes = 0
    entry.luck = entry.mean_tag = entry.drift = 0.0


@kernel_part
def _log_with_replays(
    game: Game, moves: Moves, shoe: Shoe, spots: int, log: Log, first: int, room: int
) -> int:
    """Write down a round, and after it the same cards played with ever smaller stakes, down to
    one bet alone. Return the place of the last entry. The shoe goes on from the round in full."""
    _count_off(game, shoe)
    _copy(shoe.left, shoe.left_before_round)
    _copy_cards(game, shoe.cards, shoe.cards_before_round)
    before = shoe.random, shoe.next_bits, shoe.undealt, shoe.sevens, shoe.red_sevens
    place, last, most_stakes = first, first, ANY_STAKES
    while True:
        _log_round(game, moves, shoe, spots, log[place], most_stakes)
        if place == first and (last > first or shoe.stakes == ONE_BET or first >= room):
            return last
        if shoe.stakes > ONE_BET and last < room:
            last += 1
            place, most_stakes, log[last].out = last, shoe.stakes - HALF_BET, log[first].out
        else:
            place, most_stakes = first, ANY_STAKES
        shoe.random, shoe.next_bits, shoe.undealt, shoe.sevens, shoe.red_sevens = before
        shoe.bottom, shoe.ran_out, shoe.latest = 0, False, NO_CARD
        _copy(shoe.left_before_round, shoe.left)
        _copy_cards(game, shoe.cards_before_round, shoe.cards)


@kernel_part
def _tally(profit: int, sums: Sums) -> None:
    sums[SQUARES] += profit * profit
    sums[WINS] += profit > 0
    sums[PUSHES] += profit == 0


@kernel_part
def _add_moments(rounds: float, profit: float, sums: Sums, at: int) -> None:
    sums[uint32(at + ROUNDS)] += rounds
    sums[uint32(at + ROUNDS_SQUARED)] += rounds * rounds
    sums[uint32(at + PROFIT)] += profit
    sums[uint32(at + PROFIT_SQUARED)] += profit * profit
    sums[uint32(at + PROFIT_BY_ROUNDS)] += profit * rounds


# A round.


@large_part
def play_round(game: Game, moves: Moves, shoe: Shoe, weighs: bool) -> tuple[int, float]:
    """Play a round on one spot without a count, which is all that an edge needs. Return the user's
    profit and, if `weighs` is set, the luck in it."""
    user, luck = uint32(game.players - 1), 0.0
    shoe.undealt_before_round, shoe.stakes = shoe.undealt, ONE_BET

    for other in range(user):
        shoe.first_two[other, 0] = _deal(game, shoe)
    first = shoe.first_two[user, 0] = _deal(game, shoe)
    luck += _luck(game, shoe, game.first_values, first) if weighs else 0.0
    up = _deal(game, shoe)
    luck += _luck(game, shoe, game.up_values[first], up) if weighs else 0.0
    for other in range(user):
        shoe.first_two[other, 1] = _deal(game, shoe)
    second = shoe.first_two[user, 1] = _deal(game, shoe)
    luck += _luck(game, shoe, game.second_values[first, up], second) if weighs else 0.0

    dealer = uint32(up)
    if game.has_hole_card:
        hole = _deal(game, shoe)
        luck += _luck(game, shoe, game.hole_values[first, second, up], hole) if weighs else 0.0
        dealer = game.dealer_next[dealer, hole]
        if game.stops[dealer]:
            return int(game.to_check[first, second, up]), luck

    profit = need = hands = 0
    for player in range(uint32(game.players)):
        cards = shoe.first_two[player]
        move = game.opening[USER if player == user else OTHERS, cards[0], cards[1], up]
        hands, lucky = _play_spot(game, moves, shoe, move, dealer, weighs and player == user, 0)
        luck += lucky
        for hand in range(hands):
            need = max(need, int(moves[shoe.hands[hand]].need))

    while game.known[dealer] < need:
        card = _deal(game, shoe)
        for hand in range(hands if weighs else 0):
            luck += _luck(game, shoe, moves[shoe.hands[hand]].values[dealer], card)
        dealer = game.dealer_next[dealer, card]

    for hand in range(hands):
        profit += int(moves[shoe.hands[hand]].pay[game.outcome[dealer]])
    return profit, luck


@large_part
def play_spots(game: Game, moves: Moves, shoe: Shoe, spots: int) -> tuple[int, float]:
    """Play a round for a user who may count, and who has one bet on each of the last spots.
    Return the profit of them all, and the luck in it."""
    user, dealt, luck = uint32(game.players - 1), uint32(game.players - 1 + spots), 0.0
    shoe.undealt_before_round, shoe.stakes, cards = shoe.undealt, ONE_BET * spots, shoe.first_two

    for spot in range(dealt):
        first = cards[spot, 0] = _deal(game, shoe)
        luck += _luck(game, shoe, game.first_values, first) if spot >= user else 0.0
    up = shoe.up = _deal(game, shoe)
    for spot in range(user, dealt):
        luck += _luck(game, shoe, game.up_values[cards[spot, 0]], up)
    for spot in range(dealt):
        first, second = cards[spot, 0], _deal(game, shoe)
        luck += _luck(game, shoe, game.second_values[first, up], second) if spot >= user else 0.0
        cards[spot, 1] = second
        shoe.openings[spot] = game.opening[USER if spot >= user else OTHERS, first, second, up]

    profit = insured = to_check = given_up = 0  # the last has a bit for each spot
    shoe.unseen = NO_CARD
    for spot in range(user, dealt):
        first, second = cards[spot, 0], cards[spot, 1]
        answer = game.answers[first, second, up]
        while moves[answer].kind == BY_COUNT:
            answer = _by_count(game, moves, shoe, answer)
        insured += moves[answer].kind == INSURE and _try_to_stake(shoe, HALF_BET)
        if moves[answer].kind == FINISH:
            shoe.openings[spot], given_up = answer, given_up | int(1 << int64(spot))
            to_check += int(moves[answer].pay[0])
        else:
            to_check += int(game.to_check[first, second, up])

    dealer = uint32(up)
    if game.has_hole_card:
        hole = shoe.unseen = _deal(game, shoe)
        if insured:
            profit = insured * int(game.insurance[hole])
            luck += insured * _luck(game, shoe, game.insurance, hole)
        for spot in range(user, dealt):
            if not given_up >> int64(spot) & 1:
                values = game.hole_values[cards[spot, 0], cards[spot, 1], up]
                luck += _luck(game, shoe, values, hole)
        dealer = game.dealer_next[dealer, hole]
        if game.stops[dealer]:
            return profit + to_check, luck

    need, hands = min(insured, 1), 0
    for spot in range(dealt):
        own = bool(spot >= user)
        made, lucky = _play_spot(game, moves, shoe, shoe.openings[spot], dealer, own, hands)
        for hand in range(uint32(hands), uint32(hands + made)):
            need = max(need, int(moves[shoe.hands[hand]].need))
        hands, luck = hands + made * own, luck + lucky

    while game.known[dealer] < need:
        card = _deal(game, shoe)
        for hand in range(hands):
            luck += _luck(game, shoe, moves[shoe.hands[hand]].values[dealer], card)
        if insured and dealer == ACE:
            profit = insured * int(game.insurance[card])
            luck += insured * _luck(game, shoe, game.insurance, card)
        dealer = game.dealer_next[dealer, card]

    for hand in range(hands):
        profit += int(moves[shoe.hands[hand]].pay[game.outcome[dealer]])
    return profit, luck


@kernel_part
def _play_spot(
    game: Game, moves: Moves, shoe: Shoe, at: uint32, dealer: uint32, weighs: bool, kept: int
) -> tuple[int, float]:
    """Play a spot, putting its hands after those `kept`. Return their number and their luck."""
    made, finished, split, forfeited, luck = 1, 0, at, False, 0.0
    while True:
        move = moves[at]
        if move.kind == DRAW:
            card = _deal(game, shoe)
            luck += _luck(game, shoe, move.values[dealer], card) if weighs else 0.0
            at = move.next[card]
        elif move.kind == BY_COUNT:
            chosen = _by_count(game, moves, shoe, at)
            luck += _luck_of_choice(game, moves, shoe, at, chosen, dealer) if weighs else 0.0
            at = chosen
        elif move.kind == FORFEIT:
            at, forfeited = move.next[int(forfeited)], True
        elif move.kind == BY_CHANCE:
            at = move.next[int(_random_bits(shoe) >= move.chance * 2.0**32)]
        elif move.kind == RAISE:
            at = move.next[int(not _try_to_stake(shoe, ONE_BET))]
        else:
            if move.kind == SPLIT:
                split, made = at, made + 1
            else:
                shoe.hands[uint32(kept + finished)], finished = at, finished + 1
                if finished == made:
                    return finished, luck
            which = FIRST_HAND * (finished == 0) + SPOT_FULL * (made == game.most_hands)
            at = moves[split].next[which]


@kernel_part
def _try_to_stake(shoe: Shoe, stake: int) -> bool:
    """Add this to the user's stakes if there is the cash for it, and return whether there was."""
    paid = shoe.stakes + stake <= shoe.most_stakes
    shoe.stakes += stake * paid
    return bool(paid)


@kernel_part
def _luck(game: Game, shoe: Shoe, values: NDArray[float32], dealt: uint8) -> float:
    """Return the luck of the card just dealt, which is still counted in `shoe.left`."""
    total, left = float32(0), shoe.left
    for card in range(CARDS):
        total += values[card] * left[card]
    return float(values[dealt] - total / float32(shoe.undealt + game.depletion))


@large_part
def _luck_of_choice(
    game: Game, moves: Moves, shoe: Shoe, at: uint32, chosen: uint32, dealer: uint32
) -> float:
    """The hole card's luck was weighed for the usual count's play. Return what another play adds
    to it. The player has not seen that card, so it is any of the unseen that a check let pass."""
    move = moves[at]
    usual = int(game.usual_count < move.index)
    if chosen == move.next[usual] or shoe.unseen == NO_CARD or shoe.ran_out:
        return 0.0
    total = cards = 0.0
    for hole in range(CARDS):
        other = game.dealer_next[shoe.up, hole]
        unseen = (shoe.left[hole] + (hole == shoe.unseen)) * (1 - game.stops[other])
        total += unseen * (move.values[other, 1 - usual] - move.values[other, usual])
        cards += unseen
    return float(move.values[dealer, 1 - usual] - move.values[dealer, usual] - total / cards)


# The count. It is worked out from the cards left, and only when something goes by it.


@kernel_part
def _by_count(game: Game, moves: Moves, shoe: Shoe, at: uint32) -> uint32:
    return uint32(moves[at].next[int(_count(game, shoe, 0.0) < moves[at].index)])


@large_part
def _count(game: Game, shoe: Shoe, ace_weight: float) -> int:
    """Return the user's count now. Once the discards are shuffled, only the table's cards count."""
    running = game.start - _tags_left(game, shoe, game.tags) - game.tags[shoe.unseen]
    if game.red_sevens:
        _colour_sevens(game, shoe)
        running += 2 * shoe.red_sevens - shoe.sevens
    unseen = shoe.undealt + (shoe.unseen != NO_CARD)
    if game.errs:
        running += shoe.slipped
        unseen = min(max(unseen + shoe.misjudged, 0), game.shoe_size)
    judged, top = float(game.judged[uint32(unseen)]), running * game.deck
    if ace_weight:
        top += ace_weight * (shoe.left[ACE] * game.deck - _ACES_A_DECK * judged)
    count = float(top / (2 * (judged if game.divides else game.deck)))
    if game.rounding == NEAREST:
        count += 0.5
    whole = -floor(-count) if game.rounding == TRUNCATE and count < 0 else floor(count)
    return min(max(int(whole), -FARTHEST_COUNT), FARTHEST_COUNT)


@kernel_part
def _tags_left(game: Game, shoe: Shoe, tags: NDArray[float32]) -> float:
    _count_off(game, shoe)
    total = float32(0)
    for card in range(CARDS):
        total += tags[card] * shoe.left[card]
    return float(total)


@kernel_part
def _colour_sevens(game: Game, shoe: Shoe) -> None:
    """Cards have no suits here, so each seven that is newly seen draws one of the colours left."""
    full = int(game.full[SEVEN])
    seen = full - int(shoe.left[SEVEN]) - (shoe.unseen == SEVEN)
    if seen < shoe.sevens:
        shoe.sevens = shoe.red_sevens = 0
    while shoe.sevens < seen:
        pick = int64(_random_bits(shoe) * uint64(full - shoe.sevens) >> uint64(32))
        shoe.red_sevens += pick < full // 2 - shoe.red_sevens
        shoe.sevens += 1


# A counter's faults.


@kernel_part
def _slip(game: Game, shoe: Shoe, cards: int) -> None:
    if _fault_chance(shoe) < game.slips_a_card * cards:
        halves = 2 * (1 + floor(game.slip_tail * ln(1 - _fault_chance(shoe))))
        shoe.slipped += halves if _fault_chance(shoe) < 0.5 else -halves


@kernel_part
def _misjudge_tray(game: Game, shoe: Shoe) -> None:
    """Twice the sum of three uniform numbers is nearly normal, with a variance of 1."""
    normal = 2 * (_fault_chance(shoe) + _fault_chance(shoe) + _fault_chance(shoe)) - 3
    shoe.misjudged = floor(game.tray_bias + game.tray_deviation * normal + 0.5)


@kernel_part
def _fault_chance(shoe: Shoe) -> float:
    shoe.fault_random += _GOLDEN
    return float(_mix64(shoe.fault_random) >> uint64(32)) / 2.0**32


# The shoe.


@kernel_part
def _deal(game: Game, shoe: Shoe) -> uint8:
    """Deal a random undealt card: a Fisher–Yates shuffle, one step at a time."""
    _count_off(game, shoe)
    if shoe.undealt == 0:
        _take_discards(game, shoe)
    undealt = uint64(shoe.undealt)
    pick = shoe.bottom + (_random_bits(shoe) * undealt >> uint64(32))
    last = shoe.bottom + undealt - uint64(1)
    card, shoe.picks[last] = shoe.cards[pick], pick
    _swap(shoe, pick, last)
    shoe.undealt, shoe.latest = shoe.undealt - game.depletion, card
    return uint8(card)


@kernel_part
def _count_off(game: Game, shoe: Shoe) -> None:
    """Take the latest card off `left`. This is put off, as a CPU stalls on counts just changed."""
    shoe.left[shoe.latest] -= float32(game.depletion)
    shoe.latest = NO_CARD


@kernel_part
def _cards_out(game: Game, shoe: Shoe) -> int:
    """Return the cards dealt. An infinite shoe, or one that ran out, counts as all dealt."""
    return int(game.shoe_size - (0 if shoe.ran_out or not game.depletion else shoe.undealt))


@kernel_part
def _start_stream(game: Game, shoe: Shoe, key: uint64, stream: int) -> None:
    """The cards are laid out in order, so that a stream owes nothing to the one before."""
    shoe.random, shoe.ran_out = _mix64(key + uint64(stream) * _GOLDEN), False
    shoe.most_stakes = ANY_STAKES
    _random_bits(shoe)
    card = placed = 0
    for at in range(game.shoe_size):
        while placed == game.full[card]:
            card, placed = card + 1, 0
        shoe.cards[at], placed = card, placed + 1


@kernel_part
def _put_back(game: Game, shoe: Shoe, left: NDArray[float32], undealt: Any) -> None:
    """Rewind the shoe to when these cards were left. Those dealt since lie next to the undealt,
    once any that were drawn from the discards are back where they were."""
    if shoe.ran_out:
        for at in range(shoe.bottom + shoe.undealt, game.shoe_size):
            _swap(shoe, shoe.picks[at], uint64(at))
    _copy(left, shoe.left)
    shoe.bottom, shoe.undealt, shoe.ran_out, shoe.latest = 0, undealt, False, NO_CARD


@kernel_part
def _swap(shoe: Shoe, one: Any, other: uint64) -> None:
    cards = shoe.cards
    cards[one], cards[other] = cards[other], cards[one]


@large_part
def _take_discards(game: Game, shoe: Shoe) -> None:
    """Deal on from the discards, behind this round's cards. With none, use the whole shoe anew."""
    shoe.bottom = shoe.undealt_before_round if shoe.undealt_before_round < game.shoe_size else 0
    shoe.undealt, shoe.ran_out = game.shoe_size - shoe.bottom, True
    _copy(game.full, shoe.left)
    for at in range(shoe.bottom):
        shoe.left[shoe.cards[at]] -= float32(1)


@kernel_part
def _copy(source: NDArray[float32], target: NDArray[float32]) -> None:
    for card in range(CARDS):
        target[card] = source[card]


@kernel_part
def _copy_cards(game: Game, source: NDArray[uint8], target: NDArray[uint8]) -> None:
    for at in range(uint32(game.shoe_size)):
        target[at] = source[at]


# Chance: the SplitMix64 generator, in integers, so that every device deals the same shoes.

_GOLDEN = uint64(0x9E37_79B9_7F4A_7C15)


@kernel_part
def _random_bits(shoe: Shoe) -> uint64:
    """Return 32 random bits. The next are made now, so that no card has to wait for them."""
    bits = shoe.next_bits
    shoe.random += _GOLDEN
    shoe.next_bits = _mix64(shoe.random) >> uint64(32)
    return uint64(bits)


@kernel_part
def _mix64(word: uint64) -> uint64:
    word = (word ^ (word >> uint64(30))) * uint64(0xBF58_476D_1CE4_E5B9)
    word = (word ^ (word >> uint64(27))) * uint64(0x94D0_49BB_1331_11EB)
    return word ^ (word >> uint64(31))
