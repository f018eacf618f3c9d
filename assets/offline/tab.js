// Only one tab at a time may have the games. This is how a tab gets them, and loses them.
"use strict";

const tab = (() => {
  // After a reload, the old page may hold the lock for a moment.
  const [TRIES, RETRY_MS] = [8, 250];
  let letGo = null;

  return {
    // It never queues for the lock, or a forgotten tab would get the games whenever the one in use reloads.
    async claim(taken) {
      const storage = await import("./storage.js");
      for (let tries = 0; tries < TRIES; tries++) {
        letGo = await storage.claim({ ifAvailable: true }, taken);
        if (letGo) return true;
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
      return false;
    },

    // Without asking, since the other tab may be asleep.
    async take(taken) {
      const storage = await import("./storage.js");
      letGo = await storage.claim({ steal: true }, taken);
      await storage.noteTakeover().catch(console.warn); // A full storage must not keep the user from a backup.
      return true;
    },

    leave() { letGo?.(); },
  };
})();
