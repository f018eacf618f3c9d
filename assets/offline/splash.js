// The loading screen. It also shows why the app can't start, since Python may not be running then.
"use strict";

const splash = (() => {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  const language = spoken.find((tag) => tag in site.words) ?? "en";
  const word = (key) => site.words[language][key] ?? site.words.en[key];
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  const screen = document.getElementById("splash");
  const bar = make("progress", { value: 0, ariaLabel: word("offline.starting") });
  const [message, small, buttons] = [make("p"), make("small"), make("div")];
  screen.append(make("h1", { textContent: word("app.name") }), bar, message, buttons, small);
  Object.assign(screen, { lang: language, dir: "auto" });

  return {
    language,
    advance(fraction) { bar.value = Math.max(bar.value, fraction); },
    get fraction() { return bar.value; },
    working(key) {
      this.stopped(key);
      bar.hidden = false;
    },
    stopped(key, detail = "") {
      bar.hidden = true;
      message.textContent = word(key);
      small.textContent = detail.trim().split("\n").at(-1);
      buttons.replaceChildren();
      if (!screen.isConnected) document.body.append(screen);
    },
    offer(key, onclick) {
      buttons.querySelector(`[name="${key}"]`)?.remove();
      buttons.append(make("button", { name: key, textContent: word(key), onclick }));
    },
    remove() { screen.remove(); },
  };
})();
