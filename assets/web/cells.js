// The cells of the boards. They are painted on a canvas, since a stroke can change thousands at once.

import { SMALLEST_PIN } from "./board.js";
import { camera } from "./camera.js";
import { contents } from "./contents.js";
import { boldFont, boldWidth, clamp, colourOfPin, fittingSize, SMALLEST_TYPE } from "./marks.js";

const SIDE = 40; // of the square that these shapes are drawn for
const MUD_DOTS = new Path2D("M-12-11h.1M12-12h.1M-13 12h.1M11 11h.1");
const CROSS = new Path2D("M-6-6 6 6M-6 6 6-6");
const FRAME = new Path2D("M-17-17H17V17H-17Z");
const ARROW = new Path2D("M-9.6-1.1H1.6V-5L10.8 0 1.6 5V1.1H-9.6Z");
const [LEAST_ROUNDED, LEAST_WITH_ARROWS, LEAST_WITH_NUMBERS, ROOMY] = [6, 11, 15, 28]; // pixels a cell

const lastPainted = new WeakMap(); // by each canvas

export function paintCells(canvas, layout, corner) {
  const { width, height } = camera.room;
  const root = document.documentElement;
  const facts = [layout.boards, layout.size, corner.x, corner.y, width, height, root.className];
  if (lastPainted.get(canvas)?.every((fact, at) => fact === facts[at])) return;
  lastPainted.set(canvas, facts);
  [canvas.width, canvas.height] = [width, height].map((side) => Math.round(side * devicePixelRatio));
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const pen = Object.assign(canvas.getContext("2d"), { textAlign: "center", textBaseline: "middle" });
  pen.lineCap = pen.lineJoin = "round";
  layout.boards.forEach((board, at) => {
    const [x, y] = [corner.x + layout.boxes[at].x, corner.y + layout.boxes[at].y];
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, x * devicePixelRatio, y * devicePixelRatio);
    new BoardPainter(pen, board, layout, { x, y }).paint();
  });
}

class BoardPainter {
  #style = getComputedStyle(document.documentElement);
  #colours = new Map();

  constructor(pen, board, { size, rows, cols }, corner) {
    const inView = (from, room, count) =>
      [-from, room - from + size].map((at) => clamp(Math.floor(at / size), 0, count));
    Object.assign(this, { pen, board, size });
    this.rows = inView(corner.y, camera.room.height, rows);
    this.cols = inView(corner.x, camera.room.width, cols);
  }

  /** From the bottom up: arrows and the path reach from one cell into the next. */
  paint() {
    const { board, size } = this;
    if (size < LEAST_ROUNDED) this.#pixels();
    else this.#forEachCell((cell) => this.#tile(cell));
    for (const cell of board.broken) this.#outline(FRAME, cell, "wall", 4.5);
    const onThePath = new Set(board.path.slice(0, -1).map(String)); // the path takes the place of their arrows
    if (board.arrows && size >= LEAST_WITH_ARROWS) {
      this.#forEachCell((cell) => onThePath.has(String(cell)) || this.#arrow(cell));
      this.#forEachCell((cell) => this.#distance(cell, this.#lookOf(cell).fill));
      this.#forEachCell((cell) => this.#repeats(cell));
    }
    this.#path();
    for (const [cell, letter] of board.pins) this.#pin(cell, letter);
  }

  #forEachCell(paint) {
    for (let row = this.rows[0]; row < this.rows[1]; row++) {
      for (let col = this.cols[0]; col < this.cols[1]; col++) paint([row, col]);
    }
  }

  #colour(name) {
    if (!this.#colours.has(name)) this.#colours.set(name, this.#style.getPropertyValue(`--${name}`).trim());
    return this.#colours.get(name);
  }

  #lookOf([row, col]) {
    return contents.cells[this.board.colours[row][col]];
  }

  #centre([row, col]) {
    return [(col + 0.5) * this.size, (row + 0.5) * this.size];
  }

  #box([x, y], width, height, radius, colour) {
    const { pen } = this;
    pen.fillStyle = this.#colour(colour);
    pen.beginPath();
    pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
    pen.fill();
  }

  #write(text, [x, y], type, ground) {
    if (this.type !== type) this.pen.font = boldFont(type); // setting it is slow
    this.type = type;
    this.pen.fillStyle = this.#colour(`on-${ground}`);
    this.pen.fillText(text, x, y + 0.08 * type);
  }

  /** Paints in the units of the shapes above, around the middle of a cell. */
  #at(cell, paint) {
    const { pen } = this;
    pen.save();
    pen.translate(...this.#centre(cell));
    pen.scale(this.size / SIDE, this.size / SIDE);
    paint(pen);
    pen.restore();
  }

  #outline(shape, cell, colour, lineWidth) {
    this.#at(cell, (pen) =>
      Object.assign(pen, { strokeStyle: this.#colour(colour), lineWidth }).stroke(shape),
    );
  }

  /** Each cell is one pixel of an image, which is then enlarged. */
  #pixels() {
    const { colours } = this.board;
    const image = new ImageData(colours[0].length, colours.length);
    const pixels = new DataView(image.data.buffer);
    const numbers = [];
    let at = 0;
    for (const row of colours) {
      for (const colour of row) {
        numbers[colour] ??= Number.parseInt(`${this.#colour(contents.cells[colour].fill).slice(1)}ff`, 16);
        pixels.setUint32(4 * at++, numbers[colour]);
      }
    }
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.width,
      height: image.height,
    });
    canvas.getContext("2d").putImageData(image, 0, 0);
    this.pen.imageSmoothingEnabled = this.size * devicePixelRatio < 2;
    this.pen.drawImage(canvas, 0, 0, image.width * this.size, image.height * this.size);
  }

  #tile(cell) {
    const { state, fill, has_mud, is_unreached } = this.#lookOf(cell);
    const { size, pen } = this;
    const side = size - Math.max(1, size / 20);
    this.#box(this.#centre(cell), side, side, size * (state === "current" ? 0.33 : 0.12), fill);
    if (state === "queued") Object.assign(pen, { strokeStyle: "#0007", lineWidth: 1 }).stroke();
    if (has_mud) this.#outline(MUD_DOTS, cell, "mud_dots", 6);
    if (is_unreached) this.#outline(CROSS, cell, "bad", 2.4);
  }

  /** One that leads to another state's board stands aside, clear of any that comes back. */
  #arrow([row, col]) {
    const [down, right] = [this.board.downs[row][col], this.board.rights[row][col]];
    if (!down && !right) return;
    const isArrival = this.board.arrows[row][col] > 1;
    const reach = (SIDE * Math.hypot(down, right)) / (2 * Math.max(Math.abs(down), Math.abs(right)));
    const share = this.size >= LEAST_WITH_NUMBERS && this.size < ROOMY ? 0.65 : 1;
    this.#at([row, col], (pen) => {
      pen.rotate(Math.atan2(down, right));
      pen.transform(share, 0, 0, share, reach, isArrival ? SIDE / 4 : 0);
      pen.fillStyle = this.#colour(isArrival ? "good" : "ink");
      pen.fill(ARROW);
    });
  }

  #distance([row, col], ground) {
    if (!this.board.arrows?.[row][col] || this.size < LEAST_WITH_NUMBERS) return;
    const text = String(this.board.distances[row][col]);
    const type = fittingSize(text, 0.42 * this.size, this.size < ROOMY ? this.size : 0.8 * this.size);
    if (type) this.#write(text, this.#centre([row, col]), type, ground);
  }

  /** Where there is no room for the count, a dot stands for it. */
  #repeats([row, col]) {
    const count = this.board.repeats[row][col];
    if (!count) return;
    const label = count < 1000 ? `×${count}` : `×${Math.floor(count / 1000)}k`;
    const type = Math.max(SMALLEST_TYPE, this.size / 4);
    const hasRoom = this.size >= 2.6 * type;
    const [width, height] = hasRoom
      ? [boldWidth(label, type) + 3, 1.1 * type]
      : [this.size / 3, this.size / 3];
    const middle = [(col + 1) * this.size - width / 2, row * this.size + height / 2];
    this.#box(middle, width, height, 3, "bad");
    if (hasRoom) this.#write(label, middle, type, "bad");
  }

  #path() {
    const { pen, size, board } = this;
    pen.beginPath();
    for (const cell of board.path) pen.lineTo(...this.#centre(cell));
    Object.assign(pen, { strokeStyle: this.#colour("path"), lineWidth: Math.max(2, 0.22 * size) }).stroke();
    const side = size * (size < ROOMY ? 0.88 : 0.7);
    for (const cell of size < LEAST_WITH_ARROWS ? [] : board.path) {
      this.#box(this.#centre(cell), side, side, side, "path");
      this.#distance(cell, "path");
    }
  }

  /** Where a cell has a state, its distance matters too, so the pin moves into the corner. */
  #pin(cell, letter) {
    const { board, size } = this;
    const colour = colourOfPin(letter);
    const [isKey, isDoor] = [/^[a-z]$/.test(letter), colour === "key" && /^[A-Z]$/.test(letter)];
    const isAside = board.title && board.arrows?.[cell[0]][cell[1]] && size >= ROOMY;
    const side = Math.max(SMALLEST_PIN, size * (isAside ? 0.42 : size < ROOMY ? 0.85 : 0.63));
    const type = Math.max(SMALLEST_TYPE, (letter.length > 1 ? 0.55 : 0.67) * side);
    const middle = this.#centre(cell).map((at) => at - (isAside ? 0.28 * size : 0));
    if (isDoor) this.#outline(FRAME, cell, colour, 3.3);
    this.#box(middle, Math.max(side, boldWidth(letter, type) + 3), side, isKey ? side : side / 5, colour);
    this.#write(letter, middle, type, colour);
  }
}
