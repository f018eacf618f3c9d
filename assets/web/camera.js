// Shows the camera's picture under a hole in Flutter's canvas, has a worker read it, and tells Python what changes.
// scorekeeper/ui/camera.py gives the orders. Frames go to that worker and nowhere else.
"use strict";

{
  const READERS = {
    dice: { script: "camera/reader/worker.js", longestSide: 800 },
    codes: { script: "camera/decoder/worker.js", longestSide: 1280 },
  };
  const BACK_CAMERA = { video: { facingMode: "environment", width: 1280, resizeMode: "none" } };
  // This many frames in a row must agree, for long enough that no die can still be tumbling.
  const [AGREEING_FRAMES, AGREEING_MS] = [3, 200];
  // Reading rests between frames, longer while nothing changes, and gives way to a finger.
  const [FRAME_MS, REST_MS, TAP_MS] = [33, 80, 200];
  const STILLS = 3; // Python may take a reading after the next has been made
  const [BADGE, TICK, TICK_INSET] = [15, 20, 32]; // two radii, and from the picture's edges to the tick's middle
  const [AMBER, GREEN, INK] = ["#F2B441", "#1B6B4C", "#1E2823"];
  // Where a badge may lie round its die, in eighths of a turn from the right. The upper right comes first.
  const BADGE_SIDES = [-1, -3, 1, 3, -2, 0, 4, 2];
  const LAYERS = `
    <style>
      #camera { position: fixed; z-index: -1; overflow: hidden; background: #1E2823; }
      #camera video, #camera canvas { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: var(--fit, cover); }
      #camera.held canvas { object-fit: contain; }
      #camera.held video { visibility: hidden; }
    </style>
    <video muted autoplay playsinline disablepictureinpicture></video>
    <canvas></canvas>`;

  const box = Object.assign(document.createElement("div"), { id: "camera", ariaHidden: "true", innerHTML: LAYERS });
  const [video, marks] = box.querySelectorAll("video, canvas");
  const frame = document.createElement("canvas");
  const stills = new Map(); // the latest readings by their number, each with its picture and its dice
  let view = null; // Python's orders, or null for off
  let [isOpening, isReading, readings, touchedAt] = [false, false, 0, -Infinity];
  let streak, lastNews;

  const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const isWanted = () => view && !document.hidden;
  const isLooking = () => view?.held === null && video.srcObject;
  const currentReader = () => (view.counts.length ? READERS.dice : READERS.codes);

  function obey(orders) {
    const isSameSearch = view && orders?.search === view.search;
    view = orders;
    if (!isSameSearch) startAfresh();
    if (!view) {
      box.remove();
      stills.clear();
      frame.width = 0;
    } else {
      const [left, top, width, height] = view.rect.map((length) => `${length}px`);
      Object.assign(box.style, { left, top, width, height });
      if (!box.isConnected) document.body.append(box);
      const still = stills.get(view.held);
      box.classList.toggle("held", Boolean(still));
      if (still) draw(still.dice, still.picture, true);
      else marks.width = 0; // drawn for a view of another shape
      start(currentReader());
    }
    settle();
  }

  function startAfresh() {
    streak = lastNews = null;
    marks.width = 0;
  }

  function fail(code) {
    if (!view) return;
    obey(null);
    tellPython("camera", JSON.stringify({ failed: code }));
  }

  // Turns the camera on or off, to suit the orders and whether the page can be seen.
  async function settle() {
    if (isOpening) return;
    if (isWanted() && !video.srcObject) {
      isOpening = true;
      try {
        video.srcObject = await navigator.mediaDevices.getUserMedia(BACK_CAMERA);
        video.srcObject.getTracks()[0].onended = () => fail("camera-busy");
      } catch ({ name }) {
        if (isWanted()) fail(["NotAllowedError", "SecurityError"].includes(name) ? "camera-refused" : "camera-busy");
      }
      isOpening = false;
    }
    if (isWanted()) {
      video.play().catch(() => {}); // interrupted by the next order
      keepReading();
    } else {
      video.srcObject?.getTracks().forEach((track) => track.stop());
      video.srcObject = null;
      if (view?.held === null) startAfresh();
    }
  }

  // A worker stays for the next turn, unless it has failed.
  function start(reader) {
    if (reader.worker) return;
    const broke = () => {
      reader.worker?.terminate();
      reader.worker = null;
      reader.answered?.(null);
      if (view && currentReader() === reader) fail("camera-not-loaded");
    };
    reader.worker = Object.assign(new Worker(reader.script), {
      onerror(event) {
        event.preventDefault();
        broke();
      },
      onmessage: ({ data }) => (data.error ? broke() : data.ready || reader.answered(data)),
    });
  }

  async function keepReading() {
    if (isReading) return;
    isReading = true;
    try {
      while (isLooking()) {
        const began = performance.now();
        if (video.readyState >= video.HAVE_CURRENT_DATA && began > touchedAt + TAP_MS) await readFrame();
        await sleep(streak?.isTold ? REST_MS : began + FRAME_MS - performance.now());
      }
    } finally {
      isReading = false;
    }
  }

  async function readFrame() {
    const [asked, stream, reader, takenAt] = [view, video.srcObject, currentReader(), performance.now()];
    const picture = await createImageBitmap(grab(reader.longestSide));
    const answer = reader.worker && await new Promise((answered) => {
      reader.answered = answered;
      reader.worker.postMessage({ frame: picture, counts: asked.counts }, [picture]);
    });
    if (!answer || view !== asked || video.srcObject !== stream) return;
    if (reader === READERS.dice) weigh(answer, takenAt);
    else if (answer.text) tellIfNew({ text: answer.text });
  }

  // Copies just the part of the video that the view shows, since a die beyond its edge must not be counted.
  function grab(longestSide) {
    const [, , width, height] = view.rect;
    // A webcam's wide picture would lose half of itself to a tall view, so it is shown whole.
    const isWhole = video.videoWidth >= video.videoHeight && width < height;
    box.style.setProperty("--fit", isWhole ? "contain" : "cover");
    const zoom = Math.min(video.videoWidth / width, video.videoHeight / height);
    const shown = isWhole ? [video.videoWidth, video.videoHeight] : [width * zoom, height * zoom];
    const scale = Math.min(1, longestSide / Math.max(...shown));
    [frame.width, frame.height] = shown.map((side) => Math.max(1, Math.round(side * scale)));
    const corner = [(video.videoWidth - shown[0]) / 2, (video.videoHeight - shown[1]) / 2];
    frame.getContext("2d").drawImage(video, ...corner, ...shown, 0, 0, frame.width, frame.height);
    return frame;
  }

  // Adds a frame's answer to the run of those that agree, and tells Python once that is long enough.
  function weigh({ dice, faces, hint }, takenAt) {
    draw(dice, frame, false);
    const gist = JSON.stringify(faces ?? hint);
    const stayed = (die) => streak.dice.some(({ x, y, value }) => value === die.value && Math.hypot(x - die.x, y - die.y) < die.size);
    if (streak?.gist !== gist || (faces && !dice.every(stayed))) streak = { gist, since: takenAt, frames: 0 };
    Object.assign(streak, { dice, frames: streak.frames + 1 });
    if (streak.isTold || streak.frames < AGREEING_FRAMES || takenAt - streak.since < AGREEING_MS) return;
    streak.isTold = true;
    if (!faces) return tellIfNew({ hint: hint.code, seen: hint.seen, wanted: hint.wanted });
    const picture = Object.assign(document.createElement("canvas"), { width: frame.width, height: frame.height });
    picture.getContext("2d").drawImage(frame, 0, 0);
    stills.set(++readings, { picture, dice });
    stills.delete(readings - STILLS);
    const tenth = dice.reduce((sum, { size }) => sum + size, 0) / dice.length / 10;
    tellIfNew({ reading: readings, dice: dice.map(({ value, x, y }) => [value, Math.round(x / tenth), Math.round(y / tenth)]) });
  }

  function tellIfNew(facts) {
    const news = JSON.stringify({ search: view.search, ...facts });
    if (news !== lastNews) tellPython("camera", news);
    lastNews = news;
  }

  // Draws each die's value beside it, over the live video or over the picture in which it was read.
  function draw(dice, picture, isStill) {
    const [, , width, height] = view.rect;
    const zoom = Math.min(width / picture.width, height / picture.height);
    const [across, down, sharpness] = [picture.width * zoom, picture.height * zoom, Math.min(devicePixelRatio, 2)];
    Object.assign(marks, { width: Math.round(across * sharpness), height: Math.round(down * sharpness) });
    const pen = marks.getContext("2d");
    pen.scale(marks.width / across, marks.height / down);
    if (isStill) pen.drawImage(picture, 0, 0, across, down);
    Object.assign(pen, { font: `800 ${1.25 * BADGE}px Nunito, system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
    const taken = dice.map(({ x, y, size }) => ({ x: x * zoom, y: y * zoom, radius: size * zoom / 2 }));
    for (const [index, { value, sure }] of dice.entries()) {
      const badge = clearest(badgesRound(taken[index], across, down), taken);
      taken.push(badge);
      fillCircle(pen, badge, sure ? AMBER : "#fff");
      pen.fillStyle = INK;
      pen.fillText(sure ? value.toLocaleString(shellWords.language) : "?", badge.x, badge.y + 1);
    }
    if (isStill) drawTick(pen, clearest(corners(across, down), taken));
  }

  function drawTick(pen, circle) {
    fillCircle(pen, circle, GREEN);
    Object.assign(pen, { strokeStyle: "#fff", lineCap: "round", lineJoin: "round", lineWidth: 2 });
    pen.stroke();
    pen.lineWidth = 4;
    pen.stroke(new Path2D(`M${circle.x} ${circle.y}m-9 1 6 6 12-13`));
  }

  function fillCircle(pen, { x, y, radius }, colour) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
  }

  // Returns the circles that a die's badge may take: touching the die, and inside the picture.
  function badgesRound(die, across, down) {
    const inside = (place, length) => Math.max(BADGE, Math.min(place, length - BADGE));
    return BADGE_SIDES.map((eighths) => {
      const [right, below] = [Math.cos, Math.sin].map((of) => (die.radius + BADGE) * of(eighths * Math.PI / 4));
      return { x: inside(die.x + right, across), y: inside(die.y + below, down), radius: BADGE };
    });
  }

  // Returns the circles that the tick may take, the upper right one first.
  function corners(across, down) {
    return [TICK_INSET, down - TICK_INSET].flatMap((y) => [across - TICK_INSET, TICK_INSET].map((x) => ({ x, y, radius: TICK })));
  }

  // Returns the first of the circles that covers least of those already taken.
  function clearest(circles, taken) {
    const overlap = (a, b) => Math.max(0, Math.round(a.radius + b.radius - Math.hypot(a.x - b.x, a.y - b.y)));
    const covered = circles.map((circle) => taken.reduce((sum, other) => sum + overlap(circle, other), 0));
    return circles[covered.indexOf(Math.min(...covered))];
  }

  shellCommands.camera = obey;
  document.addEventListener("visibilitychange", settle);
  for (const kind of ["pointerdown", "pointerup", "keydown"]) addEventListener(kind, () => { touchedAt = performance.now(); }, true);
}
