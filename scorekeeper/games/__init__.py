"""One folder for each family of games."""

from scorekeeper.core.registry import register
from scorekeeper.games.hog.rules import Hog
from scorekeeper.games.perudo.rules import Perudo
from scorekeeper.games.pig.big_pig import BigPig
from scorekeeper.games.pig.pig import Pig
from scorekeeper.games.pig.two_dice_pig import TwoDicePig
from scorekeeper.games.points.rules import ScorePad
from scorekeeper.games.sheets.generala import Generala
from scorekeeper.games.sheets.maxi_yatzy import MaxiYatzy
from scorekeeper.games.sheets.poker import Poker
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.games.sheets.yatzy import Yatzy
from scorekeeper.games.skunk.rules import Skunk
from scorekeeper.games.thousand.rules import Thousand
from scorekeeper.games.zonk.rules import Zonk

register(
    Poker, Pig, TwoDicePig, BigPig, Hog, Skunk, Yahtzee, Yatzy, MaxiYatzy, Generala, Zonk, Thousand, Perudo, ScorePad
)
