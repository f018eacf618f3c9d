// Runs Python. It replaces Flet's worker, which wouldn't start loading until Flutter had loaded.
// Bytes are Flet's messages; anything else is our own message between Python and page.js.
import { loadPyodide } from "./pyodide/pyodide.mjs";
import * as storage from "./storage.js";
import { unpack } from "./unpack.mjs";

const DATABASE = "/games.db";
const CHUNK = 32768; // as in scorekeeper/store/database/browser.py
const [TRIES, RETRY_MS] = [4, 200];
const FETCH_MS = 30000;
const tell = (news, detail) => postMessage({ news, detail });

const unheard = [];
let wake = () => {};
let claimed;
const takeovers = new Promise((resolve) => { claimed = resolve; });
const flet = { documentUrl: "" };
onmessage = ({ data }) => {
  if (data instanceof Uint8Array) return flet.send(data);
  if (data.entry) return start(data).catch((error) => tell("failed", String(error)));
  if (data.claimed) return claimed(data.takeovers);
  unheard.push(data);
  wake();
};
onunhandledrejection = ({ reason }) => tell("stumbled", String(reason));

async function readGames() {
  await takeovers;
  try {
    return await storage.read();
  } catch (error) {
    tell("no-storage", String(error));
    return new Promise(() => {});
  }
}

// Has the page call a function of storage.js.
const throughPage = (name, ...parameters) => new Promise((done, failed) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => (data ? failed(data) : done());
  postMessage({ news: "call-storage", detail: { name, parameters, reply: port2 } }, [port2]);
});

// A phone may cut the connection to IndexedDB while the app is in the background. Only the page can get it back,
// so from then on the page writes.
let isCutOff = false;
const callStorage = async (name, ...parameters) => (isCutOff ? throughPage(name, ...parameters) : storage[name](...parameters));

// Nobody knows what is stored after a cut: the write may have gone through, or the browser may have emptied the storage.
// So every chunk is written, which is right in either case and can't count a tap twice.
let inDoubt = false;
async function save(changed, count, everything) {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      if (inDoubt) await callStorage("reconnect");
      await callStorage("write", inDoubt ? everything() : changed, count, await takeovers);
      inDoubt = false;
      return "kept";
    } catch (error) {
      console.warn(error);
      if (error?.name === "QuotaExceededError") return "full";
      isCutOff = inDoubt = true;
      await new Promise((resume) => setTimeout(resume, tries * RETRY_MS));
    }
  }
  tell("storage-lost");
  return "lost";
}

// It goes the same way as a save, so that it can't arrive after a later one.
const writePicture = async (picture) => inDoubt || callStorage("writePicture", picture, await takeovers);

// See scorekeeper/hosts/offline/host.py.
const hostFor = ({ FS }, games) => ({
  tell,
  address: flet.documentUrl,
  async fetch(address, path) {
    try {
      const response = await fetch(address, { signal: AbortSignal.timeout(FETCH_MS) });
      if (response.ok) FS.writeFile(path, new Uint8Array(await response.arrayBuffer()));
      return response.ok;
    } catch {
      return false;
    }
  },
  async load() {
    FS.writeFile(DATABASE, await games, { canOwn: true });
    return DATABASE;
  },
  keep(chunks, count) {
    const everything = () => {
      const file = FS.readFile(DATABASE);
      return Array.from({ length: count }, (_, number) => [number, file.slice(number * CHUNK, (number + 1) * CHUNK)]);
    };
    return save(chunks.toJs(), count, everything);
  },
  keep_picture: (picture) => void writePicture(picture).catch(console.warn),
  async hear() {
    while (!unheard.length) await new Promise((resume) => { wake = resume; });
    return unheard.shift();
  },
});

const gunzipped = async (path) => new Response((await fetch(path)).body.pipeThrough(new DecompressionStream("gzip")));

async function startRuntime() {
  // Pyodide insists on fetching its standard library, so intercept that fetch and answer with our smaller one.
  const plainFetch = fetch;
  self.fetch = (address, ...rest) => (String(address).endsWith("python_stdlib.zip") ? stdlib : plainFetch(address, ...rest));
  const stdlib = gunzipped("stdlib.pack");
  const [pyodide] = await Promise.all([loadPyodide(), stdlib]);
  self.fetch = plainFetch;
  return pyodide;
}

async function start({ entry, address }) {
  const games = readGames();
  const [pyodide, files] = await Promise.all([startRuntime(), gunzipped("app.pack").then((tar) => tar.arrayBuffer())]);
  tell("step");
  unpack(files, pyodide.FS, pyodide._api.sitePackages);
  flet.documentUrl = address;
  pyodide.registerJsModule("flet_js", flet);
  const app = pyodide.pyimport(entry);
  tell("step");
  await app.start(hostFor(pyodide, games));
  if (!flet.start_connection) return; // The app refused to start, and has told the page why.
  await flet.start_connection((message) => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  tell("listening");
}
