// The waiting entries, in the order in which they will leave.

import { iconOf } from "./controls.js";
import { h } from "./dom.js";
import { pointing } from "./picture.js";
import { view } from "./settings.js";
import { say } from "./words.js";

/** With `pick`, a tap on an entry is an answer. */
export function queueCard(queue, pick) {
  const [taken, ...ends] = queue.captions;
  const isHidden = queue.sides.length === 0;
  const current = queue.current ? chipOf(queue.current, "current", pick) : h("span.chip.vacant", {});
  const entries = [
    h("div.entry", {}, current, " ", h("small", {}, taken)),
    iconOf("arrow"),
    h(
      "div.sides",
      {},
      queue.sides.map((side) => sideOf(side, side.name ? [] : ends, queue.note, pick)),
    ),
  ];
  return h(
    "section.card.queue",
    { class: [pick && "picks", queue.sides.length > 1 && "two-sided"] },
    h("div.row", {}, h("h2", {}, queue.heading), h("p.rule", {}, queue.rule)),
    h("div.entries", {}, isHidden ? h("p.note", {}, queue.note) : entries),
  );
}

/** Of a very long queue, both ends, with a count of what lies between them. */
function sideOf({ name, chips, just_joined, more }, [first, last], note, pick) {
  const entries = chips.map((chip, at) => {
    const caption = at === 0 ? first : at === chips.length - 1 && last;
    const look = just_joined.includes(at) && "just-joined";
    return h("li.entry", {}, chipOf(chip, look, pick), " ", h("small", {}, caption));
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

function chipOf({ node, label, figures, is_repeat }, look, pick) {
  const attributes = {
    class: [look, is_repeat && "repeat", node === view.pointed && "pointed"],
    role: pick && "button",
    ...pointing(() => node, pick),
  };
  return h("span.chip", attributes, h("b", {}, label), " ", h("span", {}, figures));
}
