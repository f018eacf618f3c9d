"""The table under the dice, painted flat: its surface, and what lies about on it."""

import random
from dataclasses import dataclass
from pathlib import Path
from random import uniform

import cv2
import numpy as np

from rendering import clutter
from rendering import painting as paint
from rendering.chance import Array, any_angle, any_colour, chance, colour_within, log_uniform, uniform_pair
from rendering.painting import BLACK, SIZE, WHITE

TABLE_MATERIALS = ("Wood", "Fabric", "Carpet", "Cork", "Marble", "Granite", "Terrazzo", "Chip")


@dataclass(frozen=True)
class Swatches:
    """Small photographs of materials."""

    of_tables: list[Array]
    of_anything: list[Array]


def cut_swatches(folder: Path) -> Swatches:
    """The swatches on ambientCG's contact sheets, which hold a material each."""
    swatches = Swatches([], [])
    for path in sorted(folder.glob("*.webp")):
        sheet = cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)
        for top in range(18, len(sheet) - 126, 176):
            for left in range(18, 892, 144):
                swatch = sheet[top : top + 124, left : left + 124].copy()
                # A sheet's last row ends in blank paper.
                if swatch[-20:].mean() < 250 and swatch[:, -20:].mean() < 250:
                    swatches.of_anything.append(swatch)
                    if any(material in path.name for material in TABLE_MATERIALS):
                        swatches.of_tables.append(swatch)
    return swatches


def photographed(swatches: Swatches) -> Array:
    swatch = random.choice(swatches.of_tables if chance(0.65) else swatches.of_anything)
    if chance(0.3):
        swatch = swatch[..., random.sample(range(3), 3)]
    contrast = log_uniform(0.8, 2)
    swatch = cv2.addWeighted(swatch, contrast, swatch, 0, swatch.mean() * (1 - contrast) + uniform(-20, 30))
    return paint.tile(swatch, log_uniform(0.8, 5))


def wood() -> Array:
    bands = uniform(0.02, 0.12) * paint.cloud(uniform(2, 6), uniform(10, 50))
    fibres = uniform(0.02, 0.1) * paint.cloud(uniform(4, 30), uniform(80, 250))
    plank = paint.tint(1 + bands + fibres, 255 * colour_within((0.03, 0.12), (0.25, 0.8), (0.3, 0.9)))
    return paint.tile(plank.clip(0, 255).astype(np.uint8), uniform(1, 2))


def mottled() -> Array:
    """Carpet, towel or a swirling print, in two colours."""
    field = paint.cloud(log_uniform(8, 160), log_uniform(20, 160)) + uniform(0, 0.6) * paint.cloud(log_uniform(40, 200))
    share = (field * log_uniform(0.15, 3) + uniform(-0.5, 0.6)).clip(0, 1)
    mixed = paint.tint(share, 255 * any_colour()) + paint.tint(1 - share, 255 * any_colour())
    return paint.tile(mixed.astype(np.uint8), uniform(1, 1.5))


def tablecloth(edge: float) -> Array:
    """A repeating print, often of dots."""
    pattern = paint.plain(any_colour(), 96)
    if chance(0.4):
        colour, radius = any_colour(), uniform(6, 24)
        for place in (24, 72)[: random.randint(1, 2)]:
            paint.circle(pattern, np.full(2, place), radius, colour)
    else:
        for _ in range(random.randint(2, 11)):
            clutter.doodle(pattern, uniform(10, 60))
    side = max(6, int(edge * log_uniform(0.3, 4)))
    return paint.tile(cv2.resize(pattern, (side, side), interpolation=cv2.INTER_AREA), 1, mirrored=False)


def surface(edge: float, swatches: Swatches) -> Array:
    makers = {
        lambda: photographed(swatches): 40,
        lambda: paint.plain(colour_within(saturation=(0, 0.1), value=(0.7, 1))): 13,
        lambda: paint.plain(any_colour()): 10,
        lambda: tablecloth(edge): 17,
        wood: 10,
        mottled: 10,
    }
    return random.choices(list(makers), list(makers.values()))[0]()


def lay_mat(picture: Array, mat: Array) -> None:
    outline, centre = paint.plain(BLACK), uniform_pair(0, SIZE)
    if chance(0.4):
        paint.circle(outline, centre, uniform(80, 260), WHITE)
    else:
        paint.polygon(outline, paint.rectangle(centre, uniform_pair(120, 500), any_angle()), WHITE)
    cv2.copyTo(mat, outline, picture)


def random_table(edge: float, swatches: Swatches) -> tuple[Array, list[clutter.Decoy]]:
    """A table's colours in linear light, and the decoys on it, for dice of this edge in pixels."""
    picture, decoys = surface(edge, swatches), []
    if chance(0.25):
        lay_mat(picture, surface(edge, swatches))
    if chance(0.22):
        page = clutter.score_sheet if chance(0.8) else clutter.screen
        decoys += clutter.lay_page(picture, *page(edge))
    if chance(0.2):
        for _ in range(int(log_uniform(2, 50))):
            clutter.doodle(picture, edge * log_uniform(0.4, 2.5))
    if chance(0.35):
        # Crumbs, knots and screws.
        for _ in range(int(log_uniform(1, 25))):
            grey = np.full(3, random.choice([uniform(0, 0.55), uniform(0.8, 1)]))
            paint.circle(picture, uniform_pair(0, SIZE), edge * uniform(0.02, 0.25), grey)
    if chance(0.4):
        decoys += [clutter.small_object(picture, edge) for _ in range(random.randint(1, 6))]
    table = paint.blur(picture, log_uniform(0.4, 1.1)).astype(np.float32) / 255
    table *= paint.tint(1 + log_uniform(0.003, 0.07) * paint.cloud(uniform(60, 250)), WHITE)
    table *= table
    if chance(0.2):
        table += glare()
    return table, decoys


def glare() -> Array:
    distance = (paint.ACROSS - uniform(-0.5, 0.5)) ** 2 + (paint.DOWN - uniform(-0.5, 0.5)) ** 2
    streaks = (1 + uniform(0, 0.3) * paint.cloud(uniform(20, 200), 150)).clip(0)
    return paint.tint(np.exp(-distance * log_uniform(5, 300)) * streaks, WHITE * uniform(0.2, 1))
