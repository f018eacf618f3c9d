// Stores the database's file in IndexedDB, in numbered chunks. See scorekeeper/store/database/browser.py.
// Beside them lie the first picture, and the dice that were tapped on it.

// The name includes the path, so that sites that share a host, as on GitHub Pages, don't share their games.
const NAME = `scorekeeper@${new URL(".", import.meta.url).pathname}`;
const NUMBERED = IDBKeyRange.upperBound(Infinity);
const [PICTURE, DICE] = ["still", "dice"]; // Phones already have a picture under this key.
// Each time that a tab takes the games from another, it leaves an empty chunk with a number below zero.
const TAKEOVERS = IDBKeyRange.upperBound(-1);
let connection = null;
let frame = null;

const outcome = (request) => new Promise((resolve, reject) => {
  request.onsuccess = request.oncomplete = () => resolve(request.result);
  request.onerror = request.onabort = ({ target }) => reject(target.error);
});

async function chunks(mode, durability = "strict") {
  if (!connection) {
    const opening = (frame?.contentWindow ?? self).indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore("chunks");
    connection = await outcome(opening);
  }
  return connection.transaction("chunks", mode, { durability }).objectStore("chunks");
}

// Lets the page reconnect to IndexedDB.
// Once WebKit has cut off a page or a worker, that one can never connect again, but a new frame can.
export function reconnect() {
  connection?.close();
  connection = null;
  frame?.remove();
  frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { hidden: true }));
}

// Takes the lock on the games. Returns a function that releases it, or null if another tab has it.
export const claim = (options, taken) => new Promise((settled, failed) => {
  const hold = (lock) => (lock ? new Promise(settled) : settled(null));
  navigator.locks.request(NAME, options, hold).catch((error) => (error.name === "AbortError" ? taken() : failed(error)));
});

export const countTakeovers = async () => outcome((await chunks("readonly")).count(TAKEOVERS));

export async function noteTakeover() {
  const number = -1 - (await countTakeovers());
  const store = await chunks("readwrite");
  store.put(new Uint8Array(), number);
  await outcome(store.transaction);
}

export async function read() {
  const parts = await outcome((await chunks("readonly")).getAll(NUMBERED));
  const file = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (file.set(part, at), at + part.length), 0);
  return file;
}

export const readPicture = async () => outcome((await chunks("readonly")).get(PICTURE));
export const readDice = async () => outcome((await chunks("readonly")).get(DICE));
export const isClaimed = async () => (await navigator.locks.query()).held.some(({ name }) => name === NAME);

// A tab that was busy or asleep may not know yet that it has lost the games, so it says how many
// takeovers it knows of, and is refused if there has been another.
async function change(takeovers, durability, edit) {
  const store = await chunks("readwrite", durability);
  try {
    store.count(TAKEOVERS).onsuccess = ({ target }) => target.result > takeovers && store.transaction.abort();
    edit(store);
  } catch (error) {
    store.transaction.abort();
    throw error;
  }
  await outcome(store.transaction);
}

export const writePicture = (picture, takeovers) => change(takeovers, "relaxed", (store) => store.put(picture, PICTURE));
export const writeDice = (dice, takeovers) => change(takeovers, "strict", (store) => store.put(dice, DICE));

// Writes the changed chunks, all or none, and deletes the picture that they outdate.
export const write = (changed, count, takeovers = Infinity) => change(takeovers, "strict", (store) => {
  for (const [number, bytes] of changed) store.put(bytes, number);
  store.delete(IDBKeyRange.bound(count, Infinity));
  store.delete(PICTURE);
});
