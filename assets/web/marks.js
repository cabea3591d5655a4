// What is drawn on a board, a graph or a tree to point at a part of it.

import { h } from "./dom.js";

const ruler = document.createElement("canvas").getContext("2d");

/** A style that fills with one of the theme's colours, and writes in the ink that suits it. */
export function painted(colour) {
  return `--fill: var(--${colour}); --writing: var(--on-${colour})`;
}

export function boldWidth(text, size) {
  ruler.font = `bold ${size}px "mazeviz sans", "mazeviz chinese", sans-serif`;
  return ruler.measureText(text).width;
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

/** Unseen. Whatever it is in scrolls to keep it in view. */
export function anchor(box, node) {
  return h("rect.anchor", { ...box, "data-follow": `${node} ${Math.round(box.width)}` });
}
