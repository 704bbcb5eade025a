"""Kwąt between rollers written again on plain tuples, to check and to time the solver against."""

import icepool


def turn(hands, pot, acting, counting):
    """The hands and the pot after seat 0 rolls faces numbered from 0. Nobody moves seat."""
    hands = list(hands)
    if acting < 4:
        pile = pot if acting == 0 else hands[-1] if acting == 3 else hands[0]
        amount = min(pile, (1, 2, 3, pile // 2, pile, 0)[counting])
        if acting in (0, 3):
            amount = -amount
        hands[0] -= amount
        if acting < 2:
            pot += amount
        else:
            hands[-1] += amount
    elif acting == 4:
        hands = hands[1:] + hands[:1]
    if pot == 0:
        hands, pot = [hand - 1 for hand in hands], len(hands)
    return hands, pot


def icepool_first_seat_wins(tokens, pot):
    """The starter's exact chance at a table for two."""

    def play(state, acting, counting):
        seat, mine, yours, pot = state
        if not mine or not yours:
            return state
        (mine, yours), pot = turn((mine, yours), pot, acting, counting)
        if not mine or not yours:
            return (seat if mine else 1 - seat, 0, 0, 0)
        return (1 - seat, yours, mine, pot)

    die = icepool.Die(range(6))
    start = icepool.Die([(0, tokens, tokens, pot)])
    return icepool.map(play, start, die, die, star=False, repeat="inf").probability((0, 0, 0, 0))
