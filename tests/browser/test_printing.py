"""Sheets in a real browser: one page of paper, and a picture that a canvas can turn into a PNG."""

import re
from contextlib import closing

import pytest

from scorekeeper.features.sharing.pictures import sheet_html, sheet_svg
from scorekeeper.language.words import ENGLISH
from tests.features.sharing.large_games import large_games

CLIPPED = """() => {
    const sheet = document.querySelector("svg").getBoundingClientRect();
    return [...document.querySelectorAll("text")].filter(text => {
        const box = text.getBoundingClientRect();
        return box.left < sheet.left || box.right > sheet.right || box.bottom > sheet.bottom;
    }).map(text => text.textContent);
}"""
AS_PNG = """async svg => {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([svg], {type: "image/svg+xml"}));
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height);
    const context = canvas.getContext("2d");
    context.drawImage(image, 0, 0);
    return [(await canvas.convertToBlob()).type, ...context.getImageData(0, 0, 1, 1).data];
}"""


@pytest.fixture(scope="module")
def games():
    return large_games()


@pytest.mark.parametrize("name", ["poker", "skunk", "hog", "pig"])
def test_the_largest_sheets_print_on_one_page_and_make_a_picture(browser, games, name):
    with closing(browser.new_page()) as page:
        page.set_content(sheet_html(ENGLISH, games[name]))
        assert page.evaluate(CLIPPED) == []
        for paper, landscape in (("Letter", False), ("A4", True)):  # the lower of the two, each way up
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, landscape=landscape))) == 1
        assert page.evaluate(AS_PNG, sheet_svg(ENGLISH, games[name])) == ["image/png", 0xFA, 0xF6, 0xEE, 255]
