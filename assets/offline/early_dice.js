// The dice that are tapped on the first picture. Each is stored before it is drawn, and handed to Python once that runs.
// scorekeeper/hosts/offline/early_dice.py says which may be tapped, checks them, and sees that none counts twice.
"use strict";

const earlyDice = (() => {
  let storage, takeovers, claimed;
  let stored = null; // the picture's id and position, and the faces
  let hasFailed = false;
  let pending = 0;
  // Nothing is read or written until this tab has the games.
  let queue = new Promise((resolve) => { claimed = resolve; }).then(async (count) => {
    [storage, takeovers] = [await import("./storage.js"), count];
    stored = await storage.readDice();
  }).catch(() => { hasFailed = true; });

  const facesOn = ({ id }) => (stored?.id === id ? stored.faces : []);

  function hasRoom(offer) {
    if (hasFailed || (stored && stored.id !== offer.id)) return false; // Those of another picture must go first.
    const faces = facesOn(offer);
    return faces.length < offer.lastFaces.length && !offer.lastFaces[faces.length - 1]?.includes(faces.at(-1));
  }

  return {
    claimed,
    facesOn,
    hasRoom,
    settled: () => queue,

    // Returns whether the die was stored.
    async add(offer, face, isShown) {
      pending += 1;
      const adding = queue.then(async () => {
        if (!isShown() || !hasRoom(offer)) return false;
        const more = { id: offer.id, position: offer.position, faces: [...facesOn(offer), face] };
        await storage.writeDice(more, takeovers);
        stored = more;
        return true;
      }).catch(() => {
        hasFailed = true; // A later die would take this one's place.
        return false;
      });
      queue = adding.then(() => { pending -= 1; });
      return adding;
    },

    // Gives Python the dice, and again whenever more have come meanwhile. `close` says whether the picture could go.
    async handOver(give, nextFrames, close) {
      for (let given = null; ; ) {
        await queue;
        if (stored && stored !== given) await give(given = stored);
        await nextFrames();
        if (!pending && (!stored || stored === given) && close()) break;
      }
      if (stored) await storage.writeDice(null, takeovers).catch(console.warn);
    },
  };
})();
