"""Self-play of the card game, compiled. A hand or the pile is a set of cards, one bit each."""

import numpy as np
from numba import njit

from kwatlab.coach.player import layout as at
from kwatlab.coach.player.layout import CARD_COLOURS, CARD_SLOTS, CARD_VALUE, NOTHING, SHEET_SIZE
from kwatlab.coach.training.habits import Habits, nearest_cell
from kwatlab.coach.training.sheets import Array, lean
from kwatlab.coach.training.table import MOST_TURNS, Diary, is_over, sit, survey, take_turn
from kwatlab.coach.training.valuing import Judge, best_mark

_DECK = 32


@lean
def _size(cards: int) -> int:
    count = 0
    while cards:
        cards, count = cards & cards - 1, count + 1
    return count


@lean
def _draw(pile: int) -> int:
    while True:
        card = int(np.random.random() * _DECK)
        if pile >> card & 1:
            return card


@lean
def describe_cards(square: Array, hand: int, pile_size: int, inputs: Array) -> None:
    """Fills the cards' slots. A card laid next is added to one of the square's two diagonals."""
    for diagonal in range(2):
        a, b = square[diagonal], square[3 - diagonal]
        pair = (CARD_VALUE[a] + CARD_VALUE[b] + 4) * 8 + (CARD_COLOURS[a] | CARD_COLOURS[b])
        inputs[CARD_SLOTS + diagonal] = at.DIAGONAL + pair
    for place in range(4):
        inputs[CARD_SLOTS + 2 + place] = at.FACE_UP + square[place]
    slot = CARD_SLOTS + 6
    inputs[slot] = inputs[slot + 1] = inputs[slot + 2] = NOTHING
    for card in range(_DECK):
        if hand >> card & 1:
            inputs[slot] = at.IN_HAND + card
            slot += 1
    inputs[CARD_SLOTS + 9] = at.PILE + pile_size


@njit
def plays(square: Array, hand: int) -> list[tuple[Array, int, int]]:
    """For each way to play: the square and the hand that it leaves, and the last place covered."""
    ways = []
    cards = [card for card in range(_DECK) if hand >> card & 1]
    for card in cards:
        for place in range(4):
            once, rest = square.copy(), hand ^ 1 << card
            once[place] = card
            ways.append((once, rest, place))
            for twin in cards:
                if twin != card and CARD_VALUE[twin] == CARD_VALUE[card]:
                    for beside in (place ^ 1, place ^ 2):
                        twice = once.copy()
                        twice[beside] = twin
                        ways.append((twice, rest ^ 1 << twin, beside))
    return ways


@lean
def announcement(square: Array, place: int) -> tuple[int, int]:
    """The colours and the total of a place and its neighbours."""
    a, b, c = square[place], square[place ^ 1], square[place ^ 2]
    total = CARD_VALUE[a] + CARD_VALUE[b] + CARD_VALUE[c]
    return CARD_COLOURS[a] | CARD_COLOURS[b] | CARD_COLOURS[c], max(total, 0)


@lean
def _is_last(endings: Array, told: tuple[int, int], played_out: bool) -> bool:
    return played_out or bool(endings[told[0]] >> told[1] & 1)


@njit
def play(judge: Judge, players: int, habits: Habits, diary: Diary) -> int:
    """Plays one game into the diary, and gives its number of turns."""
    sheets = np.zeros((players, SHEET_SIZE), np.uint8)
    square, hands = np.zeros(4, np.int64), np.zeros(players, np.int64)
    pile, turn = (1 << _DECK) - 1, 0
    for dealt in range(4 + 3 * players):
        card = _draw(pile)
        pile ^= 1 << card
        if dealt < 4:
            square[dealt] = card
        else:
            hands[dealt % players] |= 1 << card
    learners, novice = players, habits
    if habits.novice_rivals:
        learners = 1 if np.random.random() < habits.novice_rivals else players
        novice = Habits(0.0, MOST_TURNS, np.random.uniform(2, 4.5), np.random.uniform(13, 16), 0.0)
    while hands[0] and not is_over(sheets):
        active = turn % players
        settings, endings = survey(sheets, active)
        sit(judge, settings[active])
        most, told, played_out = -np.inf, (0, 0), False
        for laid, rest, place in plays(square, hands[active]):
            describe_cards(laid, rest, _size(pile), judge.inputs)
            call, spent = announcement(laid, place), players == 1 and pile | rest == 0
            last_turn = _is_last(endings[active], call, spent)
            if active < learners:
                points, _ = best_mark(judge, sheets[active], call[0], call[1], True, last_turn)
            else:
                points = -min(nearest_cell(sheets[active], call[0], call[1], novice)[1], 99.0)
            if points > most:
                most, told, played_out, square, hands[active] = points, call, spent, laid, rest
        for seat in range(players):
            sit(judge, settings[seat])
            describe_cards(square, hands[seat], _size(pile), judge.inputs)
            last_turn = _is_last(endings[seat], told, played_out)
            style = habits if seat < learners else novice
            diary.foresights[turn, seat] = take_turn(
                judge, sheets[seat], told, seat == active, last_turn, style, diary, (turn, seat)
            )
            diary.judged[turn, seat] &= seat < learners
        pile = _refill(hands, active, square, pile)
        turn += 1
    return turn


@lean
def _refill(hands: Array, active: int, square: Array, pile: int) -> int:
    """Draws the active hand back to three cards, and gives what is left of the pile."""
    while _size(hands[active]) < 3 and (pile or len(hands) > 1):
        if not pile:
            pile = (1 << _DECK) - 1
            for place in range(4):
                pile ^= 1 << square[place]
            for seat in range(len(hands)):
                pile ^= hands[seat]
        card = _draw(pile)
        pile ^= 1 << card
        hands[active] |= 1 << card
    return pile
