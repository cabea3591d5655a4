// Where the cards go, and what has to be measured once they are there. The page itself never scrolls.

import { camera } from "./camera.js";
import { lessonCard, noticeCard, questionCard, sentenceCard } from "./cards.js";
import { codeCard } from "./code.js";
import { button } from "./controls.js";
import { cursorInWords } from "./cursor.js";
import { h } from "./dom.js";
import { pictureCard } from "./picture.js";
import { queueCard } from "./queue.js";

const isWide = matchMedia("(min-aspect-ratio: 6 / 5)");
const isLow = matchMedia("(max-height: 519px)");
const scrolledFor = new WeakMap(); // by each part that scrolls: what it last moved for

/** On an upright screen the cards are one column. On a wide one, words and code may go beside the picture. */
export function stage(view) {
  const { scenes, lesson } = view;
  const isPair = scenes.length > 1;
  const showsCode = Boolean(scenes[0].code) && view.shows_code;
  const hasASide = isWide.matches && (lesson || showsCode || (isLow.matches && !isPair));
  const code = (scene) => showsCode && codeCard(scene.code, view.listings, isPair && scene.name);
  const codes = showsCode && h("div.codes", {}, scenes.map(code));
  const search = (scene, side) =>
    h(
      "div.search",
      {},
      isPair && nameOf(view, side),
      pictureCard(view, side),
      !isPair && !hasASide && code(scene),
      queueCard(scene, view),
    );
  // Beside written choices there is no sentence, since it would often give the answer away.
  const words = view.question ? questionCard(view) : !lesson?.options.length && sentenceCard(view);
  return h(
    "main.stage",
    { class: [view.mode, hasASide && "has-a-side", lesson && "in-a-lesson", showsCode && "with-code"] },
    h("div.side", {}, lesson && lessonCard(view), words, hasASide && (isPair ? codes : code(scenes[0]))),
    h("div.searches", {}, scenes.map(search)),
    isPair && !hasASide && codes,
    noticeCard(view),
    h("p.unseen-words", { role: "status" }, cursorInWords()),
  );
}

function nameOf({ sides, scenes, controls }, side) {
  const menu = (name, text) =>
    controls[name]?.is_enabled ? button(name, { style: "small" }) : h("b", {}, text);
  return h(
    "div.search-name",
    {},
    menu(`search:${side}`, sides[side].name),
    sides[side].order && h("span.order", {}, menu(`order:${side}`, sides[side].short_order)),
    h("span.caption", {}, scenes[side].sentence.title),
  );
}

let wordsAreFor = "";

/** Words that are longer than usual get more room. They keep it, so that the board does not move back and forth. */
export function makeRoomForWords(view) {
  const words = document.querySelector(".words");
  if (!words || view.is_drawing) return;
  const facts = `${view.mode} ${view.lesson?.page} ${view.subject} ${innerWidth} ${innerHeight}`;
  if (facts !== wordsAreFor) words.style.minHeight = "";
  wordsAreFor = facts;
  if (words.scrollHeight <= words.clientHeight) return;
  words.style.minHeight = `${Math.min(words.scrollHeight + 3, 0.35 * innerHeight)}px`;
}

/** Returns whether the room for a picture has changed. */
export function measureRoom() {
  const area = document.querySelector(".area").getBoundingClientRect();
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [old, room] = [camera.room, { width: Math.floor(area.width), height: Math.floor(area.height), rem }];
  camera.room = room;
  return Object.keys(room).some((key) => room[key] !== old[key]);
}

/** The running line, the current node's row and a lesson's latest words are brought into view when they change. */
export function followWhatMoved() {
  for (const pane of document.querySelectorAll(".scrolls")) {
    const element = [...pane.querySelectorAll("[data-follow]")].at(-1);
    const facts = `${element?.dataset.follow} ${pane.clientHeight}`;
    if (!element || scrolledFor.get(pane) === facts) continue;
    scrolledFor.set(pane, facts);
    const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
    const margin = Math.max(0, Math.min(1.5 * camera.room.rem, (outer.height - inner.height) / 2));
    const [above, below] = [inner.top - outer.top - margin, outer.bottom - inner.bottom - margin];
    pane.scrollTop += above < 0 ? above : Math.min(above, Math.max(0, -below));
  }
}

/** The style sheet then shows that some entries lie out of sight. */
export function markLongQueues() {
  for (const list of document.querySelectorAll(".queue ol")) {
    list.toggleAttribute("data-is-long", list.scrollWidth > list.clientWidth);
  }
}
