"""Shows pictures to the dice reader's worker, from a page of the app in any browser."""

import base64
import io
from pathlib import Path

from PIL import Image

SAMPLES = Path(__file__).parents[1] / "samples/camera"
ASK_READER = """async (questions) => {
  const worker = new Worker("camera/reader/worker.js");
  const answer = () => new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ error: message ?? "not loaded" });
  });
  const started = await answer();
  if (!started.ready) return [started];
  const answers = [];
  for (const { picture, counts } of questions) {
    const frame = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt())]));
    worker.postMessage({ frame, counts }, [frame]);
    answers.push(await answer());
  }
  worker.terminate();
  return answers;
}"""
"""A function from a list of questions to the worker's answers."""


def sample(name):
    """Its name is the faces that it shows."""
    with Image.open(SAMPLES / f"{name}.jpg") as picture:
        return picture.copy()


def question(picture, *counts):
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=95)
    return {"picture": base64.b64encode(file.getvalue()).decode(), "counts": counts}
