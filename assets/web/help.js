// Every key that works at the moment.

import { button, keyedButtons, keysOf } from "./controls.js";
import { h } from "./dom.js";
import { isWorded, say } from "./words.js";

let shortcuts = [];

export function helpButton() {
  return button("help", openHelp, { keys: "? F1", icon: "question" });
}

function openHelp() {
  const pairs = keyedButtons().map((element) => [
    element.getAttribute("aria-label") ?? element.textContent,
    keysOf(element).map(keyLabel).join(", "),
  ]);
  shortcuts = [
    ...new Map(pairs),
    [say("player.choose"), say("player.choose_keys")],
    [say("player.tab"), say("player.tab_keys")],
  ];
  document.querySelector("dialog").showModal();
}

function keyLabel(name) {
  const key = `key.${name.replace("Arrow", "")}`;
  return isWorded(key) ? say(key) : name;
}

export function helpDialog() {
  const close = () => document.querySelector("dialog").close();
  return h(
    "dialog.card",
    { "aria-label": say("command.help") },
    h("div.row", {}, h("h2", {}, say("command.help")), button("close", close, { style: "primary" })),
    h("p", {}, say("player.about")),
    h(
      "dl",
      {},
      shortcuts.map(([what, keys]) => [h("dt", {}, what), h("dd", {}, keys)]),
    ),
  );
}
