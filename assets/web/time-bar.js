// The controls of time, and the timeline, which plots the queue's length.

import { button } from "./controls.js";
import { h, remembering } from "./dom.js";
import { uncoverTheSearch } from "./stage.js";
import { say, spoken } from "./words.js";

export function timeBar(playback, timeline) {
  return h(
    "footer.time-bar",
    {},
    transport(playback),
    units(playback),
    timelineOf(playback, timeline),
    speed(playback),
  );
}

function transport(playback) {
  const { isPlaying } = playback;
  const play = { icon: isPlaying ? "pause" : "play", keys: "Space", style: "primary" };
  return h(
    "div.transport",
    { onclick: uncoverTheSearch },
    button("first", () => playback.jump(0), { icon: "first", keys: "Home" }),
    button("back", () => playback.move(-1), { icon: "back", keys: "ArrowLeft PageUp" }),
    button("play", () => (isPlaying ? playback.pause() : playback.play()), play),
    button("forward", () => playback.move(1), { icon: "forward", keys: "ArrowRight PageDown" }),
    button("last", () => playback.jump(playback.frames.length - 1), { icon: "last", keys: "End" }),
  );
}

function units(playback) {
  const unitButton = (unit, at) => {
    const options = {
      keys: at + 1,
      checked: unit === playback.unit,
      label: spoken(playback.unitNames)[unit],
    };
    return unit in playback.speeds && button(unit, () => Object.assign(playback, { unit }), options);
  };
  return h(
    "div.units",
    { role: "group", "aria-label": say("bar.step_by") },
    h("span.label", {}, say("bar.step_by")),
    ["line", "cell", "layer"].map(unitButton),
  );
}

function speed({ speed }) {
  const change = (name, by, icon, keys) => {
    const chosen = speed.chosen + by;
    const options = { icon, keys, style: "flat", enabled: chosen in speed.rates };
    return button(name, () => Object.assign(speed, { chosen }), options);
  };
  return h(
    "div.speed",
    { role: "group", "aria-label": say("bar.speed") },
    h("span.label", {}, say("bar.speed")),
    change("slower", -1, "minus", "ArrowDown"),
    h("span.rate", {}, say("player.rate", { rate: speed.rates[speed.chosen] })),
    change("faster", 1, "plus", "ArrowUp"),
  );
}

/** The plot is drawn twice: pale, and in colour up to the present. An unseen slider lies over both. */
function timelineOf(playback, timeline) {
  const { step } = playback.frame;
  const { caption } = spoken(playback.frame);
  const slider = {
    type: "range",
    max: timeline.span,
    value: step,
    "aria-label": say("player.timeline"),
    "aria-valuetext": caption,
    oninput: (event) => playback.jumpToStep(Number(event.target.value)),
  };
  return h(
    "div.timeline",
    { style: `--now: ${(100 * step) / timeline.span}%` },
    h("div.plot", {}, plotsOf(timeline), h("div.past", {}, plotsOf(timeline)), h("input", slider)),
    h("p", {}, caption),
  );
}

/** One above the other, to the same scale. */
const plotsOf = remembering(({ span, plots }) => {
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
