// Starts Python and Flutter side by side, and carries messages between them.
"use strict";

{
  const DOWNLOAD_SHARE = 0.7;
  const STEPS = 4; // Python's runtime, its imports, Flutter, and the first screen
  const base = new URL(".", document.baseURI).pathname;
  Object.assign(flet, {
    pyodide: true,
    noCdn: true,
    webRenderer: "canvaskit",
    routeUrlStrategy: "hash", // A static host has no page at /game/12.
    entrypointBaseUrl: base,
    assetBase: base,
    canvasKitBaseUrl: `${base}canvaskit/`,
    fontFallbackBaseUrl: "assets/fonts/",
  });

  // Flutter asks for Roboto, and for a Noto font whenever ours lack a sign. After a failure it asks without end.
  const plainFetch = fetch;
  window.fetch = (address, ...rest) => {
    const asked = /assets\/fonts\/(roboto|noto\w*)\//.exec(address)?.[1];
    if (!asked) return plainFetch(address, ...rest);
    const family = asked === "roboto" ? "Nunito" : asked.includes("arabic") ? "Vazirmatn" : "Symbols";
    return plainFetch(`assets/fonts/${family}-Regular.woff2`);
  };

  let python, toFlutter, stepSize;
  let state = "loading"; // or "waiting", "running", "stopped"
  let hasUpdate = false;
  let listening;
  const pythonListens = new Promise((resolve) => { listening = resolve; });
  const step = () => splash.advance(splash.fraction + stepSize);

  // These three are how Flet's Flutter side reaches a Python in the browser.
  window.jsConnect = (_app, _arguments, receive) => {
    toFlutter = receive;
    step();
    return pythonListens;
  };
  window.jsSend = async (_app, message) => {
    const bytes = withTouch(message);
    python.postMessage(bytes, [bytes.buffer]);
  };
  window.jsDisconnect = async () => {};

  const offerUpdate = () => {
    hasUpdate = true;
    if (state === "stopped") splash.offer("offline.update", release.update);
    else python.postMessage("update-ready");
  };

  const stop = (key, detail) => {
    if (state === "stopped") return;
    if (state !== "running") release.watch(offerUpdate); // An update may fix what stopped the app.
    state = "stopped";
    waking.hide();
    if (detail) console.error(detail);
    splash.stopped(key, detail);
    splash.offer("offline.try-again", () => location.reload());
    if (hasUpdate) offerUpdate();
  };

  const saveCopy = async () => {
    const shelf = await import("./shelf.js");
    const href = URL.createObjectURL(new Blob([await shelf.read()]));
    Object.assign(document.createElement("a"), { href, download: "scorekeeper-damaged.db" }).click();
    splash.offer("offline.erase", async () => {
      await shelf.write([], 0, () => []);
      location.replace(base);
    });
  };

  let promised = true;
  const notePromise = (kept) => {
    if (kept !== promised) python.postMessage(kept ? "will-keep" : "may-clear");
    promised = kept;
  };
  const askToKeep = async () => notePromise(Boolean(await navigator.storage?.persist?.()));

  const fromPython = {
    step,
    listening,
    "other-tab"() {
      state = "waiting";
      waking.hide();
      splash.stopped("offline.other-tab");
    },
    claimed() {
      waking.show();
      if (state !== "waiting") return;
      state = "loading";
      splash.working("offline.starting");
    },
    async started() {
      if (state === "stopped") return;
      state = "running";
      splash.remove();
      waking.giveWay();
      release.watch(offerUpdate);
      askToKeep();
      addEventListener("appinstalled", askToKeep);
      requestAnimationFrame(() => requestAnimationFrame(() => python.postMessage("painted")));
    },
    update: release.update,
    refused(code) {
      if (code === "storage-newer") return stop("offline.newer");
      if (!["storage-damaged", "storage-foreign"].includes(code)) return stop("offline.failed", code);
      stop("offline.damaged");
      splash.offer("offline.save-copy", saveCopy);
    },
    "no-storage": (detail) => stop("offline.no-storage", detail),
    failed: (detail) => stop("offline.failed", detail),
  };

  const start = async () => {
    splash.working("offline.starting");
    stepSize = (1 - splash.fraction) / STEPS;
    const failed = (detail) => state === "running" || stop("offline.failed", String(detail ?? ""));
    python = new Worker("worker.js", { type: "module" });
    python.onmessage = ({ data }) => (data.news ? fromPython[data.news](data.detail) : toFlutter(data));
    python.onerror = ({ message }) => failed(message);
    python.postMessage({ entry: site.entry, address: document.URL });
    addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && failed(target.src), true);
    document.body.append(Object.assign(document.createElement("script"), { src: "flutter_bootstrap.js" }));
    // If the app was updated while this tab waited for another to close, reload to get the new version.
    navigator.serviceWorker?.addEventListener("controllerchange", () => state === "waiting" && location.reload());
    notePromise(Boolean(await navigator.storage?.persisted?.()));
  };

  (async () => {
    if (!navigator.locks) return splash.stopped("offline.insecure");
    waking.showUnlessClaimed();
    if (await release.isStored()) return start();
    splash.working("offline.downloading");
    try {
      await release.store((fraction) => splash.advance(fraction * DOWNLOAD_SHARE));
    } catch {
      splash.stopped("offline.not-stored");
      splash.offer("offline.try-again", () => location.reload());
      return splash.offer("offline.go-on", start);
    }
    start();
  })();
}
