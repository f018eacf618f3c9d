"""The score pad: points for any other game."""

from scorekeeper.core.family import Family

FAMILY = Family(
    grammar="scorekeeper.games.points.lines:PointsGrammar",
    pad="scorekeeper.games.points.pad:PointsPad",
    display="scorekeeper.games.points.display:POINTS",
    narrator="scorekeeper.games.points.narration:PointsNarrator",
    printout="scorekeeper.games.points.printout:rounds_body",
    counting="scorekeeper.games.points.counting:PointsCounting",
)
