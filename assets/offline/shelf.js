// The database's place in IndexedDB: its file, in numbered chunks. See scorekeeper/store/database/browser.py.

// The name includes the path, so that sites that share a host, as on GitHub Pages, don't share their games.
const NAME = `scorekeeper@${new URL(".", import.meta.url).pathname}`;
const NUMBERED = IDBKeyRange.upperBound(Infinity);
const STILL = "still"; // of the board; see scorekeeper/offline/waking.py
let connection = null;
let inDoubt = false; // true from a failed write until the next good one

const outcome = (request) => new Promise((resolve, reject) => {
  request.onsuccess = request.oncomplete = () => resolve(request.result);
  request.onerror = request.onabort = () => reject(request.error);
});

async function chunks(mode, durability = "strict") {
  if (!connection) {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore("chunks");
    connection = await outcome(opening);
  }
  return connection.transaction("chunks", mode, { durability }).objectStore("chunks");
}

// Resolves once this tab holds the lock on the games. It keeps the lock until it closes.
export const claim = () => new Promise((claimed, failed) => {
  navigator.locks.request(NAME, () => new Promise(() => claimed())).catch(failed);
});

export async function read() {
  const parts = await outcome((await chunks("readonly")).getAll(NUMBERED));
  const file = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (file.set(part, at), at + part.length), 0);
  return file;
}

export const readStill = async () => outcome((await chunks("readonly")).get(STILL));
export const writeStill = async (still) => outcome((await chunks("readwrite", "relaxed")).put(still, STILL));
export const isClaimed = async () => (await navigator.locks.query()).held.some(({ name }) => name === NAME);

async function writeOnce(changed, count) {
  const store = await chunks("readwrite");
  try {
    for (const [number, bytes] of changed) store.put(bytes, number);
    store.delete(IDBKeyRange.lowerBound(count)); // and the still, since text sorts after every number
  } catch (error) {
    store.transaction.abort();
    throw error;
  }
  await outcome(store.transaction);
}

// All or nothing. `everything` gives every chunk of the file.
export async function write(changed, count, everything) {
  if (!inDoubt) {
    try {
      return await writeOnce(changed, count);
    } catch {
      inDoubt = true;
    }
  }
  // The write may have failed because the phone closed IndexedDB while the app was in the background. Reopen it.
  connection?.close();
  connection = null;
  // If the browser has emptied the storage, write every chunk: the changed ones alone would make a damaged file.
  const emptied = !(await outcome((await chunks("readonly")).count(NUMBERED)));
  await writeOnce(emptied ? everything() : changed, count);
  inDoubt = false;
}
