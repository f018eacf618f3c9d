// Runs Python. It replaces Flet's worker, which wouldn't start loading until Flutter had loaded.
// Bytes are Flet's messages; anything else is our own message between Python and page.js.
import { loadPyodide } from "./pyodide/pyodide.mjs";
import * as shelf from "./shelf.js";
import { unpack } from "./unpack.mjs";

const DATABASE = "/games.db";
const CHUNK = 32768; // as in scorekeeper/store/database/browser.py
const RELOAD_MS = 1000; // after a reload, the old page may hold the lock on the games for a moment
const tell = (news, detail) => postMessage({ news, detail });

const unheard = [];
let wake = () => {};
const flet = { documentUrl: "" };
onmessage = ({ data }) => {
  if (data instanceof Uint8Array) return flet.send(data);
  if (data.entry) return start(data).catch((error) => tell("failed", String(error)));
  unheard.push(data);
  wake();
};

async function readGames() {
  const waiting = setTimeout(tell, RELOAD_MS, "other-tab");
  try {
    await shelf.claim();
    clearTimeout(waiting);
    tell("claimed");
    return await shelf.read();
  } catch (error) {
    clearTimeout(waiting);
    tell("no-storage", String(error));
    return new Promise(() => {});
  }
}

// See scorekeeper/offline/host.py.
const hostFor = ({ FS }, games) => ({
  tell,
  address: flet.documentUrl,
  async fetch(address, path) {
    try {
      const response = await fetch(address);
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
    return shelf.write(chunks.toJs(), count, everything).then(() => true, (error) => (console.warn(error), false));
  },
  keep_still: (still) => void shelf.writeStill(still).catch(console.warn),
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
