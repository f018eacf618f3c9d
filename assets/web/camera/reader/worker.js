// The worker that reads dice in a camera's frames. It keeps nothing from one frame to the next.
//
// It first posts {ready: true}. Then it answers each {frame, counts}, in order, as `decide` does. A frame is an
// ImageData or an ImageBitmap, and `counts` are the numbers of dice that the turn allows. A failure posts {error}.
"use strict";

importScripts("runtime/tf-core.es2017.min.js", "runtime/tf-backend-wasm.es2017.min.js");
importScripts("pictures.js", "nets.js", "seeing.js", "deciding.js");

const complain = (error) => postMessage({ error: String(error.message ?? error) });
const loading = loadNets();
loading.then(() => postMessage({ ready: true }), complain);

onmessage = async ({ data: { frame, counts } }) => {
  try {
    const nets = await loading;
    const picture = new Picture(frame);
    postMessage(decide(seeDice(nets, picture), counts, picture));
  } catch (error) {
    complain(error);
  }
};
