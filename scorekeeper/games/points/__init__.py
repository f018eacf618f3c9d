"""The score pad: points for any other game."""

from scorekeeper.core.family import Family

FAMILY = Family(
    grammar="scorekeeper.games.points.text:PointsGrammar",
    pad="scorekeeper.games.points.input:PointsPad",
    display="scorekeeper.games.points.screen:POINTS",
    narrator="scorekeeper.games.points.text:PointsNarrator",
    printout="scorekeeper.games.points.text:rounds_body",
    counting="scorekeeper.games.points.rules:PointsCounting",
)
