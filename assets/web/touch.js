// Flet's click message says neither when nor where the finger landed. This adds both, so that a tap that was held up
// on its way is still judged by when it was made. scorekeeper/ui/guard.py reads them.
"use strict";

const withTouch = (() => {
  // In MessagePack, a click ends with: "click", "data", nil.
  const CLICK = [0xa5, ...new TextEncoder().encode("click"), 0xa4, ...new TextEncoder().encode("data"), 0xc0];
  const ARRAY = 0x90;
  const FLOAT = 0xcb;
  let touch = [];

  for (const kind of ["pointerup", "click", "keydown"]) {
    addEventListener(kind, ({ timeStamp, clientX, clientY }) => {
      // A key, or a click that a key caused, has no coordinates.
      touch = clientX || clientY ? [timeStamp, clientX, clientY] : [timeStamp];
    }, true);
  }

  return (message) => {
    const bytes = ArrayBuffer.isView(message) ? message : new Uint8Array(message);
    const start = bytes.length - CLICK.length;
    if (start < 0 || CLICK.some((byte, at) => bytes[start + at] !== byte)) return message;
    const stamped = new Uint8Array(bytes.length + 9 * touch.length);
    stamped.set(bytes);
    stamped[bytes.length - 1] = ARRAY + touch.length;
    touch.forEach((number, index) => {
      stamped[bytes.length + 9 * index] = FLOAT;
      new DataView(stamped.buffer).setFloat64(bytes.length + 9 * index + 1, number);
    });
    return stamped;
  };
})();

{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (message) { send.call(this, withTouch(message)); };
}
