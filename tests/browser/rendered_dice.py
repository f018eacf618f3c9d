"""Rendered throws, as a phone that is held upright would film them."""

from pathlib import Path

from PIL import Image, ImageOps

SAMPLES = Path(__file__).parents[1] / "samples" / "camera"


def on_the_table(name: str, size: tuple[int, int] = (480, 640)) -> Image.Image:
    """The picture of that name, such as "66554", with more of its table above and below."""
    with Image.open(SAMPLES / f"{name}.jpg") as picture:
        return ImageOps.pad(picture, size, color=picture.getpixel((4, 4)))
