// Shows the last saved board while Python and Flutter start. scorekeeper/hosts/offline/first_picture.py describes it.
"use strict";

const firstPicture = (() => {
  const NOTICE_MS = 4000;
  const make = (tag, style = {}, ...children) => {
    const element = document.createElement(tag);
    Object.assign(element.style, style);
    element.append(...children);
    return element;
  };
  const px = (...lengths) => lengths.map((length) => `${length}px`).join(" ");
  const place = ([left, top, width, height]) => ({ left: px(left), top: px(top), width: px(width), height: px(height) });

  const drawRun = ([text, size, color, bold, font]) =>
    make("span", { fontSize: px(size), color, fontWeight: bold ? 700 : 400, fontFamily: font ?? "" }, text);

  function drawTile([rect, [fill, edge, radius, edgeWidth], runs, align, lines, padding]) {
    const side = ["start", "center", "end"][align + 1];
    const text = make("p", { textAlign: side, whiteSpace: lines > 1 ? "pre-wrap" : "pre" }, ...runs.map(drawRun));
    return make("div", {
      ...place(rect),
      background: fill ?? "",
      boxShadow: edge ? `inset 0 0 0 ${px(edgeWidth)} ${edge}` : "",
      borderRadius: px(radius),
      padding: px(0, (align || lines > 1 ? padding : 0) + (edge ? edgeWidth : 0)),
    }, text);
  }

  function drawPart({ rect, tiles, scrolled = 0, fill = "", corners = [0, 0], dim = false }) {
    const style = { ...place(rect), background: fill, borderRadius: px(...corners, 0, 0), opacity: dim ? 0.45 : 1 };
    const drawn = tiles.map(([[left, top, ...size], ...rest]) => drawTile([[left, top - scrolled, ...size], ...rest]));
    return Object.assign(make("section", style, ...drawn), { ariaHidden: String(dim) });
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
    ["400", "700"].map((weight) => document.fonts.load(`${weight} 1em Nunito, Symbols, Vazirmatn, Dice`, " →ب")),
  );

  let board, picture, noticeTimer;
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
    const [kept] = await Promise.all([import("./shelf.js").then(read), loadFonts()]);
    if (board || mine !== hidings || !kept || !fits(picture = JSON.parse(kept))) return;
    board = Object.assign(make("main", { scale: picture.zoom, transformOrigin: "0 0" }, ...picture.parts.map(drawPart)), {
      id: "waking",
      lang: picture.language,
      dir: picture.rtl ? "rtl" : "ltr",
      onpointerdown: refuse,
    });
    document.body.append(board);
  }

  addEventListener("keydown", refuse, true);
  for (const change of ["resize", "hashchange"]) addEventListener(change, () => board && !fits(picture) && hide());

  return {
    // Without a board, the loading screen is there as ever.
    show: () => board || show((shelf) => shelf.readStill()).catch(console.warn),
    // A tab that has the games may change them at any moment.
    showUnlessClaimed: () => show(async (shelf) => !(await shelf.isClaimed()) && shelf.readStill()).catch(console.warn),
    hide,
    // Flutter has been sent the live board, and paints it in the next frame.
    giveWay() {
      hidings += 1;
      requestAnimationFrame(() => requestAnimationFrame(hide));
    },
  };
})();
