// Draws rounded, pipped dice over a painted table by marching rays. tracer.py fills the structs, which are all floats.
#include <algorithm>
#include <cmath>
#include <vector>

using std::max;
using std::min;

// A point, a direction or a colour.
struct Vec {
  float x, y, z;
};
static inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline Vec operator*(Vec a, Vec b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
static inline Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
static inline Vec grey(float level) { return {level, level, level}; }
static inline float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float length(Vec a) { return sqrtf(dot(a, a)); }
static inline Vec unit(Vec a) { return a * (1 / sqrtf(dot(a, a) + 1e-12f)); }
static inline Vec mix(Vec a, Vec b, float share) { return a + (b - a) * share; }
static inline float clamp01(float value) { return min(1.f, max(0.f, value)); }

// makes.py explains these.
struct Make {
  float bevel, ball, pipRadius, oneRadius, spread, sixAcross, sixAlong, twoAcross, twoAlong;
  float dent, gloss, shine, pipGloss, clearness, veining, wear, pipHole, waviness;
  Vec body, vein, veinScale, pips[6];
};

// A die's own space has its centre at the origin, and its faces one unit away along the axes.
struct Die {
  float x, y, halfEdge, cos, sin;
  Make make;
  float faces[5], turned[5];       // top, +x, -x, +y, -y
  float left, top, right, bottom;  // in the picture

  Vec directionIn(Vec v) const { return {cos * v.x + sin * v.y, cos * v.y - sin * v.x, v.z}; }
  Vec directionOut(Vec v) const { return {cos * v.x - sin * v.y, cos * v.y + sin * v.x, v.z}; }
  Vec centre() const { return {x, y, halfEdge}; }
  Vec pointIn(Vec point) const { return directionIn(point - centre()) * (1 / halfEdge); }
  Vec noiseSeed() const { return {x * 31, y * 17, 5}; }

  // From a point in the die's space to its surface.
  float distance(Vec p) const {
    Vec beyond = Vec{fabsf(p.x), fabsf(p.y), fabsf(p.z)} - grey(1 - make.bevel);
    float outside = length({max(beyond.x, 0.f), max(beyond.y, 0.f), max(beyond.z, 0.f)});
    float inside = min(max(beyond.x, max(beyond.y, beyond.z)), 0.f);
    return max(outside + inside - make.bevel, length(p) - make.ball);
  }

  Vec normal(Vec p) const {
    auto slope = [&](Vec step) { return distance(p + step) - distance(p - step); };
    return unit({slope({.03f, 0, 0}), slope({0, .03f, 0}), slope({0, 0, .03f})});
  }
};

struct Lamp {
  Vec towards, colour;
  float softness;
};

struct Stage {
  Vec eye, right, down, forward;
  float focalLength;
  Vec ambient;
  Lamp lamps[2];
};

using Dice = std::vector<Die>;

// How far along a ray it enters and leaves the cube around a die.
struct Crossing {
  float in, out;
};

static inline Crossing crossCube(Vec origin, Vec ray) {
  Vec inverse = {1 / (ray.x + 1e-9f), 1 / (ray.y + 1e-9f), 1 / (ray.z + 1e-9f)};
  Vec middle = origin * inverse * -1, half = {fabsf(inverse.x), fabsf(inverse.y), fabsf(inverse.z)};
  Vec in = middle - half, out = middle + half;
  return {max(max(in.x, in.y), in.z), min(min(out.x, out.y), out.z)};
}

static inline float hash(unsigned x, unsigned y, unsigned z) {
  unsigned bits = x * 374761393u + y * 668265263u + z * 2147483647u;
  bits = (bits ^ (bits >> 13)) * 1274126177u;
  return ((bits ^ (bits >> 16)) & 65535) / 65535.f;
}

// Smooth noise from 0 to 1.
static float noise(Vec p) {
  int x = floorf(p.x), y = floorf(p.y), z = floorf(p.z);
  float u = p.x - x, v = p.y - y, w = p.z - z, sum = 0;
  for (int corner = 0; corner < 8; corner++) {
    int i = corner & 1, j = corner >> 1 & 1, k = corner >> 2;
    sum += hash(x + i, y + j, z + k) * (i ? u : 1 - u) * (j ? v : 1 - v) * (k ? w : 1 - w);
  }
  return sum;
}

// The colour of the pip nearest to a point, and the point's offset from it in pip radii.
struct Pip {
  Vec colour, offset;
};

static Pip nearestPip(const Die& die, Vec p) {
  const Make& make = die.make;
  Vec across = {1, 0, 0}, along = {0, 0, 1};
  int side = p.y > 0 ? 3 : 4;
  if (fabsf(p.z) >= max(fabsf(p.x), fabsf(p.y))) {
    side = 0, along = {0, 1, 0};
  } else if (fabsf(p.x) >= fabsf(p.y)) {
    side = p.x > 0 ? 1 : 2, across = {0, 1, 0};
  }
  int face = die.faces[side];
  if (!face) return {make.body, {9, 0, 0}};
  if (side == 0 && p.z < 0) face = 7 - face;
  if (die.turned[side]) std::swap(across, along), along = along * -1;

  Vec onFace = across * dot(p, across) + along * dot(p, along), nearest = {9, 0, 0};
  // Every face looks the same upside down, so pips come in opposite pairs.
  auto pair = [&](float u, float v) {
    Vec pip = across * u + along * v;
    for (Vec offset : {onFace - pip, onFace + pip})
      if (dot(offset, offset) < dot(nearest, nearest)) nearest = offset;
  };
  if (face % 2) pair(0, 0);
  if (face == 2) pair(make.twoAcross, make.twoAlong);
  if (face >= 3 && face <= 5) pair(make.spread, make.spread);
  if (face == 4 || face == 5) pair(make.spread, -make.spread);
  if (face == 6)
    for (int row = -1; row <= 1; row++) pair(make.sixAcross, row * make.sixAlong);
  return {make.pips[face - 1], nearest * (1 / (face == 1 ? make.oneRadius : make.pipRadius))};
}

// The light of a lamp that gets past the dice to a point. `own` is the die that the point is on, if any.
static Vec arrivingLight(const Dice& dice, const Die* own, Vec point, const Lamp& lamp) {
  Vec light = lamp.colour;
  for (const Die& die : dice) {
    Vec toDie = die.centre() - point;
    float along = dot(toDie, lamp.towards), reach = 1.75f * die.halfEdge + lamp.softness * (along + die.halfEdge);
    if (&die == own || along < -die.halfEdge || dot(toDie, toDie) - along * along > reach * reach) continue;
    Vec origin = die.pointIn(point), ray = die.directionIn(lamp.towards);
    float open = 1;
    for (int step = -3; step <= 3; step++) {
      float far = max(.15f, along / die.halfEdge + step * .45f);
      open = min(open, .5f + .5f * die.distance(origin + ray * far) / (lamp.softness * far));
    }
    open = clamp01(open);
    light = light * mix(die.make.body * die.make.clearness, grey(1), open * open * (3 - 2 * open));
  }
  return light;
}

// The share of ambient light that the dice nearby leave to a point.
static float openness(const Dice& dice, const Die* own, Vec point) {
  float open = 1;
  for (const Die& die : dice) {
    Vec gap = {point.x - die.x, point.y - die.y, 0};
    if (&die == own || dot(gap, gap) > 9 * die.halfEdge * die.halfEdge) continue;
    float near = clamp01(1 - die.distance(die.pointIn(point)) / 1.5f);
    open *= 1 - .6f * near * near * near * clamp01(2 - point.z / die.halfEdge) * (1 - .5f * die.make.clearness);
  }
  return open;
}

// The far faces and their pips, seen through a translucent die.
static Vec seenThrough(const Die& die, Vec p, Vec normal, Vec ray, Vec table) {
  const float bending = .67f;
  float facing = -dot(ray, normal);
  Vec bent = unit(ray * bending + normal * (bending * facing - sqrtf(1 - bending * bending * (1 - facing * facing))));
  Vec far = p + bent * crossCube(p, bent).out;
  Pip pip = nearestPip(die, far);
  Vec wall = die.make.body * (table + grey(.12f)) * (far.z < -.99f ? 1.1f : .35f + noise(far * 2 + die.noiseSeed()));
  return mix(wall, (die.make.body + grey(.04f)) * pip.colour * .85f, clamp01((1.1f - length(pip.offset)) * 4));
}

struct Surface {
  Vec colour, normal;
  float gloss, openness;
};

static Surface surfaceAt(const Die& die, Vec p, Vec ray, Vec table) {
  const Make& make = die.make;
  Vec seed = die.noiseSeed();
  Surface surface = {make.body, die.normal(p), make.gloss, 1};
  if (make.veining > 0) {
    Vec q = p * make.veinScale + seed;
    float vein = clamp01(2.2f * (.65f * noise(q) + .35f * noise(q * 2.7f)) - .6f);
    surface.colour = mix(surface.colour, make.vein, make.veining * vein);
  }
  if (make.clearness > 0)
    surface.colour = mix(surface.colour, seenThrough(die, p, surface.normal, ray, table), make.clearness);
  Pip pip = nearestPip(die, p);
  float radius = length(pip.offset);
  if (radius < 1.08f) {
    float paint = clamp01((1 - radius) * 9 + .5f) * clamp01((radius - make.pipHole) * 9 + 1);
    if (make.wear > 0) paint *= 1 - make.wear * clamp01(3 * noise(p * 4 + seed) - 1.2f);
    surface = {mix(surface.colour, pip.colour, paint), unit(surface.normal - pip.offset * make.dent), make.pipGloss,
               1 - .2f * min(make.dent, 1.f)};
  }
  // Moulded faces are not flat, so glare comes in patches.
  if (make.waviness > 0) {
    Vec wave = Vec{noise(p * 1.6f + seed), noise(p * 1.6f - seed), .5f} - grey(.5f) - p * .25f;
    surface.normal = unit(surface.normal + wave * make.waviness);
  }
  return surface;
}

static Vec shadeDie(const Stage& stage, const Dice& dice, const Die& die, Vec point, Vec ray, Vec table) {
  Surface surface = surfaceAt(die, die.pointIn(point), die.directionIn(ray), table);
  Vec normal = die.directionOut(surface.normal);
  Vec surroundings = mix(table * .7f + grey(.1f), grey(1), .5f + .5f * normal.z);
  Vec light = stage.ambient * surroundings * (openness(dice, &die, point) * surface.openness);
  float grazing = 1 - clamp01(-dot(normal, ray));
  Vec glint = stage.ambient * (.015f + .15f * grazing * grazing * grazing);
  for (const Lamp& lamp : stage.lamps) {
    float facing = dot(normal, lamp.towards);
    if (facing <= 0 || lamp.colour.y == 0) continue;
    Vec arriving = arrivingLight(dice, &die, point, lamp);
    light = light + arriving * facing;
    float offMirror = (1 - dot(normal, unit(lamp.towards - ray))) * die.make.shine;
    if (offMirror < 8) glint = glint + arriving * expf(-offMirror);
  }
  return surface.colour * light + glint * surface.gloss;
}

static Vec lightOnTable(const Stage& stage, const Dice& dice, Vec ray) {
  Vec point = stage.eye + ray * (-stage.eye.z / min(ray.z, -.05f));
  Vec light = stage.ambient * openness(dice, nullptr, point);
  for (const Lamp& lamp : stage.lamps)
    if (lamp.colour.y > 0) light = light + arrivingLight(dice, nullptr, point, lamp) * lamp.towards.z;
  return light;
}

// How far a ray from the eye goes before it meets a die.
const float MISS = 1e9;
static float distanceAlong(const Die& die, Vec eye, Vec worldRay) {
  Vec origin = die.pointIn(eye), ray = die.directionIn(worldRay);
  auto [far, out] = crossCube(origin, ray);
  for (int step = 0; step < 16 && far < out; step++) {
    float gap = die.distance(origin + ray * far);
    if (gap < .006f) return far * die.halfEdge;
    far += gap;
  }
  return MISS;
}

// `picture` holds the table's colours on the way in, and the lit scene on the way out.
extern "C" void trace(const Stage& stage, const Die* first, int count, Vec* picture, int size) {
  Dice dice(first, first + count);
  auto rayAt = [&](float x, float y) {
    return unit(stage.forward * stage.focalLength + stage.right * (x - size / 2.f) + stage.down * (y - size / 2.f));
  };
  // Shadows are soft, so one sample of the table's light serves 2 x 2 pixels.
  std::vector<Vec> tableLight(size / 2 + 1);
  std::vector<const Die*> near;
  for (int y = 0; y < size; y++) {
    for (int x = 0; x < size; x++) {
      if (x % 2 == 0 && y % 2 == 0) tableLight[x / 2] = lightOnTable(stage, dice, rayAt(x + 1, y + 1));
      Vec &pixel = picture[y * size + x], table = pixel, litTable = table * tableLight[x / 2];
      near.clear();
      for (const Die& die : dice)
        if (x >= die.left && x <= die.right && y >= die.top && y <= die.bottom) near.push_back(&die);
      pixel = litTable;
      if (near.empty()) continue;
      // Two rays a pixel smooth the edges.
      for (float within : {.25f, .75f}) {
        Vec ray = rayAt(x + within, y + within);
        const Die* hit = nullptr;
        float nearest = MISS;
        for (const Die* die : near)
          if (float far = distanceAlong(*die, stage.eye, ray); far < nearest) nearest = far, hit = die;
        if (hit) pixel = pixel + (shadeDie(stage, dice, *hit, stage.eye + ray * nearest, ray, table) - litTable) * .5f;
      }
    }
  }
}
