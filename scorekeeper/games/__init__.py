"""One folder for each family of games. A game's rules are imported when first needed, to keep start-up short."""

from importlib import import_module

from scorekeeper.core.registry import RULESETS

# The offline build finds a module only if its name is written out in the call.
RULESETS.add_late(
    {
        "poker": lambda: import_module("scorekeeper.games.sheets.poker").Poker,
        "pig": lambda: import_module("scorekeeper.games.pig.pig").Pig,
        "two-dice-pig": lambda: import_module("scorekeeper.games.pig.two_dice_pig").TwoDicePig,
        "big-pig": lambda: import_module("scorekeeper.games.pig.big_pig").BigPig,
        "hog": lambda: import_module("scorekeeper.games.hog.rules").Hog,
        "skunk": lambda: import_module("scorekeeper.games.skunk.rules").Skunk,
        "yahtzee": lambda: import_module("scorekeeper.games.sheets.yahtzee").Yahtzee,
        "yatzy": lambda: import_module("scorekeeper.games.sheets.yatzy").Yatzy,
        "maxi-yatzy": lambda: import_module("scorekeeper.games.sheets.maxi_yatzy").MaxiYatzy,
        "generala": lambda: import_module("scorekeeper.games.sheets.generala").Generala,
        "zonk": lambda: import_module("scorekeeper.games.zonk.rules").Zonk,
        "thousand": lambda: import_module("scorekeeper.games.thousand.rules").Thousand,
        "perudo": lambda: import_module("scorekeeper.games.perudo.rules").Perudo,
        "points": lambda: import_module("scorekeeper.games.points.rules").ScorePad,
    }
)
