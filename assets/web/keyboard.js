// A key presses the button that carries it.

import { keyedButtons, keysOf } from "./controls.js";
import { act } from "./dom.js";

/** `actionFor` gives what else a key does, if anything. */
export function listenToKeys(actionFor) {
  addEventListener("keydown", (event) => {
    if (isForTheBrowser(event)) return;
    const names = namesOf(event);
    const pressed = names.map(buttonWith).find(Boolean);
    const action = pressed ? () => pressed.click() : actionFor(names[0]);
    if (!action) return;
    event.preventDefault();
    act(action);
  });
}

function isForTheBrowser(event) {
  const pressesAButton = event.target.closest("button") && [" ", "Enter"].includes(event.key);
  const isAShortcut = event.ctrlKey || event.metaKey || event.altKey;
  return pressesAButton || isAShortcut || document.querySelector("dialog[open]");
}

/** On a Russian or a French keyboard, a letter or a digit is also known by its place. */
function namesOf({ key, code }) {
  if (key === " ") return ["Space"];
  if (/^[a-z]$/i.test(key)) return [key.toUpperCase()];
  return [key, code.replace(/^(Key|Digit)/, "")];
}

function buttonWith(key) {
  return keyedButtons().find((element) => keysOf(element).includes(key));
}
