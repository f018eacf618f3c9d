// Finds the label of a tapped button, so that shell.js can say which taps were lost when the server is out of reach.
// Flutter paints on a canvas, so the names are read from Flet's messages. Their format is that of the pinned Flet.

const [REGISTER, PATCH, EVENT] = [1, 2, 3];
const [ADD, REMOVE, MOVE] = [1, 2, 3];
const LONGEST_EVENT = 1000;
const LONGEST_NAME = 40;
const PLAYING_KEY = /^(\S|Numpad \d|Enter|Backspace| )$/;
const controls = new Map(); // held weakly, so that a control goes when its screen does
const forget = new FinalizationRegistry(([id, held]) => controls.get(id) === held && controls.delete(id));
const utf8 = new TextDecoder();
const roots = [];

/** Takes in a message from the server. */
export function follow(frame) {
  const [action, body] = unpack(frame);
  if (action === REGISTER) roots.push(body);
  const control = action === PATCH && controls.get(body.id)?.deref();
  if (control) applyPatch(control, ...body.patch);
}

/** The name of the button or key that this message to the server reports, which may be empty. Null if it is no tap. */
export function tapName(frame) {
  const [action, body] = frame.length > LONGEST_EVENT ? [] : unpack(frame);
  if (action !== EVENT) return null;
  if (body.name === "keyboard_event") return PLAYING_KEY.test(body.data.key) ? body.data.key.trim() : null;
  if (body.name !== "click") return null;
  const name = said(controls.get(body.target)?.deref()).replace(/\s+/g, " ").trim();
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
}

function said(control) {
  if (!control || typeof control === "string") return control ?? "";
  if (control._c === "Text") {
    return control.semantics_label || (control.value ?? "") + (control.spans ?? []).map((span) => span.text).join("");
  }
  return (control._c === "Semantics" && control.label) || (control.controls ?? [control.content]).map(said).join(" ");
}

// A patch starts with a tree that gives a number to each path that it changes. Its operations use those numbers.
function applyPatch(control, tree, ...operations) {
  const paths = new Map();
  const number = ([place, children = {}], path) => {
    paths.set(place, path);
    for (const [step, child] of Object.entries(children)) number(child, [...path, step]);
  };
  number(tree, []);
  const at = (place) => paths.get(place).reduce((parent, step) => (parent[step] ??= []), control);
  for (let [kind, place, key, value, newKey] of operations) {
    let target = at(place);
    if (kind === REMOVE || kind === MOVE) {
      const taken = target[key];
      if (Array.isArray(target)) target.splice(key, 1);
      else delete target[key];
      if (kind === REMOVE) continue;
      [target, key, value] = [at(value), newKey, taken];
    }
    if ((kind === ADD || kind === MOVE) && Array.isArray(target)) target.splice(key, 0, value);
    else target[key] = value;
  }
}

// MessagePack, after Flet's one byte of framing. Pictures, files and dates are skipped.
function unpack(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let at = 1;
  const take = (size) => (at += size) - size;
  const whole = (size) => bytes.subarray(take(size), at).reduce((sum, byte) => sum * 256 + byte, 0);
  const text = (size) => utf8.decode(bytes.subarray(take(size), at));
  const list = (size) => Array.from({ length: size }, read);
  const map = (size) => {
    const value = Object.fromEntries(Array.from({ length: size }, () => [read(), read()]));
    if ("_i" in value) {
      const held = new WeakRef(value);
      controls.set(value._i, held);
      forget.register(value, [value._i, held]);
    }
    return value;
  };
  const read = () => {
    const tag = whole(1);
    if (tag < 0x80) return tag;
    if (tag < 0x90) return map(tag - 0x80);
    if (tag < 0xa0) return list(tag - 0x90);
    if (tag < 0xc0) return text(tag - 0xa0);
    if (tag < 0xc4) return tag === 0xc0 ? null : tag === 0xc3;
    if (tag < 0xc7) return void take(whole(2 ** (tag - 0xc4)));
    if (tag < 0xca) return void take(whole(2 ** (tag - 0xc7)) + 1);
    if (tag < 0xcc) return tag === 0xca ? view.getFloat32(take(4)) : view.getFloat64(take(8));
    if (tag < 0xd0) return whole(2 ** (tag - 0xcc));
    if (tag < 0xd3) return view[`getInt${8 * 2 ** (tag - 0xd0)}`](take(2 ** (tag - 0xd0)));
    if (tag < 0xd4) return Number(view.getBigInt64(take(8)));
    if (tag < 0xd9) return void take(2 ** (tag - 0xd4) + 1);
    if (tag < 0xdc) return text(whole(2 ** (tag - 0xd9)));
    if (tag < 0xde) return list(whole(2 ** (tag - 0xdb)));
    return tag < 0xe0 ? map(whole(2 ** (tag - 0xdd))) : tag - 0x100;
  };
  return bytes[0] === 0 ? read() : [];
}
