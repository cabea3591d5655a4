// Every control by name: the View's, and the player's own, which change only how things look.

import { camera, layouts, showTheWhole, zoomBy } from "./camera.js";
import { contents } from "./contents.js";
import { look, prefer, preferences } from "./settings.js";
import { send, shownView } from "./source.js";
import { say } from "./words.js";

const ZOOM_STEP = 1.5;
const UNITS = ["line", "cell", "layer"];
// A name that no control has now is left out. "|" is a dividing line.
const MAIN_MENU = `
  explore compare predict by_hand lessons lecture my_program | problem |
  examples generate paste new_size clear kept add_scene share | TOOLS undo redo | view language help`;
const VIEW_MENU = "TABS | zoom_in zoom_out fit | slower faster | LISTINGS | textbook dark";
const LIGHT_MENU = `${VIEW_MENU} language help`;

function own(name, run, more = {}) {
  return { name, label: more.label ?? say(`command.${name}`), is_enabled: true, run, ...more };
}

function menuOf(name, label, names) {
  return { name, label, is_enabled: true, has_menu: true, names };
}

function named(text, view) {
  const tools = view.controls.undo ? [...view.tools, ...view.above_the_board] : [];
  const groups = { TOOLS: tools, TABS: view.tabs, LISTINGS: view.listings };
  return text.split(/\s+/).flatMap((name) => groups[name] ?? name);
}

const OWN = {
  menu: (view) =>
    menuOf("menu", say("player.menu"), named(view.controls.explore ? MAIN_MENU : LIGHT_MENU, view)),
  view: (view) => menuOf("view", say("command.view"), named(VIEW_MENU, view)),
  unit: ({ controls }) =>
    menuOf("unit", UNITS.map((unit) => controls[unit]).find((it) => it?.is_checked).label, UNITS),
  zoom_in: () => own("zoom_in", () => zoomBy(layouts[0], ZOOM_STEP)),
  zoom_out: () => own("zoom_out", () => zoomBy(layouts[0], 1 / ZOOM_STEP), { is_enabled: camera.zoom > 1 }),
  fit: () => own("fit", showTheWhole, { is_enabled: camera.zoom > 1 }),
  dark: () => own("dark", () => prefer({ isDark: !preferences.isDark }), { is_checked: preferences.isDark }),
  help: () => own("help", () => Object.assign(look, { dialog: "help" })),
  textbook(view) {
    const toggle = () => Object.assign(look, { isTextbook: !look.isTextbook });
    return view.may_be_grey && own("textbook", toggle, { is_checked: look.isTextbook });
  },
  language() {
    const languages = Object.keys(contents.words);
    const language = languages[(languages.indexOf(preferences.language) + 1) % languages.length];
    return own("language", () => prefer({ language }), { label: contents.words[language].language });
  },
  /** A live page's Session has this control itself. */
  shows_code(view) {
    const toggle = () => prefer({ showsCode: !preferences.showsCode });
    const isOwn = !view.controls.shows_code && view.scenes[0].code;
    return isOwn
      ? own("shows_code", toggle, { is_checked: preferences.showsCode })
      : view.controls.shows_code;
  },
};

function listingControl(listing, view) {
  const chosen = view.listings.includes(preferences.listing) ? preferences.listing : view.listings[0];
  const choose = () => {
    prefer({ listing });
    if (!view.shows_code) use(controlNamed("shows_code"));
  };
  return own(listing, choose, { is_checked: listing === chosen });
}

export function controlNamed(name, view = shownView()) {
  if (view.listings.includes(name))
    return view.scenes[0].code && view.mode !== "program" && listingControl(name, view);
  return OWN[name]?.(view) ?? view.controls[name];
}

export function use(control) {
  if (!control.is_enabled) return;
  look.menu = control.has_menu ? control.name : null;
  if (control.run) return control.run();
  if (!control.has_menu) send(...control.command);
}
