// What the viewer has chosen. None of it is known to the Session.

import { contents } from "./contents.js";
import { allStored, store } from "./storage.js";

const PREFERENCES = "1.preferences"; // with the version of its format

function storedPreferences() {
  try {
    return JSON.parse(allStored()[PREFERENCES]);
  } catch {
    return {};
  }
}

/** These are remembered, and hold for every page that mazeviz made. */
export const preferences = {
  language: contents.language,
  listing: contents.listing,
  isDark: matchMedia("(prefers-color-scheme: dark)").matches,
  showsCode: false,
  ...storedPreferences(),
};

export function prefer(changes) {
  Object.assign(preferences, changes);
  store(PREFERENCES, JSON.stringify({ ...storedPreferences(), ...changes }));
}

/** These last only until the page is left. */
export const look = {
  isTextbook: contents.opening.is_textbook, // nodes are white, grey and black
  pointed: null, // the spot under the mouse
  cursor: null, // the keyboard's spot
  menu: null, // the name of the one that is open
  dialog: null, // the name of one of the player's own
  notice: null, // the key of a message from the player itself
  hasBeenWarned: false, // that nothing can be stored
  starting: null, // how far Python has got, from 0 to 1
};
