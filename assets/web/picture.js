// The card that shows where the search is: its boards, its graph, or its tree.

import { boardsOf } from "./board.js";
import { button } from "./controls.js";
import { diagramOf } from "./diagram.js";
import { h } from "./dom.js";
import { painted } from "./marks.js";
import { view } from "./settings.js";
import { say } from "./words.js";

const ZOOM_STEP = 1.5;
const MOST_ZOOM = 12;

export function diagramIn(scene) {
  return (view.showsTree && scene.tree) || scene.graph;
}

/**
 * `lastScenes` have all the boards that there will be, so that the card keeps one height.
 * With `pick`, a tap is an answer, and the keyboard has a `cursor`.
 */
export function pictureCard(scene, lastScenes, { rings, pick, cursor = null }) {
  const diagram = diagramIn(scene);
  const pointedAt = [view.pointed, cursor].map((node) => ({ node, tone: "accent" }));
  const marks = { rings: [...pointedAt, ...rings], followed: cursor ?? scene.focus };
  const handlers = (nodeAt) => pointing(nodeAt, pick);
  const hasStates = lastScenes.some(({ boards }) => boards.length > 1);
  const attributes = {
    class: pick && "picks",
    style: `--tallness: ${Math.max(...lastScenes.map(tallness))}; --margins: ${hasStates ? 6.5 : 2}rem`,
    role: pick ? "application" : "img",
    tabindex: 0,
    "aria-label": say("player.board"),
  };
  const drawing = diagram
    ? diagramOf(diagram, scene.tried, marks, handlers)
    : boardsOf(scene, marks, handlers);
  return h(
    "section.card.picture",
    {},
    tabsFor(scene),
    h("div.beside", {}, scene.table && tableOf(scene.table), h("div.area.scrolls", attributes, drawing)),
    diagram?.note && h("p.note", {}, diagram.note),
  );
}

/** The events of anything that shows nodes. `nodeAt` says which an event is on. */
export function pointing(nodeAt, pick) {
  return {
    onclick: pick && ((event) => pick(nodeAt(event))),
    onpointermove: (event) => {
      view.pointed = event.pointerType === "mouse" ? nodeAt(event) : null;
    },
    onpointerleave: () => {
      view.pointed = null;
    },
  };
}

/** The height that it wants on a phone, as a share of its width. */
function tallness({ boards, tree }) {
  if (view.showsTree || !tree) return 1;
  if (!boards.length) return 0.75;
  const { rows } = boards[0];
  return (Math.min(2, boards.length) * rows.length) / rows[0].length;
}

function tabsFor(scene) {
  const set = (changes) => () => Object.assign(view, changes);
  const tab = (name, showsTree) => {
    const checked = !scene.tree || view.showsTree === showsTree;
    return button(name, set({ showsTree, zoom: 1 }), { style: "tab", checked, keys: checked ? null : "T" });
  };
  const zoom = (name, icon, keys, wanted) => {
    const enabled = wanted > 0.99 && wanted < MOST_ZOOM;
    return button(name, set({ zoom: wanted }), { style: "flat", icon, keys, enabled });
  };
  const edges = { style: "flat", checked: view.otherEdges, keys: "O" };
  const colours = { style: "flat", icon: "half", checked: view.isTextbook };
  return h(
    "div.tabs",
    {},
    scene.tree && tab(scene.graph ? "graph" : "grid", false),
    tab("tree", true),
    view.showsTree && scene.table && button("other_edges", set({ otherEdges: !view.otherEdges }), edges),
    h("span.spacer", {}),
    scene.graph && button("textbook", set({ isTextbook: !view.isTextbook }), colours),
    zoom("zoom_out", "minus", "-", view.zoom / ZOOM_STEP),
    zoom("zoom_in", "plus", "+ =", view.zoom * ZOOM_STEP),
  );
}

function tableOf({ headings, rows }) {
  const rowOf = ({ name, colour, neighbours, cells, is_current, tried }) =>
    h(
      "tr",
      { class: is_current && "current", "data-follow": is_current ? name : null },
      h("th", { scope: "row", style: painted(`cell${colour}`) }, name),
      h(
        "td.neighbours",
        {},
        neighbours.map((near, at) => [h("span", { class: at === tried && "tried" }, near), " "]),
      ),
      cells.map((text) => h("td", {}, text)),
    );
  const columns = headings.map((text) => h("th", { scope: "col" }, text));
  const table = h("table", {}, h("thead", {}, h("tr", {}, columns)), h("tbody", {}, rows.map(rowOf)));
  return h("div.nodes.scrolls", {}, table);
}
