// Caches one whole release, and answers requests from it. The build puts RELEASE in front of this file:
// its version, the page itself, and each file's hash and size. A first visit waits for those in `first`; those in `soon`
// follow in the background, and those in `later` when they are needed.

const PREFIX = `scorekeeper@${registration.scope}@`;
const CACHE = PREFIX + RELEASE.version;
const FILES = { ...RELEASE.first, ...RELEASE.soon, ...RELEASE.later };

// The key includes the file's hash, so that an update can reuse unchanged files from the previous release's cache.
const keyOf = (path) => `${path}?${encodeURIComponent(FILES[path].hash)}`;

// Checks the hash by hand, because `fetch` with `integrity` can't report progress.
async function download(path, cache, arrived) {
  const response = await fetch(path, { cache });
  const parts = [];
  for (let reader = response.body.getReader(), part; (part = (await reader.read()).value); parts.push(part)) {
    arrived(part.length);
  }
  const file = new Blob(parts);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  if (btoa(String.fromCharCode(...digest)) !== FILES[path].hash) throw new Error(`${path} is not of this release`);
  return new Response(file, { headers: { "content-type": FILES[path].type } });
}

async function obtain(path, arrived = () => {}) {
  const cache = await caches.open(CACHE);
  const held = await cache.match(keyOf(path));
  if (held) return held;
  const response = (await caches.match(keyOf(path)))
    // The browser's own cache may hold a file of a half-uploaded release.
    ?? (await download(path, "no-cache", arrived).catch(() => download(path, "reload", () => {})));
  await cache.put(keyOf(path), response.clone());
  return response;
}

// What worked offline before an update must do so after it.
async function renewLaterFiles() {
  for (const path of Object.keys(RELEASE.later)) {
    const isChanged = (await caches.match(path, { ignoreSearch: true })) && !(await caches.match(keyOf(path)));
    if (isChanged) await obtain(path).catch(() => {});
  }
}

async function install() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  // An update is ready only once the camera and sending will work offline after it.
  const needed = { ...RELEASE.first, ...(registration.active && RELEASE.soon) };
  const total = Object.values(needed).reduce((sum, { size }) => sum + size, 0);
  let bytes = 0;
  let told = 0;
  const arrived = (count) => {
    bytes += count;
    if (bytes - told < total / 100) return;
    told = bytes;
    for (const page of pages) if (page.url.startsWith(registration.scope)) page.postMessage(bytes / total);
  };
  const results = await Promise.allSettled(Object.keys(needed).map((path) => obtain(path, arrived)));
  const failure = results.find(({ status }) => status === "rejected");
  if (!failure) return renewLaterFiles();
  // After a failed first visit, keep the files for the next try. After a failed update, free the space for games.
  if (registration.active) await caches.delete(CACHE);
  throw failure.reason;
}

async function activate() {
  await clients.claim();
  if (registration.installing || registration.waiting) return; // Delete nothing: a newer release is filling its cache.
  const kept = await caches.open(CACHE);
  for (const path of Object.keys(RELEASE.later)) {
    const held = await caches.match(keyOf(path));
    if (held) await kept.put(keyOf(path), held).catch(() => {});
  }
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}

async function fetchMissing(wanted) {
  for (const path of Object.keys(FILES)) {
    if (!(path in RELEASE.later) || wanted.includes(path)) await obtain(path).catch(() => {});
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(skipWaiting());
  if (event.data.wanted) event.waitUntil(fetchMissing(event.data.wanted));
});
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const path = decodeURI(request.url.slice(registration.scope.length).split(/[?#]/)[0]);
  if (path === "" || path === "index.html") {
    event.respondWith(new Response(RELEASE.page, { headers: { "content-type": "text/html; charset=utf-8" } }));
  } else if (Object.hasOwn(FILES, path)) {
    // With the storage full, a file is still served, but never one that fails its hash.
    event.respondWith(obtain(path).catch(() => download(path, "no-cache", () => {})));
  }
});
