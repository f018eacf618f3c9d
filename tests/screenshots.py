"""Remakes the README's picture from the running app. Run: python -m tests.screenshots"""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

import scorekeeper
from tests.browser.chromium import chromium
from tests.browser.phone import Phone
from tests.browser.server import Server

TARGET = Path(__file__).parent.parent / "docs/screens.png"
GAP, SCALE = 24, 1.5
GAMES = """
game: pig
players: Anna, Boris, Dara
Anna: 6 5 4 5 hold
Boris: = 58
Dara: 4 1
Anna: 6 6 4 5 hold
Boris: 3 4 1
Dara: 6 6 5 3 hold
Anna: 5 5 3 5 4

game: poker
players: Anna, Boris, Dara, Emil
Anna: ? 11134 ones
Boris: ? 22226 twos
Dara: 55134 pair
Emil: ? 33356 threes
Anna: ? 44441 fours
Boris: ? 66661 sixes
Dara: ? 55553 fives
Emil: ? 23456 large straight
Anna: 33551 two pairs
Boris: ? 55512 three of a kind
Dara: ? 44555 full house
Emil: ? 66612 sixes
Anna: ? 33456 threes
Boris: ? 12345 small straight
Dara: ? 66655 sum
Emil: ? 66662 four of a kind
Anna: ? 44426 three of a kind
Boris: ? 46646 even
Dara: ? 11245 ones
Emil: ? 35535 odd
Anna: ? 66134 pair
"""
SHOTS = [("/game/1", ""), ("/game/2", "66554"), ("/", "")]


def main():
    pictures = []
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        scorekeeper.import_games(GAMES, db=Path(folder, "games.db"))
        with Server(Path(folder, "games.db")) as server, Phone(browser, server, scale=SCALE) as phone:
            for route, faces in SHOTS:
                phone.go(route).throw(faces)
                phone.page.wait_for_timeout(2000)  # Lets fonts arrive and animations end.
                pictures.insert(0 if route == "/" else len(pictures), Image.open(BytesIO(phone.page.screenshot())))
    width, height = pictures[0].size
    whole = Image.new("RGB", ((width + GAP) * len(pictures) + GAP, height + 2 * GAP), "#D9D5C8")
    for index, picture in enumerate(pictures):
        whole.paste(picture, (GAP + index * (width + GAP), GAP))
    whole.quantize(256, Image.Quantize.FASTOCTREE).save(TARGET, optimize=True)


if __name__ == "__main__":
    main()
