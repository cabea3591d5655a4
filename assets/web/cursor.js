// The keyboard's place on a board, a graph or a tree. It is a node.

import { holds } from "./board.js";
import { cellOf, rowAndColumn } from "./cells.js";
import { diagramIn } from "./picture.js";
import { say } from "./words.js";

export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The cell or the dot that shows a node, if any does. */
function shownAs(scene, node) {
  if (diagramIn(scene)) return diagramIn(scene).dots.find((dot) => dot.node === node);
  const board = scene.boards.find((each) => holds(each, node));
  return board && cellOf(board, node - board.first_node);
}

/** Among dots, to the next or the one before. Past the edge of a board, to the next board. */
export function movedCursor(scene, cursor, [down, right]) {
  const dots = diagramIn(scene) && [...new Set(diagramIn(scene).dots.map((dot) => dot.node))];
  const node = [cursor, scene.focus].find((each) => shownAs(scene, each)) ?? dots?.[0] ?? 0;
  const following = (list, item) => list.at((list.indexOf(item) + down + right) % list.length);
  if (dots) return following(dots, node) ?? null;
  const board = scene.boards.find((each) => holds(each, node));
  const { row, col } = rowAndColumn(board, node - board.first_node);
  if (board.rows[row + down]?.[col + right]) return node + down * board.rows[0].length + right;
  return node - board.first_node + following(scene.boards, board).first_node;
}

/** For a screen reader. */
export function cursorInWords(scene, node, label) {
  const shown = shownAs(scene, node);
  if (!shown) return "";
  const state = say(shown.state === "wall" ? "board.wall" : `state.${shown.state}`);
  return say(shown.distance ? "player.cursor_at" : "player.cursor", {
    cell: label,
    state,
    distance: shown.distance,
  });
}
