// What the viewer has chosen.

import { contents } from "./recording.js";
import { recall, store } from "./storage.js";

/** These are remembered, and hold for every page that mazeviz made. */
export const preferences = {
  language: contents.language,
  listing: contents.listing,
  isDark: matchMedia("(prefers-color-scheme: dark)").matches,
  ...recall("preferences"),
};

export function prefer(changes) {
  Object.assign(preferences, changes);
  store("preferences", { ...recall("preferences"), ...changes });
}

/** How the board is looked at. */
export const view = {
  showsTree: false,
  otherEdges: false,
  isTextbook: false, // nodes are white, grey and black
  zoom: 1,
  pointed: null, // the node under the mouse
  room: { width: 300, height: 200, rem: 16 }, // that the layout leaves for a board, in pixels
};

export function resetView(showsTree, isTextbook = false) {
  Object.assign(view, { showsTree, otherEdges: showsTree, isTextbook, zoom: 1, pointed: null });
}
