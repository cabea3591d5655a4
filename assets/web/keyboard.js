// The keys. They are the window's, and each stands for a control.

import { camera, layouts, panBy } from "./camera.js";
import { controlNamed, use } from "./commands.js";
import { actAtCursor, moveCursor } from "./cursor.js";
import { act } from "./dom.js";
import { look } from "./settings.js";
import { send, shownView } from "./source.js";

export const KEYS = {
  play: "Space",
  forward: "Right",
  back: "Left",
  onward: "PageDown",
  backward: "PageUp",
  first: "Home",
  last: "End",
  line: "1",
  cell: "2",
  layer: "3",
  faster: "Up",
  slower: "Down",
  wall: "W",
  erase: "E",
  mud: "M",
  undo: "Ctrl+Z",
  redo: "Ctrl+Y Ctrl+Shift+Z",
  zoom_in: "+ =",
  zoom_out: "-",
  fit: "0",
  tree: "T",
  grid: "T",
  graph: "T",
  other_edges: "O",
  shows_code: "C",
  add_scene: "L",
  difference: "D",
  to_fault: "D",
  none: "N",
  reveal: "A",
  help: "? F1",
};
const ARROWS = { Up: [-1, 0], Down: [1, 0], Left: [0, -1], Right: [0, 1] };

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const names = namesOf(event);
    const action = isForTheBrowser(event, names[0])
      ? null
      : (onTheBoard(event, names[0]) ?? controlFor(names));
    if (!action) return;
    event.preventDefault();
    act(action);
  });
  addEventListener("paste", (event) => {
    if (document.querySelector("dialog[open]") || !controlNamed("paste")) return;
    const text = event.clipboardData.getData("text");
    act(() => [["paste"], ["close_request"], ["answer_form", { text }]].map((command) => send(...command)));
  });
  addEventListener("focusin", ({ target }) => {
    if (look.cursor && !target.matches(".area")) act(() => Object.assign(look, { cursor: null }));
  });
}

function isForTheBrowser(event, name) {
  const pressesAButton = event.target.closest("button") && (name === "Space" || name === "Enter");
  return pressesAButton || event.altKey || document.querySelector("dialog[open]");
}

/** On a Russian or a French keyboard, a letter or a digit is also known by its place. */
function namesOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  const held = ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}` : "";
  const sign = key === " " ? "Space" : key.replace("Arrow", "");
  const names = /^[a-z]$/i.test(key) ? [key.toUpperCase()] : [sign, code.replace(/^(Key|Digit)/, "")];
  return names.map((name) => held + name);
}

/** The arrows move the cursor where there is something to choose or draw, and else a zoomed picture. */
function onTheBoard(event, name) {
  const { clicking, notice } = shownView();
  const [direction, hasFocus] = [ARROWS[name], event.target.matches(".area")];
  const isLarger = layouts[0].width > camera.room.width + 1 || layouts[0].height > camera.room.height + 1;
  if (direction && isLarger && (event.shiftKey || (hasFocus && clicking === "pans"))) {
    return () =>
      panBy(layouts[0], (-direction[1] * camera.room.width) / 5, (-direction[0] * camera.room.height) / 5);
  }
  if (name === "Escape") return () => putAway(notice);
  if (!(clicking === "picks" || (hasFocus && clicking === "draws"))) return null;
  if (direction) return () => moveCursor(direction);
  return name === "Enter" || (name === "Space" && clicking === "picks") ? actAtCursor : null;
}

function putAway(notice) {
  Object.assign(look, { notice: null, cursor: null });
  document.activeElement.blur();
  if (notice) send("close_notice");
}

/** Of two tabs with one key, it is the one that is not chosen. */
function controlFor(names) {
  const { tabs } = shownView();
  const hasTheKey = (name) => KEYS[name].split(" ").some((key) => names.includes(key));
  const isUsable = (control) =>
    control && !(KEYS[control.name] === "T" && (control.is_checked || !tabs.includes(control.name)));
  const control = Object.keys(KEYS)
    .filter(hasTheKey)
    .map((name) => controlNamed(name))
    .find(isUsable);
  return control && (() => use(control));
}
