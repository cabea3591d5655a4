// What is drawn on a board, a graph or a tree to point at a part of it.

import { h } from "./dom.js";

export const SMALLEST_TYPE = 12; // pixels
const ruler = document.createElement("canvas").getContext("2d");

/** A style that fills with one of the theme's colours, and writes in the ink that suits it. */
export function painted(colour) {
  return `--fill: var(--${colour}); --writing: var(--on-${colour})`;
}

export function boldFont(size) {
  return `bold ${size}px "mazeviz sans", system-ui, sans-serif`;
}

const widths = new Map(); // of texts that are 100 pixels high

export function boldWidth(text, size) {
  if (!widths.has(text))
    widths.set(text, Object.assign(ruler, { font: boldFont(100) }).measureText(text).width);
  return (widths.get(text) * size) / 100;
}

/** The size at which a text fits in a width, or 0 if it would then be too small to read. */
export function fittingSize(text, wanted, width) {
  const size = Math.min(Math.max(wanted, SMALLEST_TYPE), width / boldWidth(text, 1));
  return size >= SMALLEST_TYPE ? size : 0;
}

/** As much of a text as fits in a width, in the smallest type. */
export function cutToFit(text, width) {
  const letters = [...text];
  let cut = text;
  while (!fittingSize(cut, 0, width) && letters.pop()) cut = letters.length ? `${letters.join("")}…` : "";
  return cut;
}

export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

export function isSameSpot(one, other) {
  return Boolean(one && other) && one.state === other.state && String(one.cell) === String(other.cell);
}

/** The theme's name for the colour of a start, a goal, an island's number, or a key or door. */
export function colourOfPin(letter) {
  return { S: "start", G: "goal", "#": "ink" }[letter[0]] ?? "key";
}

export function boxAround(centre, width, height) {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

/** A word in a pill. It is moved as far as it must be to stay inside the picture. */
export function tag(text, centre, size, colour, picture) {
  const [width, height] = [boldWidth(text, size) + 0.8 * size, 1.35 * size];
  const inside = (at, length, most) => Math.max(length / 2 + 1, Math.min(at, most - length / 2 - 1));
  const middle = { x: inside(centre.x, width, picture.width), y: inside(centre.y, height, picture.height) };
  return h(
    "g.tag",
    { style: painted(colour) },
    h("rect", { ...boxAround(middle, width, height), rx: height / 2 }),
    h("text", { ...middle, "font-size": size }, text),
  );
}

export function ring(box, radius, tone) {
  return h("rect.ring", { ...box, rx: radius, style: painted(tone) });
}
