"""No text of the play screen is cut, by the browser's own measure, in any game, language or size."""

import asyncio
import json
import pickle
import random
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle, islice, product

from scorekeeper.language.words import LANGUAGES
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from tests.browser.drawn_texts import DrawnText, texts_on
from tests.browser.phone import Phone
from tests.browser.server import Server
from tests.endurance.length import LONG
from tests.games.playing import NAMES, SETUPS, rules
from tests.ui.stand_in import StandIn

SIZES = [(320, 568), (390, 844), (568, 320), (844, 390), (768, 1024), (1024, 768), (1920, 1080)]
LONG_NAMES = ("Александра Петрова", "Александра Петренко", "Maximilian Featherstone", "Maximiliane", "محمدرضا حسین‌زاده")
TEXT_SCALES = (1, 1, 1.5)
TAPS = 60
# Every third game still meets each set-up, language and size.
STEP = 1 if LONG else 3
LEAVING = ("share", "review", "rematch", "lesson")
# Flutter rounds a line's height to whole pixels, and so does the app a tile's.
ROUNDING = 1.5


async def texts_of_play(path):
    """Seeded taps in every game and language, the sizes and the names taking turns."""
    found = {}
    with closing(Store(path)) as store:
        tables = Tables(store)
        tables_of = cycle(product((LONG_NAMES, NAMES[:3]), SIZES))
        games = zip(product(SETUPS, sorted(LANGUAGES)), tables_of, strict=False)
        for (setup, language), (names, size) in islice(games, 0, None, STEP):
            chance = random.Random(f"{setup} {language}")
            game_id = await tables.start(rules(setup), names, every_throw=chance.random() < 0.5)
            phone = await StandIn.open(tables, f"/game/{game_id}", size, language)
            scale = phone.ui.preferences.text_scale = chance.choice(TEXT_SCALES)
            phone.ui.navigation.redraw()
            layout = phone.screen.layout
            for _ in range(TAPS):
                for text in (text for layer in (*layout.layers, layout.latest) for text in texts_on(layer, scale)):
                    # Digits are all of one width.
                    found.setdefault(re.sub(r"\d", "0", repr([run[0] for run in text.runs])) + repr(text[1:]), text)
                layers = layout.dock if chance.random() < 0.85 else layout.layers
                pairs = (pair for layer in layers for pair in zip(layer.tiles, layer.stack.controls, strict=True))
                await phone.tap(chance.choice([key for tile, key in pairs if tile.tap and tile.id not in LEAVING]))
    return list(found.values())


def cut_among(texts, browser, folder):
    (folder / "texts.pickle").write_bytes(pickle.dumps(texts))
    command = (sys.executable, "-m", "tests.browser.measuring_app")
    with Server(folder / "unused.db", command=command) as server, Phone(browser, server, semantics=False) as phone:
        phone.page.goto(server.url)
        phone.until(lambda: phone.page.title() == "measured", f"Nothing was measured: {server.output}", seconds=150)
    heights = json.loads((folder / "heights.json").read_text())
    return [
        text
        for text, (shown, whole) in zip(texts, heights, strict=True)
        if whole > shown or shown > text.height + ROUNDING
    ]


def test_nothing_is_cut(browser, tmp_path):
    with ThreadPoolExecutor(1) as thread:  # Playwright holds this thread's event loop
        texts = thread.submit(asyncio.run, texts_of_play(tmp_path / "games.db")).result()
    too_wide = DrawnText((("Four of a kind", 16, None, None),), 1, 80, 20)
    too_tall = DrawnText((("Four of a kind", 16, None, None),), 2, 80, 20)
    assert len(texts) > 500
    cut = cut_among([too_wide, too_tall, *texts], browser, tmp_path)
    assert cut == [too_wide, too_tall], "\n".join(map(str, cut))
