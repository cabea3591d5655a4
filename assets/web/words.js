// Every word comes from mazeviz's locales, in each of its languages.

import { contents } from "./recording.js";
import { preferences } from "./settings.js";

export function spoken(inEachLanguage) {
  return inEachLanguage[preferences.language];
}

export function isWorded(key) {
  return key in spoken(contents.words);
}

export function say(key, values = {}) {
  const forms = spoken(contents.words)[key];
  return filled(values.count === 1 ? forms.one : forms.other, values);
}

export function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
