"""What Zonk's throws offer, with the throws that offer the same taken together."""

from collections import Counter, defaultdict
from functools import lru_cache

from scorekeeper.core.dice import FACES, Dice, all_throws
from scorekeeper.games.banking.coach.effects import orders
from scorekeeper.games.zonk.set_aside import SetAside

Offer = tuple[tuple[int, int], ...]
"""For each number of dice that can be set aside: the dice then due, and the most points. Empty for a zonk."""


def dice_left(rules: SetAside, thrown: int, set_aside: int) -> int:
    return thrown - set_aside or rules.dice


@lru_cache(maxsize=8)
def offers(rules: SetAside) -> dict[int, dict[Offer, float]]:
    """The chance of each offer, by the number of dice thrown."""
    # Asking each throw for its sets takes ten times as long as handing each set to the throws that contain it.
    keyed = [{_key(hand): hand for hand in all_throws(count)} for count in range(rules.dice + 1)]
    best: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for size in range(1, rules.dice + 1):
        others = [key for count in range(rules.dice - size + 1) for key in keyed[count]]
        for key, part in keyed[size].items():
            if worth := rules.worth(part):
                for rest in others:
                    found = best[key + rest]
                    if worth > found.get(size, 0):
                        found[size] = worth
    chances = {}
    for count in range(1, rules.dice + 1):
        ways: Counter[Offer] = Counter()
        for key, hand in keyed[count].items():
            ways[tuple((dice_left(rules, count, size), worth) for size, worth in best[key].items())] += orders(hand)
        chances[count] = {offer: times / len(FACES) ** count for offer, times in ways.items()}
    return chances


def _key(hand: Dice) -> int:
    """A count of each face in three bits, so that adding keys joins hands."""
    return sum(1 << 3 * face for face in hand)
