// Buttons. Each carries its own keys, so that the keyboard and the help are read off the page.

import { h } from "./dom.js";
import { contents } from "./recording.js";
import { isWorded, say } from "./words.js";

export function button(name, action, options = {}) {
  const { label = say(`command.${name}`), icon, keys, style, checked, enabled = true } = options;
  const press = (event) => {
    // After a click, Space must play, and not press this button again.
    if (event.detail) event.currentTarget.blur();
    return enabled && action();
  };
  const attributes = {
    name,
    type: "button",
    class: [style, icon && "icon"],
    title: isWorded(`tip.${name}`) ? say(`tip.${name}`) : icon && label,
    "aria-label": icon && label,
    "aria-pressed": checked,
    "aria-disabled": !enabled, // unlike a disabled button, it keeps the keyboard's place
    "aria-keyshortcuts": keys,
    onclick: press,
  };
  return h("button", attributes, icon ? iconOf(icon) : label);
}

export function iconOf(name) {
  const strokes = contents.icons[name].map((points) => {
    const isClosed = String(points[0]) === String(points.at(-1));
    return h(isClosed ? "polygon" : "polyline", { points: points.join(" ") });
  });
  return h("svg.symbol", { viewBox: "-8 -8 16 16", "aria-hidden": true }, strokes);
}

export function keyedButtons() {
  return [...document.querySelectorAll("button[aria-keyshortcuts]")];
}

export function keysOf(element) {
  return element.getAttribute("aria-keyshortcuts").split(" ");
}
