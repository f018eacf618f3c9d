// How this browser installs the app. scorekeeper/ui/widgets/device_notices.py shows it.
"use strict";

const installing = (() => {
  let offer = null; // the browser's own install prompt, which can be shown once
  let installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  let changed = () => {};

  const way = () => {
    if (installed) return "";
    if (offer) return "prompt";
    if (/Android/.test(navigator.userAgent)) return "android";
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    if (!navigator.vendor?.startsWith("Apple") || !/iPhone|iPad|Macintosh/.test(navigator.userAgent)) return "";
    return navigator.maxTouchPoints ? "ios" : "mac";
  };

  addEventListener("beforeinstallprompt", (event) => {
    offer = event;
    changed();
  });
  addEventListener("appinstalled", () => {
    installed = true;
    changed();
  });

  return {
    watch(tell) {
      changed = () => tell(way());
      changed();
    },
    prompt() {
      offer?.prompt();
      offer = null;
      changed();
    },
  };
})();
