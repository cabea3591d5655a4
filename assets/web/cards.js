// The cards that hold words and counts: the sentence, the code, and the counters.

import { button, iconOf } from "./controls.js";
import { h } from "./dom.js";
import { painted } from "./marks.js";
import { contents } from "./recording.js";
import { prefer, preferences } from "./settings.js";
import { say } from "./words.js";

/** While it plays, a screen reader could not keep up. */
export function sentenceCard({ title, why, has_title }, isPlaying, ...more) {
  return h(
    "section.card.sentence",
    {},
    h(
      "div.words",
      { role: "status", "aria-live": isPlaying ? "off" : "polite" },
      h(has_title ? "h2" : "p", {}, title),
      " ",
      h("p", {}, why),
    ),
    more,
  );
}

export function countersCard(counters) {
  const figureOf = ({ label, amount, fill }) =>
    h("div", {}, h("dt", {}, fill && h("span.swatch", { style: painted(fill) }), label), h("dd", {}, amount));
  return h("dl.card.counters", {}, counters.map(figureOf));
}

/** A recording may have no listings, and then there is no card. */
export function codeCard(listings) {
  const chosen = preferences.listing in listings ? preferences.listing : "python";
  const code = listings[chosen];
  if (!code) return null;
  const tab = (listing) =>
    button(listing, () => prefer({ listing }), { style: "tab", checked: listing === chosen });
  const size = `--lines: ${code.most_lines}; --letters: ${code.most_letters}`;
  return h(
    "section.card.code",
    { "aria-label": say("command.code") },
    h("div.tabs", {}, Object.keys(listings).map(tab)),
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
    code.note && h("p.note", {}, iconOf("unequal"), code.note),
  );
}

/** Each line leaves room for its widest value, so that a narrow listing always wraps in the same places. */
function lineOf(line, at, isProse) {
  const text = line.text.trimStart();
  const attributes = {
    class: [line.stands_out && "stands-out", line.fault && "faulty"],
    style: `--indent: ${line.text.length - text.length}`,
    "aria-current": line.is_running ? "step" : null,
    "data-follow": line.is_running ? at : null,
  };
  return h(
    "div.line",
    attributes,
    line.differs && iconOf("unequal"),
    h("code", {}, isProse ? text : coloured(text)),
    line.fault && h("span.value.fault", {}, line.fault),
    h("span.slot", { "data-widest": line.widest_value }, line.value && h("span.value", {}, line.value)),
  );
}

function coloured(text) {
  if (/^(# |\/\/)/.test(text)) return h("span.comment", {}, text);
  return text
    .split(new RegExp(contents.keywords))
    .map((piece, at) => (at % 2 ? h("span.keyword", {}, piece) : piece));
}
