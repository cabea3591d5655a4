// The bars of controls, at the top and at the bottom.

import { controlNamed } from "./commands.js";
import { contents } from "./contents.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { look } from "./settings.js";
import { timelineOf } from "./timeline.js";
import { say, spoken } from "./words.js";

// Where the top bar is too narrow, it keeps those that come first here. The menu has them all.
const WORTH = `explore wall join erase move undo share problem by_hand lecture predict lessons compare mud
  language help search:0 rules redo`.split(/\s+/);
const ICONS = { undo: "undo", redo: "redo", help: "question" };

export function topBar(view) {
  const isOfUse = (name) => view.controls[name]?.is_enabled;
  const tools = view.tools.filter(isOfUse);
  const undoing = view.in_use.includes("undo") ? ["undo", "redo"] : [];
  const drawing = view.clicking === "draws" && tools.length ? [...tools, ...undoing] : tools;
  const isLive = Boolean(view.controls.explore);
  const modes = view.lesson && !view.modes.includes("lecture") ? ["lessons"] : view.modes;
  const buttons = (names) =>
    names
      .filter(Boolean)
      .map((name) => button(name, { icon: ICONS[name], "data-worth": WORTH.indexOf(name) }));
  return h(
    "header.top-bar",
    {},
    button("menu", { icon: "menu" }),
    h("h1", { class: isLive && "unseen-words" }, spoken(contents.title)),
    look.starting !== null &&
      h("label.starting", {}, say("player.starting"), h("progress", { value: look.starting })),
    buttons([...view.setup.filter(isOfUse), ...drawing]),
    isLive && h("span.spacer", {}),
    buttons([...modes, "share", "language", "help"]),
  );
}

let fittedFor = "";

export function fitTheTopBar() {
  const bar = document.querySelector(".top-bar");
  const buttons = [...bar.querySelectorAll("[data-worth]")];
  const facts = `${innerWidth} ${innerHeight} ${bar.textContent} ${buttons.map((each) => each.name)}`;
  if (facts === fittedFor) return;
  fittedFor = facts;
  for (const each of buttons) each.hidden = true;
  for (const each of buttons.sort((one, other) => one.dataset.worth - other.dataset.worth)) {
    each.hidden = false;
    each.hidden = bar.scrollWidth > bar.clientWidth;
  }
}

/** A mode that asks questions has its answers here, in the place of the controls of time. */
export function bottomBar(view) {
  const own = view.buttons.flat().map((name) => button(name));
  const hasTime = view.controls.play.is_enabled;
  return h(
    "footer.bottom-bar",
    { class: !hasTime && "answers" },
    hasTime && transport(view),
    hasTime && timelineOf(view.timeline),
    own.length > 0 && h("div.own", {}, own),
    hasTime &&
      h(
        "div.manner",
        {},
        speed(view),
        button("unit", { title: say("tip.step_by") }),
        controlNamed("shows_code")?.is_enabled && button("shows_code"),
      ),
  );
}

function transport(view) {
  const icons = {
    first: "first",
    back: "back",
    play: view.is_playing ? "pause" : "play",
    forward: "forward",
    last: "last",
  };
  const buttonOf = ([name, icon]) => button(name, { icon, style: name === "play" && "primary" });
  return h("div.transport", {}, Object.entries(icons).map(buttonOf));
}

function speed({ rate }) {
  return h(
    "div.speed",
    { role: "group", "aria-label": say("bar.speed") },
    button("slower", { icon: "minus", style: "flat" }),
    h("span.rate", {}, say("player.rate", { rate })),
    button("faster", { icon: "plus", style: "flat" }),
  );
}
