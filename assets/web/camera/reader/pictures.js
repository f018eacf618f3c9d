// Cuts the nets' inputs out of a frame.
"use strict";

// A larger frame shows the nets nothing more, and only takes longer.
const LONGEST_SIDE = 2048;

// A frame, and copies of it at a half, a quarter and so on. Places are always in the frame's own pixels.
class Picture {
  constructor(frame) {
    this.width = frame.width;
    this.height = frame.height;
    this.copies = [frame.data ? frame : pixelsOf(frame)];
  }

  // Returns a patch of `width` by `height` pixels round (x, y), as the nets take it: RGB, by its own mean and spread.
  // `across` and `down` are the steps, in the frame, between its pixels. Past the frame's edge, the rim repeats.
  patch({ x, y, across, down, width, height }) {
    const copy = this.copyFor(Math.hypot(...across));
    const [scaleX, scaleY] = [copy.width / this.width, copy.height / this.height];
    const values = new Float32Array(width * height * 3);
    for (let row = 0; row < height; row++) {
      const [u, v] = [(1 - width) / 2, row - (height - 1) / 2];
      const firstX = (x + u * across[0] + v * down[0]) * scaleX - 0.5;
      const firstY = (y + u * across[1] + v * down[1]) * scaleY - 0.5;
      const line = values.subarray(row * width * 3, (row + 1) * width * 3);
      sampleLine(copy, line, firstX, firstY, across[0] * scaleX, across[1] * scaleY);
    }
    return standardise(values);
  }

  // Returns how bright the brighter parts are, from 0 to 255. Dice on a dark cloth are no dark picture.
  brightness() {
    const { data } = this.copyFor(Math.max(this.width, this.height) / 64);
    const levels = [];
    for (let at = 0; at < data.length; at += 4) levels.push(Math.max(data[at], data[at + 1], data[at + 2]));
    return levels.sort((a, b) => b - a)[Math.floor(levels.length / 100)];
  }

  // Returns the copy whose pixels suit a step of that length: longer steps would skip pixels, and shorter ones blur.
  copyFor(step) {
    const halvings = Math.max(0, Math.floor(Math.log2((1.2 * step * this.copies[0].width) / this.width)));
    while (this.copies.length <= halvings) this.copies.push(halve(this.copies.at(-1)));
    return this.copies[halvings];
  }
}

// Returns the pixels of an ImageBitmap, and closes it.
function pixelsOf(bitmap) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.getImageData(0, 0, width, height);
}

// Fills `line` with the colours at even steps from (x, y), each blended from the four pixels round it.
function sampleLine({ data, width, height }, line, x, y, stepX, stepY) {
  for (let to = 0; to < line.length; x += stepX, y += stepY) {
    const atX = x < 0 ? 0 : x > width - 1 ? width - 1 : x;
    const atY = y < 0 ? 0 : y > height - 1 ? height - 1 : y;
    const left = atX | 0;
    const top = atY | 0;
    const right = left < atX ? 4 : 0;
    const below = top < atY ? width * 4 : 0;
    for (let from = (top * width + left) * 4, end = from + 3; from < end; from++) {
      const upper = data[from] + (data[from + right] - data[from]) * (atX - left);
      const lower = data[from + below] + (data[from + below + right] - data[from + below]) * (atX - left);
      line[to++] = upper + (lower - upper) * (atY - top);
    }
  }
}

function halve({ data, width, height }) {
  const half = { width: Math.max(1, width >> 1), height: Math.max(1, height >> 1) };
  const [right, below] = [width > 1 ? 4 : 0, height > 1 ? width * 4 : 0];
  const means = new Uint8ClampedArray(half.width * half.height * 4);
  for (let row = 0, to = 0; row < half.height; row++) {
    for (let column = 0; column < half.width; column++, to++) {
      for (let from = (row * width + column) * 8, end = from + 3; from < end; from++) {
        means[to++] = (data[from] + data[from + right] + data[from + below] + data[from + below + right] + 2) >> 2;
      }
    }
  }
  return { ...half, data: means };
}

// Shifts and scales the values in place, as training does. The 8 keeps a blank patch from becoming loud noise.
function standardise(values) {
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < values.length; at++) {
    sum += values[at];
    squares += values[at] * values[at];
  }
  const mean = sum / values.length;
  const spread = Math.sqrt(Math.max(0, squares / values.length - mean * mean)) + 8;
  for (let at = 0; at < values.length; at++) values[at] = (values[at] - mean) / spread;
  return values;
}
