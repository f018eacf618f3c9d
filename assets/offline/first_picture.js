// Shows the last saved board while Python and Flutter start, and takes dice on its face keys.
// scorekeeper/hosts/offline/first_picture.py describes it. The picture may be an earlier release's, with fewer fields.
"use strict";

const firstPicture = (() => {
  const [NOTICE_MS, LONGEST_PRESS_MS] = [4000, 1000];
  const DIE_RADIUS = 10;
  const make = (tag, style = {}, ...children) => {
    const element = document.createElement(tag);
    Object.assign(element.style, style);
    element.append(...children);
    return element;
  };
  const px = (...lengths) => lengths.map((length) => `${length}px`).join(" ");
  const place = ([left, top, width, height]) => ({ left: px(left), top: px(top), width: px(width), height: px(height) });

  const drawRun = ([text, size, color, bold, font, struck]) => make("span", {
    fontSize: px(size),
    color,
    fontWeight: bold ? 700 : 400,
    fontFamily: font ?? "",
    textDecoration: struck ? "line-through" : "",
  }, text);

  function drawStroke([points, stroke, strokeWidth, dashed]) {
    const [svg, line] = ["svg", "polyline"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    line.setAttribute("points", points.join(" "));
    Object.assign(line.style, { stroke, strokeWidth, strokeDasharray: dashed ? "3 4" : "" });
    svg.append(line);
    return svg;
  }

  function drawTile([rect, [fill, edge, radius, edgeWidth, tilt], runs, align, lines, padding, strokes = []], tag = "div") {
    const side = ["start", "center", "end"][align + 1];
    const text = make("p", { textAlign: side, whiteSpace: lines > 1 ? "pre-wrap" : "pre" }, ...runs.map(drawRun));
    return make(tag, {
      ...place(rect),
      background: fill ?? "none",
      boxShadow: edge ? `inset 0 0 0 ${px(edgeWidth)} ${edge}` : "",
      borderRadius: px(radius),
      padding: px(0, (align || lines > 1 ? padding : 0) + (edge ? edgeWidth : 0)),
      rotate: tilt ? `${tilt}rad` : "",
    }, text, ...strokes.map(drawStroke));
  }

  function drawPart({ rect, tiles, scrolled = 0, fill = "", corners = [0, 0], dim = false }) {
    const style = { ...place(rect), background: fill, borderRadius: px(...corners, 0, 0) };
    const drawn = tiles.map(([[left, top, ...size], ...rest]) => drawTile([[left, top - scrolled, ...size], ...rest]));
    // A browser moves a finger's tap to the nearest thing that listens, which must not be a face key beside this one.
    if (dim) for (const key of drawn) key.onclick = refuse;
    return Object.assign(make("section", style, ...drawn), { className: dim ? "waits" : "", ariaHidden: String(dim) });
  }

  // The face keys, and the dice that have been tapped on them. A die is its key, drawn in its place.
  function drawDice(offer) {
    const keys = offer.keys.map(({ face, name, tile }) => Object.assign(drawTile(tile, "button"), {
      ariaLabel: name,
      onclick(event) {
        event.stopPropagation();
        tapFace(face);
      },
    }));
    const tray = Object.assign(make("section", place([0, 0, ...offer.rect.slice(2)])), { role: "status" });
    showDice = () => {
      const dice = earlyDice.facesOn(offer).map((face, index) => {
        const { tile, die } = offer.keys.find((key) => key.face === face);
        const [[, [fill, edge], [[pips, , ...style]], ...rest], [rect, size]] = [tile, offer.places[index]];
        const drawn = drawTile([rect, [fill, edge, DIE_RADIUS, 1], [[pips, size, ...style]], ...rest]);
        return Object.assign(drawn, { role: "img", ariaLabel: die });
      });
      tray.replaceChildren(...(dice.length ? offer.tray.map((tile) => drawTile(tile)) : []), ...dice);
      for (const key of keys) key.ariaDisabled = String(!earlyDice.hasRoom(offer));
    };
    earlyDice.settled().then(() => showDice());
    return make("section", place(offer.rect), ...keys, tray);
  }

  async function tapFace(face) {
    const tapped = board;
    if (await earlyDice.add(picture.dice, face, () => board === tapped)) showDice();
    else refuse();
  }

  // Whether the app will open on this game, and draw it this way.
  function fits({ route, resumes, size, dark, language }) {
    const [asked, now] = [location.hash.slice(1) || "/", Date.now() / 1000];
    const [chosen, theme] = ["language", "theme"].map((name) => JSON.parse(localStorage.getItem(`flutter.scorekeeper.${name}`)));
    return (asked === route || (asked === "/" && resumes && resumes[0] < now && now < resumes[1]))
      && Math.abs(size[0] - innerWidth) < 2 && Math.abs(size[1] - innerHeight) < 2
      && dark === (theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches)
      && language === (chosen || splash.language);
  }

  const loadFonts = () => Promise.all(
    ["400", "700"].map((weight) => document.fonts.load(`${weight} 1em Nunito, Symbols, Vazirmatn, Dice, Animals`, " →ب🐷")),
  );

  let board, picture, noticeTimer, showDice;
  let pressedUntil = 0;
  let hidings = 0; // Hiding the board also calls off one that is still being read.
  const notice = Object.assign(make("p"), { id: "not-taken", role: "alert" });

  // The notice outlasts the board, so that a tap in the last moment is told too.
  function refuse() {
    if (!board) return;
    Object.assign(notice, { textContent: picture.notTaken, lang: board.lang, dir: board.dir });
    document.body.append(notice);
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => notice.remove(), NOTICE_MS);
  }

  function hide() {
    hidings += 1;
    board?.remove();
    board = null;
  }

  async function show(read) {
    const mine = hidings;
    const [kept] = await Promise.all([import("./storage.js").then(read), loadFonts()]);
    if (board || mine !== hidings || !kept || !fits(picture = JSON.parse(kept))) return;
    const parts = [...picture.parts.map(drawPart), ...(picture.dice ? [drawDice(picture.dice)] : [])];
    board = Object.assign(make("main", { scale: picture.zoom, transformOrigin: "0 0" }, ...parts), {
      id: "first-picture",
      lang: picture.language,
      dir: picture.rtl ? "rtl" : "ltr",
      onpointerdown() { pressedUntil = performance.now() + LONGEST_PRESS_MS; },
      onclick: refuse,
    });
    board.addEventListener("click", () => { pressedUntil = 0; }, true);
    document.body.append(board);
  }

  addEventListener("keydown", (event) => {
    if (!board) return;
    event.stopImmediatePropagation(); // Flutter may be running under the board, and would count the key too.
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (isShortcut || event.repeat || ["Tab", "Shift"].includes(event.key)) return;
    const key = picture.dice?.keys.find(({ face }) => [`Digit${face}`, `Numpad${face}`].includes(event.code));
    if (key) tapFace(key.face);
    else if (!(board.contains(event.target) && ["Enter", " "].includes(event.key))) refuse();
  }, true);
  for (const change of ["resize", "hashchange"]) addEventListener(change, () => board && !fits(picture) && hide());

  return {
    // Without a board, the loading screen is there as ever.
    show: () => board || show((storage) => storage.readPicture()).catch(console.warn),
    // A tab that has the games may change them at any moment.
    showUnlessClaimed: () => show(async (storage) => !(await storage.isClaimed()) && storage.readPicture()).catch(console.warn),
    hide,
    // Hides the board unless a finger is on it, whose tap would be lost. Returns whether it did.
    giveWay() {
      if (performance.now() < pressedUntil) return false;
      hide();
      return true;
    },
  };
})();
