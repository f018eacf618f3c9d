// Finds the dice in a picture. It isn't told how many to expect, so it can't settle for the best five of six.
// All odds are logarithms: 0 is an even chance, and the odds from two nets add up.
"use strict";

// The finder knows dice of 10 to 44 pixels. It sees the picture shrunk to the area of a square of each of these sides.
const SIDES = [400, 200, 100, 50];
// A large picture is searched at this side too, if its dice are under this share of its own side.
const FINEST_SIDE = 800;
const SMALL_DIE = 0.04;
// The reader looks only at places with these odds, and at no more than this many, so a busy cloth can't slow it much.
const LEAST_ODDS = -1;
const MOST_PLACES = 32;
// Each look at a place is from another side: [degrees, mirror].
const VIEWS = [[0, 1], [135, -1], [270, 1], [45, -1], [180, 1], [315, -1]];
// Above the first odds a place is clearly a die, and below the second clearly none. Between them it is in doubt.
const DIE_ODDS = 3.5;
const NO_DIE_ODDS = 1.5;
// The chance that a die's value must have.
const SURE_CHANCE = 0.85;
// Dice on one table differ in size by up to this factor. Each doubling beyond it costs a place these odds.
const SIZE_RANGE = 1.6;
const ODD_SIZE_COST = 6;

// Returns all that may be a die, as {x, y, size, value, tilt, isDie, sure}. A sure one is a die whose value is clear.
function seeDice(nets, picture) {
  const side = Math.sqrt(picture.width * picture.height);
  const search = (shrunk) => nets.find(picture, side / shrunk, LEAST_ODDS);
  const spots = SIDES.flatMap(search);
  const things = examine(nets, picture, spots);
  // The finest search takes three times as long as all the others, and shows nothing more in a picture of fewer pixels.
  // One large die is not enough to skip it: that may be a tray, with small dice for pips.
  const large = things.filter(({ sure, size }) => sure && size > SMALL_DIE * side);
  const mayHideDice = side > FINEST_SIDE && large.length < 2;
  return mayHideDice ? examine(nets, picture, [...spots, ...search(FINEST_SIDE)]) : things;
}

// Returns those of the finder's spots that may be dice. Each gets one look, a die gets two, and one in doubt all views.
function examine(nets, picture, spots) {
  const places = withoutRepeats(spots, areSame).slice(0, MOST_PLACES).map((spot) => new Place(spot));
  let [open, things] = [places, []];
  for (const view of VIEWS) {
    for (const place of open) place.add(nets.look(picture, place, view));
    things = weigh(places);
    open = things.filter(({ sure, place }) => !sure || place.looks.length < 2).map(({ place }) => place);
  }
  return things.filter(({ odds }) => odds > NO_DIE_ODDS);
}

// A spot that the finder marked, and what the reader's looks at it add up to.
class Place {
  constructor({ x, y, size, odds }) {
    Object.assign(this, { x, y, size, findersOdds: odds, looks: [] });
  }

  add(look) {
    this.looks.push(look);
    // The reader's better place means something only where it sees a die.
    if (look.chances[0] < 0.5) Object.assign(this, { x: look.x, y: look.y, size: look.size });
    const [none, ...faces] = look.chances.map((_, at) => mean(this.looks.map(({ chances }) => chances[at])));
    const some = faces.reduce((sum, chance) => sum + chance);
    this.odds = this.findersOdds + Math.log(some / none);
    this.value = faces.indexOf(Math.max(...faces)) + 1;
    this.chance = faces[this.value - 1] / some;
    this.tilt = mean(this.looks.map(({ tilt }) => tilt));
  }
}

// Returns a verdict on each place that is worth another look. Of places that overlap, only the likeliest has one.
function weigh(places) {
  const [likeliest] = [...places].sort((a, b) => b.odds - a.odds);
  const things = places.map((place) => {
    const { x, y, size, value, tilt } = place;
    const oddness = Math.max(0, Math.abs(Math.log2(size / likeliest.size)) - Math.log2(SIZE_RANGE));
    const odds = place.odds - ODD_SIZE_COST * oddness;
    const isDie = odds > DIE_ODDS;
    return { x, y, size, value, tilt, odds, isDie, sure: isDie && place.chance > SURE_CHANCE, place };
  });
  return withoutRepeats(things.filter(({ odds }) => odds > LEAST_ODDS), overlap);
}

// Returns the places, the likeliest first, but for those that clash with a likelier one.
function withoutRepeats(places, clash) {
  const kept = [];
  for (const place of [...places].sort((a, b) => b.odds - a.odds)) {
    if (!kept.some((other) => clash(place, other))) kept.push(place);
  }
  return kept;
}

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const edgesApart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) / Math.max(a.size, b.size);
const areSame = (a, b) => edgesApart(a, b) < 0.4 && Math.abs(Math.log(a.size / b.size)) < 0.45;
// Two dice that touch lie a whole edge apart, or a little less when seen from aside.
const overlap = (a, b) => edgesApart(a, b) < 0.65;
