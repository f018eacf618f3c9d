"""Solves the two-player races by value iteration. `scorekeeper.games.banking.coach.win` describes the tables."""

from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from typing import cast

import numpy as np
from numpy.typing import NDArray

from scorekeeper.core.options import find_option
from scorekeeper.games.banking.coach.turn import chance_of, safe_effects
from scorekeeper.games.banking.coach.win import SHARE_A_FILE, SIZE, pack, table_name
from scorekeeper.games.banking.rules import Outcome, Race
from scorekeeper.games.hog.coach import score_chances
from scorekeeper.games.hog.rules import Hog
from scorekeeper.games.pig.rules import BigPig, Pig, PigRace, TwoDicePig

Chances = NDArray[np.float64]

SETTLED = 1e-12
SAME = 1e-9
NEEDS = np.arange(SIZE + 1)


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for game in (Pig, TwoDicePig, BigPig, Hog):
        for rules in variants(game):
            tables = hog_tables(rules) if isinstance(rules, Hog) else [pig_table(cast(PigRace, rules))]
            (folder / table_name(rules)).write_bytes(pack(table.tolist() for table in tables))


def variants(game: type[Race]) -> Iterator[Race]:
    options = {option.name: option.values for option in game.known_options if option.name not in SHARE_A_FILE}
    for values in product(*options.values()):
        yield game({**dict(zip(options, values, strict=True)), "target": SIZE})


def settle(play_turn: Callable[[Chances], Chances]) -> Chances:
    """Returns the mover's chances to win, found by repeating `play_turn` until they stop changing.

    `play_turn` gives the chances before a turn from those after it. Both are indexed by the points that the mover
    needs, then by those that the opponent needs.
    """
    table = np.full((SIZE + 1, SIZE + 1), 0.5)
    while True:
        after = 1 - table.T
        after[0] = 1
        before, table = table, play_turn(after)
        if np.abs(table - before)[1:, 1:].max() < SETTLED:
            return table


def pig_table(rules: PigRace) -> Chances:
    bust, wipe, safe = chance_of(rules, Outcome.BUST), chance_of(rules, Outcome.WIPED), safe_effects(rules)
    # Indexed by [points still needed if the mover held now, mover's need, opponent's need].
    # A need is the distance to the target. A need of 0 is a win, so its chance stays 1.
    rolls, best = np.ones((2, SIZE + 1, SIZE + 1, SIZE + 1))

    def play_turn(after: Chances) -> Chances:
        lost = bust * after + wipe * after[SIZE]
        for short in range(SIZE + 1):
            needs = slice(max(short, 1), None)
            roll = lost[needs].copy()
            for effect, chance in safe:
                values = (rolls if effect.throw_again else best)[max(short - effect.stake - effect.banked, 0)]
                roll += chance * values[np.maximum(NEEDS[needs] - effect.banked, 0) if effect.banked else needs]
            rolls[short, needs], best[short, needs] = roll, np.maximum(roll, after[short])
        table: Chances = rolls[NEEDS, NEEDS]
        return table

    return settle(play_turn)


def hog_tables(rules: Hog) -> Iterator[Chances]:
    """Yields Hog's chances to win for each value of `max-dice` from 1 up.

    It stops once more dice no longer change the table.
    """
    most = find_option(rules.known_options, "max-dice").values[-1]
    scores = np.array(score_chances(Hog({**rules.options, "max-dice": most})))
    moves = np.zeros((len(scores), SIZE + 1, SIZE + 1))  # dice, need before, need after
    for score in range(SIZE + 1):
        moves[:, NEEDS, np.maximum(NEEDS - score, 0)] += scores[:, score, None]

    def solve(max_dice: int) -> Chances:
        return settle(lambda after: (moves[:max_dice] @ after).max(axis=0))

    unlimited = solve(len(scores))
    for max_dice in range(1, len(scores) + 1):
        yield (table := solve(max_dice))
        if np.abs(table - unlimited)[1:, 1:].max() < SAME:
            return
