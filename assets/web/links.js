// The edges of a graph and the branches of a tree. `layout` is the Dots that they join.

import { h } from "./dom.js";
import { tag } from "./marks.js";

const LINKS = ["edge", "refused", "other", "parent", "path", "tried"]; // in the order of drawing

export function linksOf(layout) {
  const { links } = layout.diagram;
  const oneWay = new Set(
    links.filter((link) => link.has_a_head).map((link) => `${link.source} ${link.target}`),
  );
  const drawn = LINKS.flatMap((kind) => links.filter((link) => link.kind === kind)).map((link) => {
    const isShifted = oneWay.has(`${link.target} ${link.source}`);
    if (layout.hasPictures) return branchOf(link, layout);
    return link.source === link.target ? loopOf(link, layout) : linkOf(link, layout, isShifted);
  });
  return [drawn.map(({ line }) => line), drawn.map(({ weight }) => weight)];
}

/** From the foot of one state's picture to the name of the move above another. */
function branchOf(link, layout) {
  const [source, target] = [link.source, link.target].map((at) => layout.places[at]);
  const points = [
    [source.x, source.y + source.height / 2],
    [target.x, target.y - target.height / 2 - layout.rem],
  ];
  return partsOf(link, layout, points);
}

/** An edge from a node to itself is on the side away from the middle, where fewer edges arrive. */
function loopOf(link, layout) {
  const dot = layout.places[link.source];
  const isBelow = dot.y > layout.frame.y + layout.frame.height / 2;
  const radius = Math.max(0.45 * dot.height, 0.85 * layout.rem);
  const outwards = isBelow ? radius : -radius;
  const [x, y] = [dot.x, dot.y + (Math.sign(outwards) * dot.height) / 2 + 0.6 * outwards];
  const points = Array.from({ length: 25 }, (_, at) => [
    x + radius * Math.cos((at * Math.PI) / 12),
    y + radius * Math.sin((at * Math.PI) / 12),
  ]);
  const barbs = [
    [x + radius, y - 0.4 * outwards],
    [x + 0.65 * radius, y + 0.3 * outwards],
    [x + 1.35 * radius, y + 0.3 * outwards],
  ];
  return partsOf(link, layout, points, link.has_a_head && barbs, { x, y: y + outwards });
}

/** Two edges that go opposite ways each stand a little to one side. */
function linkOf(link, layout, isShifted) {
  const [source, target] = [link.source, link.target].map((at) => layout.places[at]);
  const bends = link.kind === "other" && source.y === target.y; // to pass the dots in its row
  const from = bends ? { x: (source.x + target.x) / 2, y: source.y + 1.1 * source.height } : source;
  const length = Math.hypot(target.x - from.x, target.y - from.y) || 1;
  const [dx, dy] = [(target.x - from.x) / length, (target.y - from.y) / length];
  const shift = isShifted ? 0.35 * layout.rem : 0;
  const pointAt = (along, aside = 0) => [
    from.x + along * dx - (aside + shift) * dy,
    from.y + along * dy + (aside + shift) * dx,
  ];
  const tip = length - 0.5 / Math.hypot(dx / target.width, dy / target.height) - 1;
  const head = link.has_a_head ? Math.min((layout.diagram.is_a_tree ? 0.38 : 0.75) * layout.rem, tip / 3) : 0;
  const points = [
    ...(bends ? [[source.x, source.y]] : []),
    pointAt(0),
    pointAt(head ? tip - head / 2 : length),
  ];
  const barbs = [pointAt(tip), pointAt(tip - head, head / 2), pointAt(tip - head, -head / 2)];
  const [x, y] = pointAt(link.weight_at * length);
  return partsOf(link, layout, points, head >= 3 && barbs, { x, y });
}

function partsOf(link, layout, points, barbs, middle) {
  return {
    line: h(
      "g.link",
      { class: link.kind },
      h("polyline", { points: points.join(" ") }),
      barbs && h("polygon", { points: barbs.join(" ") }),
    ),
    weight: link.weight && h("g.weight", {}, tag(link.weight, middle, 0.75 * layout.rem, "card", layout)),
  };
}
