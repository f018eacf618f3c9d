// Decides whether what was seen makes a reading to offer and, if not, what would help.
"use strict";

// A picture whose brighter parts are under this level, of 255, is dark.
const DARK = 70;

// Returns {dice, faces, hint}, of which either `faces` or `hint` is null.
//
// `dice` are {x, y, size, value, sure}, from left to right: the middle and the edge of each top face, in the frame's pixels.
// `faces` is the offer, sorted. `hint` is {code, seen, wanted}, and its code is "few", "spare", "flatter" or "light".
function decide(things, counts, picture) {
  const dice = things.map(({ x, y, size, value, sure }) => ({ x, y, size, value, sure })).sort((a, b) => a.x - b.x);
  const seen = things.filter((thing) => thing.isDie).length;
  if (counts.includes(seen) && dice.every((die) => die.sure)) {
    return { dice, faces: dice.map((die) => die.value).sort(), hint: null };
  }
  const [wanted] = [...counts].sort((a, b) => Math.abs(a - seen) - Math.abs(b - seen) || b - a);
  const code = seen > wanted ? "spare" : picture.brightness() < DARK ? "light" : seen < wanted ? "few" : "flatter";
  return { dice, faces: null, hint: { code, seen, wanted } };
}
