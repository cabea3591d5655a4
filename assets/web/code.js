// The listing, with the values beside its lines.

import { contents } from "./contents.js";
import { button, iconOf } from "./controls.js";
import { h } from "./dom.js";
import { say } from "./words.js";

/** Of two listings, each has the name of its search in the place of the tabs. */
export function codeCard(code, listings, searchName) {
  const size = `--lines: ${code.most_lines}; --letters: ${code.widest}`;
  return h(
    "section.card.code",
    { "aria-label": say("command.shows_code") },
    h(
      "div.tabs",
      {},
      searchName ? h("b.note", {}, searchName) : listings.map((name) => button(name, { style: "tab roomy" })),
    ),
    code.warning && h("p.note.bad", {}, code.warning),
    h(
      "div.listing.scrolls",
      {},
      h(
        "div.lines",
        { style: size },
        code.lines.map((line, at) => lineOf(line, at, code.is_prose)),
      ),
    ),
  );
}

function lineOf(line, at, isProse) {
  const text = line.text.trimStart();
  const attributes = {
    class: [line.differs && "stands-out", line.fault && "faulty"],
    style: `--indent: ${line.text.length - text.length}`,
    "aria-current": line.is_running ? "step" : null,
    "data-follow": line.is_running ? at : null,
  };
  return h(
    "div.line",
    attributes,
    line.differs && iconOf("unequal"),
    line.number && h("span.number", {}, line.number),
    h("code", {}, isProse ? text : coloured(text)),
    line.fault && h("span.value.fault", {}, line.fault),
    line.value?.text && h("span.value", {}, line.value.text),
  );
}

function coloured(text) {
  if (/^(# |\/\/)/.test(text)) return h("span.comment", {}, text);
  return text
    .split(new RegExp(contents.keywords))
    .map((piece, at) => (at % 2 ? h("span.keyword", {}, piece) : piece));
}
