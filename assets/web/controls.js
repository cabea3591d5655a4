// Buttons and their icons.

import { controlNamed, use } from "./commands.js";
import { contents } from "./contents.js";
import { h } from "./dom.js";
import { isWorded, say } from "./words.js";

const DOUBLE_TAP = { milliseconds: 400, pixels: 10 };
const ANSWERS = /^(none|reveal|answer:|option:)/; // the names of the buttons that can be a wrong answer

let lastTap = null;

/** Notes a tap, and tells whether it is the second half of a double tap. */
export function isSecondTap(tap) {
  const before = lastTap;
  lastTap = tap;
  return (
    before !== null &&
    tap.timeStamp - before.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY) < DOUBLE_TAP.pixels
  );
}

/** The button of the control that has this name, or nothing if no control has it now. */
export function button(name, options) {
  const control = controlNamed(name);
  return control && buttonFor(control, options);
}

/** A button that is no control of the View, as in a dialog. */
export function plainButton(name, label, run, options) {
  return buttonFor({ name, label, run, is_enabled: true }, options);
}

export function buttonFor(control, { icon, style, ...more } = {}) {
  const { name, label, is_enabled, is_checked, has_menu } = control;
  const tip = `tip.${name.split(":")[0]}`;
  const press = (event) => {
    const isByKey = event.detail === 0;
    if (!isByKey) event.currentTarget.blur(); // after a click, Space must play, and not press this again
    if (isByKey || !(isSecondTap(event) && ANSWERS.test(name))) return use(control);
  };
  const attributes = {
    name,
    type: "button",
    class: [style, icon && "icon"],
    title: isWorded(tip) ? say(tip) : icon && label,
    "aria-label": icon && label,
    "aria-pressed": is_checked ? true : null,
    "aria-haspopup": has_menu ? "menu" : null,
    "aria-disabled": !is_enabled, // unlike a disabled button, it keeps the keyboard's place
    onclick: press,
    ...more,
  };
  return h("button", attributes, icon ? iconOf(icon) : [h("span", {}, label), has_menu && iconOf("down")]);
}

export function iconOf(name) {
  const strokes = contents.icons[name].map((points) => {
    const isClosed = String(points[0]) === String(points.at(-1));
    return h(isClosed ? "polygon" : "polyline", { points: points.join(" ") });
  });
  return h("svg.symbol", { viewBox: "-8 -8 16 16", "aria-hidden": true }, strokes);
}
