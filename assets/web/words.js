// Every word comes from mazeviz's locales, in each of its languages.

import { contents } from "./contents.js";
import { preferences } from "./settings.js";

export function spoken(inEachLanguage) {
  return inEachLanguage[preferences.language];
}

export function isWorded(key) {
  return key in spoken(contents.words);
}

export function say(key, values = {}) {
  return spoken(contents.words)[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
