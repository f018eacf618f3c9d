// The database's place in IndexedDB: its file, in numbered chunks. See scorekeeper/store/database/browser.py.

// Sites under one host, as on GitHub Pages, each have their own.
const NAME = `scorekeeper@${new URL(".", import.meta.url).pathname}`;
let connection = null;
let inDoubt = false; // since a write failed

const outcome = (request) => new Promise((resolve, reject) => {
  request.onsuccess = request.oncomplete = () => resolve(request.result);
  request.onerror = request.onabort = () => reject(request.error);
});

async function chunks(mode) {
  if (!connection) {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore("chunks");
    connection = await outcome(opening);
  }
  return connection.transaction("chunks", mode, { durability: "strict" }).objectStore("chunks");
}

// Resolves once the games are this tab's alone, which they stay until it closes.
export const claim = () => new Promise((claimed, failed) => {
  navigator.locks.request(NAME, () => new Promise(() => claimed())).catch(failed);
});

export async function read() {
  const parts = await outcome((await chunks("readonly")).getAll());
  const file = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (file.set(part, at), at + part.length), 0);
  return file;
}

async function writeOnce(changed, count) {
  const store = await chunks("readwrite");
  try {
    for (const [number, bytes] of changed) store.put(bytes, number);
    store.delete(IDBKeyRange.lowerBound(count));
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
  // A phone may drop the connection while the app is in the background.
  connection?.close();
  connection = null;
  // Or the storage was emptied, and the changed chunks alone would make a damaged file.
  const emptied = !(await outcome((await chunks("readonly")).count()));
  await writeOnce(emptied ? everything() : changed, count);
  inDoubt = false;
}
