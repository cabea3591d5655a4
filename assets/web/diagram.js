// A graph or a tree: dots, and the links between them.

import { h } from "./dom.js";
import { anchor, boldWidth, boxAround, painted, ring, tag } from "./marks.js";
import { view } from "./settings.js";

const LINKS = ["edge", "refused", "other", "parent", "path", "tried"]; // in the order of drawing
const SMALLEST_LABEL = 7; // pixels

/** `marks` and `handlers` are as for a board. */
export function diagramOf(diagram, tried, { rings, followed }, handlers) {
  const layout = new Layout(diagram);
  const { places, rem } = layout;
  const ringOn = ({ node, tone }) => {
    const place = places.get(node);
    return place && ring(boxAround(place, place.width + 8, place.height + 8), place.height, tone);
  };
  const [triedAt, followedAt] = [places.get(tried?.node), places.get(followed)];
  const below = triedAt && { x: triedAt.x, y: triedAt.y + triedAt.height / 2 + 0.8 * rem };
  return h(
    "svg.diagram",
    {
      class: diagram.is_a_tree && "tree",
      width: layout.width,
      height: layout.height,
      ...handlers((event) => layout.nodeAt(event)),
    },
    h("g.numbers", { "font-size": 0.8 * rem }, layout.layerLabels()),
    h("g", {}, linksOf(diagram, layout)),
    h(
      "g",
      { "font-size": layout.type },
      diagram.dots.map((dot) => dotAt(dot, layout)),
    ),
    h(
      "g.marks",
      {},
      followedAt && anchor(boxAround(followedAt, followedAt.width, followedAt.height), followed),
      [...rings, tried].filter(Boolean).map(ringOn),
      triedAt && tried.label && tag(tried.label, below, 0.8 * rem, tried.tone, layout),
    ),
    !diagram.is_a_tree &&
      h(
        "g.marks",
        {},
        diagram.dots.map((dot) => badgesOf(dot, layout)),
      ),
  );
}

class Layout {
  constructor(diagram) {
    const { rem } = view.room;
    // Rather than let a puzzle's states become too small to read, its tree scrolls sideways.
    const least = diagram.picture_shape
      ? (3 + diagram.slots * Math.min(6, 2 + diagram.picture_shape)) * rem
      : 0;
    const [width, height] = [
      Math.max(least, view.room.width) * view.zoom - 1,
      view.room.height * view.zoom - 1,
    ];
    Object.assign(this, { diagram, rem, width, height });
    const graphHeight = Math.min(height - 2 * rem, width / 1.3);
    const graphWidth = Math.min(width - 1.5 * rem, 1.5 * graphHeight);
    const labels = (diagram.layers.length ? 3 : 0.2) * rem;
    this.frame = diagram.is_a_tree
      ? { x: labels, y: 0, width: width - labels - 0.2 * rem, height }
      : boxAround({ x: width / 2, y: height / 2 }, graphWidth, graphHeight);
    const inATree = diagram.picture_shape ? this.largestPicture : this.largestInATree;
    const dot = diagram.is_a_tree ? inATree.call(this) : this.largestInAGraph();
    this.type = Math.min(1.06 * rem, Math.max(0.5 * dot.height, Math.min(0.8 * rem, 0.8 * dot.height)));
    this.places = new Map(diagram.dots.map((each, at) => [each.name, this.placeOf(each, at, dot)]));
  }

  largestPicture() {
    const { slots, rows, picture_shape: shape } = this.diagram;
    const [across, down] = [(0.92 * this.frame.width) / slots, (0.76 * this.frame.height) / rows - this.rem];
    const height = Math.max(3, Math.min(down, across / shape, 0.3 * down + (7 * this.rem) / shape ** 2));
    return { width: height * shape, height };
  }

  largestInATree() {
    const width = Math.max(3, (0.92 * this.frame.width) / this.diagram.slots);
    const height = Math.max(
      3,
      Math.min(1.6 * this.rem, (0.72 * this.frame.height) / this.diagram.rows, width),
    );
    return { width, height };
  }

  largestInAGraph() {
    const { dots } = this.diagram;
    const { width, height: down } = this.frame;
    const share = Math.min(0.085 * width, 0.42 * Math.sqrt((width * down) / dots.length));
    const hasLongNames = dots.some((dot) => dot.label.length > 3);
    const height = Math.max(this.rem, Math.min(share, (hasLongNames ? 1.55 : 2.5) * this.rem));
    return { width: 4 * height, height };
  }

  placeOf(dot, at, largest) {
    const wanted = boldWidth(dot.label, this.type);
    const hasAPicture = this.diagram.picture_shape > 0;
    const width = Math.min(
      largest.width,
      hasAPicture ? Infinity : Math.max(largest.height, wanted + largest.height / 3),
    );
    const x = this.frame.x + this.diagram.across[at] * this.frame.width;
    return {
      x: Math.max(width / 2, Math.min(x, this.width - width / 2)),
      y: this.frame.y + (dot.down / this.diagram.rows) * this.frame.height + hasAPicture * 0.5 * this.rem,
      node: dot.node,
      width,
      height: largest.height,
      squeeze: Math.min(1, (width - 3) / wanted), // of its label
    };
  }

  /** A finger is not exact, so it is the nearest dot, if that is near. */
  nodeAt(event) {
    const corner = event.currentTarget.getBoundingClientRect();
    const [x, y] = [event.clientX - corner.left, event.clientY - corner.top];
    const gap = (place) =>
      Math.hypot(
        Math.max(0, Math.abs(x - place.x) - place.width / 2),
        Math.max(0, Math.abs(y - place.y) - place.height / 2),
      );
    const near = [...this.places].filter(([, place]) => gap(place) < 0.6 * this.rem);
    return near.sort(([, one], [, other]) => gap(one) - gap(other))[0]?.[1].node ?? null;
  }

  /** As many as there is room for. */
  layerLabels() {
    const pitch = this.height / this.diagram.rows;
    const every = Math.ceil((0.9 * this.rem) / pitch);
    const labelAt = (label, row) => {
      const y = Math.max(0.45 * this.rem, Math.min((row + 0.5) * pitch, this.height - 0.45 * this.rem));
      const lineAt = (line, at) => h("text", { x: 1.5 * this.rem, y: y + at * this.rem }, line);
      return row % every === 0 && label.split("\n").map(lineAt);
    };
    return this.diagram.layers.map(labelAt);
  }
}

function dotAt(dot, layout) {
  const place = layout.places.get(dot.name);
  const { x, y, width, height, squeeze } = place;
  const isATree = layout.diagram.is_a_tree;
  const isReadable = !isATree || squeeze * layout.type >= SMALLEST_LABEL;
  const rim = dot.pin ? `stroke: var(--${dot.pin.fill}); stroke-width: 2` : null;
  return h(
    "g.dot",
    { class: dot.state, style: painted(dot.fill) },
    h("rect", {
      ...boxAround(place, width, height),
      rx: isATree ? Math.min(8, height / 4) : height / 2,
      style: rim,
    }),
    layout.diagram.picture_shape
      ? pictureOf(dot, place, layout)
      : isReadable && h("text", { x, y, "font-size": `${squeeze}em` }, dot.label),
  );
}

/** A puzzle's state, and above it the move that led to it. */
function pictureOf({ picture, caption }, place, layout) {
  const rim = 0.07 * Math.min(place.width, place.height);
  const box = boxAround(place, place.width - 2 * rim, place.height - 2 * rim);
  const fitting = (text, size, room) => Math.min(size, (size * room) / boldWidth(text, size));
  const patchOf = ([left, top, across, down, fill, text]) => {
    const [width, height] = [across * box.width, down * box.height];
    const [x, y] = [box.x + left * box.width, box.y + top * box.height];
    const writing = { x: x + width / 2, y: y + height / 2, "font-size": fitting(text, 0.82 * height, width) };
    const rect = fill && h("rect", { x, y, width, height, rx: 1 });
    return h("g.patch", { style: fill ? painted(fill) : null }, rect, text && h("text", writing, text));
  };
  const size = fitting(caption, 0.8 * layout.rem, (0.9 * layout.frame.width) / layout.diagram.slots);
  const above = { x: place.x, y: place.y - place.height / 2 - 0.5 * layout.rem, "font-size": size };
  return [picture.map(patchOf), caption && h("text.move-name", above, caption)];
}

/** Its letter on the left, if it is the start or the goal, and its distance on the right. */
function badgesOf(dot, layout) {
  const { x, y, width, height } = layout.places.get(dot.node);
  const size = (height >= 1.75 * layout.rem ? 0.75 : 0.62) * layout.rem;
  const badge = (text, side, colour) =>
    tag(text, { x: x + (side * width) / 2, y: y - height / 2 }, size, colour, layout);
  return [dot.pin && badge(dot.pin.letter, -1, dot.pin.fill), dot.distance && badge(dot.distance, 1, "ink")];
}

function linksOf(diagram, layout) {
  const links = diagram.links.filter((link) => link.kind !== "other" || view.otherEdges);
  const oneWay = new Set(
    links.filter((link) => link.has_a_head).map((link) => `${link.source} ${link.target}`),
  );
  const drawn = LINKS.flatMap((kind) => links.filter((link) => link.kind === kind)).map((link) => {
    const isShifted = oneWay.has(`${link.target} ${link.source}`);
    if (diagram.picture_shape) return branchOf(link, layout);
    return link.source === link.target ? loopOf(link, layout) : linkOf(link, layout, isShifted);
  });
  return [drawn.map(({ line }) => line), drawn.map(({ weight }) => weight)];
}

/** From the foot of one state's picture to the name of the move above another. */
function branchOf(link, layout) {
  const [source, target] = [link.source, link.target].map((name) => layout.places.get(name));
  const points = [
    [source.x, source.y + source.height / 2],
    [target.x, target.y - target.height / 2 - layout.rem],
  ];
  return partsOf(link, layout, points);
}

/** An edge from a node to itself is on the side away from the middle, where fewer edges arrive. */
function loopOf(link, layout) {
  const dot = layout.places.get(link.source);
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
  const [source, target] = [link.source, link.target].map((node) => layout.places.get(node));
  const bends = link.kind === "other" && source.y === target.y; // to pass the dots in its row
  const from = bends ? { x: (source.x + target.x) / 2, y: source.y + 1.1 * source.height } : source;
  const length = Math.hypot(target.x - from.x, target.y - from.y);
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
    weight: link.weight && h("g.weight", {}, tag(link.weight, middle, 0.8 * layout.rem, "card", layout)),
  };
}
