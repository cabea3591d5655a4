// The page's one dialog. It holds a menu, the help, or what the Session has asked to be shown.

import { plainButton } from "./controls.js";
import { h } from "./dom.js";
import { helpText } from "./help.js";
import { menuItems, placeTheMenu } from "./menus.js";
import { look } from "./settings.js";
import { send, shownView } from "./source.js";
import { say } from "./words.js";

const LONG_FIELDS = { text: 10, source: 12, input: 4 }; // their rows
const drafts = {}; // what was typed in those, in case the dialog is closed by mistake
let [copied, isAskingToErase] = [null, false];

function closeTheDialog() {
  if (shownView().request && !look.menu && !look.dialog) send("close_request");
  Object.assign(look, { menu: null, dialog: null });
  [copied, isAskingToErase] = [null, false];
}

export function dialog(view) {
  const { request } = view;
  const body = look.menu
    ? menuItems(view)
    : look.dialog
      ? sheet(say("command.help"), helpText(view))
      : request && REQUESTS[request.kind](request);
  const attributes = {
    class: look.menu ? "menu" : "sheet",
    "aria-label": look.menu ? say("player.menu") : (request?.title ?? say("command.help")),
    oncancel: (event) => [event.preventDefault(), closeTheDialog()],
    onclick: (event) => look.menu && event.target === event.currentTarget && closeTheDialog(),
  };
  return h("dialog.card", attributes, body);
}

let shownIn = null; // the dialog's contents, when they were last placed

export function openOrCloseTheDialog() {
  const element = document.querySelector("dialog");
  const body = element.firstElementChild;
  if (!body) element.close();
  else if (!element.open) element.showModal();
  if (body && body !== shownIn) {
    element.removeAttribute("style");
    if (look.menu) placeTheMenu(element);
    (body.querySelector("[data-first], [aria-checked]") ?? body.querySelector("button"))?.focus();
  }
  shownIn = body;
}

function sheet(title, body, buttons = []) {
  const close = plainButton("close", say("command.close"), closeTheDialog, { "data-first": true });
  return h(
    "div",
    { name: title },
    h("div.scrolls", {}, h("h2", {}, title), body),
    h("div.buttons", {}, buttons, close),
  );
}

/** An iframe may be refused the clipboard, and yet be allowed to copy what is selected. */
function copyButton(text, selector) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      copied = "command.copied";
    } catch {
      getSelection().selectAllChildren(document.querySelector(selector));
      copied = document.execCommand("copy") ? "command.copied" : "player.copy_it_yourself";
    }
  };
  return [
    h("span.good", { role: "status" }, copied && say(copied)),
    plainButton("copy", say("command.copy_summary"), copy),
  ];
}

const REQUESTS = {
  Complaint: ({ title, text }) => sheet(title || say("window.problem"), h(title ? "pre" : "p", {}, text)),

  Sharing({ link }) {
    const address = `${location.href.split("#")[0]}#${link}`;
    const about = say(location.protocol.startsWith("http") ? "player.share_body" : "player.share_a_file");
    return sheet(
      say("player.share"),
      [h("p", {}, about), h("p.link", {}, address)],
      copyButton(address, ".sheet .link"),
    );
  },

  Saving({ title, body, file, text }) {
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    const save = () => Object.assign(document.createElement("a"), { href, download: file }).click();
    return sheet(
      title,
      [h("p", {}, body), h("pre.link", {}, text)],
      [copyButton(text, ".sheet .link"), plainButton("save", say("player.save"), save, { style: "primary" })],
    );
  },

  Form({ title, body, fields, command, focus }) {
    const submit = (event) => {
      event.preventDefault();
      const typed = Object.fromEntries(new FormData(event.target));
      for (const name in typed) delete drafts[name];
      closeTheDialog();
      send(...command, typed);
    };
    return h(
      "form",
      { name: title, onsubmit: submit },
      h(
        "div.scrolls",
        {},
        h("h2", {}, title),
        h("p", { role: "status" }, body),
        fields.map((field) => fieldOf(field, focus)),
      ),
      h(
        "div.buttons",
        {},
        plainButton("cancel", say("command.cancel"), closeTheDialog),
        h("button.primary", { name: "ok" }, say("command.ok")),
      ),
    );
  },

  Summary({ title, rows, caveat, lesson, next_lesson }) {
    const lines = rows.map(([task, effort]) => say("summary.line", { task, effort }));
    const thenSend =
      (...command) =>
      () => [closeTheDialog(), send(...command)];
    const toggle = () => {
      isAskingToErase = !isAskingToErase;
    };
    const record = [
      h(
        "ul",
        {},
        lines.map((line) => h("li", {}, line)),
      ),
      h("p.muted", {}, caveat),
    ];
    return sheet(title, record, [
      copyButton([title, ...lines, caveat].join("\n"), "dialog .scrolls"),
      plainButton("hand_in", say("command.hand_in"), thenSend("hand_in")),
      plainButton("print", say("player.print"), () => print()),
      plainButton("ask_to_erase", say(isAskingToErase ? "player.keep_record" : "player.start_again"), toggle),
      isAskingToErase &&
        plainButton("erase_record", say("player.erase"), thenSend("start_again", lesson), { style: "bad" }),
      next_lesson &&
        plainButton("next_lesson", say("command.next_lesson"), thenSend("lessons", `lesson:${next_lesson}`), {
          style: "primary",
        }),
    ]);
  },
};

function fieldOf({ name, label, text }, focus) {
  const rows = LONG_FIELDS[name];
  const attributes = {
    name,
    rows,
    wrap: rows && "off",
    value: drafts[name] ?? text,
    "data-first": name === focus || null,
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: false,
    oninput: rows && ((event) => Object.assign(drafts, { [name]: event.target.value })),
  };
  return h("label", {}, label, h(rows ? "textarea" : "input", attributes));
}
