// A graph or a tree: where its dots lie, and how they are drawn. links.js draws what joins them.

import { camera } from "./camera.js";
import { contents } from "./contents.js";
import { h } from "./dom.js";
import { linksOf } from "./links.js";
import {
  boldWidth,
  boxAround,
  clamp,
  colourOfPin,
  cutToFit,
  fittingSize,
  isSameSpot,
  painted,
  ring,
  SMALLEST_TYPE,
  tag,
} from "./marks.js";

const LARGEST_LEAST_PICTURE = 150; // pixels across or down

export class Dots {
  constructor({ diagram }) {
    const { room, zoom } = camera;
    const { rem } = room;
    const labels = (diagram.layers.length ? 2.6 : 0.2) * rem;
    Object.assign(this, { diagram, rem, hasPictures: diagram.picture_shape > 0 });
    // Rather than let a puzzle's states become too small to read, its tree is larger than the room.
    const least = this.hasPictures ? this.#leastPicture() : { width: 0, height: 0 };
    const slot = this.hasPictures ? Math.max(least.width / 0.92, 3.4 * rem) : 0;
    this.width = zoom * Math.max(room.width, labels + 0.2 * rem + diagram.slots * slot);
    this.height = zoom * Math.max(room.height, least.height && diagram.rows * (least.height + 1.6 * rem));
    this.frame = diagram.is_a_tree
      ? { x: labels, y: 0, width: this.width - labels - 0.2 * rem, height: this.height }
      : this.#frameOfAGraph();
    const largest = diagram.is_a_tree ? this.#largestInATree(least) : this.#largestInAGraph();
    this.type = clamp(0.5 * largest.height, SMALLEST_TYPE, 1.06 * rem);
    this.places = diagram.dots.map((dot) => this.#placeOf(dot, largest));
    this.root = diagram.is_a_tree ? this.firstSpot : null;
  }

  /** The size at which every text in a state's picture can be read. */
  #leastPicture() {
    const shape = this.diagram.picture_shape;
    const heightFor = ({ text, width, height }) =>
      text ? Math.max(SMALLEST_TYPE / 0.9 / height, boldWidth(text, SMALLEST_TYPE) / width / shape) : 0;
    const wanted = Math.max(20, ...this.diagram.dots.flatMap((dot) => dot.picture.map(heightFor))) / 0.85;
    const height = Math.min(wanted, LARGEST_LEAST_PICTURE / Math.min(1, shape));
    return { width: height * shape, height };
  }

  #frameOfAGraph() {
    const [width, height] = [this.width - 2.2 * this.rem, this.height - 2.2 * this.rem];
    const middle = { x: this.width / 2, y: this.height / 2 };
    return boxAround(middle, Math.min(width, 2.2 * height), Math.min(height, 1.1 * width));
  }

  #largestInATree(least) {
    const { slots, rows, picture_shape: shape } = this.diagram;
    const [across, pitch] = [(0.92 * this.frame.width) / slots, this.frame.height / rows];
    if (!shape)
      return { width: Math.max(3, across), height: clamp(Math.min(0.72 * pitch, across), 3, 1.6 * this.rem) };
    const down = 0.76 * pitch - this.rem;
    const height = Math.max(
      least.height,
      Math.min(down, across / shape, 0.3 * down + (7 * this.rem) / shape ** 2),
    );
    return { width: height * shape, height };
  }

  #largestInAGraph() {
    const { dots } = this.diagram;
    const { width, height: down } = this.frame;
    const share = Math.min(0.095 * width, 0.42 * Math.sqrt((width * down) / dots.length));
    const hasLongNames = dots.some((dot) => dot.label.length > 3);
    const height = clamp(share, 1.1 * this.rem, (hasLongNames ? 1.55 : 2.5) * this.rem);
    return { width: 4 * height, height };
  }

  #placeOf(dot, { width: widest, height }) {
    const wanted = this.hasPictures ? widest : Math.max(height, boldWidth(dot.label, this.type) + height / 3);
    const width = Math.min(widest, wanted);
    const { x, y } = this.#pointAt(dot.place);
    return {
      x: clamp(x, width / 2, this.width - width / 2),
      y: y + this.hasPictures * 0.5 * this.rem,
      width,
      height,
    };
  }

  #pointAt([across, down]) {
    return { x: this.frame.x + across * this.frame.width, y: this.frame.y + down * this.frame.height };
  }

  #numberOf(spot) {
    return this.diagram.dots.findIndex((dot) => isSameSpot(dot.spot, spot));
  }

  /** The box around a spot, if it is shown. */
  boxOf(spot) {
    const place = this.places[this.#numberOf(spot)];
    return place && boxAround(place, place.width + 8, place.height + 8);
  }

  /** A finger is not exact, so it is the nearest dot, if that is near. */
  spotAt({ x, y }) {
    const gaps = this.places.map((place) =>
      Math.hypot(
        Math.max(0, Math.abs(x - place.x) - place.width / 2),
        Math.max(0, Math.abs(y - place.y) - place.height / 2),
      ),
    );
    const least = Math.min(...gaps);
    return least < 0.5 * this.rem ? this.diagram.dots[gaps.indexOf(least)].spot : null;
  }

  /** Returns a function that gives the Session's Pointer for any point: its place, and that of its node. */
  penAt() {
    const [{ frame }, [down, across]] = [this, contents.canvas];
    return ({ x, y }) => [
      [Math.round(((y - frame.y) / frame.height) * down), Math.round(((x - frame.x) / frame.width) * across)],
      this.spotAt({ x, y })?.cell ?? null,
    ];
  }

  /** The spot that an arrow key leads to: the next dot, or the one before. */
  beside(spot, [down, right]) {
    const { dots } = this.diagram;
    return dots.at((this.#numberOf(spot) + down + right) % dots.length).spot;
  }

  get firstSpot() {
    return this.diagram.dots[0]?.spot;
  }

  /** For a screen reader. */
  factsOf(spot) {
    const { label, state, distance } = this.diagram.dots[this.#numberOf(spot)];
    return { label, distance, state: contents.cells[state].state };
  }

  ringAround(box, tone) {
    return ring(box, this.diagram.is_a_tree ? 10 : box.height / 2, tone);
  }

  drawing(edgeUnderWay) {
    const { diagram } = this;
    const ends = edgeUnderWay?.map(([down, across]) =>
      this.#pointAt([across / contents.canvas[1], down / contents.canvas[0]]),
    );
    return h(
      "g.diagram",
      { class: diagram.is_a_tree && "tree" },
      h("g.numbers", { "font-size": 0.8 * this.rem }, this.#layerLabels()),
      h("g", {}, linksOf(this)),
      ends && h("g.link.tried", {}, h("polyline", { points: ends.map(({ x, y }) => [x, y]).join(" ") })),
      h(
        "g",
        {},
        this.places.map((place, at) => this.#dot(diagram.dots[at], place)),
      ),
      diagram.tried && this.#tried(diagram.tried),
      !diagram.is_a_tree &&
        h(
          "g",
          {},
          this.places.map((place, at) => this.#badges(diagram.dots[at], place)),
        ),
    );
  }

  /** As many as there is room for. */
  #layerLabels() {
    const pitch = this.height / this.diagram.rows;
    const every = Math.ceil((0.9 * this.rem) / pitch);
    const labelAt = (label, row) => {
      const y = clamp((row + 0.5) * pitch, 0.45 * this.rem, this.height - 0.45 * this.rem);
      const lineAt = (line, at) => h("text", { x: 1.3 * this.rem, y: y + at * this.rem }, line);
      return row % every === 0 && label.split("\n").map(lineAt);
    };
    return this.diagram.layers.map(labelAt);
  }

  #dot(dot, place) {
    const { x, y, width, height } = place;
    const isATree = this.diagram.is_a_tree;
    const { state } = contents.cells[dot.state];
    const usual = dot.is_on_path ? "path" : `cell${dot.state + dot.tint}`;
    const fill = isATree && dot.pin && state === "done" ? colourOfPin(dot.pin) : usual;
    const rim = dot.pin ? `stroke: var(--${colourOfPin(dot.pin)}); stroke-width: 2` : null;
    const type = height >= SMALLEST_TYPE && fittingSize(dot.label, this.type, width - 2);
    const label = type || isATree ? type && dot.label : cutToFit(dot.label, width - 6);
    return h(
      "g.dot",
      { class: state, style: painted(fill) },
      h("rect", {
        ...boxAround(place, width, height),
        rx: isATree ? Math.min(8, height / 4) : height / 2,
        style: rim,
      }),
      this.hasPictures
        ? this.#picture(dot, place)
        : Boolean(label) && h("text", { x, y, "font-size": type || SMALLEST_TYPE }, label),
    );
  }

  /** A puzzle's state, and above it the move that led to it. */
  #picture({ picture, caption }, place) {
    const rim = 0.07 * Math.min(place.width, place.height);
    const box = boxAround(place, place.width - 2 * rim, place.height - 2 * rim);
    const patchOf = ({ left, top, width: across, height: down, fill, text }) => {
      const [width, height] = [across * box.width, down * box.height];
      const [x, y] = [box.x + left * box.width, box.y + top * box.height];
      const type = fittingSize(text, 0.82 * height, width) || SMALLEST_TYPE;
      return h(
        "g.patch",
        { style: fill ? painted(fill) : null },
        fill && h("rect", { x, y, width, height, rx: 1 }),
        text &&
          h("text", { x: x + width / 2, y: y + height / 2, "font-size": type }, cutToFit(text, width + 1)),
      );
    };
    const slot = this.frame.width / this.diagram.slots - 2;
    const type = fittingSize(caption, 0.8 * this.rem, slot) || SMALLEST_TYPE;
    const above = { x: place.x, y: place.y - place.height / 2 - 0.5 * this.rem, "font-size": type };
    return [picture.map(patchOf), caption && h("text.move-name", above, cutToFit(caption, slot))];
  }

  /** Its letter on the left, if it is the start or the goal, and its distance on the right. */
  #badges(dot, { x, y, width, height }) {
    const badge = (text, side, colour) =>
      tag(text, { x: x + (side * width) / 2, y: y - height / 2 - 2 }, 0.75 * this.rem, colour, this);
    return [
      dot.pin && badge(dot.pin, -1, colourOfPin(dot.pin)),
      dot.distance && badge(dot.distance, 1, "ink"),
    ];
  }

  #tried(tried) {
    const [box, tone] = [this.boxOf(tried), contents.tones[tried.verdict] ?? "ink"];
    const below = box && { x: box.x + box.width / 2, y: box.y + box.height + 0.55 * this.rem };
    return (
      box && [this.ringAround(box, tone), tried.label && tag(tried.label, below, 0.8 * this.rem, tone, this)]
    );
  }
}
