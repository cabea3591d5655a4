// The menu that is open. The Session gives the items of its own, and those of the player's are named.

import { controlNamed } from "./commands.js";
import { buttonFor } from "./controls.js";
import { h } from "./dom.js";
import { look } from "./settings.js";

/** An item is a control. A text is a heading, and null is a dividing line. */
function itemsOf(view) {
  const names = controlNamed(look.menu)?.names;
  if (!names) return view.menu?.name === look.menu ? view.menu.items : null;
  const controls = names.map((name) => (name === "|" ? null : controlNamed(name) || undefined));
  const isOnTheBar = ({ name }) => document.querySelector(`header [name="${name}"]:not([hidden])`);
  const isOfUse = (item) => item === null || (item?.is_enabled && !isOnTheBar(item));
  return controls
    .filter(isOfUse)
    .filter((item, at, all) => item || (all[at - 1] && all.slice(at).some(Boolean)));
}

export function menuItems(view) {
  const items = itemsOf(view);
  const itemOf = (item) => {
    if (item === null) return h("hr", {});
    if (typeof item === "string") return h("h3", {}, item);
    return buttonFor(item, {
      role: item.is_checked ? "menuitemradio" : "menuitem",
      "aria-pressed": null,
      "aria-checked": item.is_checked || null,
    });
  };
  return (
    items && h("div.items", { role: "menu", name: look.menu, onkeydown: moveInTheMenu }, items.map(itemOf))
  );
}

function moveInTheMenu(event) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons.at((buttons.indexOf(document.activeElement) + by) % buttons.length).focus();
  event.preventDefault();
}

/** It opens beside its button, or if that is in the main menu, beside that menu's. */
export function placeTheMenu(menu) {
  const named = document.querySelector(`:is(header, main, footer) button[name="${look.menu}"]:not([hidden])`);
  const anchor = (named ?? document.querySelector("button[name=menu]")).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const top = anchor.top > innerHeight / 2 ? anchor.top - height - 4 : anchor.bottom + 4;
  menu.style.left = `${Math.max(4, Math.min(anchor.left, innerWidth - width - 4))}px`;
  menu.style.top = `${Math.max(4, Math.min(top, innerHeight - height - 4))}px`;
}
