// The card that shows where the search is: its boards, its graph, or its tree.

import { Boards } from "./board.js";
import { camera, cornerOf, keepInView, layouts, showTheWhole } from "./camera.js";
import { paintCells } from "./cells.js";
import { button } from "./controls.js";
import { Dots } from "./diagram.js";
import { h } from "./dom.js";
import { painted, tag } from "./marks.js";
import { look } from "./settings.js";
import { say } from "./words.js";

let [subject, followed] = [];

export function pictureCard(view, side) {
  const scene = view.scenes[side];
  const note = scene.diagram?.note;
  return h(
    "section.card.picture",
    {},
    side === 0 && view.scenes.length === 1 && aboveThePicture(view),
    h("div.beside", {}, area(view, side), scene.diagram?.table && tableOf(scene.diagram.table)),
    note && h("p.note", {}, note),
  );
}

function area(view, side) {
  if (side === 0 && subject !== String(view.subject)) {
    showTheWhole();
    followed = null;
  }
  subject = String(view.subject);
  const scene = view.scenes[side];
  const layout = scene.diagram ? new Dots(scene) : new Boards(scene);
  layouts[side] = layout;
  if (side === 0 && !view.is_drawing) follow(layout, look.cursor ?? view.sides[0].focus ?? layout.root);
  const corner = cornerOf(layout);
  const attributes = {
    class: view.clicking,
    role: view.clicking === "pans" ? "img" : "application",
    tabindex: 0,
    "aria-label": say("player.board"),
    "data-side": side,
  };
  const pointedAt = [look.pointed, look.cursor].filter(Boolean).map((spot) => ({ ...spot, tone: "accent" }));
  return h(
    "div.area",
    attributes,
    !scene.diagram && h("canvas", { paint: (canvas) => paintCells(canvas, layout, corner) }),
    h(
      "svg",
      {},
      h(
        "g",
        { transform: `translate(${corner.x} ${corner.y})` },
        layout.drawing(view.edge_under_way),
        h(
          "g.marks",
          {},
          [...pointedAt, ...scene.rings].map((ring) => ringOn(layout, ring)),
        ),
      ),
    ),
  );
}

/** A picture that is larger than its room moves only when something happens out of sight. */
function follow(layout, spot) {
  const box = spot && layout.boxOf(spot);
  const facts = JSON.stringify([spot, camera.room]);
  if (box && facts !== followed) keepInView(layout, box);
  followed = facts;
}

function ringOn(layout, { cell, state, tone, label }) {
  const box = layout.boxOf({ cell, state });
  const above = box && { x: box.x + box.width / 2, y: box.y - 0.5 * layout.rem };
  return box && [layout.ringAround(box, tone), label && tag(label, above, 0.75 * layout.rem, tone, layout)];
}

/** Where the screen is small, only the problem's own controls stay here. The others are in the menu too. */
function aboveThePicture(view) {
  const roomy = (name, options) => button(name, { ...options, style: `${options.style} roomy` });
  return h(
    "div.tabs",
    {},
    view.in_use.includes("tree") &&
      view.tabs.length > 1 &&
      view.tabs.map((name) => roomy(name, { style: "tab" })),
    h("span.spacer", {}),
    view.above_the_board.map((name) => view.controls[name]?.is_enabled && button(name, { style: "small" })),
    camera.hasZoomed && [
      roomy("zoom_out", { style: "flat", icon: "minus" }),
      roomy("zoom_in", { style: "flat", icon: "plus" }),
    ],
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
