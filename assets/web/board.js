// The boards of a maze: where they lie, the numbers in their margins, and what points at a cell.

import { camera } from "./camera.js";
import { contents } from "./contents.js";
import { h } from "./dom.js";
import { boxAround, clamp, cutToFit, ring, SMALLEST_TYPE, tag } from "./marks.js";

const [NUMBERS, RIM, TITLE, LARGEST_CELL] = [1.2, 0.3, 1.1, 5]; // in rem
export const SMALLEST_PIN = 14; // pixels

export class Boards {
  /** They stand in as many columns as gives the largest cells. */
  constructor({ boards }) {
    const { width, height, rem } = camera.room;
    this.hasNumbers = width > 12 * rem && height > 8.5 * rem;
    const numbers = this.hasNumbers ? NUMBERS : RIM;
    const [rows, cols] = [boards[0].colours.length, boards[0].colours[0].length];
    const margin = {
      x: (numbers + 0.4 * (rows > 99)) * rem,
      y: (numbers + (boards[0].title ? TITLE : 0)) * rem,
    };
    const sizeIn = (columns) =>
      Math.min(
        (width / columns - margin.x - RIM * rem) / cols,
        (height / Math.ceil(boards.length / columns) - margin.y - RIM * rem) / rows,
        LARGEST_CELL * rem,
      );
    const sizes = boards.map((_, at) => sizeIn(at + 1));
    const columns = sizes.indexOf(Math.max(...sizes)) + 1;
    const size = Math.max(0.1, sizes[columns - 1]) * camera.zoom;
    const pitch = { x: margin.x + cols * size + RIM * rem, y: margin.y + rows * size + RIM * rem };
    Object.assign(this, { boards, rows, cols, size, rem, margin });
    [this.width, this.height] = [columns * pitch.x, Math.ceil(boards.length / columns) * pitch.y];
    this.boxes = boards.map((_, at) => ({
      x: (at % columns) * pitch.x + margin.x,
      y: Math.floor(at / columns) * pitch.y + margin.y,
      width: cols * size,
      height: rows * size,
    }));
  }

  contains([row, col]) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** The box around a spot, if its board is shown. */
  boxOf({ cell: [row, col], state }) {
    const board = this.boxes[this.boards.findIndex((each) => each.state === state)];
    const { size } = this;
    return board && { x: board.x + col * size, y: board.y + row * size, width: size, height: size };
  }

  #cellAt({ x, y }, board) {
    return [Math.floor((y - board.y) / this.size), Math.floor((x - board.x) / this.size)];
  }

  spotAt(point) {
    const at = this.boxes.findIndex((board) => this.contains(this.#cellAt(point, board)));
    return at < 0 ? null : { cell: this.#cellAt(point, this.boxes[at]), state: this.boards[at].state };
  }

  /**
   * Begins a stroke, unless the point is beside every board. Returns a function that gives the Session's
   * Pointer for any point. Where cells are small, a start or a goal is drawn larger, and can be held anywhere.
   */
  penAt(first, pins) {
    const board = this.boxes.find((each) => this.contains(this.#cellAt(first, each)));
    const isHeld = ([row, col]) =>
      Math.abs(board.x + (col + 0.5) * this.size - first.x) < SMALLEST_PIN / 2 &&
      Math.abs(board.y + (row + 0.5) * this.size - first.y) < SMALLEST_PIN / 2;
    return board && ((point) => [(point === first && pins.find(isHeld)) || this.#cellAt(point, board)]);
  }

  /** The spot that an arrow key leads to. Past the edge of a board, it is on the next board. */
  beside({ cell: [row, col], state }, [down, right]) {
    if (this.contains([row + down, col + right])) return { cell: [row + down, col + right], state };
    const states = this.boards.map((board) => board.state);
    return { cell: [row, col], state: states.at((states.indexOf(state) + down + right) % states.length) };
  }

  get firstSpot() {
    return { cell: this.boards[0].pins[0]?.[0] ?? [0, 0], state: this.boards[0].state };
  }

  /** For a screen reader. */
  factsOf({ cell: [row, col], state }) {
    const board = this.boards.find((each) => each.state === state);
    return {
      label: `(${row + board.count_from},${col + board.count_from})`,
      state: contents.cells[board.colours[row][col]].state,
      distance: board.arrows?.[row][col] ? String(board.distances[row][col]) : "",
    };
  }

  ringAround(box, tone) {
    return ring(box, 0.15 * this.size, tone);
  }

  /** All but the cells themselves, which cells.js paints. */
  drawing() {
    return this.boards.map((board, at) => {
      const box = this.boxes[at];
      const title = {
        x: box.x,
        y: box.y - this.margin.y + (TITLE / 2) * this.rem,
        "font-size": SMALLEST_TYPE,
      };
      return h(
        "g",
        {},
        h("rect.board", box),
        board.title && h("text.board-title", title, cutToFit(board.title, box.width + this.rem)),
        this.hasNumbers && this.#numbers(board, box),
        board.moves.map((cell) => this.#move(board, cell)),
        board.tried && this.#tried(board, box),
      );
    });
  }

  #centre(board, cell) {
    const { x, y } = this.boxOf({ cell, state: board.state });
    return { x: x + this.size / 2, y: y + this.size / 2 };
  }

  /** As many as there is room for. */
  #numbers(board, box) {
    const type = clamp(0.5 * this.size, SMALLEST_TYPE, 0.9 * this.rem);
    const room = type * (Math.max(this.rows, this.cols) > 99 ? 2.2 : 1.4);
    const every = [1, 2, 5, 10, 20, 50].find((count) => count * this.size > room) ?? 100;
    const along = (count, lit, place) =>
      Array.from({ length: count }, (_, at) => at)
        .filter((at) => (at + board.count_from) % every === 0)
        .map((at) => {
          const attributes = { ...place(this.#centre(board, [at, at])), class: at === lit && "lit" };
          return h("text", attributes, String(at + board.count_from));
        });
    const half = (NUMBERS * this.rem) / 2;
    return h(
      "g.numbers",
      { "font-size": type },
      along(this.rows, board.current?.[0], ({ y }) => ({ x: box.x - half - 3 * (this.rows > 99), y })),
      along(this.cols, board.current?.[1], ({ x }) => ({ x, y: box.y - half })),
    );
  }

  /** A dotted line to a cell that the current one may move to. It stops short of their numbers. */
  #move(board, cell) {
    const [from, to] = [board.current, cell].map((end) => this.#centre(board, end));
    const share = (0.3 * this.size) / Math.hypot(to.x - from.x, to.y - from.y);
    const [dx, dy] = [share * (to.x - from.x), share * (to.y - from.y)];
    const ends = { x1: from.x + dx, y1: from.y + dy, x2: to.x - dx, y2: to.y - dy };
    return [h("line.move", ends), this.ringAround(boxAround(to, this.size, this.size), "current")];
  }

  /** Off the grid, it is drawn in what there is of it in the margin. Its tag keeps off the current cell. */
  #tried(board, box) {
    const { cell, verdict, label } = board.tried;
    const { x, y } = this.#centre(board, [clamp(cell[0], -1, this.rows), clamp(cell[1], -1, this.cols)]);
    const within = (at, first, length) =>
      clamp(at, first - Math.min(this.rem, this.margin.x - 2), first + length + RIM * this.rem - 2);
    const [left, right] = [x - this.size / 2, x + this.size / 2].map((at) => within(at, box.x, box.width));
    const [top, bottom] = [y - this.size / 2, y + this.size / 2].map((at) => within(at, box.y, box.height));
    const type = clamp(0.4 * this.size, SMALLEST_TYPE, 0.8 * this.rem);
    const side = board.current && board.current[0] < cell[0] ? 1 : -1;
    const tone = contents.tones[verdict] ?? "ink";
    return [
      this.ringAround({ x: left, y: top, width: right - left, height: bottom - top }, tone),
      label && tag(label, { x, y: y + side * (0.4 * this.size + 0.68 * type) }, type, tone, this),
    ];
  }
}
