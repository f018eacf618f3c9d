"""A season as a family would type it."""


def result(game, day, *headers, **totals):
    dated = [f"date: {day}"] if day else []
    lines = [f"{name}: total = {total}" for name, total in totals.items()]
    return "\n".join([f"game: {game}", *headers, f"players: {', '.join(totals)}", *dated, *lines, ""])


HEARTS = ("title: Hearts", "option: wins = lowest")
SEASON = "\n".join(
    [
        result("yahtzee", "2025-12-31 23:30 -08:00", Ines=200, Otto=180),
        result("yahtzee", "2026-01-01 00:30 +09:00", Otto=250, Ines=250, Mia=100),
        result("yahtzee", "2026-03-05 20:00", Mia=301, Otto=190),
        result("yahtzee", None, Ines=150, Otto=160),
        result("yahtzee", "2026-03-06", Ines=400),
        result("triple-yahtzee", "2026-03-07", Ines=1500, Otto=1400),
        result("points", "2026-04-01", *HEARTS, Ines=30, Otto=104),
        result("points", "2026-04-02", *HEARTS, Ines=101, Otto=55),
        """
game: pig
players: Ines, Otto, Mia
option: target = 20
date: 2026-05-01
Ines: = 5
Otto: = 18
Otto: leaves
Mia: = 21

game: pig
players: Ines, Mia
date: 2026-05-02
Ines: = 9
*: ends

game: pig
players: Ines, Otto
date: 2026-05-03
*: ends

game: pig
players: Ines, Otto
date: 2026-05-04
Ines: = 50
""",
    ]
)

_TABLES = [
    ("Ada Ivo Ben Gus", "Hana Finn Kai Jo", "Lena Dan Eva Cleo"),
    ("Dan Jo Eva Cleo", "Ivo Ben Ada Lena", "Gus Kai Finn Hana"),
    ("Dan Hana Ben Gus", "Lena Kai Eva Ada", "Finn Ivo Cleo Jo"),
]
CLUB_EVENING = "".join(
    result("yatzy", f"2026-02-06 {19 + hour}:00", **dict(zip(table.split(), (260, 230, 200, 170), strict=True)))
    for hour, tables in enumerate(_TABLES)
    for table in tables
)
"""Twelve players at three tables, for three rounds. Each table is listed from its winner down."""
