"""How a player taps a set-up, a turn and a backup, in either app and in the phone's language.

When one of these screens is redrawn, this is the file to change.
"""

import re

from scorekeeper.core.registry import game_names
from scorekeeper.features.setup.offers import Offer, featured_offers


def pick_game(phone, game):
    """Opens a game's set-up from Home, by way of the search if the game isn't featured."""
    words = phone.words
    if Offer(game) not in featured_offers():
        phone.press(re.split(r"[\d:]", words("home.all", count=len(game_names())))[0])
        phone.type(words("home.search"), words(f"game.{game}"))
        assert phone.no_longer_sees(words("home.group.sheets"))
    phone.press(f"{words(f'game.{game}')} {words(f'tagline.{game}')}")
    phone.pause()


def add_players(phone, *names):
    phone.type(phone.words("setup.new-player"), ", ".join(names))
    phone.press(phone.words("setup.add"))
    assert phone.sees(phone.words("setup.remove", name=names[-1].split()[0]))


def start(phone):
    phone.pause()  # The Android app isn't told where a finger lands, so any two quick taps are a double tap to it.
    phone.press(phone.words("setup.start"))
    assert phone.sees(phone.words("key.face", face=1))
    phone.pause()


def set_up(phone, game, *names, without=()):
    """Starts a game from Home. Set-up seats the last game's players; `without` names those to remove."""
    pick_game(phone, game)
    phone.press(*(phone.words("setup.remove", name=name) for name in without))
    if names:
        add_players(phone, *names)
    start(phone)


def start_pig(phone, second="Boris"):
    set_up(phone, "pig", "Anna", second)
    assert phone.sees("Anna’s turn")


def hold(phone, points, total=None):
    """Holds in Pig. The key must offer those points and that total, which by default is the same number."""
    label, makes = phone.words("key.hold-points", points=points), phone.words("key.makes", total=total or points)
    phone.press(phone.words("word.comma").join([label, makes]))


def pig_turn(phone, faces, total=None):
    """Throws those faces, none of them a 1, and holds."""
    phone.throw(faces)
    hold(phone, sum(map(int, faces)), total)


def winning_pig_turn(phone, faces):
    phone.throw(faces)
    phone.press(phone.words("key.hold-and-win"))


def sheet_turn(phone, dice, offer):
    """Enters the final dice and takes an offer, such as "Pair 24"."""
    phone.throw(dice)
    phone.press(offer)


def sheet_points(phone, row, points):
    """Fills a row without its dice, by one answer key or by digits."""
    phone.press(f"Row {row}")
    if not phone.shows("Digit 1"):
        phone.press(f"{row} {points}")
        return
    phone.press(*(f"Digit {digit}" for digit in str(points)))
    if phone.shows(write := phone.words("key.write", points=points)):
        phone.press(write)


def announce(phone, row):
    """Announces a row of dice poker, given by its id."""
    phone.press(phone.words.about("poker")("key.announce", row=row))


def turn_on_advice(phone):
    phone.press("Menu", "Coach", "Advice")


def choose_file(phone, name, data):
    """Gives the Backup screen a file to restore."""
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Restore from a file")
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def coached_game(phone):
    """Plays Pig to 10 between Anna and Boris with advice, and reads the review."""
    turn_on_advice(phone)
    assert phone.sees("The next throw loses the turn: 17%")
    phone.press("Face 2")
    assert phone.sees("for “Hold”.")
    for name in ("Hold", "Face 6", "Face 6", "Hold and win", "Luck or skill"):
        phone.press(name)
    assert phone.sees("Boris’s chance to win")
    assert phone.sees("Hold on 2; better: Roll")
    phone.press("Anna, turn 1")
    assert phone.sees("for “Hold”.")
    phone.press("Back to the review")
    assert phone.sees("The dice gave")
