"""Draw the app's icons, a die on felt: `python build/icons.py`. Needs the `assets` extra."""

from pathlib import Path

from PIL import Image, ImageDraw

WEB = Path(__file__).resolve().parent.parent / "assets/web"

FELT, SHADOW, AMBER, PAPER = "#1B4D3C", "#123529", "#F2B441", "#FAF6EE"
# Pillow's shapes have jagged edges, so everything is drawn large and scaled down.
CANVAS = 2048
TILT = 12


def die(side: float, face: str, pips: bool) -> Image.Image:
    """Draws a tilted die showing five, in the middle of a clear canvas. `side` is a share of the canvas's width."""
    layer = Image.new("RGBA", (CANVAS, CANVAS))
    draw = ImageDraw.Draw(layer)
    middle, half = CANVAS / 2, CANVAS * side / 2
    draw.rounded_rectangle((middle - half, middle - half, middle + half, middle + half), half * 0.42, fill=face)
    if pips:
        for x, y in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)):
            draw.circle((middle + x * half * 0.5, middle + y * half * 0.5), half * 0.19, fill=FELT)
    return layer.rotate(TILT, Image.Resampling.BICUBIC)


def icon(*, side: float, corner: float) -> Image.Image:
    image = Image.new("RGBA", (CANVAS, CANVAS))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, CANVAS, CANVAS), CANVAS * corner, fill=FELT)
    # The amber side gives the die its thickness.
    depth = round(CANVAS * side * 0.04)
    image.alpha_composite(die(side, SHADOW, pips=False), (0, 2 * depth))
    image.alpha_composite(die(side, AMBER, pips=False), (0, depth))
    image.alpha_composite(die(side, PAPER, pips=True), (0, 0), (0, depth))
    return image


def main() -> None:
    rounded = icon(side=0.6, corner=0.22)
    # A launcher may crop a maskable icon to a circle 80% as wide; iOS rounds the corners itself.
    maskable = icon(side=0.52, corner=0)
    files = {
        "favicon.png": (icon(side=0.7, corner=0.22), 64),
        "icons/icon-192.png": (rounded, 192),
        "icons/icon-512.png": (rounded, 512),
        "icons/icon-maskable-192.png": (maskable, 192),
        "icons/icon-maskable-512.png": (maskable, 512),
        "icons/apple-touch-icon.png": (icon(side=0.6, corner=0).convert("RGB"), 180),
    }
    (WEB / "icons").mkdir(parents=True, exist_ok=True)
    for name, (image, size) in files.items():
        resized = image.resize((size, size), Image.Resampling.LANCZOS)
        # A palette makes the file a fraction of the size, and every phone downloads it.
        resized.quantize(method=Image.Quantize.FASTOCTREE).save(WEB / name, optimize=True)


if __name__ == "__main__":
    main()
