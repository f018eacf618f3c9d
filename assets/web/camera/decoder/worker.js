// Answers each frame with the text of the QR code in it, if any. assets/web/camera.js sends the frames.
"use strict";

importScripts("zxing/index.js");

const OPTIONS = { formats: ["QRCode"], maxNumberOfSymbols: 1, tryInvert: false, textMode: "Plain" };
// Left to itself, the library would ask a CDN for its WebAssembly.
const loaded = ZXingWASM.prepareZXingModule({ overrides: { locateFile: (name) => `zxing/${name}` }, fireImmediately: true });
const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

onmessage = async ({ data: { frame } }) => {
  try {
    await loaded;
    const { width, height } = frame;
    Object.assign(pen.canvas, { width, height });
    pen.drawImage(frame, 0, 0);
    frame.close();
    const [code] = await ZXingWASM.readBarcodes(pen.getImageData(0, 0, width, height), OPTIONS);
    postMessage({ text: code?.text });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
