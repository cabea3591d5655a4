// The player. It shows what mazeviz recorded, and has no search, rule or wording of its own.

import { button } from "./controls.js";
import { Course } from "./course.js";
import { act, drawWith, h, redraw, showIn } from "./dom.js";
import { Exhibit } from "./exhibit.js";
import { helpButton, helpDialog } from "./help.js";
import { listenToKeys } from "./keyboard.js";
import { contents } from "./recording.js";
import { prefer, preferences, view } from "./settings.js";
import { followWhatMoved, markLongQueues, measureRoom } from "./stage.js";
import { spoken } from "./words.js";

function topBar(page) {
  const languages = Object.keys(contents.words);
  const language = languages[(languages.indexOf(preferences.language) + 1) % languages.length];
  const { isDark } = preferences;
  return h(
    "header.top-bar",
    {},
    h("div.titles", {}, h("h1", {}, spoken(page.title)), page.subtitle && h("p", {}, spoken(page.subtitle))),
    h("nav", {}, page.buttons()),
    h(
      "div.settings",
      {},
      button("language", () => prefer({ language }), { label: contents.words[language].language.one }),
      button("dark", () => prefer({ isDark: !isDark }), { icon: "moon", checked: isDark }),
      helpButton(),
    ),
  );
}

function drawPage(page) {
  const show = () =>
    showIn(document.getElementById("page"), [topBar(page), helpDialog(), page.body()].flat());
  page.keep?.();
  const root = document.documentElement;
  if (document.title !== spoken(page.title)) document.title = spoken(page.title);
  if (root.lang !== preferences.language) root.lang = preferences.language; // setting it restyles everything
  root.classList.toggle("dark", preferences.isDark);
  root.classList.toggle("textbook", view.isTextbook);
  show();
  if (measureRoom()) show();
  followWhatMoved();
  markLongQueues();
}

function followTheAddress(page) {
  const address = new URLSearchParams(location.hash.slice(1));
  const step = /^\d+$/.test(address.get("step")) ? Number(address.get("step")) : null;
  return page.follow({ step, lesson: address.get("lesson") });
}

async function start() {
  // Labels are measured, so the fonts come first. If they fail, the browser's own will do.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  const page = contents.lessons ? new Course(contents.lessons) : await Exhibit.open(contents.exhibit);
  await followTheAddress(page);
  drawWith(() => drawPage(page));
  listenToKeys((key) => page.mode?.actionFor?.(key));
  addEventListener("resize", redraw);
  addEventListener("hashchange", () => act(() => followTheAddress(page)));
  redraw();
}

start();
