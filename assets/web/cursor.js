// The keyboard's place on a board, a graph or a tree.

import { layouts } from "./camera.js";
import { look } from "./settings.js";
import { send, shownView } from "./source.js";
import { say } from "./words.js";

function isShown(spot) {
  return Boolean(spot && layouts[0].boxOf(spot) && (layouts[0].contains?.(spot.cell) ?? true));
}

export function moveCursor(direction) {
  const from = [look.cursor, shownView().sides[0].current, layouts[0].firstSpot].find(isShown);
  look.cursor = from ? layouts[0].beside(from, direction) : null;
  document.querySelector(".area").focus(); // so that Enter acts here, and presses no button
}

/** Answers or draws at the cursor. The first press only shows where it is. */
export function actAtCursor() {
  if (!isShown(look.cursor)) return moveCursor([0, 0]);
  const { cell, state } = look.cursor;
  if (shownView().clicking === "picks") return send("pick", cell, state);
  send("press", cell, cell);
  send("release");
}

/** For a screen reader. */
export function cursorInWords() {
  if (!isShown(look.cursor)) return "";
  const { label, state, distance } = layouts[0].factsOf(look.cursor);
  const values = { cell: label, distance, state: say(state === "wall" ? "board.wall" : `state.${state}`) };
  return say(distance ? "player.cursor_at" : "player.cursor", values);
}
