// Starts Python and Flutter side by side, and carries messages between them.
"use strict";

{
  const DOWNLOAD_SHARE = 0.7;
  const STEPS = 4; // Python's runtime, its imports, Flutter, and the first screen
  const SLOW_START_MS = 30000;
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
  const reload = () => location.reload();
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
    shellCommands.camera(null);
    firstPicture.hide();
    if (detail) console.error(detail);
    splash.stopped(key, detail);
    splash.offer("offline.try-again", reload);
    if (hasUpdate) offerUpdate();
  };

  // Not every stray error is fatal, so the start goes on, and takes the message away if it succeeds.
  const stumbled = (detail) => {
    if (state !== "loading") return;
    release.watch(() => state === "running" || splash.offer("offline.update", release.update));
    firstPicture.hide();
    splash.stopped("offline.failed", String(detail ?? ""));
    splash.offer("offline.try-again", reload);
  };

  // An installed app has no reload button of its own.
  const offerRestart = () => {
    if (state !== "loading") return;
    firstPicture.hide();
    splash.offer("offline.try-again", reload);
  };

  const taken = () => {
    python.terminate();
    state = "stopped";
    shellCommands.awake(false);
    shellCommands.camera(null);
    offerToTake(async () => {
      await tab.take(() => {});
      reload();
    });
  };

  const offerToTake = (take) => {
    firstPicture.hide();
    splash.stopped("offline.other-tab");
    splash.offer("offline.use-here", take);
  };

  const claim = async (attempt) => {
    state = "loading";
    splash.working("offline.starting");
    try {
      const isClaimed = await attempt(taken);
      if (state === "stopped") return;
      if (isClaimed) {
        firstPicture.show();
        const storage = await import("./storage.js");
        const takeovers = await storage.countTakeovers();
        earlyDice.claimed(takeovers);
        python.postMessage({ claimed: true, takeovers });
        setTimeout(offerRestart, SLOW_START_MS);
      } else {
        state = "waiting";
        offerToTake(() => claim(tab.take));
      }
    } catch (error) {
      stop("offline.no-storage", String(error));
    }
  };

  const saveCopy = async () => {
    const storage = await import("./storage.js");
    const href = URL.createObjectURL(new Blob([await storage.read()]));
    Object.assign(document.createElement("a"), { href, download: "scorekeeper-damaged.db" }).click();
    splash.offer("offline.erase", async () => {
      await storage.write([], 0);
      location.replace(base);
    });
  };

  let promised = true;
  const notePromise = (kept) => {
    if (kept !== promised) python.postMessage(kept ? "will-keep" : "may-clear");
    promised = kept;
  };
  const askToKeep = async () => notePromise(Boolean(await navigator.storage?.persist?.()));

  let diceTaken;
  const giveDice = (dice) => new Promise((resolve) => {
    diceTaken = resolve;
    python.postMessage(`dice ${JSON.stringify(dice)}`);
  });
  // Flutter paints what it has been sent in the next frame.
  const nextFrames = () => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));

  const fromPython = {
    "dice-taken": () => diceTaken(),
    step,
    listening,
    stumbled,
    async "call-storage"({ name, parameters, reply }) {
      try {
        await (await import("./storage.js"))[name](...parameters);
        reply.postMessage(null);
      } catch (error) {
        reply.postMessage({ name: error?.name, message: String(error) });
      }
    },
    "storage-lost"() {
      if (state === "stopped") return;
      splash.stopped("offline.storage-lost");
      splash.offer("offline.restart", reload);
      splash.offer("offline.not-now", splash.remove); // The games are still in memory, for a backup.
    },
    want: release.want,
    install: installing.prompt,
    async started() {
      if (state === "stopped") return;
      state = "running";
      splash.remove();
      release.watch(offerUpdate);
      installing.watch((way) => python.postMessage(`install ${way}`));
      askToKeep();
      addEventListener("appinstalled", askToKeep);
      await earlyDice.handOver(giveDice, nextFrames, firstPicture.giveWay);
      python.postMessage("painted");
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
    stepSize = (1 - splash.fraction) / STEPS;
    const failed = (detail) => state === "running" || stop("offline.failed", String(detail ?? ""));
    python = new Worker("worker.js", { type: "module" });
    python.onmessage = ({ data }) => (data.news ? fromPython[data.news](data.detail) : toFlutter(data));
    python.onerror = ({ message }) => failed(message);
    python.postMessage({ entry: site.entry, address: document.URL });
    watchEdges((edges) => python.postMessage(`edges ${edges.join(" ")}`));
    claim(tab.claim);
    document.addEventListener("visibilitychange", () => state === "waiting" && !document.hidden && claim(tab.claim));
    // A page in the back/forward cache would keep the games from every other.
    addEventListener("pagehide", () => {
      python.terminate();
      tab.leave();
    });
    addEventListener("pageshow", ({ persisted }) => persisted && reload());
    addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && failed(target.src), true);
    addEventListener("error", ({ error }) => error && stumbled(error));
    addEventListener("unhandledrejection", ({ reason }) => stumbled(reason));
    document.body.append(Object.assign(document.createElement("script"), { src: "flutter_bootstrap.js" }));
    // If the app was updated while this tab waited for another to close, reload to get the new version.
    navigator.serviceWorker?.addEventListener("controllerchange", () => state === "waiting" && reload());
    notePromise(Boolean(await navigator.storage?.persisted?.()));
  };

  (async () => {
    if (!navigator.locks) return splash.stopped("offline.insecure");
    firstPicture.showUnlessClaimed();
    if (await release.isStored()) return start();
    splash.working("offline.downloading");
    try {
      await release.store((fraction) => splash.advance(fraction * DOWNLOAD_SHARE));
    } catch {
      splash.stopped("offline.not-stored");
      splash.offer("offline.try-again", reload);
      return splash.offer("offline.go-on", start);
    }
    start();
  })();
}
