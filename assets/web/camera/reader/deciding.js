// Decides whether what was seen makes a reading to offer and, if not, what would help.
"use strict";

// Seen from further aside than this, in radians, a die's side can pass for its top.
const MOST_TILT = 0.85;
// A picture whose brighter parts are under this level, of 255, is dark.
const DARK = 80;

// Returns {dice, faces, hint}, of which either `faces` or `hint` is null.
//
// `dice` are {x, y, size, value, sure}, from left to right: each top face's middle and edge, in the frame's pixels.
// `faces` is the offer, sorted. `hint` is {code, seen, wanted}, and its code is "few", "spare", "flatter" or "light".
function decide(things, counts, picture) {
  const dice = things.map(({ x, y, size, value, sure }) => ({ x, y, size, value, sure })).sort((a, b) => a.x - b.x);
  const faces = dice.filter(({ sure }) => sure).map(({ value }) => value).sort();
  const tilts = things.filter(({ isDie }) => isDie).map(({ tilt }) => tilt);
  const isTilted = tilts.length > 0 && mean(tilts) > MOST_TILT;
  if (faces.length === dice.length && counts.includes(faces.length) && !isTilted) return { dice, faces, hint: null };

  const [wanted] = [...counts].sort((a, b) => Math.abs(a - tilts.length) - Math.abs(b - tilts.length) || b - a);
  const hint = (code, seen = faces.length) => ({ dice, faces: null, hint: { code, seen, wanted } });
  if (isTilted) return hint("flatter");
  if (tilts.length > wanted) return hint("spare", tilts.length);
  if (picture.brightness() < DARK) return hint("light");
  // With enough dice read, what stands in the way is something more that may be a die.
  return faces.length < wanted ? hint("few") : hint("spare", dice.length);
}
