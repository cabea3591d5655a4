// The timeline, which plots the queue's length.

import { h, remembering } from "./dom.js";
import { send } from "./source.js";
import { say } from "./words.js";

/** The plot is drawn twice: pale, and in colour up to the present. An unseen slider lies over both. */
export function timelineOf({ step, span, plots, caption }) {
  const slider = {
    type: "range",
    max: span,
    value: step,
    "aria-label": say("player.timeline"),
    "aria-valuetext": caption,
    oninput: (event) => send("seek", Number(event.target.value)),
  };
  const picture = plotsOf(plots, span);
  return h(
    "div.timeline",
    { style: `--now: ${(100 * step) / span}%` },
    h("div.plot", {}, picture, h("div.past", {}, picture), h("input", slider)),
    h("p.roomy", {}, caption),
  );
}

/** One above the other, to the same scale. */
const plotsOf = remembering((plots, span) => {
  const tallest = Math.max(1, ...plots.flatMap((plot) => plot.queue_lengths));
  const plotOf = ({ queue_lengths: lengths, path_steps: [first, end] }, at) => {
    const [floor, pitch] = [at + 1, span / (lengths.length - 1)];
    const outline = lengths.map((length, x) => `V${floor - (0.9 * length) / tallest}H${(x + 1) * pitch}`);
    return [
      h("path", { d: `M0 ${floor}${outline.join("")}V${floor}Z` }),
      h("rect", { x: first, y: floor - 0.12, width: end - first, height: 0.12 }),
    ];
  };
  const attributes = {
    viewBox: `0 0 ${span} ${plots.length}`,
    preserveAspectRatio: "none",
    "aria-hidden": true,
  };
  return h("svg", attributes, plots.map(plotOf));
});
