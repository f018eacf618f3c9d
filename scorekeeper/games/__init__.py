"""The games, in one folder for each family. A game's rules are imported when first needed, to keep start-up short."""

from scorekeeper.core.registry import RULESETS

RULESETS.add_late(
    {
        "poker": "scorekeeper.games.sheets.poker:Poker",
        "pig": "scorekeeper.games.pig.rules:Pig",
        "two-dice-pig": "scorekeeper.games.pig.rules:TwoDicePig",
        "big-pig": "scorekeeper.games.pig.rules:BigPig",
        "hog": "scorekeeper.games.hog.rules:Hog",
        "skunk": "scorekeeper.games.skunk.rules:Skunk",
        "yahtzee": "scorekeeper.games.sheets.yahtzee:Yahtzee",
        "yatzy": "scorekeeper.games.sheets.yatzy:Yatzy",
        "maxi-yatzy": "scorekeeper.games.sheets.yatzy:MaxiYatzy",
        "generala": "scorekeeper.games.sheets.generala:Generala",
        "zonk": "scorekeeper.games.zonk.rules:Zonk",
        "thousand": "scorekeeper.games.thousand.rules:Thousand",
        "perudo": "scorekeeper.games.perudo.rules:Perudo",
        "points": "scorekeeper.games.points.rules:ScorePad",
    }
)
