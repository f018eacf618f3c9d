"""Things on a table that are not dice: scribbles, pens, coins, keys, and dice that are only printed or on a screen.

Sizes follow `edge`, that of a real die in pixels. A decoy is the x, y and edge of what might be taken for a die.
"""

import math
import random
from random import uniform

import cv2
import numpy as np

from rendering import painting as paint
from rendering.chance import Array, any_angle, any_colour, chance, colour_within, direction, log_uniform, uniform_pair
from rendering.painting import SIZE, WHITE

Decoy = tuple[float, float, float]
WORDS = ["Ones", "Twos", "Fours", "Sixes", "Bonus", "Total", "Chance", "Full House", "25", "30", "40", *"086Oo:.%@Q"]
PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def doodle(picture: Array, size: float) -> None:
    """Draws an oval, a scribble, a patch, a word or a flower somewhere."""
    at, colour, width = uniform_pair(0, len(picture)), any_colour(), random.randint(1, 3)
    match random.choice(["oval", "scribble", "patch", "word", "flower"]):
        case "oval":
            oval = at.tolist(), (uniform_pair(0.2, 1.4) * size).tolist(), uniform(0, 180)
            cv2.ellipse(picture, oval, paint.ink(colour), paint.FILLED if chance(0.6) else width, cv2.LINE_AA)
        case "scribble":
            steps = [uniform_pair(-0.5, 0.5) * size for _ in range(6)]
            paint.line(picture, list(at + np.cumsum(steps, 0)), colour, width)
        case "patch":
            corners = [at + uniform_pair(-0.8, 0.8) * size for _ in range(random.randint(3, 6))]
            paint.polygon(picture, np.array(corners), colour)
        case "word":
            paint.write(picture, random.choice(WORDS), at, size * uniform(0.25, 0.7), colour, width)
        case "flower":
            for angle in np.linspace(0, math.tau, random.randint(4, 8), endpoint=False):
                paint.circle(picture, at + size * 0.3 * direction(angle), size * 0.16, colour)
            paint.circle(picture, at, size * 0.14, any_colour())


def small_object(picture: Array, edge: float) -> Decoy:
    """Draws a pen, coin, door key, lid or row of keyboard keys somewhere, with its shadow."""
    at, angle, shadow = uniform_pair(0, SIZE), any_angle(), uniform_pair(-0.12, 0.12) * edge
    along = direction(angle)
    colour = any_colour() if chance(0.5) else colour_within((0.08, 0.15), (0, 0.6), (0.4, 1))
    dark, bright = colour * uniform(0.05, 0.5), np.minimum(1, colour + uniform(0.1, 0.6))
    match kind := random.choice(["pen", "coin", "door key", "lid", "keyboard"]):
        case "pen":
            end, width = at + along * edge * uniform(3, 9), max(2, edge * uniform(0.3, 0.8))
            for shift, shade, share in (shadow, dark, 1), (0 * shadow, colour, 1), (-shadow / 2, bright, 0.25):
                paint.line(picture, [at + shift, end + shift], shade, width * share)
            paint.line(picture, [at, at + along * edge * uniform(0.2, 1.5)], any_colour(), width)
        case "coin" | "door key":
            radius = edge * uniform(0.4, 1)
            paint.circle(picture, at + shadow / 2, radius, dark)
            paint.circle(picture, at, radius, colour)
            paint.circle(picture, at, radius * uniform(0.7, 1), random.choice([dark, bright]), 1)
            if kind == "coin":
                start = at + np.array([-0.4, 0.4]) * radius
                paint.write(picture, random.choice("125ABRS&"), start, radius * 0.85, random.choice([dark, bright]), 2)
            else:
                paint.line(picture, [at, at + along * radius * 3], colour, radius / 2)
                paint.circle(picture, at - along * radius * 0.55, radius * uniform(0.15, 0.3), dark)
                paint.circle(picture, at - along * radius * 1.3, radius * uniform(0.7, 1.1), bright, 2)
        case "lid" | "keyboard":
            sides = edge * (uniform_pair(0.6, 4) if kind == "lid" else np.full(2, uniform(0.7, 1.3)))
            for place in range(1 if kind == "lid" else random.randint(1, 4)):
                centre = at + along * sides[0] * 1.15 * place
                paint.polygon(picture, paint.rectangle(centre + shadow, sides, angle), dark)
                paint.polygon(picture, paint.rectangle(centre, sides, angle), colour)
                start, lettering = centre + np.array([-0.2, 0.2]) * edge, dark if colour.mean() > 0.4 else WHITE
                paint.write(picture, random.choice("1234567ABEKMSX#"), start, edge * 0.45, lettering, 2)
    return at[0], at[1], edge


def flat_die(picture: Array, centre: Array, edge: float, face: int, body: Array, pips: Array, rounding: float) -> None:
    """Draws a die's face as a printer or a screen would."""
    corners = paint.rectangle(centre, np.full(2, edge * (1 - rounding)))
    paint.polygon(picture, corners, body)
    paint.line(picture, list(corners), body, edge * rounding, closed=True)
    for pip in PIPS[face]:
        paint.circle(picture, centre + np.array(pip) * edge * 0.26, edge * 0.085, pips)


def score_sheet(edge: float) -> tuple[Array, list[Decoy]]:
    """A ruled sheet, often with dice printed beside its rows, in outline or solid."""
    paper, colour = colour_within(saturation=(0, 0.12), value=(0.8, 1)), colour_within((0.5, 1), (0, 0.7), (0, 0.5))
    sheet, decoys = paint.plain(paper), []
    row = max(12, int(edge * uniform(0.4, 1.2)))
    printed, rounding, outlined = row * uniform(0.65, 0.85), uniform(0, 0.35), chance(0.6)
    left, columns = uniform(60, 180), random.choice([0, 1, 1, 3, 3, 5])
    pitch = printed * uniform(1.12, 1.4)
    right = left + pitch * (columns - 0.3)
    for x in [left - pitch * uniform(0.7, 4), *np.arange(right, SIZE, row * random.randint(1, 3))]:
        paint.line(sheet, [np.array([x, 0]), np.array([x, SIZE])], colour)
    for number, y in enumerate(range(0, SIZE, row)):
        paint.line(sheet, [np.array([0, y]), np.array([SIZE, y])], colour)
        for x in [left - row * 3.5, *(uniform(right, SIZE) for _ in range(random.randrange(3)))]:
            paint.write(sheet, random.choice(WORDS), np.array([x, y - 3]), row / 2, colour, random.randint(1, 2))
        for column in range(columns):
            centre = np.array([left + column * pitch, y + row / 2])
            face = random.randint(1, 6) if columns == 5 else number % 6 + 1
            flat_die(sheet, centre, printed, face, colour, paper, rounding)
            if outlined:
                flat_die(sheet, centre, printed - max(2.5, printed * 0.12), face, paper, colour, rounding)
            decoys.append((centre[0], centre[1], printed))
    return sheet, decoys


def screen(edge: float) -> tuple[Array, list[Decoy]]:
    """An app's screen, with buttons, words and even rows of dice."""
    background = colour_within(saturation=(0, 0.3), value=(0.8, 1)) if chance(0.6) else any_colour()
    body, pips = (WHITE, WHITE * 0.12) if chance(0.7) else (colour_within(value=(0.1, 0.6)), WHITE)
    picture, decoys = paint.plain(background), []
    shown, rounding, border = max(12, edge * log_uniform(0.45, 1.1)), uniform(0.1, 0.4), background * uniform(0.4, 0.9)
    pitch = shown * uniform(1.12, 1.3)
    for y in np.arange(0, SIZE, pitch * 1.1):
        if chance(0.35):
            for column in range(random.randint(5, 6)):
                centre, face = np.array([SIZE / 2 + (column - 2.5) * pitch, y]), random.randint(1, 6)
                flat_die(picture, centre, shown, face, border, pips, rounding)
                flat_die(picture, centre, shown - 2, face, body, pips, rounding)
                decoys.append((centre[0], centre[1], shown))
        else:
            button = any_colour()
            for x in np.arange(0, SIZE, pitch * 2):
                paint.polygon(picture, paint.rectangle(np.array([x, y]), np.array([1.85 * pitch, shown])), button)
                paint.write(picture, random.choice(WORDS), np.array([x - shown / 2, y]), shown / 3, 1 - button.round())
    return picture, decoys


def lay_page(picture: Array, page: Array, decoys: list[Decoy]) -> list[Decoy]:
    """Lays a page on the table at a random place and angle, and returns where its decoys come to lie."""
    turn = cv2.getRotationMatrix2D((SIZE / 2, SIZE / 2), uniform(0, 360), 1)
    turn[:, 2] += uniform_pair(-0.4, 0.4) * SIZE
    cv2.warpAffine(page, turn, (SIZE, SIZE), picture, borderMode=cv2.BORDER_TRANSPARENT)
    return [(turn[0] @ (x, y, 1), turn[1] @ (x, y, 1), edge) for x, y, edge in decoys if 0 < x < SIZE]
