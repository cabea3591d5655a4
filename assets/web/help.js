// Every key that works at the moment, and the licences of what a live page carries.

import { controlNamed } from "./commands.js";
import { contents } from "./contents.js";
import { h } from "./dom.js";
import { KEYS } from "./keyboard.js";
import { isWorded, say } from "./words.js";

export function helpText(view) {
  const label = (key) => (isWorded(`key.${key}`) ? say(`key.${key}`) : key);
  const isOffered = (name) => controlNamed(name) && (KEYS[name] !== "T" || view.tabs.includes(name));
  const shortcuts = [
    ...Object.keys(KEYS)
      .filter(isOffered)
      .map((name) => [controlNamed(name).label, KEYS[name].split(" ").map(label).join(", ")]),
    ...(contents.live ? ["choose", "pan", "tab"] : ["pan", "tab"]).map((name) => [
      say(`player.${name}`),
      say(`player.${name}_keys`),
    ]),
  ];
  const notices = document.getElementById("notices")?.content.textContent;
  return [
    h("p", {}, say(contents.live ? "player.about_live" : "player.about_light")),
    h("p.by-touch", {}, say("player.by_touch")),
    h(
      "dl.by-keys",
      {},
      shortcuts.map(([what, keys]) => [h("dt", {}, what), h("dd", {}, keys)]),
    ),
    notices && h("details", {}, h("summary", {}, say("player.licences")), h("pre", {}, notices)),
  ];
}
