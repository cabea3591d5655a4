// The boards of a maze: their cells, the numbers in their margins, and what points at a cell.

import { cellsOf, rowAndColumn, SIDE } from "./cells.js";
import { h } from "./dom.js";
import { anchor, boxAround, ring, tag } from "./marks.js";
import { view } from "./settings.js";

const MOST_IN_VIEW = 4; // boards; any more scroll
const READABLE = 13; // pixels a cell
// These are in rem.
const [NUMBERS, RIM, TITLE, LARGEST_CELL] = [1.3, 0.55, 1.3, 5];

export function holds(board, node) {
  const cell = node - board.first_node;
  return node !== null && node !== undefined && cell >= 0 && cell < board.rows.length * board.rows[0].length;
}

/** `marks` has the rings and the node to follow; `handlers` gives the events for a way of finding the node. */
export function boardsOf(scene, marks, handlers) {
  const size = view.zoom * cellSize(scene.boards);
  return scene.boards.map((board) => {
    const picture = new Picture(board, size);
    const attributes = {
      class: size < READABLE && "far",
      width: picture.width,
      height: picture.height,
      ...handlers((event) => picture.nodeAt(event)),
    };
    return h(
      "div.board",
      {},
      board.title && h("div.board-title", {}, board.title),
      h("svg", attributes, picture.cells(), picture.numbers(), picture.marks(marks, scene.tried)),
    );
  });
}

/** In as many columns as gives the largest cells. */
function cellSize(boards) {
  const { width, height, rem } = view.room;
  const [{ rows, title }, count] = [boards[0], Math.min(boards.length, MOST_IN_VIEW)];
  const margins = (NUMBERS + RIM) * rem + 1;
  const sizes = Array.from({ length: count }, (_, at) => {
    const across = (width / (at + 1) - margins) / rows[0].length;
    const down = (height / Math.ceil(count / (at + 1)) - margins - (title ? TITLE * rem : 0)) / rows.length;
    return Math.min(across, down, LARGEST_CELL * rem);
  });
  return Math.max(2, ...sizes);
}

class Picture {
  constructor(board, size) {
    const { rem } = view.room;
    Object.assign(this, { board, size, rem, margin: NUMBERS * rem });
    [this.rows, this.cols] = [board.rows.length, board.rows[0].length];
    this.width = this.margin + this.cols * size + RIM * rem;
    this.height = this.margin + this.rows * size + RIM * rem;
  }

  nodeAt(event) {
    const corner = event.currentTarget.getBoundingClientRect();
    const row = Math.floor((event.clientY - corner.top - this.margin) / this.size);
    const col = Math.floor((event.clientX - corner.left - this.margin) / this.size);
    return this.contains({ row, col }) ? this.board.first_node + row * this.cols + col : null;
  }

  contains({ row, col }) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  centre({ row, col }) {
    return { x: this.margin + (col + 0.5) * this.size, y: this.margin + (row + 0.5) * this.size };
  }

  boxOf(cell) {
    return boxAround(this.centre(rowAndColumn(this.board, cell)), this.size, this.size);
  }

  cells() {
    const transform = `translate(${this.margin} ${this.margin}) scale(${this.size / SIDE})`;
    const lettering = SIDE * (this.size < 26 ? 0.52 : 0.42);
    return h("g", { transform, "font-size": lettering }, cellsOf(this.board));
  }

  /** As many as there is room for. */
  numbers() {
    const { count_from, current } = this.board;
    const lit = Number.isInteger(current) ? rowAndColumn(this.board, current) : {};
    const size = Math.max(0.6 * this.rem, Math.min(0.9 * this.rem, 0.5 * this.size));
    const every = [1, 2, 5, 10].find((count) => count * this.size > 1.4 * size) ?? 20;
    const along = (count, side, place) =>
      Array.from({ length: count }, (_, at) => {
        const attributes = { ...place(this.centre({ row: at, col: at })), class: lit[side] === at && "lit" };
        return (at + count_from) % every === 0 && h("text", attributes, String(at + count_from));
      });
    const middle = this.margin / 2;
    return h(
      "g.numbers",
      { "font-size": size },
      along(this.rows, "row", ({ y }) => ({ x: middle, y })),
      along(this.cols, "col", ({ x }) => ({ x, y: middle })),
    );
  }

  marks({ rings, followed }, tried) {
    const { board } = this;
    const boxOfNode = (node) => this.boxOf(node - board.first_node);
    const isTriedHere =
      tried && (this.contains(tried) ? holds(board, tried.node) : Number.isInteger(board.current));
    return h(
      "g.marks",
      {},
      holds(board, followed) && anchor(boxOfNode(followed), followed),
      board.moves.map((cell) => this.move(cell)),
      rings.map(({ node, tone }) => holds(board, node) && ring(boxOfNode(node), 0.15 * this.size, tone)),
      isTriedHere && this.tried(tried),
    );
  }

  /** A dotted line to a cell that the current one may move to. It stops short of their numbers. */
  move(cell) {
    const [from, to] = [this.board.current, cell].map((end) => this.centre(rowAndColumn(this.board, end)));
    const share = (0.3 * this.size) / Math.hypot(to.x - from.x, to.y - from.y);
    const [dx, dy] = [share * (to.x - from.x), share * (to.y - from.y)];
    const ends = { x1: from.x + dx, y1: from.y + dy, x2: to.x - dx, y2: to.y - dy };
    return [h("line.move", ends), ring(this.boxOf(cell), 0.15 * this.size, "current")];
  }

  /** Off the grid, it is drawn in what there is of it in the margin. Its tag keeps off the current cell. */
  tried(tried) {
    const near = { row: clamp(tried.row, -1, this.rows), col: clamp(tried.col, -1, this.cols) };
    const { x, y } = this.centre(near);
    const [left, right] = [x - this.size / 2, x + this.size / 2].map((at) => clamp(at, 2, this.width - 2));
    const [top, bottom] = [y - this.size / 2, y + this.size / 2].map((at) => clamp(at, 2, this.height - 2));
    const box = { x: left, y: top, width: right - left, height: bottom - top };
    const comesFromAbove = rowAndColumn(this.board, this.board.current).row < tried.row;
    const type = clamp(0.4 * this.size, 0.62 * this.rem, 0.8 * this.rem);
    const beside = y + (comesFromAbove ? 1 : -1) * (0.33 * this.size + 0.68 * type);
    const place = { x, y: tried.row === 0 ? Math.max(beside, this.margin + 0.3 * type) : beside };
    return [
      ring(box, 0.15 * this.size, tried.tone),
      tried.label && tag(tried.label, place, type, tried.tone, this),
    ];
  }
}

function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
