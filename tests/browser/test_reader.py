"""The dice reader's worker, under the served app's security policy, and the command that runs it on photographs."""

import json
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import ExifTags, Image

from tests.browser.reading import ASK_READER, SAMPLES, question, sample

READ = Path(__file__).parents[2] / "build/camera/read.py"


def test_the_reader_offers_only_all_the_dice_in_view_and_else_says_what_would_help(warm_phone):
    five, six = sample("44416"), sample("444162")
    cases = [
        (question(five, 5), [1, 4, 4, 4, 6]),
        (question(five, 2, 5), [1, 4, 4, 4, 6]),
        (question(five.crop((165, 185, 285, 305)), 1), [4]),
        (question(five, 6), {"code": "few", "seen": 5, "wanted": 6}),
        (question(six, 2, 5), {"code": "spare", "seen": 6, "wanted": 5}),
        # The frame's edge cuts through the spare die.
        (question(six.crop((0, 0, 480, 415)), 5), {"code": "spare", "seen": 6, "wanted": 5}),
        (question(sample("12345-hand"), 5), {"code": "few", "seen": 3, "wanted": 5}),
        (question(Image.new("RGB", (320, 180), "#111"), 5), {"code": "light", "seen": 0, "wanted": 5}),
    ]
    answers = warm_phone.page.evaluate(ASK_READER, [asked for asked, _ in cases])
    assert [answer.get("faces") or answer.get("hint") or answer for answer in answers] == [due for _, due in cases]
    assert [die["value"] for die in answers[0]["dice"]] == [1, 4, 4, 4, 6]
    middle = answers[0]["dice"][2]
    assert (middle["x"], middle["y"], middle["size"]) == pytest.approx((226, 243, 52), abs=8)


@pytest.mark.usefixtures("chromium_path")
def test_the_command_prints_a_line_for_each_photograph_until_one_is_damaged(tmp_path):
    turned = Image.Exif()
    turned[ExifTags.Base.Orientation] = 6
    sample("33322").crop((0, 30, 480, 390)).resize((4000, 3000)).save(tmp_path / "large ä.jpg", exif=turned)
    (tmp_path / "damaged.jpg").write_text("no picture")
    entries = [("large ä.jpg", 5), ("444162.jpg", 5), (str(SAMPLES / "444162.jpg"), 6), ("damaged.jpg", 5)]
    (tmp_path / "list.json").write_text(json.dumps([{"file": file, "dice": dice} for file, dice in entries]))

    done = subprocess.run([sys.executable, READ, tmp_path / "list.json"], cwd=SAMPLES, capture_output=True, text=True)

    assert list(map(json.loads, done.stdout.splitlines())) == [
        {"file": "large ä.jpg", "faces": [2, 2, 3, 3, 3]},
        {"file": "444162.jpg", "faces": None},
        {"file": str(SAMPLES / "444162.jpg"), "faces": [1, 2, 4, 4, 4, 6]},
    ], done.stderr
    assert done.returncode == 1
    assert "damaged.jpg could not be read: it is damaged" in done.stderr


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("a.jpg 5", "is not JSON"),
        ('{"file": "a.jpg", "dice": 5}', "holds no list"),
        ('[{"file": "list.json", "dice": 5}, {"file": "a.jpg"}]', "Entry 2"),
        ('[{"file": "a.jpg", "dice": "five"}]', "a whole number of dice"),
        ('[{"file": "a.jpg", "dice": 5}]', "There is no file a.jpg"),
    ],
)
def test_the_command_says_what_is_wrong_with_a_list(text, complaint, tmp_path):
    (tmp_path / "list.json").write_text(text)
    result = CliRunner().invoke(runpy.run_path(str(READ))["main"], [str(tmp_path / "list.json")])
    assert result.exit_code == 1
    assert complaint in result.output
