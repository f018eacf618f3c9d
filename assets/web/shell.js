// What Flet can't do by itself in a browser: step through its history, share and print, and recover from a lost connection.
"use strict";

// Python asks by opening an address such as "scorekeeper:back"; see scorekeeper/ui/shell.py.
const shellCommands = {
  back: (steps) => history.go(-steps),
  replace: () => { replaceNextRoute = true; },
  ready: (words) => {
    Object.assign(shellWords, words);
    document.documentElement.lang = words.language;
    document.getElementById("splash")?.remove();
  },
  "share-text": ({ stem, text }) => shareOrDownload({ text }, new File([text], `${stem}.txt`, { type: "text/plain" })),
  "share-picture": async ({ stem, text }) => {
    const file = new File([await asPng(text)], `${stem}.png`, { type: "image/png" });
    await shareOrDownload({ files: [file] }, file);
  },
  print: ({ text }) => {
    document.getElementById("printed")?.remove();
    const frame = Object.assign(document.createElement("iframe"), { id: "printed", srcdoc: text, ariaHidden: "true" });
    frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
    frame.onload = () => frame.contentWindow.print();
    document.body.append(frame);
  },
};
const shellWords = {};
let replaceNextRoute = false;

async function shareOrDownload(shared, file) {
  try {
    if (navigator.canShare?.(shared)) return await navigator.share(shared);
  } catch (error) {
    if (error.name === "AbortError") return; // the user closed the share sheet
  }
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
}

async function asPng(svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  return new Promise((done) => canvas.toBlob(done));
}

{
  const open = window.open;
  window.open = (address, ...rest) => {
    const asked = /^scorekeeper:([a-z-]+)\??(.*)$/.exec(address);
    if (!asked) return open.call(window, address, ...rest);
    shellCommands[asked[1]](JSON.parse(decodeURIComponent(asked[2]) || "null"));
    return window;
  };

  const push = history.pushState;
  history.pushState = (...route) => {
    (replaceNextRoute ? history.replaceState : push).apply(history, route);
    replaceNextRoute = false;
  };
}

// With a screen reader on, Enter or Space on a button presses that button, and must not also count as Hold.
window.addEventListener("keydown", (event) => {
  const button = event.target.closest?.("flt-semantics[role=button]");
  if (!button || !["Enter", " "].includes(event.key)) return;
  event.stopImmediatePropagation();
  event.preventDefault();
  button.click();
}, true);

// After Flet reconnects, the screen no longer repaints, and taps made meanwhile could land on other controls.
// So a page gets one socket: when that closes, taps are held off until the server answers, and the page reloads.
{
  const RETRY_MS = 500;
  const TRY_AGAIN_LATER = 1013;
  const TURNED_AWAY_MS = 8000;
  const ANSWER_MS = 3000;
  const LONGEST_MESSAGE = 16 * 2 ** 20; // as in scorekeeper/server/limits.py
  let socket = null;
  let recovering = false;

  const recover = async ({ code, reason }) => {
    if (recovering) return;
    recovering = true;
    const turnedAway = code === TRY_AGAIN_LATER;
    const cover = document.createElement("div");
    cover.id = "reconnecting";
    cover.role = "alert";
    cover.append(Object.assign(document.createElement("p"), { textContent: (turnedAway && reason) || shellWords.reconnecting || "…" }));
    document.body.append(cover);
    for (;;) {
      await new Promise((resume) => setTimeout(resume, turnedAway ? TURNED_AWAY_MS : RETRY_MS));
      try {
        await fetch("manifest.json", { cache: "no-store", signal: AbortSignal.timeout(ANSWER_MS) });
        return location.reload();
      } catch {
        // Still out of reach.
      }
    }
  };

  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      if (socket) throw new Error("The page reloads instead of reconnecting.");
      super(...address);
      socket = this;
      this.addEventListener("close", recover);
    }

    send(message) {
      // The server would hang up without a word.
      if (message.byteLength > LONGEST_MESSAGE) recover({ code: TRY_AGAIN_LATER, reason: shellWords.tooLarge });
      else super.send(message);
    }
  };

  // A socket that died while the phone slept looks open until something is sent. The server skips an empty message.
  const probe = () => socket?.readyState === WebSocket.OPEN && socket.send(new Uint8Array());
  document.addEventListener("visibilitychange", probe);
  window.addEventListener("online", probe);
}
