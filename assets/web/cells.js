// The cells of a board, drawn on a grid of squares that are SIDE units wide.

import { h, remembering } from "./dom.js";
import { boxAround, painted } from "./marks.js";

export const SIDE = 40;
const MUD_DOTS = "M-12-11h0M12-12h0M-13 12h0M11 11h0";
const CROSS = "M-6-6 6 6M-6 6 6-6";
const ARROW = "M-9.6-1.1H1.6V-5L10.8 0 1.6 5V1.1H-9.6Z";
const ORIGIN = { x: 0, y: 0 };

export function rowAndColumn(board, cell) {
  const width = board.rows[0].length;
  return { row: Math.floor(cell / width), col: cell % width };
}

export function cellOf(board, cell) {
  const { row, col } = rowAndColumn(board, cell);
  return board.rows[row][col];
}

/** From the bottom up: arrows and the path reach from one cell into the next. */
export function cellsOf(board) {
  return [
    h("g.tiles", {}, board.rows.map(tilesOf)),
    h("g.lettering", {}, board.rows.map(letteringOf)),
    h("g.path", {}, pathOf(board)),
    h(
      "g.pins",
      {},
      board.pins.map((pin) => pinOn(board, pin)),
    ),
  ];
}

function moved(row, col) {
  return `translate(${(col + 0.5) * SIDE} ${(row + 0.5) * SIDE})`;
}

function square(selector, side, attributes = {}) {
  return h(selector, { ...boxAround(ORIGIN, side, side), rx: 5, ...attributes });
}

/** A row that has not changed is the very same object from frame to frame. */
function rowOf(drawCell) {
  const draw = (cell, row, col) =>
    h("g", { transform: moved(row, col), style: painted(cell.fill) }, drawCell(cell));
  return remembering((cells, row) =>
    h(
      "g",
      {},
      cells.map((cell, col) => draw(cell, row, col)),
    ),
  );
}

const tilesOf = rowOf((cell) => [
  square("rect.tile", 38, { class: cell.state, rx: cell.state === "current" ? 13 : 5 }),
  cell.has_mud && h("path.mud", { d: MUD_DOTS }),
  cell.is_unreached && h("path.unreached", { d: CROSS }),
  cell.is_broken && square("rect.broken", 34),
]);

const letteringOf = rowOf((cell) => [
  cell.arrow && arrowOf(cell.arrow),
  cell.distance && lettered(cell.distance),
  cell.repeats && repeatsOf(cell.repeats),
]);

function lettered(text, share = 1) {
  return h("text", { "font-size": `${share * Math.min(1, 2.3 / text.length)}em` }, text);
}

/** One that leads to another state's board stands aside, clear of any that comes back. */
function arrowOf({ down, right, is_arrival }) {
  const degrees = (Math.atan2(down, right) * 180) / Math.PI;
  const reach = (SIDE * Math.hypot(down, right)) / (2 * Math.max(Math.abs(down), Math.abs(right)));
  const transform = `rotate(${degrees}) translate(${reach} ${is_arrival ? SIDE / 4 : 0})`;
  return h("path.arrow", { d: ARROW, transform, class: is_arrival && "arrival" });
}

function repeatsOf(count) {
  const label = count < 1000 ? `×${count}` : `×${Math.floor(count / 1000)}k`;
  const width = 6 * label.length + 2;
  const middle = { x: SIDE / 2 - width / 2, y: -14 };
  return h(
    "g.repeats",
    { style: painted("bad") },
    h("rect", { ...boxAround(middle, width, 12), rx: 3 }),
    h("text", middle, label),
  );
}

function pathOf(board) {
  const places = board.path.map((cell) => rowAndColumn(board, cell));
  const points = places.map(({ row, col }) => [(col + 0.5) * SIDE, (row + 0.5) * SIDE]).join(" ");
  const discs = places.map(({ row, col }) =>
    h("g", { transform: moved(row, col) }, h("circle", { r: 14 }), lettered(board.rows[row][col].distance)),
  );
  return h("g", { style: painted("path") }, h("polyline", { points }), discs);
}

/** Where a cell has a state, its distance matters too, so the pin moves into the corner. */
function pinOn(board, { cell, letter, fill, kind }) {
  const { row, col } = rowAndColumn(board, cell);
  const isAside = Boolean(board.title && cellOf(board, cell).distance);
  const side = letter.length > 1 ? 30 : 25;
  return h(
    "g",
    { transform: moved(row, col), style: painted(fill) },
    kind === "door" && square("rect.door", 36),
    h(
      "g",
      { transform: isAside ? "translate(-11 -11) scale(0.68)" : null },
      square("rect", side, { rx: kind === "key" ? side : 5 }),
      lettered(letter),
    ),
  );
}
