// An app on an iPhone's Home Screen reaches under the home indicator and the notch. Flutter's web build doesn't know
// where those are, so the page measures them.
"use strict";

function watchEdges(tell) {
  if (!navigator.standalone) return;
  // Without this the measures are all zero. Flutter replaces the tag as it starts.
  const cover = () => {
    const tag = document.querySelector("meta[name=viewport]");
    if (tag && !tag.content.includes("viewport-fit")) tag.content += ", viewport-fit=cover";
  };
  new MutationObserver(cover).observe(document.head, { childList: true });
  cover();

  const sides = ["left", "top", "right", "bottom"];
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = "position: fixed; visibility: hidden";
  for (const side of sides) probe.style[side] = `env(safe-area-inset-${side})`;
  new ResizeObserver(() => tell(sides.map((side) => parseFloat(getComputedStyle(probe)[side])))).observe(probe);
}
