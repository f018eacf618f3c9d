// The two nets, on TensorFlow.js: the finder marks where dice may lie, and the reader looks closely at one such place.
// Their layers and outputs must match those in build/camera/training/nets.py.
"use strict";

const CELL = 8; // the finder answers once for each square of this many pixels
const USUAL_EDGE = 24; // it gives a die's size as a multiple of this many pixels
const CROP = 48; // the side of the reader's patch, in pixels
const SPAN = 2.1; // and in edges of the die

async function loadNets() {
  tf.enableProdMode();
  // Threads need headers that a static host doesn't send.
  tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  tf.wasm.setWasmPaths("runtime/");
  const [list, numbers, started] = await Promise.all([
    download("weights.json").then((answer) => answer.json()),
    download("weights.bin").then((answer) => answer.arrayBuffer()),
    tf.setBackend("wasm"),
  ]);
  if (!started) throw new Error("The reader's WebAssembly could not be started");
  return new Nets(tf.io.decodeWeights(numbers, list));
}

async function download(name) {
  const answer = await fetch(name);
  if (!answer.ok) throw new Error(`The reader's ${name} could not be downloaded`);
  return answer;
}

// Returns the numbers in the tensor that `compute` gives, and frees all the tensors that it made.
function numbersOf(compute) {
  const tensor = tf.tidy(compute);
  const numbers = tensor.dataSync();
  tensor.dispose();
  return numbers;
}

class Nets {
  constructor(weights) {
    this.weights = weights;
  }

  // Returns the spots {x, y, size, odds} to which the finder gives at least `leastOdds`; a die usually has several.
  // It sees the whole picture, with `step` pixels shrunk to one. Odds are logarithms, so 0 is an even chance.
  find(picture, step, leastOdds) {
    const wholePairsOfCells = (side) => Math.ceil(side / step / (2 * CELL)) * 2 * CELL;
    const [width, height] = [picture.width, picture.height].map(wholePairsOfCells);
    const [x, y] = [picture.width / 2, picture.height / 2];
    const patch = picture.patch({ x, y, across: [step, 0], down: [0, step], width, height });
    const outputs = numbersOf(() => this.finder(tf.tensor4d(patch, [1, height, width, 3])));
    const [columns, rows] = [width / CELL, height / CELL];
    const spots = [];
    for (let cell = 0, each = outputs.length / columns / rows; cell < columns * rows; cell++) {
      if (outputs[cell * each] < leastOdds) continue;
      const [odds, right, down, growth] = outputs.subarray(cell * each);
      spots.push({
        x: x + ((cell % columns) + 0.5 + right - columns / 2) * CELL * step,
        y: y + (Math.floor(cell / columns) + 0.5 + down - rows / 2) * CELL * step,
        size: USUAL_EDGE * Math.exp(growth) * step,
        odds,
      });
    }
    return spots;
  }

  // Returns what the reader makes of a place, seen turned by `degrees`, and in a mirror if `mirror` is -1.
  // `chances` are those of no die and of 1 to 6. The rest is a better place, and the view's tilt in radians.
  look(picture, { x, y, size }, [degrees, mirror]) {
    const [cos, sin] = [Math.cos, Math.sin].map((of) => (of((degrees * Math.PI) / 180) * size * SPAN) / CROP);
    const [across, down] = [[cos * mirror, sin * mirror], [-sin, cos]];
    const patch = picture.patch({ x, y, across, down, width: CROP, height: CROP });
    const outputs = numbersOf(() => this.reader(tf.tensor4d(patch, [1, CROP, CROP, 3])));
    const shares = Array.from(outputs.slice(0, 7), (output) => Math.exp(output));
    const total = shares.reduce((sum, share) => sum + share);
    // Training never asks for a longer move than this.
    const [u, v, growth] = outputs.slice(7, 10).map((output) => Math.max(-0.4, Math.min(0.4, output)));
    return {
      chances: shares.map((share) => share / total),
      x: x + ((u * across[0] + v * down[0]) * CROP) / SPAN,
      y: y + ((u * across[1] + v * down[1]) * CROP) / SPAN,
      size: size * Math.exp(growth),
      tilt: outputs[10],
    };
  }

  finder(pixels) {
    const { convolve, residual } = this.layers("finder");
    const fine = residual(convolve(convolve(convolve(pixels, { strides: 2 }), { strides: 2 }), { strides: 2 }));
    const coarse = convolve(residual(convolve(fine, { strides: 2 })), { pad: 0 });
    const both = tf.add(fine, tf.image.resizeNearestNeighbor(coarse, fine.shape.slice(1, 3)));
    return convolve(convolve(both), { pad: 0, activation: "linear" });
  }

  reader(pixels) {
    const { convolve, residual } = this.layers("reader");
    const fine = residual(convolve(convolve(pixels, { strides: 2 }), { strides: 2 }));
    const coarse = convolve(residual(convolve(fine, { strides: 2 })), { strides: 2 });
    return convolve(convolve(coarse, { pad: 0 }), { pad: 0, activation: "linear" });
  }

  // Returns the two kinds of layer. Each convolution takes the net's next weights, which are numbered in running order.
  layers(net) {
    let number = 0;
    const convolve = (x, options) => {
      const [filter, bias] = ["kernel", "bias"].map((part) => this.weights[`${net}/${number}/${part}`]);
      number++;
      const usual = { strides: 1, pad: 1, dimRoundingMode: "floor", activation: "relu" };
      return tf.fused.conv2d({ x, filter, bias, ...usual, ...options });
    };
    const residual = (x) => tf.relu(tf.add(x, convolve(convolve(x), { activation: "linear" })));
    return { convolve, residual };
  }
}
