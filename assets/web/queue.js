// The waiting entries, in the order in which they will leave, and above them the counts.

import { iconOf, isSecondTap } from "./controls.js";
import { h } from "./dom.js";
import { isSameSpot, painted } from "./marks.js";
import { look } from "./settings.js";
import { send } from "./source.js";
import { say } from "./words.js";

export function queueCard({ queue, counters }, view) {
  const [taken, ...ends] = queue.captions;
  const picks = view.clicking === "picks";
  const current = queue.current ? chipOf(queue.current, picks, "current") : h("span.chip.vacant", {});
  const sides = queue.sides.length
    ? queue.sides.map((side) => listOf(side, [], picks, side.heading))
    : listOf(queue, ends, picks);
  const entries = [
    h("div.entry", {}, current, " ", h("small.roomy", {}, taken)),
    iconOf("arrow"),
    h("div.sides", {}, sides),
  ];
  return h(
    "section.card.queue",
    { class: [picks && "picks", queue.sides.length > 1 && "two-sided"] },
    h(
      "div.row",
      {},
      h("h2", {}, queue.heading),
      h("p.rule", {}, queue.rule),
      !view.question && view.mode !== "program" && h("dl.counters", {}, counters.map(figureOf)),
    ),
    h("div.entries", {}, queue.is_hidden ? h("p.note", {}, queue.note) : entries),
  );
}

function figureOf({ label, amount, state, tint }) {
  const swatch = state !== null && h("span.swatch", { style: painted(`cell${state + tint}`) });
  return h("div", {}, h("dt", {}, label), h("dd", {}, swatch, amount));
}

/** Of a very long queue, both ends, with a count of what lies between them. */
function listOf({ chips, more, note }, [first, last], picks, name) {
  const entries = chips.map((chip, at) => {
    const caption = at === 0 ? first : at === chips.length - 1 && last;
    return h("li.entry", {}, chipOf(chip, picks), " ", h("small.roomy", {}, caption));
  });
  if (more) entries.splice(entries.length / 2, 0, h("li.entry", {}, h("span.more", {}, more)));
  return h(
    "div.side-of-queue",
    {},
    name && h("b", {}, name),
    h("ol", { role: "list", "aria-label": say("container.queue.heading") }, entries),
    chips.length === 0 && h("p.note", {}, note),
  );
}

function chipOf({ spot, label, figures, just_joined, is_repeat }, picks, style) {
  const pick = (event) => isSecondTap(event) || send("pick", spot.cell, spot.state);
  const attributes = {
    class: [
      style,
      just_joined && "just-joined",
      is_repeat && "repeat",
      isSameSpot(spot, look.pointed) && "pointed",
    ],
    role: picks ? "button" : null,
    "data-spot": JSON.stringify(spot),
    onclick: picks ? pick : null,
  };
  return h("span.chip", attributes, h("b", {}, label), " ", h("span", {}, figures));
}
