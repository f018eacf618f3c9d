// What Flet can't do by itself in a browser: step through its history, share and print, speak, keep the screen on,
// and recover from a lost connection.
"use strict";

// Python asks by opening an address such as "scorekeeper:back"; see scorekeeper/ui/shell.py. camera.js adds a command.
const shellCommands = {
  back: (steps) => history.go(-steps),
  replace: () => { replaceNextRoute = true; },
  ready: (words) => {
    Object.assign(shellWords, words);
    document.documentElement.lang = words.language;
    document.getElementById("splash")?.remove();
    dispatchEvent(new Event("scorekeeper-ready"));
    reportVoice();
  },
  // Flutter scales its text by the page's font size. scorekeeper/ui/preferences.py saves the choice.
  "text-size": () => {
    document.documentElement.style.fontSize = `${Number(localStorage.getItem("flutter.scorekeeper.text-size")) || 100}%`;
  },
  "share-text": ({ stem, text }) => shareOrDownload({ text }, new File([text], `${stem}.txt`, { type: "text/plain" })),
  "share-picture": async ({ stem, text }) => {
    const file = new File([await asPng(text)], `${stem}.png`, { type: "image/png" });
    await shareOrDownload({ files: [file] }, file);
  },
  // Phones print the whole page even when a frame asks, so the sheet goes into the page, to be seen only on paper.
  print: ({ text }) => {
    document.getElementById("printed")?.remove();
    const sheet = new DOMParser().parseFromString(text, "text/html");
    const { lang, dir } = sheet.documentElement;
    const box = Object.assign(document.createElement("div"), { id: "printed", hidden: true, lang, dir });
    const style = Object.assign(sheet.querySelector("style"), { media: "print" });
    style.append(ONLY_THE_SHEET);
    box.append(style, ...sheet.body.children);
    document.body.append(box);
    // A phone's preview may draw the page again after "afterprint", so the sheet stays until the next tap.
    addEventListener("pointerdown", () => box.remove(), { once: true, capture: true });
    print();
  },
  say: (text) => {
    window.speechSynthesis?.cancel();
    if (text) speak(text);
  },
  awake: (wanted) => {
    wantsAwake = wanted;
    settleWakeLock();
  },
};
const ONLY_THE_SHEET = `
  html, body { position: static !important; height: auto !important; overflow: visible !important; }
  body > :not(#printed) { display: none !important; }
  #printed { display: block; }`;
const shellWords = {};
let replaceNextRoute = false;
queueMicrotask(shellCommands["text-size"]); // apart, since a browser that blocks storage throws
// A browser doesn't say whether there is a keyboard, but one comes with a mouse. scorekeeper/ui/preferences.py reads this.
queueMicrotask(() => localStorage.setItem("flutter.scorekeeper.keyboard", matchMedia("(any-pointer: fine)").matches));
// It reads this too. Plain http has no `mediaDevices`, and listing them asks the user nothing.
(async () => {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  localStorage.setItem("flutter.scorekeeper.camera", devices.some(({ kind }) => kind === "videoinput"));
})().catch(console.warn);

let sendToPython = (message) => window.jsSend(null, message); // a served page has its socket instead

// Sends a text or a boolean as an event of Flet's, in MessagePack. scorekeeper/ui/flet_private/script_events.py takes it.
function tellPython(name, data) {
  const bytesOf = (letters) => Array.from(letters, (letter) => letter.charCodeAt(0));
  const packed = (value) => {
    if (typeof value === "boolean") return [value ? 0xc3 : 0xc2];
    const text = new TextEncoder().encode(value);
    return [0xda, text.length >> 8, text.length & 0xff, ...text];
  };
  const start = bytesOf("\x00\x92\x03\x83\xa6target\x01\xa4name");
  sendToPython(Uint8Array.from([...start, ...packed(name), ...bytesOf("\xa4data"), ...packed(data)]));
}

let reportedVoice = false;
let hasSpokenOnTap = false;

// The best voice for the app's language, of those that send no text off the device.
function localVoice() {
  const tag = (voice) => voice.lang.replace("_", "-").toLowerCase();
  const rank = (voice) => 2 * voice.default + navigator.languages.some((own) => own.toLowerCase() === tag(voice));
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.filter((voice) => voice.localService && tag(voice).split("-")[0] === shellWords.language)
    .sort((one, other) => rank(other) - rank(one))[0];
}

function speak(text) {
  const voice = localVoice();
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  return Boolean(voice);
}

function reportVoice() {
  if (Boolean(localVoice()) === reportedVoice) return;
  reportedVoice = !reportedVoice;
  tellPython("voice", reportedVoice);
}

// Voices load late, and Safari before 16 doesn't tell when, so taps look too. iOS is mute until it has spoken within a tap.
window.speechSynthesis?.addEventListener?.("voiceschanged", reportVoice);
for (const kind of ["touchend", "click", "keyup"]) {
  addEventListener(kind, () => {
    if (!reportedVoice) reportVoice();
    else hasSpokenOnTap ||= localStorage.getItem("flutter.scorekeeper.speaks") === "true" && speak("");
  }, true);
}

let wantsAwake = false;
let wakeLock = null;
let isAsking = false;

async function settleWakeLock() {
  if (isAsking) return;
  isAsking = true;
  const wanted = wantsAwake;
  try {
    // Plain http has no wake lock. Flet's `Wakelock` then plays a hidden video.
    if (!navigator.wakeLock) await window.Wakelock?.toggle(wanted);
    else if (!wanted) await wakeLock?.release();
    else if (!wakeLock || wakeLock.released) wakeLock = await navigator.wakeLock.request("screen");
  } catch {
    // Refused. The next tap asks again.
  }
  isAsking = false;
  if (wanted !== wantsAwake) settleWakeLock();
}

// A browser lets go of the lock when the page is hidden, and WebKit grants it only just after a tap.
for (const kind of ["visibilitychange", "pointerup", "keyup"]) addEventListener(kind, () => wantsAwake && settleWakeLock(), true);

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

// Empties the field for players' names as soon as Flutter has taken a new line break, so that the next name starts
// afresh however quickly it is typed. scorekeeper/ui/widgets/name_field.py adds the names, by the same rule.
{
  const lineBreaks = (field) => field.value.split("\n").length;
  const isForNames = (field) => field.matches?.("textarea[autocomplete=nickname]");
  let before = 0;
  addEventListener("beforeinput", ({ target }) => { before = isForNames(target) ? lineBreaks(target) : 0; }, true);
  addEventListener("input", ({ target }) => {
    if (!isForNames(target) || lineBreaks(target) <= before) return;
    target.value = "";
    target.dispatchEvent(new Event("input"));
  });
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
//
// A connection can also die without closing. The page then warns, but keeps the socket: the server may only be busy,
// and would still take every tap. The page reloads only if the server answers HTTP while the socket stays silent.
// The offline app opens no socket, so none of this runs there.
{
  const RETRY_MS = 500;
  const TRY_AGAIN_LATER = 1013;
  const TURNED_AWAY_MS = 8000;
  const ANSWER_MS = 3000;
  const READING_MS = 15000;
  const LONGEST_MESSAGE = 16 * 2 ** 20; // as in scorekeeper/hosts/server/limits.py
  // Silence is counted in timer ticks, not clock time, so that a page that was itself asleep or busy doesn't warn.
  const TICK_MS = 500;
  const [ASK_AT, WARN_AT, COVER_AT] = [2, 6, 20];
  const ANSWERS_TO_GIVE_UP = 4;
  const SLOWEST_BYTES_A_MS = 100;
  // Flet's message, in MessagePack, for a click or for a key of the keyboard that plays.
  const TAP = /\xa5click\xa4data|\xaekeyboard_event.*\xa3key(\xa1|\xa2[\xc2-\xdf]|\xa8Numpad \d|\xa5Enter|\xa9Backspace)/s;
  const LONGEST_TAP = 1000;
  const [UNCONFIRMED, WORDS] = ["scorekeeper.unconfirmed-taps", "scorekeeper.words"];
  const STYLE = `
    #reconnecting p, #lost-taps { white-space: pre-line; }
    #reconnecting.waiting { place-items: start stretch; background: none; pointer-events: none; }
    #reconnecting.waiting p, #lost-taps { margin: 4px 8px; padding: 10px 14px; border-radius: 12px; background: #8C2B1E;
      color: #fff; font: 600 15px/1.35 system-ui, sans-serif; text-align: start; }
    #lost-taps { position: fixed; inset: 0 0 auto; z-index: 7; }`;

  const link = crypto.getRandomValues(new Uint32Array(4)).join("-");
  let socket = null;
  let recovering = false;
  let [sent, received, silentTicks, bulkUntil] = [0, 0, 0, 0];
  let unconfirmed = []; // the numbers of the messages that were taps, until the server has counted them
  let probing = false;

  const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const request = (path, method) => fetch(path, { method, cache: "no-store", signal: AbortSignal.timeout(ANSWER_MS) });
  const serverAnswers = () => request("manifest.json").then(() => true, () => false);
  // Until Python sends the translated messages, use those that were saved before the reload.
  const words = () => ({ ...JSON.parse(sessionStorage.getItem(WORDS)), ...shellWords });

  const sentence = (key, taps) => words()[key]?.replace("%", taps.length.toLocaleString(words().language));
  const isTap = (message) => message.byteLength < LONGEST_TAP && TAP.test(String.fromCharCode(...new Uint8Array(message)));

  const alertBox = (id) => document.getElementById(id)
    ?? document.body.appendChild(Object.assign(document.createElement("div"), { id, role: "alert", dir: "auto" }));

  const cover = (message, takesTaps) => {
    const box = alertBox("reconnecting");
    const text = [message || "…", unconfirmed.length && sentence("waiting", unconfirmed)].filter(Boolean).join("\n");
    box.classList.toggle("waiting", takesTaps);
    if (box.textContent !== text) box.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  };

  const recover = async ({ code, reason } = {}) => {
    if (recovering) return;
    recovering = true;
    shellCommands.camera(null);
    const turnedAway = code === TRY_AGAIN_LATER;
    cover((turnedAway && reason) || words().reconnecting, false);
    do await sleep(turnedAway ? TURNED_AWAY_MS : RETRY_MS);
    while (!(await serverAnswers()));
    location.reload();
  };

  // An empty message is a ping. The server replies with how many real messages it has received.
  const ask = () => socket?.readyState === WebSocket.OPEN && socket.send(new Uint8Array());

  const keepUnconfirmed = (taps) => {
    unconfirmed = taps.filter((number) => number > received);
    const others = JSON.parse(sessionStorage.getItem(UNCONFIRMED));
    sessionStorage.setItem(UNCONFIRMED, JSON.stringify({ ...others, [link]: unconfirmed.length ? unconfirmed : undefined }));
  };

  const expectBulk = (bytes) => { bulkUntil = Math.max(bulkUntil, performance.now() + bytes / SLOWEST_BYTES_A_MS); };

  const hear = (event) => {
    silentTicks = 0;
    if (!recovering) document.getElementById("reconnecting")?.remove();
    if (typeof event.data !== "string") return;
    event.stopImmediatePropagation(); // the server's own note, which Flet could not read
    const note = JSON.parse(event.data);
    if (note.coming) return expectBulk(note.coming);
    received = note.received;
    if (unconfirmed.length) keepUnconfirmed(unconfirmed);
  };

  const probe = async () => {
    probing = true;
    for (let answers = 0; silentTicks >= WARN_AT && !recovering; await sleep(RETRY_MS)) {
      answers = (await serverAnswers()) && performance.now() > bulkUntil ? answers + 1 : 0;
      if (answers >= ANSWERS_TO_GIVE_UP && silentTicks >= WARN_AT) recover();
    }
    probing = false;
  };

  const tick = () => {
    if (recovering) return;
    if (++silentTicks === ASK_AT) ask();
    if (silentTicks < WARN_AT) return;
    cover(words().silent, silentTicks < COVER_AT);
    if (!probing) probe();
  };

  // After a reload, ask the server how many of the old page's taps arrived. Asking also makes it drop any that come later.
  const reportLostTaps = async () => {
    const earlier = Object.entries(JSON.parse(sessionStorage.getItem(UNCONFIRMED)) ?? {}).filter(([name]) => name !== link);
    const [lost, unsure] = [[], []];
    for (const [name, taps] of earlier) {
      const count = await request(`links/${name}`, "DELETE").then((answer) => answer.json()).catch(() => ({}));
      if (Number.isInteger(count.received)) lost.push(...taps.filter((number) => number > count.received));
      else unsure.push(...taps);
    }
    sessionStorage.removeItem(UNCONFIRMED);
    keepUnconfirmed(unconfirmed);
    const lines = [lost.length && sentence("lost", lost), unsure.length && sentence("unsure", unsure)].filter(Boolean);
    if (!lines.length) return;
    const box = Object.assign(alertBox("lost-taps"), { textContent: lines.join("\n"), onclick: () => box.remove() });
    setTimeout(() => box.remove(), READING_MS);
  };

  window.WebSocket = class extends WebSocket {
    constructor(address, ...rest) {
      if (socket) throw new Error("The page reloads instead of reconnecting.");
      super(`${address}?link=${link}`, ...rest);
      socket = this;
      sendToPython = (message) => this.send(message);
      document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
      this.addEventListener("close", recover);
      this.addEventListener("message", hear);
      setInterval(tick, TICK_MS);
      addEventListener("scorekeeper-ready", () => sessionStorage.setItem(WORDS, JSON.stringify(shellWords)));
      addEventListener("scorekeeper-ready", reportLostTaps, { once: true });
    }

    send(message) {
      // The server would close the socket without giving a reason, so explain it here.
      if (message.byteLength > LONGEST_MESSAGE) return void recover({ code: TRY_AGAIN_LATER, reason: shellWords.tooLarge });
      super.send(message);
      if (!message.byteLength) return;
      sent += 1;
      expectBulk(message.byteLength);
      if (!isTap(message)) return;
      keepUnconfirmed([...unconfirmed, sent]);
      ask();
    }
  };

  // A socket that died while the phone slept looks open until something is sent.
  document.addEventListener("visibilitychange", ask);
  window.addEventListener("online", ask);

  // Flutter doesn't retry a failed download of its own files, so reload the page.
  const startFailed = () => !socket && !flet.pyodide && recover();
  window.addEventListener("error", ({ target }) => target.src?.startsWith(location.origin) && target.tagName === "SCRIPT" && startFailed(), true);
  window.addEventListener("unhandledrejection", ({ reason }) => /fetch|network|load failed|aborted/i.test(reason?.message) && startFailed());
}
