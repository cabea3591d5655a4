// Where the parts of a mode go, and what has to be measured once they are there.

import { h } from "./dom.js";
import { view } from "./settings.js";

const followed = new WeakMap(); // by each part that scrolls: what it last moved for

export function stageOf(mode, side, kind) {
  return [
    h(
      "main.stage",
      { class: [mode.name, kind] },
      h("div.searches", {}, mode.searches()),
      h("div.side", {}, side),
    ),
    mode.footer?.(),
  ];
}

/** Returns whether the room for a board has changed. */
export function measureRoom() {
  const area = document.querySelector(".area")?.getBoundingClientRect();
  if (!area) return false;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [old, room] = [view.room, { width: Math.floor(area.width), height: Math.floor(area.height), rem }];
  view.room = room;
  return Object.keys(room).some((key) => room[key] !== old[key]);
}

/** The running line and the current cell are brought into view when they move. The page itself holds still. */
export function followWhatMoved() {
  for (const element of document.querySelectorAll("[data-follow]")) {
    const pane = element.closest(".scrolls");
    if (followed.get(pane) === element.dataset.follow) continue;
    followed.set(pane, element.dataset.follow);
    const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
    const margin = 1.5 * view.room.rem;
    pane.scrollLeft += shortfall(inner.left - outer.left - margin, outer.right - inner.right - margin);
    pane.scrollTop += shortfall(inner.top - outer.top - margin, outer.bottom - inner.bottom - margin);
  }
}

/** On a phone, a lesson's words push the search down. When it moves on, as much of it as fits is shown. */
export function uncoverTheSearch() {
  const [searches, bar] = [".searches", ".time-bar, .question"].map((selector) =>
    document.querySelector(selector).getBoundingClientRect(),
  );
  const covered = searches.bottom + 0.5 * view.room.rem - bar.top;
  const isBeside = bar.left > searches.right;
  if (!isBeside) scrollBy(0, Math.max(0, Math.min(covered, searches.top)));
}

/** The style sheet then shows that some entries lie out of sight. */
export function markLongQueues() {
  for (const list of document.querySelectorAll(".queue ol")) {
    list.removeAttribute("data-is-long");
    list.toggleAttribute("data-is-long", list.scrollWidth > list.clientWidth);
  }
}

function shortfall(roomBefore, roomAfter) {
  return Math.min(0, roomBefore) - Math.min(0, roomAfter);
}
