// The page's side of the service worker: storing the app, and its updates.
"use strict";

const release = (() => {
  const workers = navigator.serviceWorker;
  const reaches = (worker, ...states) => new Promise((resolve) => {
    const look = () => states.includes(worker.state) && resolve(worker.state);
    worker.addEventListener("statechange", look);
    look();
  });
  const own = async () => {
    // Ignore a service worker that belongs to another site at a parent path.
    const registration = await workers?.getRegistration();
    return registration?.scope === new URL(".", document.baseURI).href ? registration : null;
  };

  // The coach's tables for the games played here. The list outlives the page, since the phone may be offline now.
  const WANTED = `scorekeeper.wanted@${new URL(".", document.baseURI).pathname}`;
  const wanted = () => JSON.parse(localStorage.getItem(WANTED)) ?? [];
  const fetchMissing = async () => (await own().catch(() => null))?.active?.postMessage({ wanted: wanted() });

  return {
    want(path) {
      localStorage.setItem(WANTED, JSON.stringify([...new Set([...wanted(), path])]));
      fetchMissing();
    },

    async isStored() { return Boolean((await own().catch(() => null))?.active); },

    // The service worker does the first download, so an app that has started once can also start offline.
    async store(progressed) {
      workers.onmessage = ({ data }) => progressed(data);
      const registration = await workers.register("sw.js");
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      if (!worker || (await reaches(worker, "activated", "redundant")) === "redundant") throw new Error("Not stored");
    },

    async watch(updateReady) {
      const registration = await own().catch(() => null);
      if (!registration?.active) return;
      const look = async () => {
        if (registration.installing) await reaches(registration.installing, "installed", "redundant");
        if (registration.waiting) updateReady();
      };
      registration.onupdatefound = look;
      look();
      // An installed app may stay open for weeks, so look for updates whenever it is shown or comes online.
      const ask = () => {
        if (document.hidden) return;
        registration.update().catch(() => {});
        fetchMissing();
      };
      document.addEventListener("visibilitychange", ask);
      addEventListener("online", ask);
      fetchMissing();
    },

    async update() {
      const { waiting } = await own();
      if (waiting) {
        waiting.postMessage("take-over");
        await reaches(waiting, "activated", "redundant");
      }
      location.reload();
    },
  };
})();
