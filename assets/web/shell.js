// What Flet can't do by itself in a browser: step through its history, and recover from a lost connection.
"use strict";

// Python asks by opening an address such as "scorekeeper:back"; see scorekeeper/ui/shell.py.
const shellCommands = {
  back: (steps) => history.go(-steps),
  replace: () => { replaceNextRoute = true; },
  ready: (words) => {
    Object.assign(shellWords, JSON.parse(words));
    document.getElementById("splash")?.remove();
  },
};
const shellWords = {};
let replaceNextRoute = false;

{
  const open = window.open;
  window.open = (address, ...rest) => {
    const asked = /^scorekeeper:([a-z-]+)\??(.*)$/.exec(address);
    if (!asked) return open.call(window, address, ...rest);
    shellCommands[asked[1]](decodeURIComponent(asked[2]));
    return window;
  };

  const push = history.pushState;
  history.pushState = (...route) => {
    (replaceNextRoute ? history.replaceState : push).apply(history, route);
    replaceNextRoute = false;
  };
}

// After Flet reconnects, the screen no longer repaints, and taps made meanwhile could land on other controls.
// So a page gets one socket: when that closes, taps are held off until the server answers, and the page reloads.
{
  const RETRY_MS = 500;
  const ANSWER_MS = 3000;
  let socket = null;
  let recovering = false;

  const recover = async () => {
    if (recovering) return;
    recovering = true;
    const cover = document.createElement("div");
    cover.id = "reconnecting";
    cover.role = "alert";
    cover.append(Object.assign(document.createElement("p"), { textContent: shellWords.reconnecting ?? "…" }));
    document.body.append(cover);
    for (;;) {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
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
  };

  // A socket that died while the phone slept looks open until something is sent. The server skips an empty message.
  const probe = () => socket?.readyState === WebSocket.OPEN && socket.send(new Uint8Array());
  document.addEventListener("visibilitychange", probe);
  window.addEventListener("online", probe);
}
