"""The texts of the play screen, as Flutter is told to draw them."""

from typing import NamedTuple


class DrawnText(NamedTuple):
    runs: tuple
    """Each as text, size, weight and font."""
    lines: int
    width: float
    height: float
    line_height: float | None = None


def texts_on(layer, scale):
    """Flutter multiplies every size by the user's text scale."""
    for box in layer.stack.controls:
        text = box.content
        while text is not None and not hasattr(text, "spans"):
            text = text.content
        if text is None or not text.size or not (text.value.strip() or text.spans):
            continue
        spans = [
            (one.text, one.style.size * scale, one.style.weight, one.style.font_family) for one in text.spans or ()
        ]
        padding = box.padding.left + box.padding.right if box.padding else 0
        padding += 2 * box.border.left.width if box.border else 0
        runs = ((text.value, text.size * scale, text.weight, text.font_family), *spans)
        yield DrawnText(runs, text.max_lines, box.width - padding, box.height, text.style and text.style.height)
