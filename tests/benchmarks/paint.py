"""Timing a tap in the browser: from the finger lifting until the frame that answers it has been drawn."""

import time

from scorekeeper.ui.guard import DEAF_SECONDS

# A frame answers the tap if it was begun after Python's last patch. Reading one of its pixels back waits for
# the drawing itself, which the browser would otherwise finish later, out of sight.
PROBE = """
window.probe = { tapped: 0, answered: 0, begun: 0, painted: 0, busy: 0 };
const lifted = (event) => Object.assign(probe, { tapped: event.timeStamp, answered: 0, painted: 0 });
addEventListener("pointerup", lifted, true);
// Only a patch changes the screen. A haptic tick, say, may follow it and be painted by nothing.
const heard = ({ data }) => {
  const head = new Uint8Array(data).subarray(0, 3);
  if (head[head.indexOf(0x92) + 1] !== 2) return;
  Object.assign(probe, { answered: performance.now(), painted: 0, busy: performance.now() });
};
window.WebSocket = class extends WebSocket {
  constructor(...address) { super(...address); this.addEventListener("message", heard); }
};
window.Worker = class extends Worker {
  constructor(...address) {
    super(...address);
    this.addEventListener("message", (event) => event.data instanceof Uint8Array && heard(event));
  }
};
const frame = requestAnimationFrame;
window.requestAnimationFrame = (draw) => frame((time) => { probe.begun = performance.now(); draw(time); });
const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
const present = ImageBitmapRenderingContext.prototype.transferFromImageBitmap;
ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (bitmap) {
  if (bitmap && probe.answered && !probe.painted && probe.begun > probe.answered) {
    pixel.drawImage(bitmap, 0, 0);
    pixel.getImageData(0, 0, 1, 1);
    probe.painted = performance.now();
  }
  probe.busy = performance.now();
  return present.call(this, bitmap);
};
"""
_GO = """(address) => {
  Object.assign(probe, { tapped: performance.now(), answered: 0, painted: 0 });
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
QUIET_MS = 120


def settle(page, quiet=QUIET_MS):
    """Waits until Python's answer is painted and nothing has moved for a while."""
    deadline = time.monotonic() + 60
    while not page.evaluate(f"probe.painted && performance.now() - probe.busy > {quiet}"):
        assert time.monotonic() < deadline, "the page never painted an answer"
        page.wait_for_timeout(100)


def timed_tap(page, point):
    """In milliseconds."""
    page.touchscreen.tap(*point)
    page.wait_for_timeout(200)  # asking sooner would disturb what is measured
    settle(page, DEAF_SECONDS * 1000)  # the next tap may be on a key that has just appeared
    return page.evaluate("probe.painted - probe.tapped")


def timed_route(page, address):
    """As by the browser's Forward button. In milliseconds."""
    page.evaluate(_GO, address)
    page.wait_for_timeout(500)
    settle(page)
    return page.evaluate("probe.painted - probe.tapped")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
