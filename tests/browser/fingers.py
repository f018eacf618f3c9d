"""Quick taps: real touch events, sent on a beat that doesn't wait for the page to keep up."""

from collections.abc import Sequence
from itertools import pairwise

from tests.browser.phone import Phone

# Without a screen reader there are no elements over the canvas, and Flutter works out by itself what was touched.
_BARE_CANVAS = "flt-semantics { pointer-events: none !important; }"

_WATCH = """() => {
  window.touched = [];
  if (window.watching) return;
  window.watching = true;
  addEventListener("pointerup", (event) => touched.push(event.timeStamp), true);
}"""

_BEAT = """([count, gap]) => Promise.all(Array.from({ length: count }, (_, index) =>
  new Promise((resume) => setTimeout(resume, index * gap)).then(() => touch(index))
))"""


def drum(phone: Phone, names: Sequence[str], gap_ms: int) -> list[float]:
    """Touches the places where these buttons are now, whatever lies there by then. Gives the gaps, in ms."""
    page, spots = phone.page, {name: phone.spot(name) for name in set(names)}

    def touch(index: int) -> None:
        spot = spots[names[index]]
        page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)

    assert phone.context.browser
    phone.pause()
    style = page.add_style_tag(content=_BARE_CANVAS)
    page.evaluate(_WATCH)
    # A touch returns only when the page has handled it. Calls from an idle page run side by side instead.
    with phone.context.browser.new_page() as metronome:
        metronome.expose_function("touch", touch)
        metronome.evaluate(_BEAT, [len(names), gap_ms])
    phone.until(lambda: page.evaluate("touched.length") == len(names), "Some touches never reached the page")
    style.evaluate("(style) => style.remove()")
    return [later - earlier for earlier, later in pairwise(page.evaluate("touched"))]
